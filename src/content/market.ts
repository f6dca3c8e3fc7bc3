/** What a study of balance knows of army books: things with prices, and lists that buy them. */

import { Document } from "yaml";
import type { Rng } from "../core/rng.js";
import type { Content } from "./content.js";
import type { ScenarioChoice } from "./scenario-file.js";

export interface ArmyName {
  readonly id: string;
  readonly name: string;
}

/** Something that a list can buy. An item is allowed for in a study, but not priced. */
export interface Ware {
  /** As in "empire/halberdiers" and "empire/halberdiers/shield". */
  readonly id: string;
  readonly kind: "unit" | "option" | "item";
  readonly army: string;
  readonly name: string;
  /** The names of the units that an option is for. */
  readonly takers: readonly string[];
  /** The listed price of one: a model, or an option as it is bought. */
  readonly points: number;
  /** What a unit pays once, whatever its size. */
  readonly fixed: number;
  /** How many a drawn list buys at a time. Its fair price is given for the usual number. */
  readonly least: number;
  readonly usual: number;
  readonly most: number;
  /** Free choices that come with it, such as a wizard's lores. */
  readonly variants: readonly string[];
  /** The rules that its worth rests on which are left out, and those that have no printed source. */
  readonly unsimulated: readonly string[];
  readonly provisional: readonly string[];
}

export interface Purchase {
  /** Which of the list's entries bought it. */
  readonly entry: number;
  readonly id: string;
  readonly count: number;
  /** Its listed price times the count. */
  readonly points: number;
  readonly variant?: string;
  /** What it cost in play beyond that, if it was played at a trial price. */
  readonly markup?: number;
}

/** A list in terms of wares. It is plain data, and is logged with its games. */
export interface Roster {
  readonly name: string;
  readonly army: string;
  /** All that it spends, on wares or not. */
  readonly points: number;
  readonly purchases: readonly Purchase[];
  /** As a list file would hold it. */
  readonly file: object;
}

/** A list that is ready to play. */
export interface Muster {
  readonly roster: Roster;
  readonly list: Content["lists"][number];
}

export interface Order {
  readonly army: string;
  /** The size of game that the list is legal for. */
  readonly points: number;
  /** How often to take each unit and option, where 1 is as often as any other. */
  readonly favour?: (id: string) => number;
  /** Units or options that it must have. An id that is repeated asks for as many more as are legal and sensible. */
  readonly must?: readonly string[];
}

export interface SwapLimits {
  /** Entries that must stay as they are. */
  readonly locked?: ReadonlySet<number>;
  /** How many models of each unit there are to choose from. */
  readonly owned?: ReadonlyMap<string, number>;
  /** For each entry, how readily it is given up, where 1 is usual. */
  readonly urges?: readonly number[];
  readonly favour?: Order["favour"];
}

export interface Swap {
  readonly muster: Muster;
  /** As in "Spearmen: 35 models to 28" and "Add Great Cannon". */
  readonly changes: readonly string[];
}

export interface MarketChoice extends Omit<ScenarioChoice, "lists"> {
  /** Every full-sized battle of the pack, and not only the scenario's. */
  readonly everyBattle?: boolean;
  /** The size of the game, in place of that of the scenario's lists. */
  readonly points?: number;
}

/** The armies of one pack, and the battles that they meet in. Bad input is an `InputError`. */
export interface Market {
  readonly pack: string;
  /** The pack's file. */
  readonly packPath: string;
  readonly scenario: string;
  /** The size of the scenario's game. */
  readonly points: number;
  readonly battles: readonly string[];
  /** Whether victory points decide those battles. */
  readonly goesByPoints: boolean;
  /** The pack's own. */
  armies(): ArmyName[];
  /** By id, name or path. `flag` is the option that named it. */
  army(name: string, flag: string): ArmyName;
  nameOf(army: string): string;
  /** The points that an army may spend, which some packs raise for the weaker ones. */
  allowance(army: string): number;
  /** The id of the unit that "army/unit" names. */
  unit(name: string, flag: string): string;
  wares(army: string): readonly Ware[];
  /** The path of a full-sized shipped list for each army that has one. */
  shippedLists(): string[];
  /** A shipped list or a file, and what its reader should be told. */
  load(name: string): Muster & { readonly warnings: readonly string[] };
  /** A legal and sensible list, drawn at random. */
  draw(order: Order, rng: Rng): Muster;
  /** The same list with its points for a unit or an option spent on other things. */
  without(muster: Muster, ware: string, rng: Rng): Muster | null;
  /** A legal list that differs by one idea, or null if this try found none. */
  swap(muster: Muster, limits: SwapLimits, rng: Rng): Swap | null;
  /** The entries of a list that a name stands for. */
  entriesNamed(muster: Muster, name: string, flag: string): number[];
  /** Reads how many models of each of an army's units a player owns. */
  collection(path: string, army: string): Map<string, number>;
  /** What a list shows that he owns, in the same terms. */
  ownedIn(muster: Muster): [id: string, count: number][];
  /** The same list, with so many points added to each entry's cost in play. Its size for the rules is unchanged. */
  surcharged(muster: Muster, markups: readonly number[]): Muster["list"];
  content(battle: number, a: Muster, b: Muster): Content;
  /** Whether a pack can name the army, and so change its prices. */
  canReprice(army: string): boolean;
  /** The files of the pack and of these armies. */
  sources(armies: readonly string[]): string[];
  /** The text of a pack that extends `base` and sets these wares' prices. */
  priceList(base: string, about: string, prices: ReadonlyMap<string, number>): string;
  /** The same battles and the same ids, under a pack that changes only prices. */
  under(packPath: string): Market;
  /** Changes when anything that decides these armies' games is edited. */
  digestible(armies: readonly string[]): unknown;
}

/** A pack that extends `base` and sets the prices of some units, or of their options. */
export function priceListText(
  base: string,
  about: string,
  changes: readonly { unit: string; option?: string; points: number }[],
): string {
  const units: Record<string, { points?: number; options?: Record<string, number> }> = {};
  for (const { unit, option, points } of changes)
    units[unit] = option
      ? { ...units[unit], options: { ...units[unit]?.options, [option]: points } }
      : { points, ...units[unit] };
  const document = new Document({ format: 1, description: about, extends: base, units: {} });
  for (const key of Object.keys(units).sort())
    document.setIn(["units", key], document.createNode(units[key], { flow: true }));
  return document.toString({ lineWidth: 0 });
}
