/** After a battle: how the chances swung, how much of that was the dice, and which decisions cost most. */
import { type Action, sameAction } from "../core/action.js";
import { AverageDice } from "../core/average-dice.js";
import { Dice } from "../core/dice.js";
import type { State } from "../core/game.js";
import type { Scene } from "../core/scene.js";
import type { Umpire } from "../core/umpire.js";
import { type Coach, differenceOf, meanOf } from "./coach.js";
import { HUMAN, type Session } from "./session.js";

/** How many other throws a step's dice are set against. */
const RETHROWS = 24;
/** Every decision gets a first look, at this many alternatives in this many pairs of futures. */
const FIRST_LOOK = { ideas: 3, pairs: 2 };
/** The worst by that get a second, which picks the better order; and the worst by that are measured afresh. */
const SECOND_LOOK = {
  decisions: 24,
  heats: [
    { pairs: 2, keeps: 3 },
    { pairs: 4, keeps: 1 },
  ],
  pairs: 6,
};
const LAST_LOOK = { decisions: 8, pairs: 32 };
const MOST_MISTAKES = 5;
const LEAST_COST = 0.01;

export interface Moment {
  readonly step: number;
  readonly caption: string;
  readonly turn: number;
  /** The player's expected result after the step, and what the dice have added to it so far. */
  readonly chance: number;
  readonly luck: number;
}

export interface Mistake {
  /** The number of steps before it. */
  readonly step: number;
  readonly caption: string;
  readonly played: { readonly words: string; readonly reason: string; readonly scene: Scene };
  readonly better: Mistake["played"];
  readonly before: Scene;
  /** The block that the order was for, or -1. */
  readonly unit: number;
  readonly cost: number;
  /** Half the width of the cost's 95% interval. */
  readonly doubt: number;
}

export interface Review {
  readonly course: readonly Moment[];
  readonly decisions: number;
  readonly mistakes: readonly Mistake[];
}

interface Decision {
  readonly step: number;
  readonly state: State;
  readonly line: Action[];
  readonly words: string[];
  readonly ideas: Action[];
  cost: number;
  doubt: number;
}

async function courseOf({ steps, states, game }: Session, coach: Coach): Promise<Moment[]> {
  const course: Moment[] = [];
  const dice = new Dice(1);
  let luck = 0;
  for (const [step, state] of states.entries()) {
    const [before, { action, lines }] = [states[step - 1], steps[step]];
    if (state === null || game.turn(state) === 0) continue;
    const chance = coach.guide.evaluate(state, HUMAN);
    if (before && action !== undefined && course.length > 0 && lines.some(({ roll }) => roll !== undefined)) {
      const others = Array.from({ length: RETHROWS }, () => {
        const other = before.slice();
        game.apply(other, Int32Array.from(action), dice);
        return coach.guide.evaluate(other, HUMAN);
      });
      luck += chance - meanOf(others);
      await coach.breathe();
    }
    course.push({ step, caption: game.caption(state), turn: game.turn(state), chance, luck });
  }
  return course;
}

/** The legs of one unit's move are one decision, which ends with the unit standing where the player left it. */
function decisionsOf({ steps, states, umpire, game }: Session): Decision[] {
  const decisions: Decision[] = [];
  for (let step = 1; step < steps.length; step++) {
    const [state, { by, action }] = [states[step - 1], steps[step]];
    if (state === null || by !== "player" || action === undefined || game.turn(state) === 0) continue;
    const subject = game.features.subject(state, Int32Array.from(action));
    const decision: Decision = {
      step,
      state,
      line: [],
      words: [],
      ideas: umpire.ideas(state, subject),
      cost: 0,
      doubt: 0,
    };
    for (; ; step++) {
      decision.line.push(Int32Array.from(steps[step].action ?? []));
      decision.words.push(steps[step].words);
      const [after, next] = [states[step], steps[step + 1]];
      const halt = after && umpire.halt(after);
      if (!after || !halt) break;
      if (
        next?.by === "player" &&
        next.action !== undefined &&
        game.features.subject(after, Int32Array.from(next.action)) === subject
      )
        continue;
      decision.line.push(halt);
      break;
    }
    if (decision.ideas.some((idea) => !sameAction(idea, decision.line[0]))) decisions.push(decision);
  }
  return decisions;
}

function worstOf(decisions: Decision[], count: number): Decision[] {
  return decisions.sort((a, b) => b.cost - a.cost).slice(0, count);
}

function hostOf(umpire: Umpire, state: State, unit: number): number {
  return umpire.cards(state)[unit]?.host ?? -1;
}

function mistakeOf({ umpire, game }: Session, { step, state, line, words, ideas, cost, doubt }: Decision): Mistake {
  const outcome = (actions: readonly Action[], said: string): Mistake["played"] => {
    const after = state.slice();
    for (const action of actions)
      if (game.validate(after, action) === null) game.apply(after, action, new AverageDice());
    return { words: said, reason: umpire.reason(state, actions), scene: game.draw(after) };
  };
  const played = outcome(line, words.map((each, at) => (at === 0 ? each : each.replace(/^.*?: /, ""))).join(", then "));
  const better = outcome([ideas[0]], game.describeAction(state, ideas[0]));
  return {
    step,
    caption: game.caption(state),
    played,
    better,
    before: game.draw(state),
    unit: hostOf(umpire, state, game.features.subject(state, line[0])),
    cost,
    doubt,
  };
}

/** `onProgress` is told a share from 0 to 1. */
export async function reviewOf(session: Session, coach: Coach, onProgress: (share: number) => void): Promise<Review> {
  const course = await courseOf(session, coach);
  const decisions = decisionsOf(session);
  async function measure(decision: Decision, ideas: readonly Action[], pairs: number): Promise<void> {
    const [played, ...others] = await coach.weigh(
      decision.state,
      HUMAN,
      [decision.line, ...ideas.map((idea) => [idea])],
      pairs,
    );
    const [{ mean, doubt }] = others.map((values) => differenceOf(values, played)).sort((a, b) => b.mean - a.mean);
    Object.assign(decision, { cost: mean, doubt });
  }
  async function look(
    some: Decision[],
    from: number,
    to: number,
    at: (decision: Decision) => Promise<void>,
  ): Promise<Decision[]> {
    for (const [done, decision] of some.entries()) {
      await at(decision);
      onProgress(from + ((to - from) * (done + 1)) / some.length);
    }
    return some;
  }
  const alternatives = ({ ideas, line }: Decision): Action[] => ideas.filter((idea) => !sameAction(idea, line[0]));

  await look(decisions, 0, 0.4, (decision) =>
    measure(decision, alternatives(decision).slice(0, FIRST_LOOK.ideas), FIRST_LOOK.pairs),
  );
  const suspects = await look(worstOf(decisions, SECOND_LOOK.decisions), 0.4, 0.8, async (decision) => {
    const [{ action }] = await coach.race(decision.state, HUMAN, alternatives(decision), SECOND_LOOK.heats);
    decision.ideas.unshift(action);
    await measure(decision, [action], SECOND_LOOK.pairs);
  });
  // These futures had no part in choosing the decision or its rival, so the cost is not flattered by the choice.
  const measured = await look(worstOf(suspects, LAST_LOOK.decisions), 0.8, 1, (decision) =>
    measure(decision, [decision.ideas[0]], LAST_LOOK.pairs),
  );
  const sure = measured.filter(({ cost, doubt }) => cost > Math.max(doubt, LEAST_COST));
  return {
    course,
    decisions: decisions.length,
    mistakes: worstOf(sure, MOST_MISTAKES).map((decision) => mistakeOf(session, decision)),
  };
}
