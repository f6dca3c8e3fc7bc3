/** A practice battle as it is stored: what was played, and everything that was done and rolled in it. */

import { z } from "zod";
import type { Content } from "../content/content.js";
import { positionSchema } from "../content/position-schema.js";
import { ACTION_SIZE } from "../core/action.js";
import { SPECIAL_DICE } from "../core/dice.js";
import type { Position } from "../core/position.js";
import type { Scene } from "../core/scene.js";

export const SAVED_FORMAT = 1;
export const LEVELS = ["recruit", "veteran", "captain", "general"] as const;
export type Level = (typeof LEVELS)[number];
export const DEFAULT_LEVEL: Level = "captain";

const player = z.union([z.literal(0), z.literal(1)]);

const rollSchema = z.object({
  purpose: z.string(),
  faces: z.array(z.number().int().min(1).max(6)),
  target: z.number(),
  counts: z.enum(["each", "total"]),
  why: z.string().optional(),
  die: z.enum(SPECIAL_DICE).optional(),
  /** Thrown by the app, typed in, or made up to fit a number of successes or wounds that was. */
  source: z.enum(["app", "typed", "fitted"]),
  roller: z.object({ player, heading: z.string() }).optional(),
});
export type Roll = z.infer<typeof rollSchema>;

const lineSchema = z.object({
  /** Where the battle stood. */
  caption: z.string(),
  text: z.string(),
  roll: rollSchema.optional(),
});
export type Line = z.infer<typeof lineSchema>;

/** An order, or a position that was set up or corrected. The first step has neither if it opens a whole battle. */
export const stepSchema = z.object({
  /** An `auto` order is one that the app gave for the player. */
  by: z.enum(["player", "bot", "auto"]),
  player: player.nullable(),
  action: z.array(z.number().int()).length(ACTION_SIZE).optional(),
  position: (positionSchema as z.ZodType<Position>).optional(),
  /** The position replaces the one before, and does not just correct it. */
  isFresh: z.boolean().optional(),
  caption: z.string(),
  words: z.string(),
  /** What followed, with every roll. The log is stored so that it outlives the engine that wrote it. */
  lines: z.array(lineSchema),
  /** A hash of the position that it led to. */
  print: z.number().int(),
});
export type Step = z.infer<typeof stepSchema>;

export const summarySchema = z.object({
  caption: z.string(),
  /** The player's: 1, 0.5 or 0. Null until the battle is over. */
  score: z.number().min(0).max(1).nullable(),
  points: z.tuple([z.number(), z.number()]),
  /** He has taken an order back, had a hint, or changed the position. */
  isHelped: z.boolean(),
  /** How many steps there were before the first turn, once it has begun. */
  deployedAt: z.number().int().nullable(),
  position: (positionSchema as z.ZodType<Position>).nullable(),
  scene: z.custom<Scene>((value) => typeof value === "object" && value !== null),
});
export type Summary = z.infer<typeof summarySchema>;

export const termsSchema = z.strictObject({
  level: z.enum(LEVELS),
  /** The models are on a real table, so the dice are typed in and the bot waits to be read. */
  isRealTable: z.boolean(),
  /** The bot plays the player's side too. */
  isWatched: z.boolean(),
});
export type Terms = z.infer<typeof termsSchema>;

/** How a position file names what is being played. The lists are in the native format. */
export interface Sources {
  readonly rules: string;
  readonly battle: string;
  readonly lists: readonly unknown[];
}

export interface SavedGame {
  readonly format: typeof SAVED_FORMAT;
  readonly id: number;
  readonly started: string;
  /** It goes up with each save, so that two pages cannot write over each other. */
  readonly revision: number;
  readonly terms: Terms;
  readonly sources: Sources;
  readonly content: Content;
  /** One line on each rule, item and spell, for each list. */
  readonly reminders: readonly Readonly<Record<string, string>>[];
  /** All the app's dice follow from it. Its SHA-256 is shown from the start, and it is shown at the end. */
  readonly seed: string;
  readonly seal: string;
  readonly tableSeed: number;
  /** Where it begins, if not with deployment. */
  readonly opening: Position | null;
  /** It goes on from a part of another battle. */
  readonly parent: number | null;
  readonly steps: readonly Step[];
  readonly summary: Summary | null;
}

/** A row of the history. */
export interface GameListing extends Pick<SavedGame, "id" | "started" | "terms" | "parent"> {
  readonly pack: string;
  readonly battle: string;
  readonly armies: readonly [string, string];
  readonly summary: Omit<Summary, "position" | "scene"> | null;
}

export const saveSchema = z.strictObject({
  revision: z.number().int(),
  /** The steps from this one on are replaced. */
  from: z.number().int().min(0),
  steps: z.array(stepSchema),
  summary: summarySchema,
});
export type Save = z.infer<typeof saveSchema>;
