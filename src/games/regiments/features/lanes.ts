/** The charges and shots that the other units have at one another, which one unit's move may block or draw off. */

import { Box, INCH } from "../../../core/box.js";
import { opponent, type Player } from "../../../core/game.js";
import type { Battle } from "../battle.js";
import { flies, isMachine } from "../movement/pace.js";
import { Face, NONE, Status, type UnitId } from "../state/vocabulary.js";
import { groundOf } from "../table/ground.js";
import { arcOf, isFlank } from "../table/measure.js";
import { duelValue, summaryOf } from "../tactics/charge-value.js";
import { Glance } from "../tactics/glance.js";
import { Lane } from "../tactics/lane.js";
import { expectedWounds, roughlyNeeds } from "../tactics/shots.js";
import { chanceToCover, chargeChances, threatPace, worth } from "../tactics/worth.js";
import { isFree } from "../units/traits.js";

/** A charge is worth these shares of its target besides its forecast: if he is fleeing, and if he is held by another. */
const ON_THE_RUN = 0.4;
const HELD_IN_FLANK = 0.25;
const HELD_IN_FRONT = 0.05;

/** A unit on the table. */
export class Piece {
  unit: UnitId = NONE;
  readonly box = new Box();
  worth = 0;
  summary = 0;
  pace = 0;
  canCharge = false;
  flies = false;
  chances: Float64Array = new Float64Array(0);
  /** Its lanes in `Lanes.lanes`. */
  firstLane = 0;
  endLane = 0;

  take(battle: Battle, unit: UnitId): this {
    this.unit = unit;
    if (battle.isStanding(unit)) battle.footprint(unit, this.box);
    this.worth = worth(battle, unit);
    this.summary = summaryOf(battle, unit);
    this.pace = threatPace(battle, unit);
    this.canCharge = isFree(battle, unit) && !isMachine(battle, unit) && !battle.isGarrison(unit);
    this.flies = flies(battle, unit);
    this.chances = chargeChances(battle, unit);
    return this;
  }
}

/** A lane with the points that a charge or a shot along it promises. */
export class Prospect extends Lane {
  target: UnitId = NONE;
  face = Face.Front;
  chance = 0.5;
  charge = 0.5;
  shot = 0.5;
}

const glance = new Glance();

/** A unit this far off counts for half of one that is touching. */
const NEARNESS = 10 * INCH;

export function nearness(distance: number): number {
  return 1 / (1 + (distance / NEARNESS) ** 2);
}

export function faceCharged(target: Box, charger: Box): Face {
  const face = arcOf(target, charger.x + charger.sin * charger.halfDepth, charger.y + charger.cos * charger.halfDepth);
  return isFlank(face) ? Face.Right : face;
}

/** What the fight would be worth to the charger, if neither had anything else to do. */
export function duelOf(
  battle: Battle,
  charger: Piece,
  target: Piece,
  face = faceCharged(target.box, charger.box),
): number {
  return duelValue(battle, charger.unit, target.unit, face, charger.summary, target.summary);
}

/** What a charge that arrives is worth. */
export function prizeOf(battle: Battle, charger: Piece, target: Piece, face: Face): number {
  if (battle.is(target.unit, Status.Fleeing)) return ON_THE_RUN * target.worth;
  const alone = duelOf(battle, charger, target, face);
  if (!battle.isEngaged(target.unit)) return alone;
  return Math.max(alone, alone / 3) + (face === Face.Front ? HELD_IN_FRONT : HELD_IN_FLANK) * target.worth;
}

/** What a shot is worth if nothing is in its way. `view` is a glance from the shooter at the target. */
export function shotOf(battle: Battle, shooter: UnitId, target: UnitId, view: Glance): number {
  const { missile } = battle.troops[shooter];
  if (missile === null || view.distance > missile.range || !(view.sees || missile.pivots)) return 0;
  if (battle.isEngaged(shooter) || battle.isEngaged(target)) return 0;
  const needed = roughlyNeeds(battle, shooter, missile, view.distance, false);
  return expectedWounds(battle, shooter, missile, target, needed, false) * battle.troops[target].pointsPerWound;
}

/** The table without the unit that is to move. */
export class Lanes {
  /** The enemies, then the friends. */
  readonly pieces: Piece[] = [];
  enemies = 0;
  count = 0;
  readonly lanes: Prospect[] = [];
  private laneCount = 0;
  private readonly rocks: Box[] = [];
  private rockCount = 0;

  /** `mover` is one of `player`'s units, or `NONE`. */
  survey(battle: Battle, player: Player, mover: UnitId): void {
    this.count = 0;
    this.notePieces(battle, opponent(player), mover);
    this.enemies = this.count;
    this.notePieces(battle, player, mover);
    this.rockCount = 0;
    for (let body = battle.unitCount; body < battle.bodyCount; body++) {
      if (!groundOf(battle, body).impassable) continue;
      if (this.rockCount === this.rocks.length) this.rocks.push(new Box());
      battle.footprint(body, this.rocks[this.rockCount++]);
    }
    this.laneCount = 0;
    for (let i = 0; i < this.count; i++) {
      const piece = this.pieces[i];
      piece.firstLane = this.laneCount;
      const [first, end] = i < this.enemies ? [this.enemies, this.count] : [0, this.enemies];
      for (let j = first; j < end; j++) this.noteLane(battle, piece, this.pieces[j]);
      piece.endLane = this.laneCount;
    }
  }

  /** The share of a lane that the rocks and the units leave open, other than those at its ends. */
  openness(lane: Lane, from: UnitId, to: UnitId): number {
    let open = 1;
    for (let i = 0; i < this.count; i++) {
      const { unit, box } = this.pieces[i];
      if (unit !== from && unit !== to) open = Math.min(open, lane.past(box));
    }
    for (let i = 0; i < this.rockCount; i++) open = Math.min(open, lane.past(this.rocks[i]));
    return open;
  }

  private notePieces(battle: Battle, player: Player, mover: UnitId): void {
    for (let unit = battle.firstUnit(player); unit < battle.endUnit(player); unit++) {
      if (unit === mover || !battle.isStanding(unit)) continue;
      if (this.count === this.pieces.length) this.pieces.push(new Piece());
      this.pieces[this.count++].take(battle, unit);
    }
  }

  private noteLane(battle: Battle, from: Piece, to: Piece): void {
    if (!from.canCharge && battle.troops[from.unit].missile === null) return;
    const { sees, distance } = glance.take(from.box, to.box);
    const chance = from.canCharge && sees ? chanceToCover(from.chances, distance - from.pace) : 0;
    const shot = shotOf(battle, from.unit, to.unit, glance);
    if (chance === 0 && shot === 0) return;
    if (this.laneCount === this.lanes.length) this.lanes.push(new Prospect());
    const lane = this.lanes[this.laneCount++].trace(from.box, to.box);
    const open = this.openness(lane, from.unit, to.unit);
    lane.target = to.unit;
    lane.chance = from.flies ? chance : open * chance;
    lane.face = faceCharged(to.box, from.box);
    lane.charge = chance === 0 ? 0 : lane.chance * prizeOf(battle, from, to, lane.face);
    lane.shot = open * shot;
  }
}
