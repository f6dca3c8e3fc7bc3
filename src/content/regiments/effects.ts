import { quote, sameName, unknownName } from "../names.js";
import type { Place } from "../place.js";
import type { Effect } from "./effect.js";
import { LEVEL_RANGE, MODIFIER_RANGE, SAVE_RANGE } from "./effect-schema.js";
import { isPlainRoll, parseQuantity } from "./quantity.js";
import { PLACEHOLDER, spellFilter } from "./schemas/effect-fields.js";
import { TERMS, type TermName } from "./terms/index.js";

/** The rulebook's terrain that a model may stride even though a pack has none of it. */
const TERRAIN_FAMILIES = ["hill", "forest", "river", "marsh", "obstacle", "building"];

/** What an effect passes on to the special rules that it names. */
const FRAME = ["when", "vs", "from", "while", "on", "for", "to", "once"] as const;

/** One mention of a rule or an item: its name, its bracketed value, and where it was written. */
export interface Mention {
  name: string;
  value: string | undefined;
  place: Place;
  terrain: readonly string[];
  /** The effects of a special rule that one of its effects names. */
  effectsOfRule(text: string): Effect[];
}

export function takesValue(effects: readonly Effect[]): boolean {
  return JSON.stringify(effects).includes(PLACEHOLDER);
}

function givenValue({ name, value, place }: Mention): string {
  if (value === undefined) throw place.error(`${name} needs a value in brackets after its name.`);
  return value;
}

function fillNumber([min, max]: readonly [number, number], mention: Mention): number {
  const text = givenValue(mention);
  const number = /^[+-]?\d+\s*\+{0,2}$/.test(text) ? Number.parseInt(text, 10) : Number.NaN;
  if (number >= min && number <= max) return number;
  throw mention.place.error(`${mention.name} needs a number from ${min} to ${max}, not ${quote(text)}.`);
}

function fillValue(key: string, parent: string, mention: Mention): number | string {
  if (parent === "modify") return fillNumber(MODIFIER_RANGE, mention);
  const kind = TERMS[key as TermName]?.kind;
  if (kind === "score" || kind === "level") return fillNumber(kind === "score" ? SAVE_RANGE : LEVEL_RANGE, mention);
  const text = givenValue(mention).replace(/^(strength|s|x)\s*(?=\d)/i, "");
  if (kind === "roll" ? isPlainRoll(text) : parseQuantity(text) !== null) return /^\d+$/.test(text) ? +text : text;
  throw mention.place.error(`${mention.name} needs a number or dice such as D6+1, not ${quote(text)}.`);
}

function stridden(name: string, { terrain, place }: Mention): string {
  const known = [...terrain, ...TERRAIN_FAMILIES];
  const kind = [...known, "everything"].find((each) => sameName(each, name));
  if (kind === undefined) throw place.error(unknownName("terrain kind", name, known));
  return kind;
}

function fillName(name: string, key: string, mention: Mention): string[] {
  if (key === "special") return [name.includes(PLACEHOLDER) ? name.replace(PLACEHOLDER, givenValue(mention)) : name];
  const names =
    name === PLACEHOLDER
      ? givenValue(mention)
          .split(",")
          .map((each) => each.trim())
      : [name];
  if (key === "hates" && sameName(names[0], "all")) return ["everyone"];
  if (key === "strides") return names.map((each) => stridden(each, mention));
  return name !== PLACEHOLDER || TERMS[key as TermName]?.kind === "names" ? names : names.map(spellFilter);
}

function expand({ special = [], ...effect }: Effect & { special?: string[] }, mention: Mention): Effect[] {
  const frame = Object.fromEntries(FRAME.filter((key) => key in effect).map((key) => [key, effect[key]]));
  const named = special.flatMap((text) => mention.effectsOfRule(text)).map((each) => ({ ...each, ...frame }));
  const saysMore = Object.keys(effect).length > Object.keys(frame).length;
  return [...(saysMore ? [{ source: mention.name, ...effect }] : []), ...named];
}

/** Kinds of victim may follow the value of Multiple Wounds, as in "(2, Infantry, Monster)". */
function fillEffect(effect: Effect, mention: Mention): Effect {
  const [value, ...victims] = effect.multipleWounds === PLACEHOLDER ? (mention.value?.split(",") ?? []) : [];
  if (victims.length === 0) return fill(effect, mention);
  return { ...fill(effect, { ...mention, value: value.trim() }), vs: victims.map((each) => spellFilter(each.trim())) };
}

/**
 * Copies anything that holds effects or deeds, with the mention's value put in for each placeholder, each special rule
 * replaced by its effects, and each effect marked with its source.
 */
export function fill<T>(value: T, mention: Mention, key = "", parent = ""): T {
  if (value === PLACEHOLDER) return fillValue(key, parent, mention) as T;
  if (typeof value !== "object" || value === null) return value;
  // Plain loops, since a study that draws lists spends much of its time here.
  if (!Array.isArray(value)) {
    const copy = {} as T;
    for (const name in value) if (value[name] !== undefined) copy[name] = fill(value[name], mention, name, key);
    return copy;
  }
  const items: unknown[] = [];
  for (const each of value) {
    if (typeof each === "string") items.push(...fillName(each, key, mention));
    else if (key === "effects") items.push(...expand(fillEffect(each, mention), mention));
    else items.push(fill(each, mention));
  }
  return items as T;
}
