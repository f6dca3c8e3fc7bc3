/** The layout of a position. Nothing else knows where a word lies. */
import type { Box } from "../../../core/box.js";
import type { Player, State } from "../../../core/game.js";
import {
  type Cause,
  type Licence,
  MARKERS,
  type Mark,
  MOST_IN_GROUP,
  MOST_PIECES,
  MOST_STANDS,
  NONE,
  type Phase,
  Presence,
  type Question,
  type Scar,
  type Step,
  type UnitId,
} from "./vocabulary.js";

const enum Global {
  Step,
  Question,
  ToMove,
  Phase,
  Turn,
  Active,
  FirstPlayer,
  LastTurn,
  Cursor,
  Subject,
  Commander,
  Licence,
  GroupSize,
  Roll,
  SecondRoll,
  HelmTurn,
  Spell,
  SpellTarget,
  SpellBearing,
  Winner,
  Pieces,
  Charges,
  CombatRounds,
  Combats,
  SpellsCast,
  Withdrawn,
  /** Then two words: the most that each player's units may fall back. */
  FallBack,
  Losses = FallBack + 2,
  Group = Losses + 5,
}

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

const enum Piece {
  Kind,
  X,
  Y,
  Facing,
  HalfWidth,
  HalfDepth,
  Prize,
  Size,
}

const MARKERS_AT = Global.Group + MOST_IN_GROUP;
const PIECES_AT = MARKERS_AT + 2 * MARKERS;
const UNITS_AT = PIECES_AT + Piece.Size * MOST_PIECES;
const UNIT_SIZE = Word.Places + 3 * MOST_STANDS;

export function stateSizeOf(units: number): number {
  return UNITS_AT + UNIT_SIZE * units;
}

/** The words that belong to no unit. */
class Commons {
  state: State = new Int32Array(0);

  get step(): Step {
    return this.state[Global.Step];
  }
  set step(value: Step) {
    this.state[Global.Step] = value;
  }

  get question(): Question {
    return this.state[Global.Question];
  }
  set question(value: Question) {
    this.state[Global.Question] = value;
  }

  get toMove(): Player {
    return this.state[Global.ToMove] as Player;
  }
  set toMove(value: Player) {
    this.state[Global.ToMove] = value;
  }

  get phase(): Phase {
    return this.state[Global.Phase];
  }
  set phase(value: Phase) {
    this.state[Global.Phase] = value;
  }

  /** Player turns, from 1; and the game turn that is the last, or 0 if that is not yet known. */
  get turn(): number {
    return this.state[Global.Turn];
  }
  set turn(value: number) {
    this.state[Global.Turn] = value;
  }

  get active(): Player {
    return this.state[Global.Active] as Player;
  }
  set active(value: Player) {
    this.state[Global.Active] = value;
  }

  get firstPlayer(): Player {
    return this.state[Global.FirstPlayer] as Player;
  }
  set firstPlayer(value: Player) {
    this.state[Global.FirstPlayer] = value;
  }

  get lastTurn(): number {
    return this.state[Global.LastTurn];
  }
  set lastTurn(value: number) {
    this.state[Global.LastTurn] = value;
  }

  /** The script takes units in order, and has dealt with those before this one. */
  get cursor(): number {
    return this.state[Global.Cursor];
  }
  set cursor(value: number) {
    this.state[Global.Cursor] = value;
  }

  /** The unit that the question is about, and the character who is giving orders. */
  get subject(): UnitId {
    return this.state[Global.Subject];
  }
  set subject(value: UnitId) {
    this.state[Global.Subject] = value;
  }

  get commander(): UnitId {
    return this.state[Global.Commander];
  }
  set commander(value: UnitId) {
    this.state[Global.Commander] = value;
  }

  get licence(): Licence {
    return this.state[Global.Licence];
  }
  set licence(value: Licence) {
    this.state[Global.Licence] = value;
  }

  get groupSize(): number {
    return this.state[Global.GroupSize];
  }
  set groupSize(value: number) {
    this.state[Global.GroupSize] = value;
  }

  /** What was last rolled for the step in hand. */
  get roll(): number {
    return this.state[Global.Roll];
  }
  set roll(value: number) {
    this.state[Global.Roll] = value;
  }

  get secondRoll(): number {
    return this.state[Global.SecondRoll];
  }
  set secondRoll(value: number) {
    this.state[Global.SecondRoll] = value;
  }

  get helmTurn(): number {
    return this.state[Global.HelmTurn];
  }
  set helmTurn(value: number) {
    this.state[Global.HelmTurn] = value;
  }

  /** The spell that is being cast. */
  get spell(): number {
    return this.state[Global.Spell];
  }
  set spell(value: number) {
    this.state[Global.Spell] = value;
  }

  get spellTarget(): UnitId {
    return this.state[Global.SpellTarget];
  }
  set spellTarget(value: UnitId) {
    this.state[Global.SpellTarget] = value;
  }

  get spellBearing(): number {
    return this.state[Global.SpellBearing];
  }
  set spellBearing(value: number) {
    this.state[Global.SpellBearing] = value;
  }

  /** Of the last round of combat, or `NONE` after a draw. */
  get winner(): number {
    return this.state[Global.Winner];
  }
  set winner(value: number) {
    this.state[Global.Winner] = value;
  }

  get pieces(): number {
    return this.state[Global.Pieces];
  }
  set pieces(value: number) {
    this.state[Global.Pieces] = value;
  }

  get charges(): number {
    return this.state[Global.Charges];
  }
  set charges(value: number) {
    this.state[Global.Charges] = value;
  }

  get combatRounds(): number {
    return this.state[Global.CombatRounds];
  }
  set combatRounds(value: number) {
    this.state[Global.CombatRounds] = value;
  }

  get combats(): number {
    return this.state[Global.Combats];
  }
  set combats(value: number) {
    this.state[Global.Combats] = value;
  }

  get spellsCast(): number {
    return this.state[Global.SpellsCast];
  }
  set spellsCast(value: number) {
    this.state[Global.SpellsCast] = value;
  }

  /** A bit for each player whose army has withdrawn. */
  get withdrawn(): number {
    return this.state[Global.Withdrawn];
  }
  set withdrawn(value: number) {
    this.state[Global.Withdrawn] = value;
  }

  /** 0 until it is rolled. */
  fallBack(player: Player): number {
    return this.state[Global.FallBack + player];
  }
  setFallBack(player: Player, distance: number): void {
    this.state[Global.FallBack + player] = distance;
  }

  losses(cause: Cause): number {
    return this.state[Global.Losses + cause];
  }
  addLosses(cause: Cause, points: number): void {
    this.state[Global.Losses + cause] += points;
  }

  /** Of the units that were last given an order. */
  member(index: number): UnitId {
    return this.state[Global.Group + index];
  }
  setMember(index: number, unit: UnitId): void {
    this.state[Global.Group + index] = unit;
  }

  markerX(marker: number): number {
    return this.state[MARKERS_AT + 2 * marker];
  }
  markerY(marker: number): number {
    return this.state[MARKERS_AT + 2 * marker + 1];
  }
  setMarker(marker: number, x: number, y: number): void {
    this.state[MARKERS_AT + 2 * marker] = x;
    this.state[MARKERS_AT + 2 * marker + 1] = y;
  }

  pieceKind(piece: number): number {
    return this.state[PIECES_AT + Piece.Size * piece + Piece.Kind];
  }
  pieceX(piece: number): number {
    return this.state[PIECES_AT + Piece.Size * piece + Piece.X];
  }
  pieceY(piece: number): number {
    return this.state[PIECES_AT + Piece.Size * piece + Piece.Y];
  }
  /** No less than the radius of the circle round it. */
  pieceReach(piece: number): number {
    const at = PIECES_AT + Piece.Size * piece;
    return this.state[at + Piece.HalfWidth] + this.state[at + Piece.HalfDepth];
  }
  /** What it is worth to the attacker in a scenario. It is negative once it has been burnt. */
  prize(piece: number): number {
    return this.state[PIECES_AT + Piece.Size * piece + Piece.Prize];
  }
  setPrize(piece: number, points: number): void {
    this.state[PIECES_AT + Piece.Size * piece + Piece.Prize] = points;
  }

  pieceBox(piece: number, out: Box): Box {
    const { state } = this;
    const at = PIECES_AT + Piece.Size * piece;
    return out.set(
      state[at + Piece.X],
      state[at + Piece.Y],
      state[at + Piece.Facing],
      state[at + Piece.HalfWidth],
      state[at + Piece.HalfDepth],
    );
  }

  addPiece(kind: number, { x, y, facing, halfWidth, halfDepth }: Box, prize = 0): void {
    this.state.set(
      [kind, x, y, facing, halfWidth, halfDepth, prize].map(Math.round),
      PIECES_AT + Piece.Size * this.pieces++,
    );
  }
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

  /** Whether the phase, the terrain and the units are as in another state. Only the question in hand may differ. */
  hasLayoutOf(other: State): boolean {
    const { state } = this;
    let differences = 0;
    for (let at = Global.Phase; at < state.length; at++) differences |= state[at] ^ other[at];
    return differences === 0;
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
