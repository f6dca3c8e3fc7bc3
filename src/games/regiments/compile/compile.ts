import type { RegimentsContent } from "../../../content/regiments/resolved.js";
import { InputError } from "../../../core/input-error.js";
import { compileSpellbook, type Spellbook, spareSlots } from "../magic/spellbook.js";
import { registerFormations } from "../movement/formations.js";
import { MAX_BODIES } from "../state/layout.js";
import { registerAfflictions } from "../units/afflictions.js";
import { compileField, type Field } from "./field.js";
import { Library } from "./library.js";
import { rosterOf } from "./roster.js";
import { compileRules, type Rules } from "./rules.js";
import { Variants } from "./variants.js";

export interface Compiled {
  readonly rules: Rules;
  readonly field: Field;
  readonly library: Library;
  readonly variants: Variants;
  readonly spellbook: Spellbook;
  readonly sides: readonly [string, string];
}

const MAX_UNITS = 400;

function tooMany(what: string, most: number): InputError {
  return new InputError(`This battle would have ${what}. The limit is ${most}.`);
}

/** Turns content into the tables that play reads, with `content.lists[southList]` as player 0. */
export function compile(content: RegimentsContent, southList: 0 | 1, words: Library["words"]): Compiled {
  const south = content.lists[southList];
  const north = content.lists[1 - southList];
  const rules = compileRules(content.rules);
  const library = new Library(content, rules, words);
  const roster = rosterOf([south, north], rules.units, (list) => spareSlots(list, content));
  if (roster.length > MAX_UNITS)
    throw tooMany(`${roster.length} units, with mounts, guests and room for summoned ones`, MAX_UNITS);
  for (const { unit } of roster) library.registerUnit(unit);
  const field = compileField(library);
  if (field.terrainSlots > MAX_BODIES - MAX_UNITS)
    throw tooMany(
      `${field.terrainSlots} pieces of terrain, with markers and what the armies bring`,
      MAX_BODIES - MAX_UNITS,
    );
  const spellbook = compileSpellbook(roster, library);
  registerFormations(library);
  registerAfflictions(library);
  library.close();
  const isMirror = south.armyName === north.armyName;
  return {
    rules,
    field,
    library,
    variants: new Variants(roster, library),
    spellbook,
    sides: isMirror ? [`${south.armyName} (south)`, `${north.armyName} (north)`] : [south.armyName, north.armyName],
  };
}
