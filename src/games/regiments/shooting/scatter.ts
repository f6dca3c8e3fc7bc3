import type { Quantity as QuantityData } from "../../../content/regiments/effect.js";
import { DEGREE } from "../../../core/angles.js";
import type { Battle } from "../battle.js";
import type { Library } from "../compile/library.js";
import { term } from "../compile/terms.js";
import type { Cause } from "../deeds/deed.js";
import type { Quantity } from "../deeds/quantity.js";
import { NONE } from "../state/vocabulary.js";
import { MISFIRE, rollArtillery, rollAs } from "../units/rolls.js";
import { Shot } from "./shot.js";

const REROLLS_MISFIRE = term("rerolls-misfire");
const REROLLS_SCATTER = term("rerolls-scatter");
const ROLLS_TWICE = term("rolls-twice");

/** The scatter die is read off a D6, on which this and more is a Hit. */
const HIT = 5;
export const CHANCE_OF_HIT = 1 / 3;

/** What `Reach.roll` returns for a misfire. */
export const MISFIRED = -1;

/** The last scatter die. */
export const scatter = { isHit: false, bearing: 0 };

/** One of 36 directions, from two D6: 1 and 1 is north, 2 and 4 east, 4 and 1 south, and 5 and 4 west. */
export function rollBearing(battle: Battle, purpose = "direction"): number {
  const sixth = rollAs(battle, "sixth", purpose) - 1;
  return (6 * sixth + rollAs(battle, "tens", purpose) - 1) * 10 * DEGREE;
}

export function rollHit(battle: Battle, purpose: string): boolean {
  if (battle.dice.explains) battle.dice.die = "scatter";
  return battle.dice.successes(purpose, 1, HIT) === 1;
}

/** Sets `scatter`. A Hit has a direction too, from its small arrow. */
export function rollScatter(battle: Battle, purpose: string): void {
  scatter.isHit = rollHit(battle, purpose);
  scatter.bearing = rollBearing(battle);
}

/** The scatter die of a shot, with any re-roll of an arrow. */
export function rollOnTarget(battle: Battle, cause: Cause): boolean {
  if (rollHit(battle, "scatter")) return true;
  if (!(cause instanceof Shot)) return false;
  if (!cause.missile.terms[REROLLS_SCATTER]) {
    if (!cause.mayRerollScatter) return false;
    cause.mayRerollMisfire = cause.mayRerollScatter = false;
  }
  return rollHit(battle, "scatter, re-roll");
}

/** One artillery die of a shot, with any re-roll of a misfire. No engineer helps with a bounce. */
export function rollArtilleryFor(battle: Battle, cause: Cause, purpose: "artillery" | "bounce" | "shots"): number {
  const roll = rollArtillery(battle, purpose);
  if (!(cause instanceof Shot)) return roll;
  const { terms } = cause.missile;
  if (terms[ROLLS_TWICE] && purpose !== "artillery") return Math.max(roll, rollArtillery(battle, purpose));
  if (roll !== MISFIRE) return roll;
  if (!terms[REROLLS_MISFIRE]) {
    if (!cause.mayRerollMisfire || purpose === "bounce") return roll;
    cause.mayRerollMisfire = cause.mayRerollScatter = false;
  }
  return rollArtillery(battle, `${purpose}, re-roll`);
}

export function isArtilleryDie(data: QuantityData): boolean {
  return /^1?DA$/i.test(String(data));
}

/** A distance in inches that may be rolled for. If it is just the artillery die, it can misfire. */
export class Reach {
  readonly isZero: boolean;
  readonly isArtillery: boolean;
  private readonly quantity: Quantity;
  private known: Float64Array | null = null;

  constructor(data: QuantityData, library: Library) {
    this.isZero = data === 0;
    this.isArtillery = isArtilleryDie(data);
    this.quantity = library.quantity(data);
  }

  roll(battle: Battle, cause: Cause, purpose: "artillery" | "bounce" = "artillery"): number {
    if (!this.isArtillery) return Math.max(0, this.quantity.roll(battle, cause, NONE, "distance"));
    const roll = rollArtilleryFor(battle, cause, purpose);
    return roll === MISFIRE ? MISFIRED : roll;
  }

  mean(battle: Battle, cause: Cause): number {
    return this.isArtillery ? 6 : this.quantity.mean(battle, cause, NONE);
  }

  /** Distances and their chances in turn, without any misfire. Other dice are stood in for by their mean. */
  spread(battle: Battle, cause: Cause): Float64Array {
    if (this.isArtillery) return ARTILLERY_SPREAD;
    this.known ??= Float64Array.of(0, 1);
    this.known[0] = this.mean(battle, cause);
    return this.known;
  }
}

const ARTILLERY_SPREAD = Float64Array.from([2, 4, 6, 8, 10].flatMap((inches) => [inches, 1 / 6]));
