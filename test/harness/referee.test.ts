import { describe, expect, test } from "vitest";
import type { LoadedAgent } from "../../agents/registry.js";
import { loadScenario } from "../../src/content/index.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { type Action, ActionList, newAction } from "../../src/core/action.js";
import type { Agent } from "../../src/core/agent.js";
import { type Game, UNIT_RESULT_COLUMNS } from "../../src/core/game.js";
import { packBatch, unpackBatch } from "../../src/harness/batch.js";
import { createSeatings } from "../../src/harness/create-seatings.js";
import { MAX_DECISIONS, Referee } from "../../src/harness/referee.js";
import { replayGame } from "../../src/harness/replay.js";
import { Schedule } from "../../src/harness/schedule.js";
import { Tally } from "../../src/harness/tally.js";
import { altered, playGames, RANDOM, SCRIPTED, TOY } from "./support.js";

function userAgent(make: (game: Game) => Agent): LoadedAgent {
  return { builtIn: false, create: make };
}

function returning(choose: () => unknown): LoadedAgent {
  return userAgent(() => ({ choose: choose as () => Action }));
}

function fail(): never {
  throw new Error("out of ideas");
}

test.each([
  ["the toy game", TOY],
  ["the default scenario", createSeatings(loadScenario({}, nodeFiles))],
])("games of %s played side by side are those played one at a time", (_, seatings) => {
  const agents = [SCRIPTED, RANDOM];
  const schedule = new Schedule("selfplay", "test", agents.length);
  const fixtures = Array.from({ length: 30 }, (_, game) => schedule.at(game));
  expect(new Referee(seatings, agents).playAll(fixtures)).toEqual(playGames(seatings, agents, 30));
});

test("a game does not depend on the games played before it", () => {
  const inOrder = playGames(TOY, [RANDOM, RANDOM], 20);
  const referee = new Referee(TOY, [RANDOM, RANDOM]);
  const schedule = new Schedule("selfplay", "test", 2);
  expect(inOrder.toReversed().map(({ game }) => referee.play(schedule.at(game)))).toEqual(inOrder.toReversed());
});

test.each(["selfplay", "arena"] as const)("in %s, results follow the side and not the seat", (format) => {
  // The last candidate is a gamble that fails five times in six.
  const gambler = userAgent((game) => ({
    choose(view): Action {
      const candidates = new ActionList();
      game.candidates(view, candidates);
      return candidates.at(candidates.length - 1);
    },
  }));
  const games = playGames(TOY, [SCRIPTED, gambler], 200, format);
  for (const seat of [0, 1]) {
    const won = games.filter(({ seatA, winner }) => seatA === seat && winner === "a");
    expect(won.length).toBeGreaterThan(65);
    for (const { outcome, listA } of won) {
      // In the toy game a side's points are the damage that the other list's three units took.
      const taken = [0, 1, 2].map(
        (unit) => outcome?.units[UNIT_RESULT_COLUMNS.length * (3 * (1 - listA) + unit) + 3] ?? 0,
      );
      expect(outcome).toMatchObject({ result: 1, pointsA: taken[0] + taken[1] + taken[2] });
    }
  }
});

test("an agent may scribble on its view, and return a plain array", () => {
  const vandal = userAgent((game) => ({
    choose(view): Action {
      const action = newAction();
      game.script(view, action);
      view.fill(99);
      return [...action] as unknown as Action;
    },
  }));
  expect(playGames(TOY, [vandal, SCRIPTED], 6)).toEqual(playGames(TOY, [SCRIPTED, SCRIPTED], 6));
});

test.each([
  ["an illegal action", returning(() => [9, 9, 9, 9, 9, 9]), "no unit can do that now"],
  ["nothing", returning(() => undefined), "an array of 6 integers"],
  ["a fraction", returning(() => [0.5, 0, 0, 0, 0, 0]), "0.5 is not a 32-bit integer"],
  ["a promise", returning(async () => fail()), "must not be async"],
  ["a throw", returning(fail), "out of ideas"],
  ["a throw in reset", userAgent(() => ({ reset: fail, choose: newAction })), "out of ideas"],
])("%s forfeits, from either seat", (_, agent, reason) => {
  for (const game of playGames(TOY, [SCRIPTED, agent], 2)) {
    expect(game).toMatchObject({ winner: "a", outcome: null });
    expect(game.error).toMatch(new RegExp(`^Side B forfeits.*${reason}`));
    expect(replayGame(TOY, game).verified).toBe(true);
  }
});

describe("a game that breaks down", () => {
  const faulty = altered(TOY, (game) => ({
    apply: (state, action, dice) => (game.sides[0] === "Blues" ? fail() : game.apply(state, action, dice)),
  }));

  test("is an error with no winner, and leaves the next game as it would have been", () => {
    const games = playGames(faulty, [SCRIPTED, RANDOM], 4);
    expect(games[1]).toMatchObject({ winner: null, decisions: 1, error: "The game broke down: out of ideas" });
    expect(games[2]).toEqual(playGames(TOY, [SCRIPTED, RANDOM], 4)[2]);
    const tally = new Tally();
    for (const game of games) tally.add(game);
    const { errors, wins, draws, perGame } = tally.summary();
    expect([errors, wins[0] + wins[1] + draws]).toEqual([2, 2]);
    expect(perGame.decisions).toBe((games[0].decisions + games[2].decisions) / 2);
  });

  test("survives the trip from a worker among whole ones", () => {
    const games = playGames(faulty, [SCRIPTED, RANDOM, RANDOM], 24, "arena");
    expect(unpackBatch(structuredClone(packBatch(games, 1)))).toEqual(games);
  });

  test("is stopped if it never ends", () => {
    const endless = altered(TOY, () => ({ apply: () => undefined }));
    const [game] = playGames(endless, [SCRIPTED, SCRIPTED], 1);
    expect(game).toMatchObject({ winner: null, decisions: MAX_DECISIONS, error: expect.stringMatching(/not ended/) });
  });
});

describe("replay", () => {
  const games = playGames(TOY, [RANDOM, SCRIPTED], 20, "arena");
  const [game] = games;

  test("verifies every game, and shows each decision before the rolls that follow it", () => {
    expect(games.map((each) => replayGame(TOY, each).difference)).toEqual(games.map(() => null));
    const heard: string[] = [];
    replayGame(TOY, game, {
      onDecision: (decision) => heard.push(decision.game.validate(decision.state, decision.action) ?? "legal"),
      onEvent: (event) => heard.push(event.kind),
    });
    expect(heard.slice(0, 2)).toEqual(["roll", "legal"]);
    expect(heard.filter((word) => word !== "roll")).toEqual(new Array(game.decisions).fill("legal"));
  });

  test.each([
    ["a short log", { log: game.log.subarray(0, 5) }, /cut short/],
    ["a long log", { log: Uint8Array.of(...game.log, 0) }, /goes on/],
    ["an illegal action", { log: Uint8Array.of(1, 80, ...game.log) }, /Decision 1 is not legal/],
    ["another winner", { winner: game.winner === "a" ? "b" : "a" }, /winner/],
    ["other points", { outcome: game.outcome && { ...game.outcome, pointsB: -1 } }, /pointsB/],
    ["other unit results", { outcome: game.outcome && { ...game.outcome, units: new Int32Array(24) } }, /units/],
  ] as const)("notices %s", (_, change, difference) => {
    const replay = replayGame(TOY, { ...game, ...change });
    expect(replay).toMatchObject({ verified: false, difference: expect.stringMatching(difference) });
  });
});
