import { keywordOf } from "../../../content/names.js";
import type { Effect, Quantity } from "../../../content/regiments/effect.js";
import { parseQuantity } from "../../../content/regiments/quantity.js";
import { TERM_NAMES, TERMS, type TermName } from "../../../content/regiments/terms/index.js";

/** The value of every term for one model, attack or defence, indexed by `term`. A trait is 1 or 0. */
export type Terms = Int32Array;

export type TermId = number;

/** A save that cannot be made, and the value of any score that no effect gives. */
export const NO_SAVE = 7;

export const enum Reroll {
  None = 0,
  Ones = 1,
  Failures = 2,
  Sixes = 4,
  Successes = 8,
}

const REROLLS = { ones: Reroll.Ones, failures: Reroll.Failures, sixes: Reroll.Sixes, successes: Reroll.Successes };

const IDS = new Map<string, TermId>(TERM_NAMES.map((name, id) => [name, id]));
/** A filter spells its words as keywords, in the singular. Where two then agree, as `fear` and `fears` do, it means the trait. */
const IDS_BY_KEYWORD = new Map<string, TermId>(
  [...TERM_NAMES, ...TERM_NAMES.filter((name) => TERMS[name].kind === "trait")].map((name) => [
    keywordOf(name),
    TERM_NAMES.indexOf(name),
  ]),
);
const KINDS = TERM_NAMES.map((name) => TERMS[name].kind);
const BLANK = Int32Array.from(KINDS, (kind) => (kind === "score" ? NO_SAVE : 0));
const QUALITIES = TERM_NAMES.filter((name) => TERMS[name].isQuality);

/** Look it up once, at the top of a module. */
export function term(name: TermName): TermId {
  return IDS.get(name) ?? -1;
}

/** The bit that stands for a quality of an attack, or 0 if the word is not one. */
export function qualityBit(name: string): number {
  const index = QUALITIES.findIndex((each) => each === name || TERM_NAMES[IDS_BY_KEYWORD.get(name) ?? -1] === each);
  return index < 0 ? 0 : 1 << index;
}

const QUALITY_IDS = QUALITIES.map(term);

export function qualitiesOf(terms: Terms): number {
  return QUALITY_IDS.reduce((bits, id, index) => bits | (terms[id] << index), 0);
}

/** The traits that many rules ask about. */
export const Trait = {
  Swiftstride: term("swiftstride"),
  Stomp: term("stomp"),
  Stubborn: term("stubborn"),
  Unbreakable: term("unbreakable"),
  Unstable: term("unstable"),
  ImmuneToPsychology: term("immune-to-psychology"),
  Fear: term("fear"),
  Terror: term("terror"),
  Frenzy: term("frenzy"),
  Stupidity: term("stupidity"),
  Animosity: term("animosity"),
  QuellsAnimosity: term("quells-animosity"),
  BreakTestOnThreeDice: term("break-test-on-three-dice"),
  FreeReform: term("free-reform"),
  FireOnTheMarch: term("fire-on-the-march"),
  FeignedFlight: term("feigned-flight"),
  Vanguard: term("vanguard"),
  Fly: term("fly"),
  Skirmish: term("skirmish"),
  WarMachine: term("war-machine"),
  LargeTarget: term("large-target"),
} as const;

export const Quality = {
  CloseCombat: qualityBit("close-combat"),
  Shot: qualityBit("shot"),
  Spell: qualityBit("spell"),
  Template: qualityBit("template"),
  Artillery: qualityBit("artillery"),
  Strong: qualityBit("strong"),
  Mighty: qualityBit("mighty"),
  MultiWounding: qualityBit("multi-wounding"),
  MagicMissile: qualityBit("magic-missile"),
  FromFlyer: qualityBit("from-flyer"),
  Flaming: qualityBit("flaming"),
  Magical: qualityBit("magical"),
  Poisoned: qualityBit("poisoned"),
  KillingBlow: qualityBit("killing-blow"),
  HeroicKillingBlow: qualityBit("heroic-killing-blow"),
} as const;

/** Dice of one kind plus a number, in one integer that sorts by its mean. 0 is no roll at all. */
export type Roll = number;

export function packRoll(quantity: Quantity): Roll {
  const addends = parseQuantity(quantity) ?? [];
  const { count = 0, sides = 0 } = addends.find((addend) => addend.sides > 0) ?? {};
  const plus = addends.reduce((sum, addend) => sum + (addend.sides > 0 ? 0 : addend.sign * addend.count), 0);
  return (Math.max(0, count * (sides + 1) + 2 * plus) << 20) | (count << 12) | (sides << 8) | (plus + 128);
}

export const diceIn = (roll: Roll): number => (roll >> 12) & 255;
export const sidesOf = (roll: Roll): number => (roll >> 8) & 15;
export const plusOf = (roll: Roll): number => (roll & 255) - 128;
export const raisedByOne = (roll: Roll): Roll => roll + (2 << 20) + 1;
export const meanOf = (roll: Roll): number => (roll >> 20) / 2;

/** An effect's terms as pairs of id and value. */
const digests = new WeakMap<Effect, number[]>();

function digestOf(effect: Effect): number[] {
  let digest = digests.get(effect);
  if (digest !== undefined) return digest;
  const traits = (effect.traits ?? []).map((name) => [name, 1] as const);
  digest = [...Object.entries(effect), ...Object.entries(effect.modify ?? {}), ...traits].flatMap(([name, value]) => {
    const id = IDS.get(name);
    if (id === undefined) return [];
    if (KINDS[id] === "roll") return [id, packRoll(value as Quantity)];
    if (KINDS[id] === "reroll") return [id, REROLLS[value as keyof typeof REROLLS]];
    return [id, typeof value === "number" ? value : 1];
  });
  digests.set(effect, digest);
  return digest;
}

export function gives(effect: Effect, id: TermId): boolean {
  return digestOf(effect).some((value, index) => index % 2 === 0 && value === id);
}

/** A buffer of its own costs far more to make and to collect than filling it does, so this many share one. */
const TERMS_A_SLAB = 32;
let slab = new Int32Array(0);
let slabUsed = 0;

function blankTerms(): Terms {
  if (slabUsed === slab.length) {
    slab = new Int32Array(TERMS_A_SLAB * BLANK.length);
    slabUsed = 0;
  }
  slab.set(BLANK, slabUsed);
  slabUsed += BLANK.length;
  return slab.subarray(slabUsed - BLANK.length, slabUsed);
}

export function termsOf(effects: readonly Effect[]): Terms {
  const terms = blankTerms();
  for (const effect of effects) {
    const digest = digestOf(effect);
    for (let i = 0; i < digest.length; i += 2) {
      const id = digest[i];
      const value = digest[i + 1];
      if (KINDS[id] === "amount") terms[id] += value;
      else if (KINDS[id] === "score") terms[id] = Math.min(terms[id], value);
      else terms[id] = KINDS[id] === "reroll" ? terms[id] | value : Math.max(terms[id], value);
    }
  }
  for (const { lose } of effects) if (lose !== undefined) for (const name of lose) terms[term(name)] = 0;
  return terms;
}

/** Whether a word of a filter is a term that is present, or undefined if it is no term. */
export function hasTerm(terms: Terms, word: string): boolean | undefined {
  const id = IDS_BY_KEYWORD.get(word);
  return id === undefined ? undefined : terms[id] !== BLANK[id];
}
