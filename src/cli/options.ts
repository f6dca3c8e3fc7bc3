/** Options that several commands share, and the makers of checked options. Every value is parsed from text here. */
import { series, suggestion } from "../content/names.js";
import { InputError } from "../core/input-error.js";
import { parseAddress } from "../harness/queue/address.js";

/** Far beyond any real run, and within what a 32-bit game index holds. */
const MAX_GAMES = 1_000_000_000;
/** Each worker is a thread with its own copy of the engine. */
const MAX_WORKERS = 256;

/** Serves as an option or as a positional. Add a default as text: `{ ...wholeNumber(...), default: "10" }`. */
export interface CheckedOption<Value> {
  readonly type: "string";
  readonly describe: string;
  readonly requiresArg: true;
  readonly coerce: (text: string) => Value;
}

function checked<Value>(describe: string, coerce: (text: string) => Value): CheckedOption<Value> {
  return { type: "string", describe, requiresArg: true, coerce };
}

/** Any text but the empty one. `label` names it in messages, as in "--out" or "RUN". */
export function text(label: string, describe: string): CheckedOption<string> {
  return checked(describe, (value) => {
    if (value.trim() === "") throw new InputError(`${label} needs a value.`);
    return value;
  });
}

export function wholeNumber(label: string, describe: string, least: number, most = MAX_GAMES): CheckedOption<number> {
  return checked(describe, (value) => {
    if (!/^\d+$/.test(value) || Number(value) < least) {
      throw new InputError(`${label} must be a whole number, ${least} or more, written in digits. It was "${value}".`);
    }
    if (Number(value) > most) throw new InputError(`${label} can be at most ${most}. It was ${value}.`);
    return Number(value);
  });
}

export function positiveNumber(label: string, describe: string): CheckedOption<number> {
  return checked(describe, (value) => {
    if (/^(\d+\.?\d*|\.\d+)$/.test(value) && Number(value) > 0) return Number(value);
    throw new InputError(`${label} must be a number above 0, such as 5 or 0.5. It was "${value}".`);
  });
}

/** As in "20" or "20%". Less than 1 with no sign is likelier a fraction than so small a percentage. */
export function percentage(label: string, describe: string): CheckedOption<number> {
  return checked(describe, (value) => {
    const percent = Number(/^(\d+\.?\d*)\s*%?$/.exec(value)?.[1]);
    if (percent >= 1) return percent;
    throw new InputError(`${label} must be a percentage of 1 or more, such as 20 or 20%. It was "${value}".`);
  });
}

export function oneOf<Choice extends string>(
  label: string,
  describe: string,
  choices: readonly Choice[],
): CheckedOption<Choice> {
  return checked(`${describe}: ${series(choices, "or")}`, (value) => {
    const choice = choices.find((each) => each === value.toLowerCase());
    if (choice === undefined) throw new InputError(`${label} cannot be "${value}". ${suggestion(value, choices)}`);
    return choice;
  });
}

export interface TwoNamesOption {
  readonly type: "string";
  readonly array: true;
  readonly describe: string;
  readonly coerce: (names: string[]) => [string, string];
}

/** One name for side A and one for side B. */
export function twoNames(label: string, describe: string): TwoNamesOption {
  const coerce = (names: string[]): [string, string] => {
    if (names.length === 2 && !names.includes("")) return [names[0], names[1]];
    const given = names.length === 0 ? "none" : names.map((name) => `"${name}"`).join(" ");
    throw new InputError(`${label} takes two names with a space between them, A and then B. It was given ${given}.`);
  };
  return { type: "string", array: true, describe, coerce };
}

export const databaseOption = {
  db: { ...text("--db", "The SQLite database"), default: "sandtable.db" },
};

export const contentOptions = {
  scenario: text("--scenario", "A shipped scenario or a file (battleline-2000 by default)"),
  rules: text("--rules", "A shipped pack or a file, in place of the scenario's"),
  lists: twoNames("--lists", "Lists A and B, shipped or files, in place of the scenario's"),
};

export const workforceOptions = {
  workers: wholeNumber("--workers", "Threads that play (one for each core by default)", 1, MAX_WORKERS),
  queue: checked('A Redis URL, to have the games played by "sandtable worker" processes', (url) => {
    parseAddress(url);
    return url;
  }),
  patience: positiveNumber("--patience", "Seconds that an agent's module has for one decision (10 by default)"),
};

/** What every command that plays games takes. */
export const playOptions = {
  games: wholeNumber("--games", "How many games, rounded up to whole pairs", 1),
  seed: text("--seed", "Any text; the same seed gives the same games (a fresh one by default)"),
  ...workforceOptions,
  ...contentOptions,
  ...databaseOption,
};
