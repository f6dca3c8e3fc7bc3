/** The words of a position that belong to no unit: the step in hand, the totals and the terrain. */
import type { Box } from "../../../core/box.js";
import type { Player, State } from "../../../core/game.js";
import {
  type Cause,
  type Licence,
  MARKERS,
  MOST_IN_GROUP,
  MOST_PIECES,
  type Phase,
  type Question,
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
export const UNITS_AT = PIECES_AT + Piece.Size * MOST_PIECES;

export class Commons {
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

  /** Whether the phase, the terrain and the units are as in another state. Only the question in hand may differ. */
  hasLayoutOf(other: State): boolean {
    const { state } = this;
    let differences = 0;
    for (let at = Global.Phase; at < state.length; at++) differences |= state[at] ^ other[at];
    return differences === 0;
  }
}
