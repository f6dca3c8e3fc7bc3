/** What the commands know of a pack, whichever game it is for. Bad input is an `InputError`. */
import type { z } from "zod";
import type { Position } from "../core/position.js";
import type { Rng } from "../core/rng.js";
import type { TerrainShape } from "../core/scene.js";
import type { Content } from "./content.js";
import type { ContentFiles } from "./files.js";
import type { Tally } from "./list-rules/review.js";
import type { ArmyName } from "./market.js";
import type { Place } from "./place.js";

export interface KnobRow {
  knob: string;
  value: unknown;
  meaning: string;
  /** Its named values, if it has any. */
  choices: string[];
  /** The last file to set it. */
  setBy: string;
}

export interface Difference {
  section: string;
  name: string;
  /** In words. */
  change: string;
  /** What a knob is in each pack. */
  a?: unknown;
  b?: unknown;
}

export interface CoverageRow {
  name: string;
  /** What is simulated is `provisional` unless all of it is sourced. */
  standing: "sourced" | "provisional" | "partial" | "unsimulated";
  note?: string;
}

/** How much of an army the engine simulates, and on what authority. */
export interface Coverage {
  army: string;
  name: string;
  /** Its own special rules and equipment. */
  rules: CoverageRow[];
  items: CoverageRow[];
  /** The lores or spells that its wizards can use. */
  lores: CoverageRow[];
  /** All but named characters, each with what is not simulated of it, its options, its mounts and its magic. */
  units: { name: string; missing: string[] }[];
  /** Of those units, the share with nothing missing. */
  share: number;
}

export interface BookOption {
  readonly name: string;
  readonly price: string;
  /** The option that it comes under, and the group of which only one may be taken. */
  readonly parent?: string;
  readonly group?: string;
  /** It is bought by number. */
  readonly isCounted: boolean;
}

/** A unit and what it may buy, for a list editor. */
export interface BookUnit {
  readonly id: string;
  readonly name: string;
  readonly category: string;
  readonly points: number;
  readonly minModels: number;
  /** Its size is fixed. */
  readonly isSingle: boolean;
  /** A list may name him as its general. */
  readonly mayLead: boolean;
  /** The fewest that it has when it goes with another unit. */
  readonly minAsGuest: number;
  readonly options: readonly BookOption[];
  readonly items: readonly string[];
  readonly lores: readonly string[];
}

/** One list, priced and checked for a size of game. */
export interface ListReview<List> {
  readonly list: List;
  readonly limit: number;
  readonly problems: string[];
  /** What the pack's list rules cannot rate. */
  readonly cautions: string[];
  /** For each unit: its heading in a printed list, and the units of the book that may go with it. */
  readonly units: readonly { category: string; heading: string; general: boolean; guests: string[] }[];
  /** What a unit's size is counted in, and a line on how the list is made up. */
  readonly counted: string;
  readonly summary: string;
  readonly tallies: Record<string, Tally>;
  /** The names that a tally may use, in the list's order. */
  readonly names: readonly string[];
}

export interface OpenList<Of extends Content = Content> {
  readonly list: Of["lists"][number];
  readonly format: string;
  /** As a native list file would hold it. */
  readonly native: {
    readonly game?: string;
    readonly name?: string;
    readonly army: string;
    readonly points?: number;
    readonly units: readonly object[];
  };
  /** What a roster says that the list, and each of its units, costs. */
  readonly stated: { readonly total: number | null; readonly units: readonly (number | null)[] };
  /** Where the prices differ, and what was assumed. */
  readonly notes: readonly string[];
  /** At the list's own size by default. */
  review(points?: number): ListReview<Of["lists"][number]>;
  checkDeployable(battle: Of["battle"]): void;
  /** One line on each rule, item and spell, by its name. */
  reminders(content: Of): Record<string, string>;
}

export interface PackPart {
  readonly name: string;
  /** Throws an `InputError` if the change cannot stand alone. */
  load(): Rulebook;
}

export interface Rulebook<Of extends Content = Content> {
  readonly game: Of["game"];
  readonly name: string;
  readonly path: string;
  readonly description: string | null;
  readonly credits: readonly string[];
  /** The shipped packs that it is built on, the latest first. */
  readonly folders: readonly string[];
  readonly packSchema: z.ZodObject;
  readonly knobSchema: z.ZodObject;
  knobs(): KnobRow[];
  knobWords(value: unknown): string;
  terrain(): Pick<TerrainShape, "kind" | "family" | "width" | "depth">[];

  armyIds(): string[];
  /** Those of them that are simulated well enough to be drawn for training and studies unasked. */
  fieldedIds(): string[];
  /** By id, name or path. `place` is what named it. */
  army(name: string, place: Place): ArmyName;
  coverage(army: string, place: Place): Coverage;
  book(army: string, place: Place): BookUnit[];

  battle(path: string): Of["battle"];
  /** The same battle with this terrain, and none rolled. */
  withTerrain(battle: Of["battle"], terrain: Position["terrain"], place: Place): Of["battle"];
  isFullSized(battle: Of["battle"]): boolean;
  /** A file in any format that the game reads. */
  readList(path: string, files?: ContentFiles): OpenList<Of>;
  /** One that is given whole, in the native format, without its `format` and `game`. */
  inlineList(fields: unknown, place: Place): OpenList<Of>;
  /** Any legal list that can be deployed. */
  randomList(army: string, points: number, battle: Of["battle"], rng: Rng): Of["lists"][number];
  problems(list: Of["lists"][number], limit: number): string[];
  /** What a user should know before trusting a result: the rules that are left out, and why the list is illegal. */
  warnings(list: Of["lists"][number]): string[];
  content(scenario: string, battle: Of["battle"], lists: readonly Of["lists"][number][]): Of;

  /** These take another pack of the same game. */
  differences(variant: this): Difference[];
  /** This pack with each of the variant's changes alone. */
  parts(variant: this): PackPart[];
  withKnob(knob: string, value: unknown, name: string): Rulebook;
  /** From now on, army ids stand for the books that they do in `base`. */
  readIdsAs(base: this): void;
}

export function unsimulatedIn({ units }: Content["lists"][number]): string[] {
  return [...new Set(units.flatMap((unit) => unit.unsimulated))];
}
