import { expect, test } from "vitest";
import { loadRulebook } from "../../src/content/games.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { packDifferences } from "../../src/content/regiments/pack-diff.js";
import { partsOf } from "../../src/content/regiments/pack-parts.js";
import { parseSweep, sweptPacks } from "../../src/content/sweep.js";
import { packOf, refusal, whfb8 } from "./scratch.js";

const changesOf = (text: string, beside = {}, base = whfb8) =>
  Object.fromEntries(
    partsOf(base, packOf(text, beside), nodeFiles).map(({ name, load }) => [
      name,
      packDifferences(base, load()).map((difference) => difference.name),
    ]),
  );

test("a pack comes apart into its stacked packs, its changed knobs and its sections", () => {
  const text = `extends: [whfb8, errata.yaml]
rules: { combat.stepUp: false, combat.maxRankBonus: 3 }
specialRules: { Braced: { effects: [ward: 6] } }
units: { empire/halberdiers: { grant: [Braced] }, empire/spearmen: { points: 4 } }`;
  expect(changesOf(text, { "errata.yaml": "rules: { saves.parry: 7, panic.range: 3 }" })).toEqual({
    errata: ["panic.range", "saves.parry"],
    "combat.stepUp: false": ["combat.stepUp"],
    "the change to units": ["Braced", "Empire: Halberdiers", "Empire: Spearmen"],
  });
});

test("a pack that is all one change is split further", () => {
  const units = "extends: whfb8\nunits: { empire/halberdiers: { points: 9 }, empire/spearmen: { points: 4 } }";
  expect(Object.keys(changesOf(units))).toEqual(["empire/halberdiers", "empire/spearmen"]);
});

test("a knob that only the base changes is a change too", () => {
  const base = packOf("extends: whfb8\nrules: { saves.parry: 7 }");
  expect(changesOf("extends: whfb8", {}, base)).toEqual({ "saves.parry: 6": ["saves.parry"] });
});

const rulebook = loadRulebook("whfb8", nodeFiles);

test("a sweep sets each value in turn", () => {
  const packs = sweptPacks(rulebook, parseSweep("combat.maxRankBonus = 1, 2", rulebook));
  expect(packs.map(({ load }) => load().pack.rules["combat.maxRankBonus"])).toEqual([1, 2]);
});

test.each([
  ["combat.maxRankBonus", /a knob and its values/],
  ["combat.maxRankBonus=1,,2", /a knob and its values/],
  ["combat.maxRankBonsu=1", /combat.maxRankBonus/],
  ["combat.maxRankBonus=many", /must be a number/],
  ["combat.stepUp=true,true", /twice/],
])("the sweep %s is refused", (text, message) => {
  expect(refusal(() => parseSweep(text, rulebook))).toMatch(message);
});
