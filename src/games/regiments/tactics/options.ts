import { type Action, newAction, sameAction } from "../../../core/action.js";
import { type Order, write } from "../actions.js";
import type { Battle } from "../battle.js";
import { whyNotAnswer } from "../engine.js";
import { NONE, type UnitId } from "../state/vocabulary.js";

const CAPACITY = 96;
const TAKEN = -0x7fffffff;

/**
 * The answers that a tactic has thought of, each with a merit in victory points. The script takes the best legal one,
 * and `candidates` lists them in order. Only those that come to the top are checked against the rules.
 */
export class Options {
  /** Whether to look past what the script would consider, for a search to choose from. */
  wide = false;
  /** Added to the merit of each answer while it is set, for a purpose that the tactic which offers it cannot see. */
  bonus = 0;
  /** The merit of the answer that `takeBest` last returned. */
  meritTaken = 0;
  private count = 0;
  private readonly actions: Action[] = Array.from({ length: CAPACITY }, newAction);
  private readonly merits = new Int32Array(CAPACITY);
  private readonly sure = new Uint8Array(CAPACITY);

  begin(wide: boolean): this {
    this.wide = wide;
    this.count = 0;
    return this;
  }

  /** Adds an answer that may prove illegal. When there is no room left, it replaces the worst if it is better. */
  add(merit: number, order: Order, unit: UnitId = 0, a = 0, b = 0, c = 0, d = 0): void {
    this.put((merit + this.bonus) | 0, 0, order, unit, a, b, c, d);
  }

  /** Adds an answer that the tactic knows to be legal. */
  addLegal(merit: number, order: Order, unit: UnitId = 0, a = 0, b = 0, c = 0, d = 0): void {
    this.put((merit + this.bonus) | 0, 1, order, unit, a, b, c, d);
  }

  /** The merit of the best legal answer so far. */
  bestMerit(battle: Battle): number {
    const best = this.bestLegal(battle);
    return best === NONE ? TAKEN : this.merits[best];
  }

  /** The merit of an answer, or null if it is not among them. */
  meritOf(action: Action): number | null {
    for (let i = 0; i < this.count; i++)
      if (this.merits[i] !== TAKEN && sameAction(this.actions[i], action)) return this.merits[i];
    return null;
  }

  /** Removes and returns the best legal answer, or null when none is left. */
  takeBest(battle: Battle): Action | null {
    const best = this.bestLegal(battle);
    if (best === NONE) return null;
    this.meritTaken = this.merits[best];
    this.merits[best] = TAKEN;
    return this.actions[best];
  }

  private put(
    merit: number,
    sure: number,
    order: Order,
    unit: UnitId,
    a: number,
    b: number,
    c: number,
    d: number,
  ): void {
    let slot = this.count;
    if (slot < CAPACITY) this.count++;
    else {
      // Every question has a legal answer among its options, and that one must stay.
      slot = NONE;
      for (let i = 0; i < CAPACITY; i++)
        if (this.sure[i] === 0 && (slot === NONE || this.merits[i] < this.merits[slot])) slot = i;
      if (slot === NONE || (sure === 0 && this.merits[slot] >= merit)) return;
    }
    write(this.actions[slot], order, unit, a, b, c, d);
    this.merits[slot] = merit;
    this.sure[slot] = sure;
  }

  private bestLegal(battle: Battle): number {
    let best = this.best();
    while (best !== NONE && this.sure[best] === 0 && whyNotAnswer(battle, this.actions[best]) !== null) {
      this.merits[best] = TAKEN;
      best = this.best();
    }

    return best;
  }

  private best(): number {
    let best = NONE;
    let most = TAKEN;
    for (let i = 0; i < this.count; i++) {
      if (this.merits[i] <= most) continue;
      most = this.merits[i];
      best = i;
    }
    return best;
  }
}
