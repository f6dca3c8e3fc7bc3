/** The rest of the table, as it bears on one unit's move: what is in the way, and who else might be charged. */
import { Box, clamp, INCH } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import { Mark, NONE, type UnitId } from "../state/vocabulary.js";
import { groundOf } from "../table/ground.js";
import { arcOf } from "../table/measure.js";
import { isFree } from "../units/traits.js";
import { duelValue } from "./charge-value.js";
import { dial } from "./dials.js";
import { Glance } from "./glance.js";
import { Lane } from "./lane.js";
import { chanceToCharge, worth } from "./worth.js";

/** A unit bars the way of one that it stands this near in front of. */
const IN_THE_WAY = 8 * INCH;
/** Nothing further from the unit than this matters. */
const HORIZON = 26 * INCH;
/** The chance that a friend who has yet to move will still be there to be charged. */
const STILL_THERE = dial("move.friendsStay", 0.6, { step: 0.3, least: 0, most: 1 });

const glance = new Glance();
const lane = new Lane();

/** From 0 to 1: how squarely and closely `place` stands in front of `box`. */
export function barring(place: Box, box: Box): number {
  const ahead = box.along(place.x, place.y) - box.halfDepth;
  if (ahead < 0 || ahead > IN_THE_WAY + place.halfDepth) return 0;
  const overlap = box.halfWidth + place.reachAcross(box) - Math.abs(box.across(place.x, place.y));
  return clamp(overlap / INCH + 0.5, 0, 1) * (1 - Math.max(0, ahead - place.halfDepth) / (2 * IN_THE_WAY));
}

/** It looks about only when it is first asked, since most moves need none of it. */
export class Crowd {
  private unit: UnitId = NONE;
  private count = NONE;
  private bodies = new Int32Array(0);
  private readonly boxes: Box[] = [];

  around(unit: UnitId): void {
    this.unit = unit;
    this.count = NONE;
  }

  /** The share of a charge's way that is open. `foe` is at one end of it, and the unit at the other. */
  openness(battle: Battle, from: Box, to: Box, foe: UnitId): number {
    this.look(battle);
    lane.trace(from, to);
    let open = 1;
    for (let i = 0; i < this.count; i++) if (this.bodies[i] !== foe) open = Math.min(open, lane.past(this.boxes[i]));
    return open;
  }

  /** The most that an enemy could gain by charging one of the unit's friends instead. */
  otherPrey(battle: Battle, foe: UnitId, box: Box): number {
    this.look(battle);
    let most = 0;
    for (let i = 0; i < this.count; i++) {
      const friend = this.bodies[i];
      if (!this.isFriend(battle, friend) || !glance.take(box, this.boxes[i]).sees) continue;
      const chance = chanceToCharge(battle, foe, glance.distance);
      if (chance === 0) continue;
      const face = arcOf(this.boxes[i], box.x + box.sin * box.halfDepth, box.y + box.cos * box.halfDepth);
      const mayGo = isFree(battle, friend) && !battle.marked(friend, Mark.DoneMoving);
      most = Math.max(most, chance * duelValue(battle, foe, friend, face) * (mayGo ? battle.weights[STILL_THERE] : 1));
    }
    return most | 0;
  }

  /** The points of the free friends whose way a place would bar. */
  hindrance(battle: Battle, place: Box): number {
    this.look(battle);
    let points = 0;
    for (let i = 0; i < this.count; i++) {
      const friend = this.bodies[i];
      const barred = this.isFriend(battle, friend) ? barring(place, this.boxes[i]) : 0;
      if (barred > 0 && isFree(battle, friend)) points += barred * worth(battle, friend);
    }
    return points;
  }

  private isFriend(battle: Battle, body: number): boolean {
    return battle.isUnit(body) && battle.owner(body) === battle.owner(this.unit);
  }

  private look(battle: Battle): void {
    if (this.count !== NONE) return;
    if (this.bodies.length < battle.bodyCount) this.bodies = new Int32Array(battle.bodyCount);
    const { unit, bodies, boxes } = this;
    const near = battle.listNear(battle.x(unit), battle.y(unit), HORIZON, unit, bodies);
    this.count = 0;
    for (let i = 0; i < near; i++) {
      if (!battle.isUnit(bodies[i]) && !groundOf(battle, bodies[i]).impassable) continue;
      if (this.count === boxes.length) boxes.push(new Box());
      battle.footprint(bodies[i], boxes[this.count]);
      bodies[this.count++] = bodies[i];
    }
  }
}
