import { expect, test } from "vitest";
import { listProblems, loadPack } from "../../src/content/index.js";
import { checkRulesOf } from "../../src/content/list-rules/check.js";
import { reviewList } from "../../src/content/list-rules/review.js";
import { nodeFiles } from "../../src/content/node-files.js";
import type { ArmyList } from "../../src/content/regiments/resolved.js";
import { warningsAbout } from "../../src/content/regiments/warnings.js";
import { loadAnyList } from "../../src/content/rosters/load-any-list.js";
import { listOf, talliesOf, times } from "./list-rules.js";
import { listFrom, refusal, whfb8 } from "./scratch.js";

const etc = loadPack("etc", nodeFiles);

function choices(army: string, entries: readonly string[]): number {
  return talliesOf(etc, listOf(etc, army, entries)).choices.total;
}

function breaches(army: string, entries: readonly string[]): string[] | undefined {
  return listOf(etc, army, entries).breaches;
}

/** The cases give the prices. */
function priced(army: string, entries: readonly [entry: string, points: number][]): ArmyList {
  const list = listOf(
    etc,
    army,
    entries.map(([entry]) => entry),
  );
  const units = list.units.map((unit, index) => ({ ...unit, points: entries[index][1] }));
  return { ...list, units, points: units.reduce((sum, { points }) => sum + points, 0) };
}

function verdict(list: ArmyList): string[] | undefined {
  const army = etc.armies.named(list.army, etc.layers[0].place);
  return reviewList(list, army, etc, {}).list.breaches;
}

test("every name in ETC's rules is known", () => {
  expect(() => checkRulesOf(etc, () => true)).not.toThrow();
});

test("P07: an Empire army's five choices, a third cannon and a fifth Demigryph", () => {
  const army = ["steam tank", ...times(2, "great cannon"), ...times(3, "battle wizard, lore: Light")];
  expect(choices("empire", [...army, "demigryph knights, models: 4"])).toBe(5);
  expect(breaches("empire", [...army, "demigryph knights, models: 4"])).toEqual([]);
  expect(breaches("empire", [...army, "demigryph knights, models: 4", "great cannon"])).toEqual([
    "it scores 7 in ETC choices, and the most is 5",
  ]);
  expect(choices("empire", [...army, "demigryph knights, models: 5"])).toBe(6);
});

test("P08: Slaves cost choices by models and by units, and a unit may have 60", () => {
  const army = (...sizes: number[]): string[] => [
    ...sizes.map((size) => `skavenslaves, models: ${size}`),
    "warp lightning cannon",
    "chieftain, options: [BSB], items: [Storm Banner]",
  ];
  expect([choices("skaven", army(50, 50, 50, 50)), breaches("skaven", army(50, 50, 50, 50))]).toEqual([5, []]);
  expect(choices("skaven", army(51, 50, 50, 50))).toBe(6);
  expect(choices("skaven", army(61, 50, 50, 39))).toBe(5);
  expect(breaches("skaven", army(61, 50, 50, 39))).toEqual([
    expect.stringMatching(/has 61 models, and the most is 60/),
  ]);
});

test("P09: Beastmen buy points with choices", () => {
  const army = (lore: string, points: number): ArmyList =>
    priced("beastmen", [
      [`slugtongue, lore: ${lore}`, 900],
      ["gor herd", 550],
      ["gor herd", 450],
      ["gor herd", 450],
      ["gor herd", points - 2350],
    ]);
  expect([talliesOf(etc, army("Wild", 2700)).choices.total, verdict(army("Wild", 2700))]).toEqual([5, []]);
  expect(verdict(army("Death", 2700))).toEqual(["it scores 6 in ETC choices, and the most is 5"]);
  expect(verdict(army("Wild", 2701))).toEqual(["it costs 2701 points, and the limit is 2700"]);
  expect(talliesOf(etc, army("Wild", 2401)).choices.total).toBe(2);
});

test("P10: the cost of a unit and the size of an army", () => {
  expect(verdict(priced("high-elves", [["spearmen", 450]]))).toEqual([]);
  expect(verdict(priced("high-elves", [["spearmen", 451]]))).toEqual([
    "Spearmen has 451 points, and the most is 450 (unit cost)",
  ]);
  expect(verdict(priced("high-elves", [["prince", 600]]))).toEqual([]);
  expect(
    verdict(
      priced("tomb-kings", [
        ["tomb guard", 550],
        ["tomb king", 2150],
      ]),
    ),
  ).toEqual([]);
  expect(verdict(priced("bretonnia", [["paladin", 2501]]))).toEqual(["it costs 2501 points, and the limit is 2500"]);
});

test.each([
  [1200, 0],
  [1201, 1],
  [1440, 1],
  [1441, 2],
])("P11: %i points of characters cost %i choices", (points, cost) => {
  expect(talliesOf(etc, priced("empire", [["captain of the empire", points]])).choices.total).toBe(cost);
});

test.each<[string, string[], number]>([
  ["chaos-dwarfs", ["hellcannon", "sorcerer-prophet, lore: Death", ...times(3, "hobgoblin khan")], 5],
  ["daemons-of-chaos", ["kairos fateweaver"], 5],
  ["daemons-of-chaos", ["epidemius", "herald of nurgle", "plaguebearers of nurgle", "beasts of nurgle, models: 3"], 6],
  ["daemons-of-chaos", times(2, "putrid blightkings"), 1],
  ["dark-elves", ["morathi, lore: Death"], 4],
  ["dark-elves", ["darkshards, models: 35", ...times(2, "reaper bolt thrower"), "doomfire warlocks, models: 6"], 5],
  ["dwarfs", ["cannon", ...times(4, "gyrocopter")], 3],
  ["high-elves", ["teclis, lore: Death"], 4],
  ["high-elves", ["prince, options: [star dragon]", "frostheart phoenix", "archmage, options: [moon dragon]"], 4],
  ["high-elves", ["prince", "loremaster of hoeth"], 1],
  ["lizardmen", [...times(2, "saurus scar-veteran, options: [cold one]"), ...times(4, "terradon riders")], 3],
  ["ogre-kingdoms", [...times(2, "ironblaster"), ...times(2, "slaughtermaster")], 5],
  ["vampire-counts", ["terrorgheist", "tomb banshee", "black knights", "vampire, items: [Quickblood]"], 4],
  ["warriors-of-chaos", ["daemon prince, options: [Daemon of Nurgle, chaos armour], items: [Scaled Skin]"], 2],
  [
    "warriors-of-chaos",
    ["exalted hero, options: [Mark of Tzeentch], items: [Talisman of Preservation, Third Eye of Tzeentch]"],
    2,
  ],
  ["wood-elves", ["spellweaver, lore: Death, items: [Moonstone of the Hidden Ways]"], 5],
])("%s: %j cost %i choices", (army, entries, cost) => {
  expect(choices(army, entries)).toBe(cost);
});

test("three armies have no pool, and nobody may have the Folding Fortress", () => {
  expect(talliesOf(etc, listOf(etc, "tomb-kings", ["liche priest, lore: Death"]))).toEqual({});
  expect(breaches("empire", ["general of the empire, items: [Fozzrik's Folding Fortress]"])).toEqual([
    "General of the Empire breaks the ban on Fozzrik's Folding Fortress",
  ]);
});

test("the limit is the army's size, unless the list is for a smaller game", () => {
  const limit = (points: string): number | undefined =>
    listFrom(`army: tomb-kings\n${points}\nunits: [tomb king]`, etc).pointsLimit;
  expect(["", "points: 2000", "points: 3000"].map(limit)).toEqual([2700, 2000, 2700]);
});

test("a list that is played warns of what it breaks", () => {
  const warnings = warningsAbout(listOf(etc, "empire", [...times(2, "steam tank"), "great cannon"]), etc.rules);
  expect(warnings).toEqual([expect.stringMatching(/not a legal list: .*it scores 6 in ETC choices/)]);
});

test("a Bretonnian battle standard bearer may have a lance and a shield", () => {
  for (const entry of ["paladin, options: [BSB, lance, shield]", "paladin BSB, options: [lance, shield]"]) {
    expect(listOf(etc, "bretonnia", [entry]).points).toBe(80);
    expect(refusal(() => listOf(whfb8, "bretonnia", [entry]))).toMatch(/lance|shield/i);
  }
});

test.each(etc.armies.ids())("the shipped %s list is legal, wholly simulated and of full size", (army) => {
  const [path] = nodeFiles.shipped("list", "etc").filter((each) => each.endsWith(`${army}-2400.yaml`));
  const { list } = loadAnyList(path, etc, nodeFiles);
  expect(warningsAbout(list, etc.rules)).toEqual([]);
  expect(listProblems(list, etc.rules, list.pointsLimit ?? 0)).toEqual([]);
  expect(list.pointsLimit).toBeGreaterThanOrEqual(2400);
  expect((list.pointsLimit ?? 0) - list.points).toBeLessThan(10);
});
