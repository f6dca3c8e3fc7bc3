/** Plays a planned comparison, round by round, and gathers what it shows. */
import type { Sweep } from "../../content/sweep.js";
import type { Job } from "../../harness/job.js";
import type { StudyOptions } from "../../harness/logbook.js";
import { Study } from "../../harness/study.js";
import { flag, Ledger } from "./ledger.js";
import type { Arm, Plan } from "./plan.js";
import { COMPARISON_FORMAT, type Comparison, type Contrast, precisionOf } from "./result.js";

/** Enough to know the spread by, and so how many more games a precision will take. */
const FIRST_ROUND_GAMES = 400;
/** A round aims a little beyond what the spread so far calls for, so that one more usually does. */
const OVERSHOOT = 1.05;
/** A change that has yet to show may be a rare one, so it is given this many games over the precision to appear in. */
const RULE_OF_THREE = 3;

export interface CompareOptions extends StudyOptions {
  readonly agents: readonly string[];
  readonly seed: string;
  /** Under each pack. With a `precision`, the most to play. */
  readonly games: number;
  /** Plays until the interval of every score's change reaches no further than this each way. */
  readonly precision?: number;
  /** Gives each pack seeds of its own. */
  readonly independent?: boolean;
  readonly sweep?: Sweep;
  /** Told how many games a round will play under all the packs, and then how many it has. */
  onRound?(games: number): (done: number) => void;
}

export interface Compared extends Comparison {
  /** The study's id in the database, and its first run's if it has one. */
  readonly study: number;
  readonly run: number | null;
  /** A hash of every game's result. */
  readonly digest: string;
  readonly seconds: number;
}

function jobsOf({ arms, meetings }: Plan, { agents, seed, independent }: CompareOptions): Job[][] {
  return meetings.map((_, meeting) =>
    arms.map(({ contents }, arm): Job => {
      const parts = [
        seed,
        ...(meetings.length > 1 ? [meeting] : []),
        ...(independent && arm > 0 ? [`pack ${arm}`] : []),
      ];
      return { content: contents[meeting], agents, format: "selfplay", seed: parts.join("/") };
    }),
  );
}

/** How many games in all the precision seems to need. It looks at the width alone, so stopping biases nothing. */
function gamesNeeded(contrasts: readonly Contrast[], played: number, precision: number): number {
  const needs = contrasts.map((contrast) => {
    if (contrast.altered === 0) return RULE_OF_THREE / precision;
    const ratio = precisionOf(contrast) / precision;
    return ratio <= 1 ? played : played * Math.min(ratio ** 2 * OVERSHOOT, 16);
  });
  return Math.max(...needs);
}

export function compare(plan: Plan, options: CompareOptions): Promise<Compared> {
  const { precision, signal } = options;
  const ledgers = plan.arms.slice(1).map(({ name }) => new Ledger(name, plan.lists, !options.independent));
  const perMeeting = (games: number): number => 2 * Math.ceil(games / plan.meetings.length / 2);
  const totals = { run: null as number | null, gamesPlayed: 0, errors: 0 };

  const playRound = async (study: Study, first: number, count: number): Promise<void> => {
    const progress = options.onRound?.(count * plan.meetings.length * plan.arms.length);
    const before = totals.gamesPlayed;
    for await (const { group, runs, games } of study.playRound({ first, count })) {
      for (const [index, ledger] of ledgers.entries()) {
        const units = [runs[0].description.units, runs[index + 1].description.units] as const;
        ledger.add({ index: group, lists: plan.meetings[group], units }, games[0], games[index + 1]);
      }
      totals.run ??= runs[0].id;
      totals.gamesPlayed += games.flat().length;
      totals.errors += games.flat().filter(({ error }) => error !== null).length;
      progress?.(totals.gamesPlayed - before);
    }
  };

  return Study.conduct(jobsOf(plan, options), options, async (study) => {
    const most = perMeeting(options.games);
    let played = 0;
    let target = precision === undefined ? most : Math.min(most, perMeeting(FIRST_ROUND_GAMES));
    while (played < target && !signal?.aborted) {
      await playRound(study, played, target - played);
      played = target;
      if (precision === undefined) break;
      const contrasts = ledgers.map((ledger) => ledger.contrast());
      target = Math.min(most, perMeeting(gamesNeeded(contrasts, played * plan.meetings.length, precision)));
    }
    const found = gather(
      plan,
      options,
      ledgers.map((ledger) => ledger.contrast()),
    );
    return { ...found, ...totals, study: study.id, seconds: study.seconds };
  });
}

function gather(
  plan: Plan,
  options: CompareOptions,
  contrasts: readonly Contrast[],
): Omit<Comparison, "gamesPlayed" | "errors"> {
  const { agents, seed, commandLine, precision, sweep, signal } = options;
  const { arms, meetings: _meetings, ...setting } = plan;
  const ofRole = (role: Arm["role"]): Contrast[] => flag(contrasts.filter((_, index) => arms[index + 1].role === role));
  const [{ name: variant, ...main }] = ofRole("variant");
  const each = ofRole("part");
  return {
    format: COMPARISON_FORMAT,
    base: arms[0].name,
    variant,
    ...main,
    ...setting,
    agents,
    seed,
    commandLine,
    status: signal?.aborted ? "interrupted" : "finished",
    precision: precision === undefined ? null : { wanted: precision, reached: Math.max(...contrasts.map(precisionOf)) },
    each: each.length === 0 ? null : each,
    sweep:
      sweep === undefined
        ? null
        : {
            knob: sweep.knob,
            points: ofRole("sweep").map((point, index) => ({ ...point, value: sweep.values[index] })),
          },
  };
}
