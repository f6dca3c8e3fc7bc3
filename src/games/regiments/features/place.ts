/** What a player sees when he pictures a unit in a new place: the charges either way, the fire, and the friends about it. */

import { Box, clamp, INCH } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import { isMachine } from "../movement/pace.js";
import { Face, Mark, NONE, Status, type UnitId } from "../state/vocabulary.js";
import { groundOf } from "../table/ground.js";
import { advanceOf, rightwardOf } from "../table/zones.js";
import { duelValue } from "../tactics/charge-value.js";
import { barring } from "../tactics/crowd.js";
import { Glance } from "../tactics/glance.js";
import { worthOfGround } from "../tactics/objective.js";
import { expectedWounds, roughlyNeeds } from "../tactics/shots.js";
import { chanceToCover, chargeChances, Role, roleOf, threatPace, worth } from "../tactics/worth.js";
import { isFree } from "../units/traits.js";
import { faceCharged, nearness } from "./lanes.js";
import { FOOT, names, type Row } from "./row.js";

export const PLACE_NAMES = names(`
  chargedChance chargedChances chargedInFlank worstThreat allThreats bestBait threatWorth
  chargeChance chargeInFlank bestPrize allPrizes pinnedPrize machinePrize fleeingPrize
  barsWay barsAskew nearestEnemy facesEnemy strongerNear weakerNear enemyInArc enemyBehind underFire bestShot
  nearestFriend friendsNear cover beforeFriend beforeUnmoved beforeShooter nearGeneral nearStandard commands
  endX endAdvance pastLine nearEdge onHill inRough ground`);

/** A charger ends up about this far in front of his target's middle, where its friends may reach him. */
const BESIDE = 3 * INCH;
const SPELL_RANGE = 24 * INCH;
const UNKNOWN = -0x7fffffff;

/** Another unit, with what has been worked out about it for the one that is moving. */
class Other {
  unit: UnitId = NONE;
  readonly box = new Box();
  worth = 0;
  pace = 0;
  canCharge = false;
  chances: Float64Array = new Float64Array(0);
  /** By the face charged. */
  readonly threat = new Int32Array(3);
  readonly prize = new Int32Array(3);
}

const glance = new Glance();
const piece = new Box();

export class PlaceFeatures {
  private unit: UnitId = NONE;
  private readonly others: Other[] = [];
  private enemies = 0;
  private count = 0;
  private pace = 0;
  private chances: Float64Array = new Float64Array(0);
  /** How far past the centre line its side's blocks stand, on average. */
  private line = 0.5;

  /** Call it whenever the position may have changed. */
  forget(): void {
    this.unit = NONE;
  }

  /** `ignored` is an enemy that the unit would be fighting there, or `NONE`. */
  write(battle: Battle, unit: UnitId, place: Box, ignored: UnitId, row: Row): void {
    if (unit !== this.unit) this.survey(battle, unit);
    this.writeThreats(battle, place, ignored, row);
    this.writePrizes(battle, place, ignored, row);
    this.writeEnemies(battle, place, ignored, row);
    this.writeFriends(battle, place, row);
    this.writeGround(battle, place, row);
  }

  private survey(battle: Battle, unit: UnitId): void {
    const owner = battle.owner(unit);
    this.unit = unit;
    this.pace = threatPace(battle, unit);
    this.chances = chargeChances(battle, unit);
    this.count = 0;
    const enemy = battle.enemyOf(unit);
    for (let foe = battle.firstUnit(enemy); foe < battle.endUnit(enemy); foe++) this.note(battle, foe);
    this.enemies = this.count;
    let blocks = 1;
    this.line = 0;
    for (let friend = battle.firstUnit(owner); friend < battle.endUnit(owner); friend++) {
      if (friend === unit || !this.note(battle, friend) || roleOf(battle, friend) !== Role.Block) continue;
      const { points } = battle.troops[friend];
      this.line += points * advanceOf(battle, owner, battle.x(friend), battle.y(friend));
      blocks += points;
    }
    this.line /= blocks;
  }

  private note(battle: Battle, unit: UnitId): boolean {
    if (!battle.isStanding(unit)) return false;
    if (this.count === this.others.length) this.others.push(new Other());
    const other = this.others[this.count++];
    other.unit = unit;
    battle.footprint(unit, other.box);
    other.worth = worth(battle, unit);
    other.pace = threatPace(battle, unit);
    other.canCharge = isFree(battle, unit) && !isMachine(battle, unit) && !battle.isGarrison(unit);
    other.chances = chargeChances(battle, unit);
    for (let face = 0; face < 3; face++) other.threat[face] = other.prize[face] = UNKNOWN;
    return true;
  }

  private threatFrom(battle: Battle, foe: Other, face: Face): number {
    if (foe.threat[face] === UNKNOWN) foe.threat[face] = duelValue(battle, foe.unit, this.unit, face);
    return foe.threat[face];
  }

  private prizeFrom(battle: Battle, foe: Other, face: Face): number {
    if (foe.prize[face] === UNKNOWN) foe.prize[face] = duelValue(battle, this.unit, foe.unit, face);
    return foe.prize[face];
  }

  private writeThreats(battle: Battle, place: Box, ignored: UnitId, row: Row): void {
    let likeliest = 0;
    let chances = 0;
    let inFlank = 0;
    let worst = 0;
    let all = 0;
    let bait = 0;
    let dearest = 0;
    for (let i = 0; i < this.enemies; i++) {
      const foe = this.others[i];
      if (!foe.canCharge || foe.unit === ignored || !glance.take(place, foe.box).isSeen) continue;
      const chance = chanceToCover(foe.chances, glance.distance - foe.pace);
      if (chance === 0) continue;
      const face = faceCharged(place, foe.box);
      const threat = chance * this.threatFrom(battle, foe, face);
      likeliest = Math.max(likeliest, chance);
      chances += chance;
      if (face !== Face.Front) inFlank = Math.max(inFlank, chance);
      worst = Math.max(worst, threat);
      all += Math.max(0, threat);
      bait = Math.max(bait, -threat);
      dearest = Math.max(dearest, chance * foe.worth);
    }
    row.put(likeliest);
    row.put(chances / 2);
    row.put(inFlank);
    row.points(2 * worst);
    row.points(2 * all);
    row.points(2 * bait);
    row.points(dearest);
  }

  private writePrizes(battle: Battle, place: Box, ignored: UnitId, row: Row): void {
    let likeliest = 0;
    let inFlank = 0;
    let best = 0;
    let all = 0;
    let pinned = 0;
    let machine = 0;
    let fleeing = 0;
    for (let i = 0; i < this.enemies; i++) {
      const foe = this.others[i];
      if (foe.unit === ignored || !glance.take(place, foe.box).sees) continue;
      const chance = chanceToCover(this.chances, glance.distance - this.pace);
      if (chance === 0) continue;
      if (battle.is(foe.unit, Status.Fleeing)) {
        fleeing = Math.max(fleeing, chance * foe.worth);
        continue;
      }
      const face = faceCharged(foe.box, place);
      const prize = chance * Math.max(0, this.prizeFrom(battle, foe, face));
      likeliest = Math.max(likeliest, chance);
      if (face !== Face.Front) inFlank = Math.max(inFlank, chance * foe.worth);
      best = Math.max(best, prize);
      all += prize;
      if (battle.isEngaged(foe.unit)) pinned = Math.max(pinned, chance * foe.worth * (face === Face.Front ? 0.3 : 1));
      else if (isMachine(battle, foe.unit)) machine = Math.max(machine, chance * foe.worth);
    }
    row.put(likeliest);
    row.points(inFlank);
    row.points(2 * best);
    row.points(2 * all);
    row.points(pinned);
    row.points(2 * machine);
    row.points(fleeing);
  }

  private writeEnemies(battle: Battle, place: Box, ignored: UnitId, row: Row): void {
    const { unit } = this;
    const own = battle.troops[unit];
    let bars = 0;
    let askew = 0;
    let nearest = 3 * FOOT;
    let facing = 0;
    let pull = Number.EPSILON;
    let stronger = 0;
    let weaker = 0;
    let inArc = 0;
    let behind = 0;
    let fire = 0;
    let shot = 0;
    for (let i = 0; i < this.enemies; i++) {
      const foe = this.others[i];
      if (foe.unit === ignored) continue;
      const { box } = foe;
      const { distance, sees, isSeen } = glance.take(place, box);
      const near = nearness(distance);
      const barred = foe.canCharge ? foe.worth * barring(place, box) : 0;
      if (barred > bars) askew = barred * Math.abs(place.cos * box.sin - place.sin * box.cos);
      bars = Math.max(bars, barred);
      nearest = Math.min(nearest, distance);
      const apart = Math.sqrt((box.x - place.x) ** 2 + (box.y - place.y) ** 2) + 1;
      facing += (near * foe.worth * place.along(box.x, box.y)) / apart;
      pull += near * foe.worth;
      const prize = this.prizeFrom(battle, foe, Face.Front);
      if (prize < 0) stronger -= near * prize;
      else weaker += near * prize;
      if (!sees) behind += foe.canCharge ? near * foe.worth : 0;
      else if (distance < SPELL_RANGE) inArc += foe.worth;
      if (battle.isEngaged(foe.unit)) continue;
      const { missile, pointsPerWound } = battle.troops[foe.unit];
      if (missile !== null && distance <= missile.range && (isSeen || missile.pivots)) {
        const needed = roughlyNeeds(battle, foe.unit, missile, distance, false);
        fire += expectedWounds(battle, foe.unit, missile, unit, needed, false) * own.pointsPerWound;
      }
      if (own.missile !== null && distance <= own.missile.range && sees) {
        const needed = roughlyNeeds(battle, unit, own.missile, distance, false);
        shot = Math.max(shot, expectedWounds(battle, unit, own.missile, foe.unit, needed, false) * pointsPerWound);
      }
    }
    row.points(bars);
    row.points(askew);
    row.put(nearest / FOOT);
    row.put(facing / pull);
    row.points(stronger);
    row.points(weaker);
    row.points(inArc / 4);
    row.points(behind);
    row.finePoints(fire);
    row.finePoints(shot);
  }

  private writeFriends(battle: Battle, place: Box, row: Row): void {
    const owner = battle.owner(this.unit);
    const { generalRange } = battle.rules;
    const general = battle.generals[owner] === NONE ? NONE : battle.host(battle.generals[owner]);
    const bearer = battle.bearers[owner] === NONE ? NONE : battle.host(battle.bearers[owner]);
    let nearest = 2 * FOOT;
    let friends = 0;
    let cover = 0;
    let before = 0;
    let beforeUnmoved = 0;
    let beforeShooter = 0;
    let nearGeneral = 0;
    let nearStandard = 0;
    let commands = 0;
    for (let i = this.enemies; i < this.count; i++) {
      const friend = this.others[i];
      const { distance, isSeen } = glance.take(place, friend.box);
      const barred = isFree(battle, friend.unit) ? friend.worth * barring(place, friend.box) : 0;
      // A friend who has yet to move will probably have come nearer.
      const isDone = battle.marked(friend.unit, Mark.DoneMoving);
      const inRange = clamp((generalRange - distance) / INCH + (isDone ? 0.5 : 3), 0, 1);
      nearest = Math.min(nearest, distance);
      friends += nearness(distance) * friend.worth;
      if (friend.canCharge && isSeen)
        cover += friend.worth * chanceToCover(friend.chances, distance + BESIDE - friend.pace);
      if (roleOf(battle, friend.unit) === Role.Missile) beforeShooter += barred;
      else if (isDone) before += barred;
      else beforeUnmoved += barred;
      if (friend.unit === general) nearGeneral = inRange;
      if (friend.unit === bearer) nearStandard = inRange;
      if (this.unit === general || this.unit === bearer) commands += inRange * friend.worth;
    }
    row.put(nearest / FOOT);
    row.points(friends / 2);
    row.points(cover / 2);
    row.points(before);
    row.points(beforeUnmoved);
    row.points(beforeShooter);
    row.put(nearGeneral);
    row.put(nearStandard);
    row.points(commands / 3);
  }

  private writeGround(battle: Battle, place: Box, row: Row): void {
    const { width, depth } = battle.field;
    const owner = battle.owner(this.unit);
    const advance = advanceOf(battle, owner, place.x, place.y);
    let isOnHill = false;
    let isInRough = false;
    for (let body = battle.unitCount; body < battle.bodyCount; body++) {
      if (!battle.footprint(body, piece).contains(place.x, place.y)) continue;
      const { raised, deniesRanks, deniesSteadfast } = groundOf(battle, body);
      isOnHill ||= raised;
      isInRough ||= deniesRanks || deniesSteadfast;
    }
    row.put(rightwardOf(battle, owner, place.x, place.y) / (2 * FOOT));
    row.put(advance / FOOT);
    row.put((advance - this.line) / FOOT);
    row.put(Math.max(0, 1 - Math.min(place.x, width - place.x, place.y, depth - place.y) / FOOT));
    row.flag(isOnHill);
    row.flag(isInRough);
    row.finePoints(battle.isStanding(this.unit) ? worthOfGround(battle, this.unit, place.x, place.y) : 0);
  }
}
