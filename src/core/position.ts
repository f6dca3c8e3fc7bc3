/** A battle in progress, as a player would write it down. `docs/positions.md` describes the file that holds one. */
import { InputError } from "./input-error.js";
import type { Rectangle } from "./scene.js";

export const SIDES = ["south", "north"] as const;
export type Side = (typeof SIDES)[number];

export const UNIT_STATES = ["ready", "fleeing", "lost", "reserve", "away", "hidden", "undeployed", "confused"] as const;
export const FACE_NAMES = ["front", "right", "rear", "left"] as const;
export const POSTS = ["champion", "standard", "musician"] as const;
/** What a unit has done in this turn. */
export const DEEDS = ["charged", "moved", "marched", "shot"] as const;
export const PHASES = [
  "deployment",
  "start",
  "charges",
  "moves",
  "magic",
  "shooting",
  "combat",
  "reserve",
  "initiative",
  "orders",
  "characters",
] as const;

export interface Contact {
  readonly unit: string;
  /** The enemy's face, and the unit's own if that is not its front. */
  readonly face: (typeof FACE_NAMES)[number];
  readonly with?: (typeof FACE_NAMES)[number];
}

/** One unit. What is left out is as its list has it. */
export interface Placement {
  readonly state?: (typeof UNIT_STATES)[number];
  /** The middle of its front edge. */
  readonly at?: readonly [number, number];
  readonly facing?: number;
  readonly files?: number;
  readonly models?: number;
  /** Carried by one of its models. */
  readonly wounds?: number;
  /** The unit that it stands in, or the mount that it rides. */
  readonly in?: string;
  /** It holds the building that `at` is in. */
  readonly garrison?: boolean;
  readonly against?: readonly Contact[];
  readonly formation?: string;
  /** In place of a formation: how far each stand's middle is to the right of `at` and ahead of it, and its turn. */
  readonly stands?: readonly (readonly [number, number, number])[];
  readonly fallen?: readonly (typeof POSTS)[number][];
  /** The enemy has taken its standard. */
  readonly captured?: boolean;
  /** It has lost its frenzy. */
  readonly calmed?: boolean;
  readonly has?: readonly (typeof DEEDS)[number][];
  readonly spells?: readonly string[];
  /** Those of them that it has tried in this phase. */
  readonly tried?: readonly string[];
  /** The spells and powers that are on it. */
  readonly under?: readonly Charm[];
  /** Its items and powers that work once, and have. */
  readonly used?: readonly string[];
}

export const DURATIONS = ["phase", "turn", "next turn", "next magic", "battle"] as const;

export interface Charm {
  readonly name: string;
  /** Where one name has several strengths, which of them, from 1. */
  readonly version?: number;
  readonly by?: Side;
  readonly until?: (typeof DURATIONS)[number];
  readonly times?: number;
  /** It is on this model, and not on all of its unit. */
  readonly alone?: boolean;
}

export interface Position extends Readonly<Record<Side, Readonly<Record<string, Placement>>>> {
  /** The game turn, from 1. */
  readonly turn: number;
  readonly toMove: Side;
  /** Who has the first turn of each game turn. */
  readonly first: Side;
  readonly phase: (typeof PHASES)[number];
  /** In a Magic phase that has begun: the power dice, and the dispel dice. */
  readonly dice?: readonly [number, number];
  readonly deployment?: string;
  readonly objective?: string;
  readonly markers?: readonly (readonly [number, number])[];
  readonly terrain: readonly (Rectangle & { readonly kind: string })[];
}

/** The part of all this that one game has. */
export interface PositionForm {
  readonly phases: readonly Position["phase"][];
  readonly states: readonly (typeof UNIT_STATES)[number][];
  readonly deeds: readonly (typeof DEEDS)[number][];
  /** Those that a player picks from. */
  readonly formations: readonly string[];
  readonly fields: readonly (keyof Placement)[];
  readonly labels: { readonly models: string; readonly wounds: string; readonly length: string };
}

/** Throws for what belongs to another game. */
export function checkForm(position: Position, form: PositionForm, game: string): void {
  const check = (where: string, word: string, known: readonly string[]): void => {
    if (!known.includes(word)) throw new InputError(`${where}: ${game} has no "${word}". It has ${known.join(", ")}.`);
  };
  check("phase", position.phase, form.phases);
  for (const side of SIDES) {
    for (const [name, placement] of Object.entries(position[side])) {
      for (const [field, value] of Object.entries(placement))
        if (value !== undefined) check(`${side}.${name}`, field, form.fields);
      check(`${side}.${name}.state`, placement.state ?? "ready", form.states);
      for (const deed of placement.has ?? []) check(`${side}.${name}.has`, deed, form.deeds);
    }
  }
}
