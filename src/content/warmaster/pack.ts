/** A Warmaster pack, with everything that it extends applied. */

import { InputError } from "../../core/input-error.js";
import { type ContentFiles, isShipped, locate, splitPack, stemOf } from "../files.js";
import { sameName, unknownName } from "../names.js";
import { collectLayers, foldersOf, mergeKnobs } from "../pack-layers.js";
import type { Place, Placed } from "../place.js";
import { gameOfPack } from "../scenario-file.js";
import { shippedListOf } from "../shipped.js";
import { readYaml } from "../yaml-file.js";
import { type Army, findIn, loadArmy, patchUnit } from "./army.js";
import { type Knobs, knobsSchema } from "./knobs.js";
import type { TerrainKind } from "./resolved.js";
import { type Item, type PackFile, packSchema, type Rule } from "./schemas.js";

export const GAME = "warmaster";

export type Layer = Placed<PackFile>;

export class Pack {
  readonly rules: Knobs;
  readonly folders: string[];
  readonly terrainKinds: TerrainKind[];
  readonly items: Record<string, Item>;
  /** The paths of its armies, by their ids. */
  private readonly paths = new Map<string, string>();
  private readonly loaded = new Map<string, Army>();

  constructor(
    readonly name: string,
    readonly layers: readonly Layer[],
    readonly files: ContentFiles,
  ) {
    this.rules = mergeKnobs(layers, knobsSchema, 'Add "extends: warmaster" to start from the rulebook.');
    this.folders = foldersOf(layers, files);
    this.terrainKinds = Object.entries(this.merged("terrainKinds")).map(([kind, data]) => ({ ...data, name: kind }));
    this.items = {};
    for (const path of files.shipped("army", GAME)) this.paths.set(stemOf(path), path);
    for (const { value, place } of layers) {
      for (const [index, reference] of value.armies.entries()) {
        const path = locate("army", reference, files, place.at("armies", index), [GAME]);
        this.paths.set(stemOf(path), path);
      }
      Object.assign(this.items, value.magicItems);
      for (const [item, points] of Object.entries(value.itemPrices)) {
        const [key, { bearer, trait }] = findIn(this.items, item, "magic item", place.at("itemPrices", item));
        this.items[key] = { bearer, trait, points };
      }
    }
    // A fault in a change to a unit is found now, and not when its army first plays.
    for (const { value, place } of layers)
      for (const id of Object.keys(value.units)) this.army(armyPartOf(id, place), place.at("units", id));
  }

  ids(): string[] {
    return [...this.paths.keys()];
  }

  /** The shipped armies that have a shipped list, and any of the user's own. The rest lack too many of their rules. */
  fieldedIds(): string[] {
    const shipped = this.files.shipped("army", GAME);
    return [...this.paths].flatMap(([id, path]) =>
      shipped.includes(path) && !shippedListOf(id, this, this.files) ? [] : id,
    );
  }

  /** By id, name or path. */
  army(reference: string, place: Place): Army {
    const own = this.idOf(reference);
    if (own !== undefined) return this.load(this.paths.get(own) ?? own, own);
    const path = this.files.resolve(reference, place.file);
    if (this.files.exists(path)) return this.load(path, path);
    throw place.error(unknownName("Warmaster army", reference, this.ids()));
  }

  /** The id of the pack's own army that some text names, if it does. */
  idOf(reference: string): string | undefined {
    const { pack = GAME, name } = splitPack(reference);
    if (![GAME, ...this.folders].some((folder) => sameName(folder, pack))) return undefined;
    const byId = this.ids().find((id) => sameName(id, name) || sameName(`the ${id}`, name));
    return byId ?? [...this.paths].find(([id, path]) => sameName(this.load(path, id).name, name))?.[0];
  }

  merged<Key extends "terrainKinds" | "specialRules">(key: Key): PackFile[Key] {
    return Object.assign({}, ...this.layers.map(({ value }) => value[key]));
  }

  private load(path: string, reference: string): Army {
    let army = this.loaded.get(path);
    if (army !== undefined) return army;
    const [first, ...later] = this.layers.map(({ value }) => value.specialRules);
    army = loadArmy(path, reference, first, Object.assign({}, ...later) as Record<string, Rule>, this.files);
    for (const { value, place } of this.layers) {
      for (const [id, patch] of Object.entries(value.units)) {
        const named = splitPack(armyPartOf(id, place)).name;
        if (sameName(named, army.id) || sameName(named, army.name))
          patchUnit(army, id.slice(id.indexOf("/") + 1), patch, place.at("units", id));
      }
    }
    this.loaded.set(path, army);
    return army;
  }
}

function armyPartOf(id: string, place: Place): string {
  if (!id.includes("/")) throw place.at("units", id).error('write the army and the unit, as in "empire/knights".');
  return id.slice(0, id.indexOf("/"));
}

export function loadPack(path: string, files: ContentFiles): Pack {
  const layers = collectLayers(path, files, (each) => {
    if (isShipped("pack", each, files) && gameOfPack(each, files) !== GAME)
      throw new InputError(`${path}: ${stemOf(each)} is not a Warmaster pack, so it cannot be stacked with one.`);
    return readYaml(each, "pack", packSchema, files, GAME);
  });
  return new Pack(stemOf(path), layers, files);
}
