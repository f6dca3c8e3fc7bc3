import type { Action } from "../../core/action.js";
import { GAME_OVER } from "../../core/game.js";
import { ORDER_COUNT, Order, orderOf, unitOf, wordsUsedBy } from "./actions.js";
import type { Battle } from "./battle.js";
import { MUSTERS, PROCEDURES, QUESTIONS } from "./chapters.js";
import { radiate } from "./effects/auras.js";
import { dress } from "./effects/garb.js";
import { resumePowers } from "./effects/powers.js";
import { layTable } from "./setup/table.js";
import { NONE, Procedure } from "./state/vocabulary.js";

/** Clears the position, musters both armies beside the table, and places the terrain. */
export function setTable(battle: Battle, tableSeed: number): void {
  battle.state.fill(0);
  dress(battle, false);
  layTable(battle, tableSeed);
  for (const muster of MUSTERS) muster(battle);
  radiate(battle);
  battle.toMove = GAME_OVER;
}

/** Plays on until someone must choose, or no work is left. Panic breaks in before all else, and then powers. */
export function run(battle: Battle): void {
  while (battle.toMove === GAME_OVER) {
    if (battle.panicPending) {
      if (!battle.hasWork || battle.procedure !== Procedure.Panic) battle.push(Procedure.Panic);
    } else if (battle.powersDue > 0) {
      resumePowers(battle);
      continue;
    } else if (!battle.hasWork) return;
    PROCEDURES[battle.procedure](battle);
  }
}

export function answer(battle: Battle, action: Action): void {
  battle.toMove = GAME_OVER;
  battle.dice.roller = orderOf(action) === Order.Done ? NONE : unitOf(action);
  QUESTIONS[battle.question].carryOut(battle, action);
  run(battle);
}

export function whyNotAnswer(battle: Battle, action: Action): string | null {
  if (battle.toMove === GAME_OVER) return "the battle is over";
  const order = orderOf(action);
  if (order < 0 || order >= ORDER_COUNT) return "there is no such order";
  for (let word = wordsUsedBy(order); word < action.length; word++)
    if (action[word] !== 0) return "the numbers that the order does not use must be 0";
  if (order !== Order.Done) {
    const unit = unitOf(action);
    if (!battle.isUnit(unit)) return "there is no such unit";
    if (battle.owner(unit) !== battle.toMove) return "that unit is the enemy's";
    if (battle.askedAbout !== NONE && unit !== battle.askedAbout) return "the question is about another unit";
  }
  return QUESTIONS[battle.question].whyNot(battle, action);
}
