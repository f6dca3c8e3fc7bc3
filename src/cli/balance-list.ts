import { balanceList } from "../analysis/balance/list/list.js";
import type { ListResult } from "../analysis/balance/list/result.js";
import type { Market, Muster } from "../content/market.js";
import {
  type BalanceArgs,
  balanceOptions,
  fieldIn,
  loadField,
  marketOf,
  names,
  refuseIf,
  runStudy,
} from "./balance.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { listFile } from "./list-file.js";
import { text } from "./options.js";
import { formatEstimate, formatNumber, formatTable } from "./print.js";

const GAMES = 20_000;
/** Lists whose costs differ by more than this share are not for the same game. */
const MOST_SIZE_GAP = 0.1;

interface ListArgs extends BalanceArgs {
  readonly file: string;
  readonly field?: string;
  readonly lock?: string[];
  readonly owned?: string;
}

export const command: Command = defineCommand({
  positionals: "<file>",
  options: (cli) =>
    cli.positional("file", { ...listFile, demandOption: true }).options({
      ...balanceOptions,
      games: { ...balanceOptions.games, describe: `Games in all, with those of the swaps (${GAMES} by default)` },
      lists: { ...balanceOptions.lists, nargs: 2, describe: "Two opponents, in place of the shipped lists" },
      field: text("--field", "A folder of opponents' lists, in place of the shipped ones"),
      lock: names('Units that no swap may change, or "all" for no swaps'),
      owned: text(
        "--owned",
        'A file of the models that you own, in lines such as "40 Halberdiers"; whole units in Warmaster',
      ),
    }),
  run: (args) => doctor(args),
});

/** A player owns at least the models that are in his list. */
function ownedWith(market: Market, muster: Muster, path: string): Map<string, number> {
  const owned = market.collection(path, muster.list.army);
  const fielded = new Map<string, number>();
  for (const [id, count] of market.ownedIn(muster)) fielded.set(id, count + (fielded.get(id) ?? 0));
  for (const [id, count] of fielded) owned.set(id, Math.max(count, owned.get(id) ?? 0));
  return owned;
}

function listText({ matchups, units, swaps, swapsTried }: ListResult): string {
  const opponents = matchups.map(({ opponent, games, score, margin }) => [
    opponent,
    formatNumber(games),
    formatEstimate(score),
    formatEstimate(margin, 0),
  ]);
  const earnings = units
    .toSorted((a, b) => b.earns.mean - a.earns.mean)
    .map(({ name, points, dealt, conceded, earns, locked }) => [
      locked ? `${name} (locked)` : name,
      ...[points, dealt.mean, conceded.mean].map((value) => formatNumber(value)),
      formatEstimate(earns, 2),
    ]);
  const tried = swaps.map(
    ({ changes, helps, score, margin }) =>
      `- ${changes.join("; ")}\n  ${helps ? "Helps" : "Not shown to help"}: score ${formatEstimate(score)}, margin ${formatEstimate(margin, 0)}`,
  );
  return [
    formatTable([["Opponent", "Games", "Score", "Margin"], ...opponents], [1, 2, 3]),
    formatTable([["Unit", "Cost", "Dealt", "Conceded", "Earns for a point"], ...earnings], [1, 2, 3, 4]),
    swaps.length === 0
      ? "No swaps were tried."
      : [`The best of ${swapsTried} swaps, with their gains on fresh seeds:`, ...tried].join("\n"),
  ].join("\n\n");
}

function doctor(args: ListArgs): Promise<Output> {
  const { file, lock, owned, lists, games = GAMES } = args;
  refuseIf(
    args.field !== undefined && lists !== undefined,
    "Choose the opponents with --field or with --lists, not both.",
  );
  refuseIf(lock?.length === 0, "--lock needs the name of a unit of the list.");
  const market = marketOf(args);
  const warnings: string[] = [];
  const [muster] = loadField(market, [file], warnings);
  const paths = args.field === undefined ? (lists ?? market.shippedLists()) : fieldIn(args.field, warnings);
  const field = loadField(market, paths, warnings);
  const { name, points } = muster.roster;
  const unlike = field.filter(
    ({ roster }) => Math.abs(roster.points - points) > MOST_SIZE_GAP * Math.max(points, roster.points),
  );
  if (unlike.length > 0) {
    const [{ roster }] = unlike;
    warnings.push(
      `${name} costs ${points} points, and ${unlike.length === 1 ? "one of its opponents is" : `${unlike.length} of its opponents are`} for another size of game: ${roster.name} costs ${roster.points}. --field takes a folder of lists of its own size.`,
    );
  }
  const entries = (lock ?? []).flatMap((unit) =>
    unit === "all" ? [...muster.list.units.keys()] : market.entriesNamed(muster, unit, "--lock"),
  );
  const limits = {
    locked: new Set(entries),
    owned: owned === undefined ? undefined : ownedWith(market, muster, owned),
  };
  return runStudy(args, {
    words: ["balance", "list", file],
    flags: { field: args.field, lock, owned },
    ...{ market, games, warnings: [...new Set(warnings)], reads: [file, owned, ...paths] },
    conduct: (request) => balanceList({ ...request, muster, field, limits }),
    text: listText,
  });
}
