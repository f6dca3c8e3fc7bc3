import { InputError } from "../../../core/input-error.js";
import type { Rng } from "../../../core/rng.js";
import { loadCollection } from "../../collection.js";
import { type ContentFiles, locate } from "../../files.js";
import { reviewList } from "../../list-rules/review.js";
import {
  type ArmyName,
  type Market,
  type MarketChoice,
  type Muster,
  type Order,
  priceListText,
  type Swap,
  type SwapLimits,
  type Ware,
} from "../../market.js";
import { sameName, unknownName } from "../../names.js";
import { Place } from "../../place.js";
import { loadAnyList } from "../../rosters/load-any-list.js";
import { Scenario } from "../../scenario-file.js";
import { shippedFor, shippedListOf } from "../../shipped.js";
import { type Army, findUnit, unitNamed } from "../armies.js";
import { checkDeployable, isFullSized, loadBattle } from "../battle.js";
import type { Line } from "../lines.js";
import { listSchema, resolveArmyList } from "../list.js";
import { listProblems } from "../list-problems.js";
import { type Item, itemsOnSale } from "../magic-items.js";
import { loadPack, type Pack } from "../pack.js";
import { pick } from "../random-entry.js";
import { contentOf } from "../references.js";
import type { ArmyList, BattlePlan, ListUnit, RegimentsContent } from "../resolved.js";
import { splitId } from "../unit-patch.js";
import { withAttached } from "../unit-words.js";
import { warningsAbout } from "../warnings.js";
import { Catalogue } from "./catalogue.js";
import { fillUp, shopFor } from "./sensible-list.js";
import { Shopper } from "./shopper.js";
import { changesSince, trySwap } from "./swaps.js";

const MOST_STARTS = 60;
/** After so many false starts, any legal list will do. */
const FUSSY_STARTS = 12;
const MOST_REFILLS = 10;
const INSISTENT_ODDS = 100;
/** A swap that leaves more than this share of the points unspent is not worth a trial. */
const MOST_WASTE = 0.02;

export class RegimentsMarket implements Market {
  readonly pack: string;
  readonly packPath: string;
  readonly scenario: string;
  readonly points: number;
  readonly battles: readonly string[];
  readonly goesByPoints: boolean;
  private readonly rules: Pack;
  private readonly plans: readonly BattlePlan[];
  /** The game is of the size that the pack sets for its armies, if it sets one. */
  private readonly isPacksSize: boolean;
  private readonly catalogues: Map<string, Catalogue>;
  private readonly known = new Map<string, Army>();

  constructor(
    private readonly choice: MarketChoice,
    private readonly files: ContentFiles,
    /** The market that this one reprices. */
    original?: RegimentsMarket,
  ) {
    const scenario = new Scenario({ scenario: choice.scenario, rules: choice.rules }, files);
    const pack = loadPack(scenario.packPath, files);
    this.rules = pack;
    this.pack = pack.name;
    this.packPath = scenario.packPath;
    this.scenario = scenario.name;
    this.catalogues = original?.catalogues ?? new Map();
    const given = original?.points ?? choice.points;
    const usual = given === undefined ? loadAnyList(scenario.listPaths(pack)[0], pack, files) : undefined;
    this.points = given ?? Math.ceil(usual?.list.pointsLimit ?? 0);
    this.isPacksSize = original?.isPacksSize ?? (usual !== undefined && this.sizeFor(usual.army) === this.points);
    this.plans = choice.everyBattle
      ? shippedFor("battle", pack, files)
          .map((path) => loadBattle(path, pack, files))
          .filter(isFullSized)
      : [loadBattle(scenario.battlePath(pack), pack, files)];
    this.battles = this.plans.map(({ name }) => name);
    this.goesByPoints = this.plans.every(
      ({ breakingPoints, watchtower, objectives }) => objectives !== undefined || !(breakingPoints ?? watchtower),
    );
  }

  armies(): ArmyName[] {
    return this.rules.armies.ids().map((id) => this.army(id, "the pack"));
  }

  army(name: string, flag: string): ArmyName {
    return this.meet(this.rules.armies.named(name, new Place(flag)), flag);
  }

  nameOf(army: string): string {
    return this.armyOf(army).name;
  }

  allowance(army: string): number {
    return this.isPacksSize ? this.sizeFor(this.armyOf(army)) : this.points;
  }

  unit(name: string, flag: string): string {
    const place = new Place(flag);
    const [army, unit] = splitId(this.rules.armies, name, place);
    return `${this.meet(army, flag).id}/${unitNamed(army, unit, place).id}`;
  }

  wares(army: string): readonly Ware[] {
    return [...this.catalogueOf(army).wares.values()];
  }

  shippedLists(): string[] {
    return this.rules.armies.ids().flatMap((army) => shippedListOf(army, this.rules, this.files) ?? []);
  }

  load(name: string): Muster & { warnings: string[] } {
    const path = locate("list", name, this.files, undefined, this.rules.folders);
    const loaded = loadAnyList(path, this.rules, this.files);
    for (const plan of this.plans) checkDeployable(loaded, plan, this.rules.rules);
    const { list, army, native, notes } = loaded;
    this.meet(army, path);
    return { ...this.musterOf(list, native.units), warnings: [...notes, ...warningsAbout(list, this.rules.rules)] };
  }

  draw({ army: id, points, favour, must = [] }: Order, rng: Rng): Muster {
    const { outlets } = this.catalogueOf(id);
    const isOption = (ware: string): boolean => outlets.has(ware);
    for (let start = 0; start < MOST_STARTS; start++) {
      const keen = (ware: string): number =>
        isOption(ware) && must.includes(ware) ? INSISTENT_ODDS : (favour?.(ware) ?? 1);
      const shopper = this.shopper(id, points, [], rng, keen);
      const units = must.map((ware) => (isOption(ware) ? `${id}/${pick(outlets.get(ware) ?? [], rng).unit}` : ware));
      const wanted = units.flatMap((unit) => shopper.sourceOf(unit) ?? []);
      const muster = shopFor(shopper, wanted, start >= FUSSY_STARTS) ? this.finish(shopper, `${id}-drawn`) : null;
      if (muster !== null && must.every((ware) => muster.roster.purchases.some((each) => each.id === ware)))
        return muster;
    }
    const unit = must.length === 0 ? "" : ` with ${must[0]}`;
    throw new InputError(
      `No legal ${this.armyOf(id).name} list of ${points} points${unit} was found that can be deployed in ${this.battles.join(", ")} under ${this.pack}. Try another size with --points.`,
    );
  }

  without(muster: Muster, ware: string, rng: Rng): Muster | null {
    const { army, pointsLimit = muster.list.points, name } = muster.list;
    const buyers = muster.roster.purchases.filter(({ id }) => id === ware).map(({ entry }) => entry);
    const kept = linesOf(muster).filter((_, entry) => !buyers.includes(entry));
    for (let attempt = 0; attempt < MOST_REFILLS; attempt++) {
      const shopper = this.shopper(army, pointsLimit, kept, rng, (id) => Number(id !== ware));
      // The units that had an option come back without it.
      const from = buyers.flatMap((entry) => shopper.sourceOf(muster.list.units[entry].id) ?? []);
      for (const source of from) shopper.buy({ from: [source], tries: MOST_REFILLS });
      // What he led, or the Core that it made up, has to come from somewhere.
      if (shopper.isLegal) fillUp(shopper, true);
      else shopFor(shopper, []);
      const rest = this.finish(shopper, name);
      if (rest !== null) return rest;
    }
    return null;
  }

  swap(muster: Muster, limits: SwapLimits, rng: Rng): Swap | null {
    const { army, points, pointsLimit = points, name } = muster.list;
    const lines = linesOf(muster);
    const shopper = this.shopper(army, pointsLimit, lines, rng, limits.favour, limits.owned);
    try {
      if (!trySwap(shopper, limits)) return null;
    } catch (error) {
      // An option that it gave up was needed for an item or a lore.
      if (error instanceof InputError) return null;
      throw error;
    }
    const changes = changesSince(lines, shopper);
    if (changes.length === 0 || shopper.left > Math.max(0, pointsLimit - points) + MOST_WASTE * pointsLimit)
      return null;
    const swapped = this.finish(shopper, name);
    return swapped && { muster: swapped, changes };
  }

  entriesNamed({ list }: Muster, name: string, flag: string): number[] {
    const kind = findUnit(this.armyOf(list.army), name.replace(`${list.army}/`, ""));
    const entries = list.units.flatMap((unit, index) =>
      sameName(unit.name, name) || unit.id === `${list.army}/${kind?.id}` ? [index] : [],
    );
    if (entries.length > 0) return entries;
    const names = list.units.map((unit) => unit.name);
    throw new InputError(`${flag}: ${unknownName(`unit of ${list.name}`, name, names)}`);
  }

  collection(path: string, id: string): Map<string, number> {
    const army = this.armyOf(id);
    return loadCollection(path, this.files, {
      army,
      idOfArmy: (name, place) => this.rules.armies.named(name, place).id,
      has: (name) => findUnit(army, name) !== undefined,
      unit: (name, place) => {
        const unit = unitNamed(army, name, place);
        return { id: unit.id, name: unit.data.name, least: unit.data.minModels };
      },
      list: (found, files) => {
        const { list } = loadAnyList(found, this.rules, files);
        return { ...list, units: list.units.flatMap(withAttached) };
      },
    });
  }

  ownedIn({ list }: Muster): [string, number][] {
    return list.units.map(({ id, models }) => [id, models]);
  }

  surcharged({ list }: Muster, markups: readonly number[]): ArmyList {
    const own = list as ArmyList;
    return { ...own, units: own.units.map((unit, entry) => dearerBy(markups[entry], unit)) };
  }

  content(battle: number, a: Muster, b: Muster): RegimentsContent {
    return contentOf(this.scenario, this.rules, this.plans[battle], [a.list as ArmyList, b.list as ArmyList]);
  }

  canReprice(army: string): boolean {
    const { armies } = this.rules;
    const { reference } = this.armyOf(army);
    return (
      [...armies.ids(), ...armies.guests()].includes(reference) &&
      armies.named(reference, new Place(army)) === this.armyOf(army)
    );
  }

  sources(armies: readonly string[]): string[] {
    const books = armies.flatMap((id) => this.armyOf(id).definitions);
    return [...this.rules.layers, ...books].map(({ place }) => place.file);
  }

  priceList(base: string, about: string, prices: ReadonlyMap<string, number>): string {
    const changes = [...this.catalogues].flatMap(([id, { wares, outlets }]) => {
      const { reference } = this.armyOf(id);
      return [...prices].flatMap(([ware, points]) => [
        ...(wares.get(ware)?.kind === "unit" ? [{ unit: `${reference}${ware.slice(id.length)}`, points }] : []),
        ...(outlets.get(ware) ?? []).map(({ unit, option }) => ({ unit: `${reference}/${unit}`, option, points })),
      ]);
    });
    return priceListText(base, about, changes);
  }

  under(packPath: string): Market {
    const market = new RegimentsMarket({ ...this.choice, rules: packPath }, this.files, this);
    for (const { file } of this.known.values()) market.army(file.place.file, packPath);
    return market;
  }

  digestible(armies: readonly string[]): unknown {
    const books = armies.map((id) => this.armyOf(id).definitions.map(({ value }) => value));
    return [this.rules.layers.map(({ value }) => value), this.plans, this.points, books];
  }

  private sizeFor(army: Army): number {
    const empty = { name: "", army: army.id, armyName: army.name, points: this.points, units: [] };
    return reviewList(empty, army, this.rules, {}).list.pointsLimit ?? this.points;
  }

  private meet(army: Army, flag: string): ArmyName {
    if ((this.known.get(army.id) ?? army) !== army)
      throw new InputError(
        `${flag}: two different army books are called ${army.id}. A study can have only one of them.`,
      );
    this.known.set(army.id, army);
    return { id: army.id, name: army.name };
  }

  private armyOf(id: string): Army {
    return this.known.get(id) ?? this.rules.armies.named(id, new Place(id));
  }

  private catalogueOf(id: string): Catalogue {
    const army = this.armyOf(id);
    const catalogue = this.catalogues.get(id) ?? new Catalogue(army, this.rules, this.points, this.triedItems(army));
    this.catalogues.set(id, catalogue);
    return catalogue;
  }

  /** Most items are poor buys for most bearers, so drawn lists keep to those of the army's shipped list, if it has one. */
  private triedItems(army: Army): Item[] {
    const path = shippedListOf(army.id, this.rules, this.files);
    try {
      const units = path === undefined ? [] : loadAnyList(path, this.rules, this.files).list.units;
      return itemsOnSale(army).filter(({ name }) =>
        units.some(({ limits }) => Object.hasOwn(limits?.taken ?? {}, name)),
      );
    } catch (error) {
      // The pack has withdrawn something that the list takes.
      if (error instanceof InputError) return [];
      throw error;
    }
  }

  private shopper(
    id: string,
    points: number,
    lines: readonly Line[],
    rng: Rng,
    favour?: Order["favour"],
    owned?: SwapLimits["owned"],
  ): Shopper {
    const army = this.armyOf(id);
    const draw = { army, pack: this.rules, points, rng, place: new Place(`a drawn ${army.name} list`) };
    return new Shopper(draw, this.catalogueOf(id), lines, favour, owned);
  }

  /** Null if the list is illegal, or cannot be deployed. */
  private finish({ isLegal, lines, draw }: Shopper, name: string): Muster | null {
    if (!isLegal) return null;
    const { army, pack, points, place } = draw;
    const units = lines.map(({ entry }) => entry);
    try {
      const resolved = resolveArmyList({ army: army.reference, points, units }, army, name, pack, place);
      const { list } = reviewList(resolved, army, pack, { fixed: points });
      for (const plan of this.plans) checkDeployable({ list, place }, plan, pack.rules);
      return listProblems(list, pack.rules, points).length === 0 ? this.musterOf(list, units) : null;
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  private musterOf(list: ArmyList, units: readonly object[]): Muster {
    const { name, army: id, points, pointsLimit } = list;
    const army = this.armyOf(id);
    const file = { format: 1, army: army.reference, points: pointsLimit && Math.ceil(pointsLimit), units };
    const purchases = this.catalogueOf(id).purchasesOf(list.units, army);
    return { list, roster: { name, army: id, points, purchases, file } };
  }
}

/** What is attached to the unit bears its share. */
function dearerBy(markup: number, unit: ListUnit): ListUnit {
  if (markup === 0) return unit;
  const attached = unit.attached.map((each) => ({
    ...each,
    unit: dearerBy(Math.trunc((markup * each.unit.points) / unit.points), each.unit),
  }));
  return { ...unit, points: unit.points + markup, attached };
}

/** A general who was only the fittest gives way to a fitter one. */
function linesOf({ list, roster }: Muster): Line[] {
  const { format: _format, ...file } = roster.file as { format: number };
  return listSchema.parse(file).units.map((entry, index) => ({
    entry,
    unit: { ...(list as ArmyList).units[index], general: entry.general ?? false },
  }));
}
