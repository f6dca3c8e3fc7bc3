/** One go at a step, on a copy of the position. */
import type { RollEvent } from "../core/dice.js";
import type { State } from "../core/game.js";
import type { Position } from "../core/position.js";
import type { Rng } from "../core/rng.js";
import type { Heard, Umpire } from "../core/umpire.js";
import type { Line } from "./saved-game.js";
import { type Given, TableDice } from "./table-dice.js";

export interface Intent {
  readonly action?: number[];
  readonly position?: Position;
  readonly isFresh?: boolean;
}

export interface Take {
  readonly state: State;
  readonly lines: readonly Line[];
  /** For each line. */
  readonly heard: readonly Heard[];
}

export interface Stage {
  readonly umpire: Umpire;
  readonly from: State;
  readonly tableSeed: number;
  readonly intent: Intent;
}

export function take(
  { umpire, from, tableSeed, intent }: Stage,
  given: readonly Given[],
  streamFor: (roll: number) => Rng,
): Take {
  const { game } = umpire;
  const [state, dice] = [from.slice(), new TableDice(given, streamFor)];
  const [lines, heard]: [Line[], Heard[]] = [[], []];
  const hear = umpire.hearing(state, dice);
  dice.listener = (event): void => {
    const meaning = hear(event);
    const line = { caption: game.caption(state), text: game.describeEvent(event) };
    heard.push(meaning);
    if (event.kind !== "roll") {
      lines.push(line);
      return;
    }
    const { purpose, faces, target, counts, why, die } = event as RollEvent;
    const source = given[dice.rolls++]?.source ?? "app";
    lines.push({
      ...line,
      roll: { purpose, faces: [...faces], target, counts, why, die, source, roller: meaning.roller },
    });
  };
  const { action, position, isFresh } = intent;
  if (action !== undefined) game.apply(state, Int32Array.from(action), dice);
  else if (position === undefined) game.start(state, tableSeed, dice);
  else if (isFresh) umpire.setUp(state, position, dice);
  else umpire.correct(state, position, dice);
  return { state, lines, heard };
}

/** The line that holds a roll, or -1 if there are not so many. */
export function lineOfRoll({ lines }: Take, roll: number): number {
  let left = roll;
  return lines.findIndex((line) => line.roll !== undefined && left-- === 0);
}
