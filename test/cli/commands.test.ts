import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { withStore } from "../../src/harness/store.js";
import { type Summary, Tally } from "../../src/harness/tally.js";
import { scratchFolder } from "../harness/support.js";
import { sandtable, start } from "./sandtable.js";

function storedSummary(folder: string): Promise<Summary> {
  return withStore(join(folder, "sandtable.db"), "read", (store) => {
    const tally = new Tally();
    for (const game of store.games(1)) tally.add(game);
    return tally.summary();
  });
}

describe("a logged run", () => {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-test-"));
  let printed: Summary;

  beforeAll(async () => {
    const { code, stdout } = await sandtable(
      folder,
      "selfplay --scenario starter --games 11 --seed 007 --report report.html --json",
    );
    expect(code).toBe(0);
    printed = JSON.parse(stdout);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test("prints what the database holds, and writes its report", async () => {
    expect(printed).toMatchObject({ run: 1, games: 12, errors: 0, seed: "007", seconds: expect.any(Number) });
    expect(printed).toMatchObject(await storedSummary(folder));
    expect(readFileSync(join(folder, "report.html"), "utf8")).toContain("<html");
  });

  test("is listed with a command line that repeats it", async () => {
    const { runs } = JSON.parse((await sandtable(folder, "runs --json")).stdout);
    expect(runs).toMatchObject([{ id: 1, status: "finished", games: 12, digest: printed.digest }]);
    const again = await sandtable(scratchFolder(), `${runs[0].commandLine.replace("sandtable", "")} --workers 1`);
    expect(again.stdout).toContain(printed.digest);
    expect(again.stdout).toMatch(/pack whfb8, seed 007[\s\S]*played by scripted[\s\S]*\d \(0\.\d+ to [01]\.\d+\)/);
  });

  test("replays as text and as a page", async () => {
    const { code, stdout } = await sandtable(folder, "replay 1 3");
    expect(code).toBe(0);
    expect(stdout).toMatch(/== Turn 1[\s\S]*Verified/);
    // A phase has its heading even when it opens with an event and not a decision.
    expect(stdout).toMatch(/\n== Turn 2, (.+): movement\n +Turn 2: \1\n/);
    const page = await sandtable(folder, "replay 1 3 --out game.html --json");
    expect(JSON.parse(page.stdout)).toMatchObject({ verified: true, sameEngine: true });
    expect(readFileSync(join(folder, "game.html"), "utf8")).toContain("run 1, game 3");
  });

  test("does not verify with other dice, and says when another engine played it", async () => {
    const copy = scratchFolder();
    copyFileSync(join(folder, "sandtable.db"), join(copy, "sandtable.db"));
    const sql = "UPDATE games SET dice_seed = 1; UPDATE runs SET signature = 'older'";
    new Database(join(copy, "sandtable.db")).exec(sql).close();
    const { code, stdout, stderr } = await sandtable(copy, "replay 1 0 --json");
    expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 1, verified: false, sameEngine: false });
    expect(stderr).toContain("played by engine older");
  });

  test("is printed quietly to a reader that has left", async () => {
    const { child, done } = start(folder, "runs");
    child.stdout.destroy();
    expect(await done).toMatchObject({ code: 0, stderr: "" });
  });
});

test("an arena rates its agents, and one that fails forfeits without spoiling the JSON", async () => {
  const folder = scratchFolder();
  const agent = 'console.log("hello"); export default () => ({ choose() { throw new Error("no plan"); } });';
  writeFileSync(join(folder, "hopeless.mjs"), agent);
  const { code, stdout, stderr } = await sandtable(
    folder,
    "arena scripted random hopeless.mjs --scenario starter --workers 1 --games 30 --json",
  );
  const { games, errors, ratings, pairings } = JSON.parse(stdout);
  expect({ code, games, errors }).toEqual({ code: 0, games: 30, errors: 20 });
  expect(pairings[2]).toMatchObject({ a: 1, b: 2, wins: [10, 0] });
  expect(ratings[0].elo.mean).toBeGreaterThan(ratings[1].elo.mean);
  expect(ratings[1].elo.mean).toBeGreaterThan(ratings[2].elo.mean);
  expect(stderr).toMatch(/hello[\s\S]*game 2: Side B forfeits.*no plan/);
});

test("Ctrl-C leaves the games so far, in a run marked as interrupted", async () => {
  const folder = scratchFolder();
  const db = join(folder, "sandtable.db");
  const { child, done } = start(folder, "selfplay --scenario starter --games 10000000 --workers 1 --json");
  try {
    const someLogged = async (): Promise<void> => expect((await storedSummary(folder)).games).toBeGreaterThan(0);
    await vi.waitFor(someLogged, { timeout: 60_000, interval: 100 });
  } finally {
    child.kill("SIGINT");
  }
  const { code, stdout } = await done;
  const { games, digest } = await storedSummary(folder);
  expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 130, status: "interrupted", games, digest });
  expect(await withStore(db, "read", (store) => store.run())).toMatchObject({ status: "interrupted", games, digest });
});

test("bench measures everything, and prints the pinned signature", async () => {
  const { stdout } = await sandtable(scratchFolder(), "bench --scenario starter --games 8 --workers 2 --json");
  const { signature, oneWorker, allWorkers, ...figures } = JSON.parse(stdout);
  expect(signature).toBe(readFileSync("test/harness/signature.txt", "utf8").trim());
  expect([oneWorker.workers, allWorkers.workers]).toEqual([1, 2]);
  for (const key of [
    "speedUp",
    "baselinesPerGame",
    "stateCopiesPerSecond",
    "simulationsPerSecond",
    "inferencesPerSecond",
    "kernelSpeedUp",
  ]) {
    expect(figures[key], key).toBeGreaterThan(0);
  }
});
