import { describe, expect, test } from "vitest";
import { createGame } from "../../../src/games/index.js";
import { playRandomly, sampleSeeds } from "../random-play.js";
import { ARMIES, drawnBattle, PACKS } from "./drawn-battles.js";

/** Compiling two lists costs several games, so a long run plays this many with each pair. */
const GAMES_PER_DRAW = 64;
/** The quick sample has every army under the rulebook, and these draws under each other pack. */
const OTHER_DRAWS = [0, 5, 10, 15, 35, 40];

const seeds = sampleSeeds();
const isQuick = process.env.SANDTABLE_RANDOM_GAMES === undefined;
const drawOf = (seed: number) => Math.floor(seed / GAMES_PER_DRAW);

describe.each(PACKS)("under %s", (pack) => {
  const quickDraws = pack === "whfb8" ? [...ARMIES.keys()] : OTHER_DRAWS;

  test.each(isQuick ? quickDraws : [...new Set(seeds.map(drawOf))])(
    "random play keeps the contract with the random lists of draw %i",
    (draw) => {
      const content = drawnBattle(draw, pack);
      const own = isQuick ? [GAMES_PER_DRAW * draw + (draw % 4)] : seeds.filter((seed) => drawOf(seed) === draw);
      expect(playRandomly((southList) => createGame(content, southList), own).actions).toBeGreaterThan(0);
    },
  );
});
