import { distance } from "fastest-levenshtein";

/** A list of choices longer than this helps nobody, so a message gives the nearest alone. */
const MOST_CHOICES_SHOWN = 12;
/** With no name near enough to suggest, this many are listed. */
const MOST_CHOICES_LISTED = 30;
const LONGEST_QUOTE = 80;
const MOST_NAMES_KEPT = 50_000;

function singular(word: string): string {
  if (word.length < 3) return word;
  return word
    .replace(/men$/, "man")
    .replace(/([lr])ves$/, "$1f")
    .replace(/ies$/, "y")
    .replace(/(ss|ch|sh)es$/, "$1")
    .replace(/([^s])[sz]$/, "$1");
}

/** Names are compared far more often than they are met. */
function remembering(spell: (name: string) => string): (name: string) => string {
  const known = new Map<string, string>();
  return (name) => {
    let spelt = known.get(name);
    if (spelt === undefined) {
      if (known.size > MOST_NAMES_KEPT) known.clear();
      spelt = spell(name);
      known.set(name, spelt);
    }
    return spelt;
  };
}

function wordsOf(name: string): string[] {
  const plain = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'‘’`]/gu, "")
    .replaceAll("&", " and ");
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map(singular);
}

/** Equal for names that differ only in case, accents, spacing, punctuation or number: "Short Bows" and "shortbow". */
export const nameKey = remembering((name) => wordsOf(name).join(""));

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** "Night Goblins" becomes "night-goblin", so that the engine can compare keywords exactly. */
export const keywordOf = remembering((name) => wordsOf(name).join("-"));

export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** "a", "a or b", "a, b or c". */
export function series(names: readonly string[], conjunction: "and" | "or"): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`;
}

function nearest(name: string, choices: readonly string[]): string | undefined {
  const key = nameKey(name.slice(0, LONGEST_QUOTE));
  let best: string | undefined;
  // Past this many edits a name is no slip but some other word, and a guess would mislead.
  let least = Math.max(2, key.length / 2) + 1 / 2;
  for (const choice of choices) {
    const other = nameKey(choice);
    const edits = distance(key, other);
    // Part of a name, such as a knob without its section, counts as little more than one slip.
    const contained = Math.min(key.length, other.length) > 3 && (other.includes(key) || key.includes(other));
    const cost = contained ? Math.min(edits, 1 + edits / LONGEST_QUOTE) : edits;
    if (cost < least) [best, least] = [choice, cost];
  }
  return best;
}

/** Whether one name is the other with a letter added, dropped or changed, or with two letters swapped. */
export function isSlipFor(name: string, other: string): boolean {
  const [a, b] = [nameKey(name), nameKey(other)];
  const edits = distance(a, b);
  return b.length > 3 && (edits === 1 || (edits === 2 && [...a].sort().join() === [...b].sort().join()));
}

/** The end of a message about an unknown name: the nearest valid one, and all of them if they are few. */
export function suggestion(name: string, choices: readonly string[]): string {
  const distinct = [...new Set(choices)];
  const best = nearest(name, distinct);
  if (distinct.length === 0) return "There are none to choose from.";
  if (best === undefined) {
    const shown =
      distinct.length > MOST_CHOICES_LISTED ? [...distinct.slice(0, MOST_CHOICES_LISTED), "others"] : distinct;
    return `${shown.length === 1 ? "The only choice is" : "The choices are"} ${series(shown, "and")}.`;
  }
  const few = distinct.length > 1 && distinct.length <= MOST_CHOICES_SHOWN;
  return `Did you mean ${quote(best)}?${few ? ` The choices are ${series(distinct, "and")}.` : ""}`;
}

export function unknownName(what: string, name: string, choices: readonly string[]): string {
  return `unknown ${what} ${quote(name)}. ${suggestion(name, choices)}`;
}
