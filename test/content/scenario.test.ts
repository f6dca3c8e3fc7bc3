import { describe, expect, test } from "vitest";
import { stemOf } from "../../src/content/files.js";
import { type Content, contentWarnings, loadScenario } from "../../src/content/index.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { withAttached } from "../../src/content/regiments/unit-words.js";
import { listText, refusal, write } from "./scratch.js";

const SHIPPED = "empire-2000";

function withBattle(battle: string, list?: string): Content {
  const scenario = write({
    "night.yaml": `battle: tables/ford.yaml\nlists: [${list ? "mine.yaml" : SHIPPED}, ${SHIPPED}]`,
    "tables/ford.yaml": battle,
    "mine.yaml": list ?? "",
  });
  return loadScenario({ scenario }, nodeFiles);
}

test("a scenario's paths are relative to its file, and a list's to the list's", () => {
  const scenario = write({
    "club/night.yaml": "rules: ../house\nlists: [lists\\mine.yaml, whfb8:empire-2000]",
    "house.yaml": "extends: whfb8\nrules: { panic.range: 3 }",
    "club/lists/mine.yaml": "army: ogres.yaml\nunits: [bulls]",
    "club/lists/ogres.yaml":
      "name: Ogres\nunits:\n  bulls: { name: Bulls, category: core, type: monstrous infantry, points: 30, profile: { T: 4, W: 3 } }",
  });
  expect(loadScenario({ scenario }, nodeFiles)).toMatchObject({
    scenario: "night",
    pack: "house",
    rules: { "panic.range": 3 },
    battle: { name: "Battleline" },
    lists: [{ name: "mine", armyName: "Ogres", points: 30 }, { name: SHIPPED }],
  });
});

test("rules and lists that are chosen replace the scenario's, which need not load", () => {
  const scenario = write({ "night.yaml": "rules: lost.yaml\nlists: [lost.yaml, lost.yaml]" });
  const rules = write({ "dear.yaml": "extends: whfb8\nunits:\n  empire/halberdiers: { points: 7 }" });
  const content = loadScenario({ scenario, rules, lists: [SHIPPED, SHIPPED] }, nodeFiles);
  const [before] = loadScenario({}, nodeFiles).lists;
  const halberdiers = before.units.flatMap(withAttached).filter(({ id }) => id === "empire/halberdiers");
  const cost = halberdiers.reduce((sum, { models }) => sum + models, before.points);
  expect(contentWarnings(content)).toEqual([
    `empire-2000 is not a legal list: it costs ${cost} points, and the limit is 2000`,
  ]);
});

test("each list gets one line of what is not simulated", () => {
  const scenario = write({
    "night.yaml": "rules: house.yaml\nlists: [mine.yaml, mine.yaml]",
    "house.yaml": `extends: whfb8
specialRules: { Dance: { status: unsimulated }, Song: { status: partial } }
units: { empire/spearmen: { grant: [Dance, Song] }, empire/swordsmen: { grant: [Dance] } }`,
    "mine.yaml": listText("empire", ["captain of the empire", "spearmen", "swordsmen", "halberdiers, models: 30"]),
  });
  expect(contentWarnings(loadScenario({ scenario }, nodeFiles))).toEqual([
    "mine: not simulated: Dance, Song (in part)",
  ]);
});

test("a battle reads only the armies that are in it", () => {
  const read: string[] = [];
  const files = {
    ...nodeFiles,
    read: (path: string): Uint8Array => {
      read.push(path);
      return nodeFiles.read(path);
    },
  };
  loadScenario({}, files);
  expect(
    nodeFiles
      .shipped("army")
      .filter((path) => read.includes(path))
      .map(stemOf),
  ).toEqual(["empire", "orcs-and-goblins"]);
});

test.each<[Parameters<typeof loadScenario>[0], RegExp]>([
  [{ scenario: "battleline" }, /^unknown scenario "battleline"\. Did you mean "battleline-2000"/],
  [{ rules: "" }, /name of the pack is empty/],
  [{ lists: ["empire-200", SHIPPED] }, /^unknown list "empire-200"\. Did you mean "empire-2000"/],
  [{ lists: ["lost/empire-2000.yaml", SHIPPED] }, /does not exist\. For the shipped one, write "empire-2000"/],
  [{ lists: [SHIPPED] }, /needs two lists, not 1/],
])("the choice %j is refused", (choice, message) => {
  expect(refusal(() => loadScenario(choice, nodeFiles))).toMatch(message);
});

describe("battles", () => {
  const piece = (fields: string): string => `terrain:\n  - { width: 10, depth: 4, ${fields} }\n`;

  test("terrain may be placed by hand, up to the edge, and at random", () => {
    const random = "randomTerrain: { pieces: 3, weights: { Forests: 1 } }";
    expect(withBattle(`${piece("kind: Hill, x: 2, y: 24, facing: -90")}${random}`).battle).toEqual({
      name: "ford",
      width: 72,
      depth: 48,
      turns: 6,
      deploymentGap: 12,
      terrain: [{ kind: "hill", x: 2, y: 24, width: 10, depth: 4, facing: 270 }],
      randomTerrain: { pieces: [3, 3], weights: { forest: 1 } },
    });
  });

  test.each<[string, RegExp]>([
    [piece("kind: hill, x: 2, y: 24"), /ford\.yaml:2: terrain\[1\]: this hill is not wholly on the 72" x 48" table/],
    [piece("kind: forrest, x: 20, y: 24"), /:2: .* Did you mean "forest"/],
    [`${piece("kind: hill, x: 20, y: 24")}randomTerrain: { pieces: 40, weights: { hill: 1 } }`, /could be 41 pieces/],
    ["randomTerrain: { pieces: [6, 5], weights: { hill: 1 } }", /the least first/],
    ["randomTerrain: { pieces: 5, weights: { hill: 0 } }", /a weight above 0/],
    ["width: 20", /width: must be at least 24/],
    ["turns: 21", /turns: must be at most 20/],
    ["depth: 24", /leaves no room to deploy/],
  ])("%j is refused", (battle, message) => {
    expect(refusal(() => withBattle(battle))).toMatch(message);
  });

  test.each<[string[], RegExp]>([
    [["spearmen, models: 80, files: 5"], /mine\.yaml:3: .* Spearmen is 12.6" deep, .* 40" by 12"\. Give it more files/],
    [["spearmen, models: 51, files: 51"], /Spearmen is 40.2" wide/],
    [Array(12).fill("spearmen, models: 60"), /cannot all be deployed/],
  ])("a list that cannot be deployed is refused: %#", (entries, message) => {
    expect(refusal(() => withBattle("width: 40", listText("empire", entries)))).toMatch(message);
  });
});
