/** One knob, tried at several values. */
import { parse } from "yaml";
import { InputError } from "../core/input-error.js";
import { quote } from "./names.js";
import { Place } from "./place.js";
import type { PackPart, Rulebook } from "./rulebook.js";
import { validate } from "./validate.js";

const MOST_VALUES = 20;

export interface Sweep {
  knob: string;
  values: (string | number | boolean)[];
}

/** Reads "combat.maxRankBonus=1,2,3". */
export function parseSweep(text: string, { knobSchema }: Rulebook): Sweep {
  const [knob, list] = text.split(/=(.*)/s).map((part) => part.trim());
  const written = list?.split(",").map((value) => value.trim()) ?? [];
  if (written.length === 0 || written.includes("")) {
    throw new InputError(
      `--sweep takes a knob and its values, as in combat.maxRankBonus=1,2,3. It was ${quote(text)}.`,
    );
  }
  if (written.length > MOST_VALUES) throw new InputError(`--sweep takes at most ${MOST_VALUES} values.`);
  const values = written.map((word) => {
    const value: unknown = /^[\w.+-]+$/.test(word) ? parse(word) : word;
    validate(knobSchema.partial(), { [knob]: value }, new Place("--sweep"));
    return value as Sweep["values"][number];
  });
  const twice = values.find((value, index) => values.indexOf(value) !== index);
  if (twice !== undefined) throw new InputError(`--sweep gives ${twice} twice.`);
  return { knob, values };
}

export function sweptPacks(pack: Rulebook, { knob, values }: Sweep): PackPart[] {
  return values.map((value) => {
    const name = `${knob}: ${value}`;
    return { name, load: () => pack.withKnob(knob, value, name) };
  });
}
