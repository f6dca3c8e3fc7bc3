/** One unit of a fight: a list's entry, a pasted line, or a unit written out in full. */

import { z } from "zod";
import { namesField, textField } from "../fields.js";
import type { FightSide } from "../fight.js";
import { sameName, unknownName } from "../names.js";
import type { Place } from "../place.js";
import { type InlineUnit, resolveInlineUnit } from "../regiments/inline-unit.js";
import { listEntrySchema, resolveEntry } from "../regiments/list-entry.js";
import type { Pack } from "../regiments/pack.js";
import type { ListUnit } from "../regiments/resolved.js";
import { withAttached } from "../regiments/unit-words.js";
import { validate } from "../validate.js";
import { Phrasebook } from "./phrasebook.js";
import { readOneEntry, spellOut } from "./read-entries.js";
import { SHORT_FORMS } from "./short-forms.js";

/** For a unit that is given no price. The script would spend no cannonball or breath on a foe worth nothing. */
const POINTS_PER_WOUND = 20;

const COMMAND: Readonly<Record<string, InlineUnit>> = {
  champion: { champion: true },
  musician: { musician: true },
  "standard bearer": { standard: true },
  "full command": { champion: true, musician: true, standard: true },
};

const shorthandSchema = z.looseObject({ options: namesField, equipment: namesField });

/** "empire: 20 halberdiers, FC" or "20 empire/halberdiers, FC". */
function unitFromLine(line: string, files: number | undefined, pack: Pack, place: Place): ListUnit {
  const written = /^(?<size>\d+x? )?\s*(?<army>[^\d:/,]+)[:/](?<rest>.+)$/.exec(line)?.groups;
  if (written === undefined) throw place.error('start with the army, as in "empire: 20 halberdiers, full command".');
  const army = pack.armies.named(written.army.trim(), place);
  const entry = readOneEntry(`${written.size ?? ""}${written.rest}`, new Phrasebook(army), place);
  return resolveEntry(validate(listEntrySchema, { ...entry, files }, place), army, pack, place);
}

function inFull(written: string): string {
  return Object.keys(SHORT_FORMS).find((name) => SHORT_FORMS[name].some((form) => sameName(form, written))) ?? written;
}

function commandOf(option: string, place: Place): InlineUnit {
  const name = Object.keys(COMMAND).find((each) => sameName(each, inFull(option)));
  if (name === undefined) throw place.error(unknownName("option", option, Object.keys(COMMAND)));
  return COMMAND[name];
}

function inlineSide(fields: Record<string, unknown>, pack: Pack, place: Place): ListUnit {
  const { options, equipment, ...rest } = validate(shorthandSchema, fields, place);
  const command = options.map((option, index) => commandOf(option, place.at("options", index)));
  const unit = resolveInlineUnit(Object.assign({ equipment: equipment.map(inFull) }, ...command, rest), pack, place);
  for (const part of withAttached(unit)) part.points ||= POINTS_PER_WOUND * part.models * (part.hull ?? part.profile).W;
  return unit;
}

export function isInline(side: FightSide | undefined): boolean {
  return typeof side === "object" && !("army" in side || "unit" in side);
}

export function resolveSide(side: FightSide, files: number | undefined, pack: Pack, place: Place): ListUnit {
  if (typeof side === "string") return unitFromLine(side, files, pack, place);
  const fields = files === undefined ? side : { ...side, files };
  if (isInline(fields)) return inlineSide(fields, pack, place);

  const { army: named, ...rest } = fields;
  const entry = validate(listEntrySchema, rest, place);
  const [, prefix, unit] = /^(?:(.+)\/)?(.*)$/.exec(entry.unit) ?? [];
  const army = pack.armies.named(validate(textField, named ?? prefix, place.at("army")), place.at("army"));
  return resolveEntry(spellOut({ ...entry, unit }, new Phrasebook(army)), army, pack, place);
}
