import { cosine, sine } from "../../../core/angles.js";
import { Box, INCH } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import { Trait, term } from "../compile/terms.js";
import { isStationary } from "../movement/formations.js";
import { movesAtRandom } from "../movement/pace.js";
import { whirls } from "../movement/whirling.js";
import { Formation } from "../state/movement-state.js";
import { Face, NONE, Status, type UnitId } from "../state/vocabulary.js";
import { arcOf, isFlank, mayBeWithin } from "../table/measure.js";
import { isFree } from "../units/traits.js";
import { duelValue, summaryOf } from "./charge-value.js";
import { Crowd } from "./crowd.js";
import { byRole, dial, leaning, lengthDial } from "./dials.js";
import { Glance } from "./glance.js";
import { expectedWounds, roughlyNeeds } from "./shots.js";
import {
  bonusForSilencing,
  chanceToCover,
  chargeChances,
  earnedByWounds,
  Role,
  roleOf,
  threatPace,
  turnsLeft,
  worth,
} from "./worth.js";

/** A charge that needs more than this on the dice is left out of the reckoning. */
const LIKELY_ROLL = 10 * INCH;
/** The enemy moves before the unit can charge, so a chance set up now is worth only this much of it, unless he is pinned. */
const CHANCE_SURVIVES = dial("move.opening", 0.45);
const PINNED_CHANCE_SURVIVES = dial("move.pinnedOpening", 0.6);
/** A threat is feared a little more than its own worth, since the enemy may bring up others to join in. */
const CAUTION = byRole("move.caution", (name) => dial(name, 1.2, { step: 0.35 }));
/** A player who is ahead grows more cautious by this share of his lead, and one who is behind more daring. */
const GUARDS_LEAD = leaning("move.guardsLead", 0.3);
/** A charge from the side is feared, and sought, by this share of the target's worth beyond what its forecast says. */
const FEAR_FOR_FLANK = leaning("move.fearForFlank", 0.05);
const EYE_FOR_FLANK = leaning("move.eyeForFlank", 0.05);
/** Any charge that the enemy can make is feared by this share of the unit's worth, since he chooses and it does not. */
const FEAR_OF_CHARGE = leaning("move.fearOfCharge", 0.04);
/** The weight of a shot that a place offers. */
const WORTH_OF_SHOT = dial("move.shot", 1, { step: 0.4 });
/** Each threat but the worst counts for this much, since the enemy has other targets too. */
const LESSER_THREATS = dial("move.lesserThreats", 0.5, { step: 0.2, least: 0, most: 1.5 });
/** A flight that goes no further than this is allowed for, and the share of its worth that a unit loses by one. */
const SHORT_FLIGHT = lengthDial("move.shortFlight", 6, { most: 12 });
const COST_OF_EVADING = dial("move.evading", 0.12, { step: 0.05 });

/** The share of a fleeing enemy's worth that can be counted on, since it will have run on or rallied. */
const STILL_FLEEING = dial("move.fleeingPrize", 0.25, { step: 0.1 });
/** The share of an enemy's worth that is gained by taking it in the flank while a friend holds it. */
const TIPS_THE_FIGHT = dial("move.flankPrize", 0.15, { step: 0.07 });

/** How far a charge is discounted for what stands in its way, and a threat for what the enemy could charge instead. */
const HEEDS_OBSTACLES = dial("move.obstacles", 0, { step: 0.3, least: 0, most: 1.1 });
const HEEDS_OTHER_PREY = dial("move.otherPrey", 0, { step: 0.3, least: 0, most: 1.5 });
/** The weight of each charge that a place sets up other than the best, and of one that the enemy would be wrong to make. */
const LESSER_PRIZES = dial("move.lesserPrizes", 0, { step: 0.3, least: 0, most: 1.5 });
const WORTH_OF_BAIT = leaning("move.bait", 0.15);

/** Any charge that a place sets up is worth this share of the unit, since it will have the choice. */
const WORTH_OF_INITIATIVE = leaning("move.initiative", 0.04);
/** From 0 to 1: how far a unit that moves in the enemy's turn allows for charging before it can be charged. */
const MINDS_WHOSE_TURN = dial("move.ownTurnNext", 0, { step: 0.2, least: 0, most: 1 });

/** Bounding circles make two units seem about this much nearer than they are. */
const SLACK_OF_CIRCLES = 4 * INCH;

/** The points that a whirling model is likely to cost a unit that it can reach. */
const COST_OF_A_WHIRL = 15;

const RANDOM_MOVEMENT = term("randomMovement");

const UNKNOWN = -0x7fffffff;

/** An enemy near enough to matter to one unit's move. The values of charges are worked out as they are needed. */
class Neighbour {
  unit: UnitId = NONE;
  readonly box = new Box();
  frontX = 0;
  frontY = 0;
  canCharge = false;
  isPinned = false;
  seesAllRound = false;
  whirls = false;

  pace = 0;
  /** Beyond this, neither it nor the unit is likely to reach the other. */
  reach = 0;
  chances: Float64Array = new Float64Array(0);
  /** By the face charged: what it gains by charging the unit, and what the unit gains by charging it. */
  readonly threat = new Int32Array(3);
  readonly prize = new Int32Array(3);
  summary = UNKNOWN;
  otherPrey = UNKNOWN;

  summaryIn(battle: Battle): number {
    if (this.summary === UNKNOWN) this.summary = summaryOf(battle, this.unit);
    return this.summary;
  }
}

const glance = new Glance();

function slotOf(face: Face): number {
  return isFlank(face) ? Face.Right : face;
}

/** An enemy that cannot charge matters only as a target, and so not at all if it is behind the unit. */
function isOutOfTheWay(battle: Battle, unit: UnitId, foe: UnitId): boolean {
  if (isFree(battle, foe)) return false;
  const facing = battle.facing(unit);
  return (battle.x(foe) - battle.x(unit)) * sine(facing) + (battle.y(foe) - battle.y(unit)) * cosine(facing) < 0;
}

/** What a unit would gain by charging an enemy in its next turn, by when things will have moved on. */
function prizeOf(battle: Battle, unit: UnitId, foe: UnitId, face: Face, own: number, other: number): number {
  if (battle.is(foe, Status.Fleeing)) return (battle.weights[STILL_FLEEING] * worth(battle, foe)) | 0;
  const alone = duelValue(battle, unit, foe, face, own, other);
  if (!battle.isEngaged(foe)) {
    const surprise = face === Face.Front ? 0 : (battle.weights[EYE_FOR_FLANK] * battle.troops[foe].points) | 0;
    return alone + bonusForSilencing(battle, foe, alone) + surprise;
  }
  return (
    (Math.max(alone, alone >> 1) + (face === Face.Front ? 0 : battle.weights[TIPS_THE_FIGHT] * worth(battle, foe))) | 0
  );
}

/** How a unit would stand towards the enemy if it ended its move in a given place. */
export class Surroundings {
  /** After `weigh`: the points that it would expect to lose to charges, and the enemy that it would fear most. */
  danger = 0;
  worstThreat: UnitId = NONE;
  count = 0;
  readonly neighbours: Neighbour[] = [];
  readonly crowd = new Crowd();
  private unit: UnitId = NONE;
  private summary = 0;
  private pace = 0;
  private chances: Float64Array = new Float64Array(0);
  private isAtRisk = false;
  private seesAllRound = false;
  /** The unit's worth if it would flee from a charge, and otherwise 0. */
  private evadingStake = 0;
  private chargesAgain = false;
  private caution = 0.5;
  private stake = 0;
  private isNext = 0.5;

  /** Notes the enemies that could charge the unit, or be charged by it, after it has moved up to `reach`. */
  survey(
    battle: Battle,
    unit: UnitId,
    reach: number,
    role = roleOf(battle, unit),
    stake = worth(battle, unit),
    lead = 0,
  ): void {
    const enemy = battle.enemyOf(unit);
    const turns = turnsLeft(battle);
    this.unit = unit;
    this.summary = UNKNOWN;
    this.pace = threatPace(battle, unit);
    this.seesAllRound = movesAtRandom(battle, unit);
    this.isAtRisk = turns > 0;
    this.stake = stake;
    this.evadingStake = role === Role.Light ? stake : 0;
    this.caution = battle.weights[CAUTION[role]] * Math.max(0, 1 + battle.weights[GUARDS_LEAD] * lead);
    this.isNext = battle.active === enemy && battle.turn > 0 ? battle.weights[MINDS_WHOSE_TURN] : 0;
    this.caution *= 1 - this.isNext;
    this.chargesAgain = turns >= (this.isNext > 0 ? 1 : 2);
    this.count = 0;
    this.crowd.around(unit);
    for (let foe = battle.firstUnit(enemy); foe < battle.endUnit(enemy); foe++) {
      if (!battle.isStanding(foe)) continue;
      const { terms, movement } = battle.troops[foe];
      const pace = terms[Trait.Fly] | terms[RANDOM_MOVEMENT] ? threatPace(battle, foe) : movement;
      if (!mayBeWithin(battle, unit, foe, reach + Math.max(pace, this.pace) + LIKELY_ROLL - SLACK_OF_CIRCLES)) continue;
      if (isOutOfTheWay(battle, unit, foe)) continue;
      if (this.count === this.neighbours.length) this.neighbours.push(new Neighbour());
      const near = this.neighbours[this.count++];
      near.unit = foe;
      near.summary = UNKNOWN;
      near.otherPrey = UNKNOWN;
      battle.footprint(foe, near.box);
      near.frontX = (near.box.x + near.box.sin * near.box.halfDepth) | 0;
      near.frontY = (near.box.y + near.box.cos * near.box.halfDepth) | 0;
      near.isPinned = battle.isEngaged(foe);

      near.canCharge =
        this.isAtRisk &&
        !near.isPinned &&
        !battle.is(foe, Status.Fleeing) &&
        !terms[Trait.WarMachine] &&
        !battle.isGarrison(foe) &&
        !isStationary(battle, foe);
      near.seesAllRound = terms[RANDOM_MOVEMENT] !== 0;
      near.whirls = whirls(battle, foe);
      near.pace = pace;
      near.reach = Math.max(pace, this.pace) + LIKELY_ROLL;
      if (near.canCharge) near.chances = chargeChances(battle, foe);
      for (let slot = 0; slot < 3; slot++) {
        near.threat[slot] = UNKNOWN;
        near.prize[slot] = UNKNOWN;
      }
    }
    if (this.count > 0) this.chances = chargeChances(battle, unit);
  }

  /** After `survey`, for a unit that has no wish to charge. */
  shunFights(): void {
    this.chargesAgain = false;
  }

  /** After `survey`, for an enemy whom the unit will be fighting. */
  overlook(foe: UnitId): void {
    for (let i = 0; i < this.count; i++) if (this.neighbours[i].unit === foe) this.neighbours[i].canCharge = false;
  }

  /** The worth of the best charge that a place sets up, less the danger there. */
  weigh(battle: Battle, place: Box): number {
    let worst = 0;
    let threats = 0;
    let best = 0;
    let prizes = 0;
    let bait = 0;
    this.worstThreat = NONE;
    for (let i = 0; i < this.count; i++) {
      const near = this.neighbours[i];
      const { box } = near;
      const { distance, sees, isSeen } = glance.take(place, box);
      if (distance > near.reach) continue;
      const isThreat = near.canCharge && (isSeen || near.seesAllRound);
      const isPrize = this.chargesAgain && (sees || this.seesAllRound) && !near.whirls;
      if (isThreat && distance <= near.pace + LIKELY_ROLL) {
        const face = arcOf(place, near.frontX, near.frontY);
        const threat = this.discounted(battle, near, place, this.threatAt(battle, near, face, distance));
        if (threat < -bait) bait = -threat;
        if (threat > 0) threats += threat;
        if (threat > worst) {
          worst = threat;
          this.worstThreat = near.unit;
        }
      }
      if (isPrize && distance <= this.pace + LIKELY_ROLL) {
        const face = arcOf(box, place.x + place.sin * place.halfDepth, place.y + place.cos * place.halfDepth);
        const usually = battle.weights[near.isPinned ? PINNED_CHANCE_SURVIVES : CHANCE_SURVIVES];
        const survives = usually + this.isNext * (1 - usually);
        const gain = this.prizeFrom(battle, near, face) + battle.weights[WORTH_OF_INITIATIVE] * this.stake;
        let prize = survives * chanceToCover(this.chances, distance - this.pace) * gain;
        if (prize <= 0) continue;
        prize *= this.openness(battle, this.unit, place, box, near.unit);
        best = Math.max(best, prize);
        prizes += prize;
      }
    }
    this.danger = (this.caution * (worst + battle.weights[LESSER_THREATS] * (threats - worst))) | 0;
    const extras = battle.weights[LESSER_PRIZES] * (prizes - best) + battle.weights[WORTH_OF_BAIT] * bait;
    return ((best + extras) | 0) - this.danger;
  }

  /** The worth of the best shot from a place after moving, taking no account of sight. */
  shotFrom(battle: Battle, place: Box): number {
    const { unit } = this;
    const { missile } = battle.troops[unit];
    if (missile === null) return 0;
    let best = 0;
    for (let i = 0; i < this.count; i++) {
      const { box, isPinned, unit: target } = this.neighbours[i];
      const { distance, sees } = glance.take(place, box);
      if (isPinned || !sees || distance > missile.range - INCH) continue;
      const wounds = expectedWounds(
        battle,
        unit,
        missile,
        target,
        roughlyNeeds(battle, unit, missile, distance, true),
        false,
      );
      best = Math.max(best, wounds * battle.troops[target].pointsPerWound * earnedByWounds(battle));
    }
    return (battle.weights[WORTH_OF_SHOT] * best) | 0;
  }

  /** What the unit would gain by charging an enemy on a face, from the survey's notes if the enemy is in them. */
  prizeFor(battle: Battle, foe: UnitId, face: Face): number {
    for (let i = 0; i < this.count; i++)
      if (this.neighbours[i].unit === foe) return this.prizeFrom(battle, this.neighbours[i], face);
    return prizeOf(battle, this.unit, foe, face, this.ownSummary(battle), summaryOf(battle, foe));
  }

  private ownSummary(battle: Battle): number {
    if (this.summary === UNKNOWN) this.summary = summaryOf(battle, this.unit);
    return this.summary;
  }

  private openness(battle: Battle, charger: UnitId, from: Box, to: Box, foe: UnitId): number {
    const heed = battle.weights[HEEDS_OBSTACLES];
    if (heed === 0 || battle.troops[charger].terms[Trait.Fly]) return 1;
    return 1 - heed * (1 - this.crowd.openness(battle, from, to, foe));
  }

  /** What is left of a threat, since something may be in the enemy's way and he can only charge one unit. */
  private discounted(battle: Battle, near: Neighbour, place: Box, threat: number): number {
    if (threat <= 0) return threat;
    const open = threat * this.openness(battle, near.unit, near.box, place, near.unit);
    const heed = battle.weights[HEEDS_OTHER_PREY];
    if (heed === 0) return open | 0;
    if (near.otherPrey === UNKNOWN) near.otherPrey = this.crowd.otherPrey(battle, near.unit, near.box);
    return Math.max(0, open - heed * near.otherPrey) | 0;
  }

  /** Fast cavalry would flee rather than fight, so it risks no more than being caught. */
  private threatAt(battle: Battle, near: Neighbour, face: Face, distance: number): number {
    if (near.whirls) return (chanceToCover(near.chances, distance - near.pace) * COST_OF_A_WHIRL) | 0;
    const holding = chanceToCover(near.chances, distance - near.pace) * this.threatFrom(battle, near, face);
    if (this.evadingStake === 0) return holding | 0;
    const caught = chanceToCover(near.chances, distance + battle.weights[SHORT_FLIGHT] - near.pace);
    return Math.min(holding, (caught + battle.weights[COST_OF_EVADING]) * this.evadingStake) | 0;
  }

  private threatFrom(battle: Battle, near: Neighbour, side: Face): number {
    const face = battle.formation(this.unit) === Formation.Square ? Face.Front : side;
    const slot = slotOf(face);
    if (near.threat[slot] === UNKNOWN)
      near.threat[slot] =
        duelValue(battle, near.unit, this.unit, face, near.summaryIn(battle), this.ownSummary(battle)) +
        (battle.weights[FEAR_OF_CHARGE] + (face === Face.Front ? 0 : battle.weights[FEAR_FOR_FLANK])) * this.stake;
    return near.threat[slot];
  }

  private prizeFrom(battle: Battle, near: Neighbour, face: Face): number {
    const slot = slotOf(face);
    if (near.prize[slot] === UNKNOWN)
      near.prize[slot] = prizeOf(battle, this.unit, near.unit, face, this.ownSummary(battle), near.summaryIn(battle));
    return near.prize[slot];
  }
}
