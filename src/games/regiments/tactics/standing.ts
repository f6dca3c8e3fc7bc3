/** What a unit gives up by moving: its shots, and its spells. */

import { INCH } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import { term } from "../compile/terms.js";
import { Mark, NONE, Phase, type UnitId } from "../state/vocabulary.js";
import { isEnemyWithin } from "../table/measure.js";
import { dial } from "./dials.js";
import { surveyShots } from "./fire-plan.js";
import { TENTHS } from "./shots.js";

const WIZARD_LEVEL = term("wizardLevel");

/** Missile troops stay put for a shot worth at least this share of their own worth. */
const WORTHWHILE_SHOT = dial("move.worthwhileShot", 0.01, { step: 0.006, most: 0.08 });
/** What a Magic phase is worth for each level of a wizard who has an enemy this near. */
const WORTH_OF_A_LEVEL = 12;
const SPELL_RANGE = 30 * INCH;

function hasShot(battle: Battle, unit: UnitId, stake: number): boolean {
  const worthwhile = Math.ceil(battle.weights[WORTHWHILE_SHOT] * TENTHS * stake) | 0;
  return surveyShots(battle, unit, null, worthwhile) >= Math.max(1, worthwhile);
}

/** In the Reserve phase, it is the shot of its next turn that counts. */
export function hasShotWhereItStands(battle: Battle, unit: UnitId, stake: number): boolean {
  if (battle.phase !== Phase.Reserve) return !battle.marked(unit, Mark.Moved) && hasShot(battle, unit, stake);
  const hasFired = battle.marked(unit, Mark.DoneShooting);
  const hasMoved = battle.marked(unit, Mark.Moved);
  battle.unmark(unit, Mark.DoneShooting | Mark.Moved);
  const found = hasShot(battle, unit, stake);
  if (hasFired) battle.mark(unit, Mark.DoneShooting);
  if (hasMoved) battle.mark(unit, Mark.Moved);
  return found;
}

/** The spells that a march would cost, where the rules have it so. */
export function costOfMarching(battle: Battle, unit: UnitId): number {
  if (battle.rules.magic.castsAfterMarch) return 0;
  let levels = 0;
  for (let member = unit; member !== NONE; member = battle.nextMember(member))
    levels += battle.troops[member].terms[WIZARD_LEVEL];
  return levels > 0 && isEnemyWithin(battle, unit, SPELL_RANGE, true) ? levels * WORTH_OF_A_LEVEL : 0;
}
