import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { stemOf } from "../../src/content/files.js";
import { contentWarnings, loadFight, loadRulebook, loadScenario } from "../../src/content/games.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { packJsonSchema } from "../../src/content/pack-json-schema.js";
import { Place } from "../../src/content/place.js";
import { refusal, write } from "./scratch.js";

const CLASSIC = ["chaos", "dwarfs", "empire", "high-elves", "orcs", "tomb-kings"];
const book = loadRulebook("warmaster", nodeFiles);
const manual = readFileSync(new URL("../../docs/warmaster-files.md", import.meta.url), "utf8");

const open = (text: string, name = "mine.txt") => book.readList(write({ [name]: text }));
const notesOf = (text: string) => open(text).notes.map((note) => note.replace(/^\S+ /, ""));
const problemsOf = (text: string, points?: number) => open(text).review(points).problems;

/** Each unit with its price, in no order. */
function pricesOf(text: string, name?: string): string[] {
  return open(text, name)
    .list.units.map(({ id, points }) => `${id.split("/")[1]} ${points}`)
    .sort();
}

describe("what is shipped", () => {
  test.each(CLASSIC)("%s-2000 is legal and simulated in full", (army) => {
    const content = loadScenario({ lists: [`warmaster:${army}-2000`, "orcs-2000"] }, nodeFiles);
    expect(contentWarnings(content)).toEqual([]);
    expect(content.lists[0].points).toBeGreaterThan(1950);
    expect(content.lists[0].pointsLimit).toBe(2000);
  });

  test("25 armies load, and the classic six lack nothing", () => {
    const armies = book.armyIds().map((id) => book.coverage(id, new Place(id)));
    expect(armies).toHaveLength(25);
    expect(armies.flatMap(({ army, share }) => (share === 1 ? army : [])).sort()).toEqual(CLASSIC);
  });

  test("each scenario has a battle with an objective of its own", () => {
    const scenarios = nodeFiles.shipped("scenario").filter((path) => stemOf(path).startsWith("warmaster"));
    expect(scenarios.map((scenario) => loadScenario({ scenario }, nodeFiles).battle)).toMatchObject(
      ["points", "tower", "village", "hold", "wagons"].map((objective) => ({ objective })),
    );
  });

  test("warmaster-2 has the later rules and prices", () => {
    const later = loadRulebook("warmaster-2", nodeFiles);
    const knobs = book.differences(later).filter(({ section }) => section === "Knobs");
    expect(Object.fromEntries(knobs.map(({ name, b }) => [name, b]))).toEqual({
      "command.moveOnFailure": true,
      "movement.flyerCharge": 60,
      "movement.irregularFlyerCharge": 10,
      "combat.pursueFaster": "flank-or-irregular",
      "combat.pursuersSeeInWoods": true,
    });
    const path = write({ "a.txt": "Empire\nKnights (Banner of Shielding)\nHalberdiers (Banner of Shielding)" });
    expect(later.readList(path).list.units.map(({ points }) => points)).toEqual([110 + 50, 45 + 15]);
  });

  test.each(["warmaster", "warmaster-2"])("the JSON Schema takes %s", (name) => {
    const pack = parse(readFileSync(loadRulebook(name, nodeFiles).path, "utf8"));
    expect(z.fromJSONSchema(packJsonSchema(book)).safeParse(pack).error).toBeUndefined();
  });
});

describe("the manual's examples", () => {
  const files = Object.fromEntries(
    [...manual.matchAll(/```yaml\n# (\S+\.yaml)\n([^`]*)```/g)].map(([, name, text]) => [name, text]),
  );

  test("give one list in four forms", () => {
    const texts = [...manual.matchAll(/```(?:text|csv)\n([^`]*)```/g)].map(([, text]) => text);
    expect(texts).toHaveLength(3);
    for (const text of texts) {
      expect(pricesOf(text)).toEqual(pricesOf(files["reikland.yaml"], "a.yaml"));
      expect([notesOf(text), problemsOf(text)]).toEqual([[], []]);
    }
  });

  test("play together", () => {
    const scenario = write({ "club-night.yaml": "", ...files });
    const content = loadScenario({ scenario }, nodeFiles);
    expect(content.rules).toMatchObject({ "command.firstOrderBonus": 1, "command.moveOnFailure": true });
    expect(content.lists[0].units.at(-1)).toMatchObject({ name: "Reiksguard 3", points: 120, attacks: 4 });
    expect(loadRulebook(join(dirname(scenario), "club.yaml"), nodeFiles).armyIds()).toContain("border-princes");
    expect(loadFight(join(dirname(scenario), "pikes.yaml"), {}, nodeFiles).words.sides).toEqual([
      "Knights, 2 stands",
      "Pikes, 3 stands",
    ]);
  });
});

describe("a list as text", () => {
  test.each([
    "2x Knights",
    "2 × knight",
    "- 2 Knights (220 pts)",
    "Knights x2",
    "Knights (x2)",
    "Knights: 2",
    "Knights - 2",
    "Knights\t2\t220",
    "2,Knights",
    "1. Knights\n2. Knights",
    "Cavalry\n2 Knights - 220\n# 1 Cannon\nTotal: 220",
    "Unit;Qty;Points\r\nKnights;2;220,00\r\n;;\r\nTotal;;220",
    'Spring league,\n"Qty","Unit name"\n"2","Knights"',
    "| Unit | # |\n|---|---|\n| Knights | 1 |\n| Unit | # |\n| Knights | 1 |",
  ])("reads %j as two Knights", (text) => {
    expect(pricesOf(`Empire\n${text}`)).toEqual(["knights 110", "knights 110"]);
    expect(notesOf(`Empire\n${text}`)).toEqual([]);
  });

  test.each([
    ["2x Halberdiers (Skirmishers x1)", ["halberdiers 45", "halberdiers 65"]],
    ["2x Knights with Battle Banner", ["knights 110", "knights 160"]],
    ["Wizard (Griffon) (Ring of Magic)", ["wizard 155"]],
    [" 120 - 2 Crossbowmen\n     - 1 Handgunners (10)", ["crossbowmen 55", "handgunners 65"]],
    ["110 - 2 Crossbowmen\n 65 - 1 Handgunners", ["crossbowmen 55", "crossbowmen 55", "handgunners 65"]],
  ])("hands out the options of %j", (text, prices) => {
    expect(pricesOf(`Empire\n${text}`)).toEqual(prices);
  });

  test("reads a name with brackets in it", () => {
    expect(open("Nippon\nMikata\n2x Mikata (Ronin & Monks)").list.units).toHaveLength(3);
  });

  test("tells a unit from an army of the same name, and from a title", () => {
    expect(pricesOf("2 Goblins\nOrc General")).toEqual(["goblins 30", "goblins 30", "orc-general 95"]);
    expect(pricesOf("Orc General\nGoblins")).toEqual(["goblins 30", "orc-general 95"]);
    expect(open("Trolls\nOrcs, 95 points\n95 - 1 Orc General").list).toMatchObject({ name: "Trolls", points: 95 });
    expect(open("Orcs 2,000\nOrcs, 95 points\n95 - 1 Orc General").list.pointsLimit).toBe(2000);
  });

  test.each([
    ["Empire\n2x Knights (200)", "is 220 points, not the 200 stated"],
    ["Empire\nKnights\nTotal: 1,110 points", "not the 1110 stated"],
    ["Empire\nKnights\n110 - 1/2", "the break point is 1, not the 2 stated"],
    ["Unit,Painted\nHelblaster,yes", 'column "Painted" is not read'],
    ["Helblaster", "is taken to be Empire"],
  ])("warns about %j", (text, note) => {
    expect(notesOf(text).join()).toContain(note);
  });

  test.each([
    ["Empire\n2x Knigts", /:2: .*Did you mean "Knights"/],
    ["Empire\nHero (Ring of Magic)", /Hero cannot take Ring of Magic/],
    ["Empire\nWizard (Ring of Magic, Wand of Power)", /only one of/],
    ["Empire\nUnit,Count\nKnights,1.5", /:3: the count must be a whole number/],
    ["Empire\nUnit,Count\n,2", /:3: this row names no unit/],
    ["Army,Unit\nEmpire,Knights\nOrcs,Trolls", /:3: a list is of one army/],
    ['Empire\nUnit,Options\nWizard,"Griffon\nRing of Magic"', /:3: a quoted cell is not closed/],
    ["General", /does not say which army/],
  ])("refuses %j", (text, message) => {
    expect(refusal(() => open(text))).toMatch(message);
  });
});

describe("limits", () => {
  const list = "Empire\nGeneral\n2 Halberdiers\n2 Crossbowmen\n2 Cannon";

  test("go by whole thousands of the game's size", () => {
    expect(problemsOf(list, 1999)).toEqual(["Cannon: 2 taken, and 1999 points allow at most 1"]);
    expect(problemsOf(list, 2000)).toEqual([
      "Halberdiers: 2 taken, and 2000 points need at least 4",
      "Crossbowmen: 2 taken, and 2000 points need at least 4",
    ]);
    expect(problemsOf("Empire\nGeneral\nCannon", 500)).toEqual([]);
  });

  test("allow one General, and one of each item", () => {
    expect(problemsOf("Empire\nKnights (Sword of Fate)\nKnights (Sword of Fate)")).toEqual([
      "an army has one General, and this has 0",
      "Sword of Fate is taken more than once",
    ]);
  });

  test("the break point is half the troops, rounded up", () => {
    expect(open(`${list}\nKnights\n2 Heroes`).review().summary).toBe("7 units, with a break point of 4");
  });
});

describe("the two games do not mix", () => {
  test.each([
    [{ lists: ["warmaster:empire-2000", "whfb8:empire-2000"] }, "is not a Warmaster list"],
    [{ rules: "whfb8", lists: ["warmaster:empire-2000", "empire-2000"] }, "this list is for Warmaster"],
    [{ scenario: "warmaster-2000", rules: "whfb8" }, "is for Warmaster"],
    [{ scenario: "battleline-2000", rules: "warmaster" }, "is not a Warmaster battle"],
  ])("in %j", (choice, message) => {
    expect(refusal(() => loadScenario(choice, nodeFiles))).toContain(message);
  });

  test.each([
    ["[warmaster, house]", "house is not a Warmaster pack"],
    ["[whfb8, warmaster-2]", "this pack is for Warmaster"],
  ])("in a pack that extends %s", (packs, message) => {
    expect(refusal(() => loadRulebook(write({ "club.yaml": `extends: ${packs}` }), nodeFiles))).toContain(message);
  });

  test("a scenario may name its game in place of a pack", () => {
    const scenario = write({ "night.yaml": "game: warmaster\nlists: [empire-2000, orcs-2000]" });
    expect(loadScenario({ scenario }, nodeFiles).pack).toBe("warmaster");
  });
});

test("a battle with more terrain than a table holds is refused", () => {
  const terrain = Array.from({ length: 31 }, (_, at) => ({ kind: "hill", x: 5 + 5 * at, y: 60, width: 4, depth: 4 }));
  const scenario = write({
    "crowded.yaml": "rules: warmaster\nbattle: hills.yaml\nlists: [empire-2000, orcs-2000]",
    "hills.yaml": JSON.stringify({ game: "warmaster", terrain }),
  });
  expect(refusal(() => loadScenario({ scenario }, nodeFiles))).toContain("there could be 31 pieces. The limit is 30.");
});
