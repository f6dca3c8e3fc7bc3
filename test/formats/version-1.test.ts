/** What users stored with the first release must open whole in every later one, whatever its engine. */
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { command as report } from "../../src/cli/report.js";
import { loadRulebook } from "../../src/content/index.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { loadPosition } from "../../src/content/position-file.js";
import { AverageDice } from "../../src/core/average-dice.js";
import { createUmpire } from "../../src/games/index.js";
import { PracticeStore } from "../../src/harness/practice-store.js";
import { withStore } from "../../src/harness/store.js";
import { Tally } from "../../src/harness/tally.js";
import { InputError, loadScenario, newState, runMatch } from "../../src/index.js";
import { parseModel } from "../../src/net/model.js";
import { readCheckpoint } from "../../src/training/checkpoint.js";
import { scratchFolder } from "../harness/support.js";
import { sessionOf } from "../practice/sessions.js";
import { fixture } from "./fixtures.js";

function database(): string {
  const path = join(scratchFolder(), "sandtable.db");
  writeFileSync(path, gunzipSync(readFileSync(fixture("sandtable.db.gz"))));
  return path;
}

const unitsOf = ({ units }: { units: readonly { name: string; points: number }[] }) =>
  units.map(({ name, points }) => `${name} ${points}`);

test("a scenario with its pack, battle and lists, and a model, play and log beside the old games", async () => {
  const content = loadScenario({ scenario: fixture("scenario.yaml") });
  expect(content).toMatchObject({ rules: { "combat.maxRankBonus": 2 }, battle: { name: "Crossroads", turns: 4 } });
  expect(unitsOf(content.lists[0])).toEqual(["Captain of the Empire 72", "Battle Wizard 90", "Halberdiers 240", "Outriders of the Marches 110", "Great Cannon 120"]);
  const agents = [`neural:sims=0,model=${fixture("model.json")}`, "random"];
  expect(await runMatch({ content, agents, games: 2, workers: 1, db: database() })).toMatchObject({ run: 15, errors: 0 });
});

test("a pack and a list of Warmaster", () => {
  const { list } = loadRulebook(fixture("warmaster-pack.yaml"), nodeFiles).readList(fixture("warmaster-list.yaml"));
  expect(list.units).toHaveLength(11);
  expect(unitsOf(list)).toEqual(expect.arrayContaining(["Wizard 85", "Reiksguard 120"]));
});

test.each([
  ["position.yaml", "Chaos Marauders", 17],
  ["warmaster-position.yaml", "Halberdiers 2", 2],
])("%s", (name, unit, models) => {
  const { content, position } = loadPosition(fixture(name), nodeFiles);
  const umpire = createUmpire(content);
  const state = newState(umpire.game);
  umpire.setUp(state, position, new AverageDice());
  const { south, north } = umpire.read(state);
  expect({ ...north, ...south }[unit]).toMatchObject({ models });
});

test("every run of the database has the games that its digest was made from", async () => {
  await withStore(database(), "read", (store) => {
    expect(store.runs()).toHaveLength(14);
    for (const { id, digest, lists } of store.runs()) {
      const tally = new Tally();
      for (const game of store.loggedGames(id)) tally.add(game);
      expect(tally.summary().digest).toBe(digest);
      expect(store.content(id).lists.map(({ name }) => name)).toEqual(lists);
    }
    expect(store.bookmark({ kind: "run", id: 1 })?.invocation).toMatchObject({ folder: "/club", seed: "one" });
  });
});

test.each([
  [1, "mcts:sims=2"],
  [2, "combat.maxRankBonus"],
  [4, "balance points"],
  [6, "Value calibration"],
  [14, "warmaster-list"],
])("run %i of the database has its report", async (run, words) => {
  const out = join(scratchFolder(), "report.html");
  await report.run({ run, out, db: database() });
  expect(readFileSync(out, "utf8")).toContain(words);
});

test("a saved battle has its log, and can be played on", () => {
  const store = new PracticeStore(database());
  const saved = store.game(1);
  expect(store.list()).toHaveLength(1);
  store.close();
  expect(saved.steps).toHaveLength(15);
  const session = sessionOf(saved);
  expect(session.steps.slice(0, 15).map(({ words }) => words)).toEqual(saved.steps.map(({ words }) => words));
  expect(session.summary.points).toEqual(saved.summary?.points);
});

test("a checkpoint", () => {
  const folder = scratchFolder();
  copyFileSync(fixture("checkpoint.json"), join(folder, "checkpoint.json"));
  expect(readCheckpoint(folder)).toMatchObject({ plan: { seed: "one" }, generations: [{ teacher: "neural" }] });
});

test.each([
  ["pack.yaml", (path: string) => loadRulebook(path, nodeFiles)],
  ["list.yaml", (path: string) => loadRulebook("whfb8", nodeFiles).readList(path)],
  ["scenario.yaml", (scenario: string) => loadScenario({ scenario })],
  ["position.yaml", (path: string) => loadPosition(path, nodeFiles)],
  ["model.json", (path: string) => parseModel(readFileSync(path, "utf8"), path)],
])("%s from a later release is refused as that", (name, open) => {
  const path = join(scratchFolder(), name);
  writeFileSync(path, readFileSync(fixture(name), "utf8").replace(/(format|"version"): 1/, "$1: 999"));
  expect(() => open(path)).toThrow(InputError);
  expect(() => open(path)).toThrow(/999.*(newer|Upgrade)|newer.*999/);
});

test("a saved battle from a later release is refused untouched", () => {
  const path = database();
  new Database(path).exec("UPDATE practice_games SET setup = json_set(setup, '$.format', 999)").close();
  const before = readFileSync(path);
  const store = new PracticeStore(path);
  expect(() => store.game(1)).toThrow(/newer Sandtable/);
  expect(() => store.save(1, { revision: 1, from: 0, steps: [], summary: {} as never })).toThrow(/newer Sandtable/);
  store.close();
  expect(readFileSync(path).equals(before)).toBe(true);
});
