import { FORGOTTEN } from "../../../core/memo.js";
import type { Battle } from "../battle.js";
import { Face, NONE, Status, type UnitId } from "../state/vocabulary.js";
import { mayGarrison } from "../table/buildings.js";
import { isFlank } from "../table/measure.js";
import { woundsLeft } from "../units/traits.js";
import { Forecast, LATER_ROUNDS } from "./forecast.js";
import { worthOfGarrison } from "./objective.js";
import { likelyLeadership, likelyRerolls, turnsLeft } from "./worth.js";

/** A unit that cannot be summed up in one integer. */
const IRREGULAR = -1;

const forecast = new Forecast();

/** Everything that a forecast made afresh reads about a unit, packed into 31 bits. */
export function summaryOf(battle: Battle, unit: UnitId): number {
  const wounds = woundsLeft(battle, unit);
  const files = battle.files(unit);
  if (wounds >= 256 || files >= 32 || battle.weapon(unit) >= 8 || battle.isGarrison(unit)) return IRREGULAR;
  if (battle.wrapped(unit) > 0 || battle.isShamed(unit)) return IRREGULAR;
  let summary = (wounds * 32 + files) * 16 + likelyLeadership(battle, unit);
  summary = 2 * summary + +likelyRerolls(battle, unit);
  summary = 2 * summary + +battle.is(unit, Status.HasChampion);
  summary = 2 * summary + +battle.is(unit, Status.HasStandard);
  summary = 2 * summary + +battle.is(unit, Status.Frenzied);
  // There is room for two characters from near the top of the list, which is where they usually are.
  let characters = 0;
  for (let member = battle.nextMember(unit); member !== NONE; member = battle.nextMember(member)) {
    const place = member - battle.firstUnit(battle.owner(unit)) + 1;
    if (place >= 8 || characters >= 32 || battle.wounds(member) > 3) return IRREGULAR;
    if (battle.troops[member].role === "mixed" || battle.is(member, Status.Frenzied)) return IRREGULAR;
    if (battle.isShamed(member)) return IRREGULAR;
    characters = 32 * characters + 4 * place + battle.wounds(member);
  }
  return summary * 1024 + characters;
}

/** What a charge is worth to the charger, over and above whatever fight the target is in already. */
export function chargeValue(battle: Battle, unit: UnitId, target: UnitId, face: Face): number {
  if (!battle.isEngaged(target)) return duelValue(battle, unit, target, face);
  const player = battle.owner(unit);
  const without = forecast.begin().addCombat(battle, target).value(battle, player);
  return (forecast.addCharge(battle, unit, target, face).value(battle, player) - without) | 0;
}

/** What a charge would be worth if neither unit had anything else to do. It is asked so often that it is remembered. */
export function duelValue(
  battle: Battle,
  unit: UnitId,
  target: UnitId,
  face: Face,
  own = summaryOf(battle, unit),
  other = summaryOf(battle, target),
): number {
  const rounds = Math.min(Math.ceil(LATER_ROUNDS), turnsLeft(battle));
  const weapons = battle.weapon(unit) * 8 + battle.weapon(target);
  const pair =
    (isFlank(face) ? Face.Right : face) + 4 * (rounds + 8 * (weapons + 64 * (unit * battle.unitCount + target)));
  // Enchantments and weights go in as hashes, so two keys could be confused about once in a billion times.
  const meeting =
    (pair + battle.weightsHash + battle.unitGarbs[unit] + Math.imul(battle.unitGarbs[target], 31)) | (1 << 31);
  const isRegular = own !== IRREGULAR && other !== IRREGULAR;
  let value = isRegular ? battle.forecasts.find(meeting, own, other) : FORGOTTEN;
  if (value === FORGOTTEN) {
    value = forecast.begin(true).addCharge(battle, unit, target, face).value(battle, battle.owner(unit)) | 0;
    // The building is the attacker's if he drives the garrison out.
    if (battle.isGarrison(target) && mayGarrison(battle, unit)) {
      const prize = Math.max(0, worthOfGarrison(battle, unit, battle.buildingOf(target)));
      value += (prize * forecast.routs[battle.owner(target)]) | 0;
    }
    if (isRegular) battle.forecasts.keep(meeting, own, other, value);
  }
  return value;
}
