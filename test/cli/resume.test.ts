import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { packagePath } from "../../src/harness/package-path.js";
import { loadScenario, runMatch } from "../../src/index.js";
import { scratchFolder } from "../harness/support.js";
import { sandtable, start } from "./sandtable.js";

const PACK = "extends: whfb8\nrules: { combat.maxRankBonus: 1 }";

function ask(folder: string, sql: string): unknown {
  const database = new Database(join(folder, "sandtable.db"), { fileMustExist: true });
  try {
    return database.prepare(sql).pluck().get();
  } finally {
    database.close();
  }
}

const gamesIn = (folder: string): number => Number(ask(folder, "SELECT count(*) FROM games"));

/** Starts a command, and returns it once it has logged a game. */
async function underWay(folder: string, line: string): Promise<ReturnType<typeof start>> {
  const command = start(folder, line);
  onTestFinished(() => void command.child.kill("SIGKILL"));
  await vi.waitFor(() => expect(gamesIn(folder)).toBeGreaterThan(0), { timeout: 60_000, interval: 20 });
  return command;
}

async function jsonOf(folder: string, line: string) {
  const { code, stdout, stderr } = await sandtable(folder, `${line} --json`);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

test("a run that is killed is finished with the digest of one that was not, but not while it is alive", async () => {
  const folder = scratchFolder();
  const { child, done } = await underWay(
    folder,
    "arena scripted random --games 60 --seed killed --workers 1 --scenario starter",
  );
  child.kill("SIGSTOP");
  const early = await sandtable(folder, "resume");
  expect(early).toMatchObject({ code: 2, stderr: expect.stringContaining("Another command is still playing run 1") });
  child.kill("SIGKILL");
  await done;
  expect(gamesIn(folder)).toBeLessThan(60);

  const resumed = await jsonOf(folder, "resume --workers 1");
  const match = { agents: ["scripted", "random"], format: "arena", games: 60, seed: "killed", workers: 1 } as const;
  const { digest, wins } = await runMatch({ content: loadScenario({ scenario: "starter" }), ...match });
  expect(resumed).toMatchObject({ run: 1, status: "finished", games: 60, digest, pairings: [{ wins }] });
  expect(await jsonOf(folder, "resume 1 --workers 1")).toEqual(resumed);
  expect(readdirSync(folder)).toEqual(["sandtable.db"]);
});

test("a comparison that is killed goes on from another folder with its drawn seed, unless its pack has changed", async () => {
  const [folder, again] = [scratchFolder(), scratchFolder()];
  const line = "compare whfb8 pack.yaml --games 24 --workers 1 --scenario starter";
  for (const each of [folder, again]) writeFileSync(join(each, "pack.yaml"), PACK);
  const { child, done } = await underWay(folder, `${line} --report page.html`);
  child.kill("SIGKILL");
  await done;
  expect(gamesIn(folder)).toBeLessThan(48);

  writeFileSync(join(folder, "pack.yaml"), PACK.replace("1", "2"));
  expect(await sandtable(folder, "resume")).toMatchObject({ code: 2, stderr: expect.stringContaining("has changed") });
  writeFileSync(join(folder, "pack.yaml"), PACK);
  mkdirSync(join(folder, "elsewhere"));
  const { seed, digest, metrics } = await jsonOf(join(folder, "elsewhere"), "resume --db ../sandtable.db --workers 1");
  expect(await jsonOf(again, `${line} --seed ${seed}`)).toMatchObject({ digest, metrics });
  expect(gamesIn(folder)).toBe(48);
  expect(readdirSync(folder)).toEqual(["elsewhere", "pack.yaml", "page.html", "sandtable.db"]);
});

test("Ctrl-C says how to resume, and an agent that has changed since is refused", async () => {
  const folder = scratchFolder();
  const bot =
    "export default (game) => ({ choose(view) { const a = new Int32Array(6); game.script(view, a); return a; } });";
  writeFileSync(join(folder, "bot.mjs"), bot);
  const { child, done } = await underWay(
    folder,
    "selfplay --agents ./bot.mjs random --games 100000 --workers 1 --scenario starter",
  );
  child.kill("SIGINT");
  expect(await done).toMatchObject({
    code: 130,
    stderr: expect.stringContaining("sandtable resume 1 --db sandtable.db"),
  });
  writeFileSync(join(folder, "bot.mjs"), `${bot} // Improved.`);
  expect(await sandtable(folder, "resume")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("agents has changed"),
  });
});

test("a run that runs out of room keeps its games, and is finished once there is more", async () => {
  const folder = scratchFolder();
  const line = "selfplay --agents random random --games 120 --seed full --workers 1 --scenario starter";
  const script = `ulimit -f 1400; exec "$0" "$1" ${line}`;
  const cramped = spawnSync("sh", ["-c", script, process.execPath, packagePath("dist/src/cli/main.js")], {
    cwd: folder,
  });
  expect(cramped.status).toBe(1);
  expect(String(cramped.stderr)).toMatch(/failed after \d+ games.*(has room|disk is full).*\n.*sandtable resume 1/);
  expect(gamesIn(folder)).toBeGreaterThan(0);
  const { digest } = await runMatch({
    content: loadScenario({ scenario: "starter" }),
    agents: ["random", "random"],
    games: 120,
    seed: "full",
    workers: 1,
  });
  expect(await jsonOf(folder, "resume --workers 1")).toMatchObject({ games: 120, digest });
  expect(ask(folder, "PRAGMA integrity_check")).toBe("ok");
});

test("commands that begin one database at the same moment each log a whole run", async () => {
  const folder = scratchFolder();
  const play = () =>
    jsonOf(folder, "selfplay --agents random random --games 6 --seed both --workers 1 --scenario starter");
  const [a, b] = await Promise.all([play(), play()]);
  expect([a.run, b.run].sort()).toEqual([1, 2]);
  expect(a.digest).toBe(b.digest);
  expect(gamesIn(folder)).toBe(12);
});
