import { knobRowsOf } from "../pack-layers.js";
import type { KnobRow } from "../rulebook.js";
import { wordsFor } from "./change-words.js";
import { knobsSchema } from "./knobs.js";
import type { Pack } from "./pack.js";

export function knobRows({ rules, layers }: Pack): KnobRow[] {
  return knobRowsOf(layers, knobsSchema, rules);
}

export function knobValue(value: unknown): string {
  return typeof value === "object" ? wordsFor(value) : String(value);
}
