/** How a thread or a process that is busy playing shows where it has got to, so that a hang or a crash can be laid at the right door. */
import { readSync, writeSync } from "node:fs";
import type { Player } from "../core/game.js";

/** Whose code a worker is running. */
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

/** Where an earlier try at a game took its worker down. The next try stops just short of that. */
export interface Mishap extends Whereabouts {
  /** As in "took more than 10 s". */
  readonly cause: string;
}

/** What goes with a task to its worker. */
export interface Watch {
  /** Memory that a thread shares, or the descriptor of a file that a process does. */
  readonly pulse: SharedArrayBuffer | number;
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

const BYTES = Word.Count * Int32Array.BYTES_PER_ELEMENT;

/** One side writes it and another reads it. It is read in earnest only once it has stopped, so it needs no lock. */
export class Pulse {
  private readonly words: Int32Array;
  private readonly file: number | null;

  constructor(readonly shared: Watch["pulse"] = new SharedArrayBuffer(BYTES)) {
    this.file = typeof shared === "number" ? shared : null;
    this.words = new Int32Array(typeof shared === "number" ? new SharedArrayBuffer(BYTES) : shared);
  }

  beat(doing: Doing, game = 0, decision = 0, player: Player = 0): void {
    const { words, file } = this;
    words[Word.Beats]++;
    words[Word.Doing] = doing;
    words[Word.Game] = game;
    words[Word.Decision] = decision;
    words[Word.Player] = player;
    if (file !== null) writeSync(file, words, 0, BYTES, 0);
  }

  read(): Whereabouts & { readonly beats: number } {
    const { words, file } = this;
    if (file !== null) readSync(file, words, 0, BYTES, 0);
    const [beats, doing, game, decision, player] = words;
    return { beats, doing, game, decision, player: player === 0 ? 0 : 1 };
  }
}
