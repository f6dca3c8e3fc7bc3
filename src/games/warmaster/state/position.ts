/** The words of a position that belong to each unit. Nothing outside this folder knows where a word lies. */

import { Commons, UNITS_AT } from "./commons.js";
import { type Mark, MOST_STANDS, NONE, Presence, type Scar, type UnitId } from "./vocabulary.js";

const enum Word {
  Presence,
  Stands,
  Hits,
  Marks,
  Scars,
  X,
  Y,
  Radius,
  Facing,
  HalfWidth,
  HalfDepth,
  Touching,
  Fronting,
  Host,
  Orders,
  Stigma,
  ShotHits,
  ScreamHits,
  ShooterGap,
  ShooterX,
  ShooterY,
  Carried,
  Pursuit,
  Rounds,
  Fury,
  Light,
  Rage,
  SpellsOn,
  Casts,
  Culprit,
  Dealt,
  Taken,
  Looter,
  /** Then x, y and facing for each stand. */
  Places,
}

const UNIT_SIZE = Word.Places + 3 * MOST_STANDS;

export function stateSizeOf(units: number): number {
  return UNITS_AT + UNIT_SIZE * units;
}

export class Position extends Commons {
  presence(unit: UnitId): Presence {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Presence];
  }
  setPresence(unit: UnitId, value: Presence): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Presence] = value;
  }

  stands(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Stands];
  }
  setStands(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Stands] = value;
  }

  /** Odd hits, short of a stand. */
  hits(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Hits];
  }
  setHits(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Hits] = value;
  }

  marks(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Marks];
  }
  setMarks(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Marks] = value;
  }

  scars(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Scars];
  }
  setScars(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Scars] = value;
  }

  /** The hull is the least rectangle round its stands, in the frame of the first. A character's is a point. */
  x(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.X];
  }
  setX(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.X] = value;
  }

  y(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Y];
  }
  setY(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Y] = value;
  }

  radius(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Radius];
  }
  setRadius(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Radius] = value;
  }

  facing(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Facing];
  }
  setFacing(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Facing] = value;
  }

  halfWidth(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.HalfWidth];
  }
  setHalfWidth(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.HalfWidth] = value;
  }

  halfDepth(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.HalfDepth];
  }
  setHalfDepth(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.HalfDepth] = value;
  }

  /** A bit for each stand that touches an enemy, and for each that does so with its front. */
  touching(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Touching];
  }
  setTouching(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Touching] = value;
  }

  fronting(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Fronting];
  }
  setFronting(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Fronting] = value;
  }

  /** The unit that a character has joined. */
  host(unit: UnitId): UnitId {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Host];
  }
  setHost(unit: UnitId, value: UnitId): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Host] = value;
  }

  /** Orders that it has had in this turn, or that a character has given; and its lasting penalty to them. */
  orders(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Orders];
  }
  setOrders(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Orders] = value;
  }

  stigma(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Stigma];
  }
  setStigma(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Stigma] = value;
  }

  /** The hits that will drive it back, those of them that confuse more easily, and the nearest stand that shot. */
  shotHits(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.ShotHits];
  }
  setShotHits(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.ShotHits] = value;
  }

  screamHits(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.ScreamHits];
  }
  setScreamHits(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.ScreamHits] = value;
  }

  shooterGap(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.ShooterGap];
  }
  setShooterGap(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.ShooterGap] = value;
  }

  shooterX(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.ShooterX];
  }
  setShooterX(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.ShooterX] = value;
  }

  shooterY(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.ShooterY];
  }
  setShooterY(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.ShooterY] = value;
  }

  /** Hits that count against it in its next round. */
  carried(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Carried];
  }
  setCarried(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Carried] = value;
  }

  /** Its bonus against those that retreated, and the rounds that its engagement has had in this phase. */
  pursuit(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Pursuit];
  }
  setPursuit(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Pursuit] = value;
  }

  rounds(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Rounds];
  }
  setRounds(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Rounds] = value;
  }

  /** For this Combat phase: more Attacks for each stand, more for the whole unit, and attacks of rage (negative if they have turned on it). */
  fury(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Fury];
  }
  setFury(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Fury] = value;
  }

  light(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Light];
  }
  setLight(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Light] = value;
  }

  rage(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Rage];
  }
  setRage(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Rage] = value;
  }

  /** A bit for each spell that has affected it in this turn, and what a wizard may still cast. */
  spellsOn(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.SpellsOn];
  }
  setSpellsOn(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.SpellsOn] = value;
  }

  casts(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Casts];
  }
  setCasts(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Casts] = value;
  }

  /** Who last hit it, and the points that it has dealt and lost. */
  culprit(unit: UnitId): UnitId {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Culprit];
  }
  setCulprit(unit: UnitId, value: UnitId): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Culprit] = value;
  }

  dealt(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Dealt];
  }
  setDealt(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Dealt] = value;
  }

  taken(unit: UnitId): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Taken];
  }
  setTaken(unit: UnitId, value: number): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Taken] = value;
  }

  /** The unit that destroyed a wagon, while it stays there. */
  looter(unit: UnitId): UnitId {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Looter];
  }
  setLooter(unit: UnitId, value: UnitId): void {
    this.state[UNITS_AT + UNIT_SIZE * unit + Word.Looter] = value;
  }

  standX(unit: UnitId, stand: number): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Places + 3 * stand];
  }
  standY(unit: UnitId, stand: number): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Places + 3 * stand + 1];
  }
  standFacing(unit: UnitId, stand: number): number {
    return this.state[UNITS_AT + UNIT_SIZE * unit + Word.Places + 3 * stand + 2];
  }

  setStand(unit: UnitId, stand: number, x: number, y: number, facing: number): void {
    const at = UNITS_AT + UNIT_SIZE * unit + Word.Places + 3 * stand;
    this.state[at] = Math.round(x);
    this.state[at + 1] = Math.round(y);
    this.state[at + 2] = facing;
  }

  isStanding(unit: UnitId): boolean {
    return this.presence(unit) === Presence.Standing;
  }
  isEngaged(unit: UnitId): boolean {
    return this.touching(unit) !== 0;
  }

  /** Any of them, if several are given. */
  is(unit: UnitId, marks: Mark): boolean {
    return (this.marks(unit) & marks) !== 0;
  }
  mark(unit: UnitId, marks: Mark): void {
    this.setMarks(unit, this.marks(unit) | marks);
  }
  unmark(unit: UnitId, marks: Mark): void {
    this.setMarks(unit, this.marks(unit) & ~marks);
  }
  bears(unit: UnitId, scar: Scar): boolean {
    return (this.scars(unit) & scar) !== 0;
  }
  scar(unit: UnitId, scar: Scar): void {
    this.setScars(unit, this.scars(unit) | scar);
  }

  /** An empty table, with nothing deployed. */
  clear(units: number): void {
    this.state.fill(0);
    this.subject = NONE;
    this.commander = NONE;
    for (let unit = 0; unit < units; unit++) {
      this.setHost(unit, NONE);
      this.setCulprit(unit, NONE);
      this.setLooter(unit, NONE);
    }
  }
}
