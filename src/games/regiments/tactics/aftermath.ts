import { Box, INCH } from "../../../core/box.js";
import { Order } from "../actions.js";
import type { Battle } from "../battle.js";
import { garrisonFacing } from "../combat/assault.js";
import { mustFight } from "../combat/combat-phase.js";
import { engagedFace, slideToFoe } from "../combat/combat-reform.js";
import { firstContact, pitchOf } from "../combat/contacts.js";
import { fightingRanks } from "../combat/depth.js";
import { foeToFollow } from "../combat/follow-up.js";
import { buildingAtStake, mayOverrunAt, mustPursue } from "../combat/pursuit.js";
import { Situation } from "../compile/effects.js";
import { chargedFace } from "../movement/charge-arc.js";
import { isStationary } from "../movement/formations.js";
import { Formation } from "../state/movement-state.js";
import { Face, NONE, Status, type UnitId } from "../state/vocabulary.js";
import { bearingTo, gapBetween, isFlank } from "../table/measure.js";
import { Obstacles, roomToEdge } from "../table/obstacles.js";
import { fullRanks, fullRanksOf, ranks } from "../units/formation.js";
import { chargeValue } from "./charge-value.js";
import { dial } from "./dials.js";
import { Forecast, hackShare } from "./forecast.js";
import { worthOfGarrison } from "./objective.js";
import type { Options } from "./options.js";
import { costOfLeaving } from "./posts.js";
import { outlookAfter } from "./whereabouts.js";
import { chanceToCover, flightChances, turnsLeft, worth } from "./worth.js";

/** Standing fast and reforming is worth this share of a unit's own worth, against being dragged out of line. */
const VALUE_OF_ORDER = dial("pursuit.order", 0.06, { step: 0.04, least: 0, most: 0.4 });
const USUAL_CATCH = dial("pursuit.catching", 0.55, { step: 0.15, most: 1 });
/** The weight of the charges, either way, from where a pursuit of the usual length would end. */
const LOOKS_AHEAD = dial("pursuit.outlook", 0, { step: 0.2, least: 0, most: 1.5 });
const USUAL_PURSUIT = 7 * INCH;

/** A shieldwall is kept, if need be by letting the enemy go, unless the fight promises this share of the unit's worth. */
const VALUE_OF_SHIELDWALL = 0.15;

const forecast = new Forecast();
const box = new Box();
const obstacles = new Obstacles();

/** Chargers fight first, and then those with most friends in the fight: the likeliest win goes first, since its pursuit may carry into the next. Each combat is named by one of its units. */
export function suggestCombatOrder(battle: Battle, options: Options): void {
  for (let unit = battle.firstUnit(battle.active); unit < battle.endUnit(battle.active); unit++) {
    if (!mustFight(battle, unit)) continue;
    const contact = firstContact(battle, unit);
    const foe = battle.foeIn(contact, unit);
    if (hasEarlierFoe(battle, foe, unit)) continue;
    const edge = battle.foes(foe) - battle.foes(unit) + Number(battle.is(unit, Status.Charged));
    options.addLegal(
      edge * worth(battle, foe) + battle.troops[unit].points - battle.troops[foe].points,
      Order.Fight,
      unit,
    );
  }
}

function hasEarlierFoe(battle: Battle, unit: UnitId, than: UnitId): boolean {
  for (let contact = 0; contact < battle.contactCount; contact++) {
    const foe = battle.foeIn(contact, unit);
    if (foe !== NONE && foe < than && mustFight(battle, foe)) return true;
  }
  return false;
}

/** Against standing, when the unit could turn as it liked and so need fear no worse than it does now. */
function changeOfOutlook(battle: Battle, unit: UnitId, bearing: number): number {
  const weight = battle.weights[LOOKS_AHEAD];
  if (weight === 0) return 0;
  const standing = outlookAfter(battle, unit, battle.facing(unit), 0);
  return weight * (outlookAfter(battle, unit, bearing, USUAL_PURSUIT) - Math.max(standing, standing / 2));
}

function overrunMerit(battle: Battle, unit: UnitId): number {
  const chances = flightChances(battle, unit);
  const room = obstacles.around(battle, unit, chances.length * INCH).roomAhead(battle, battle.footprint(unit, box), 0);
  const ahead = obstacles.blocker;
  const leaves = chanceToCover(chances, roomToEdge(battle, box)) * battle.weights[VALUE_OF_ORDER] * worth(battle, unit);
  if (!battle.isUnit(ahead) || battle.owner(ahead) === battle.owner(unit)) return -leaves;
  return chanceToCover(chances, room) * prizeOf(battle, unit, ahead) - leaves;
}

function catchValue(battle: Battle, unit: UnitId, foe: UnitId): number {
  if (!battle.rules.combat.freeHacks) return worth(battle, foe);
  const abreast = Math.min(battle.files(unit), battle.files(foe) + 2);
  return worth(battle, foe) * hackShare(battle, foe, battle.matchups.wounds(unit, foe, Situation.Later, abreast, 0, 0));
}

function prizeOf(battle: Battle, unit: UnitId, enemy: UnitId): number {
  return battle.is(enemy, Status.Fleeing)
    ? catchValue(battle, unit, enemy)
    : chargeValue(battle, unit, enemy, chargedFace(battle, unit, enemy));
}

function valueOfFight(battle: Battle, unit: UnitId): number {
  return forecast.begin().addCombat(battle, unit).value(battle, battle.owner(unit));
}

/** A unit follows up a fight that it is winning, and laps round unless that would cost it ranks that it needs. */
export function suggestFollowUps(battle: Battle, options: Options): void {
  const unit = battle.askedAbout;
  const foe = foeToFollow(battle, unit);
  const value = valueOfFight(battle, unit);
  const before = fightingRanks(battle, unit);
  const size = battle.size(unit) - battle.wrapped(unit) - battle.rules.combat.wrapModels;
  const after = fullRanksOf(size, battle.files(unit), battle.troops[unit].type.rankWidth);
  const losesSteadfast = before > fightingRanks(battle, foe) && after <= fightingRanks(battle, foe);
  const losesBonus = after < before && after <= battle.rules.maxRankBonus;
  const gain = battle.rules.combat.wrapModels * battle.matchups.frontWounds(unit, foe, Situation.Later);
  const keepsFront = losesSteadfast || (losesBonus && gain < 1);
  options.addLegal(value + (keepsFront ? 0 : 2), Order.FollowUp, unit, 0);
  options.addLegal(value + 1, Order.FollowUp, unit, 1);
  // Standing lets the enemy go, and then either side may charge.
  const share = battle.formation(unit) === Formation.Shieldwall ? VALUE_OF_SHIELDWALL : -battle.weights[VALUE_OF_ORDER];
  options.addLegal(share * worth(battle, unit), Order.Restrain, unit);
}

export function suggestPursuits(battle: Battle, options: Options): void {
  const unit = battle.askedAbout;
  const building = buildingAtStake(battle);
  if (building !== NONE) {
    options.addLegal(0, Order.Restrain, unit);
    if (garrisonFacing(battle, unit) !== NONE) options.addLegal(valueOfFight(battle, unit), Order.Hold, unit);
    else options.addLegal(worthOfGarrison(battle, unit, building), Order.Enter, unit, building);
    return;
  }
  if (!mustPursue(battle, unit))
    options.addLegal(
      costOfLeaving(battle, unit) +
        (turnsLeft(battle) === 0 ? 0 : battle.weights[VALUE_OF_ORDER] * worth(battle, unit)),
      Order.Restrain,
      unit,
    );
  if (!battle.isEngaged(unit) && battle.rules.combat.overrunRange === 0)
    options.addLegal(
      overrunMerit(battle, unit) + changeOfOutlook(battle, unit, battle.facing(unit)),
      Order.Pursue,
      unit,
      NONE,
    );
  else if (!battle.isEngaged(unit)) {
    for (let enemy = 0; enemy < battle.unitCount; enemy++) {
      if (!mayOverrunAt(battle, unit, enemy)) continue;
      const reaches = chanceToCover(flightChances(battle, unit), gapBetween(battle, unit, enemy));
      options.addLegal(reaches * prizeOf(battle, unit, enemy), Order.Pursue, unit, enemy);
    }
  }
  for (let contact = 0; contact < battle.contactCount; contact++) {
    const foe = battle.foeIn(contact, unit);
    if (foe === NONE) continue;
    const outlook = changeOfOutlook(battle, unit, bearingTo(battle, unit, foe));
    options.addLegal(battle.weights[USUAL_CATCH] * catchValue(battle, unit, foe) + outlook, Order.Pursue, unit, foe);
  }
}

/** Turns to face an enemy on the flank or rear, or widens to bring more to bear where that costs no ranks that matter. */
export function suggestCombatReforms(battle: Battle, options: Options): void {
  const unit = battle.askedAbout;
  const contact = firstContact(battle, unit);
  const foe = battle.foeIn(contact, unit);
  const face = engagedFace(battle, unit);
  const files = battle.files(unit);
  const size = battle.size(unit);
  const { rankWidth } = battle.troops[unit].type;
  const foeLength = 2 * (isFlank(battle.faceIn(contact, foe)) ? battle.halfDepth(foe) : battle.halfWidth(foe));
  const widest = Math.min(size, ((foeLength / pitchOf(battle, unit, Face.Front)) | 0) + 2);
  options.addLegal(0, Order.Hold, unit);
  // A reform would call back the models that lap round, or end a square or a shieldwall.
  if (!options.wide && (battle.wrapped(unit) > 0 || isStationary(battle, unit))) return;

  if (face !== Face.Front) {
    const slide = slideToFoe(battle, unit);
    const matching = isFlank(face)
      ? Math.min(size, Math.ceil((2 * battle.halfDepth(unit)) / pitchOf(battle, unit, Face.Front)))
      : files;
    options.add(4, Order.CombatReform, unit, face, files, slide);
    options.add(3, Order.CombatReform, unit, face, Math.max(files, widest), slide);
    options.add(2, Order.CombatReform, unit, face, Math.max(matching, Math.min(size, ranks(battle, unit))), 0);
  } else if (widest > files) {
    const before = fullRanks(battle, unit);
    const after = fullRanksOf(size, widest, rankWidth);
    const keepsBonus =
      Math.min(after - 1, battle.rules.maxRankBonus) >= Math.min(before - 1, battle.rules.maxRankBonus);
    const foeRanks = fullRanks(battle, foe);
    const keepsStanding = Math.sign(after - foeRanks) === Math.sign(before - foeRanks);
    // It is only worth it if the models to the side would add to the blows.
    const addsBlows = size > 2 * files || battle.troops[unit].type.mounted;
    options.add(
      keepsBonus && keepsStanding && addsBlows ? 2 : -1,
      Order.CombatReform,
      unit,
      face,
      widest,
      slideToFoe(battle, unit),
    );
  }
}
