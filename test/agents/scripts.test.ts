import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { loadAgent } from "../../agents/registry.js";
import type { Content } from "../../src/content/content.js";
import { loadScenario } from "../../src/content/index.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { createGame } from "../../src/games/index.js";
import { nodeAgentLoaders } from "../../src/harness/agent-loaders.js";
import { createSeatings } from "../../src/harness/create-seatings.js";
import { Referee } from "../../src/harness/referee.js";
import { Schedule } from "../../src/harness/schedule.js";
import { tuneWeights } from "../../src/training/tuning.js";
import { drawnBattle } from "../games/regiments/drawn-battles.js";
import { meanScore } from "./play.js";

const usual = loadScenario({}, nodeFiles);
const { scripts } = createGame(usual, 0);

async function play(content: Content, agents: string[], games: number) {
  const loaded = await Promise.all(agents.map((agent) => loadAgent(agent, nodeAgentLoaders)));
  const schedule = new Schedule("arena", "scripts", agents.length);
  const played = new Referee(createSeatings(content), loaded).playAll(
    Array.from({ length: games }, (_, index) => schedule.at(index)),
  );
  expect(played.map(({ error }) => error).filter(Boolean)).toEqual([]);
  return played;
}

// Every strength figure is measured against v1. Only a change to a rule, an army or a pack may update this.
test("scripted:v1 gives the orders that it always has", async () => {
  const battles = ["whfb8", "t9a", "house", "etc"].flatMap((pack) => [0, 5, 10].map((draw) => drawnBattle(draw, pack)));
  const digests = [];
  for (const content of [usual, ...battles]) {
    const hash = createHash("sha256");
    for (const { log } of await play(content, ["scripted:v1", "scripted:v1"], 1)) hash.update(log);
    digests.push(`${content.pack}, ${content.scenario}: ${hash.digest("hex").slice(0, 12)}\n`);
  }
  await expect(digests.join("")).toMatchFileSnapshot("v1.txt");
});

test("every set of weights names the dials and no more, and today's are within their ranges", () => {
  const names = scripts.dials.map(({ name }) => name);
  for (const weights of [scripts.current, ...Object.values(scripts.frozen)])
    expect(Object.keys(weights).sort()).toEqual(names);
  const strays = scripts.dials.filter(
    ({ name, least, most }) => scripts.current[name] < least || scripts.current[name] > most,
  );
  expect(strays).toEqual([]);
});

test("a recruit loses to a veteran, and still beats random play", async () => {
  expect(meanScore(await play(usual, ["recruit", "veteran"], 120))).toBeLessThan(0.45);
  expect(meanScore(await play(usual, ["recruit", "random"], 40))).toBeGreaterThan(0.7);
});

test("tuning mends a weight that is plainly wrong", async () => {
  const from = { ...scripts.current, "charge.appetite.block": -0.3, "charge.appetite.shock": -0.3 };
  const field = { packs: ["whfb8"], heldOut: [] };
  const plan = { dials: scripts.dials, from, field, seed: "test", workers: 1 };
  const tuned = await tuneWeights({ ...plan, rounds: 1, battlesPerRound: 6, usualBattles: 5 });
  expect(tuned["charge.appetite.block"] + tuned["charge.appetite.shock"]).toBeGreaterThan(-0.6);
  expect(Object.keys(tuned)).toHaveLength(scripts.dials.length);
});
