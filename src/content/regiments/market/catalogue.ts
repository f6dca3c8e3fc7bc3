/** One army book as wares: its units, their main options, and the items that drawn lists may take. */
import type { Purchase, Ware } from "../../market.js";
import { nameKey } from "../../names.js";
import { Place } from "../../place.js";
import type { Army, ArmyUnit } from "../armies.js";
import { provisionalNames } from "../coverage.js";
import type { Filter } from "../effect.js";
import { resolveEntry } from "../list-entry.js";
import { isUnusedGear } from "../loadout.js";
import type { Item } from "../magic-items.js";
import { type Offer, offersOf } from "../options.js";
import type { Pack } from "../pack.js";
import { roundPoints } from "../price.js";
import { isCharacter } from "../random-entry.js";
import { optionsFor } from "../random-options.js";
import type { ListUnit } from "../resolved.js";
import { fits, withAttached } from "../unit-words.js";
import { loreOf, loreShortfall, loreTitle } from "../wizard.js";
import { sizesOf } from "./sizes.js";

/** A character's mundane kit below this price is too small a thing for any number of games to price. */
const LEAST_MAIN_POINTS = 15;
const FULL_COMMAND = 3;
const ROLE_TITLES = {
  champion: "Champion",
  standard: "Standard Bearer",
  musician: "Musician",
  "battle-standard": "Battle Standard",
};

/** Where an option is on offer. */
export interface Outlet {
  readonly unit: string;
  readonly option: string;
}

function slugOf(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{N}.]+/gu) ?? ["option"]).join("-");
}

function rulesOf(unit: ListUnit): string[] {
  const names = withAttached(unit).flatMap(({ special, equipment }) => [...special, ...equipment]);
  return [...new Set(names)];
}

function mainOffers(source: ArmyUnit): Offer[] {
  const offers = offersOf(source.data);
  return offers.filter((offer) => {
    const { points, per, role, wizardLevel } = offer.option;
    // A pack can give a name only one price for each unit.
    const namesakes = offers.filter(({ name }) => nameKey(name) === nameKey(offer.name));
    const isAlone = namesakes[0] === offer && namesakes.every(({ option }) => option.points === points);
    const isMain = role ?? wizardLevel ?? (points >= LEAST_MAIN_POINTS || (per !== "unit" && !isCharacter(source)));
    return isAlone && points > 0 && !offer.option.default && Boolean(isMain);
  });
}

export class Catalogue {
  readonly wares = new Map<string, Ware>();
  readonly outlets = new Map<string, Outlet[]>();
  /** For each unit, the ware that each of its options is. */
  private readonly options = new Map<string, Map<string, string>>();
  private readonly provisional: ReadonlySet<string>;

  constructor(
    private readonly army: Army,
    private readonly pack: Pack,
    points: number,
    readonly items: readonly Item[],
  ) {
    this.provisional = new Set(provisionalNames(army).map(nameKey));
    for (const source of army.units) this.addUnit(source, points);
    for (const { name, value } of items)
      this.add({ id: this.itemId(name), kind: "item", name, points: value.points ?? 0 });
  }

  idOf({ id }: ArmyUnit): string {
    return `${this.army.id}/${id}`;
  }

  optionId(unit: ArmyUnit, name: string): string | undefined {
    return this.options.get(this.idOf(unit))?.get(name);
  }

  /** Whether a unit with no options fits a filter. */
  fits(source: ArmyUnit, filter: Filter): boolean {
    return fits(this.resolve(source, []), filter);
  }

  /** `army` may be this one under a pack with other prices. */
  purchasesOf(units: readonly ListUnit[], army: Army): Purchase[] {
    return units.flatMap((unit, entry) => {
      const source = army.units.find((each) => this.idOf(each) === unit.id);
      if (source === undefined) return [];
      const taken = unit.limits?.taken ?? {};
      const buy = (id: string, count: number, price: number): Purchase => ({
        entry,
        id,
        count,
        points: roundPoints(count * price),
      });
      const offers = offersOf(source.data);
      const options = [...(this.options.get(unit.id) ?? [])].flatMap(([name, id]) => {
        const option = offers.find((offer) => offer.name === name)?.option;
        if (option === undefined || !Object.hasOwn(taken, name)) return [];
        return buy(id, option.per === "model" ? unit.models : taken[name], option.points);
      });
      const items = this.items.flatMap(({ name, value }) =>
        Object.hasOwn(taken, name) ? buy(this.itemId(name), taken[name], value.points ?? 0) : [],
      );
      const guests = unit.attached.flatMap(({ unit: { id, models } }) => {
        const data = army.units.find((each) => this.idOf(each) === id)?.data;
        return data?.attaches?.as === "mixed" ? buy(id, models, data.points) : [];
      });
      const variant = loreOf(unit);
      const own = { ...buy(unit.id, unit.models, source.data.points), ...(variant && { variant }) };
      return [own, ...options, ...items, ...guests];
    });
  }

  private itemId(name: string): string {
    return `${this.army.id}/items/${slugOf(name)}`;
  }

  private add(ware: Pick<Ware, "id" | "kind" | "name" | "points"> & Partial<Ware>): void {
    const plain = { fixed: 0, least: 1, usual: 1, most: 1, takers: [], variants: [], unsimulated: [], provisional: [] };
    this.wares.set(ware.id, { army: this.army.id, ...plain, ...ware });
  }

  private resolve(source: ArmyUnit, wanted: readonly Offer[]): ListUnit {
    const models = isCharacter(source) ? 1 : Math.max(source.data.minModels, FULL_COMMAND);
    const entry = { unit: source.id, models, options: optionsFor(source.data, wanted) };
    return resolveEntry(entry, this.army, this.pack, new Place(this.idOf(source)));
  }

  private doubtsAbout(unit: ListUnit): Pick<Ware, "unsimulated" | "provisional"> {
    const isProvisional = (rule: string): boolean =>
      [rule, rule.replace(/ \(.*\)$/, "")].some((name) => this.provisional.has(nameKey(name)));
    return {
      unsimulated: unit.unsimulated.filter((note) => !isUnusedGear(note)),
      provisional: rulesOf(unit).filter(isProvisional),
    };
  }

  private addUnit(source: ArmyUnit, points: number): void {
    const { data } = source;
    const bare = this.resolve(source, []);
    const sizes = sizesOf(data, bare, points);
    const own = this.doubtsAbout(bare);
    const lores = (data.wizard?.level ?? 0) > 0 ? (data.wizard?.lores ?? []) : [];
    const variants = lores.map(loreTitle);
    this.add({
      id: this.idOf(source),
      kind: "unit",
      name: data.name,
      points: data.points,
      fixed: data.unitPoints,
      ...sizes,
      variants,
      unsimulated: [...new Set([...own.unsimulated, ...lores.flatMap((lore) => loreShortfall(this.army, lore))])],
      provisional: [...own.provisional, ...variants.filter((lore) => this.provisional.has(nameKey(lore)))],
    });
    this.options.set(this.idOf(source), new Map());
    for (const offer of mainOffers(source)) this.addOption(source, offer, sizes.usual, own);
  }

  /** Command models and characters' options are too small to price for each unit, so those alike are one ware. */
  private addOption(
    source: ArmyUnit,
    offer: Offer,
    models: number,
    without: Pick<Ware, "unsimulated" | "provisional">,
  ): void {
    const { points, per, role, min, title, equipment, special } = offer.option;
    const isNamedChampion = title === offer.name && equipment.length + special.length > 0;
    const name = role === undefined || isNamedChampion ? offer.name : ROLE_TITLES[role];
    const isPooled = role !== undefined || isCharacter(source);
    const id = isPooled
      ? `${this.army.id}/options/${slugOf(`${name} ${points}`)}`
      : `${this.idOf(source)}/${slugOf(name)}`;
    const known = this.wares.get(id);
    const doubts = this.doubtsAbout(this.resolve(source, [offer]));
    const added = (key: keyof typeof doubts): string[] => [
      ...new Set([...(known?.[key] ?? []), ...doubts[key].filter((rule) => !without[key].includes(rule))]),
    ];
    const usual = { model: models, each: min, unit: 1 }[per];
    this.add({
      id,
      kind: "option",
      name,
      points,
      takers: [...(known?.takers ?? []), source.data.name],
      least: usual,
      usual,
      most: usual,
      unsimulated: added("unsimulated"),
      provisional: added("provisional"),
    });
    this.options.get(this.idOf(source))?.set(offer.name, id);
    this.outlets.set(id, [...(this.outlets.get(id) ?? []), { unit: source.id, option: offer.name }]);
  }
}
