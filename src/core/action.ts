/** Every action of every game is this many integers. What they mean is the game's business. */
export const ACTION_SIZE = 6;

/** The most candidates that a game offers for one decision. */
export const MAX_CANDIDATES = 32;

export type Action = Int32Array;

export function newAction(): Action {
  return new Int32Array(ACTION_SIZE);
}

export function sameAction(a: Action, b: Action): boolean {
  for (let i = 0; i < ACTION_SIZE; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** A reusable list of candidate actions, so that listing them allocates nothing. */
export class ActionList {
  length = 0;
  /** For each action, how many points worse than the first the game's script takes it to be. It may be negative. */
  readonly regrets = new Float32Array(MAX_CANDIDATES);
  private readonly slots: Action[] = Array.from({ length: MAX_CANDIDATES }, newAction);

  /** The list owns the result, which is overwritten when the list is next filled. */
  at(index: number): Action {
    return this.slots[index];
  }

  clear(): void {
    this.length = 0;
  }

  indexOf(action: Action): number {
    for (let i = 0; i < this.length; i++) if (sameAction(this.slots[i], action)) return i;
    return -1;
  }

  /** Adds a copy, unless the list is full or holds the action already. */
  add(action: Action, regret = 0): void {
    if (this.length === MAX_CANDIDATES || this.indexOf(action) >= 0) return;
    this.regrets[this.length] = regret;
    this.slots[this.length++].set(action);
  }
}
