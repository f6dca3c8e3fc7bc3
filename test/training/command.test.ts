import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { withStore } from "../../src/harness/store.js";
import { sandtable, start } from "../cli/sandtable.js";

/** Preloaded, this makes any machine look like one where npm dropped the optional dependency. */
const HIDE_NATIVE = `
const Module = require("node:module");
const load = Module._load;
Module._load = (name, ...rest) => load(name === "@tensorflow/tfjs-node" ? "@tensorflow/not-installed" : name, ...rest);
`;
const PLAN = "--scenario starter --games 8 --seed one";
const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
const read = (...path: string[]) => readFileSync(join(folder, ...path), "utf8");
let whole: Awaited<ReturnType<typeof sandtable>>;

beforeAll(async () => {
  const preload = join(folder, "hide-native.cjs");
  writeFileSync(preload, HIDE_NATIVE);
  vi.stubEnv("NODE_OPTIONS", `--require ${JSON.stringify(preload)}`);
  whole = await sandtable(folder, `train --out whole --db whole.db ${PLAN} --generations 3 --workers 1 --json`);
  expect(whole.code, whole.stderr).toBe(0);
});

afterAll(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

test("it goes from the script to the script's search to its own, and says that it falls back on WASM", () => {
  expect(whole.stderr).toContain("Training on the slower WASM backend");
  const { backend, generations, trials } = JSON.parse(whole.stdout);
  expect(backend).toBe("wasm");
  expect(generations).toMatchObject([
    { teacher: "scripted", gate: null, isPromoted: true },
    { teacher: "mcts", gate: { games: 4 } },
    { teacher: "neural", gate: { games: 4 } },
  ]);
  expect(read("whole/model.md")).toContain(`| ${trials[0].venue} | 16 | ${trials[0].score.mean.toFixed(3)} (`);
  expect(readdirSync(join(folder, "whole")).sort()).toEqual(["checkpoint.json", "model.json", "model.md"]);
});

test("a run that is killed goes on to the same net from the same games, on any number of workers", async () => {
  const first = start(folder, `train --out cut --db cut.db ${PLAN} --generations 3 --workers 2`);
  const digests = (db: string) => withStore(join(folder, db), "read", (store) => store.runs().map((run) => run.digest));
  await vi.waitUntil(() => existsSync(join(folder, "cut/model.json")), { timeout: 60_000 });
  const rival = sandtable(folder, "train --out cut --db cut.db --generations 3");
  const logged = (await digests("cut.db")).length;
  expect((await rival).stderr).toContain("Another run is training in");
  await vi.waitUntil(async () => (await digests("cut.db")).length > logged, { timeout: 60_000 });
  first.child.kill("SIGKILL");
  await first.done;

  const second = await sandtable(folder, "resume --db cut.db --workers 1");
  expect(second.stderr).toMatch(/Resuming after [12] generation/);
  const learnerOf = (name: string) => JSON.parse(read(name, "checkpoint.json")).learner;
  expect(learnerOf("cut")).toEqual(learnerOf("whole"));
  expect(read("cut/model.json")).toBe(read("whole/model.json"));
  expect(await digests("cut.db")).toEqual(await digests("whole.db"));
});

test("a run keeps to its minutes, and learns from the games that were logged before it", async () => {
  const common = "--db timed.db --scenario starter --workers 1 --json";
  await sandtable(folder, `selfplay ${common} --games 6`);
  await sandtable(folder, `selfplay ${common} --games 4 --agents random random`);
  const first = await sandtable(folder, `train --out a,sims=1 ${common} --games 8 --minutes 0.001`);
  expect(first.stderr).toContain("4 logged games are left out, as they are a weak agent's");
  expect(JSON.parse(first.stdout).generations).toMatchObject([{ games: 38, borrowed: 6 }]);
  expect(read("a,sims=1/model.md")).toMatch(/--minutes=0.001[^$]*6 were in the database already/);
});

test("--from tunes a net under a user's pack, in drawn battles", async () => {
  writeFileSync(join(folder, "mine.yaml"), "format: 1\nextends: whfb8\n");
  const line =
    "train --out tuned --db tuned.db --from whole --rules mine.yaml --games 8 --generations 1 --workers 1 --json";
  const { stdout, stderr } = await sandtable(folder, line);
  expect(JSON.parse(stdout).generations, stderr).toMatchObject([{ teacher: "neural", gate: { games: 4 } }]);
  const runs = await withStore(join(folder, "tuned.db"), "read", (store) => store.runs());
  expect(new Set(runs.map(({ pack }) => pack))).toEqual(new Set(["mine"]));
  expect(new Set(runs.map(({ sides }) => sides.join())).size).toBeGreaterThan(1);
  writeFileSync(join(folder, "mine.yaml"), `${read("mine.yaml")}rules: { combat.maxRankBonus: 2 }\n`);
  expect((await sandtable(folder, line)).stderr).toContain("have changed since the run in tuned began");
});

test("report plots the run", async () => {
  expect((await sandtable(folder, "report --db whole.db --out training.html")).code).toBe(0);
  const page = read("training.html");
  for (const title of ["Elo against scripted:v1", "Losses", "Value calibration"]) expect(page).toContain(title);
  expect(page.match(/<svg/g)?.length).toBeGreaterThanOrEqual(3);
});

test("export --decisions writes NumPy files whose rows agree", async () => {
  const { stdout } = await sandtable(folder, "export --db whole.db --study --decisions --searched --out arrays --json");
  const load = (name: string) => {
    const bytes = readFileSync(join(folder, "arrays", `${name}.npy`));
    const start = 10 + bytes.readUInt16LE(8);
    const header = bytes.toString("latin1", 0, start);
    expect([header.slice(0, 8), start % 64, header.at(-1)]).toEqual(["\x93NUMPY\x01\x00", 0, "\n"]);
    const shape = (/'shape': \((.*)\)/.exec(header)?.[1].match(/\d+/g) ?? []).map(Number);
    const data = new (header.includes("<f4") ? Float32Array : Int32Array)(new Uint8Array(bytes.subarray(start)).buffer);
    expect(data.length).toBe(shape.reduce((product, size) => product * size));
    return { shape, data };
  };
  const { features, decisions } = JSON.parse(read("arrays/manifest.json"));
  expect(decisions).toBe(JSON.parse(stdout).searched);
  expect(decisions).toBeGreaterThan(20);
  expect(load("globals").shape).toEqual([decisions, features.global.length]);
  expect(load("units").shape).toEqual([load("unit_ranges").data.at(-1), features.unit.length]);
  const [ranges, played] = ["candidate_ranges", "candidate_played"].map((name) => load(name).data);
  const [sims, values, policy] = ["sims", "values", "policy"].map((name) => load(`search_${name}`).data);
  expect(load("candidates").shape).toEqual([ranges.at(-1), features.action.length]);
  for (let at = 0; at < ranges.length; at += 2) {
    const chosen = played.indexOf(1, ranges[at]);
    expect(chosen).toBeLessThan(ranges[at + 1]);
    expect(sims[chosen]).toBe(Math.max(...sims.subarray(ranges[at], ranges[at + 1])));
    expect(Math.abs(values[chosen] - 0.5)).toBeLessThanOrEqual(0.5);
    expect([...policy.subarray(ranges[at], ranges[at + 1])].reduce((sum, share) => sum + share)).toBeCloseTo(1, 2);
  }
});

describe("a refusal changes nothing", () => {
  test.each([
    ["--out new --scenario starter --backend native", "Native TensorFlow is not available"],
    ["--out new --minutes 0", "--minutes must be a number above 0"],
    ["--out new --hold-out lizardman", 'Did you mean "lizardmen"?'],
    ["--out new --rules whfb8 --hold-out beast-herds", "beast-herds"],
    ["--out new --scenario starter --from nowhere.json", "nowhere.json"],
    ["--out hide-native.cjs/net", "is not a folder"],
    ["--out whole --seed two", "began with --seed one"],
    ["--out whole", "There is no database new.db"],
  ])("train %s", async (options, message) => {
    const checkpoint = read("whole/checkpoint.json");
    const { code, stderr } = await sandtable(folder, `train --db new.db ${options}`);
    expect(stderr).toContain(message);
    expect(code).toBe(2);
    expect(["new", "new.db"].filter((name) => existsSync(join(folder, name)))).toEqual([]);
    expect(read("whole/checkpoint.json")).toBe(checkpoint);
  });

  test.each([
    ["cut short", (text: string) => text.slice(0, 5000), "is damaged"],
    ["newer", (text: string) => text.replace('"version":1', '"version":2'), "has version 2"],
    ["another engine's", (text: string) => text.replace('"signature":"', '"signature":"x'), "use --from"],
  ])("a checkpoint that is %s", async (_what, spoil, message) => {
    cpSync(join(folder, "whole"), join(folder, "spoiled"), { recursive: true });
    writeFileSync(join(folder, "spoiled/checkpoint.json"), spoil(read("whole/checkpoint.json")));
    const { code, stderr } = await sandtable(folder, "train --out spoiled --db whole.db");
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(read("spoiled/model.json")).toBe(read("whole/model.json"));
  });
});
