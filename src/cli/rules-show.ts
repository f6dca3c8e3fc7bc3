import { loadRulebook } from "../content/games.js";
import { nodeFiles } from "../content/node-files.js";
import type { KnobRow } from "../content/rulebook.js";
import { InputError } from "../core/input-error.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { text } from "./options.js";
import { formatTable } from "./print.js";

/** A value longer than this is a table, and goes on a line of its own. */
const LONGEST_VALUE = 24;

export const command: Command = defineCommand({
  positionals: "[pack]",
  options: (cli) =>
    cli
      .positional("pack", text("PACK", "A shipped pack or a file (whfb8 by default)"))
      .options({ rules: text("--rules", "The same as PACK") }),
  run: async ({ pack, rules }) => {
    if (pack !== undefined && rules !== undefined)
      throw new InputError("Give the pack as PACK or as --rules, not both.");
    return showPack(pack ?? rules ?? "whfb8");
  },
});

function knobTable(rows: readonly KnobRow[], knobValue: (value: unknown) => string): string {
  const isLong = (row: KnobRow): boolean => knobValue(row.value).length > LONGEST_VALUE;
  const cells = rows.map((row) => {
    const choices = row.choices.length > 0 ? `: ${row.choices.join(", ")}` : "";
    return [row.knob, isLong(row) ? "see below" : knobValue(row.value), row.setBy, row.meaning + choices];
  });
  const tables = rows.filter(isLong).map(({ knob, value }) => `${knob}\n  ${knobValue(value)}`);
  return [formatTable([["Knob", "Value", "Set by", "Meaning"], ...cells]), ...tables].join("\n\n");
}

function showPack(name: string): Output {
  const pack = loadRulebook(name, nodeFiles);
  const { description, credits } = pack;
  const [knobs, armies] = [pack.knobs(), pack.armyIds()];
  const title = description === null ? pack.name : `${pack.name}: ${description}`;
  return {
    json: { pack: pack.name, description, credits, armies, knobs },
    text: [title, knobTable(knobs, pack.knobWords), `Armies: ${armies.join(", ")}`, ...credits].join("\n\n"),
  };
}
