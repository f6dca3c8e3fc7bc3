/** What the page asks of the server to set a battle up, and what it is told. */
import { z } from "zod";
import { nameField, textField, wholeField } from "../content/fields.js";
import { terrainField } from "../content/position-schema.js";
import type { ListEntry } from "../content/regiments/list-entry.js";
import type { TerrainShape } from "../core/scene.js";
import { type Level, termsSchema } from "./saved-game.js";

/** A shipped list, a file's name and its bytes in base 64, or a list in the native format. */
const listSourceSchema = z.union([
  z.strictObject({ shipped: textField }),
  z.strictObject({ file: nameField, bytes: z.base64() }),
  z.strictObject({ native: z.unknown() }),
]);
export type ListSource = z.infer<typeof listSourceSchema>;

export const listRequestSchema = z.strictObject({ rules: textField, list: listSourceSchema });
export const packRequestSchema = z.strictObject({ rules: textField });
export const bookRequestSchema = z.strictObject({ rules: textField, army: textField });
export const tableRequestSchema = z.strictObject({
  rules: textField,
  battle: textField,
  tableSeed: wholeField(0, 2 ** 31),
});

export const newGameSchema = z.union([
  tableRequestSchema.extend({
    terms: termsSchema,
    lists: z.tuple([listSourceSchema, listSourceSchema]),
    terrain: terrainField.optional(),
  }),
  z.strictObject({ terms: termsSchema, file: nameField, bytes: z.base64() }),
  z.strictObject({ terms: termsSchema, parent: wholeField(1, 2 ** 31), steps: wholeField(1, 2 ** 31) }),
]);
export type NewGame = z.infer<typeof newGameSchema>;

export interface Catalogue {
  readonly packs: readonly string[];
  /** What the form starts with, and what one click starts. */
  readonly usual: {
    readonly rules: string;
    readonly battle: string;
    readonly lists: readonly string[];
    readonly level: Level;
  };
  readonly first: Catalogue["usual"];
}

export interface PackContents {
  readonly game: string;
  readonly battles: readonly string[];
  readonly lists: readonly string[];
  readonly armies: readonly { readonly id: string; readonly name: string }[];
  readonly terrain: readonly Pick<TerrainShape, "kind" | "family" | "width" | "depth">[];
}

export interface NativeList {
  readonly name?: string;
  readonly army: string;
  readonly points?: number;
  readonly units: readonly ListEntry[];
}

export interface CheckedList {
  readonly native: NativeList;
  readonly armyName: string;
  readonly points: number;
  readonly limit: number;
  readonly units: readonly {
    readonly id: string;
    readonly name: string;
    readonly models: number;
    readonly points: number;
    /** The units of the book that may go with it. */
    readonly guests: readonly string[];
  }[];
  readonly problems: readonly string[];
  readonly notes: readonly string[];
}
