import { statSync } from "node:fs";
import { basename } from "node:path";
import { listsInFolder } from "../analysis/compare/field.js";
import { nodeFiles } from "../content/node-files.js";
import type { Rulebook } from "../content/rulebook.js";
import { InputError } from "../core/input-error.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { listOptions, packFor } from "./list-file.js";
import { type ListReport, reportList, scoreOf } from "./list-report.js";
import { text } from "./options.js";
import { formatCount, formatTable, warn } from "./print.js";

const fileOrFolder = text("FILE", "A shipped list, a file (YAML, .ros, .rosz or pasted text) or a folder of files");

export const command: Command = defineCommand({
  positionals: "<file>",
  options: (cli) => cli.positional("file", { ...fileOrFolder, demandOption: true }).options(listOptions),
  run: async ({ file, rules, points }) => {
    if (isFolder(file)) return checkFolder(file, rules, points);
    const { json, text, problems } = reportList(file, packFor([file], rules), points);
    return { json, text, exitCode: problems.length === 0 ? 0 : 1 };
  },
});

type Entrant = { file: string } & ({ report: ListReport } | { error: string });

function isFolder(path: string): boolean {
  return nodeFiles.exists(path) && statSync(path).isDirectory();
}

function entrantOf(path: string, pack: Rulebook, points: number | undefined): Entrant {
  try {
    return { file: basename(path), report: reportList(path, pack, points) };
  } catch (error) {
    if (error instanceof InputError) return { file: basename(path), error: error.message };
    throw error;
  }
}

function summaryOf(entrants: readonly Entrant[]): string {
  const tallies = entrants.flatMap((entrant) => ("report" in entrant ? Object.entries(entrant.report.tallies) : []));
  const meters = [...new Map(tallies.map(([id, { title }]) => [id, title]))];
  const rows = entrants.map((entrant) => {
    if ("error" in entrant) return [entrant.file, "", "", "", ...meters.map(() => ""), "unreadable"];
    const { list, limit, problems, tallies: own } = entrant.report;
    const scores = meters.map(([id]) => (id in own ? scoreOf(own[id]) : ""));
    const verdict = problems.length === 0 ? "legal" : `not legal: ${formatCount(problems.length, "problem")}`;
    return [entrant.file, list.armyName, String(list.points), String(limit), ...scores, verdict];
  });
  const heading = ["File", "Army", "Points", "Limit", ...meters.map(([, title]) => title), "Verdict"];
  return formatTable([heading, ...rows], [2, 3, ...meters.map((_, index) => 4 + index)]);
}

/** Every file is reported. One that cannot be read makes it bad input, whatever the others are. */
function checkFolder(folder: string, rules: string | undefined, points: number | undefined): Output {
  const paths = listsInFolder(folder, (name) => warn(`${name} in ${folder} is not a list file, and is left out.`));
  if (paths.length === 0) throw new InputError(`${folder} has no list files: .yaml, .json, .txt, .csv, .ros or .rosz.`);
  const pack = packFor(paths, rules);
  const entrants = paths.map((path) => entrantOf(path, pack, points));
  const unreadable = entrants.filter((entrant) => "error" in entrant).length;
  const illegal = entrants.filter((entrant) => "report" in entrant && entrant.report.problems.length > 0).length;
  const counts = { legal: entrants.length - illegal - unreadable, illegal, unreadable };
  const lists = entrants.map((entrant) =>
    "error" in entrant ? { ...entrant, legal: false } : { file: entrant.file, ...entrant.report.json },
  );
  const reports = entrants.map(
    (entrant) => `== ${entrant.file} ==\n${"error" in entrant ? entrant.error : entrant.report.text}`,
  );
  const verdict = `${formatCount(entrants.length, "file")} under ${pack.name}: ${counts.legal} legal, ${illegal} not legal, ${unreadable} unreadable.`;
  return {
    json: { folder, pack: pack.name, legal: counts.legal === entrants.length, counts, lists },
    text: [...reports, "== Summary ==", summaryOf(entrants), verdict].join("\n\n"),
    exitCode: unreadable > 0 ? 2 : Math.min(illegal, 1),
  };
}
