import { expect, test } from "vitest";
import type { z } from "zod";
import { loadRulebook } from "../src/content/games.js";
import { loadPack } from "../src/content/index.js";
import { keywordOf } from "../src/content/names.js";
import { nodeFiles } from "../src/content/node-files.js";
import { packJsonSchema } from "../src/content/pack-json-schema.js";
import { DEEDS } from "../src/content/regiments/effect-schema.js";
import { type Knobs, knobsSchema } from "../src/content/regiments/knobs.js";
import { MOMENTS, STATES, TERMS, VARIABLES, WORDS } from "../src/content/regiments/terms/index.js";
import { WORDS as ENGINE } from "../src/games/regiments/chapters.js";

const code = (name: string): string => `\`${name}\``;

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function meanings(heading: string, words: Record<string, string>): string {
  return table(
    [heading, "Meaning"],
    Object.entries(words).map(([name, meaning]) => [code(name), meaning]),
  );
}

function knobs(): string {
  const { rules } = loadPack("whfb8", nodeFiles);
  const rows = Object.entries<z.ZodType>(knobsSchema.shape).map(([knob, schema]) => {
    const value = rules[knob as keyof Knobs];
    const choices = "options" in schema ? `: ${(schema.options as string[]).map(code).join(", ")}` : "";
    return [code(knob), typeof value === "object" ? "see the pack" : String(value), `${schema.description}${choices}`];
  });
  return table(
    ["Knob", "In `whfb8`", "Meaning"],
    rows.toSorted(([a], [b]) => a.split(".")[0].localeCompare(b.split(".")[0])),
  );
}

function terms(scope: string): string {
  const own = Object.entries(TERMS).filter(([, term]) => term.scope === scope);
  const rows = own.map(([name, { kind, isQuality, meaning }]) => [code(name), isQuality ? "quality" : kind, meaning]);
  return table(["Term", "Kind", "Meaning"], rows);
}

function deeds(): string {
  const rows = Object.entries<z.ZodType>(DEEDS).map(([verb, schema]) => {
    const fields = "shape" in schema ? Object.keys(schema.shape as object) : [];
    return [code(verb), fields.map(code).join(", "), String(schema.description)];
  });
  return table(["Verb", "Arguments", "Meaning"], rows);
}

const reference = (): string => `# Reference

Every knob of a [pack](packs.md), and every word of an [effect](effects.md). \`npm run reference\` writes this page from the
schemas.

## Knobs

${knobs()}

## Terms

| Kind | Written as | Several together |
| --- | --- | --- |
| trait | \`traits: [stubborn]\` | Count once |
| quality | A trait of an attack, which a defence can name under \`from\` | Count once |
| amount | \`modify: { armour: 1 }\` | Add up |
| score | \`ward: 4\` | The lowest counts |
| level | \`magicResistance: 2\` | The highest counts |
| roll | \`multipleWounds: D6\` | The highest mean counts |
| reroll | \`rerollToHit: ones\`, or \`failures\`, \`sixes\` or \`successes\` | All count |
| names, filter | \`hates: [dwarf]\` | All count |

### Of a model

${terms("model")}

### Of an attack

${terms("attack")}

### Of a defence

${terms("defence")}

## Moments

${meanings("Moment", MOMENTS)}

## States

${meanings("State", STATES)}

## Variables

${meanings("Variable", VARIABLES)}

## Deeds

${deeds()}
`;

test("the reference page is up to date", async () => {
  expect(reference()).not.toContain("undefined");
  await expect(reference()).toMatchFileSnapshot("../docs/reference.md");
});

test("the JSON Schema is up to date", async () => {
  await expect(`${JSON.stringify(packJsonSchema(loadRulebook("whfb8", nodeFiles)))}\n`).toMatchFileSnapshot(
    "../scenarios/pack.schema.json",
  );
});

test("no two words of a filter are spellings of one", () => {
  const traits = Object.entries(TERMS).filter(([, { kind, scope }]) => kind === "trait" && scope !== "defence");
  const words = [...new Set([...traits.map(([name]) => name), ...Object.keys(STATES)])];
  const keywords = words.map(keywordOf);
  expect(words.filter((_, index) => keywords.indexOf(keywords[index]) !== index)).toEqual([]);
});

test.each(["terms", "moments", "states", "variables"] as const)(
  "no two parts of the rules share one of their %s",
  (part) => {
    const names = WORDS.flatMap((words) => Object.keys(words[part]));
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  },
);

test("the engine plays every verb, state and variable that a file may use, and no others", () => {
  const names = (words: object): string[] => Object.keys(words).sort();
  expect(names(ENGINE.verbs)).toEqual(names(DEEDS));
  expect(names(ENGINE.states)).toEqual(names(STATES));
  expect(names(ENGINE.variables)).toEqual(names(VARIABLES));
});

test("the qualities of an attack fit in one word", () => {
  expect(Object.values(TERMS).filter((term) => term.isQuality).length).toBeLessThan(32);
});
