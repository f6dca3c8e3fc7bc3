/** Builds a list as a player would: a purchase at a time, none of which may break a rule that the list kept before. */

import { reviewList } from "../../list-rules/review.js";
import { keywordOf } from "../../names.js";
import type { ArmyUnit } from "../armies.js";
import { costOf, isSound, type Line, lineOf, sketchOf, unitsOf } from "../lines.js";
import { MAX_ENTRIES } from "../list.js";
import type { ListEntry } from "../list-entry.js";
import { listProblems } from "../list-problems.js";
import { type Offer, offersOf } from "../options.js";
import { type Draw, drawEntry, isCharacter, type Taste } from "../random-entry.js";
import type { ListUnit } from "../resolved.js";
import { fits, isEngineer, isMounted, isWizard } from "../unit-words.js";
import type { Catalogue } from "./catalogue.js";
import type { Sizes } from "./sizes.js";

/** Named characters are left out of most games, and each further unit of one kind is less likely than the last. */
const NAMED_WEIGHT = 0.3;
const REPEAT_WEIGHT = 0.5;
/** The most that characters take of the points, unless the general alone costs more. */
const CHARACTER_SHARE = 0.4;
const POINTS_PER_MACHINE = 500;
/** Spare points may take a unit this far past its usual range. */
const TOP_UP_STRETCH = 1.15;
const TOP_UP_SHARE = 0.5;
/** A character leaves his armour at home less often than a regiment its shields. */
const CHARACTER_OPTION_ODDS = 2.5;

export interface Wish {
  readonly from: readonly ArmyUnit[];
  readonly tries: number;
  readonly suits?: (unit: ListUnit) => boolean;
  readonly isBearer?: boolean;
}

export function pickWeighted<T>(choices: readonly T[], weightOf: (choice: T) => number, draw: Draw): T | undefined {
  const weights = choices.map(weightOf);
  let left = draw.rng.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
  return choices.find((_, index) => {
    left -= weights[index];
    return left < 0;
  });
}

function isMachine(unit: ListUnit): boolean {
  return fits(unit, ["war-machine"]);
}

function hostsOf({ effects }: ListUnit): string[] {
  return effects.flatMap(({ joinsOnly = [] }) => joinsOnly);
}

/** A wizard on foot whose allegiance bars him from some of his army's regiments. */
function isChoosyWizard(unit: ListUnit): boolean {
  const isOnFoot = unit.troopType.name === "infantry" && !isMounted(unit);
  return isOnFoot && isWizard(unit) && hostsOf(unit).some((entry) => entry.startsWith("not "));
}

function shelters(host: ListUnit, wizard: ListUnit): boolean {
  return !host.character && host.troopType.name === "infantry" && fits(host, hostsOf(wizard));
}

/** A pack that needs a handler for every so many beasts gets just that many. */
function withHandlers(entry: ListEntry, { data }: ArmyUnit): ListEntry {
  const { models = data.minModels } = entry;
  let { options } = entry;
  for (const { name, option } of offersOf(data)) {
    if (option.leastOnePer === undefined) continue;
    const others = options.filter((text) => text.replace(/^\d+ /, "") !== name);
    options = [...others, `${Math.max(option.min, Math.floor(models / option.leastOnePer))} ${name}`];
  }
  return { ...entry, options };
}

export class Shopper {
  private faults: number;

  constructor(
    readonly draw: Draw,
    private readonly catalogue: Catalogue,
    public lines: readonly Line[],
    private readonly favour: (id: string) => number = () => 1,
    /** How many models of each unit may be fielded, if there is a limit. */
    private readonly owned?: ReadonlyMap<string, number>,
  ) {
    this.faults = this.faultsOf(lines);
  }

  get left(): number {
    return this.draw.points - costOf(this.lines);
  }

  get isLegal(): boolean {
    return this.faults === 0 && this.left <= this.draw.pack.rules["army.maxShortfall"];
  }

  sourceOf(id: string): ArmyUnit | undefined {
    return this.draw.army.units.find((source) => this.catalogue.idOf(source) === id);
  }

  /** Takes these lines whatever they break, as when a unit is given up to make room. */
  force(lines: readonly Line[]): void {
    this.lines = lines;
    this.faults = this.faultsOf(lines);
  }

  /** Adds one unit, and says whether it did. */
  buy({ from, tries, suits = (): boolean => true, isBearer = false }: Wish): boolean {
    if (this.lines.length >= MAX_ENTRIES) return false;
    const open = this.inReach(from);
    for (let attempt = 0; attempt < tries; attempt++) {
      const source = pickWeighted(open, (each) => this.weightOf(each), this.draw);
      if (source === undefined) return false;
      const entry = this.entryFor(source, isBearer);
      if (entry === undefined) continue;
      const line = lineOf(entry, this.lines, this.draw);
      if (suits(line.unit) && this.isSensible(line.unit) && this.add(line)) return true;
    }
    return false;
  }

  /** Puts another entry in the place of one, and says whether it did. */
  rewrite(index: number, entry: ListEntry): boolean {
    const line = lineOf(entry, this.lines.slice(0, index), this.draw);
    return this.accept(this.lines.with(index, line), line);
  }

  /** The entry with another number of models. */
  resized(index: number, models: number): ListEntry {
    const { files, ...entry } = this.lines[index].entry;
    return { ...entry, models, ...(files !== undefined && files <= models && { files }) };
  }

  /** Spends what is left on more models, in these entries by turns. The first pass gives each only a part. */
  topUp(entries: readonly number[]): void {
    for (const share of [TOP_UP_SHARE, 1]) {
      for (const index of entries) {
        const { unit } = this.lines[index];
        const source = this.sourceOf(unit.id);
        if (source === undefined || unit.character) continue;
        const stretched = Math.floor(TOP_UP_STRETCH * Math.max(this.sizesOf(source).most, unit.models));
        const room = Math.min(stretched, unit.limits?.maxModels ?? stretched) - unit.models;
        const budget = entries.length === 1 ? this.left : share * this.left;
        const more = Math.min(room, this.spareOf(source), Math.floor(budget / (unit.points / unit.models)));
        if (more > 0) this.rewrite(index, this.resized(index, unit.models + more));
      }
    }
  }

  /** One who is fielded only as part of another unit comes with such a unit, if one can be afforded. */
  private entryFor(source: ArmyUnit, isBearer: boolean): ListEntry | undefined {
    const entry = withHandlers(drawEntry(source, this.draw, this.tasteFor(source, isBearer)), source);
    const { attaches } = source.data;
    if (attaches?.as !== "mixed") return entry;
    const hosts = this.draw.army.units.filter(
      (each) => each.data.attaches?.as !== "mixed" && this.catalogue.fits(each, attaches.to),
    );
    const host = pickWeighted(this.inReach(hosts), (each) => this.weightOf(each), this.draw);
    const hosted = host && this.entryFor(host, false);
    return hosted && { ...hosted, with: [entry] };
  }

  /** What a character is useless without: the only units that he or his steed can join, or a machine with no engineer yet. */
  private escortsOf(unit: ListUnit): ArmyUnit[] {
    if (!unit.character) return [];
    const { units } = this.draw.army;
    const fielded = unitsOf(this.lines);
    if (isEngineer(unit) && fielded.filter(isMachine).length <= fielded.filter(isEngineer).length)
      return units.filter(({ data }) => data.type === "war-machine");
    if (isChoosyWizard(unit) && !fielded.some((each) => shelters(each, unit)))
      return units.filter(({ data }) => data.type === "infantry" && data.category === "core");
    const wanted = [
      ...unit.attached.flatMap((part) => (part.as === "steed" ? hostsOf(part.unit) : [])),
      ...unit.effects.flatMap(({ safeWith = [] }) => safeWith),
    ];
    const company = units.filter(({ id }) => wanted.includes(keywordOf(id)));
    if (company.length > 0 && !fielded.some((each) => fits(each, wanted))) return company;
    const hosts = hostsOf(unit);
    return units.filter(({ id, data }) => data.needs !== undefined && hosts.includes(keywordOf(id)));
  }

  /** A character who needs an escort is bought with it, or not at all. */
  private add(line: Line): boolean {
    const lines = [...this.lines, line];
    const escorts = this.escortsOf(line.unit);
    if (escorts.length === 0) return this.accept(lines, line);
    const source = pickWeighted(this.inReach(escorts), (each) => this.weightOf(each), this.draw);
    if (source === undefined || lines.length >= MAX_ENTRIES) return false;
    const escort = lineOf(drawEntry(source, this.draw, this.tasteFor(source, false)), lines, this.draw);
    if (isChoosyWizard(line.unit) && !shelters(escort.unit, line.unit)) return false;
    return isSound(line.unit) && this.isSensible(escort.unit) && this.accept([...lines, escort], escort);
  }

  private inReach(sources: readonly ArmyUnit[]): ArmyUnit[] {
    return sources.filter((source) => this.mostOf(source) >= this.sizesOf(source).least);
  }

  private accept(lines: readonly Line[], changed: Line): boolean {
    if (costOf(lines) > this.draw.points || !isSound(changed.unit)) return false;
    const faults = this.faultsOf(lines);
    if (faults > this.faults) return false;
    this.lines = lines;
    this.faults = faults;
    return true;
  }

  private faultsOf(lines: readonly Line[]): number {
    const { army, pack, points } = this.draw;
    const sketch = sketchOf(lines, this.draw);
    const { breaches } = reviewList(sketch, army, pack, { fixed: points }).list;
    return listProblems({ ...sketch, breaches }, pack.rules, points).length;
  }

  private isSensible(unit: ListUnit): boolean {
    const { points } = this.draw;
    const units = [...unitsOf(this.lines), unit];
    const characters = units.filter(({ character }) => character);
    if (unit.character && characters.length > 1)
      return characters.reduce((sum, each) => sum + each.points, 0) <= CHARACTER_SHARE * points;
    return !isMachine(unit) || units.filter(isMachine).length <= Math.ceil(points / POINTS_PER_MACHINE);
  }

  private sizesOf(source: ArmyUnit): Sizes {
    const { minModels } = source.data;
    const {
      least = minModels,
      usual = least,
      most = least,
    } = this.catalogue.wares.get(this.catalogue.idOf(source)) ?? {};
    // A player fields what he has, even if that is fewer than most would.
    return {
      least: this.owned === undefined ? least : Math.max(minModels, Math.min(least, this.spareOf(source))),
      usual,
      most,
    };
  }

  private spareOf(source: ArmyUnit): number {
    if (this.owned === undefined) return Number.POSITIVE_INFINITY;
    const id = this.catalogue.idOf(source);
    const fielded = unitsOf(this.lines).reduce((sum, unit) => sum + (unit.id === id ? unit.models : 0), 0);
    return (this.owned.get(id) ?? 0) - fielded;
  }

  private mostOf(source: ArmyUnit): number {
    const { points, unitPoints } = source.data;
    const affordable = points > 0 ? Math.floor((this.left - unitPoints) / points) : Number.POSITIVE_INFINITY;
    return Math.min(this.sizesOf(source).most, affordable, this.spareOf(source));
  }

  private weightOf(source: ArmyUnit): number {
    const id = this.catalogue.idOf(source);
    const copies = this.lines.filter(({ unit }) => unit.id === id).length;
    return this.favour(id) * (source.data.unique ? NAMED_WEIGHT : 1) * REPEAT_WEIGHT ** copies;
  }

  private tasteFor(source: ArmyUnit, isBearer: boolean): Taste {
    const { least } = this.sizesOf(source);
    const odds = ({ name, option }: Offer): number => {
      if (option.role === "battle-standard") return isBearer ? Number.POSITIVE_INFINITY : 0;
      const id = this.catalogue.optionId(source, name);
      const isKit = isCharacter(source) && option.mount === undefined && option.steed === undefined;
      return (id === undefined ? 1 : this.favour(id)) * (isKit ? CHARACTER_OPTION_ODDS : 1);
    };
    return { models: least + this.draw.rng.below(this.mostOf(source) - least + 1), items: this.catalogue.items, odds };
  }
}
