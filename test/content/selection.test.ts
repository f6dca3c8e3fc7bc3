import { expect, test } from "vitest";
import { spentOn } from "../../src/content/regiments/list-problems.js";
import { BORDER, border, borderPack, problemsWith } from "./border-army.js";
import { listFrom, listText } from "./scratch.js";

test.each<[string[]]>([
  [["prince, items: [giant blade, talisman of endurance, potion of speed, charmed shield, virtue of thrift]"]],
  [["prince, items: [2 rune of edge]", "captain, items: [rune of edge]"]],
  [["prince", "captain, options: [BSB, wailing banner, virtue of thrift]"]],
  [["prince, options: [drake, spurs]", "retinue", "clerk", "gun", "gun", "gun", "gun"]],
  [["prince", "guard, with: [levy, knife]"]],
])("%j is legal", (entries) => {
  expect(problemsWith(entries)).toEqual([]);
});

test.each<[string[], RegExp]>([
  [["prince, items: [giant blade, talisman of preservation]"], /spends 105 points on .* and may spend 100/],
  [["captain, items: [talisman of preservation, virtue of thrift]"], /spends 55 points/],
  [["prince, items: [ogre blade, biting blade]"], /only one of Ogre Blade and Biting Blade/],
  [["prince, items: [2 luckstone]"], /has 2 of Luckstone, and may have 1/],
  [["prince, items: [luckstone]", "captain, items: [luckstone]"], /takes Luckstone 2 times/],
  [["prince, items: [dispel scroll]"], /only for a wizard/],
  [["witch, items: [charmed shield]"], /a wizard with no option of armour/],
  [["prince, items: [spurs]"], /Spurs is only for mounted/],
  [["prince, items: [war banner]"], /no allowance for War Banner/],
  [["prince", "captain, options: [BSB, war banner, luckstone]"], /can have no other magic item/],
  [["prince", "guard, options: [standard, war banner]"], /spends 35 points on War Banner, and may spend 25/],
  [["prince", "guard, items: [biting blade]"], /no allowance for Biting Blade/],
  [["prince, items: [3 rune of haste, rune of edge]"], /4 runes on one item/],
  [["prince, items: [3 rune of edge]"], /has 3 of Rune of Edge, and may have 2/],
  [["prince, items: [master rune of sun, master rune of moon]"], /only one of Master Rune of Sun and/],
  [["prince, items: [ogre blade, rune of edge]"], /only one of Ogre Blade and Rune of Edge/],
  [
    ["prince, items: [rune of edge, rune of haste]", "captain, items: [rune of haste, rune of edge]"],
    /an item with .* 2 times/,
  ],
  [["prince, options: [giant blood]", "prince, options: [giant blood]"], /takes Giant Blood 2 times/],
  [["prince", "clerk, general: true"], /Clerk cannot be the general/],
  [["captain", "retinue"], /Retinue needs prince in the army/],
  [["prince", "retinue", "retinue"], /2 units of border\/retinue, and may have 1/],
  [["prince", "gun", "gun", "gun", "gun", "gun"], /5 units of border\/gun, .* is 4/],
  [["prince", "levy, models: 19, options: [2 ogres]"], /one Ogres for every 10 models/],
  [["prince", "guard, with: [{ unit: levy, models: 6 }]"], /may have 5 models with Guard/],
  [["prince", "guard, with: [levy, levy]"], /may have only 1 such as Levy/],
])("%j is not", (entries, problem) => {
  expect(problemsWith(entries)).toEqual([expect.stringMatching(problem)]);
});

test("upgrades and detachments count with their unit, an assassin as a Hero, and some Core not at all", () => {
  const entries = ["guard, options: [standard, banner of swiftness], with: [levy, knife]", "dogs", "levy"];
  const { units } = listFrom(listText("border", entries), border());
  expect((["special", "hero", "core"] as const).map((category) => spentOn(units, category))).toEqual([150, 90, 50]);
});

test("an army may say who leads it, whom it needs, and that it has no common items", () => {
  const pack = borderPack(`${BORDER}selection: { general: [lore-of-mud], needs: [captain] }\ncommonItems: false\n`);
  expect(problemsWith(["prince", "captain", "witch, lore: Mud"], pack)).toEqual([]);
  expect(problemsWith(["prince, items: [luckstone]", "witch"], pack)).toEqual([
    "it has no Lord or Hero to be its general, who must be lore of mud",
    "it needs a model that is captain",
    "Border Princes cannot take Luckstone, a common magic item",
  ]);
});

test("Skweel is legal only in a pack", () => {
  const problems = (entry: string) => listFrom(listText("skaven", ["warlord", entry])).units[1].limits?.problems;
  expect(problems("rat ogres, with: [skweel gnawtooth]")).toEqual([]);
  expect(problems("skweel gnawtooth")).toEqual([
    expect.stringMatching(/must go under "with" in a unit that is giant rat/),
  ]);
});
