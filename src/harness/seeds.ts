import { createHash, randomBytes } from "node:crypto";
import seedrandom from "seedrandom";
import type { Dice } from "../core/dice.js";
import { Rng } from "../core/rng.js";

const WORD = 2 ** 32;

/** All the chance in one pair of games. The seeds are separate draws, so none can be worked out from the others. */
export interface PairSeeds {
  /** 31 bits. */
  readonly table: number;
  /** These have 53 bits, the most that a number holds exactly. */
  readonly dice: number;
  readonly agentA: number;
  readonly agentB: number;
}

export function pairSeeds(runSeed: string, pair: number): PairSeeds {
  // seedrandom keeps only the low byte of each character, so it is given bytes.
  const draw = seedrandom(`${pair}:${Buffer.from(runSeed).toString("latin1")}`);
  const wide = (): number => Math.floor(draw.double() * 2 ** 53);
  return { table: draw.int32() >>> 1, dice: wide(), agentA: wide(), agentB: wide() };
}

/** Restarts a stream from a 53-bit seed. */
export function reseed(stream: Dice | Rng, seed: number): void {
  stream.seed(seed % WORD, Math.floor(seed / WORD));
}

/** A stream that any text stands for. */
export function rngFrom(seed: string): Rng {
  const words = createHash("sha256").update(seed).digest();
  return new Rng(words.readInt32LE(0), words.readInt32LE(4), words.readInt32LE(8));
}

/** A run's seed, for when the user gives none. */
export function freshSeed(): string {
  return randomBytes(5).toString("hex");
}
