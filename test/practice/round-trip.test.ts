import { expect, test } from "vitest";
import { AverageDice } from "../../src/core/average-dice.js";
import { newState } from "../../src/core/game.js";
import { BATTLES, decisionsOf, umpireOf } from "./tables.js";

const OPENINGS = ["Declare charges", "Remaining moves"];

/** Lengths are written to a thousandth of an inch, and come back within a few of them. */
function roughly(value: unknown): unknown {
  if (typeof value === "number") return expect.closeTo(value, 1.5);
  if (typeof value !== "object" || value === null) return value;
  return Array.isArray(value)
    ? value.map(roughly)
    : Object.fromEntries(Object.entries(value).map(([key, each]) => [key, roughly(each)]));
}

test.each(BATTLES.slice(1))("a position that is written down and set up again is the same: %j", (choice) => {
  const umpire = umpireOf(choice);
  const { game } = umpire;
  let checked = 0;
  let stage = -1;
  for (const { state } of decisionsOf(umpire, 1)) {
    if (game.stage(state) === stage || !OPENINGS.includes(umpire.prompt(state).title)) continue;
    stage = game.stage(state);
    const [position, again] = [umpire.read(state), newState(game)];
    umpire.setUp(again, position, new AverageDice());
    expect(game.faults(again)).toEqual([]);
    if (game.stage(again) !== stage) continue;
    expect(umpire.read(again)).toEqual(roughly(position));
    expect(game.draw(again).blocks.map(({ models, status }) => [models, status])).toEqual(
      game.draw(state).blocks.map(({ models, status }) => [models, status]),
    );
    const unchanged = state.slice();
    umpire.correct(unchanged, position, new AverageDice());
    expect(umpire.read(unchanged)).toEqual(position);
    checked++;
  }
  expect(checked).toBeGreaterThan(8);
});
