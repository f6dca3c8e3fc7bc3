import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { stemOf } from "../../src/content/files.js";
import { contentWarnings, loadPack, loadRulebook, loadScenario } from "../../src/content/index.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { checkAmendments } from "../../src/content/regiments/amendments.js";
import { packDifferences } from "../../src/content/regiments/pack-diff.js";
import { partsOf } from "../../src/content/regiments/pack-parts.js";
import { packOf, whfb8 } from "./scratch.js";

const errata = nodeFiles.shipped("pack", "whfb8.5").map(stemOf);

describe("the 8.5 errata", () => {
  test("are all in the pack, and come apart again", () => {
    const parts = partsOf(whfb8, loadPack("whfb8.5", nodeFiles), nodeFiles).map(({ name }) => name);
    expect(parts).toEqual(expect.arrayContaining(errata));
  });

  test.each(errata)("%s can be taken alone, says what it does and changes something", (name) => {
    const differences = packDifferences(whfb8, packOf(`extends: whfb8.5:${name}`));
    expect(differences).toContainEqual(expect.objectContaining({ section: "Only in club", name }));
    expect(differences.at(-1)?.section).not.toBe("Only in club");
  });

  test("stack with the ETC pack", () => {
    const { rules } = packOf("extends: [whfb8.5, etc]");
    expect(rules["combat.disruptionCancelsSteadfast"]).toBe(true);
    expect(rules["magic.maxDice"]).toBe(5);
  });
});

describe("a shipped pack", () => {
  const packs = nodeFiles.shipped("pack").map(stemOf);

  test.each(packs)("%s names only what exists", { timeout: 60_000 }, (name) => {
    // A Warmaster pack checks every name as it loads.
    if (loadRulebook(name, nodeFiles).game === "warmaster") return;
    expect(() => checkAmendments(loadPack(name, nodeFiles).armies, () => true)).not.toThrow();
  });

  test.each([
    ["house", []],
    ["whfb8.5", []],
    ["swedish", []],
    ["etc", ["beastmen", "bretonnia", "daemons-of-chaos", "warriors-of-chaos"]],
  ])("%s is loaded without reading the armies whose units it leaves alone", (name, patched) => {
    const read = vi.fn(nodeFiles.read);
    loadPack(name, { ...nodeFiles, read });
    const paths = read.mock.calls.map(([path]) => path);
    const armies = nodeFiles.shipped("army").filter((path) => paths.includes(path));
    expect(armies.map(stemOf)).toEqual(patched);
  });
});

test.each(["etc-2400", "t9a-2400"])("the scenario %s warns of nothing", (scenario) => {
  expect(contentWarnings(loadScenario({ scenario }, nodeFiles))).toEqual([]);
});

test("the engine never asks which edition it plays", () => {
  const root = new URL("../../src/games/", import.meta.url);
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ts"));
  const asking = /["'`](whfb8|t9a|house|etc|swedish)\b|content\.pack\b/;
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((name) => asking.test(readFileSync(new URL(name, root), "utf8")))).toEqual([]);
});
