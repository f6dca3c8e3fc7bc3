import { NOUNS } from "../content/content.js";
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
const KEY =
  "Provisional rules are simulated, but were written from memory. Units leave out named characters and magic items.";

type Titles = Readonly<Record<"rules" | "items" | "lores", string>>;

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
  const titles: Titles = { rules: "Rules", items: "Items", lores: NOUNS[pack.game].magic };
  const parts =
    army === undefined ? [summary(armies), ...armies.flatMap((each) => gaps(each, titles))] : detail(armies[0], titles);
  const hint =
    army === undefined ? ['"sandtable rules coverage ARMY" lists the rules, items and magic of one army.'] : [];
  const needsKey = armies.some(
    ({ items, rules }) => items.length > 0 || rules.some(({ standing }) => standing === "provisional"),
  );
  const closing = [...(needsKey ? [KEY] : []), ...hint].join("\n");
  return { json: { pack: pack.name, armies }, text: [...parts, closing].filter(Boolean).join("\n\n") };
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
  const width = armies.some(({ items }) => items.length > 0) ? titles.length : titles.length - 1;
  return formatTable(
    [titles, ...rows].map((row) => row.slice(0, width)),
    [1, 2, 3, 4, 5, 6],
  );
}

function gaps(army: Coverage, titles: Titles): string[] {
  const lines = (["rules", "items", "lores"] as const).flatMap((section) =>
    GAPS.flatMap((standing) => {
      const names = army[section].filter((row) => row.standing === standing).map((row) => row.name);
      const title = `${titles[section]} ${STANDINGS[standing].toLowerCase()}`;
      return names.length === 0 ? [] : [`  ${title}: ${names.join(", ")}`];
    }),
  );
  return lines.length === 0 ? [] : [[army.name, ...lines].join("\n")];
}

function detail(army: Coverage, titles: Titles): string[] {
  const sections = (["rules", "items", "lores"] as const).flatMap((section) => {
    const rows = Object.entries(STANDINGS).flatMap(([standing, title]) =>
      army[section]
        .filter((row) => row.standing === standing)
        .map(({ name, note }) => [`  ${name}`, title, note ?? ""]),
    );
    return rows.length === 0 ? [] : [`${titles[section]}\n${formatTable(rows)}`];
  });
  const lacking = army.units.filter(({ missing }) => missing.length > 0);
  const rows = lacking.map(({ name, missing }) => [`  ${name}`, missing.join(", ")]);
  return [
    `${army.name}: ${wholeUnits(army)} units are simulated in full`,
    ...sections,
    ...(rows.length > 0 ? [`What units lack\n${formatTable(rows)}`] : []),
  ];
}
