/** The script, and the candidates that it would consider. */
import type { Action, ActionList } from "../../../core/action.js";
import type { Player } from "../../../core/game.js";
import { Order } from "../actions.js";
import { findWaiting, waiting } from "../combat/phase.js";
import { mayCommand } from "../command/command-roll.js";
import { Phase, Question, Step } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { suggestOrders } from "./commands.js";
import { suggestDeployment, suggestScouts } from "./deployment.js";
import type { Mind } from "./mind.js";
import { suggestMoves } from "./moves.js";
import { suggestPosts, suggestTeleport } from "./posts.js";
import { suggestAftermath, suggestFallBack, suggestHomeBack, suggestInitiative } from "./reactions.js";
import { suggestDispel, suggestPowers, suggestRage, suggestRetake, suggestShooting } from "./sorcery.js";

const MOST_CANDIDATES = 10;

function suggestFight({ table, ideas }: Mind): void {
  findWaiting(table);
  for (const [index, unit] of waiting.entries()) if (index < 2) ideas.add(-index, Order.Fight, unit);
}

/** Each question's tactic, and how much it usually matters. */
const TACTICS: Readonly<Record<Question, readonly [(mind: Mind) => void, number]>> = {
  [Question.None]: [() => undefined, 0.1],
  [Question.Scout]: [suggestScouts, 0.1],
  [Question.Deploy]: [(mind) => suggestDeployment(mind), 0.1],
  [Question.Initiative]: [suggestInitiative, 1.3],
  [Question.HomeBack]: [suggestHomeBack, 0.4],
  [Question.Order]: [suggestOrders, 0.8],
  [Question.Retake]: [suggestRetake, 0.4],
  [Question.Move]: [suggestMoves, 1.5],
  [Question.Characters]: [suggestPosts, 0.4],
  [Question.Shoot]: [suggestShooting, 0.3],
  [Question.Dispel]: [suggestDispel, 0.3],
  [Question.Rage]: [suggestRage, 0.3],
  [Question.Teleport]: [suggestTeleport, 0.1],
  [Question.Powers]: [suggestPowers, 0.3],
  [Question.Fight]: [suggestFight, 0.1],
  [Question.Aftermath]: [suggestAftermath, 0.8],
  [Question.FallBack]: [suggestFallBack, 0.3],
};

export function script(mind: Mind, out: Action): void {
  const { table, ideas } = mind;
  ideas.open(false);
  TACTICS[table.question][0](mind);
  const action = ideas.next(table);
  if (action === null) throw new Error(`The script has no answer to question ${table.question}.`);
  out.set(action);
}

/** `first` is used as scratch space. */
export function candidates(mind: Mind, first: Action, out: ActionList): void {
  const { table, ideas } = mind;
  script(mind, first);
  const par = ideas.merit;
  out.clear();
  out.add(first);
  ideas.open(true);
  TACTICS[table.question][0](mind);
  while (out.length < MOST_CANDIDATES) {
    const action = ideas.next(table);
    if (action === null) return;
    out.add(action, par - ideas.merit);
  }
}

export function importanceOf({ question }: Table): number {
  return TACTICS[question][1];
}

export function importanceToCome(table: Table, player: Player): number {
  if (table.phase === Phase.Deployment) return 1;
  const fighting = table.armies[player].units.filter((unit) => table.isEngaged(unit)).length;
  if (player !== table.active || table.phase === Phase.Combat) return 0.7 * fighting;
  const orders =
    table.step > Step.Moving
      ? 0
      : table.armies[player].characters.filter((character) => mayCommand(table, character)).length;
  return 3 * orders + (table.step === Step.Initiative ? 3 : 0) + (table.step <= Step.Characters ? 1.5 : 0.5) + fighting;
}
