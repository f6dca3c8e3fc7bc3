import { type ContentFiles, isPath, isShipped, locate, splitPack, stemOf } from "../files.js";
import { nameKey, quote, sameName, unknownName } from "../names.js";
import type { Place, Placed } from "../place.js";
import { readYaml } from "../yaml-file.js";
import { checkArmy } from "./army-check.js";
import { type ArmyFile, armySchema, type UnitData } from "./army-schema.js";
import { Audit, wordsOfArmy } from "./audit.js";
import { Glossary } from "./glossary.js";
import type { PackFile } from "./pack-schema.js";
import { type Definitions, definitionsSchema } from "./rule-schema.js";

export interface ArmyUnit {
  id: string;
  data: UnitData;
  /** That of the army where it was written, which a copy in another army keeps. */
  glossary: Glossary;
  home: Army;
}

export interface Army {
  id: string;
  /** How a list names it under this pack: its id, with its own pack's name in front if another army has taken that. */
  reference: string;
  /** It belongs to an earlier edition than the pack's. */
  isGuest: boolean;
  /** The pack files of editions before its own, whose magic items it cannot buy. */
  outdatedFiles: string[];
  /** What packs charge for magic items, the latest first. These overrule the army's own prices. */
  itemPrices: [name: string, points: number][];
  name: string;
  units: ArmyUnit[];
  file: Placed<ArmyFile>;
  glossary: Glossary;
  /** Its file and those that it includes. */
  definitions: Placed<Definitions>[];
}

export function findUnit(army: Army, idOrName: string): ArmyUnit | undefined {
  const key = nameKey(idOrName);
  const exact = idOrName.trim().toLowerCase();
  return (
    army.units.find(({ id, data }) => id.toLowerCase() === exact || data.name.toLowerCase() === exact) ??
    army.units.find(({ id }) => nameKey(id) === key) ??
    army.units.find(({ data }) => nameKey(data.name) === key) ??
    army.units.find(({ data }) => data.aliases.some((alias) => nameKey(alias) === key)) ??
    // A named character also answers to his name without its title.
    army.units.find(({ data }) => data.unique && nameKey(data.name.split(",")[0]) === key)
  );
}

export function unitNamed(army: Army, idOrName: string, place: Place): ArmyUnit {
  const unit = findUnit(army, idOrName);
  if (unit !== undefined) return unit;
  const ids = army.units.map(({ id }) => id);
  throw place.error(unknownName(`${army.name} unit`, idOrName, ids));
}

/** The armies as one pack sees them. Each is read when first needed, and once, so that it keeps the pack's patches. */
export class Armies {
  /** By id. A later pack's army takes the id of an earlier one's. */
  private readonly paths = new Map<string, string>();
  /** The layer that names each army file. */
  private readonly homes = new Map<string, number>();
  /** How many layers make up the rulebook. The rest amend it. */
  private readonly rulebookLength: number;
  private readonly read = new Map<string, Placed<ArmyFile>>();
  private readonly included = new Map<string, Placed<Definitions>>();
  private readonly loaded = new Map<string, Army>();
  private readonly glossaries = new Map<string, Glossary>();
  private everyRule: Glossary | undefined;
  private packRules: Glossary | undefined;

  constructor(
    private readonly layers: readonly Placed<PackFile>[],
    private readonly terrain: readonly string[],
    private readonly files: ContentFiles,
  ) {
    for (const [home, { value, place }] of layers.entries()) {
      for (const [index, reference] of value.armies.entries()) {
        const path = locate("army", reference, files, place.at("armies", index));
        this.paths.set(nameKey(stemOf(path)), path);
        this.homes.set(path, home);
      }
    }
    const first = layers.findIndex(({ value }) => value.armies.length > 0);
    this.rulebookLength =
      1 +
      Math.max(
        0,
        first,
        layers.findLastIndex(({ value }) => value.edition),
      );
  }

  /** The pack's own armies. */
  ids(): string[] {
    return [...this.paths.values()].filter((path) => !this.isGuest(path)).map(stemOf);
  }

  /** The references of an earlier edition's armies, which can be played under this one. */
  guests(): string[] {
    return [...this.homes.keys()].filter((path) => this.isGuest(path)).map((path) => this.referenceTo(path));
  }

  /** Gives bare ids the meaning that they have in `other`, so that two packs can be compared on the same lists. */
  readIdsAs(other: Armies): void {
    for (const [id, path] of other.paths) if (this.homes.has(path)) this.paths.set(id, path);
  }

  /** By the id, name or alias of one of the pack's armies, or else by shipped name or path. */
  named(reference: string, place: Place): Army {
    const isBare = !isPath(reference) && splitPack(reference).pack === undefined;
    const own = isBare ? this.pathNamed(reference.replace(/^the\s+/i, "")) : undefined;
    const path = own ?? locate("army", reference, this.files, place);
    const edition = this.files
      .shipped("pack")
      .map(stemOf)
      .find((pack) => this.files.shipped("army", pack).includes(path));
    if (edition !== undefined && !this.homes.has(path)) {
      throw place.error(
        `${quote(stemOf(path))} is an army of the pack ${edition}. Choose that pack, as with --rules ${edition}.`,
      );
    }
    return this.load(path);
  }

  /** The definitions of the pack and of these armies, which have been loaded. */
  glossaryOf(ids: readonly string[]): Glossary {
    const files = [...this.loaded.values()].filter(({ id }) => ids.includes(id)).map(({ file }) => file);
    const key = JSON.stringify(files.map(({ place }) => place.file));
    const glossary =
      this.glossaries.get(key) ?? new Glossary(this.layersAround(files), this.terrain, () => this.glossary());
    this.glossaries.set(key, glossary);
    return glossary;
  }

  /** The rules and equipment of the pack alone, unless a name is missing from them. */
  packGlossary(): Glossary {
    this.packRules ??= this.glossaryOf([]);
    return this.packRules;
  }

  /** The rules and equipment of the pack and all its armies, for a unit that belongs to none of them. */
  glossary(): Glossary {
    this.everyRule ??= new Glossary(this.layersAround(this.ownFiles()), this.terrain);
    return this.everyRule;
  }

  /** `words` are the keywords of further units, such as the inline ones of a fight. */
  audit(glossary: Glossary, words: readonly string[] = []): Audit {
    const own = this.layers.flatMap(({ value }) => [
      ...Object.keys(value.troopTypes),
      ...Object.keys(value.units).map((id) => id.slice(id.indexOf("/") + 1)),
      ...Object.values(value.forms).flatMap(({ keywords }) => keywords),
    ]);
    const allWords = (): string[] => this.ownFiles().flatMap(({ value }) => wordsOfArmy(value));
    return new Audit(glossary, [...own, ...words], allWords);
  }

  auditArmy({ file, glossary, definitions }: Army): void {
    const audit = this.audit(glossary, wordsOfArmy(file.value));
    audit.army(file);
    for (const each of definitions) audit.definitions(each);
  }

  /** The layers that amend the rulebook. */
  amendments(): Placed<PackFile>[] {
    return this.layers.slice(this.rulebookLength);
  }

  rulebook(): Placed<PackFile>[] {
    return this.layers.slice(0, this.rulebookLength);
  }

  /** Those of every army, which means reading them all. */
  armyDefinitions(): Placed<Definitions>[] {
    return this.ownFiles().flatMap((file) => this.definitionsOf(file));
  }

  private isGuest(path: string): boolean {
    return (this.homes.get(path) ?? this.rulebookLength) < this.rulebookLength - 1;
  }

  private earlierEditions(): string[] {
    const homes = [...this.homes].flatMap(([path, home]) => (this.isGuest(path) ? [home] : []));
    return this.layers.slice(0, 1 + Math.max(-1, ...homes)).map(({ place }) => place.file);
  }

  private referenceTo(path: string): string {
    const home = this.homes.get(path);
    const isShadowed = home !== undefined && this.isGuest(path) && this.paths.get(nameKey(stemOf(path))) !== path;
    return isShadowed ? `${stemOf(this.layers[home].place.file)}:${stemOf(path)}` : stemOf(path);
  }

  /** An army book overrules its own rulebook. A later edition, and any amendment, overrule both. */
  private layersAround(armies: readonly Placed<ArmyFile>[]): Placed<Definitions>[] {
    const last = this.rulebookLength - 1;
    const after = (layer: number): Placed<Definitions>[] =>
      armies
        .filter(({ place }) => Math.min(last, this.homes.get(place.file) ?? last) === layer)
        .flatMap((file) => this.definitionsOf(file));
    return this.layers.flatMap((layer, index) => [layer, ...after(index)]);
  }

  private itemPricesOf(path: string): Army["itemPrices"] {
    const prices = this.layers.flatMap(({ value }) => Object.entries(value.itemPrices));
    return prices.reverse().flatMap(([id, points]): Army["itemPrices"] => {
      const [item, army] = id.split("/").reverse();
      return army === undefined || sameName(army, this.referenceTo(path)) ? [[item.trim(), points]] : [];
    });
  }

  private definitionsOf(file: Placed<ArmyFile>): Placed<Definitions>[] {
    const included = file.value.include.map((reference, index) => {
      const path = locate("army", reference, this.files, file.place.at("include", index));
      const part = this.included.get(path) ?? readYaml(path, "army", definitionsSchema, this.files);
      this.included.set(path, part);
      return part;
    });
    return [file, ...included];
  }

  private pathNamed(name: string): string | undefined {
    const byId = this.paths.get(nameKey(name));
    if (byId !== undefined || this.files.shipped("army").some((path) => sameName(stemOf(path), name))) return byId;
    const answers = ({ value }: Placed<ArmyFile>): boolean =>
      [value.name, ...value.aliases].some((each) => sameName(each, name));
    return [...this.homes.keys()].reverse().find((path) => answers(this.fileAt(path)));
  }

  private ownFiles(): Placed<ArmyFile>[] {
    return [...this.homes.keys()]
      .filter((path) => this.isGuest(path) || this.ids().includes(stemOf(path)))
      .map((path) => this.fileAt(path));
  }

  private fileAt(path: string): Placed<ArmyFile> {
    const file = this.read.get(path) ?? readYaml(path, "army", armySchema, this.files);
    this.read.set(path, file);
    return file;
  }

  private load(path: string): Army {
    const known = this.loaded.get(path);
    if (known !== undefined) return known;

    const file = this.fileAt(path);
    const glossary = new Glossary(this.layersAround([file]), this.terrain, () => this.glossary());
    const definitions = this.definitionsOf(file);
    const army: Army = {
      id: stemOf(path),
      reference: this.referenceTo(path),
      isGuest: this.isGuest(path),
      outdatedFiles: this.isGuest(path) ? [] : this.earlierEditions(),
      itemPrices: this.itemPricesOf(path),
      name: file.value.name,
      units: [],
      file,
      glossary,
      definitions,
    };
    army.units = Object.entries(file.value.units).map(([id, data]) => ({ id, data, glossary, home: army }));
    checkArmy(army);
    // The tests audit the shipped armies, whose rules name each other's units: here it would mean reading them all.
    if (!isShipped("army", path, this.files)) this.auditArmy(army);
    this.loaded.set(path, army);
    return army;
  }
}
