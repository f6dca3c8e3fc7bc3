import { type ArmiesResult, balanceArmies } from "../analysis/balance/armies/armies.js";
import type { Market } from "../content/market.js";
import type { Estimate } from "../core/stats.js";
import { armyOptions, balanceOptions, chosenArmies, marketOf, refuseIf, runStudy } from "./balance.js";
import { type Command, defineCommand } from "./command.js";
import { formatEstimate, formatNumber, formatTable } from "./print.js";

const GAMES_A_PAIRING = 160;
const LEAST_GAMES = 4000;

export const command: Command = defineCommand({
  options: (cli) =>
    cli.options({
      ...balanceOptions,
      ...armyOptions,
      games: {
        ...balanceOptions.games,
        describe: `Games in all (${GAMES_A_PAIRING} for each two armies, and at least ${LEAST_GAMES})`,
      },
      scenario: {
        ...balanceOptions.scenario,
        describe: "Play this scenario's battle alone, and not all of the pack's",
      },
    }),
  run(args) {
    const market = marketOf(args, args.scenario === undefined);
    const armies = chosenArmies(market, args) ?? market.armies().map(({ id }) => id);
    refuseIf(armies.length < 2, "balance armies needs two armies or more.");
    const pairings = (armies.length * (armies.length - 1)) / 2;
    const { games = Math.max(LEAST_GAMES, GAMES_A_PAIRING * pairings) } = args;
    return runStudy(args, {
      words: ["balance", "armies"],
      flags: { armies: args.armies },
      market,
      games,
      warnings: [
        ...(games < 2 * pairings - 1
          ? [`Some armies will not meet, because that takes --games ${2 * pairings} or more.`]
          : []),
        ...gapsOf(market, armies),
      ],
      conduct: (request) => balanceArmies({ ...request, armies }),
      text: armiesText,
    });
  },
});

/** An army that the pack does not field unasked may lack so many rules that its rating misleads. */
function gapsOf(market: Market, armies: readonly string[]): string[] {
  const fielded = market.armies().map(({ id }) => id);
  return armies.flatMap((army) => {
    const gaps = new Set(fielded.includes(army) ? [] : market.wares(army).flatMap(({ unsimulated }) => unsimulated));
    return gaps.size === 0 ? [] : `${market.nameOf(army)}: not simulated: ${[...gaps].join(", ")}`;
  });
}

function armiesText({ ratings, matrix, byBattle }: ArmiesResult): string {
  const known = (estimate: Estimate | null, decimals?: number): string =>
    estimate === null ? "too few games" : formatEstimate(estimate, decimals);
  const cellOf = (army: string, opponent: string): string => {
    const cell = matrix.find((each) => each.army === army && each.opponent === opponent);
    return cell === undefined || cell.games === 0 ? "-" : formatNumber(100 * cell.score.mean);
  };
  const figures = Array.from({ length: ratings.length + 8 }, (_, column) => column + 1);
  const grid = ratings.map(({ id, name }, row) => [
    `${row + 1} ${name}`,
    ...ratings.map((other) => cellOf(id, other.id)),
  ]);
  const standings = ratings.map(({ name, elo, score, levelled, first, second, south, north }) => [
    name,
    known(elo, 0),
    formatEstimate(score),
    ...[levelled, first, second, south, north].map(({ mean }) => formatNumber(mean, 3)),
  ]);
  const battles = byBattle.map(({ battle, games, firstTurn, southSide }) => [
    battle,
    formatNumber(games),
    known(firstTurn),
    known(southSide),
  ]);
  return [
    [["Row's score, %", ...ratings.map((_, column) => String(column + 1))], ...grid],
    [["Army", "Elo", "Score", "First turn shared", "First", "Second", "South", "North"], ...standings],
    [["Battle", "Games", "Going first adds", "The south side adds"], ...battles],
  ]
    .map((rows) => formatTable(rows, figures))
    .join("\n\n");
}
