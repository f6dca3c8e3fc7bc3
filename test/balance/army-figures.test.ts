import { expect, test } from "vitest";
import { armyFigures, meetingOf } from "../../src/analysis/balance/armies/figures.js";
import { Rng } from "../../src/core/rng.js";

const ARMIES = ["quick", "plain", "strong"].map((id) => ({ id, name: id }));
const FIRST_TURN = 0.3;
const SOUTH = 0.1;

/** The quick army goes first nine times in ten, and has no other merit. */
function meetings(count: number) {
  const rng = new Rng(1);
  return Array.from({ length: count }, (_, run) => {
    const [a, b] = [
      ["quick", "plain"],
      ["quick", "strong"],
      ["plain", "strong"],
    ][run % 3];
    const games = Array.from({ length: 8 }, (_, game) => {
      const isFirst = rng.fraction() < (a === "quick" ? 0.9 : 0.5);
      const chance = (b === "strong" ? 0.3 : 0.5) + FIRST_TURN * (+isFirst - 0.5) + SOUTH * (0.5 - (game % 2));
      return { seatA: game % 2, winner: rng.fraction() < chance ? "a" : "b", outcome: { first: isFirst ? "a" : "b" } };
    });
    return meetingOf({ run, battle: "field", rosters: [{ army: a }, { army: b }], games } as never);
  }).flat();
}

test("the first turn and the table's side are measured, and the first turn can be taken out of a score", () => {
  const { firstTurn, southSide, matrix, ratings } = armyFigures(ARMIES, ["field"], meetings(6000));
  expect(firstTurn?.mean).toBeCloseTo(FIRST_TURN, 1.5);
  expect(southSide?.mean).toBeCloseTo(SOUTH, 1.5);
  const cell = (army: string, opponent: string) =>
    matrix.find((each) => each.army === army && each.opponent === opponent);
  expect(cell("quick", "plain")?.score.mean).toBeCloseTo(0.62, 1.5);
  expect(cell("quick", "plain")?.levelled.mean).toBeCloseTo(0.5, 1.5);
  expect(cell("plain", "quick")?.score.mean).toBeCloseTo(1 - (cell("quick", "plain")?.score.mean ?? 0), 9);
  expect(ratings.map(({ id }) => id)).toEqual(["strong", "quick", "plain"]);
  expect(ratings[1].firstShare).toBeCloseTo(0.9, 1.5);
});

test("armies that have not all met have no rating, and too few games give no effect", () => {
  const { ratings, firstTurn } = armyFigures(ARMIES, ["field"], meetings(2));
  expect([firstTurn, ...ratings.map(({ elo }) => elo)]).toEqual([null, null, null, null]);
});
