/** Effects and deeds as one player would tell them to another. It is for reminders, and leaves the fine print out. */
import type { Deed, Effect, Power, Selector } from "./effect.js";
import { DEEDS } from "./effect-schema.js";
import { MOMENTS, TERMS, type TermName } from "./terms/index.js";
import { describeFilter } from "./unit-words.js";

type Fields = Readonly<Record<string, unknown>>;

const WHEN: Readonly<Record<string, string>> = {
  charging: "when charging",
  "not-charging": "unless charging",
  charged: "when charged",
  "first-round": "in the first round",
  "later-rounds": "after the first round",
  frenzied: "while frenzied",
  challenge: "in a challenge",
};
const UNTIL: Readonly<Record<string, string>> = {
  phase: " for the phase",
  turn: " for the turn",
  "next-turn": " until its next turn",
  "next-magic": " until the caster's next Magic phase",
  battle: " for the rest of the battle",
};
const TESTED: Readonly<Record<string, string>> = { S: "Strength", T: "Toughness", I: "Initiative", Ld: "Leadership" };
const UNSAID = ["for", "to", "source", "item", "countsOnce", "once", "lose", "without"];

const spaced = (key: string): string =>
  /^[a-z]/.test(key) ? key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll("-", " ") : key;
const unquoted = (text: string): string => text.replaceAll("`", "");
const lowered = (text: string): string => text.replace(/^[A-Z](?![A-Z\d]|\w* [A-Z])/, (letter) => letter.toLowerCase());
const listed = (parts: readonly unknown[], between = ", "): string => parts.filter(Boolean).join(between);

/** As in "D3 x its ranks". */
function amount(quantity: unknown): string {
  const words = String(quantity)
    .replace(/\+upperHand|unmodified\./g, "")
    .replaceAll("target.", "its ")
    .replaceAll("*", " x ");
  return words.replace(/[a-z]+[A-Z]\w*/g, spaced).replace("$value", "X");
}

function termWords(key: string, value: unknown): string {
  const kind = TERMS[key as TermName]?.kind;
  if (kind === "reroll")
    return `${key.includes("Enemy") ? "the enemy " : ""}re-rolls ${value} ${spaced(key)
      .replace(/^reroll (enemy )?/, "")
      .replace(/^(?!to )/, "for ")}`;
  if (kind === "score") return `${spaced(key)} ${value}+`;
  return `${spaced(key)} ${Array.isArray(value) ? describeFilter(value) : amount(value)}`;
}

/** With `isSpelledOut`, a trait is given by what it means, and not by its name. */
export function effectWords(effect: Effect & { special?: string[] }, isSpelledOut = false): string {
  const {
    traits = [],
    special = [],
    modify = {},
    set = {},
    scale = {},
    when,
    vs,
    from,
    on,
    power,
    aura,
    while: during,
    ...terms
  } = effect;
  const gains = [
    ...special,
    ...traits.map((trait) => (isSpelledOut ? lowered(unquoted(TERMS[trait as TermName].meaning)) : spaced(trait))),
    ...Object.entries(modify).map(([name, by]) => `${Number(by) < 0 ? "" : "+"}${amount(by)} ${spaced(name)}`),
    ...Object.entries(set).map(([name, to]) => `${name} ${to}`),
    ...Object.entries(scale).map(([name, times]) => `${name} x ${times}`),
    ...Object.entries(terms).flatMap(([key, value]) =>
      UNSAID.includes(key) || value === undefined ? [] : [termWords(key, value)],
    ),
    power && powerWords(power, effect.once === true),
    aura &&
      `for ${aura.who}${typeof aura.within === "number" ? ` within ${aura.within}"` : aura.within ? " in contact" : ""}`,
  ];
  const provisos = [
    on === "mount" && "for the mount",
    effect.to !== undefined && "for its unit",
    when && WHEN[when],
    vs && `against ${describeFilter(vs)}`,
    from && `against attacks that are ${describeFilter(from)}`,
    during && `while ${describeFilter(during)}`,
  ];
  return listed(gains) && listed([listed(gains), ...provisos], " ");
}

function powerWords({ at, do: deeds, target }: Power, isOnce: boolean): string {
  const moment = lowered(unquoted(MOMENTS[at as keyof typeof MOMENTS]).replace(/\. .*/, ""));
  return `${isOnce ? "once a battle, " : ""}${moment}: ${listed([target && whomWords(target), deedsWords(deeds)], " ")}`;
}

function whomWords({ who, within, only, pick }: Selector): string {
  if (who !== "friends" && who !== "enemies" && who !== "all") return "";
  const many = { friends: "friends", enemies: "enemies", all: "units" }[who];
  const range = within === undefined ? "" : within === "contact" ? " in contact" : ` within ${amount(within)}"`;
  return `for ${pick === "all" ? "" : "one of the "}${many}${range}${only ? ` that are ${describeFilter(only)}` : ""},`;
}

const extras = (effects: unknown): string => ((effects as Effect[]).length === 0 ? "" : ` (${effectsWords(effects)})`);
const effectsWords = (effects: unknown): string => listed((effects as Effect[]).map((effect) => effectWords(effect)));
const plural = (count: unknown, noun: string): string => `${noun}${String(count) === "1" ? "" : "s"}`;
const otherwise = (deeds: unknown): string => deedsWords(deeds) && `; otherwise ${deedsWords(deeds)}`;

const VERBS: Readonly<Record<string, (given: Fields) => string>> = {
  hits: ({ count, strength, effects }) =>
    `${amount(count)} ${strength === 0 ? "" : `Strength ${amount(strength)} `}${plural(count, "hit")}${extras(effects)}`,
  wounds: ({ count, saves }) =>
    `${amount(count)} ${plural(count, "wound")}${saves === "all" ? "" : saves === "none" ? " with no saves" : " with no armour save"}`,
  slay: ({ saves }) => `is slain${saves === "none" ? ", with no saves" : ""}`,
  heal: ({ wounds }) => `restores ${amount(wounds)} ${plural(wounds, "wound")}`,
  enchant: ({ effects, until, times }) =>
    `${effectsWords(effects)}${times === 1 ? "" : `, ${amount(times)} times over`}${UNTIL[String(until)] ?? ""}`,
  test: ({ on, fail }) => `tests ${TESTED[String(on)] ?? on}, and if it fails: ${deedsWords(fail)}`,
  chance: ({ on, do: deeds, else: others }) => `on a ${on}+, ${deedsWords(deeds)}${otherwise(others)}`,
  roll: () => "rolls on a chart",
  repeat: ({ times, do: deeds }) => `${amount(times)} times: ${deedsWords(deeds)}`,
  if: ({ is, do: deeds, else: others }) =>
    `if ${describeFilter(is as string[])}, ${deedsWords(deeds)}${otherwise(others)}`,
  on: (given) => listed([whomWords(given as unknown as Selector), deedsWords(given.do)], " "),
  eachModel: ({ do: deeds }) => `each model: ${deedsWords(deeds)}`,
  either: ({ options }) => (options as { do: unknown }[]).map((option) => deedsWords(option.do)).join(", or "),
  singly: ({ count, do: deeds }) => `${amount(count)} times: ${deedsWords(deeds)}`,
  chain: ({ on, within, do: deeds }) => `${deedsWords(deeds)}; then on a ${on}+ it leaps to an enemy within ${within}"`,
  line: ({ length, do: deeds }) => `each model along a line of ${amount(length)}": ${deedsWords(deeds)}`,
  blast: ({ size, do: deeds }) => `each model under a ${size}" template: ${deedsWords(deeds)}`,
  vortex: ({ do: deeds }) => `a vortex, and each model that it touches ${deedsWords(deeds)}`,
  push: ({ distance }) => `pushes the target ${amount(distance)}"`,
  teleport: ({ within }) => `sets the unit down ${within === undefined ? "anywhere" : `within ${amount(within)}"`}`,
  bolt: ({ strength, effects = [] }) => `a Strength ${amount(strength)} bolt that pierces ranks${extras(effects)}`,
  panic: () => "causes a panic test",
  count: () => "",
  disenchant: () => "",
};

function deedWords(deed: Deed): string {
  const [[verb, given]] = Object.entries(deed) as [string, Fields][];
  if (verb in VERBS) return VERBS[verb](given);
  const meaning = DEEDS[verb as keyof typeof DEEDS].description?.replace(/[.:,] .*/, "") ?? spaced(verb);
  // A meaning that speaks of its own arguments would not be understood without them.
  return listed([meaning.includes("`") ? spaced(verb) : lowered(meaning), deedsWords(given.do)], ": ");
}

export function deedsWords(deeds: unknown): string {
  return Array.isArray(deeds) ? listed(deeds.map(deedWords), "; ") : "";
}
