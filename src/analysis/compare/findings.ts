/** A comparison in plain sentences, which claim no more than its intervals allow. */
import { counted, figure, hasInterval, interval } from "../wording.js";
import { MOST_FIRST_TURN_CHANGE, MOST_SHARE_CHANGE } from "./change.js";
import { type Comparison, type Contrast, type Metric, scoresOf, shownMetrics } from "./result.js";

const DECIMALS: Readonly<Record<Metric["kind"], number>> = { score: 3, share: 3, points: 0, count: 2, unit: 1 };
const MOST_SCORES_NAMED = 6;
const MOST_FIGURES_NAMED = 4;
const MOST_UNITS_NAMED = 3;

const and = new Intl.ListFormat("en-GB", { type: "conjunction" });

export interface Findings {
  readonly headline: string;
  readonly sentences: readonly string[];
  /** What the reader should know before believing them. */
  readonly notices: readonly string[];
  readonly caveat: string;
}

export function decimalsOf({ kind }: Metric): number {
  return DECIMALS[kind];
}

/** As in "+0.041 (+0.020 to +0.062)". */
export function deltaWords(metric: Metric): string {
  const decimals = decimalsOf(metric);
  return `${figure(metric.delta.mean, decimals, "exceptZero")} (${interval(metric.delta, decimals, "exceptZero")})`;
}

function lowerFirst(text: string): string {
  return text[0].toLowerCase() + text.slice(1);
}

function moved(metric: Metric): string {
  const [from, to] = [metric.base, metric.variant].map((value) => figure(value, decimalsOf(metric)));
  return `${metric.label} ${metric.delta.mean > 0 ? "rose" : "fell"} from ${from} to ${to}, a change of ${deltaWords(metric)}.`;
}

/** The most that a score can have moved either way, rounded up. */
function reachOf({ delta }: Metric): number {
  return Math.ceil(1000 * Math.max(-delta.low, delta.high)) / 1000;
}

function bound(scores: readonly Metric[]): string {
  return figure(Math.max(...scores.map(reachOf)), 3);
}

/** Whether the bound on these scores or shares says more than was known before any game was played. */
function isTelling(shares: readonly Metric[]): boolean {
  const most = ({ name }: Metric): number =>
    name === "firstTurnAdvantage" ? MOST_FIRST_TURN_CHANGE : MOST_SHARE_CHANGE;
  return shares.length > 0 && shares.every((share) => hasInterval(share.delta) && reachOf(share) < most(share));
}

function flagged(metrics: readonly Metric[]): Metric[] {
  return metrics.filter(({ significant }) => significant);
}

function byScoreChange(a: Metric, b: Metric): number {
  return Math.abs(b.delta.mean) - Math.abs(a.delta.mean);
}

function listOf({ label }: Metric): string {
  return label.replace(/^Score of /, "");
}

/** What one pack did to the scores, as the rest of a sentence that starts with its name. */
export function verdictOf(contrast: Contrast): string {
  const scores = scoresOf(contrast);
  if (contrast.altered === 0 && contrast.games > 0) return "never came up";
  if (scores.length === 0 || !scores.every(({ delta }) => hasInterval(delta))) return "had too few games to tell";
  const found = flagged(scores).sort(byScoreChange);
  if (found.length === 0) {
    const changedPlay = flagged([...contrast.metrics, ...contrast.units]).length > 0;
    if (!isTelling(scores))
      return changedPlay
        ? "changed how the battles went, but had too few games to tell whether a score moved"
        : "had too few games to tell";
    const style = changedPlay ? "changed how the battles went, with " : "made ";
    return `${style}no detectable change, smaller than ${bound(scores)}, in ${scores.length > 1 ? "any list's" : "the"} score`;
  }
  if (scores.length === 1)
    return `${found[0].delta.mean > 0 ? "helped" : "hurt"} ${listOf(found[0])}, by ${deltaWords(found[0])} in score`;
  const named = (verb: string, some: Metric[]): string[] => {
    const names = some.length > 3 ? [...some.slice(0, 2).map(listOf), `${some.length - 2} more`] : some.map(listOf);
    return some.length === 0 ? [] : [`${verb} ${and.format(names)}`];
  };
  return [
    ...named(
      "helped",
      found.filter(({ delta }) => delta.mean > 0),
    ),
    ...named(
      "hurt",
      found.filter(({ delta }) => delta.mean < 0),
    ),
  ].join(", and ");
}

function unitSentences({ units }: Pick<Contrast, "units">): string[] {
  const sentence = (verb: string, some: Metric[]): string[] => {
    const names = some
      .slice(0, MOST_UNITS_NAMED)
      .map(({ label, delta }) => `${label} ${figure(delta.mean, 0, "exceptZero")}`);
    return names.length === 0 ? [] : [`Units that ${verb} most, in points of damage a game: ${and.format(names)}.`];
  };
  const found = flagged(units);
  return [
    ...sentence(
      "gained",
      found.filter(({ delta }) => delta.mean > 0),
    ),
    ...sentence("lost", found.filter(({ delta }) => delta.mean < 0).reverse()),
  ];
}

function mainSentences(comparison: Comparison): string[] {
  const { games, altered } = comparison;
  if (games === 0) return [];
  if (altered === 0) {
    return [
      `All ${counted(games, "game")} went exactly alike under both packs. The change may still matter to other lists or battles.`,
    ];
  }
  const scores = scoresOf(comparison);
  const others = shownMetrics(comparison).filter(({ kind }) => kind !== "score");
  const relative = ({ base, variant }: Metric): number =>
    Math.abs(variant - base) / (Math.abs(variant) + Math.abs(base));
  const found = flagged(others)
    .filter(({ name }) => name !== "lead")
    .sort((a, b) => relative(b) - relative(a));
  const steady = others.filter(
    ({ significant, kind, delta }) => !significant && kind === "share" && hasInterval(delta),
  );
  return [
    ...flagged(scores).sort(byScoreChange).slice(0, MOST_SCORES_NAMED).map(moved),
    ...found.slice(0, MOST_FIGURES_NAMED).map(moved),
    ...unitSentences(comparison),
    ...steady.map((metric) =>
      isTelling([metric])
        ? `The ${lowerFirst(metric.label)} shows no detectable change, smaller than ${bound([metric])}.`
        : `There were too few games to tell whether the ${lowerFirst(metric.label)} changed.`,
    ),
    ...(altered === null ? [] : [`${figure(altered)} of ${counted(games, "game")} went differently in some way.`]),
  ];
}

function noticesOf({ status, errors, gamesPlayed, precision, illegal, variant }: Comparison): string[] {
  const isShort = precision !== null && !(precision.reached <= precision.wanted) && status === "finished";
  return [
    ...(status === "interrupted"
      ? ["The comparison was interrupted, so some lists may have played less than others."]
      : []),
    ...(errors > 0
      ? [`${figure(errors)} of ${counted(gamesPlayed, "game")} ended in an error, and are left out under every pack.`]
      : []),
    ...(isShort ? [`The limit on games was reached before the precision of ±${precision.wanted}. Raise --games.`] : []),
    ...illegal.map(
      ({ list, problems, played }) =>
        `${variant} makes ${list} illegal, ${played ? "though it was played all the same" : "and it was left out"}: ${problems.join("; ").replace(/\.$/, "")}.`,
    ),
  ];
}

function headlineOf(comparison: Comparison): string {
  const { base, variant, differences, sweep, altered } = comparison;
  if (differences.length === 0 && sweep !== null) {
    const found = sweep.points.filter((point) => flagged(scoresOf(point)).length > 0).map(({ value }) => String(value));
    if (found.length > 0) return `Setting ${sweep.knob} to ${and.format(found)} changed the balance of ${base}.`;
    if (sweep.points.every((point) => point.altered === 0)) return `The knob ${sweep.knob} never came up.`;
    if (!sweep.points.every((point) => isTelling(scoresOf(point))))
      return `There were too few games to tell whether ${sweep.knob} matters to the score.`;
    return `No value of ${sweep.knob} mattered to the score: no detectable change, smaller than ${bound(sweep.points.flatMap(scoresOf))}.`;
  }
  if (differences.length === 0 && altered === 0)
    return `No change: ${variant} has the same rules as ${base}, so a difference never came up.`;
  return `Against ${base}, ${altered === 0 ? "the change in " : ""}${variant} ${verdictOf({ ...comparison, name: variant })}.`;
}

export function findingsOf(comparison: Comparison): Findings {
  const { each, sweep, agents, differences } = comparison;
  const bots = agents[0] === agents[1] ? `${agents[0]}, on both sides` : and.format(agents);
  return {
    headline: headlineOf(comparison),
    sentences: [
      ...(differences.length === 0 && sweep !== null ? [] : mainSentences(comparison)),
      ...(each ?? []).map((part) => `Alone, ${part.name} ${verdictOf(part)}.`),
      ...(sweep?.points ?? []).map(
        (point) =>
          `With ${point.name}, ${comparison.variant} ${point.altered === 0 ? (comparison.base === comparison.variant ? "played exactly as it does without" : `played exactly as ${comparison.base} does`) : verdictOf(point)}.`,
      ),
    ],
    notices: noticesOf(comparison),
    caveat: `The result is only as true as the bot that played it (${bots}), and holds for these lists. Check a finding that matters with a stronger agent.`,
  };
}
