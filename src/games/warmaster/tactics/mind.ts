/** What the script thinks with, and the list that its tactics add their ideas to. */
import { ACTION_SIZE, type Action, newAction } from "../../../core/action.js";
import type { Order } from "../actions.js";
import type { UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { whyNotAnswer } from "../turn.js";
import { Clashes, type Onset } from "./clash.js";
import { type Setting, settingOf } from "./weights.js";

const MOST_IDEAS = 96;

/** Ideas need not be legal. They are checked only as they are wanted, the best first. */
export class Ideas {
  /** The tactics add their long shots too. */
  isWide = false;
  /** Of the one that was last taken, in points. */
  merit = 0;
  private count = 0;
  /** The last that was found legal. */
  private legal = -1;
  private readonly words = new Int32Array(ACTION_SIZE * MOST_IDEAS);
  private readonly merits = new Float64Array(MOST_IDEAS);
  private readonly taken = newAction();

  open(isWide: boolean): void {
    this.count = 0;
    this.legal = -1;
    this.isWide = isWide;
  }

  add(merit: number, order: Order, a = 0, b = 0, c = 0, d = 0, e = 0): void {
    if (this.count === MOST_IDEAS) return;
    const { words } = this;
    const at = ACTION_SIZE * this.count;
    this.merits[this.count++] = merit;
    words[at] = order;
    words[at + 1] = a;
    words[at + 2] = b;
    words[at + 3] = c;
    words[at + 4] = d;
    words[at + 5] = e;
  }

  /** The best legal one that is left, or null. It is overwritten by the next. */
  peek(table: Table): Action | null {
    const { merits, words, taken } = this;
    for (;;) {
      let best = -1;
      for (let i = 0; i < this.count; i++)
        if (merits[i] > -Infinity && (best < 0 || merits[i] > merits[best])) best = i;
      if (best < 0) return null;
      this.merit = merits[best];
      for (let word = 0; word < ACTION_SIZE; word++) taken[word] = words[ACTION_SIZE * best + word];
      if (best === this.legal || whyNotAnswer(table, taken) === null) {
        this.legal = best;
        return taken;
      }
      merits[best] = -Infinity;
    }
  }

  /** The same, and it is struck off. */
  next(table: Table): Action | null {
    const action = this.peek(table);
    if (action !== null) this.merits[this.legal] = -Infinity;
    return action;
  }
}

export class Mind {
  weights: Setting = settingOf({});
  readonly ideas = new Ideas();
  readonly clashes: Clashes;
  /** Of both armies: what one costs, and for each the cost of its mean unit. */
  readonly armyPoints: number;
  readonly meanUnit: readonly number[];

  constructor(readonly table: Table) {
    this.clashes = new Clashes(table);
    this.armyPoints = Math.max(1, table.troops.reduce((sum, { points }) => sum + points, 0) / 2);
    this.meanUnit = table.armies.map(({ list, breakPoint }) => Math.max(1, list.points) / breakPoint);
  }

  /** What losing it all would cost its side. */
  worth(unit: UnitId): number {
    const { points, player, unit: data, is, wagon } = this.table.troops[unit];
    if (wagon) return 3 * this.weights.objective * this.meanUnit[player];
    return (is.doomed ? 0 : points) + (data.countsForBreak ? this.weights.breakWorth * this.meanUnit[player] : 10);
  }

  /** What a unit can expect from charging an enemy, in points. */
  clash(unit: UnitId, enemy: UnitId, onset: Onset): number {
    const { gain, loss } = this.clashes.weigh(unit, enemy, onset);
    return gain * this.worth(enemy) - loss * this.worth(unit);
  }
}
