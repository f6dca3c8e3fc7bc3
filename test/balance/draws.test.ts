import { expect, test } from "vitest";
import { drawSample, drawSurely } from "../../src/analysis/balance/draws.js";
import { RegimentsMarket } from "../../src/content/index.js";
import type { Order } from "../../src/content/market.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { InputError } from "../../src/core/input-error.js";
import { Rng } from "../../src/core/rng.js";

const market = new RegimentsMarket({}, nodeFiles);
const order = { army: "empire", points: 500 };

/** It fills the first order, and then one in `gap`. */
function scarce(gap: number) {
  let calls = 0;
  return {
    draw(wanted: Order, rng: Rng) {
      if (calls++ % gap !== 0) throw new InputError("No legal list was found.");
      return market.draw(wanted, rng);
    },
  };
}

test("one lucky list does not let a study begin", () => {
  expect(() => drawSample(scarce(20), order, new Rng(1))).toThrow("No legal list");
  expect(drawSample(scarce(1), order, new Rng(1)).roster.army).toBe("empire");
});

test("a study outlasts a run of bad luck, but does not try for ever", () => {
  const [unlucky, hopeless] = [scarce(20), scarce(Number.POSITIVE_INFINITY)];
  for (const each of [unlucky, hopeless]) each.draw(order, new Rng(1));
  expect(drawSurely(unlucky, order, new Rng(1)).roster).toEqual(market.draw(order, new Rng(1)).roster);
  expect(() => drawSurely(hopeless, order, new Rng(1))).toThrow("No legal list");
});
