import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { packagePath } from "../../src/harness/package-path.js";
import { sandtable } from "./sandtable.js";

const folder = mkdtempSync(join(tmpdir(), "sandtable-compare-"));
afterAll(() => rmSync(folder, { recursive: true }));

const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
const json = async (line: string) => {
  const { code, stdout, stderr } = await sandtable(folder, `${line} --json`);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
};
const named = (result, name: string) => result.metrics.find((metric) => metric.name === name);

/** Each worker loads and warms up the engine, which takes longer than a short run's games. */
const SMALL = "--scenario starter --workers 1";

write(
  "tough.yaml",
  `extends: whfb8
rules: { army.grandArmyPoints: 4000, deployment.scoutGap: 18 }
units:
  empire/halberdiers: { profile: { T: 6 } }
  empire/spearmen: { profile: { T: 6 } }
  empire/swordsmen: { profile: { T: 6 } }`,
);
write("strict.yaml", "extends: whfb8\nrules: { army.minUnits: 30 }");

describe("compare", () => {
  test("finds no change in a pack against itself, and logs games that replay", async () => {
    const result = await json(`compare whfb8 whfb8 ${SMALL} --games 19 --seed same --db same.db`);
    expect(result).toMatchObject({ games: 20, altered: 0, gamesPlayed: 40, errors: 0 });
    expect(named(result, "score")).toMatchObject({ delta: { mean: 0 }, significant: false });
    expect(result.findings.headline).toMatch(/No change/);
    expect(await json("replay 2 7 --db same.db")).toMatchObject({ verified: true });
    const alone = await json(`selfplay ${SMALL} --games 20 --seed same --db same.db`);
    expect(named(result, "score").base).toBeCloseTo(alone.score.mean, 12);
    expect((await sandtable(folder, "runs --db same.db")).stdout).toMatch(/1-2 .* compare/);
  });

  test("finds a real change, singles it out from idle knobs, and reports it again later", async () => {
    const result = await json(
      `compare whfb8 tough.yaml ${SMALL} --games 100 --seed tough --each --db tough.db --report first.html`,
    );
    expect(named(result, "score").significant).toBe(true);
    expect(named(result, "score").delta.low).toBeGreaterThan(0);
    expect(result.each.map(({ name, altered }) => [name, altered > 0])).toEqual([
      ["deployment.scoutGap: 18", false],
      ["army.grandArmyPoints: 4000", false],
      ["the change to units", true],
    ]);
    const page = readFileSync(join(folder, "first.html"), "utf8");
    expect(page).toMatch(/<h1>Against whfb8, tough helped/);
    expect(page).toContain("Alone, deployment.scoutGap: 18 never came up.");
    await json("report --db tough.db --out again.html");
    expect(readFileSync(join(folder, "again.html"), "utf8")).toBe(page);
  });

  test("sweeps a knob, with one result for any number of workers", async () => {
    const line = "compare whfb8 --scenario starter --sweep combat.maxRankBonus=0,3 --games 60 --seed sweep";
    const [one, two] = [await json(`${line} --workers 1`), await json(`${line} --workers 2`)];
    expect(two.sweep).toEqual(one.sweep);
    expect(one.sweep.points.map(({ value, altered }) => [value, altered > 0])).toEqual([
      [0, true],
      [3, false],
    ]);
  });

  test("plays until a precision is reached", async () => {
    write("flat.yaml", "extends: whfb8\nrules: { combat.maxRankBonus: 0 }");
    const result = await json(`compare whfb8 flat.yaml ${SMALL} --precision 0.06 --seed sweep`);
    const { low, high } = named(result, "score").delta;
    expect((high - low) / 2).toBeLessThanOrEqual(0.06);
  });

  test("plays a folder of lists, names those made illegal, and keeps their names as text", async () => {
    mkdirSync(join(folder, "club"));
    const list = (name: string) => packagePath(`scenarios/lists/${name}-starter.yaml`);
    copyFileSync(list("empire"), join(folder, "club/empire.yaml"));
    copyFileSync(list("orcs-and-goblins"), join(folder, "club/orcs.yaml"));
    write(
      "club/odd.yaml",
      readFileSync(list("empire"), "utf8")
        .replace(/^name:.*$/m, "")
        .concat("\nname: <b>Bold</b>\n"),
    );
    write("club/notes.pdf", "");
    const { stdout, stderr } = await sandtable(
      folder,
      `compare whfb8 strict.yaml ${SMALL} --field club --games 12 --out club.html --json`,
    );
    const result = JSON.parse(stdout);
    expect(stderr).toMatch(/notes.pdf .* left out/);
    expect(stderr).toMatch(/under strict, <b>Bold<\/b> is not a legal list/);
    expect(result.illegal.map(({ list }) => list)).toContain("<b>Bold</b>");
    expect(result.metrics.filter(({ name }) => name.startsWith("score"))).toHaveLength(4);
    expect(result.findings.headline).toMatch(/never came up/);
    expect(readFileSync(join(folder, "club.html"), "utf8")).not.toContain("<b>Bold");
  });

  test.each([
    ["compare whfb8", /needs BASE and VARIANT/],
    ["compare whfb8 whfb9", /whfb8/],
    ["compare whfb8 whfb8 --field nowhere", /not a folder/],
    ["compare whfb8 whfb8 --armies empire", /needs two lists/],
    ["compare whfb8 whfb8 --armies --field .", /one of --lists/],
    ["compare whfb8 whfb8 --precision 5", /from 0 to 1/],
    ["compare whfb8 whfb8 --agents scriptd scripted", /scripted/],
  ])("refuses %s and writes nothing", async (line, message) => {
    const { code, stderr } = await sandtable(folder, `${line} --db refused.db`);
    expect([code, existsSync(join(folder, "refused.db"))]).toEqual([2, false]);
    expect(stderr).toMatch(message);
  });
});
