import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { loadScenario } from "../../src/content/index.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { runMatch } from "../../src/index.js";
import { sandtable } from "../cli/sandtable.js";

test.each(["regiments", "warmaster"])("the shipped model for %s is small", (game) => {
  expect(statSync(`models/${game}.json`).size).toBeLessThan(5e6);
});

test("captain, who is the shipped net alone, beats veteran", async () => {
  const content = loadScenario({}, nodeFiles);
  const match = {
    content,
    format: "arena",
    agents: ["captain", "veteran"],
    games: 200,
    seed: "levels",
    workers: 1,
  } as const;
  const { score, errors } = await runMatch(match);
  expect(errors).toBe(0);
  expect(score?.low).toBeGreaterThan(0.5);
});

test("Warmaster's net beats its script", async () => {
  const content = loadScenario({ scenario: "warmaster-2000" }, nodeFiles);
  const agents = ["neural:sims=0", "scripted"];
  const { score, errors } = await runMatch({
    content,
    agents,
    format: "arena",
    games: 120,
    seed: "levels",
    workers: 1,
  });
  expect(errors).toBe(0);
  expect(score?.low).toBeGreaterThan(0.5);
});

test("general finds four in five of the tactical ideas", async () => {
  const { stdout, stderr } = await sandtable(".", "bench --tactics general --json");
  expect(JSON.parse(stdout).share, stderr).toBeGreaterThanOrEqual(0.8);
});
