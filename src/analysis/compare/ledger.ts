import { UNIT_RESULT_COLUMNS, type UnitInfo } from "../../core/game.js";
import { type LoggedGame, type SideOutcome, scoreOf } from "../../harness/records.js";
import { discoveryThreshold, FALSE_DISCOVERY_RATE } from "../discovery.js";
import { FirstTurnChange, type FirstTurnCounts, RatioChange } from "./change.js";
import { type Contrast, type Metric, shownMetrics } from "./result.js";

const COLUMNS = UNIT_RESULT_COLUMNS.length;
const DEALT = UNIT_RESULT_COLUMNS.indexOf("damageDealt");
const TAKEN = UNIT_RESULT_COLUMNS.indexOf("damageTaken");

const LOSS_LABELS: Readonly<Record<string, string>> = {
  runDown: "Points lost to being run down",
  fledTheTable: "Points lost by fleeing the table",
  other: "Points lost to terrain and mishaps",
};

/** How the risk of a false finding is shared out. The scores are the main question, and must not drown among the units. */
const FAMILY_SHARES: readonly [kinds: readonly Metric["kind"][], share: number][] = [
  [["score"], 0.5],
  [["share", "points", "count"], 0.3],
  [["unit"], 0.2],
];

/** Two lists that play each other, with their units as the base has them and as the variant does. */
export interface Meeting {
  readonly index: number;
  readonly lists: readonly [string, string];
  readonly units: readonly [base: readonly UnitInfo[], variant: readonly UnitInfo[]];
}

type Ended = LoggedGame & { readonly outcome: SideOutcome };
type Pair = readonly [base: readonly Ended[], variant: readonly Ended[]];
type Reading = (game: Ended) => number;
type Heading = Pick<Metric, "name" | "label" | "kind">;

const once: Reading = () => 1;
const score: Reading = (game) => scoreOf(game) ?? 0;

function total(games: readonly Ended[], read: Reading): number {
  return games.reduce((sum, game) => sum + read(game), 0);
}

function isAltered(a: Ended, b: Ended): boolean {
  return (
    Buffer.compare(a.log, b.log) !== 0 ||
    JSON.stringify([a.winner, a.outcome]) !== JSON.stringify([b.winner, b.outcome])
  );
}

/** Keeps the running comparison of one pack with the base. Its memory does not grow with the games. */
export class Ledger {
  private readonly entries = new Map<string, Heading & { readonly ratio: RatioChange }>();
  private readonly firstTurn = new FirstTurnChange();
  private games = 0;
  private altered = 0;
  private isGraded = false;

  /** `lists` are all that take part. With more than two, each has a score of its own. */
  constructor(
    private readonly name: string,
    private readonly lists: readonly string[],
    private readonly sharesSeeds: boolean,
  ) {}

  /** The same whole pairs under both packs. A game that broke down under either is left out of both. */
  add(meeting: Meeting, base: readonly LoggedGame[], variant: readonly LoggedGame[]): void {
    const units = matchUnits(meeting);
    for (let first = 0; first < base.length; first += 2) {
      const whole = [first, first + 1].filter((game) => base[game].outcome !== null && variant[game].outcome !== null);
      if (whole.length === 0) continue;
      const pair: Pair = [whole.map((game) => base[game] as Ended), whole.map((game) => variant[game] as Ended)];
      this.games += whole.length;
      this.altered += pair[0].filter((game, index) => isAltered(game, pair[1][index])).length;
      this.isGraded ||= pair.flat().some((game) => game.outcome.result !== score(game));
      this.addScores(meeting, pair);
      this.addBattles(pair);
      for (const { heading, rows } of units) {
        const [before, after] = rows.map((row, pack) =>
          total(
            pair[pack],
            ({ outcome }) => outcome.units[row * COLUMNS + DEALT] - outcome.units[row * COLUMNS + TAKEN],
          ),
        );
        this.entry(heading).add(before, whole.length, after, whole.length);
      }
    }
  }

  /** Nothing is flagged until `flag` has seen all the contrasts that are reported together. */
  contrast(): Contrast {
    const all = [...this.entries.values()].flatMap(({ ratio, ...heading }): Metric[] => {
      const change = heading.name === "firstTurnAdvantage" ? this.firstTurn.change() : ratio.change(this.altered > 0);
      const isIdle = heading.name === "result" && !this.isGraded;
      return change === null || isIdle ? [] : [{ ...heading, ...change, significant: false }];
    });
    const scores = this.lists.flatMap((list) => all.filter(({ name }) => name === `score.${list}`));
    const others = all.filter((metric) => metric.kind !== "unit" && !scores.includes(metric));
    return {
      name: this.name,
      games: this.games,
      altered: this.sharesSeeds ? this.altered : null,
      metrics: [...scores.slice(0, 1).map((first) => ({ ...first, name: "score" })), ...scores, ...others],
      units: all.filter(({ kind }) => kind === "unit").sort((a, b) => b.delta.mean - a.delta.mean),
    };
  }

  private entry(heading: Heading): RatioChange {
    const known = this.entries.get(heading.name);
    if (known !== undefined) return known.ratio;
    const ratio = new RatioChange(heading.kind === "score" || heading.kind === "share");
    this.entries.set(heading.name, { ...heading, ratio });
    return ratio;
  }

  private count(
    [base, variant]: Pair,
    kind: Metric["kind"],
    name: string,
    label: string,
    read: Reading,
    per = once,
  ): void {
    this.entry({ name, label, kind }).add(
      total(base, read),
      total(base, per),
      total(variant, read),
      total(variant, per),
    );
  }

  private addScores({ index, lists: [a, b] }: Meeting, pair: Pair): void {
    const lead: Reading = ({ outcome }) => outcome.pointsA - outcome.pointsB;
    if (this.lists.length > 2) {
      this.count(pair, "score", `score.${a}`, `Score of ${a}`, score);
      this.count(pair, "score", `score.${b}`, `Score of ${b}`, (game) => 1 - score(game));
    } else {
      this.count(pair, "score", "score", `Score of ${a}`, score);
      this.count(pair, "share", "result", `Share of the battle points won by ${a}`, ({ outcome }) => outcome.result);
      this.count(pair, "points", "lead", `Lead of ${a} in victory points`, lead);
    }
    const first: Reading = ({ outcome }) => Number(outcome.first === "a");
    const [base, variant] = pair.map(
      (games): FirstTurnCounts => [
        games.length,
        total(games, first),
        total(games, score),
        total(games, (game) => first(game) * score(game)),
      ],
    );
    // The entry holds its place among the metrics.
    this.entry({ name: "firstTurnAdvantage", label: "Score gained by going first", kind: "share" });
    this.firstTurn.add(index, base, variant);
    this.count(pair, "share", "draws", "Share of games drawn", ({ winner }) => Number(winner === "draw"));
    this.count(pair, "points", "margin", "Margin in victory points", (game) => Math.abs(lead(game)));
  }

  private addBattles(pair: Pair): void {
    for (const cause of Object.keys(pair[0][0].outcome.losses)) {
      const label = LOSS_LABELS[cause] ?? `Points lost to ${cause}`;
      this.count(pair, "points", `losses.${cause}`, label, ({ outcome }) => outcome.losses[cause]);
    }
    const rounds: Reading = ({ outcome }) => outcome.combatRounds;
    this.count(pair, "count", "combatLength", "Rounds that a combat lasts", rounds, ({ outcome }) => outcome.combats);
    this.count(pair, "count", "combatRounds", "Combat rounds in a game", rounds);
    this.count(pair, "count", "charges", "Charges in a game", ({ outcome }) => outcome.charges);
    this.count(pair, "count", "spellsCast", "Spells cast in a game", ({ outcome }) => outcome.spellsCast);
  }
}

/** The units that both packs have. Places kept for summoned units cost nothing, and are left out. */
function matchUnits({ lists, units: [base, variant] }: Meeting): { heading: Heading; rows: number[] }[] {
  return base.flatMap(({ player, name, points }, row) => {
    const other = variant.findIndex((unit) => unit.player === player && unit.name === name);
    const heading: Heading = { name: `${lists[player]}/${name}`, label: `${name} (${lists[player]})`, kind: "unit" };
    return other < 0 || points === 0 ? [] : [{ heading, rows: [row, other] }];
  });
}

/** Marks what is significant, treating every figure of these contrasts as one family of tests. */
export function flag<T extends Contrast>(contrasts: readonly T[]): T[] {
  const tested = contrasts.flatMap((contrast) => [...shownMetrics(contrast), ...contrast.units]);
  const sizes = new Map(
    FAMILY_SHARES.map(([kinds]) => [kinds, tested.filter(({ kind }) => kinds.includes(kind)).length]),
  );
  const weighted = ({ p, kind }: Metric): number => {
    const [kinds, share] = FAMILY_SHARES.find(([each]) => each.includes(kind)) ?? FAMILY_SHARES[0];
    return (p * (sizes.get(kinds) ?? 1)) / (share * tested.length);
  };
  const threshold = discoveryThreshold(tested.map(weighted));
  const marked = (metrics: readonly Metric[]): Metric[] =>
    metrics.map((metric) => ({
      ...metric,
      significant: metric.p <= FALSE_DISCOVERY_RATE && weighted(metric) <= threshold,
    }));
  return contrasts.map((contrast) => ({
    ...contrast,
    metrics: marked(contrast.metrics),
    units: marked(contrast.units),
  }));
}
