import { Dice } from "./dice.js";

const SLOTS = 1024;
const GOLDEN = 0x9e3779b1 | 0;
const DRAW_RANGE = 2 ** 30;
/** Some purposes hold users' names, so only so many are remembered. */
const MOST_PURPOSES = 4096;

const purposes = new Map<string, number>();

function hashOf(purpose: string): number {
  let hash = purposes.get(purpose);
  if (hash !== undefined) return hash;
  hash = 0;
  for (let i = 0; i < purpose.length; i++) hash = Math.imul(hash ^ purpose.charCodeAt(i), 0x01000193) >> 2;
  if (purposes.size === MOST_PURPOSES) purposes.clear();
  purposes.set(purpose, hash);
  return hash;
}

function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** The future in which every die falls the other way up. Much of the luck of the one cancels that of the other. */
export function reversed(future: number): number {
  return future ^ 1;
}

/**
 * A search's own dice. A roll depends on the future imagined, the turn, who rolls and what for, and not on what was
 * rolled before. So in one future a unit has the same luck whichever candidate was played, and most of the luck
 * cancels when two are compared.
 */
export class PairedDice extends Dice {
  private future = 0;
  private isReversed = false;
  private turn = 0;
  private stream = 0;
  /** How many rolls of each kind this turn has seen. Kinds that share a slot are still told apart by their key. */
  private readonly uses = new Uint16Array(SLOTS);

  beginTurn(future: number, turn: number): void {
    this.future = mix(future >> 1);
    this.isReversed = (future & 1) === 1;
    this.turn = turn;
    this.uses.fill(0);
  }

  protected override begin(purpose: string): void {
    const key = mix(hashOf(purpose) + Math.imul(this.roller + (this.turn << 12), GOLDEN));
    this.stream = mix(mix(key + this.uses[key & (SLOTS - 1)]++) ^ this.future);
  }

  protected override d6(): number {
    this.stream = (this.stream + GOLDEN) | 0;
    const pips = (((mix(this.stream) >>> 2) * 6) / DRAW_RANGE) | 0;
    return this.isReversed ? 6 - pips : 1 + pips;
  }
}
