/** Packs that are one change away from another, for finding out which change did what. */
import { type ContentFiles, locate, stemOf } from "../files.js";
import { Place } from "../place.js";
import { knobValue } from "./knob-words.js";
import type { Knobs } from "./knobs.js";
import { type Pack, stackPack } from "./pack.js";
import { type PackFile, packSchema } from "./pack-schema.js";
import type { Layer } from "./pack-sections.js";

interface PackPart {
  name: string;
  /** Throws an `InputError` if the change cannot stand alone. */
  load(): Pack;
}

interface Change {
  name: string;
  layers: Layer[];
  /** The same change in smaller pieces. */
  split?(): Change[];
}

const SECTION_NAMES: Partial<Record<keyof PackFile, string>> = {
  units: "the change to units",
  specialRules: "special rules",
  magicItems: "magic items",
  itemPrices: "item prices",
  listRules: "list rules",
  troopTypes: "troop types",
  terrainKinds: "terrain kinds",
};
const NO_CHANGES: (keyof PackFile)[] = ["description", "credit", "extends", "edition", "armies", "rules"];

/** Under another name than the file's, so that it brings none of a shipped pack's battles with it. */
function layerOf(fields: Partial<PackFile>, file: string): Layer {
  return { value: { ...packSchema.parse({}), ...fields }, place: new Place(`${file} (in part)`) };
}

function knobChange(knob: keyof Knobs, variant: Pack): Change {
  const value = variant.rules[knob];
  const name = typeof value === "object" ? knob : `${knob}: ${knobValue(value)}`;
  return { name, layers: [layerOf({ rules: { [knob]: value } }, variant.name)] };
}

function changedKnobs(knobs: readonly string[], base: Pack, variant: Pack): (keyof Knobs)[] {
  return (knobs as (keyof Knobs)[]).filter(
    (knob) => JSON.stringify(base.rules[knob]) !== JSON.stringify(variant.rules[knob]),
  );
}

/** The rules and armies that a file brings in for its other changes to use, and that change nothing by themselves. */
function newDefinitions({ value }: Layer, base: Pack): Partial<PackFile> {
  const { armies } = base;
  const keep = <T>(section: Record<string, T>, isKnown: (name: string) => unknown): Record<string, T> =>
    Object.fromEntries(
      Object.entries(section).filter(
        ([name, entry]) => !isKnown(name) && !(entry as { replaces: string[] }).replaces.length,
      ),
    );
  return {
    armies: value.armies,
    specialRules: keep(value.specialRules, (name) => armies.glossary().findRule(name)),
    equipment: keep(value.equipment, (name) => armies.glossary().ownEquipment(name)),
  };
}

function sectionChanges(layer: Layer, base: Pack): Change[] {
  const fresh = newDefinitions(layer, base);
  return (Object.keys(layer.value) as (keyof PackFile)[]).flatMap((key): Change[] => {
    const all = NO_CHANGES.includes(key) ? [] : Object.entries(layer.value[key] ?? {});
    const entries = all.filter(([name]) => !Object.hasOwn((fresh[key] as object) ?? {}, name));
    const changeOf = (name: string, some: typeof entries): Change => {
      const section = { ...(fresh[key] as object), ...Object.fromEntries(some) };
      return { name, layers: [layerOf({ ...fresh, [key]: section }, layer.place.file)] };
    };
    if (entries.length === 0) return [];
    const name = `${SECTION_NAMES[key] ?? key}${entries.length === 1 ? `: ${entries[0][0]}` : ""}`;
    return [{ ...changeOf(name, entries), split: () => entries.map((entry) => changeOf(entry[0], [entry])) }];
  });
}

/** A file's stacked packs, then its knobs, then its other sections. */
function changesIn(layer: Layer, base: Pack, variant: Pack, files: ContentFiles): Change[] {
  const isNew = ({ place }: Layer): boolean => !base.layers.some((each) => each.place.file === place.file);
  const stacked = layer.value.extends.flatMap((reference, index): Change[] => {
    const path = locate("pack", reference, files, layer.place.at("extends", index));
    const layers = layersOf(path, variant.layers, files).filter(isNew);
    const top = layers.at(-1);
    return top === undefined ? [] : [{ name: stemOf(path), layers, split: () => changesIn(top, base, variant, files) }];
  });
  const knobs = changedKnobs(Object.keys(layer.value.rules), base, variant).map((knob) => knobChange(knob, variant));
  const ownBattles =
    files.shipped("pack").includes(layer.place.file) && files.shipped("battle", stemOf(layer.place.file)).length > 0;
  const battles = {
    name: `the battles of ${stemOf(layer.place.file)}`,
    layers: [
      {
        ...layerOf(
          { terrainKinds: variant.layers.reduce((kinds, { value }) => Object.assign(kinds, value.terrainKinds), {}) },
          "",
        ),
        place: layer.place,
      },
    ],
  };
  return [...stacked, ...knobs, ...sectionChanges(layer, base), ...(ownBattles ? [battles] : [])];
}

/** A file and all that it extends, out of the layers of a pack that has it. */
function layersOf(path: string, layers: readonly Layer[], files: ContentFiles): Layer[] {
  const wanted = new Set([path]);
  for (const { value, place } of layers.toReversed())
    if (wanted.has(place.file))
      for (const reference of value.extends) wanted.add(locate("pack", reference, files, place));
  return layers.filter(({ place }) => wanted.has(place.file));
}

/** `base` with each of the variant's changes alone. A variant that is all one change is split further. */
export function partsOf(base: Pack, variant: Pack, files: ContentFiles): PackPart[] {
  const top = variant.layers[variant.layers.length - 1];
  const isInBase = base.layers.some(({ place }) => place.file === top.place.file);
  let changes = isInBase ? [] : changesIn(top, base, variant, files);
  while (changes.length === 1 && changes[0].split !== undefined) changes = changes[0].split();
  // Where the base has changes of its own, the variant undoes them.
  const tried = changes.flatMap(({ layers }) => layers.flatMap(({ value }) => Object.keys(value.rules)));
  const undone = changedKnobs(Object.keys(base.rules), base, variant).filter((knob) => !tried.includes(knob));
  return [...changes, ...undone.map((knob) => knobChange(knob, variant))].map(({ name, layers }) => ({
    name,
    load: () => stackPack(`${base.name} with ${name}`, [...base.layers, ...layers], files),
  }));
}

export function withKnob(pack: Pack, knob: string, value: unknown, name: string, files: ContentFiles): Pack {
  return stackPack(
    `${pack.name} with ${name}`,
    [...pack.layers, layerOf({ rules: { [knob]: value } }, pack.name)],
    files,
  );
}
