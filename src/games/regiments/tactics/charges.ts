/** Which charges the script declares, and which a search is offered. */
import { FAR } from "../../../core/box.js";
import { Order } from "../actions.js";
import type { Battle } from "../battle.js";
import { chargeGap, isChargeEvident, longestCharge, mayCharge } from "../movement/charge-declaration.js";
import { isCharging } from "../movement/charge-move.js";
import { formerTarget } from "../movement/charge-reaction.js";
import { rangeNeeded } from "../movement/charge-roll.js";
import { isMachine } from "../movement/pace.js";
import { whileSteppedOut, whyNotStepOut } from "../movement/stepping-out.js";
import { Mark, NONE, type UnitId } from "../state/vocabulary.js";
import { gapBetween } from "../table/measure.js";
import { bearerOf } from "../units/steeds.js";
import { chargeMerit, isCrowded, RELIABLE_ROLL } from "./charge-merit.js";
import { dial, lengthDial } from "./dials.js";
import type { Options } from "./options.js";
import { tollOf } from "./toll.js";
import { chanceToCharge, isWizard, turnsLeft, worth } from "./worth.js";

/** A charge within this much of the longest possible is not worth a thought, until the last turn. */
const LONG_SHOT_MARGIN = lengthDial("charge.longShot", 2, { step: 1, least: 0, most: 5 });
/** The share of his points that a character risks by leaving his unit. */
const COST_OF_LEAVING = dial("charge.leavingUnit", 0.3, { step: 0.1 });
/** The charges of one unit that would gain something. */
const keen = { count: 0, targets: [] as UnitId[], merits: [] as number[] };

/** A search is offered every charge in reach. For the script, those that gain something are noted. */
function suggestTarget(battle: Battle, unit: UnitId, target: UnitId, reach: number, options: Options): void {
  const distance = chargeGap(battle, unit, target, reach);
  if (distance === FAR || isCrowded(battle, unit, target)) return;
  const gain = chargeMerit(battle, unit, target, distance, options.wide);
  if (gain < 1 && !options.wide) return;
  const merit = (gain - tollOf(battle, unit)) | 0;
  if (options.wide) options.add(merit, Order.Charge, unit, target);
  else if (merit > 0) {
    keen.targets[keen.count] = target;
    keen.merits[keen.count++] = merit;
  }
}

/** Finding a way in is dear, so it is done for the best of the charges noted, and for the next only if that fails. */
function suggestBestNoted(battle: Battle, unit: UnitId, options: Options): boolean {
  const { targets, merits } = keen;
  let count = keen.count;
  keen.count = 0;
  for (; count > 0; count--) {
    let best = 0;
    for (let i = 1; i < count; i++) if (merits[i] > merits[best]) best = i;
    if (isChargeEvident(battle, unit, targets[best])) {
      options.addLegal(merits[best], Order.Charge, unit, targets[best]);
      return true;
    }
    targets[best] = targets[count - 1];
    merits[best] = merits[count - 1];
  }
  return false;
}

function reachWorthTrying(battle: Battle, unit: UnitId, options: Options): number {
  return (
    longestCharge(battle, unit) - (options.wide || turnsLeft(battle) < 2 ? 0 : battle.weights[LONG_SHOT_MARGIN] | 0)
  );
}

/** Returns whether the script has a charge to make with this unit. */
function suggestTargets(battle: Battle, unit: UnitId, except: UnitId, options: Options): boolean {
  const enemy = battle.enemyOf(unit);
  const reach = reachWorthTrying(battle, unit, options);
  for (let target = battle.firstUnit(enemy), end = battle.endUnit(enemy); target < end; target++) {
    if (target !== except) suggestTarget(battle, unit, target, reach, options);
  }
  return suggestBestNoted(battle, unit, options);
}

/** The script sends a fighter out of his unit only after a war machine. A search may send anyone after anything. */
function suggestChargesOut(battle: Battle, unit: UnitId, options: Options): void {
  const enemy = battle.enemyOf(unit);
  for (let member = battle.nextMember(unit); member !== NONE; member = battle.nextMember(member)) {
    const troop = battle.troops[member];
    if (!troop.character || (!options.wide && (troop.general || troop.battleStandard || isWizard(battle, member))))
      continue;
    const reach = troop.movement + RELIABLE_ROLL;
    for (let target = battle.firstUnit(enemy), end = battle.endUnit(enemy); target < end; target++) {
      if (!(options.wide || isMachine(battle, target)) || chargeGap(battle, unit, target, reach) === FAR) continue;
      if (bearerOf(battle, member) !== member || whyNotStepOut(battle, member) !== null) continue;
      const merit = meritOfChargeOut(battle, member, target) - battle.weights[COST_OF_LEAVING] * troop.points;
      options.add(merit, Order.Charge, member, target);
    }
  }
}

function meritOfChargeOut(battle: Battle, character: UnitId, target: UnitId): number {
  return whileSteppedOut(battle, character, () =>
    chargeMerit(battle, character, target, gapBetween(battle, character, target) + battle.headStart(character)),
  );
}

/**
 * The script goes down the list once, and declares for the first unit that has a good charge. Those that it has passed
 * over are asked again only whether they would join the charge just declared.
 */
export function suggestCharges(battle: Battle, options: Options): void {
  const last = battle.lastDeclarer;
  options.addLegal(0, Order.Done);
  for (let unit = battle.firstUnit(battle.active), end = battle.endUnit(battle.active); unit < end; unit++) {
    if (!mayCharge(battle, unit) || battle.marked(unit, Mark.Declined)) continue;
    if (unit < last && !options.wide) {
      suggestTarget(battle, unit, battle.target(last), reachWorthTrying(battle, unit, options), options);
      if (suggestBestNoted(battle, unit, options)) return;
    } else if (suggestTargets(battle, unit, NONE, options)) return;
    else if (battle.nextMember(unit) !== NONE) suggestChargesOut(battle, unit, options);
  }
}

/** For a search: what else the unit that the script would send in might do. */
export function suggestOtherTargets(battle: Battle, unit: UnitId, options: Options): void {
  const host = battle.host(unit);
  options.addLegal(0, Order.Hold, host);
  suggestTargets(battle, host, NONE, options);
}

function meritOfChase(battle: Battle, unit: UnitId, fled: UnitId): number {
  const chance = battle.isStanding(fled) ? chanceToCharge(battle, unit, rangeNeeded(battle, unit, fled)) : 0;
  return chance === 0 ? 0 : chance * worth(battle, fled);
}

export function suggestRedirects(battle: Battle, options: Options): void {
  const unit = battle.askedAbout;
  const former = formerTarget(battle, unit);
  options.addLegal(meritOfChase(battle, unit, battle.target(unit)), Order.Hold, unit);
  if (former === NONE) suggestTargets(battle, unit, battle.target(unit), options);
  else options.addLegal(meritOfChase(battle, unit, former), Order.Charge, unit, former);
}

/** Chargers move in order of how near they are, since the nearest are the likeliest to be in the others' way. */
export function suggestChargeOrder(battle: Battle, options: Options): void {
  for (let unit = battle.firstUnit(battle.active); unit < battle.endUnit(battle.active); unit++) {
    if (isCharging(battle, unit))
      options.addLegal(-gapBetween(battle, unit, battle.target(unit)), Order.MoveCharger, unit);
  }
}
