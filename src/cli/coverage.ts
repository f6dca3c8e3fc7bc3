import { Place } from "../content/place.js";
import type { Coverage, CoverageRow } from "../content/rulebook.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { packFor } from "./list-file.js";
import { text } from "./options.js";
import { formatPercent, formatTable } from "./print.js";

const STANDINGS: Readonly<Record<CoverageRow["standing"], string>> = {
  sourced: "Sourced",
  provisional: "Provisional",
  partial: "Partly simulated",
  unsimulated: "Not simulated",
};
const GAPS: readonly CoverageRow["standing"][] = ["partial", "unsimulated"];
const SECTIONS = { rules: "Rules", items: "Items", lores: "Lores and spells" } as const;
const KEY =
  "Provisional rules are simulated, but were written from memory. Units leave out named characters and magic items.";

export const command: Command = defineCommand({
  positionals: "[army]",
  options: (cli) =>
    cli
      .positional("army", text("ARMY", "One army, to see each of its rules (a summary of all by default)"))
      .options({ rules: text("--rules", "A shipped pack or a file (whfb8 by default)") }),
  run: async ({ army, rules }) => showCoverage(army, rules),
});

function showCoverage(army: string | undefined, rules: string | undefined): Output {
  const pack = packFor(army === undefined ? [] : [army], rules);
  const ids = army === undefined ? pack.armyIds() : [army];
  const armies = ids.map((id) => pack.coverage(id, new Place("ARMY")));
  const parts = army === undefined ? [summary(armies), ...armies.flatMap(gaps)] : detail(armies[0]);
  const hint =
    army === undefined ? ['"sandtable rules coverage ARMY" lists every rule, item and lore of one army.'] : [];
  return { json: { pack: pack.name, armies }, text: [...parts, [KEY, ...hint].join("\n")].join("\n\n") };
}

function wholeUnits({ units, share }: Coverage): string {
  return `${units.filter(({ missing }) => missing.length === 0).length} of ${units.length} (${formatPercent(share, 0)})`;
}

function wholeItems({ items }: Coverage): string {
  return `${items.filter(({ standing }) => !GAPS.includes(standing)).length} of ${items.length}`;
}

function summary(armies: readonly Coverage[]): string {
  const rows = armies.map((army) => [
    army.name,
    ...Object.keys(STANDINGS).map((standing) => String(army.rules.filter((rule) => rule.standing === standing).length)),
    wholeUnits(army),
    wholeItems(army),
  ]);
  const titles = ["Rules of", ...Object.values(STANDINGS), "Units simulated in full", "Own items simulated in full"];
  return formatTable([titles, ...rows], [1, 2, 3, 4, 5, 6]);
}

function gaps(army: Coverage): string[] {
  const lines = (["rules", "items", "lores"] as const).flatMap((section) =>
    GAPS.flatMap((standing) => {
      const names = army[section].filter((row) => row.standing === standing).map((row) => row.name);
      const title = `${SECTIONS[section]} ${STANDINGS[standing].toLowerCase()}`;
      return names.length === 0 ? [] : [`  ${title}: ${names.join(", ")}`];
    }),
  );
  return lines.length === 0 ? [] : [[army.name, ...lines].join("\n")];
}

function detail(army: Coverage): string[] {
  const sections = (["rules", "items", "lores"] as const).flatMap((section) => {
    const rows = Object.entries(STANDINGS).flatMap(([standing, title]) =>
      army[section]
        .filter((row) => row.standing === standing)
        .map(({ name, note }) => [`  ${name}`, title, note ?? ""]),
    );
    return rows.length === 0 ? [] : [`${SECTIONS[section]}\n${formatTable(rows)}`];
  });
  const lacking = army.units.filter(({ missing }) => missing.length > 0);
  const rows = lacking.map(({ name, missing }) => [`  ${name}`, missing.join(", ")]);
  return [
    `${army.name}: ${wholeUnits(army)} units are simulated in full`,
    ...sections,
    ...(rows.length > 0 ? [`What units lack\n${formatTable(rows)}`] : []),
  ];
}
