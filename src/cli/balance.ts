/** What the three `balance` commands share: their options, the progress of a study, and its files. */

import { resolve } from "node:path";
import { csvOf } from "../analysis/balance/csv.js";
import { type BalanceResult, caveatOf } from "../analysis/balance/result.js";
import type { StudyRequest } from "../analysis/balance/study.js";
import { listsInFolder } from "../analysis/compare/field.js";
import { checkPagePath, writePage } from "../analysis/page-file.js";
import { loadMarket } from "../content/index.js";
import type { Market, Muster } from "../content/market.js";
import { nodeFiles } from "../content/node-files.js";
import { packOfLists } from "../content/scenario-file.js";
import { InputError } from "../core/input-error.js";
import { withStore } from "../harness/store.js";
import type { Output } from "./command.js";
import { INTERRUPTED, untilStopped } from "./interruption.js";
import { playOptions, text, wholeNumber } from "./options.js";
import { formatCount, formatNumber, formatTable, note, shellWords, warn } from "./print.js";
import { type Progress, startProgress } from "./progress.js";
import { howToResume, type SittingArgs, sittingOf, warnOfIdleWorkers, withAdvice } from "./sitting.js";
import { suitV8ToManyArmies } from "./v8-flags.js";

const CONFIRM_GAMES = 2400;
const SIZES = { least: 100, most: 10_000 };

export interface BalanceArgs extends SittingArgs {
  readonly scenario?: string;
  readonly rules?: string;
  readonly lists?: [string, string];
  readonly points?: number;
  readonly agents?: string[];
  readonly confirm?: string;
  readonly "confirm-games"?: number;
  readonly games?: number;
  readonly report?: string;
  readonly out?: string;
  readonly csv?: string;
}

export function names(describe: string): { type: "string"; array: true; describe: string } {
  return { type: "string", array: true, describe };
}

export const balanceOptions = {
  ...playOptions,
  agents: names("The agent that plays both sides (scripted by default)"),
  confirm: text("--confirm", "A stronger agent to try the headline findings with"),
  "confirm-games": wholeNumber("--confirm-games", `Its games, for all the findings (${CONFIRM_GAMES} by default)`, 1),
  report: text("--report", "Write the HTML report to this file"),
  out: text("--out", "The same as --report"),
  csv: text("--csv", "Write the figures to this file, for a spreadsheet"),
};

export const armyOptions = {
  armies: names("The armies to draw lists from (all of the pack's by default)"),
  lists: { ...playOptions.lists, describe: "Two lists whose armies to use, in place of --armies" },
  points: wholeNumber("--points", "The size of the game (the scenario's by default)", SIZES.least, SIZES.most),
};

export function refuseIf(isWrong: boolean, cause: string): void {
  if (isWrong) throw new InputError(cause);
}

export function marketOf(
  args: BalanceArgs & { readonly file?: string; readonly armies?: string[] },
  everyBattle = false,
): Market {
  const { scenario, rules, points, file = [], lists = [], armies = [] } = args;
  const guessed = scenario === undefined ? packOfLists([file, lists, armies].flat(), nodeFiles) : undefined;
  return loadMarket({ scenario, rules: rules ?? guessed, points, everyBattle }, nodeFiles);
}

/** The ids of the armies that `--armies` or `--lists` chose, if either did. */
export function chosenArmies(
  market: Market,
  { armies, lists }: BalanceArgs & { readonly armies?: string[] },
): string[] | undefined {
  refuseIf(armies !== undefined && lists !== undefined, "Choose the armies with --armies or with --lists, not both.");
  if (lists !== undefined) return [...new Set(lists.map((list) => market.load(list).roster.army))];
  const written = armies?.flatMap((army) =>
    nodeFiles.exists(army) ? [army] : army.split(",").filter((part) => part.trim() !== ""),
  );
  if (written === undefined || written.length === 0 || (written.length === 1 && written[0] === "all")) return undefined;
  const ids = written.map((army) => market.army(army.trim(), "--armies").id);
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  refuseIf(repeated !== undefined, `--armies names ${repeated} twice.`);
  return ids;
}

/** Lists that share a name are numbered, so that their results can be told apart. */
export function loadField(market: Market, paths: readonly string[], warnings: string[]): Muster[] {
  const seen: string[] = [];
  return paths.map((path) => {
    const { list, roster, warnings: own } = market.load(path);
    warnings.push(...own);
    const namesakes = seen.filter((name) => name === roster.name).length;
    seen.push(roster.name);
    return { list, roster: namesakes === 0 ? roster : { ...roster, name: `${roster.name} (${namesakes + 1})` } };
  });
}

export function fieldIn(folder: string, warnings: string[]): string[] {
  const paths = listsInFolder(folder, (name) =>
    warnings.push(`${name} in ${folder} is not a list file, and is left out.`),
  );
  refuseIf(paths.length === 0, `--field: there are no lists in ${folder}.`);
  return paths;
}

export interface Study<Result extends BalanceResult> {
  /** The words after "sandtable", but for options. */
  readonly words: readonly string[];
  /** The command's own options that decide its games. */
  readonly flags: Readonly<Record<string, string | number | readonly string[] | undefined>>;
  readonly market: Market;
  readonly games: number;
  readonly warnings: readonly string[];
  /** The files that it reads by name, and any that it writes besides the report and the sheet. */
  readonly reads?: readonly (string | undefined)[];
  readonly writes?: string;
  conduct(request: StudyRequest): Promise<Result>;
  text(result: Result): string;
}

function checkArgs(args: BalanceArgs, { reads = [], writes }: Pick<Study<BalanceResult>, "reads" | "writes">): void {
  const { agents = ["scripted"], confirm, report, out, csv, db } = args;
  refuseIf(
    agents.length > 2 || new Set(agents).size !== 1 || agents[0] === "",
    "One agent plays both sides of a study of balance, so name one in --agents.",
  );
  refuseIf(confirm === undefined && args["confirm-games"] !== undefined, "--confirm-games goes with --confirm.");
  refuseIf(report !== undefined && out !== undefined, "--out and --report are the same. Give one of them.");
  const outputs = Object.entries({ "the page": report ?? out, "the sheet": csv, "the pack": writes });
  const taken = [...reads, args.rules, args.scenario, ...(args.lists ?? [])].flatMap((path) =>
    path === undefined ? [] : resolve(path),
  );
  for (const [what, path] of outputs) {
    if (path === undefined) continue;
    checkPagePath(path, db, what);
    refuseIf(
      taken.includes(resolve(path)),
      `Cannot write ${what} to ${path}: this command also reads or writes that file.`,
    );
    taken.push(resolve(path));
  }
}

function findingsText({ headline, findings, confirmAgent }: BalanceResult, db: string): string {
  const lines = findings.flatMap(({ text: sentence, doubt, confirmation, example }) => [
    `- ${sentence}`,
    ...(confirmation === null
      ? []
      : [`  With ${confirmAgent}: ${confirmation.verdict}. It found ${confirmation.text}.`]),
    ...(doubt === null ? [] : [`  ${doubt}`]),
    ...(example === null
      ? []
      : [`  Example: ${shellWords(["sandtable", "replay", `${example.run}`, `${example.game}`, "--db", db])}`]),
  ]);
  return [headline, ...lines].join("\n");
}

export async function runStudy<Result extends BalanceResult>(args: BalanceArgs, study: Study<Result>): Promise<Output> {
  checkArgs(args, study);
  suitV8ToManyArmies();
  const { scenario, rules, lists, points, confirm, db, csv, report = args.out } = args;
  const sitting = sittingOf(args);
  const { seed } = sitting;
  const { market, games, warnings } = study;
  const [agent = "scripted"] = args.agents ?? [];
  const confirmGames = confirm && (args["confirm-games"] ?? CONFIRM_GAMES);
  const flags = Object.entries({
    ...study.flags,
    scenario,
    rules,
    lists,
    points,
    agents: agent,
    confirm,
    "confirm-games": confirmGames,
    games,
  });
  const words = flags.flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, ...[value].flat().map(String)],
  );
  const commandLine = shellWords(["sandtable", ...study.words, ...words, `--seed=${seed}`]);
  for (const warning of warnings) warn(warning);
  warnOfIdleWorkers(args);

  let progress: Progress | undefined;
  const request = {
    ...{ ...sitting, market, agent, games, commandLine, warnings },
    confirm: confirm && confirmGames ? { agent: confirm, games: confirmGames } : undefined,
    onStage(stage: string, count: number): Progress["update"] {
      progress?.stop();
      note(`${stage}: ${formatCount(count, "game")} with seed ${seed}.`);
      progress = startProgress(count, "games");
      return progress.update;
    },
    onResume: (id: number): void => note(`Going on with study ${id}.`),
  };
  const result = await untilStopped((signal) => study.conduct({ ...request, signal }))
    .finally(() => progress?.stop())
    .catch((error: unknown) => withAdvice(error, args));
  for (const warning of result.warnings.slice(warnings.length)) warn(warning);
  if (result.status === "interrupted") note(`Stopped. ${howToResume(result.run, args)}`);

  if (csv !== undefined) writePage(csv, csvOf(result), "the sheet");
  if (report !== undefined) {
    const { writeBalanceReport } = await import("../analysis/balance/report.js");
    await withStore(db, "read", (store) => writeBalanceReport(store, result, report));
  }
  const closing = [
    [
      "Games",
      `${formatNumber(result.games)} under ${result.pack}, with seed ${seed}, in ${formatNumber(result.seconds, 1)} s`,
    ],
    ["Database", `${db}, study ${result.study}`],
    ...(report === undefined ? [] : [["Report", report]]),
    ...(csv === undefined ? [] : [["Sheet", csv]]),
  ];
  return {
    json: { ...result, report: report ?? null, csv: csv ?? null },
    text: [study.text(result), findingsText(result, db), caveatOf(result), formatTable(closing)].join("\n\n"),
    exitCode: result.status === "interrupted" ? INTERRUPTED : Number(result.errors === result.games),
  };
}
