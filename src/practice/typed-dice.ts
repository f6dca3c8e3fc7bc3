/** Real dice, as people type them. */
import type { SpecialDie } from "../core/dice.js";
import { InputError } from "../core/input-error.js";
import type { Roll } from "./saved-game.js";
import type { Given } from "./table-dice.js";

/** As in "3 5 6", "3,5,6" or "356". */
export function facesFrom(text: string, count: number): Given {
  const digits = text.replace(/[\s,;+]/g, "");
  const stray = /[^1-6]/.exec(digits)?.[0];
  if (stray !== undefined) throw new InputError(`A die shows 1 to 6, and not "${stray}".`);
  if (digits.length !== count)
    throw new InputError(
      `That is ${digits.length} ${digits.length === 1 ? "die" : "dice"}, and the roll has ${count}.`,
    );
  return { faces: [...digits].map(Number), source: "typed" };
}

/** What each face of a D6 stands for. */
export const SPECIAL_FACES: Readonly<Record<SpecialDie, readonly string[]>> = {
  artillery: ["2", "4", "6", "8", "10", "Misfire"],
  scatter: ["Arrow", "Arrow", "Arrow", "Arrow", "Hit", "Hit"],
  sixth: ["0°", "60°", "120°", "180°", "240°", "300°"],
  tens: ["+0°", "+10°", "+20°", "+30°", "+40°", "+50°"],
  D2: ["1", "1", "1", "2", "2", "2"],
  D3: ["1", "1", "2", "2", "3", "3"],
};

/** The two rolls that give a bearing, in degrees clockwise from north, to the nearest ten. */
export function bearingFrom(degrees: number): Given[] {
  const tens = ((Math.round(degrees / 10) % 36) + 36) % 36;
  return [Math.floor(tens / 6), tens % 6].map((part) => ({ faces: [1 + part], source: "typed" }));
}

/** Faces with so many successes. None is a 1 or a 6 unless it must be, since those may have rules of their own. */
export function successesFrom(successes: number, { faces, target }: Roll): Given {
  if (!Number.isInteger(successes) || successes < 0 || successes > faces.length)
    throw new InputError(`Of ${faces.length} dice, from 0 to ${faces.length} can succeed.`);
  return { faces: faces.map((_, die) => (die < successes ? target : target - 1)), source: "fitted" };
}
