/** One list, priced and checked, as `list check` reports it. */
import type { Content } from "../content/content.js";
import type { Tally } from "../content/list-rules/review.js";
import { type Rulebook, unsimulatedIn } from "../content/rulebook.js";
import { openList } from "./list-file.js";
import { formatTable, warn } from "./print.js";

export interface ListReport {
  list: Content["lists"][number];
  limit: number;
  problems: string[];
  tallies: Record<string, Tally>;
  json: object;
  text: string;
}

/** As in "4 of 5", or "8.4". */
export function scoreOf({ score, most, least, unrated }: Tally): string {
  return `${score}${most === null || least !== null ? "" : ` of ${most}`}${unrated.length > 0 ? " (incomplete)" : ""}`;
}

/** Each unit's lines go together, in the list's order. Those for the army come last. */
function itemised(tally: Tally, names: readonly string[]): string {
  const { title, start, items, total, score, unrated } = tally;
  const place = (unit: string | null): number => (unit === null ? names.length : names.indexOf(unit));
  const sorted = items.toSorted((a, b) => place(a.unit) - place(b.unit));
  const rows = [
    ...(start === 0 ? [] : [[String(start), "Start", ""]]),
    ...sorted.map(({ rule, unit, value }) => [`${value > 0 && start !== 0 ? "+" : ""}${value}`, unit ?? "Army", rule]),
    ...unrated.map((name) => ["?", name, "no entry"]),
    ...(score === total ? [] : [[String(total), "Total", ""]]),
  ].map((row) => ["", ...row]);
  return [`${title}: ${scoreOf(tally)}`, formatTable(rows, [1])].filter(Boolean).join("\n");
}

export function reportList(file: string, pack: Rulebook, points: number | undefined): ListReport {
  const { stated, format, notes, review } = openList(file, pack);
  const { list, limit, problems, cautions, tallies, units: roles, counted, summary, names } = review(points);
  const unsimulated = unsimulatedIn(list);
  if (unsimulated.length > 0) warn(`${list.name}: not simulated: ${unsimulated.join(", ")}`);
  for (const caution of cautions) warn(`${list.name}: ${caution}`);
  const units = list.units.map(({ name, models, points, id }, index) => ({
    ...{ name, models, points, id, category: roles[index].category, general: roles[index].general },
    stated: stated.units[index] ?? null,
  }));
  const legal = problems.length === 0;

  const figures = (cost: number, written: number | null): string[] => [
    String(cost),
    written === null || written === cost ? "" : `stated as ${written}`,
  ];
  const table = formatTable(
    [
      ["", counted, "Unit", "Points"],
      ...units.map((unit, index) => [
        roles[index].heading,
        String(unit.models),
        unit.general ? `${unit.name} (General)` : unit.name,
        ...figures(unit.points, unit.stated),
      ]),
      ["", "", "Total", ...figures(list.points, stated.total)],
    ],
    [1, 3],
  );
  const verdict = legal
    ? `Legal at ${limit} points under ${pack.name}.`
    : [`Not legal at ${limit} points under ${pack.name}:`, ...problems.map((problem) => `- ${problem}`)].join("\n");
  const sums = Object.values(tallies).map((tally) => itemised(tally, names));
  return {
    ...{ list, limit, problems, tallies },
    json: {
      ...{ army: list.army, points: list.points, legal, problems, unsimulated, units, name: list.name, limit },
      ...{ stated: stated.total, notes, format, pack: pack.name, meters: tallies, cautions },
    },
    text: [`${list.name}: ${list.armyName}`, table, summary, ...sums, verdict].join("\n\n"),
  };
}
