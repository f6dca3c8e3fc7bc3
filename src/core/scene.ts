/**
 * A position as people see it: plain data that can be stored and drawn without the engine that made it.
 * Lengths are in the table's own unit. The origin is the south-west corner, x runs east and y north.
 */
export interface Scene {
  readonly table: { readonly width: number; readonly depth: number; readonly unit: "in" | "cm" };
  /** Where the game stands, as in "Turn 3, Empire: shooting". */
  readonly caption: string;
  /** Each player's points so far. */
  readonly points: readonly [number, number];
  readonly terrain: readonly TerrainShape[];
  readonly blocks: readonly Block[];
}

/** A rectangle by its centre. `facing` is in degrees clockwise from north; `width` lies across it. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly depth: number;
  readonly facing: number;
}

export interface TerrainShape extends Rectangle {
  /** The pack's name for it, such as "hill", "forest" or "impassable". */
  readonly kind: string;
  /**
   * How to draw it: "hill", "forest", "river", "marsh", "field", "ruins", "obstacle", "monument", "building",
   * "architecture" or "vortex". An "objective" is no terrain: it is a circle to be held, or a line to be crossed.
   */
  readonly family?: string;
  /** The scenario puts it there, whatever terrain the players choose. */
  readonly isFixed?: boolean;
}

/** A body of troops on the table. Its models fill it from the front rank, and a short last rank is centred. */
export interface Block extends Rectangle {
  /** Index into `Game.units`. */
  readonly unit: number;
  readonly files: number;
  /** Including any characters that stand in it. */
  readonly models: number;
  readonly status: "ready" | "engaged" | "fleeing" | "confused";
  readonly figures: readonly Figure[];
  /** It is inside a building, and the rectangle is the building's. */
  readonly garrison?: boolean;
  /** Where each model is, on the table, if they do not stand in ranks. The rectangle is then only the least round them. */
  readonly stands?: readonly Rectangle[];
  /** It marks where a character is, and takes up no room. */
  readonly isToken?: boolean;
}

/** A model that stands out from the rank and file. Rank 0 is the front, and file 0 the left of the full frontage. */
export interface Figure {
  readonly role: "general" | "battle-standard" | "character" | "champion" | "standard" | "musician";
  readonly rank: number;
  readonly file: number;
  /** Index into `Game.units`: a character's own, or the block's. */
  readonly unit: number;
}
