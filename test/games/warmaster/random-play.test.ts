import { expect, test } from "vitest";
import { Warmaster } from "../../../src/games/warmaster/warmaster.js";
import { playRandomly, sampleSeeds } from "../random-play.js";
import { drawnBattle, OTHER_KNOBS, STANDARD } from "./battles.js";

const seeds = sampleSeeds();

test.each([
  ["the standard battle", () => STANDARD],
  ["drawn armies and battles", (seed) => drawnBattle(seed)],
  ["the later edition", (seed) => drawnBattle(seed + 1, "warmaster-2")],
  ["a pack with the optional rules", (seed) => drawnBattle(seed + 2, "warmaster", OTHER_KNOBS)],
])("random play keeps the contract in %s", { timeout: 0 }, (_, contentFor) => {
  // The draw runs ahead of the seed, so that each style of play meets each kind of battle.
  const tallies = seeds.map((seed) => {
    const content = contentFor(seed + Math.floor(seed / 4));
    return playRandomly((southList) => new Warmaster(content, southList), [seed]);
  });
  expect(Math.min(...tallies.map(({ actions }) => actions))).toBeGreaterThan(20);
});
