/** How much decisions usually matter, for sharing out thought. A move is 1. */
import type { Player } from "../../../core/game.js";
import type { Battle } from "../battle.js";
import { term } from "../compile/terms.js";
import { mostOf } from "../movement/pace.js";
import { Mark, Phase, Presence, Question } from "../state/vocabulary.js";
import { isFree } from "../units/traits.js";

/** By how far a question's answers differ in their results, against the luck that hides it. */
const IMPORTANCE: Readonly<Partial<Record<Question, number>>> = {
  [Question.Move]: 1,
  [Question.DeclareCharge]: 1.5,
  [Question.React]: 1.5,
  [Question.Redirect]: 1.5,
  [Question.FreeReform]: 1.5,
  [Question.Pursue]: 1.5,
  [Question.CombatReform]: 1.5,
  [Question.FirstTurn]: 1.5,
  [Question.Challenge]: 0.6,
  [Question.AnswerChallenge]: 0.6,
  [Question.Deploy]: 0.4,
  [Question.Shoot]: 0.3,
  [Question.MoveCharger]: 0.1,
};
const OF_THE_REST = 0.2;

/** About how many charges are declared, or reacted to, in a turn. */
const USUAL_CHARGES = 2;
/** The same for castings, by each level of wizard. */
const USUAL_CASTINGS = 0.5;

const WIZARD_LEVEL = term("wizardLevel");

export function importanceOf(question: Question): number {
  return IMPORTANCE[question] ?? OF_THE_REST;
}

/** A rough sum over a player's decisions in this turn, after the one in hand. */
export function importanceToCome(battle: Battle, player: Player): number {
  const isOwnTurn = battle.active === player || battle.turn === 0;
  const isDeclaring = battle.question === Question.DeclareCharge || battle.question === Question.React;
  let count = isDeclaring ? USUAL_CHARGES * importanceOf(Question.React) : 0;
  for (let unit = battle.firstUnit(player); unit < battle.endUnit(player); unit++) {
    if (battle.presence(unit) === Presence.Waiting) count += importanceOf(Question.Deploy);
    else if (battle.isEngaged(unit))
      count += battle.phase !== Phase.Combat || battle.marked(unit, Mark.MustFight | Mark.InFight) ? 0.5 : 0;
    else if (isOwnTurn && isFree(battle, unit) && battle.phase !== Phase.Deployment) {
      if (battle.phase <= Phase.Movement && !battle.marked(unit, Mark.DoneMoving)) count++;
      if (battle.turn > 0 && battle.phase <= Phase.Magic)
        count += OF_THE_REST * USUAL_CASTINGS * mostOf(battle, unit, WIZARD_LEVEL);
      const mayShoot = battle.turn > 0 && battle.phase <= Phase.Shooting && !battle.marked(unit, Mark.DoneShooting);
      if (mayShoot && battle.troops[unit].missile !== null) count += importanceOf(Question.Shoot);
    }
  }
  return Math.max(0, count - importanceOf(battle.question));
}
