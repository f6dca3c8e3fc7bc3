import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import Database from "better-sqlite3";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { sandtable, start } from "../cli/sandtable.js";
import { findChromium } from "../web/chromium.js";

const NAME = "=1+1 <img src=x onerror=alert(1)></script>";
const SMALL = "--scenario starter --seed one --workers 1 --json";
const PRICES = `balance points ${SMALL} --rules club.yaml --unit empire/giant --field rival --games 480 --propose new.yaml --check-games 64 --confirm scripted:v1 --confirm-games 24`;
const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
const read = (name: string) => readFileSync(join(folder, name), "utf8");
const executablePath = findChromium();

async function json(line: string) {
  const { code, stdout, stderr } = await sandtable(folder, line);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

function query(db: string, sql: string): unknown[] {
  const database = new Database(join(folder, db), { fileMustExist: true });
  try {
    return database.prepare(sql).raw().all().flat();
  } finally {
    database.close();
  }
}

beforeAll(() => {
  const giant = `{ from: orcs-and-goblins/arachnarok-spider, name: "${NAME}", category: special, points: 30 }`;
  writeFileSync(join(folder, "club.yaml"), `extends: whfb8\nunits:\n  empire/giant: ${giant}\n`);
  for (const name of ["field", "rival", "empty"]) mkdirSync(join(folder, name));
  for (const path of ["field/a.yaml", "rival/a.yaml"])
    writeFileSync(join(folder, path), readFileSync("scenarios/lists/orcs-and-goblins-starter.yaml"));
  writeFileSync(join(folder, "field/weak.txt"), "Empire\nCaptain of the Empire\n10 Spearmen\n");
});

afterAll(() => rmSync(folder, { recursive: true }));

describe("balance points", () => {
  let result: Awaited<ReturnType<typeof json>>;
  let resumed: string;

  beforeAll(async () => {
    const first = start(folder, PRICES);
    const logged = () =>
      existsSync(join(folder, "sandtable.db-wal")) &&
      Number(query("sandtable.db", "SELECT count(*) FROM sqlite_master WHERE name = 'matchups'")[0]) > 0 &&
      Number(query("sandtable.db", "SELECT count(*) FROM matchups")[0]) > 3;
    await vi.waitUntil(logged, { timeout: 100_000, interval: 200 });
    first.child.kill("SIGKILL");
    await first.done;
    const second = await sandtable(folder, `${PRICES} --report prices.html --csv prices.csv`);
    expect(second.code, second.stderr).toBe(0);
    [result, resumed] = [JSON.parse(second.stdout), second.stderr];
  }, 240_000);

  test("finds a home-made bargain, and proposes a pack that mends it", async () => {
    expect(result.units).toMatchObject([{ id: "empire/giant", points: 30, verdict: "underpriced" }]);
    const { to } = result.proposal.changes[0];
    expect(to).toBeGreaterThanOrEqual(Math.floor(result.units[0].fair.low));
    expect(read("new.yaml")).toContain(`extends: ./club.yaml\nunits:\n  empire/giant: { points: ${to} }`);
    expect(
      query(
        "sandtable.db",
        "SELECT DISTINCT pack FROM runs JOIN matchups ON run = id WHERE stage = 'new prices final'",
      ),
    ).toEqual(["new"]);
    expect(result.proposal.check.old.lists).toHaveLength(8);
    expect(result.findings[0].confirmation.games).toBe(24);
    expect(
      query("sandtable.db", "SELECT DISTINCT agents FROM runs JOIN matchups ON run = id WHERE stage LIKE 'confirm%'"),
    ).toEqual(['["scripted:v1","scripted:v1"]']);
  });

  test("goes on after it is killed, with no game missing or doubled", () => {
    expect(resumed).toContain("Going on with study 1");
    expect(
      query(
        "sandtable.db",
        "SELECT count(*), count(DISTINCT run) FROM games JOIN matchups USING (run) WHERE stage = 'prices'",
      ),
    ).toEqual([480, 60]);
    expect(
      query("sandtable.db", "SELECT count(DISTINCT seed) FROM runs JOIN matchups ON run = id WHERE stage = 'prices'"),
    ).toEqual([60]);
    expect(query("sandtable.db", "SELECT count(*) FROM games")).toEqual([result.games]);
  });

  test("the bargain is played at its listed price at first, and then at a dearer one", () => {
    const costs = query(
      "sandtable.db",
      "SELECT points FROM units JOIN matchups USING (run) WHERE id = 'empire/giant' AND stage = 'prices' ORDER BY run",
    );
    expect([costs[0], costs.at(-1)]).toEqual([30, 90]);
  });

  test("its views agree with its result, and spend varies", () => {
    const [{ fair, lists }] = result.units;
    expect(query("sandtable.db", "SELECT fair, fair_low, verdict FROM fair_prices WHERE id = 'empire/giant'")).toEqual([
      expect.closeTo(fair.mean),
      expect.closeTo(fair.low),
      "underpriced",
    ]);
    expect(
      query("sandtable.db", "SELECT count(DISTINCT run) FROM purchases WHERE id = 'empire/giant' AND stage = 'prices'"),
    ).toEqual([lists]);
    expect(
      query(
        "sandtable.db",
        "SELECT sum(games), max(spent_a) - min(spent_a) > 200 FROM matchup_results WHERE stage = 'prices'",
      ),
    ).toEqual([480, 1]);
  });

  test("a name stays text in the sheet and the page, which `report` can write again", async () => {
    expect(read("prices.csv")).toContain(`,'${NAME},`);
    expect(read("prices.html")).not.toContain("<img src=x");
    await json("report --out again.html --json");
    expect(read("again.html")).toBe(read("prices.html"));
  });
});

test("balance armies plays the same games on any number of workers, in every battle", async () => {
  const line = "balance armies --armies empire dwarfs --points 500 --games 48 --seed one --json";
  const one = await json(`${line} --workers 1 --db one.db --report armies.html`);
  const two = await json(`${line} --workers 2 --db two.db`);
  expect(two.matrix).toEqual(one.matrix);
  expect(one.byBattle.map(({ games }: { games: number }) => games)).toEqual([8, 8, 8, 8, 8, 8]);
  expect(query("one.db", "SELECT score FROM army_scores WHERE army = 'empire'")).toEqual([
    expect.closeTo(query("one.db", "SELECT avg(score) FROM games")[0] as number),
  ]);
  expect(read("armies.html")).toContain('class="heat"');
});

describe("balance list", () => {
  let result: Awaited<ReturnType<typeof json>>;
  beforeAll(async () => {
    result = await json(
      `balance list empire-starter ${SMALL} --field field --games 700 --db list.db --report list.html`,
    );
  });

  test("ranks the opponents, and tries the best swaps on seeds that did not choose them", () => {
    expect(result.matchups.map(({ opponent }: { opponent: string }) => opponent)).toEqual(["a", "weak"]);
    expect(result.findings.map(({ text }: { text: string }) => text).join()).toMatch(/Best matchup: .* against weak/);
    expect(result.warnings.join()).toContain("another size of game");
    expect(result.swaps).toHaveLength(3);
    const stagesOfASeed =
      "SELECT max(n) FROM (SELECT count(DISTINCT stage) AS n FROM runs JOIN matchups ON run = id GROUP BY seed)";
    expect(query("list.db", stagesOfASeed)).toEqual([1]);
    const conceded = result.units.reduce(
      (sum: number, unit: { conceded: { mean: number } }) => sum + unit.conceded.mean,
      0,
    );
    expect(
      query("list.db", "SELECT avg(points_b) FROM games JOIN matchups USING (run) WHERE stage = 'matchups'"),
    ).toEqual([expect.closeTo(conceded)]);
  });

  test.skipIf(executablePath === undefined)("each finding's button shows its own battle (needs Chromium)", async () => {
    const browser = await chromium.launch({ executablePath });
    try {
      const page = await browser.newPage();
      const trouble: string[] = [];
      page.on("console", (message) => trouble.push(message.text()));
      page.on("pageerror", (error) => trouble.push(error.message));
      await page.goto(pathToFileURL(join(folder, "list.html")).href);
      const first = await page.innerHTML("#viewer");
      await page.click('.findings [data-battle="1"]');
      expect(await page.innerText("[data-caption]:visible")).toContain(result.findings[1].text);
      expect(await page.innerHTML("#viewer")).not.toBe(first);
      expect(await page.locator(".density rect").count()).toBeGreaterThan(20);
      expect(trouble).toEqual([]);
    } finally {
      await browser.close();
    }
  });
});

test.each([
  ["points --armies empier", 'Did you mean "empire"?'],
  ["points --armies empire --cap 20", "--cap goes with --propose"],
  ["points --armies empire --rules club.yaml --propose club.yaml", "also reads or writes that file"],
  ["points --armies empire --agents scripted random", "name one in --agents"],
  ["armies --armies empire dwarfs --points 500 --confirm mtcs", '"mcts"'],
  ["list empire-starter --field empty", "there are no lists in empty"],
])("balance %s is refused, and writes nothing", async (line, message) => {
  const { code, stderr } = await sandtable(folder, `balance ${line} --db new.db`);
  expect([code, stderr, existsSync(join(folder, "new.db"))]).toEqual([2, expect.stringContaining(message), false]);
});
