import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Command, Output } from "../../src/cli/command.js";
import { parseCommandLine } from "../../src/cli/command-line.js";
import { command as coverage } from "../../src/cli/coverage.js";
import { command as fight } from "../../src/cli/fight.js";
import { command as listCheck } from "../../src/cli/list-check.js";
import { command as listImport } from "../../src/cli/list-import.js";
import { command as rulesShow } from "../../src/cli/rules-show.js";
import { write } from "../content/scratch.js";
import { sandtable } from "./sandtable.js";

const SMALL = "Empire\n1x General\n1x Wizard (Ring of Magic)\n2x Halberdiers\n1x Knights\n";
const FIRST_GAME = /\b(inch|inches|models?|wounds|lores?)\b|\d"/i;

/** Runs a command in this process, with its warnings unprinted. */
async function run(command: Command, ...words: string[]): Promise<Output> {
  const quiet = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => quiet.mockRestore());
  const request = await parseCommandLine(
    ["it", ...words],
    [{ name: "it", summary: "", load: async () => ({ command }) }],
  );
  return (await request.run()) as Output;
}

test("an imported list is checked as the typed one was", async () => {
  const typed = write({ "mine.txt": SMALL });
  const checked = await run(listCheck, typed, "--rules", "warmaster");
  expect(checked).toMatchObject({ exitCode: 0, json: { points: 400, limit: 500 } });
  expect(checked.text).toContain("3 units, with a break point of 2");
  const imported = write({ "mine.yaml": (await run(listImport, typed, "--rules", "warmaster")).text });
  expect((await run(listCheck, imported)).text).toBe(checked.text);
  expect((await run(listCheck, imported, "--points", "1000")).exitCode).toBe(1);
});

test("a typed list under the other game's rules is pointed to its own", async () => {
  await expect(run(listCheck, write({ "mine.txt": SMALL }))).rejects.toThrow("--rules warmaster");
});

test("the rules are shown in the game's own words", async () => {
  const knobs = await run(rulesShow, "--rules", "warmaster-2");
  expect(knobs.text).toMatch(/movement\.flyerCharge +60 +warmaster-2/);
  const gaps = await run(coverage, "--rules", "warmaster");
  expect(gaps.text).toContain("Spells not simulated: Downpour");
  expect(knobs.text + gaps.text).not.toMatch(FIRST_GAME);
});

test("fights have the odds that the dice give", async () => {
  const odds = async (a: string, flags: string): Promise<Output> => {
    const sides = ["-a", `warmaster:empire: ${a}`, "-b", "orcs: orc warriors"];
    const output = await run(fight, ...sides, ...`--trials 1000 --seed 1 ${flags}`.split(" "));
    expect(output.text).not.toMatch(FIRST_GAME);
    return output;
  };
  const hitsOf = ({ json }: Output): number => (json as { b: { wounds: number } }).b.wounds;
  const unsaved = 5 / 6;
  expect(hitsOf(await odds("knights", "--charging a"))).toBeCloseTo((12 / 2) * unsaved, 0);
  expect(hitsOf(await odds("halberdiers", "--charging a --cover soft"))).toBeCloseTo((9 / 3) * unsaved, 0);
  expect(hitsOf(await odds("crossbowmen", "--action shoot --distance 20"))).toBeCloseTo((3 / 2) * unsaved, 1);
  expect((await odds("knights", "--action charge --distance 25")).json).toMatchObject({ reached: 1 });
  expect((await odds("halberdiers", "--action charge --distance 25")).json).toMatchObject({ reached: 0 });
});

test("a typed list is played, reported and replayed", async () => {
  const folder = dirname(write({ "mine.txt": SMALL }));
  const line = "selfplay --rules warmaster --lists mine.txt mine.txt --games 2 --workers 1 --seed 1 --report r.html";
  expect(await sandtable(folder, line)).toMatchObject({ code: 0 });
  expect(readFileSync(join(folder, "r.html"), "utf8")).toContain("<small>3 stands</small>");
  const { stdout } = await sandtable(folder, "replay 1 0");
  expect(stdout).toContain("Verified");
  expect(stdout).not.toMatch(FIRST_GAME);
});
