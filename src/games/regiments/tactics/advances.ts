import { angleTo, RADIANS_PER_STEP, toBearing } from "../../../core/angles.js";
import { clamp, displacement, INCH } from "../../../core/box.js";
import { Leg, Order } from "../actions.js";
import { meetsMire } from "../armies/dwarfs/mire.js";
import type { Battle } from "../battle.js";
import { allowsTurn, turn, wheelCost, wheelCostOn, widestWheel } from "../movement/advance.js";
import { isDeclaring, overreach } from "../movement/allowance.js";
import { meetsHazard } from "../movement/dangerous-terrain.js";
import { scrambles } from "../movement/formations.js";
import { isClearOfEnemy, vanguardRoom } from "../movement/legs.js";
import { Mark, NONE, Phase } from "../state/vocabulary.js";
import { costOfGoing, reachOn } from "../table/going.js";
import { marchDenied } from "../table/ground.js";
import { isOnTable, roomToEdge, SLACK, spacingOf } from "../table/obstacles.js";
import { movement } from "../units/traits.js";
import { dial } from "./dials.js";
import { chanceOfAnother } from "./formations.js";
import { end, obstacles, offerOrder, placing, plan, SHUFFLE, SLIGHT_TURN, start, turned, VEER } from "./move-plan.js";
import type { Options } from "./options.js";
import { costOfTrampling } from "./toll.js";

/** Troops no faster than this have too short a march to be worth stopping half way through. */
const FOOT_PACE = 5 * INCH;
/** The share of a unit's worth that it expects to lose by marching through dangerous terrain. */
const COST_OF_HAZARD = dial("move.hazard", 0.08, { step: 0.03 });
/** The same by becoming unformed. */
const COST_OF_DISORDER = 0.01;

/** The widest turn, up to the one wanted, that there is room and movement for. It leaves the unit turned in `turned`. */
export function feasibleTurn(battle: Battle, wanted: number): number {
  const { unit } = plan;
  const widest = widestWheel(battle, unit, plan.run);
  let angle = clamp(wanted, -widest, widest);
  for (; Math.abs(angle) >= SLIGHT_TURN; angle = (angle / 2) | 0) {
    turn(battle, unit, turned.copy(start), angle);
    if (!isOnTable(battle, turned) || !allowsTurn(battle, unit, obstacles, start, angle)) continue;
    const swing = Math.abs(angle) * RADIANS_PER_STEP * battle.radius(unit);
    if (
      battle.size(unit) > 1 &&
      swing > movement(battle, unit) &&
      displacement(start, turned) > 2 * movement(battle, unit)
    )
      continue;
    if (battle.phase !== Phase.Vanguard || isClearOfEnemy(battle, unit, turned)) return angle;
  }
  turned.copy(start);
  return 0;
}

/** Offers a few stopping points along one heading. Returns whether the unit can take that heading and get well along it. */
export function offerHeading(battle: Battle, wanted: number, options: Options): boolean {
  const { unit } = plan;
  const { errand } = placing;
  const angle = feasibleTurn(battle, wanted);
  const cost = wheelCostOn(battle, unit, wheelCost(battle, unit, angle), start, turned);
  const stretch = reachOn(battle, unit, turned, Math.max(0, plan.run - cost));
  let room = Math.min(
    obstacles.roomAhead(battle, turned, spacingOf(battle)) - SLACK,
    roomToEdge(battle, turned) - SLACK,
  );
  const isFoeAhead = battle.isUnit(obstacles.blocker) && battle.owner(obstacles.blocker) !== battle.owner(unit);
  if (battle.phase === Phase.Vanguard) room = Math.min(room, vanguardRoom(battle, unit, turned) - SLACK);
  const needed = (turned.along(errand.x, errand.y) - turned.halfDepth - errand.standOff) | 0;
  const furthest = Math.max(0, Math.min(room, stretch, options.wide ? plan.run : needed));

  plan.furthest = Math.max(plan.furthest, furthest);
  offerAdvance(battle, angle, furthest, options);
  // Shorter moves are worth a look only if the longest has a drawback.
  const isRash = placing.isRash || options.wide;
  if (plan.isDrilled && angle === 0) offerWheelAtEnd(battle, furthest, options);
  const isMarchCostly = plan.costOfMarching > 0 || (plan.isDrilled && (angle !== 0 || plan.formsAtEnd));
  if (isRash || isMarchCostly || (plan.shootsAfterWalk && !plan.shootsAfterRun)) {
    const walk = Math.min(furthest, plan.walk < cost ? -1 : reachOn(battle, unit, turned, plan.walk - cost));
    const stride = plan.walk >> 1;
    if (walk >= 0 && walk < furthest - SHUFFLE) offerAdvance(battle, angle, walk, options);
    if (isRash) {
      if (furthest - walk > stride + SHUFFLE && walk >= 0 && (options.wide || plan.walk > FOOT_PACE))
        offerAdvance(battle, angle, (furthest + walk) >> 1, options);
      if (walk > stride + SHUFFLE) offerAdvance(battle, angle, walk - stride, options);
    }
  }
  const isTurned = Math.abs(wanted - angle) < VEER;
  return isTurned && (isFoeAhead || room >= Math.min(needed, plan.isPlain ? plan.run - cost : stretch) - INCH);
}

/** A march that keeps its wheel to the last has lost little if the test for it is failed. Expects `turned` unturned. */
function offerWheelAtEnd(battle: Battle, furthest: number, options: Options): void {
  const { unit, wanted } = plan;
  if (Math.abs(wanted) < 2 * SLIGHT_TURN || plan.turnsAtEnd || battle.mover === unit) return;
  const distance = Math.min(
    furthest,
    reachOn(battle, unit, start, Math.max(0, plan.run - wheelCost(battle, unit, wanted) - 1)),
  );
  const chance = distance > plan.walk ? chanceOfAnother(battle, unit, 1) : 0;
  if (chance === 0 || meetsHazard(battle, unit, start, distance)) return;
  const straight = placing.meritOf(battle, end.copy(start).shift(0, distance), plan.shootsAfterRun);
  const wheeled = placing.meritOf(battle, end.wheel(wanted), plan.shootsAfterRun);
  const merit = straight + chance * (wheeled - straight) - plan.costOfMarching;
  if (wheeled > straight) offerOrder(battle, options, merit, Order.Advance, 0, distance, Leg.March | Leg.More);
}

/** Shortens an advance from `turned` until no model oversteps its allowance. */
function withinReach(battle: Battle, wanted: number, marches: boolean): number {
  let distance = wanted;
  for (let tries = 0; tries < 3; tries++) {
    const excess = overreach(battle, plan.unit, end.copy(turned).shift(0, distance), marches);
    if (excess === 0) break;
    distance = Math.max(0, distance - excess - (excess >> 1) - SLACK);
  }
  return distance;
}

/** Expects the unit, wheeled by `angle`, in `turned`. */
export function offerAdvance(battle: Battle, angle: number, wanted: number, options: Options): void {
  const { unit } = plan;
  const wheel = wheelCostOn(battle, unit, wheelCost(battle, unit, angle), start, turned);
  const total = wheel + costOfGoing(battle, unit, turned, wanted);
  const marches = total > plan.walk;
  const distance = plan.isPlain ? wanted : withinReach(battle, wanted, marches);
  if (total < SHUFFLE && (angle === 0 || battle.size(unit) > 1)) return;
  if (meetsMire(battle, unit, turned, distance + SLACK)) return;
  if (battle.phase === Phase.Vanguard && !isClearOfEnemy(battle, unit, turned)) return;
  if ((marches || battle.marked(unit, Mark.MarchAllowed)) && marchDenied(battle, unit, turned, distance)) {
    const walk = plan.walk < wheel ? -1 : reachOn(battle, unit, turned, plan.walk - wheel);
    if (marches && walk >= 0 && walk < distance) offerAdvance(battle, angle, walk, options);
    return;
  }
  end.copy(turned).shift(0, distance);
  const { quarry } = placing.errand;
  if (plan.turnsAtEnd) end.face(toBearing(angleTo(battle.x(quarry) - end.x, battle.y(quarry) - end.y)));
  let merit = placing.meritOf(battle, end, marches ? plan.shootsAfterRun : plan.shootsAfterWalk);
  const trampling = costOfTrampling(battle, unit, turned, distance);
  merit -= trampling + (marches ? plan.costOfMarching : 0);
  placing.isRash ||= trampling > 0;
  if (!plan.isPlain && scrambles(battle, unit, turned, distance)) {
    // Disorder is a small matter far from the enemy, and doubles the danger near him.
    merit -= COST_OF_DISORDER * plan.stake + placing.surroundings.danger;
    placing.isRash = true;
  }
  if (marches && meetsHazard(battle, unit, turned, distance)) {
    merit -= battle.weights[COST_OF_HAZARD] * plan.stake;
    placing.isRash = true;
  }
  const goesOn = (plan.turnsAtEnd && total > 0) || plan.formsAtEnd;
  const flags = (marches ? Leg.March : Leg.Last) | (goesOn ? Leg.More : Leg.Last);
  if (plan.isPlain) options.addLegal(merit, Order.Advance, unit, angle, distance, flags);
  else offerOrder(battle, options, merit, Order.Advance, angle, distance, flags);
  // Only a last leg may be ordered through the place of a charger.
  if (goesOn && isDeclaring(battle) && battle.nextMarked(0, Mark.Charging) !== NONE)
    offerOrder(battle, options, merit - 2, Order.Advance, angle, distance, flags & ~Leg.More);
}
