/** What a unit or a brigade is making for, and what a place would be worth to it. */
import { cosine, sine } from "../../../core/angles.js";
import { Box, FAR } from "../../../core/box.js";
import type { Group } from "../movement/brigade.js";
import { ATTACKER, markerWorth } from "../scenarios.js";
import { centreDistance } from "../space/bodies.js";
import { coverFrom } from "../space/ground.js";
import { lengthOf, nearestPoint } from "../space/shapes.js";
import { CM, Cover, MARKERS, Mark, NONE, type UnitId } from "../state/vocabulary.js";
import { Onset } from "./clash.js";
import type { Mind } from "./mind.js";

/** The chance that an enemy gets a charge in: on initiative, on one order, on two, and if it must turn first. */
const CHARGES = { initiative: 0.9, order: 0.55, two: 0.22, turning: 0.35 };
/** Flyers can go further than this, but are seldom sent so far from their commanders. */
const USUAL_FLIGHT = 45 * CM;
/** An enemy that is worth charging draws a unit from this much further off. */
const LURE = 25 * CM;
const PACE = 20 * CM;
const CONFUSED = 0.1;

const [box, point] = [new Box(), new Box()];

export function reachOf(mind: Mind, unit: UnitId): number {
  return Math.min(USUAL_FLIGHT, mind.table.troops[unit].pace);
}

/** One body's view of the field. `open` sets it, and it holds nothing between two decisions. */
export class Outlook {
  lead: UnitId = NONE;
  count = 0;
  worth = 0.5;
  /** Its middle, and about how far its front is from there. */
  x = 0.5;
  y = 0.5;
  halfDepth = 0.5;
  radius = 0.5;
  /** Where it is going; the enemy there, or `NONE` for an objective; and how far short of it the body wants to stop. */
  goalX = 0.5;
  goalY = 0.5;
  quarry: UnitId = NONE;
  standOff = 0.5;
  /** Of the last place that was weighed, in points. */
  danger = 0.5;
  chances = 0.5;
  /** The chance of a further order in this turn, which a caller may set. */
  again = 0.5;
  private shots = 0;
  private range = 0;
  private near = 0;
  private readonly enemies: UnitId[] = [];

  open(mind: Mind, { count, units }: Group): this {
    const { table } = mind;
    const first = units[0];
    const sin = sine(table.facing(first));
    const cos = cosine(table.facing(first));
    this.count = count;
    this.lead = first;
    this.again = 0;
    this.worth = 0;
    this.x = 0;
    this.y = 0;
    this.shots = 0;
    this.range = 0;
    for (let i = 0; i < count; i++) {
      this.x += table.x(units[i]) / count;
      this.y += table.y(units[i]) / count;
    }
    this.halfDepth = 0;
    this.radius = 0;
    for (let i = 0; i < count; i++) {
      const unit = units[i];
      const troop = table.troops[unit];
      const east = table.x(unit) - this.x;
      const north = table.y(unit) - this.y;
      const ahead = east * sin + north * cos + table.halfDepth(unit);
      this.worth += (mind.worth(unit) * table.stands(unit)) / troop.stands;
      this.radius = Math.max(this.radius, lengthOf(east, north) + table.radius(unit));
      if (ahead > this.halfDepth + CM / 2) this.lead = unit;
      this.halfDepth = Math.max(this.halfDepth, ahead);
      if (troop.range === 0 || ahead < this.halfDepth - CM) continue;
      this.shots +=
        table.stands(unit) *
        (troop.is.barrage || troop.is.flame ? 4 : troop.unit.shots) *
        (troop.is.ignoresArmour ? 1.5 : 1);
      this.range = Math.max(this.range, troop.range);
    }
    this.findGoal(mind);
    return this;
  }

  get distance(): number {
    return lengthOf(this.goalX - this.x, this.goalY - this.y);
  }

  /** With the body's middle there, facing that way. */
  weigh(mind: Mind, x: number, y: number, facing: number): number {
    const { table, weights } = mind;
    const { lead, count } = this;
    const troop = table.troops[lead];
    const sin = sine(facing);
    const cos = cosine(facing);
    const reach = troop.artillery ? 0 : reachOf(mind, lead);
    const mayShelter = this.near > 0 && (troop.infantry || troop.artillery);
    const isCovered =
      mayShelter &&
      coverFrom(table, troop, box.set(x, y, facing, troop.halfWidth, troop.halfDepth), this.goalX, this.goalY) !==
        Cover.None;
    let worst = 0;
    let total = 0;
    let best = 0;
    let target = 0;
    for (let i = 0; i < this.near; i++) {
      const enemy = this.enemies[i];
      const east = table.x(enemy) - x;
      const north = table.y(enemy) - y;
      const apart = lengthOf(east, north);
      const gap = apart - this.halfDepth - table.halfDepth(enemy) - 0.15 * this.radius;
      const ahead = east * sin + north * cos;
      if (ahead > 0 && gap <= this.range && !table.isEngaged(enemy)) target = Math.max(target, mind.worth(enemy));
      if (ahead > 0 && gap <= reach - 2 * CM) best = Math.max(best, mind.clash(lead, enemy, Onset.Open));
      const foe = table.troops[enemy];
      const pace = reachOf(mind, enemy);
      if (gap > 2 * pace || foe.artillery || table.isEngaged(enemy)) continue;
      const faces = east * sine(table.facing(enemy)) + north * cosine(table.facing(enemy)) < 0;
      let chance =
        gap > pace
          ? CHARGES.two
          : gap <= table.lengths.initiative && !foe.is.mindless
            ? CHARGES.initiative
            : CHARGES.order;
      if (!faces) chance *= CHARGES.turning;
      if (table.is(enemy, Mark.Confused | Mark.Doomed)) chance *= CONFUSED;
      const cost =
        chance * mind.clash(enemy, lead, isCovered ? Onset.Uphill : ahead < 0.55 * apart ? Onset.Flank : Onset.Open);
      if (cost <= 0) continue;
      worst = Math.max(worst, cost);
      total += cost;
    }
    const front = Math.min(count, 2);
    this.danger = Math.min(total, worst * (front + 0.5));
    this.chances = best * front;
    const left = Math.max(0, lengthOf(this.goalX - x, this.goalY - y) - this.standOff);
    const fire = weights.shot * this.shots * target;
    return (
      fire +
      Math.max(weights.threat, this.again) * this.chances -
      weights.caution * this.danger -
      (weights.progress * this.worth * left) / PACE
    );
  }

  private findGoal(mind: Mind): void {
    const { table } = mind;
    const { lead } = this;
    const troop = table.troops[lead];
    const enemies = table.enemiesOf(lead);
    const horizon = this.radius + 2.5 * reachOf(mind, lead);
    let least = FAR;
    this.near = 0;
    this.quarry = NONE;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      if (!table.isStanding(enemy)) continue;
      const apart = centreDistance(table, lead, enemy);
      const { wagon, pace } = table.troops[enemy];
      if (!wagon && apart < Math.max(this.range, 2 * Math.min(USUAL_FLIGHT, pace)) + horizon / 2)
        this.enemies[this.near++] = enemy;
      if (apart - LURE >= least) continue;
      const { gain, loss } = mind.clashes.weigh(lead, enemy, Onset.Open);
      const cost = apart - (troop.artillery ? 0 : LURE * (gain - loss));
      if (cost >= least) continue;
      least = cost;
      this.quarry = enemy;
    }
    const isShooter = this.range >= 30 * CM && (troop.artillery || troop.infantry);
    this.goalX = this.quarry === NONE ? this.x : table.x(this.quarry);
    this.goalY = this.quarry === NONE ? this.y : table.y(this.quarry);
    this.standOff = this.halfDepth + (isShooter ? this.range - 3 * CM : 12 * CM);
    if (table.plan.objective !== "points" && !troop.artillery) this.considerObjectives(mind, least);
  }

  /** An objective draws a body from further than an enemy does, the more it is worth and the later it is. */
  private considerObjectives(mind: Mind, enemyCost: number): void {
    const { table, weights } = mind;
    const player = table.owner(this.lead);
    let least = enemyCost;
    const consider = (x: number, y: number, points: number, standOff: number): void => {
      const distance = lengthOf(x - this.x, y - this.y);
      const isTaken = table
        .friendsOf(this.lead)
        .filter(
          (unit) => table.isStanding(unit) && lengthOf(x - table.x(unit), y - table.y(unit)) < distance - this.radius,
        ).length;
      const cost = distance - weights.objective * (points + 1) * (6 + 2 * table.turn) * CM + isTaken * 6 * CM;
      if (cost >= least) return;
      least = cost;
      this.goalX = x;
      this.goalY = y;
      this.quarry = NONE;
      this.standOff = standOff;
    };
    for (let marker = 0; marker < MARKERS && table.plan.objective === "hold"; marker++)
      consider(table.markerX(marker), table.markerY(marker), markerWorth(marker, player), 2 * CM);
    for (let piece = 0; piece < table.pieces; piece++) {
      if (table.prize(piece) <= 0) continue;
      const isGuard = table.plan.objective === "village" && player !== ATTACKER;
      nearestPoint(table.pieceBox(piece, box), this.x, this.y, point);
      consider(point.x, point.y, isGuard ? 1 : 3, isGuard ? 12 * CM : 0);
    }
  }
}

export const outlook = new Outlook();
