import { ARTILLERY } from "../../../content/regiments/quantity.js";
import type { SpecialDie } from "../../../core/dice.js";
import type { Battle } from "../battle.js";
import { diceIn, plusOf, Reroll, type Roll, sidesOf } from "../compile/terms.js";

/** The artillery die shows 2, 4, 6, 8, 10 and this. On a tape of dice, 1 to 5 are the numbers and 6 is the misfire. */
export const MISFIRE = 0;

/** One D6 that stands in for another die. */
export function rollAs({ dice }: Battle, die: SpecialDie, purpose: string): number {
  if (dice.explains) dice.die = die;
  return dice.total(purpose, 1);
}

export function rollArtillery(battle: Battle, purpose: string): number {
  return (2 * rollAs(battle, "artillery", purpose)) % 12;
}

/** Adds up dice of 2, 3 or 6 sides, or artillery dice. The smaller ones are read off a D6. */
export function rollDice(battle: Battle, purpose: string, count: number, sides: number): number {
  if (count <= 0) return 0;
  if (sides === 6) return battle.dice.total(purpose, count);
  let total = 0;
  for (let i = 0; i < count; i++)
    total +=
      sides === ARTILLERY
        ? rollArtillery(battle, purpose)
        : Math.ceil((rollAs(battle, sides === 2 ? "D2" : "D3", purpose) * sides) / 6);
  return total;
}

export function rollOut(battle: Battle, purpose: string, roll: Roll): number {
  return roll === 0 ? 0 : Math.max(0, rollDice(battle, purpose, diceIn(roll), sidesOf(roll)) + plusOf(roll));
}

/** For `Dice.why`: what a score comes from, and whatever special rules have made of the `usual` one. */
export function explained(basis: string, usual: number, needed: number): string {
  return usual === needed ? basis : `${basis}, which would need ${usual}+ but for special rules`;
}

/** After `rollEach`: how many of the successes showed a 6, and how many a 5. */
export const rolled = { sixes: 0, fives: 0 };

/** Re-rolling failures and re-rolling successes cancel out. */
function net(reroll: Reroll): Reroll {
  const both = Reroll.Failures | Reroll.Successes;
  return (reroll & both) === both ? reroll & ~both : reroll;
}

/** Rolls dice that each need `needed`, from 2 to 6, and returns the successes. No die is re-rolled twice. */
export function rollEach(battle: Battle, purpose: string, count: number, needed: number, rerolls: Reroll): number {
  const { dice } = battle;
  let passed = dice.successes(purpose, count, needed);
  rolled.sixes = dice.sixes;
  rolled.fives = needed <= 5 ? dice.showing(5) : 0;
  if (rerolls === Reroll.None) return passed;
  const reroll = net(rerolls);
  const failures = reroll & Reroll.Failures ? count - passed : reroll & Reroll.Ones ? dice.showing(1) : 0;
  const successes = reroll & Reroll.Successes ? passed : reroll & Reroll.Sixes ? rolled.sixes : 0;
  if (failures + successes === 0) return passed;
  if (successes > 0) rolled.sixes = 0;
  if (reroll & Reroll.Successes) rolled.fives = 0;
  passed += dice.successes(`${purpose}, re-roll`, failures + successes, needed) - successes;
  rolled.sixes += dice.sixes;
  rolled.fives += needed <= 5 ? dice.showing(5) : 0;
  return passed;
}

/** The chance that one die of `rollEach` succeeds. A 1 always fails, and more than 6 cannot be made. */
export function chanceOfEach(needed: number, rerolls: Reroll = Reroll.None): number {
  if (needed > 6) return 0;
  const once = (7 - Math.max(2, needed)) / 6;
  if (rerolls === Reroll.None) return once;
  const reroll = net(rerolls);
  const failures = reroll & Reroll.Failures ? 1 - once : reroll & Reroll.Ones ? 1 / 6 : 0;
  const successes = reroll & Reroll.Successes ? once : reroll & Reroll.Sixes ? 1 / 6 : 0;
  return once - successes + (failures + successes) * once;
}
