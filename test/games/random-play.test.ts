import { describe, expect, test } from "vitest";
import type { Content } from "../../src/content/index.js";
import type { Game } from "../../src/core/game.js";
import type { Block } from "../../src/core/scene.js";
import { createGame } from "../../src/games/index.js";
import { createToyGame } from "../support/toy-game.js";
import { playRandomly, sampleSeeds } from "./random-play.js";
import {
  BEASTS_AND_COLUMNS,
  CROWDED_TABLE,
  DEFAULT_BATTLE,
  HUGE_HORDE,
  LONE_MODELS,
  OTHER_KNOBS,
  withKnobs,
} from "./regiments/battles.js";

const seeds = sampleSeeds();

// A large sample takes as long as it takes.
describe("random play keeps the contract", { timeout: 0 }, () => {
  const orcs = DEFAULT_BATTLE.lists[1];

  test.each<[string, Content]>([
    ["the default scenario", DEFAULT_BATTLE],
    ["a mirror match", { ...DEFAULT_BATTLE, lists: [orcs, orcs] }],
    ["a pack with every knob changed", withKnobs(DEFAULT_BATTLE, { ...OTHER_KNOBS, "movement.marchRate": 3 })],
    ["lone characters and single models", LONE_MODELS],
    ["war beasts and one-file columns", BEASTS_AND_COLUMNS],
    ["a huge horde", HUGE_HORDE],
    ["a crowded table", CROWDED_TABLE],
  ])("in %s", (_, content) => {
    expect(playRandomly((southList) => createGame(content, southList), seeds).fuzzed).toBeGreaterThan(0);
  });

  test("in the toy game", () => {
    expect(playRandomly(createToyGame, seeds).actions).toBeGreaterThan(0);
  });
});

describe("random play catches a game", () => {
  type Sabotage = (game: Game) => Partial<Game>;

  const drawing =
    (move: (block: Block) => Partial<Block>): Sabotage =>
    (game) => ({
      draw: (state) => ({
        ...game.draw(state),
        blocks: game.draw(state).blocks.map((block) => ({ ...block, ...move(block) })),
      }),
    });

  test.each<[string, Sabotage, RegExp]>([
    ["that reports a fault", () => ({ faults: () => ["two units are one"] }), /two units are one/],
    ["that hides an overlap", drawing(({ x }) => ({ x: 8 + x / 4 })), /overlapping/],
    ["that hides a unit off the table", drawing(({ x }) => ({ x: x - 4 })), /off the table/],
    ["with a negative count", () => ({ unitResults: (_, out) => out.fill(-1) }), /negative/],
    ["that offers nothing", () => ({ candidates: (_, out) => out.clear() }), /0 candidates/],
    ["that refuses its own candidates", () => ({ validate: () => "no" }), /is refused/],
    ["whose script is not its first candidate", () => ({ script: (_, out) => out.fill(9) }), /first candidate/],
    ["whose evaluation is no number", () => ({ evaluate: () => Number.NaN }), /evaluation is NaN/],
    ["that never ends", () => ({ apply: () => {} }), /does not end/],
    [
      "that changes the state when asked about it",
      () => ({ importanceToCome: (state) => 1 + Math.abs(state[state.length - 1]++) }),
      /changed the state/,
    ],
    [
      "whose validate throws",
      (game) => ({
        validate: (state, action) => {
          if (action.includes(0x7fffffff)) throw new RangeError("too big");
          return game.validate(state, action);
        },
      }),
      /validating .* threw/,
    ],
    [
      "that accepts an action which spoils the position",
      (game) => ({
        validate: (state, action) => (action[5] === 1 ? null : game.validate(state, action)),
        describeAction: () => "an action",
        apply: (state, action, dice) => (action[5] === 1 ? state.fill(-1) : game.apply(state, action, dice)),
      }),
      /after \[.*,1\]/,
    ],
    [
      "that rolls differently when listened to",
      (game) => ({
        apply: (state, action, dice) => {
          if (dice.listener !== null) dice.total("an extra die", 1);
          game.apply(state, action, dice);
        },
      }),
      /plays on differently/,
    ],
    [
      "that remembers something outside the state",
      (game) => {
        let draws = 0;
        return {
          draw: (state) => {
            draws++;
            return game.draw(state);
          },
          apply: (state, action, dice) => {
            if (draws > 0) dice.total("an extra die", 1);
            game.apply(state, action, dice);
          },
        };
      },
      /plays on differently/,
    ],
  ])("%s", (_, sabotage, complaint) => {
    const broken = (southList: 0 | 1): Game =>
      Object.assign(createToyGame(southList), sabotage(createToyGame(southList)));
    expect(() => playRandomly(broken, [0, 1, 2, 3])).toThrow(complaint);
  });
});
