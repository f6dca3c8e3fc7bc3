/** Where a charge or a pursuit would leave a unit, and how it would stand there towards the rest of the enemy. */
import { HALF_TURN, QUARTER_TURN, toBearing } from "../../../core/angles.js";
import { Box } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import type { Face, UnitId } from "../state/vocabulary.js";
import { isFlank } from "../table/measure.js";
import { Surroundings } from "./surroundings.js";

const surroundings = new Surroundings();
const here = new Box();
const there = new Box();

/** Moves `charger` to where it would line up against a face of `target`. */
export function lineUp(charger: Box, target: Box, face: Face): Box {
  const outwards = toBearing(target.facing + face * QUARTER_TURN);
  const extent = isFlank(face) ? target.halfWidth : target.halfDepth;
  charger.set(target.x, target.y, outwards, charger.halfWidth, charger.halfDepth);
  return charger.shift(0, extent + charger.halfDepth).face(toBearing(outwards + HALF_TURN));
}

/** The points that the other enemies would threaten a charger with, once it is in the fight. */
export function dangerAfterCharge(battle: Battle, unit: UnitId, target: UnitId, face: Face, distance: number): number {
  surroundings.survey(battle, unit, distance);
  surroundings.overlook(target);
  surroundings.shunFights();
  surroundings.weigh(battle, lineUp(battle.footprint(unit, here), battle.footprint(target, there), face));
  return surroundings.danger;
}

/** The charges that a unit would have, less those that it would face, after going this far on a bearing. */
export function outlookAfter(battle: Battle, unit: UnitId, bearing: number, distance: number): number {
  surroundings.survey(battle, unit, distance);
  return surroundings.weigh(battle, battle.footprint(unit, here).face(bearing).shift(0, distance));
}
