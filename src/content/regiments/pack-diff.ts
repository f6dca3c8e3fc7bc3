/** What differs between two packs, once each is applied in full. */

import { stemOf } from "../files.js";
import { listRuleDifferences } from "../list-rules/differences.js";
import { nameKey, sameName } from "../names.js";
import { Place } from "../place.js";
import type { Difference } from "../rulebook.js";
import { type Army, findUnit } from "./armies.js";
import { changesBetween, wordsFor } from "./change-words.js";
import type { Defined, Glossary } from "./glossary.js";
import { knobRows, knobValue } from "./knob-words.js";
import type { Pack } from "./pack.js";
import type { PackFile } from "./pack-schema.js";
import type { Layer } from "./pack-sections.js";
import { splitId } from "./unit-patch.js";

type Finder = (glossary: Glossary, name: string) => Defined<{ note?: string }> | undefined;

const DEFINITIONS: readonly [key: keyof PackFile, section: string, find: Finder][] = [
  ["specialRules", "Special rules", (glossary, name) => glossary.findRule(name)],
  ["equipment", "Equipment", (glossary, name) => glossary.ownEquipment(name)],
  ["magicItems", "Magic items", (glossary, name) => glossary.ownEquipment(name)],
  ["lores", "Lores", (glossary, name) => glossary.ownLore(name)],
  ["forms", "Summoned units and forms", (glossary, name) => glossary.findForm(name) as ReturnType<Finder>],
];

/** The keys that say how a pack is put together, or have wording of their own here. */
const WORDED = [
  "description",
  "credit",
  "extends",
  "edition",
  "armies",
  "rules",
  "units",
  "itemPrices",
  "listRules",
  "troopTypes",
  "terrainKinds",
];

function only(pack: Pack, other: Pack): Layer[] {
  return pack.layers.filter(({ place }) => !other.layers.some((layer) => layer.place.file === place.file));
}

/** The names under one key of any layer. Layers that both packs have count too, as they may apply in another order. */
function namesUnder(key: keyof PackFile, a: Pack, b: Pack): string[] {
  const shared = a.layers.findIndex(({ place }, index) => place.file !== b.layers[index]?.place.file);
  const layers = [a, b].flatMap((pack) => pack.layers.slice(shared < 0 ? a.layers.length : shared));
  const names = layers.flatMap(({ value }) =>
    Object.entries(value[key] ?? {}).flatMap(([name, entry]) => [name, ...(entry?.replaces ?? [])]),
  );
  return [...new Map(names.map((name) => [nameKey(name), name])).values()];
}

function differing(section: string, name: string, before: unknown, after: unknown): Difference[] {
  if (before === undefined && after === undefined) return [];
  if (after === undefined) return [{ section, name, change: "gone" }];
  if (before === undefined) return [{ section, name, change: `new: ${wordsFor(after)}` }];
  const changes = changesBetween(before, after);
  return changes.length === 0 ? [] : [{ section, name, change: changes.join("; ") }];
}

function knobs(a: Pack, b: Pack): Difference[] {
  return knobRows(b).flatMap(({ knob, value, meaning }) => {
    const before = a.rules[knob as keyof Pack["rules"]];
    if (JSON.stringify(before) === JSON.stringify(value)) return [];
    const change =
      typeof value === "object" ? changesBetween(before, value).join("; ") : `${wordsFor(before)} → ${wordsFor(value)}`;
    return [{ section: "Knobs", name: knob, change: `${meaning}: ${change || knobValue(value)}`, a: before, b: value }];
  });
}

function definitions(a: Pack, b: Pack): Difference[] {
  return DEFINITIONS.flatMap(([key, section, find]) =>
    namesUnder(key, a, b).flatMap((name) => {
      const [before, after] = [a, b].map(
        ({ armies }) => find(armies.packGlossary(), name) ?? find(armies.glossary(), name),
      );
      if (before !== undefined && after !== undefined && !sameName(before.name, after.name)) {
        if (sameName(before.name, name)) return [{ section, name: before.name, change: `played as ${after.name}` }];
        return sameName(after.name, name)
          ? [{ section, name: after.name, change: `no longer played as ${before.name}` }]
          : [];
      }
      const found = differing(section, after?.name ?? before?.name ?? name, before?.value, after?.value);
      // Where the author has put a changed rule in words, they read better than its data.
      const note = after?.value.note !== before?.value.note ? after?.value.note : undefined;
      return note === undefined
        ? found
        : found.map((each) => ({ ...each, change: `${before ? "now" : "new"}: ${note}` }));
    }),
  );
}

/** The same army file as the other pack plays it, if it does. */
function armyIn(pack: Pack, { file, id }: Army): Army | undefined {
  const references = [...pack.armies.ids(), ...pack.armies.guests()].filter((each) => each.replace(/^.*:/, "") === id);
  return references
    .map((each) => pack.armies.named(each, file.place))
    .find((army) => army.file.place.file === file.place.file);
}

function units(a: Pack, b: Pack): Difference[] {
  const found = [a, b].flatMap((pack) =>
    pack.layers.flatMap(({ value }) =>
      Object.keys(value.units).flatMap((id) => {
        const [army, unit] = splitId(pack.armies, id, new Place(id));
        const [before, after] = [a, b].map((each) => armyIn(each, army)).map((each) => each && findUnit(each, unit));
        const name = `${army.name}: ${(before ?? after)?.data.name}`;
        if (before !== undefined || after === undefined) return differing("Units", name, before?.data, after?.data);
        const { category, points, profile, equipment, special } = after.data;
        return differing("Units", name, undefined, { category, points, profile, equipment, special });
      }),
    ),
  );
  return [...new Map(found.map((each) => [each.name, each])).values()];
}

function merged(pack: Pack, key: keyof PackFile): Record<string, unknown> {
  return Object.assign({}, ...pack.layers.map(({ value }) => value[key]));
}

function itemPrices(a: Pack, b: Pack): Difference[] {
  return namesUnder("itemPrices", a, b).flatMap((id) => {
    const [before, after] = [a, b].map(
      (pack) =>
        merged(pack, "itemPrices")[id] ??
        pack.armies.packGlossary().findEquipment(id.replace(/^.*\//, ""))?.value.points,
    );
    return differing("Item prices", id, before, after);
  });
}

function kinds(a: Pack, b: Pack): Difference[] {
  const fields = (pack: Pack, key: "troopTypes" | "terrainKinds", name: string): object | undefined => {
    const entries = pack.layers.flatMap(({ value }) =>
      Object.entries(value[key]).filter(([each]) => sameName(each, name)),
    );
    return entries.length === 0 ? undefined : Object.assign({}, ...entries.map(([, entry]) => entry));
  };
  return (
    [
      ["troopTypes", "Troop types"],
      ["terrainKinds", "Terrain"],
    ] as const
  ).flatMap(([key, section]) =>
    namesUnder(key, a, b).flatMap((name) => differing(section, name, fields(a, key, name), fields(b, key, name))),
  );
}

/** Any other section is compared entry by entry, so that no difference goes unsaid. */
function otherSections(a: Pack, b: Pack): Difference[] {
  const keys = new Set([...a.layers, ...b.layers].flatMap(({ value }) => Object.keys(value) as (keyof PackFile)[]));
  return [...keys]
    .filter((key) => !WORDED.includes(key) && !DEFINITIONS.some(([each]) => each === key))
    .flatMap((key) => {
      const [before, after] = [merged(a, key), merged(b, key)];
      const section = key
        .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
        .replace(/^./, (letter) => letter.toUpperCase());
      return Object.keys({ ...before, ...after }).flatMap((name) =>
        differing(section, name, before[name], after[name]),
      );
    });
}

function described(layers: readonly Layer[], section: string): Difference[] {
  return layers.flatMap(({ value: { description }, place }) =>
    description === undefined ? [] : [{ section, name: stemOf(place.file), change: description }],
  );
}

export function packDifferences(a: Pack, b: Pack): Difference[] {
  const armies = changesBetween(a.armies.ids().sort(), b.armies.ids().sort());
  const changes = [
    ...knobs(a, b),
    ...definitions(a, b),
    ...kinds(a, b),
    ...armies.map((change) => ({ section: "Armies", name: b.name, change })),
    ...units(a, b),
    ...itemPrices(a, b),
    ...listRuleDifferences(a, b),
    ...otherSections(a, b),
  ];
  if (changes.length === 0) return [];
  return [...described(only(a, b), `Only in ${a.name}`), ...described(only(b, a), `Only in ${b.name}`), ...changes];
}
