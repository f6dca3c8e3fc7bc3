import type { Knobs } from "../../content/warmaster/knobs.js";
import type { BattlePlan } from "../../content/warmaster/resolved.js";
import type { Action } from "../../core/action.js";
import type { Box } from "../../core/box.js";
import { Dice } from "../../core/dice.js";
import type { Player } from "../../core/game.js";
import type { Army, Compiled, Ground, Troop } from "./compile.js";
import type { EventKind, TableEvent } from "./events.js";
import { Position } from "./state/position.js";
import { CM, type Mark, NONE, type Question, type UnitId } from "./state/vocabulary.js";

/** One kind of question: why an answer is illegal, and how a legal one is carried out. */
export interface Ruling {
  whyNot(table: Table, action: Action): string | null;
  answer(table: Table, action: Action): void;
}

/** A position, with all that its rules read. */
export class Table extends Position {
  readonly troops: readonly Troop[];
  readonly armies: readonly Army[];
  readonly grounds: readonly Ground[];
  readonly rules: Knobs;
  readonly lengths: Compiled["lengths"];
  readonly plan: BattlePlan;
  readonly width: number;
  readonly depth: number;
  /** Every unit that has stands. */
  readonly bodies: Int32Array;
  dice = new Dice();

  constructor({ content, troops, armies, grounds, lengths }: Compiled) {
    super();
    this.troops = troops;
    this.armies = armies;
    this.grounds = grounds;
    this.rules = content.rules;
    this.lengths = lengths;
    this.plan = content.battle;
    this.width = Math.round(CM * content.battle.width);
    this.depth = Math.round(CM * content.battle.depth);
    this.bodies = Int32Array.from(armies.flatMap(({ units }) => [...units]));
  }

  owner(unit: UnitId): Player {
    return this.troops[unit].player;
  }

  friendsOf(unit: UnitId): Int32Array {
    return this.armies[this.troops[unit].player].units;
  }

  enemiesOf(unit: UnitId): Int32Array {
    return this.armies[1 - this.troops[unit].player].units;
  }

  groundOf(piece: number): Ground {
    return this.grounds[this.pieceKind(piece)];
  }

  /** Whether any integer is the id of one of a player's units on the table, or of one of his characters. */
  hasUnit(player: number, unit: number): boolean {
    return this.troops[unit]?.player === player && !this.troops[unit].character && this.isStanding(unit);
  }

  hasCharacter(player: number, unit: number): boolean {
    return this.troops[unit]?.player === player && this.troops[unit].character && this.isStanding(unit);
  }

  standBox(unit: UnitId, stand: number, out: Box): Box {
    const { halfWidth, halfDepth } = this.troops[unit];
    return out.set(
      this.standX(unit, stand),
      this.standY(unit, stand),
      this.standFacing(unit, stand),
      halfWidth,
      halfDepth,
    );
  }

  hull(unit: UnitId, out: Box): Box {
    return out.set(this.x(unit), this.y(unit), this.facing(unit), this.halfWidth(unit), this.halfDepth(unit));
  }

  holds(box: Box, slack = 1): boolean {
    const reachX = box.reachX() - slack;
    const reachY = box.reachY() - slack;
    return box.x >= reachX && box.y >= reachY && box.x + reachX <= this.width && box.y + reachY <= this.depth;
  }

  unmarkAll(marks: Mark): void {
    for (let unit = 0; unit < this.troops.length; unit++) this.unmark(unit, marks);
  }

  ask(question: Question, player: Player, subject: UnitId = NONE): void {
    this.question = question;
    this.toMove = player;
    this.subject = subject;
  }

  /** The dice, for a roll of this unit's. */
  diceOf(unit: UnitId): Dice {
    this.dice.roller = unit;
    return this.dice;
  }

  /** Rolls one die, and returns its face. */
  d6(unit: UnitId, purpose: string): number {
    return this.diceOf(unit).total(purpose, 1);
  }

  passes(unit: UnitId, purpose: string, target: number): boolean {
    return this.diceOf(unit).successes(purpose, 1, target) > 0;
  }

  report(kind: EventKind, unit: UnitId = NONE, other: UnitId = NONE, amount = 0): void {
    if (this.dice.listener === null) return;
    const event: TableEvent = { kind, unit, other, amount };
    this.dice.listener(event);
  }
}
