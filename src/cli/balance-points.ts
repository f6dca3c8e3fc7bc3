import type { Price } from "../analysis/balance/fair-prices.js";
import type { Scope } from "../analysis/balance/points/design.js";
import { balancePoints } from "../analysis/balance/points/points.js";
import type { PointsResult } from "../analysis/balance/points/result.js";
import {
  fairText,
  listed,
  nameOf,
  pointSentence,
  proposalSentences,
  ratioOf,
  sizeSentence,
} from "../analysis/balance/points/wording.js";
import type { Market } from "../content/market.js";
import {
  armyOptions,
  type BalanceArgs,
  balanceOptions,
  chosenArmies,
  fieldIn,
  loadField,
  marketOf,
  refuseIf,
  runStudy,
} from "./balance.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { oneOf, percentage, text, wholeNumber } from "./options.js";
import { formatNumber, formatTable } from "./print.js";

const GAMES = 20_000;
const CHECK_GAMES = 8000;
/** In percent. */
const TOLERANCE = 15;

interface PointsArgs extends BalanceArgs {
  readonly armies?: string[];
  readonly focus?: string;
  readonly unit?: string;
  readonly field?: string;
  readonly tolerance?: number;
  readonly propose?: string;
  readonly step?: "1" | "0.5";
  readonly cap?: number;
  readonly "check-games"?: number;
}

export const command: Command = defineCommand({
  options: (cli) =>
    cli.options({
      ...balanceOptions,
      ...armyOptions,
      games: { ...balanceOptions.games, describe: `Games for the prices (${GAMES} by default)` },
      focus: text("--focus", "Price this army alone, against the others at their listed prices"),
      unit: text("--unit", "Price this unit alone and closely, as in empire/halberdiers"),
      field: text("--field", "With --focus or --unit, a folder of lists to play against"),
      tolerance: percentage("--tolerance", `How far off a fair price may be, in percent (${TOLERANCE} by default)`),
      propose: text("--propose", "Write the new prices to this pack, and check it on fresh games"),
      step: oneOf("--step", "Propose whole points (the default) or half points", ["1", "0.5"]),
      cap: percentage("--cap", "The most that a proposed price may change, in percent"),
      "check-games": wholeNumber("--check-games", `Games for checking the proposal (${CHECK_GAMES} by default)`, 1),
    }),
  run: (args) => pricePoints(args),
});

function scopeOf(market: Market, args: PointsArgs, warnings: string[]): Scope {
  const chosen = chosenArmies(market, args);
  const unit = args.unit === undefined ? undefined : market.unit(args.unit, "--unit");
  const focus = args.focus === undefined ? unit?.split("/")[0] : market.army(args.focus, "--focus").id;
  refuseIf(unit !== undefined && !unit.startsWith(`${focus}/`), `--unit ${unit} is not of the --focus army, ${focus}.`);
  if (args.field === undefined) {
    const armies = chosen ?? market.armies().map(({ id }) => id);
    refuseIf(
      unit === undefined && focus !== undefined && armies.every((army) => army === focus),
      `--focus needs another army for ${focus} to play against.`,
    );
    return { armies, focus, unit, field: [] };
  }
  refuseIf(focus === undefined, "--field holds the opponents of one army, so it goes with --focus or --unit.");
  refuseIf(chosen !== undefined, "Choose the opponents with one of --armies, --lists and --field.");
  warnings.push(
    "Drawn lists are rougher than players' own, so against --field the whole army will look somewhat overpriced.",
  );
  return { armies: [], focus, unit, field: loadField(market, fieldIn(args.field, warnings), warnings) };
}

function priceTable(about: string, prices: readonly Price[]): string[] {
  const rows = prices
    .toSorted((a, b) => ratioOf(b) - ratioOf(a))
    .map((price) => [
      nameOf(price),
      listed(price.points),
      price.lists === 0 ? "never fielded" : fairText(price.fair, price),
      String(price.usual),
      formatNumber(price.lists),
      price.verdict,
      price.unsimulated.length > 0 ? "unsimulated rules" : price.provisional.length > 0 ? "provisional rules" : "",
    ]);
  return rows.length === 0
    ? []
    : [
        formatTable(
          [[about, "Price", "Worth (95% interval)", "Taken as", "Lists", "Verdict", "Rests on"], ...rows],
          [1, 2, 3, 4],
        ),
      ];
}

function pointsText(result: PointsResult): string {
  const { armies, units, options, proposal } = result;
  const tables = armies.flatMap(({ id, name }) => {
    const settled = options.filter(({ army, verdict }) => army === id && (verdict !== "unsure" || units.length === 1));
    return [
      ...priceTable(
        name,
        units.filter(({ army }) => army === id),
      ),
      ...priceTable(`${name}: options`, settled),
    ];
  });
  const unsure = units.length === 1 ? 0 : options.filter(({ verdict }) => verdict === "unsure").length;
  const sized = units.filter(({ dependsOnSize }) => dependsOnSize);
  return [
    ...tables,
    ...(unsure > 0
      ? [`${formatNumber(unsure)} more options are unsure. The report, the sheet and the JSON have them.`]
      : []),
    ...(sized.length > 0
      ? [["Worth depends on size:", ...sized.map((price) => `- ${sizeSentence(price)}`)].join("\n")]
      : []),
    pointSentence(result),
    ...(proposal === null ? [] : [proposalSentences(proposal).join("\n")]),
  ].join("\n\n");
}

function pricePoints(args: PointsArgs): Promise<Output> {
  const { armies, focus, unit, field, tolerance, propose: file, step, cap, games = GAMES } = args;
  for (const flag of ["step", "cap", "check-games"] as const)
    refuseIf(file === undefined && args[flag] !== undefined, `--${flag} goes with --propose.`);
  const market = marketOf(args);
  const warnings = market.goesByPoints
    ? []
    : [`Prices go by victory points, which do not decide ${market.battles[0]}.`];
  const scope = scopeOf(market, args, warnings);
  const checkGames = file === undefined ? undefined : (args["check-games"] ?? CHECK_GAMES);
  const propose =
    file === undefined ? undefined : { file, step: Number(step ?? 1), cap: cap && cap / 100, games: checkGames ?? 0 };
  return runStudy(args, {
    words: ["balance", "points"],
    flags: { armies, focus, unit, field, tolerance, propose: file, step, cap, "check-games": checkGames },
    ...{ market, games, warnings, writes: file },
    conduct: (request) => balancePoints({ ...request, ...scope, propose, tolerance: (tolerance ?? TOLERANCE) / 100 }),
    text: pointsText,
  });
}
