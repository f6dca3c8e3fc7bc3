import { describe, expect, test } from "vitest";
import { destroy } from "../../../src/games/warmaster/casualties.js";
import { loot, raid, trundle } from "../../../src/games/warmaster/scenarios.js";
import { volley } from "../../../src/games/warmaster/shooting/volley.js";
import { Cause, CM, Mark, NONE, Step } from "../../../src/games/warmaster/state/vocabulary.js";
import { pointsOf } from "../../../src/games/warmaster/victory.js";
import { ARCHERS, DISTANT, Field, times } from "./field.js";

const laid = (objective, south, north = DISTANT, step = Step.Orders) => new Field(south, north, { objective, step });
const points = (field) => pointsOf(field.table);

describe("Take and Hold", () => {
  const { table } = laid("hold", [{ at: [10, 5] }]);
  const markers = [0, 1, 2, 3].map((marker) => [table.markerX(marker) / CM, table.markerY(marker) / CM]);
  const at = (marker, off = 0) => ({ at: [markers[marker][0], markers[marker][1] + off] });

  test("an objective is worth more the further off it is", () => {
    expect([0, 1, 3].map((marker) => points(laid("hold", [at(marker)]))[0])).toEqual([1, 2, 3]);
    expect([0, 2, 3].map((marker) => points(laid("hold", [{ at: [10, 5] }], [at(marker)]))[1])).toEqual([3, 2, 1]);
  });

  test("it is held from 5 cm, and not by flyers or confused troops, who still contest it", () => {
    const flyers = { traits: ["flies"] };
    const confused = laid("hold", [at(1)]);
    confused.table.mark(0, Mark.Confused);
    const fields = [
      laid("hold", [at(1, 5.9)]),
      laid("hold", [at(1, 6.1)]),
      laid("hold", [{ ...flyers, ...at(1) }]),
      laid("hold", [at(1)], [{ ...flyers, ...at(1, 4) }]),
      confused,
    ];
    expect(fields.map((field) => points(field)[0])).toEqual([2, 0, 0, 0, 0]);
  });

  test("breaking the enemy is worth 2, and a broken army keeps its objectives", () => {
    const field = laid("hold", [at(3)]);
    field.table.withdrawn = 1;
    expect(points(field)).toEqual([3, 2]);
  });
});

describe("Battle for the Tower", () => {
  const GUARDS = [{ at: [84, 56] }, { at: [96, 56] }];

  test.each([
    [90, 4],
    [80, 3],
    [70, 2],
    [64, 0],
  ])("two units at it, with an enemy at %i", (y, worth) => {
    expect(points(laid("tower", GUARDS, [{ at: [90, y] }]))).toEqual([worth, 0]);
  });

  test("a monster does not make the second unit", () => {
    expect(points(laid("tower", [GUARDS[0], { ...GUARDS[1], type: "monster", traits: ["wide"] }]))).toEqual([0, 0]);
  });
});

describe("Defending the Village", () => {
  const { table } = laid("village", [{ at: [10, 5] }]);
  const beside = (piece) => ({ at: [table.pieceX(piece) / CM, table.pieceY(piece) / CM - 3] });

  test.each([
    [0, [3, 10]],
    [1, [1, 8]],
    [3, [2, 9]],
  ])("piece %i burns on a 6", (piece, burnt) => {
    const field = laid("village", [beside(piece)]);
    expect([points(field.loosely(times(3, 5), raid)), points(field.loosely([6], raid))]).toEqual([[0, 11], burnt]);
  });

  test("a broken army cannot win", () => {
    const field = laid("village", [{ at: [10, 5] }]);
    field.table.withdrawn = 2;
    expect(points(field)).toEqual([2, 2]);
  });
});

describe("Wagon Train", () => {
  const FAR_SOUTH = [{ at: [10, 5] }, { at: [25, 5] }];

  test("a wagon is worth 1 on the table, and 3 off it", () => {
    const field = laid("wagons", FAR_SOUTH);
    const wagon = field.north(DISTANT.length);
    expect(points(field)).toEqual([0, 6]);
    for (let turn = 0; turn < 5; turn++) trundle(field.table, wagon);
    expect(points(field)).toEqual([0, 8]);
  });

  test("the attacker has 1 for wrecking one, and 3 for looting it while the looter lives", () => {
    const field = laid("wagons", [{ models: 1, at: [92, 58] }, ...FAR_SOUTH]);
    expect([points(field.loosely([4], raid)), points(field.loosely([], loot))]).toEqual([
      [1, 5],
      [3, 5],
    ]);
    destroy(field.table, 0, Cause.Combat);
    expect(points(field)).toEqual([1, 5]);
  });

  test("a wagon that is shot is worth nothing to either side", () => {
    const field = laid("wagons", [{ ...ARCHERS, at: [92, 40] }]);
    expect(points(field.loosely([6], (table) => volley(table, 0, NONE)))).toEqual([0, 5]);
  });
});
