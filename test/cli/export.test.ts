import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { csvLine } from "../../src/analysis/rows.js";
import { sandtable } from "./sandtable.js";

const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
const linesOf = (name: string) => readFileSync(join(folder, name), "utf8").trim().split(/\r?\n/);
let score: number;

beforeAll(async () => {
  score = JSON.parse((await sandtable(folder, "selfplay --scenario starter --games 6 --workers 1 --json")).stdout).score
    .mean;
});

afterAll(() => rmSync(folder, { recursive: true }));

test("CSV and JSON Lines hold the same games, which come to the run's score", async () => {
  await Promise.all(["export 1", "export --out games.jsonl"].map((line) => sandtable(folder, line)));
  const rows = linesOf("games.jsonl").map((line) => JSON.parse(line));
  expect(rows.reduce((sum, row) => sum + row.score, 0) / 6).toBeCloseTo(score);
  expect(linesOf("games.csv")).toEqual(
    [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => csvLine(row).trim()),
  );
});

test("a user's text stays text in a spreadsheet", () => {
  expect(csvLine(["=1+1", 'The "Old" Guard, 2nd', -3, null])).toBe(`'=1+1,"The ""Old"" Guard, 2nd",-3,\r\n`);
});

test("decisions may go into the empty folder that the user is in", async () => {
  mkdirSync(join(folder, "here"));
  expect((await sandtable(join(folder, "here"), "export --decisions --out . --db ../sandtable.db")).code).toBe(0);
  expect(readdirSync(join(folder, "here"))).toContain("manifest.json");
});

test.each([
  ["--out games.xlsx", "neither .csv nor .jsonl"],
  ["--out sandtable.db --format csv", "is the database"],
  ["--decisions --searched", "No search was logged"],
])("export %s is refused, and writes nothing", async (options, message) => {
  const before = readdirSync(folder);
  const { code, stderr } = await sandtable(folder, `export ${options}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(readdirSync(folder)).toEqual(before);
});
