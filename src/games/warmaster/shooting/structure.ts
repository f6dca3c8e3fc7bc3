/** The structure test of a wall, a gate or a tower. No battle here has one: sieges are not played. */
import type { Dice } from "../../../core/dice.js";

export interface Structure {
  readonly resistance: number;
  /** One for each earlier phase in which it was hit. */
  readonly storedDice: number;
}

/** At the end of a Shooting phase. Returns it as it then is, or null if it falls. */
export function testStructure(dice: Dice, { resistance, storedDice }: Structure, hits: number): Structure | null {
  if (dice.total("structure", hits + storedDice) > resistance) return null;
  return { resistance, storedDice: storedDice + Math.min(1, hits) };
}
