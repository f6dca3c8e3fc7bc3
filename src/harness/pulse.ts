/** How a thread that is busy playing shows where it has got to, so that a hang or a crash can be laid at the right door. */
import type { Player } from "../core/game.js";

/** Whose code a thread is running. */
export const enum Doing {
  Nothing,
  /** Loading agents and compiling a battle. */
  Preparing,
  Rules,
  BuiltInAgent,
  UsersAgent,
}

export interface Whereabouts {
  readonly doing: Doing;
  readonly game: number;
  /** How many decisions the game has had. It is -1 while the game is being set up. */
  readonly decision: number;
  /** The seat of the agent that is running, if one is. */
  readonly player: Player;
}

/** Where an earlier try at a game took its thread down. The next try stops just short of that. */
export interface Mishap extends Whereabouts {
  /** As in "took more than 10 s". */
  readonly cause: string;
}

/** What goes with a task to its thread. */
export interface Watch {
  readonly pulse: SharedArrayBuffer;
  readonly mishaps: readonly Mishap[];
}

const enum Word {
  Beats,
  Doing,
  Game,
  Decision,
  Player,
  Count,
}

/** One thread writes it and another reads it. It is read in earnest only once it has stopped, so it needs no lock. */
export class Pulse {
  private readonly words: Int32Array;

  constructor(buffer: ArrayBufferLike = new ArrayBuffer(Word.Count * Int32Array.BYTES_PER_ELEMENT)) {
    this.words = new Int32Array(buffer);
  }

  static sharedBuffer(): SharedArrayBuffer {
    return new SharedArrayBuffer(Word.Count * Int32Array.BYTES_PER_ELEMENT);
  }

  beat(doing: Doing, game = 0, decision = 0, player: Player = 0): void {
    const { words } = this;
    words[Word.Beats]++;
    words[Word.Doing] = doing;
    words[Word.Game] = game;
    words[Word.Decision] = decision;
    words[Word.Player] = player;
  }

  get beats(): number {
    return this.words[Word.Beats];
  }

  get whereabouts(): Whereabouts {
    const { words } = this;
    const player = words[Word.Player] === 0 ? 0 : 1;
    return { doing: words[Word.Doing], game: words[Word.Game], decision: words[Word.Decision], player };
  }
}
