/** What the script has in hand while it plans one unit's move. */

import { newAction } from "../../../core/action.js";
import { DEGREE } from "../../../core/angles.js";
import { Box, INCH } from "../../../core/box.js";
import { type Order, write } from "../actions.js";
import type { Battle } from "../battle.js";
import { NONE } from "../state/vocabulary.js";
import { Obstacles } from "../table/obstacles.js";
import { lengthDial } from "./dials.js";
import { chanceToObey } from "./formations.js";
import type { Options } from "./options.js";
import { Placing } from "./placing.js";

/** A turn smaller than this is not worth breaking step for, and one larger than the second is better done by reforming. */
export const SLIGHT_TURN = 4 * DEGREE;
export const SHARP_TURN = 50 * DEGREE;
/** How far a blocked unit veers to look for a way through. */
export const VEER = 25 * DEGREE;
/** A unit that diverts an enemy stands this far from square to him, so that his pursuit leads nowhere. */
export const ASKEW = 40 * DEGREE;
/** A move shorter than this is not worth making. */
export const SHUFFLE = INCH / 2;
/** Fast cavalry keeps this much of its move in hand, to turn and face at the end. */
export const KEPT_FOR_TURNING = lengthDial("move.keptForTurning", 3, { least: 0, most: 5 });

export const start = new Box();
export const turned = new Box();
export const end = new Box();
export const obstacles = new Obstacles();
export const placing = new Placing();
const trial = newAction();

/** The unit being planned for, and what it has left to move with. */
export const plan = {
  unit: NONE,
  walk: 0,
  run: 0,
  stake: 0,
  /** The longest advance found so far. */
  furthest: 0,
  /** The merit of holding still, which is all that a failed manoeuvre leaves it. */
  staying: 0,
  /** No rule is in play that the planning here only allows for roughly, so its advances need no checking. */
  isPlain: true,
  isDrilled: false,
  /** The turn towards its errand. */
  wanted: 0,
  costOfMarching: 0,
  /** It may want to take up a formation at the end of its move. */
  formsAtEnd: false,
  turnsAtEnd: false,
  shootsAfterWalk: false,
  shootsAfterRun: false,
};

/** Adds an order at its merit if all goes well, less what its tests put at risk. */
export function offerOrder(
  battle: Battle,
  options: Options,
  merit: number,
  order: Order,
  a: number,
  b: number,
  c = 0,
): void {
  const chance = plan.isDrilled ? chanceToObey(battle, plan.unit, write(trial, order, plan.unit, a, b, c)) : 1;
  if (chance > 0) options.add(plan.staying + chance * (merit - plan.staying), order, plan.unit, a, b, c);
}
