/** Places a unit's stands against an enemy one at a time, for a charge, a pursuit or a raising. */
import { HALF_TURN, QUARTER_TURN, toBearing } from "../../../core/angles.js";
import { type Box, FAR, separation } from "../../../core/box.js";
import { Touch, touchOf } from "../space/contact.js";
import { coverFrom } from "../space/ground.js";
import { Layout } from "../space/layout.js";
import { boxes, cornerTravel, sweep } from "../space/shapes.js";
import { CM, Cover, MOST_STANDS, NONE, SLACK, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { canAllBeFilled, LEEWAY, obstacles } from "./move.js";

/** Sides of a stand, in quarter turns clockwise from its front. */
export const enum Face {
  Front,
  Right,
  Rear,
  Left,
}

/** A place's merit is the length of its front that touches, and these. */
const MERIT = { target: 1.01, corner: 10, free: 2, behind: 1 };

const [probe, foe, best, side] = boxes(4);

/** The stand's edge on a face, from its middle to a corner. */
export function halfEdge(box: Box, face: Face): number {
  return face % 2 === 0 ? box.halfWidth : box.halfDepth;
}

/** Makes `out`, which has a stand's size, the place against the middle of a face. */
export function against(box: Box, face: Face, out: Box): Box {
  const distance = (face % 2 === 0 ? box.halfDepth : box.halfWidth) + out.halfDepth;
  out.x = box.x;
  out.y = box.y;
  return out.face(toBearing(box.facing + face * QUARTER_TURN + HALF_TURN)).shift(0, -distance);
}

export function faceToward(box: Box, x: number, y: number): Face {
  const right = box.across(x, y);
  const ahead = box.along(x, y);
  if (Math.abs(ahead) - box.halfDepth >= Math.abs(right) - box.halfWidth) return ahead > 0 ? Face.Front : Face.Rear;
  return right > 0 ? Face.Right : Face.Left;
}

class BattleLine {
  readonly layout = new Layout();
  /** Counts the times that it has been opened, so that a caller can tell whether its plan still stands. */
  plans = 0;
  /** Where the stands are now. */
  readonly start = new Layout();
  private table!: Table;
  private unit: UnitId = NONE;
  private target: UnitId = NONE;
  private limit = 0;
  private hasPath = true;
  private readonly reachers = new Int32Array(MOST_STANDS);
  private merit = 0;
  private bestReachers = 0;

  /** With a limit of `FAR` the stands come from nowhere. */
  open(table: Table, unit: UnitId, target: UnitId, limit: number, hasPath: boolean): void {
    this.plans = (this.plans + 1) & 0xfffffff;
    this.table = table;
    this.unit = unit;
    this.target = target;
    this.limit = limit;
    this.hasPath = hasPath;
    this.layout.count = 0;
    this.start.read(table, unit);
    const { halfWidth, stands } = table.troops[unit];
    const width = table.radius(target) + 2 * stands * halfWidth + LEEWAY;
    obstacles.gather(table, unit, table.x(target), table.y(target), width, 0, hasPath);
    obstacles.quarry = target;
  }

  get isFull(): boolean {
    return this.layout.count === this.start.count;
  }

  /** A box of one of the unit's stands, to be put somewhere. */
  blank(out: Box): Box {
    const { halfWidth, halfDepth } = this.table.troops[this.unit];
    return out.set(0, 0, 0, halfWidth, halfDepth);
  }

  isFree(box: Box): boolean {
    const { layout } = this;
    if (!this.table.holds(box) || obstacles.under(box) >= 0) return false;
    for (let stand = 0; stand < layout.count; stand++) if (separation(box, layout.stands[stand]) < -SLACK) return false;
    return !this.touchesRampart(box);
  }

  /** Adds a place, if it is free and one of the stands in `among` can get there. */
  take(box: Box, among = -1): boolean {
    if (!this.isFree(box) || !this.isReached(box, among)) return false;
    this.layout.add(box);
    return true;
  }

  /** Adds a place for a stand that is known to get there. */
  assign(box: Box, stand: number): void {
    this.reachers[this.layout.count] = 1 << stand;
    this.layout.add(box);
  }

  /**
   * Places the rest, each where most of its front touches the enemy: beside the line, staggered to an uneven enemy, or
   * behind. With `laps` they may also go round the enemy's other sides. Returns whether all found a place.
   */
  fill(laps: boolean, mustTouch = false): boolean {
    const { layout } = this;
    while (!this.isFull) {
      this.merit = mustTouch ? MERIT.free : 0;
      this.bestReachers = 0;
      for (let stand = 0; stand < layout.count; stand++) {
        this.tryBeside(layout.stands[stand], 1);
        this.tryBeside(layout.stands[stand], -1);
      }
      if (laps && this.merit < CM) this.tryRound();
      for (let stand = 0; stand < layout.count && this.bestReachers === 0; stand++) {
        this.merit = 0;
        this.offer(probe.copy(layout.stands[stand]).shift(0, -2 * probe.halfDepth), MERIT.behind);
      }
      if (this.bestReachers === 0) return false;
      this.reachers[layout.count] = this.bestReachers;
      layout.add(best);
    }
    return true;
  }

  private tryBeside(neighbour: Box, hand: number): void {
    const depth = 2 * neighbour.halfDepth;
    side.copy(neighbour).shift(2 * hand * neighbour.halfWidth, 0);
    const frontage = this.frontage(side);
    if (frontage >= CM && obstacles.under(side) < 0) {
      this.offer(side, frontage);
      return;
    }
    this.offer(side, Math.max(frontage, MERIT.free));
    // Staggered: it slides up from a stand's depth back, until it meets something or is a stand's depth ahead.
    probe.copy(side).shift(0, -depth);
    let run = 2 * depth;
    for (let index = 0; index < obstacles.count; index++)
      if (sweep(probe, obstacles.boxes[index], probe.sin, probe.cos, -2 * SLACK) < run)
        run = Math.min(run, sweep(probe, obstacles.boxes[index], probe.sin, probe.cos, 0));
    if (run < 2 * depth) this.offer(probe.shift(0, run), Math.max(MERIT.free - 0.5, this.frontage(probe) - 1));
    else if (this.bestReachers === 0) this.offer(probe, MERIT.behind - 0.5);
  }

  private tryRound(): void {
    const { table, target } = this;
    for (let stand = 0; stand < table.stands(target); stand++) {
      table.standBox(target, stand, foe);
      for (let face = Face.Front; face <= Face.Left; face++) {
        for (let hand = -1; hand <= 1; hand += 2) {
          against(foe, face, this.blank(probe)).shift(hand * (halfEdge(foe, face) - probe.halfWidth), 0);
          if (this.layout.touches(probe)) this.offer(probe, this.frontage(probe));
        }
      }
    }
  }

  private offer(box: Box, merit: number): void {
    if (merit <= this.merit || !this.isFree(box) || !this.isReached(box, -1)) return;
    this.merit = merit;
    this.bestReachers = this.reachers[this.layout.count];
    best.copy(box);
  }

  private frontage(box: Box): number {
    let merit = 0;
    for (let index = 0; index < obstacles.count; index++) {
      if (!obstacles.isEnemy(index)) continue;
      const other = obstacles.boxes[index];
      const touch = touchOf(box, other);
      if (touch === Touch.FrontCorner) merit += MERIT.corner;
      if (touch !== Touch.Front) continue;
      const middle = box.across(other.x, other.y);
      const reach = other.reachAcross(box);
      const shared = Math.min(box.halfWidth, middle + reach) - Math.max(-box.halfWidth, middle - reach);
      merit += Math.round(shared / TOUCHING) * TOUCHING * (obstacles.owners[index] === this.target ? MERIT.target : 1);
    }
    return merit;
  }

  private isReached(box: Box, among: number): boolean {
    const { start, reachers, layout } = this;
    let able = 0;
    for (let stand = 0; stand < start.count; stand++) {
      if (((among >> stand) & 1) === 0) continue;
      const spare = this.limit === FAR ? FAR : this.limit + TOUCHING - cornerTravel(start.stands[stand], box);
      if (spare >= 0 && (!this.hasPath || obstacles.detour(start.stands[stand], box, spare) < FAR)) able |= 1 << stand;
    }
    reachers[layout.count] = able;
    return able !== 0 && canAllBeFilled(reachers, layout.count + 1);
  }

  /** Only infantry, flyers and giants may touch fortified stands. */
  private touchesRampart(box: Box): boolean {
    const { table } = this;
    const { infantry, is } = table.troops[this.unit];
    for (let index = 0; index < obstacles.count && !infantry && !is.flies && !is.climbs; index++) {
      const other = obstacles.boxes[index];
      if (!obstacles.isEnemy(index) || separation(box, other) > TOUCHING) continue;
      if (coverFrom(table, table.troops[obstacles.owners[index]], other, box.x, box.y) === Cover.Fortified) return true;
    }
    return false;
  }
}

export const line = new BattleLine();
