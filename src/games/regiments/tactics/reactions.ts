import { Box, gap, INCH } from "../../../core/box.js";
import { Fire, Order } from "../actions.js";
import type { Battle } from "../battle.js";
import { Trait } from "../compile/terms.js";
import { isCharging } from "../movement/charge-move.js";
import { reactingTo, whyNotFlee } from "../movement/charge-reaction.js";
import { rangeNeeded } from "../movement/charge-roll.js";
import { mayBombardCharger } from "../shooting/reaction-fire.js";
import { missileAtCharger } from "../shooting/volley.js";
import { NONE, type UnitId } from "../state/vocabulary.js";
import { bearingTo, gapBetween, passesThrough } from "../table/measure.js";
import { flightLength, Obstacles, roomToEdge } from "../table/obstacles.js";
import { mindsFateOf } from "../units/panic.js";
import { allHave, isFree, isImmuneToPsychology } from "../units/traits.js";
import { addOtherChargers, COST_OF_NOT_RALLYING, costOfBeingShot, lossIfCaught } from "./charge-merit.js";
import { chargeValue } from "./charge-value.js";
import { dial } from "./dials.js";
import { Forecast } from "./forecast.js";
import type { Options } from "./options.js";
import { costOfLeaving } from "./posts.js";
import { COST_OF_PANIC, prefersMultiple, roughlyNeeds, shooterIn } from "./shots.js";
import {
  chanceToCharge,
  chanceToCover,
  chanceToFail,
  chanceToRally,
  flightChances,
  likelyLeadership,
  likelyRerolls,
  turnsLeft,
  worth,
} from "./worth.js";

/** Fleeing costs a turn of the unit's work even if it rallies: this share of its worth, or less for a feigned flight. */
const COST_OF_FLEEING = dial("react.fleeing", 0.2, { step: 0.08, least: 0 });
const COST_OF_FEIGNING = dial("react.feigning", 0.05, { step: 0.04, least: 0, most: 0.3 });
/** Getting away also leaves the charger stranded, which is worth this share of him. */
const WORTH_OF_STRANDING = dial("react.stranding", 0, { step: 0.04, least: 0, most: 0.3 });
/** A flight is imagined at these three lengths, which stand for the rolls up to 5, from 6 to 8, and from 9. */
const FLIGHTS = [4 * INCH, 7 * INCH, 10 * INCH];
const LEAST_ROLLS = [0, 6 * INCH, 9 * INCH, 99 * INCH];
/** A unit that stops this near the edge is lost for good if it fails to rally. */
const NEAR_THE_EDGE = 7 * INCH;

const forecast = new Forecast();
const start = new Box();
const end = new Box();
const other = new Box();
const obstacles = new Obstacles();

/** The chance that none of the units charging this one can reach it at `place`. */
function chanceToEscape(battle: Battle, unit: UnitId, place: Box): number {
  let escapes = 1;
  for (let foe = battle.firstUnit(battle.active); foe < battle.endUnit(battle.active); foe++) {
    if (battle.target(foe) !== unit || !isCharging(battle, foe)) continue;
    escapes *= 1 - chanceToCharge(battle, foe, gap(place, battle.footprint(foe, other)) | 0);
  }
  return escapes;
}

/** The panic that a flight would spread among friends, and the models that it would lose among enemies. */
function costOfCrossing(battle: Battle, unit: UnitId, distance: number): number {
  let cost = 0;
  for (let i = 0; i < obstacles.count; i++) {
    const body = obstacles.bodies[i];
    if (body === reactingTo(battle) || !passesThrough(battle, start, distance, body)) continue;
    if (!battle.isUnit(body) || battle.owner(body) !== battle.owner(unit)) cost += worth(battle, unit) / 10;
    else if (
      isFree(battle, body) &&
      !isImmuneToPsychology(battle, body) &&
      battle.rules.units.panicOnFledThrough &&
      mindsFateOf(battle, body, unit)
    ) {
      cost +=
        chanceToFail(likelyLeadership(battle, body), likelyRerolls(battle, body)) * COST_OF_PANIC * worth(battle, body);
    }
  }
  return cost;
}

/** The points that a unit can expect to lose by fleeing from the charge just declared. */
function costOfFleeing(battle: Battle, unit: UnitId, disorder: number): number {
  const stake = worth(battle, unit);
  const chances = flightChances(battle, unit);
  const edge = roomToEdge(battle, battle.footprint(unit, start).face(bearingTo(battle, reactingTo(battle), unit)));
  const staysRunning = turnsLeft(battle) === 0 ? 0 : 1 - chanceToRally(battle, unit);
  obstacles.ahead(battle, unit, start, edge);
  let cost = 0;
  for (let i = 0; i < FLIGHTS.length; i++) {
    const distance = flightLength(battle, obstacles, start, FLIGHTS[i], edge);
    const escapes = distance >= edge ? 0 : chanceToEscape(battle, unit, end.copy(start).shift(0, distance));
    const afterwards =
      disorder + staysRunning * (edge - distance < NEAR_THE_EDGE ? 1 - disorder : COST_OF_NOT_RALLYING);
    const chance = chanceToCover(chances, LEAST_ROLLS[i]) - chanceToCover(chances, LEAST_ROLLS[i + 1]);
    const caught = distance >= edge ? 1 : Math.min(1, afterwards + lossIfCaught(battle, unit, reactingTo(battle)));
    cost += chance * (((1 - escapes) * caught + escapes * afterwards) * stake + costOfCrossing(battle, unit, distance));
  }
  return cost;
}

export function suggestReactions(battle: Battle, options: Options): void {
  const unit = battle.askedAbout;
  const charger = reactingTo(battle);
  const distance = gapBetween(battle, unit, charger);
  const face = battle.chargedFace(charger);
  const player = battle.owner(unit);
  const chance = chanceToCharge(battle, charger, rangeNeeded(battle, charger, unit, distance));
  let holding = -chance * chargeValue(battle, charger, unit, face);
  if (addOtherChargers(battle, charger, unit, forecast) > 0) {
    holding = (1 - chance) * forecast.value(battle, player);
    holding += chance * forecast.addCharge(battle, charger, unit, face).value(battle, player);
  }
  options.addLegal(holding, Order.Hold, unit);

  const shooter = shooterIn(battle, unit);
  const missile = shooter === NONE ? null : missileAtCharger(battle, shooter, charger);
  if (missile === null) {
    if (mayBombardCharger(battle, unit, charger)) options.add(holding + 2, Order.StandAndShoot, unit, Fire.Single);
  } else {
    const needed = roughlyNeeds(battle, shooter, missile, distance, false) + battle.rules.standAndShootPenalty;
    const volley = 2 + costOfBeingShot(battle, charger, unit, distance);
    if (prefersMultiple(battle, missile, needed))
      options.add(holding + volley + 1, Order.StandAndShoot, unit, Fire.Multiple);
    options.add(holding + volley, Order.StandAndShoot, unit, Fire.Single);
  }

  // With no turn left to miss, a unit that gets away has lost only what the pack charges for fleeing.
  const lostTurn = allHave(battle, unit, Trait.FeignedFlight)
    ? battle.weights[COST_OF_FEIGNING]
    : battle.weights[COST_OF_FLEEING];
  const disorder = turnsLeft(battle) === 0 ? battle.rules.fleeingShare : lostTurn;
  const leastLoss =
    disorder + (1 - disorder) * (turnsLeft(battle) === 0 ? 0 : 1 - chanceToRally(battle, unit)) * COST_OF_NOT_RALLYING;
  const stranding = turnsLeft(battle) === 0 ? 0 : battle.weights[WORTH_OF_STRANDING] * chance * worth(battle, charger);
  if (whyNotFlee(battle, unit) !== null) return;
  if (!options.wide && stranding - holding < leastLoss * worth(battle, unit)) return;
  options.addLegal(
    stranding - costOfFleeing(battle, unit, disorder) - costOfLeaving(battle, unit) - 1,
    Order.Flee,
    unit,
  );
}
