import { InputError } from "../../core/input-error.js";
import type { Rng } from "../../core/rng.js";
import { loadCollection } from "../collection.js";
import { type ContentFiles, locate } from "../files.js";
import {
  type ArmyName,
  type Market,
  type MarketChoice,
  type Muster,
  type Order,
  type Purchase,
  priceListText,
  type Swap,
  type SwapLimits,
  type Ware,
} from "../market.js";
import { sameName, unknownName } from "../names.js";
import { Place } from "../place.js";
import { Scenario } from "../scenario-file.js";
import { shippedFor, shippedListOf } from "../shipped.js";
import { type Army, findUnit, unitNamed } from "./army.js";
import { checkDeployable, loadBattle } from "./battle.js";
import { itemPrice, listOf, resolveUnit, upgradePrice, upgradesOpenTo } from "./list.js";
import { openList } from "./open-list.js";
import { GAME, loadPack, type Pack } from "./pack.js";
import type { ArmyList, BattlePlan, WarmasterContent } from "./resolved.js";
import { contentOf, warningsAbout } from "./rulebook.js";
import type { Entry } from "./schemas.js";
import { itemWare, type Line, Shopper, upgradeWare } from "./shopper.js";

const MOST_STARTS = 30;
/** A swap that leaves more than this share of the points unspent is not worth a trial. */
const MOST_WASTE = 0.02;
/** The share of swaps that change an upgrade or an item, and not a unit. */
const KIT_SWAPS = 0.25;

/** A unit is one ware however many stands it has, since its size is fixed. */
export class WarmasterMarket implements Market {
  readonly pack: string;
  readonly packPath: string;
  readonly scenario: string;
  readonly points: number;
  readonly battles: readonly string[];
  readonly goesByPoints: boolean;
  private readonly rules: Pack;
  private readonly plans: readonly BattlePlan[];
  private readonly known = new Map<string, Army>();

  constructor(
    private readonly choice: MarketChoice,
    private readonly files: ContentFiles,
  ) {
    const scenario = new Scenario(choice, files);
    const pack = loadPack(scenario.packPath, files);
    this.rules = pack;
    this.pack = pack.name;
    this.packPath = scenario.packPath;
    this.scenario = scenario.name;
    this.points = choice.points ?? openList(scenario.listPaths(pack)[0], pack, files).list.pointsLimit;
    const paths = choice.everyBattle ? shippedFor("battle", pack, files) : [scenario.battlePath(pack)];
    this.plans = paths.map((path) => loadBattle(path, pack));
    this.battles = this.plans.map(({ name }) => name);
    this.goesByPoints = this.plans.every(({ objective }) => objective === "points");
  }

  armies(): ArmyName[] {
    return this.rules.fieldedIds().map((id) => this.army(id, "the pack"));
  }

  army(name: string, flag: string): ArmyName {
    const army = this.rules.army(name, new Place(flag));
    this.known.set(army.id, army);
    return { id: army.id, name: army.name };
  }

  nameOf(army: string): string {
    return this.armyOf(army).name;
  }

  allowance(): number {
    return this.points;
  }

  unit(name: string, flag: string): string {
    if (!name.includes("/")) throw new InputError(`${flag}: write the army and the unit, as in "empire/knights".`);
    const { id } = this.army(name.slice(0, name.lastIndexOf("/")), flag);
    return `${id}/${unitNamed(this.armyOf(id), name, new Place(flag))}`;
  }

  wares(id: string): Ware[] {
    const [army, pack, place] = [this.armyOf(id), this.rules, new Place(id)];
    const ware = (kind: Ware["kind"], key: string, name: string, points: number, entry?: Entry): Ware => ({
      ...{
        id: key,
        kind,
        army: id,
        name,
        points,
        fixed: 0,
        least: 1,
        usual: 1,
        most: 1,
        variants: [],
        provisional: [],
      },
      takers: kind === "option" && entry ? [army.units[entry.unit].name] : [],
      unsimulated: entry ? resolveUnit(entry, army, pack, place).unsimulated : [],
    });
    return [
      ...Object.entries(army.units).flatMap(([unit, { name, points }]) => [
        ware("unit", `${id}/${unit}`, name, points, { unit, options: [] }),
        ...upgradesOpenTo(army, unit, [])
          .filter((upgrade) => army.upgrades[upgrade].kind !== "swap")
          .map((upgrade) =>
            ware("option", upgradeWare(army, unit, upgrade), upgrade, upgradePrice(army, unit, upgrade), {
              unit,
              options: [upgrade],
            }),
          ),
      ]),
      ...Object.entries(pack.items).map(([name, { points }]) => ware("item", itemWare(army, name), name, points)),
    ];
  }

  shippedLists(): string[] {
    return this.rules.ids().flatMap((army) => shippedListOf(army, this.rules, this.files) ?? []);
  }

  load(name: string): Muster & { warnings: string[] } {
    const read = openList(locate("list", name, this.files, undefined, this.rules.folders), this.rules, this.files);
    for (const plan of this.plans) read.checkDeployable(plan);
    this.known.set(read.army.id, read.army);
    return { ...this.musterOf(read.list, read.entries), warnings: [...read.notes, ...warningsAbout(read.list)] };
  }

  draw({ army: id, points, favour, must = [] }: Order, rng: Rng): Muster {
    const army = this.armyOf(id);
    const entries = must.map((ware): Entry => {
      const [unit] = ware.slice(id.length + 1).split("/");
      return { unit, options: upgradesOpenTo(army, unit, []).filter((name) => upgradeWare(army, unit, name) === ware) };
    });
    for (let start = 0; start < MOST_STARTS; start++) {
      const shopper = new Shopper(army, this.rules, points, rng, favour);
      for (const entry of entries) shopper.buy(entry);
      shopper.shop();
      const muster = this.finish(shopper, `${id}-drawn`);
      if (muster !== null && must.every((ware) => muster.roster.purchases.some((each) => each.id === ware)))
        return muster;
    }
    const unit = must.length === 0 ? "" : ` with ${must[0]}`;
    throw new InputError(
      `No legal ${army.name} list of ${points} points${unit} was found. Try another size with --points.`,
    );
  }

  without(muster: Muster, ware: string, rng: Rng): Muster | null {
    const buyers = muster.roster.purchases.filter(({ id }) => id === ware).map(({ entry }) => entry);
    const lines = linesOf(muster);
    const shopper = this.shopperFor(
      muster,
      lines.filter((_, entry) => !buyers.includes(entry)),
      rng,
      { favour: (id) => Number(id !== ware) },
    );
    // The units that had an upgrade come back without it.
    for (const entry of buyers) if (lines[entry].unit.id !== ware) shopper.buy({ ...lines[entry].entry, options: [] });
    shopper.fillUp();
    return this.finish(shopper, muster.list.name);
  }

  swap(muster: Muster, limits: SwapLimits, rng: Rng): Swap | null {
    const lines = linesOf(muster);
    const free = [...lines.keys()].filter((entry) => !limits.locked?.has(entry));
    const urged = free.filter((entry) => rng.fraction() * 2 < (limits.urges?.[entry] ?? 1));
    if (urged.length === 0) return null;
    const [first, second] = [urged[rng.below(urged.length)], free[rng.below(free.length)]];
    const isKit = rng.fraction() < KIT_SWAPS;
    const dropped = isKit ? [] : [first, ...(rng.below(2) === 0 ? [second] : [])];
    const shopper = this.shopperFor(
      muster,
      lines.filter((_, entry) => !dropped.includes(entry)),
      rng,
      limits,
    );
    if (isKit) {
      shopper.buy({ unit: lines[first].entry.unit, name: lines[first].entry.name, options: [] }, first);
      shopper.equip(second, rng.below(2) === 0 ? "item" : "upgrade");
    }
    shopper.fillUp();
    const words = ({ unit }: Line): string =>
      [unit.name.replace(/ \d+$/, ""), [...unit.upgrades, ...(unit.item ? [unit.item] : [])].join(" and ")]
        .filter(Boolean)
        .join(" with ");
    const [gone, added] = [lines.map(words), [] as string[]];
    for (const line of shopper.lines.map(words))
      gone.includes(line) ? gone.splice(gone.indexOf(line), 1) : added.push(line);
    const isKept = [...(limits.locked ?? [])].every((entry) => shopper.lines.includes(lines[entry]));
    const { points, pointsLimit = points, name } = muster.list;
    if (!isKept || added.length === 0 || shopper.left > pointsLimit - points + MOST_WASTE * pointsLimit) return null;
    const swapped = this.finish(shopper, name);
    return (
      swapped && {
        muster: swapped,
        changes: [...gone.sort().map((line) => `Drop ${line}`), ...added.sort().map((line) => `Add ${line}`)],
      }
    );
  }

  entriesNamed({ list }: Muster, name: string, flag: string): number[] {
    const id = `${list.army}/${findUnit(this.armyOf(list.army), name)}`;
    const entries = list.units.flatMap((unit, index) => (sameName(unit.name, name) || unit.id === id ? [index] : []));
    if (entries.length > 0) return entries;
    throw new InputError(
      `${flag}: ${unknownName(
        `unit of ${list.name}`,
        name,
        list.units.map((unit) => unit.name),
      )}`,
    );
  }

  collection(path: string, id: string): Map<string, number> {
    const army = this.armyOf(id);
    return loadCollection(path, this.files, {
      army,
      idOfArmy: (name, place) => this.rules.army(name, place).id,
      has: (name) => findUnit(army, name) !== undefined,
      unit: (name, place) => ({ id: unitNamed(army, name, place), name, least: 1 }),
      list: (found, files) => {
        const { list } = openList(found, this.rules, files);
        return { ...list, units: list.units.map((unit) => ({ id: unit.id, models: 1 })) };
      },
    });
  }

  ownedIn({ list }: Muster): [string, number][] {
    return list.units.map(({ id }) => [id, 1]);
  }

  surcharged({ list }: Muster, markups: readonly number[]): ArmyList {
    const own = list as ArmyList;
    return { ...own, units: own.units.map((unit, entry) => ({ ...unit, points: unit.points + markups[entry] })) };
  }

  content(battle: number, a: Muster, b: Muster): WarmasterContent {
    return contentOf(this.scenario, this.rules, this.plans[battle], [a.list as ArmyList, b.list as ArmyList]);
  }

  canReprice(army: string): boolean {
    return this.rules.ids().includes(this.armyOf(army).reference);
  }

  sources(armies: readonly string[]): string[] {
    return [...this.rules.layers.map(({ place }) => place.file), ...armies.map((id) => this.armyOf(id).path)];
  }

  priceList(base: string, about: string, prices: ReadonlyMap<string, number>): string {
    const changes = [...prices].map(([id, points]) => {
      const [army, unit, option] = id.split("/");
      return {
        unit: `${army}/${unit}`,
        points,
        option: option && this.wares(army).find((ware) => ware.id === id)?.name,
      };
    });
    return priceListText(base, about, changes);
  }

  under(packPath: string): Market {
    const market = new WarmasterMarket({ ...this.choice, rules: packPath, points: this.points }, this.files);
    for (const { reference } of this.known.values()) market.army(reference, packPath);
    return market;
  }

  digestible(armies: readonly string[]): unknown {
    return [
      this.rules.layers.map(({ value }) => value),
      this.plans,
      this.points,
      armies.map((id) => ({ ...this.armyOf(id), path: "" })),
    ];
  }

  private armyOf(id: string): Army {
    return this.known.get(id) ?? this.rules.army(id, new Place(id));
  }

  private shopperFor({ list }: Muster, lines: readonly Line[], rng: Rng, { favour, owned }: SwapLimits): Shopper {
    return new Shopper(this.armyOf(list.army), this.rules, list.pointsLimit ?? list.points, rng, favour, lines, owned);
  }

  /** Null if the list is illegal. */
  private finish({ isLegal, army, units, size, lines }: Shopper, name: string): Muster | null {
    if (!isLegal) return null;
    const place = new Place(name);
    const fresh = lines.map(({ entry }, index) => ({
      ...units[index],
      name: entry.name ?? army.units[units[index].id.slice(army.id.length + 1)].name,
    }));
    const list = listOf(name, fresh, size, army, this.rules, place);
    for (const plan of this.plans) checkDeployable(list, plan, place);
    return this.musterOf(
      list,
      lines.map(({ entry }) => entry),
    );
  }

  private musterOf(list: ArmyList, units: readonly Entry[]): Muster {
    const { name, army: id, points, pointsLimit } = list;
    const army = this.armyOf(id);
    const purchases = list.units.flatMap((unit, entry): Purchase[] => {
      const own = unit.id.slice(id.length + 1);
      const buy = (ware: string, price: number): Purchase => ({ entry, id: ware, count: 1, points: price });
      const offered = upgradesOpenTo(army, own, []).filter((upgrade) => army.upgrades[upgrade].kind !== "swap");
      return [
        buy(unit.id, army.units[own].points),
        ...unit.upgrades
          .filter((upgrade) => offered.includes(upgrade))
          .map((upgrade) => buy(upgradeWare(army, own, upgrade), upgradePrice(army, own, upgrade))),
        ...(unit.item === null
          ? []
          : [buy(itemWare(army, unit.item), itemPrice(this.rules.items[unit.item], army.units[own]))]),
      ];
    });
    const file = { format: 1, game: GAME, army: army.reference, points: pointsLimit, units };
    return { list, roster: { name, army: id, points, purchases, file } };
  }
}

function linesOf({ list, roster }: Muster): Line[] {
  return (roster.file as { units: Entry[] }).units.map((entry, index) => ({
    entry,
    unit: (list as ArmyList).units[index],
  }));
}
