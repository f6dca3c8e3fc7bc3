/** The first of an action's six integers, and what the rest mean. Those that are not named are 0. */
import type { Action } from "../../core/action.js";
import { NONE, type UnitId } from "./state/vocabulary.js";

export const enum Order {
  /** Ends the step, or declines. */
  Done,
  /** unit */
  Hold,
  /** unit, x, y, facing, `Shape` */
  Deploy,
  /** unit: it is kept back to infiltrate */
  Reserve,
  /** unit: it scouts */
  Commit,
  /** unit, target, supporter + 1, 1 to envelop */
  Charge,
  /** unit, distance, facing, `Shape`, the turn from straight away */
  Evade,
  /** unit, character */
  HomeBack,
  /** character, unit, two words of `packMates`, 1 to use the Crown of Command */
  Command,
  /** unit, x, y, facing, character */
  Infiltrate,
  /** unit, x, y, facing, `Shape` */
  Move,
  /** unit, x, y, facing, `Drill`: the whole group moves */
  MoveAll,
  /** character, x, y */
  Ride,
  /** character, unit */
  Join,
  /** unit, target */
  Shoot,
  /** Every unit that has not shot does. */
  ShootAll,
  /** wizard, spell, target + 1, bearing, `Aid` */
  Cast,
  /** character, `Power`, unit + 1 */
  Use,
  /** unit: its engagement is fought next */
  Fight,
  /** unit, 1 to lap round */
  Pursue,
  /** unit */
  FallBack,
  /** unit, target, supporter + 1, 1 to envelop */
  Advance,
  /** wagon: it rolls on without an order */
  Trundle,
}

/** How many integers each takes after the first. */
export const ARITY: readonly number[] = [0, 1, 5, 1, 1, 4, 5, 2, 5, 5, 5, 5, 3, 2, 2, 0, 5, 3, 1, 2, 1, 4, 1];

/** How a unit's stands are set out. A place is that of the middle of the whole. */
export const enum Shape {
  Line,
  Column,
  Kept,
  BlockLeft,
  BlockRight,
  EchelonLeft,
  EchelonRight,
  RefusedLeft,
  RefusedRight,
}

export const SHAPE_NAMES = [
  ...["line", "column", "as it stands", "two up, left behind", "two up, right behind"],
  ...["echelon, left back", "echelon, right back", "left flank refused", "right flank refused"],
];

/** How a brigade's units are set out. `Kept` places the named unit, and the others keep their stations on it. */
export const enum Drill {
  Kept,
  OneLine,
  TwoLines,
  Columns,
  File,
}

export const DRILL_NAMES = ["as it stands", "one line", "two lines", "columns abreast", "one behind another"];

export const enum Aid {
  None,
  Ring,
  Wand,
  Altar,
}

export const AID_NAMES = ["", "the Ring of Magic", "the Wand of Power", "the War Altar"];

export const enum Power {
  Helm,
  Orb,
  Sceptre,
  Scroll,
  Might,
  Oath,
  Rage,
}

export const POWER_NAMES = [
  ...["the Helm of Dominion", "the Orb of Majesty", "the Sceptre of Sovereignty", "the Scroll of Dispelling"],
  ...["the king's might", "the Oathstone", "another die of rage"],
];

const MATE_BITS = 10;
const MATES_A_WORD = 3;

/** One of the two words that hold a brigade's units after its first. */
export function packMates(members: ArrayLike<UnitId>, count: number, word: 0 | 1): number {
  let packed = 0;
  for (let slot = 0; slot < MATES_A_WORD; slot++) {
    const index = 1 + word * MATES_A_WORD + slot;
    if (index < count) packed |= (members[index] + 1) << (MATE_BITS * slot);
  }
  return packed;
}

/** The units of an `Order.Command`. `out` has room for seven. */
export function membersOf(action: Action, out: Int32Array): number {
  let count = 0;
  out[count++] = action[2];
  for (let slot = 0; slot < 2 * MATES_A_WORD; slot++) {
    const mate =
      ((action[slot < MATES_A_WORD ? 3 : 4] >> (MATE_BITS * (slot % MATES_A_WORD))) & ((1 << MATE_BITS) - 1)) - 1;
    if (mate !== NONE) out[count++] = mate;
  }
  return count;
}

/** The unit that acts, or `NONE`. For an order that is its first unit. */
export function subjectOf(action: Action): UnitId {
  const order: Order = action[0];
  return order === Order.Command ? action[2] : ARITY[order] > 0 ? action[1] : NONE;
}

export function objectOf(action: Action): UnitId {
  switch (action[0] as Order) {
    case Order.Charge:
    case Order.Advance:
    case Order.HomeBack:
    case Order.Join:
    case Order.Shoot:
      return action[2];
    case Order.Command:
      return action[1];
    case Order.Cast:
    case Order.Use:
      return action[3] - 1;
    default:
      return NONE;
  }
}
