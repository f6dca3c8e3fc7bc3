import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../harness/support.js";
import { sandtable } from "./sandtable.js";

/** Exactly a quarter of its 1,000 points is Core. */
const PASTE = `Empire, 1000 points
150 - Grand Master
130 - 20 Halberdiers, musician
120 - 20 Halberdiers
120 - Great Cannon
`;

function folderWith(name: string, text: string): string {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), text);
  return folder;
}

test("list check prices a paste, and its exit code is the verdict", async () => {
  const folder = folderWith("mine.txt", PASTE);
  const legal = await sandtable(folder, "list check mine.txt --json");
  expect([legal.code, JSON.parse(legal.stdout)]).toMatchObject([
    0,
    { army: "empire", points: 525, legal: true, problems: [] },
  ]);
  expect(JSON.parse(legal.stdout).units[1]).toMatchObject({ name: "Halberdiers", models: 20, points: 130 });
  expect(legal.stderr).toContain("mine.txt:2: Grand Master costs 155 points, not the 150 stated.");

  const illegal = await sandtable(folder, "list check mine.txt --points 1004");
  expect([illegal.code, illegal.stdout]).toEqual([1, expect.stringMatching(/Not legal at 1004 points.*\n- .*Core/)]);
});

test("list import writes a list that plays the same games as the paste", async () => {
  const folder = folderWith("mine.txt", PASTE);
  expect((await sandtable(folder, "list import mine.txt --out mine.yaml")).code).toBe(0);
  expect(readFileSync(join(folder, "mine.yaml"), "utf8")).toContain("options: [Musician]");
  const { stdout } = await sandtable(
    folder,
    "selfplay --lists mine.txt mine.yaml --games 2 --workers 1 --seed 1 --json",
  );
  const swapped = await sandtable(folder, "selfplay --lists mine.yaml mine.txt --games 2 --workers 1 --seed 1 --json");
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, errors: 0, digest: JSON.parse(swapped.stdout).digest });
});

test("a roster that cannot be read is exit 2, and nothing is written", async () => {
  const folder = folderWith("mine.txt", PASTE.replace("Cannon", "Canon"));
  const { code, stdout, stderr } = await sandtable(folder, "list import mine.txt --out mine.yaml --json");
  expect([code, stdout, existsSync(join(folder, "mine.yaml"))]).toEqual([2, "", false]);
  expect(stderr).toContain('mine.txt:5: unknown Empire unit "Great Canon". Did you mean "Great Cannon"?');
});

test("the example fight gives plain numbers, and a histogram for people", async () => {
  const page = readFileSync(new URL("../../docs/commands.md", import.meta.url), "utf8");
  const folder = folderWith("lances.yaml", /```yaml\n(# lances\.yaml[^`]*)```/.exec(page)?.[1] ?? "");
  const number = expect.any(Number);
  const side = { wounds: number, slain: number, broke: number, destroyed: number };
  const { stdout } = await sandtable(folder, "fight lances.yaml --trials 50 --seed 1 --json");
  expect(JSON.parse(stdout)).toMatchObject({ trials: 50, a: side, b: side, draw: number, reached: 0 });
  expect((await sandtable(folder, "fight lances.yaml --trials 50 --facing rear")).stdout).toMatch(/b's rear[\s\S]*█/);
});

test("a fight needs no file, and warns of a rule that is not simulated", async () => {
  const pack =
    "extends: whfb8\nspecialRules: { Moonstruck: { status: unsimulated } }\nunits: { empire/archers: { grant: [Moonstruck] } }";
  const line =
    "fight --a empire/archers --b empire/swordsmen --action charge --distance 5 --trials 9 --rules club.yaml --json";
  const { stdout, stderr } = await sandtable(folderWith("club.yaml", pack), line);
  expect([JSON.parse(stdout).reached, stderr]).toEqual([1, expect.stringMatching(/not simulated: .*Moonstruck/)]);
});

test("rules coverage covers every army", async () => {
  const { armies } = JSON.parse((await sandtable(scratchFolder(), "rules coverage --json")).stdout);
  expect(armies).toHaveLength(16);
  const { stdout } = await sandtable(scratchFolder(), "rules coverage empire");
  expect(stdout).toMatch(/^Empire: \d+ of \d+ \(\d+%\) units are simulated in full/);
});

test("the summary of coverage owns up to items and lores as well as rules", async () => {
  const { stdout } = await sandtable(scratchFolder(), "rules coverage --rules t9a");
  expect(stdout).toMatch(/^Rules of .* Own items simulated in full$/m);
  expect(stdout).toMatch(/^Beast Herds .*%\) +\d+ of 10$/m);
  expect(stdout).toMatch(/^ {2}Items not simulated: .*Seed of the Dark Forest/m);
  expect(stdout).toMatch(/^ {2}Lores not simulated: .*Butchery/m);
});

test.each([
  ["list", /list needs a second word/],
  ["list chek mine.txt", /Did you mean "list check"/],
  ["list check", /list check needs FILE/],
  ["fight", /fight needs a FILE, or two units/],
  ["fight --a halberdiers --b empire/archers", /--a: start with the army/],
  ["fight --a empire/archers --b empire/archers --facing flnk", /Did you mean "flank"/],
])("%s is bad usage", async (line, message) => {
  expect(await sandtable(scratchFolder(), line)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
