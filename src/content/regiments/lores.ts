import { z } from "zod";
import { InputError } from "../../core/input-error.js";
import { listField, nameField, namesField, sectionField, textField, wholeField } from "../fields.js";
import { nameKey, quote, sameName, unknownName } from "../names.js";
import "./effect-schema.js";
import type { Defined, Glossary } from "./glossary.js";
import { deedsField, filterField, quantityField, selectorFields } from "./schemas/effect-fields.js";
import { TERM_NAMES, TERMS } from "./terms/index.js";

/** The lore that holds the miscast table for all that have none of their own. */
export const COMMON_LORE = "Common";
/** Under `loremaster`, it stands for the wizard's `lores`. */
export const OWN_LORE = "own";

export const MAX_VERSIONS = 8;

const SPELL_TYPES = ["missile", "direct", "augment", "hex", "vortex", "other"] as const;
const AIMS = ["unit", "all", "self", "own-unit", "character", "model", "template", "point", "direction"] as const;

const TAGS = [
  ...["augment", "hex", "universal", "aura", "caster", "casters-unit", "character-only"],
  ...["damage", "direct", "focused", "ground", "line", "missile", "vortex"],
] as const;
export const RANGE_ORIGINS = ["hill", "forest", "impassable"] as const;

const flag = z.boolean().default(false);
const valueField = wholeField(1, 60);
const rangeField = z.number().min(0).max(400);
const typesField = listField(z.enum(SPELL_TYPES));

const described = {
  status: z.enum(["simulated", "partial", "unsimulated"]).default("simulated"),
  source: z.enum(["sourced", "partly-sourced", "provisional"]).optional(),
  note: textField.optional(),
};

/** What a boost leaves out is as the basic spell has it. */
const versionFields = {
  value: valueField,
  range: rangeField.optional(),
  target: z.enum(AIMS).optional(),
  /** Each is one restriction on its targets. Together they take the place of `type` and `target`. */
  tags: z.array(z.enum(TAGS)).min(1).optional(),
  /** The diameter, in inches, of a `template`, which must touch an enemy unit. */
  width: z.number().min(0).max(24).optional(),
  do: deedsField.optional(),
  /** Points that the bot adds for each target, for an effect that it cannot judge. */
  worth: wholeField(-500, 500).optional(),
};

const boostsField = listField(
  z.strictObject({ ...versionFields, choice: nameField.optional(), remainsInPlay: z.boolean().optional() }),
  MAX_VERSIONS - 1,
);
const maxDiceField = wholeField(1, 12).optional();

const spellSchema = z
  .strictObject({
    ...described,
    ...versionFields,
    type: z.enum(SPELL_TYPES).optional(),
    /** The spells of a lore that its own replaces, which are played as this one. */
    replaces: namesField,
    maxDice: maxDiceField,
    /** Its range may be measured from any such terrain. */
    rangeFrom: listField(z.enum(RANGE_ORIGINS)),
    /** Names the basic version, where a boost is another choice at the same value. */
    choice: nameField.optional(),
    boosts: boostsField,
    /** How much the bot wants it, when it may choose its spells. */
    rating: wholeField(0, 10).default(5),
    signature: flag,
    /** It is never rolled, so only `spells` or `boundSpells` gives it. */
    unrolled: flag,
    repeatable: flag,
    remainsInPlay: flag,
    /** Done to the target at the end of every Magic phase while it remains in play. */
    eachPhase: deedsField,
    /** These four overrule what its type says. */
    who: z.enum(["friends", "enemies", "all"]).optional(),
    arc: z.boolean().optional(),
    sight: z.boolean().optional(),
    intoCombat: z.boolean().optional(),
    only: filterField.optional(),
    caster: filterField.optional(),
  })
  .refine((spell) => spell.status === "unsimulated" || (spell.do ?? []).length + spell.eachPhase.length > 0, {
    error: 'needs "do", or "status: unsimulated".',
  })
  .refine((spell) => (spell.type === undefined) !== (spell.tags === undefined), 'needs either "type" or "tags".')
  .refine(
    (spell) => spell.tags === undefined || [spell, ...spell.boosts].every(({ target }) => target === undefined),
    '"tags" take the place of "target".',
  )
  .refine((spell) => spell.remainsInPlay || spell.eachPhase.length === 0, '"eachPhase" needs "remainsInPlay".');

const spellChangeSchema = z.strictObject({
  value: valueField.optional(),
  range: rangeField.optional(),
  do: deedsField.optional(),
  boosts: boostsField.optional(),
  signature: z.boolean().optional(),
  maxDice: maxDiceField,
});

const attributeSchema = z.strictObject({
  ...described,
  name: nameField,
  /** Of every hit that its spells cause. */
  qualities: listField(z.enum(TERM_NAMES.filter((name) => TERMS[name].isQuality))),
  /** The rest applies to spells of these types, or to all. */
  types: typesField,
  /** Where a target passes `if`: added to the casting total, and taken from the casting value. */
  casting: z
    .strictObject({ if: filterField, add: quantityField.default(0), easier: wholeField(0, 6).default(0) })
    .optional(),
  eachTarget: deedsField,
  /** Done once, to the caster or to the one that he picks by `choose`. */
  do: deedsField,
  choose: z.strictObject(selectorFields).optional(),
  /** He must pick one if he can. */
  compulsory: flag,
  /** Each spell earns a re-roll of one 1 in a later casting from this lore, in the same phase. */
  rerollsOnes: flag,
  /** Points that the bot adds to each spell for it. */
  worth: wholeField(0, 100).default(0),
});

const loreFields = z.strictObject({
  ...described,
  aliases: namesField,
  /** Earlier lores that are played as this one. */
  replaces: namesField,
  /** One of the eight that `random-lore` rolls among. */
  battle: flag,
  /** Any wizard may ask for it in place of his own lores. */
  openToAll: flag,
  attribute: attributeSchema.optional(),
  /** Another lore, whose spells come before its own. */
  spellsOf: nameField.optional(),
  spells: sectionField(spellSchema),
  /** The most power dice for any of its spells. */
  maxDice: maxDiceField,
  /** It is no lore of its own, but makes its `changes` to that one, and gives it its `maxDice`. */
  amends: nameField.optional(),
  changes: sectionField(spellChangeSchema),
  miscasts: listField(z.strictObject({ upTo: wholeField(2, 12), name: nameField, do: deedsField })).refine(
    (rows) => rows.length === 0 || rows.at(-1)?.upTo === 12,
    "the last row must be up to 12.",
  ),
});

export const loreSchema = loreFields
  .refine((lore) => lore.amends !== undefined || Object.keys(lore.changes).length === 0, '"changes" needs "amends".')
  .refine(
    (lore) => lore.amends === undefined || (Object.keys(lore.spells).length === 0 && lore.attribute === undefined),
    'with "amends", write "changes" in place of "spells" and "attribute".',
  );

export type LoreSpell = z.infer<typeof spellSchema>;
export type Lore = z.infer<typeof loreSchema> & { name: string };

type Written = Defined<z.infer<typeof loreSchema>>;

/** Reads "Fireball", "Fire/Fireball" and "Fireball (3)". */
export function parseSpellName(text: string): { lore: string | null; spell: string; powerLevel: number | null } {
  const [, lore, spell = text, level] = /^(?:([^/]+)\/)?(.+?)\s*(?:\((\d{1,2})\))?$/.exec(text) ?? [];
  return { lore: lore ?? null, spell, powerLevel: level === undefined ? null : Number(level) };
}

export function isLoreNamed(lore: Pick<Lore, "name" | "aliases" | "replaces">, name: string): boolean {
  return [lore.name, ...lore.aliases, ...lore.replaces].some((each) => sameName(each, name));
}

export function isSpellNamed(own: string, { replaces }: LoreSpell, name: string): boolean {
  return [own, ...replaces].some((each) => nameKey(each) === nameKey(name));
}

/** The names listed under any of these keys, at any depth. */
export function namesUnder(value: unknown, keys: readonly string[], found: string[] = []): string[] {
  if (typeof value !== "object" || value === null) return found;
  if (Array.isArray(value)) for (const each of value) namesUnder(each, keys, found);
  else
    for (const key in value) {
      const each = (value as Record<string, unknown>)[key];
      if (keys.includes(key) && (Array.isArray(each) || typeof each === "string")) found.push(...[each].flat());
      else namesUnder(each, keys, found);
    }
  return found;
}

function loreNamed(name: string, glossary: Glossary, borrower?: Written): Written {
  const lore = borrower === undefined ? glossary.findLore(name) : glossary.findLender(name, borrower.name);
  if (lore !== undefined) return lore;
  const known = glossary.allLores().map((each) => each.name);
  throw new InputError(unknownName("lore", name, known));
}

function spellsIn(lore: Written, glossary: Glossary): Record<string, LoreSpell> {
  const { spellsOf, spells } = lore.value;
  return { ...(spellsOf === undefined ? {} : loreNamed(spellsOf, glossary, lore).value.spells), ...spells };
}

/** The name of the lore that a spell is in. */
function loreOfSpell(text: string, glossary: Glossary): string {
  const { lore, spell } = parseSpellName(text);
  const lores = lore === null ? glossary.allLores() : [loreNamed(lore, glossary)];
  const entriesIn = (each: Written): [string, LoreSpell][] =>
    Object.entries(lore === null ? each.value.spells : spellsIn(each, glossary));
  const found = lores.filter((each) => entriesIn(each).some(([name, data]) => isSpellNamed(name, data, spell)));
  if (found.length === 0) {
    const known = lores.flatMap(entriesIn).map(([name]) => name);
    throw new InputError(unknownName("spell", spell, known));
  }
  if (found.length === 1) return found[0].name;
  throw new InputError(`${quote(spell)} is in several lores. Write it as "${found[0].name}/${spell}".`);
}

function loresNamedIn(value: unknown, glossary: Glossary): string[] {
  const isRandom = namesUnder(value, ["traits"]).includes("random-lore");
  return [
    ...namesUnder(value, ["lores", "openLores", "lore", "loremaster"]).filter((name) => name !== OWN_LORE),
    ...namesUnder(value, ["spells", "boundSpells"]).map((text) => loreOfSpell(text, glossary)),
    ...(isRandom ? glossary.allLores().flatMap((lore) => (lore.value.battle ? [lore.name] : [])) : []),
  ];
}

/** A lore's spells with the changes that packs make to them, in the order of the packs. */
function amendedSpells(lore: Written, glossary: Glossary): Record<string, LoreSpell> {
  const spells = spellsIn(lore, glossary);
  const limit = (maxDice: number | undefined): void => {
    for (const [name, spell] of Object.entries(spells))
      if (maxDice !== undefined && maxDice < (spell.maxDice ?? maxDice + 1)) spells[name] = { ...spell, maxDice };
  };
  limit(lore.value.maxDice);
  // To look beyond the glossary is to read every army, which has been done already for a lore that it lacks.
  const isOwn = glossary.ownLore(lore.name) !== undefined;
  for (const { value, place } of glossary.allLores()) {
    if (value.amends === undefined) continue;
    if ((isOwn ? glossary.ownLore(value.amends) : glossary.findLore(value.amends))?.name !== lore.name) continue;
    limit(value.maxDice);
    for (const [written, change] of Object.entries(value.changes)) {
      const name = Object.keys(spells).find((each) => isSpellNamed(each, spells[each], written));
      if (name === undefined)
        throw place.at("changes", written).error(unknownName("spell", written, Object.keys(spells)));
      const given = Object.entries(change).filter(([, each]) => each !== undefined);
      spells[name] = { ...spells[name], ...Object.fromEntries(given) };
    }
  }
  return spells;
}

function filled(lore: Written, glossary: Glossary): Lore {
  const { name, value, place } = lore;
  const spells = Object.entries(amendedSpells(lore, glossary)).map(([key, spell]) => [
    key,
    glossary.fill(spell, key, place),
  ]);
  return {
    ...glossary.fill({ ...value, spells: {}, miscasts: [] }, value.attribute?.name ?? name, place),
    miscasts: value.miscasts.map((row) => glossary.fill(row, row.name, place)),
    name,
    spells: Object.fromEntries(spells),
  };
}

/** The lores that these units, or kinds of terrain, can cast from. */
export function loresOf(units: readonly object[], glossary: Glossary): Lore[] {
  const lores = new Map<string, Lore>();
  const wanted = loresNamedIn(units, glossary);
  if (wanted.length > 0 && glossary.findLore(COMMON_LORE) !== undefined) wanted.push(COMMON_LORE);
  for (const name of namesUnder(units, ["forLores"])) loreNamed(name, glossary);
  for (const name of wanted) {
    const written = loreNamed(name, glossary);
    if (lores.has(written.name)) continue;
    const lore = filled(written, glossary);
    lores.set(written.name, lore);
    wanted.push(...loresNamedIn(lore, glossary));
  }
  return [...lores.values()];
}
