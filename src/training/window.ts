import type { Rng } from "../core/rng.js";
import type { Shard } from "./shard.js";

/** A position takes about 4 KB. */
const MOST_POSITIONS = 700_000;

/** A run in the database, and how it is read. */
export interface Source {
  readonly run: number;
  readonly digest: string;
  /** Its first so many games are used. */
  readonly games: number;
  readonly isImitated: boolean;
}

export interface Pick {
  readonly shard: Shard;
  readonly position: number;
}

/** The latest samples, which batches are drawn from. */
export class ReplayWindow {
  positions = 0;
  /** How many of them have a search's values. */
  searched = 0;
  private readonly held: { readonly source: Source; readonly shard: Shard }[] = [];
  private largest = 0;

  constructor(private readonly capacity = MOST_POSITIONS) {}

  /** Oldest first. */
  get sources(): Source[] {
    return this.held.map(({ source }) => source);
  }

  add(source: Source, shard: Shard): void {
    this.held.push({ source, shard });
    this.count(shard, 1);
    while (this.positions > this.capacity && this.held.length > 1) this.count(this.held.splice(0, 1)[0].shard, -1);
    this.largest = this.held.reduce((most, each) => Math.max(most, each.shard.positions), 0);
  }

  /** Every position is as likely as the next. There must be one. */
  pick(rng: Rng): Pick {
    for (;;) {
      const { shard } = this.held[rng.below(this.held.length)];
      const position = rng.below(this.largest);
      if (position < shard.positions) return { shard, position };
    }
  }

  private count({ positions, searched }: Shard, sign: number): void {
    this.positions += sign * positions;
    this.searched += sign * searched;
  }
}
