/**
 * Enters the outcome of a whole volley or round of blows. It looks for dice that would have given those wounds, so that
 * everything which follows from them, from combat result to panic, is still the engine's own work.
 */
import { InputError } from "../core/input-error.js";
import { Rng } from "../core/rng.js";
import type { Given } from "./table-dice.js";
import { lineOfRoll, type Stage, type Take, take } from "./take.js";

const LOOKS = 40;
const MOST_TRIES = 6000;
const TRIES_A_START = 300;

export type Wounds = Readonly<Record<number, number>>;

interface Bout {
  readonly wounds: Map<number, number>;
  readonly rolls: Given[];
}

/** A stream whose dice run high or low: each face is the best or the worst of several. */
class Leaning extends Rng {
  constructor(
    seed: number,
    private readonly lean: number,
  ) {
    super(seed);
  }

  override below(sides: number): number {
    const draws = Array.from({ length: 1 + this.lean * this.lean }, () => super.below(sides));
    return this.lean > 0 ? Math.max(...draws) : Math.min(...draws);
  }
}

function boutOf(taken: Take, firstRoll: number): Bout {
  const bout: Bout = { wounds: new Map(), rolls: [] };
  const first = lineOfRoll(taken, firstRoll);
  for (let at = first; at >= 0 && at < taken.lines.length; at++) {
    const [{ roll, caption }, { hurt, endsBout }] = [taken.lines[at], taken.heard[at]];
    if (endsBout || caption !== taken.lines[first].caption) break;
    if (roll !== undefined) bout.rolls.push({ faces: roll.faces, source: "fitted" });
    if (hurt !== undefined) bout.wounds.set(hurt.unit, (bout.wounds.get(hurt.unit) ?? 0) + hurt.wounds);
  }
  return bout;
}

function leaningOf(rng: Rng): [seed: number, lean: number] {
  return [rng.next(), rng.below(2) === 0 ? 0 : rng.below(9) - 4];
}

/** The units that the rolls from the next one on could wound, before any test for panic or for breaking. */
export function unitsAtRisk(stage: Stage, given: readonly Given[]): number[] {
  const rng = new Rng(1);
  const bouts = Array.from({ length: LOOKS }, () =>
    boutOf(
      take(stage, given, () => new Leaning(...leaningOf(rng))),
      given.length,
    ),
  );
  return [...new Set(bouts.flatMap(({ wounds }) => [...wounds.keys()]))].sort((a, b) => a - b);
}

/** Changes the luck of one roll at a time, and keeps each change that leaves it no further off. */
export function fitOutcome(stage: Stage, given: readonly Given[], wanted: Wounds): Given[] {
  const rng = new Rng(2);
  let luck: [number, number][] = [];
  let least = Number.POSITIVE_INFINITY;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    if (tries % TRIES_A_START === 0) [luck, least] = [[], Number.POSITIVE_INFINITY];
    const tried = [...luck];
    tried[given.length + rng.below(Math.max(1, luck.length - given.length))] = leaningOf(rng);
    const streamFor = (roll: number): Rng => {
      tried[roll] ??= leaningOf(rng);
      return new Leaning(...tried[roll]);
    };
    const { wounds, rolls } = boutOf(take(stage, given, streamFor), given.length);
    const units = new Set([...wounds.keys(), ...Object.keys(wanted).map(Number)]);
    const error = [...units].reduce((sum, unit) => sum + Math.abs((wounds.get(unit) ?? 0) - (wanted[unit] ?? 0)), 0);
    if (error === 0 && rolls.length > 0) return rolls;
    if (error <= least) [luck, least] = [tried.slice(0, given.length + rolls.length), error];
  }
  throw new InputError(
    "No dice were found that give those wounds. Check them, or roll on and then correct the position.",
  );
}
