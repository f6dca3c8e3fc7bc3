/** After the combats, the active player's units may rally, and use the movement that they have left. */

import { INCH } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import { Stir } from "../state/movement-state.js";
import { Mark, NONE, Procedure, Status, type UnitId } from "../state/vocabulary.js";
import { chargePace } from "./pace.js";
import { askForMove } from "./remaining-moves.js";

/** Less than this is not worth asking about. */
const LEAST_MOVE = INCH / 10;

/** The first argument of the frame, where it is run for pursuers as the combats end. */
export const REGROUPING = 1;

const enum Step {
  Rallies,
  Opening,
  Moving,
}

function hasMovementLeft(battle: Battle, unit: UnitId): boolean {
  if (!battle.isStanding(unit) || battle.isGarrison(unit)) return false;
  if (battle.marked(unit, Mark.Marched | Mark.Pursued | Mark.Fled)) return false;
  if (battle.stirred(unit, Stir.Spent | Stir.Rolled | Stir.Settled | Stir.LostTurn)) return false;
  if (battle.marked(unit, Mark.RallyTested) && !battle.rules.movement.ralliesInReserve) return false;
  return chargePace(battle, unit) - battle.moveUsed(unit) >= LEAST_MOVE;
}

/** Each unit that a pursuit has left unformed reforms, if it has a musician. The step counts the units done. */
function regroupPursuers(battle: Battle): void {
  const unit = battle.nextMarked(battle.step, Mark.Pursued);
  battle.step = unit + 1;
  if (unit === NONE) battle.pop();
  else if (battle.isUnformed(unit) && battle.is(unit, Status.HasMusician)) battle.push(Procedure.FreeReform, unit);
}

/** Takes the phase up after its rallies. */
export function beginReserveMoves(battle: Battle): void {
  battle.push(Procedure.ReservePhase);
  battle.step = Step.Opening;
}

export function resumeReservePhase(battle: Battle): void {
  if (battle.first === REGROUPING) {
    regroupPursuers(battle);
    return;
  }
  if (battle.step === Step.Rallies) {
    battle.step = Step.Opening;
    if (battle.rules.movement.ralliesInReserve) battle.push(Procedure.Rally);
    return;
  }
  if (battle.step === Step.Opening) {
    battle.step = Step.Moving;
    for (let unit = battle.firstUnit(battle.active); unit < battle.endUnit(battle.active); unit++) {
      if (hasMovementLeft(battle, unit)) battle.unmark(unit, Mark.DoneMoving);
      else battle.mark(unit, Mark.DoneMoving);
    }
  }
  if (!askForMove(battle)) battle.pop();
}
