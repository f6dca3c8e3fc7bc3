import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { makeListText } from "../content/list-text.js";
import { InputError } from "../core/input-error.js";
import { checkWritable } from "../harness/output-file.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { listFile, listOptions, openList, packFor } from "./list-file.js";
import { text } from "./options.js";
import { formatCount, warn } from "./print.js";

export const command: Command = defineCommand({
  positionals: "<file>",
  options: (cli) =>
    cli
      .positional("file", { ...listFile, demandOption: true })
      .options({ ...listOptions, out: text("--out", "Write the list to this file, and not to stdout") }),
  run: async ({ file, rules, points, out }) => convert(file, rules, points, out),
});

function convert(file: string, rules: string | undefined, points: number | undefined, out: string | undefined): Output {
  if (out !== undefined) {
    checkWritable(out, "the list");
    if (resolve(out) === resolve(file)) throw new InputError(`--out would overwrite ${file}, the roster itself.`);
  }
  const pack = packFor([file], rules);
  const { native, review } = openList(file, pack);
  const { list } = review(points);
  for (const warning of pack.warnings(list)) warn(warning);
  // The JSON is the list alone, so that it too can be read back.
  const json = {
    format: 1,
    game: native.game,
    name: native.name,
    army: native.army,
    points: points ?? native.points,
    units: native.units,
  };
  if (out === undefined) return { json, text: makeListText(json) };
  writeFileSync(out, `${makeListText(json)}\n`);
  return {
    json,
    text: `Wrote ${out}: ${list.armyName}, ${formatCount(list.units.length, "unit")}, ${list.points} points.`,
  };
}
