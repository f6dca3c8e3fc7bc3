import { expect, test } from "vitest";
import { PairedDice, reversed } from "../../src/core/paired-dice.js";

function luckOf(future: number, roller: number, before: (dice: PairedDice) => void = () => undefined): number {
  const dice = new PairedDice();
  dice.beginTurn(future, 3);
  before(dice);
  dice.roller = roller;
  return dice.total("to hit", 20);
}

const FUTURES = Array.from({ length: 300 }, (_, index) => 2 * index);

test("a unit's luck in a future is the same whatever others have rolled, and is its own", () => {
  const others = (dice: PairedDice): void => {
    dice.roller = 2;
    dice.total("to hit", 7);
    dice.roller = 1;
    dice.total("charge", 2);
  };
  const luck = FUTURES.map((future) => luckOf(future, 1));
  expect(FUTURES.map((future) => luckOf(future, 1, others))).toEqual(luck);
  expect(FUTURES.filter((future, i) => luckOf(future, 2) === luck[i]).length).toBeLessThan(30);
});

test("in the reverse of a future every die falls the other way up", () => {
  expect(new Set(FUTURES.map((future) => luckOf(future, 1) + luckOf(reversed(future), 1)))).toEqual(new Set([140]));
});

test("the dice are fair, and a roll that is made again is a new one", () => {
  const dice = new PairedDice();
  const counts = Array<number>(36).fill(0);
  for (let future = 0; future < 72_000; future += 2) {
    dice.beginTurn(future, 1);
    counts[6 * dice.total("test", 1) + dice.total("test", 1) - 7]++;
  }
  // One in a thousand is the chance of more, with 35 degrees of freedom.
  expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(66.6);
});
