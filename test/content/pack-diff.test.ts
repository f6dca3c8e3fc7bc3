import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { loadRulebook } from "../../src/content/games.js";
import { loadPack } from "../../src/content/index.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { packJsonSchema } from "../../src/content/pack-json-schema.js";
import { knobRows } from "../../src/content/regiments/knob-words.js";
import { knobsSchema } from "../../src/content/regiments/knobs.js";
import { packDifferences } from "../../src/content/regiments/pack-diff.js";
import { gameOfPack } from "../../src/content/scenario-file.js";
import { packOf, whfb8 } from "./scratch.js";

const club = (text: string) => packOf(`extends: whfb8\n${text}`);
const said = (...packs: Parameters<typeof packDifferences>) =>
  packDifferences(...packs).map(({ name, change }) => `${name}: ${change}`);

describe("the differences between packs", () => {
  test.each([
    ["rules: { combat.maxRankBonus: 2 }", "combat.maxRankBonus: The most combat result for ranks: 3 → 2"],
    ["units: { empire/halberdiers: { points: 7, profile: { WS: 4 } } }", "Empire: Halberdiers: WS 3 → 4; points 6 → 7"],
    ["units: { empire/halberdiers: { grant: [Hatred] } }", "Empire: Halberdiers: special rules gains Hatred"],
    ["units: { empire/halberdiers: { options: { shields: 2 } } }", "Empire: Halberdiers: Shield points 1 → 2"],
    ["itemPrices: { Dispel Scroll: 35 }", "Dispel Scroll: 25 → 35"],
    ["troopTypes: { cavalry: { rankWidth: 4 } }", "cavalry: rank width 5 → 4"],
    ["specialRules: { Stubborn: { effects: [ward: 6] } }", "Stubborn: effects [stubborn] → [ward 6+]"],
    ["specialRules: { Stubborn: { note: A 6+ ward., effects: [ward: 6] } }", "Stubborn: now: A 6+ ward."],
    ["specialRules: { Dogged: { replaces: [Stubborn] } }", "Stubborn: played as Dogged"],
  ])("say what %s does", (text, words) => {
    expect(said(whfb8, club(text))).toContain(words);
  });

  test("are none where a pack only restates its base", () => {
    expect(
      said(whfb8, club("rules: { combat.maxRankBonus: 3 }\nunits: { empire/halberdiers: { points: 6 } }")),
    ).toEqual([]);
  });

  test.each([
    ["musician: { withdrawn: true }", "option Musician withdrawn"],
    ["Drilled: { points: 1, per: model, special: [Stubborn] }", "new option Drilled (1 point a model, gives Stubborn)"],
    ["Zealots: { special: [Hatred, Frenzy] }", "new option Zealots (free, gives Hatred and Frenzy)"],
    [
      "Pistols: { points: 5, per: each, max: 3, equipment: [Pistol], excludes: [Shield] }",
      "new option Pistols (5 points each, at most 3, gives Pistol, excludes Shield)",
    ],
  ])("put the option %s in a player's words", (option, words) => {
    const pack = club(`units: { empire/halberdiers: { options: { ${option} } } }`);
    expect(said(whfb8, pack)).toEqual([`Empire: Halberdiers: ${words}`]);
  });

  test("say what an option is when it comes back", () => {
    const pack = club("units: { empire/halberdiers: { options: { musician: { withdrawn: true } } } }");
    expect(said(pack, whfb8)).toEqual([
      "Empire: Halberdiers: new option Musician (10 points, gives a musician, only if not is-detachment)",
    ]);
  });

  test("run both ways", () => {
    const pack = club("units: { empire/guard: { from: empire/swordsmen, name: Guard } }");
    expect(said(whfb8, pack)).toEqual([expect.stringMatching(/^Empire: Guard: new: .*WS 4/)]);
    expect(said(pack, whfb8)).toEqual(["Empire: Guard: gone"]);
  });
});

test("every knob is shown with its meaning, its value and the pack that set it", () => {
  const rows = knobRows(club("rules: { combat.stepUp: false }"));
  expect(rows.map(({ knob }) => knob).sort()).toEqual(Object.keys(knobsSchema.shape).sort());
  expect(rows.filter(({ meaning }) => meaning === "")).toEqual([]);
  expect(rows.filter(({ setBy }) => setBy !== "whfb8")).toMatchObject([
    { knob: "combat.stepUp", value: false, setBy: "club" },
  ]);
});

describe("the JSON Schema", () => {
  const schema = z.fromJSONSchema(packJsonSchema(loadRulebook("whfb8", nodeFiles)));
  const files = new Set(
    nodeFiles
      .shipped("pack")
      .filter((path) => gameOfPack(path, nodeFiles) === "regiments")
      .flatMap((path) => loadPack(path, nodeFiles).layers.map(({ place }) => place.file)),
  );

  test.each([...files])("takes %s", (file) => {
    expect(schema.safeParse(parse(readFileSync(file, "utf8"), { merge: true })).error?.issues).toBeUndefined();
  });

  test.each([
    { rule: {} },
    { rules: { "combat.stepup": false } },
    { rules: { "combat.stepUp": 1 } },
    { units: { a: "b" } },
  ])("refuses %j", (pack) => {
    expect(schema.safeParse(pack).success).toBe(false);
  });
});
