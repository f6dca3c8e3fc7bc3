import { rollDistanceRerollingOnes } from "../armies/men/rerolled-ones.js";
import type { Battle } from "../battle.js";
import { DistanceRoll } from "../compile/rules.js";
import { diceIn, meanOf, plusOf, type Roll, sidesOf, Trait, term } from "../compile/terms.js";
import { NONE, type UnitId } from "../state/vocabulary.js";
import { rollDice, rollOut } from "../units/rolls.js";
import { allHave, anyHas, isFrenzied } from "../units/traits.js";
import { isEthereal, mostOf, movesAtRandom, underEnchantments } from "./pace.js";

const FEWER_MOVE_DICE = term("fewerMoveDice");
const RANDOM_MOVEMENT = term("randomMovement");
const REROLLS_ONES = term("rerolls-running-ones");
const MOVES_BY_COUNT = term("moves-by-count");
const REROLLS_RANDOM_MOVEMENT = term("rerolls-random-movement");
const LEADEN_FOOTED = term("leaden-footed");
const REROLLS_FLIGHT = term("rerolls-flight");
const REROLLS_PURSUIT = term("rerolls-pursuit");
const RANDOM_MOVE_DICE = term("randomMoveDice");
const FRENZIED_PURSUIT = term("frenziedPursuit");
const FLEE_BONUS = term("fleeBonus");
const PURSUIT_BONUS = term("pursuitBonus");

/** The least roll that is not worth rolling again. */
const PAR: Readonly<Record<DistanceRoll, number>> = {
  [DistanceRoll.TwoDice]: 7,
  [DistanceRoll.BestTwoOfThree]: 9,
  [DistanceRoll.ThreeDice]: 11,
};

/** After `rollRandomMove`: the number on every die if there were several and all agreed, or else 0. */
export const randomRoll = { matched: 0 };

export function distanceRoll(battle: Battle, unit: UnitId, swift: DistanceRoll): DistanceRoll {
  return allHave(battle, unit, Trait.Swiftstride) ? swift : DistanceRoll.TwoDice;
}

export function rollDistance(battle: Battle, roll: DistanceRoll, purpose: string): number {
  return battle.dice.total(
    purpose,
    roll === DistanceRoll.TwoDice ? 2 : 3,
    0,
    roll === DistanceRoll.BestTwoOfThree ? "lowest" : "none",
  );
}

/** With Swiftstride's extra die as well, the lowest is dropped too. */
function rollLeaden(battle: Battle, roll: DistanceRoll, purpose: string): number {
  const faces = Array.from({ length: roll === DistanceRoll.TwoDice ? 3 : 4 }, () => battle.dice.total(purpose, 1));
  const kept = faces.sort().slice(roll === DistanceRoll.BestTwoOfThree ? 1 : 0, -1);
  battle.dice.highest = kept[kept.length - 1];
  return kept.reduce((sum, face) => sum + face);
}

/** How a unit rolls for a distance. `rerollsOnes` is for the first roll of one that may. */
export function rollerFor(battle: Battle, unit: UnitId, rerollsOnes: boolean): typeof rollDistance {
  battle.dice.roller = unit;
  if (anyHas(battle, unit, LEADEN_FOOTED)) return rollLeaden;
  return rerollsOnes ? rollDistanceRerollingOnes : rollDistance;
}

/** The dice of the slowest model that moves at random. */
function slowestDice(battle: Battle, unit: UnitId): Roll {
  let slowest = 0;
  for (let member = unit; member !== NONE; member = battle.nextMember(member)) {
    const roll = battle.troops[member].terms[RANDOM_MOVEMENT];
    if (roll !== 0 && (slowest === 0 || roll < slowest)) slowest = roll;
  }
  return slowest;
}

function timesRolled(battle: Battle, unit: UnitId): number {
  return battle.troops[unit].terms[MOVES_BY_COUNT] ? battle.counter(unit) : 1;
}

/** In inches. */
export function meanRandomMove(battle: Battle, unit: UnitId): number {
  return meanOf(slowestDice(battle, unit)) * timesRolled(battle, unit);
}

/** In inches. What quickens or slows other troops does the same to the total. */
export function rollRandomMove(battle: Battle, unit: UnitId, purpose: string): number {
  battle.dice.roller = unit;
  const roll = slowestDice(battle, unit);
  const dice = Math.max(Math.min(1, diceIn(roll)), diceIn(roll) - battle.troops[unit].terms[FEWER_MOVE_DICE]);
  const count = Math.max(0, dice * timesRolled(battle, unit) + battle.troops[unit].terms[RANDOM_MOVE_DICE]);
  let total = rollDice(battle, purpose, count, sidesOf(roll));
  if (2 * total < count * (sidesOf(roll) + 1) && anyHas(battle, unit, REROLLS_RANDOM_MOVEMENT))
    total = rollDice(battle, `${purpose}, re-roll`, count, sidesOf(roll));
  const { highest } = battle.dice;
  randomRoll.matched = count > 1 && sidesOf(roll) === 6 && total === count * highest ? highest : 0;
  total = Math.max(0, total + plusOf(roll) * timesRolled(battle, unit));
  if (total === 0 || battle.troops[unit] === battle.variants.plain[unit]) return total;
  const changed = underEnchantments(battle, unit, total);
  return isEthereal(battle, unit) ? Math.max(total, changed) : changed;
}

/** In inches. */
export function rollFlight(battle: Battle, unit: UnitId, purpose: "flee" | "pursue" | "overrun"): number {
  if (movesAtRandom(battle, unit)) return rollRandomMove(battle, unit, purpose);
  const flees = purpose === "flee";
  const gorging = flees ? 0 : mostOf(battle, unit, FRENZIED_PURSUIT);
  if (gorging !== 0 && isFrenzied(battle, unit)) return rollOut(battle, purpose, gorging);
  const roll = distanceRoll(battle, unit, battle.rules.swiftFlight);
  let total = rollerFor(battle, unit, anyHas(battle, unit, REROLLS_ONES))(battle, roll, purpose);
  if (total < PAR[roll] && anyHas(battle, unit, flees ? REROLLS_FLIGHT : REROLLS_PURSUIT))
    total = rollerFor(battle, unit, false)(battle, roll, `${purpose}, re-roll`);
  return Math.max(0, total + mostOf(battle, unit, flees ? FLEE_BONUS : PURSUIT_BONUS));
}
