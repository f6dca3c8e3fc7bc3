/** One entry of a list, drawn at random. It is likely to be legal, and its list checks that it is. */
import type { Rng } from "../../core/rng.js";
import type { Place } from "../place.js";
import type { Army, ArmyUnit } from "./armies.js";
import { whyNotItem } from "./item-problems.js";
import { guestsFor, type ListEntry, resolveEntry } from "./list-entry.js";
import { placeEach } from "./loadout.js";
import { type Allowance, allowancesOf, covers, type Item, itemsOnSale } from "./magic-items.js";
import { chooseOptions, type Offer, offersOf } from "./options.js";
import type { Pack } from "./pack.js";
import { optionsFor } from "./random-options.js";
import type { ListUnit } from "./resolved.js";
import { levelOf, loresOpenTo } from "./wizard.js";

const CHANCES = { command: 0.6, battleStandard: 0.7, option: 0.35, mount: 0.5, item: 0.7, guest: 0.15 };
const MOST_ITEMS = 4;
const MOST_MODELS = 50;
/** The most of an army's points that one unit's models are drawn to cost. */
const UNIT_SHARE = 0.2;
const COMMAND = 3;

export interface Draw {
  army: Army;
  pack: Pack;
  points: number;
  rng: Rng;
  place: Place;
}

/** What a buyer who is not wholly random wants of an entry. */
export interface Taste {
  readonly models: number;
  /** The only magic items that he will take. */
  readonly items: readonly Item[];
  /** Multiplies the odds that he takes an option. */
  odds(offer: Offer): number;
}

export function pick<T>(choices: readonly T[], rng: Rng): T {
  return choices[rng.below(choices.length)];
}

export function isCharacter({ data }: ArmyUnit): boolean {
  return data.category === "lord" || data.category === "hero";
}

export function shuffled<T>(values: readonly T[], rng: Rng): T[] {
  const keyed = values.map((value) => ({ value, key: rng.next() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ value }) => value);
}

function drawModels(unit: ArmyUnit, { points, rng }: Draw): number {
  const { minModels, maxModels = MOST_MODELS, points: price } = unit.data;
  if (isCharacter(unit)) return 1;
  const most = Math.min(maxModels, Math.floor((points * UNIT_SHARE) / Math.max(price, 1)));
  return minModels + rng.below(Math.max(0, most - minModels) + 1);
}

function drawOptions({ data }: ArmyUnit, models: number, rng: Rng, taste?: Taste): string[] {
  const offers = offersOf(data);
  const isMount = ({ option }: Offer): boolean => option.mount !== undefined || option.steed !== undefined;
  const chanceOf = (offer: Offer): number => {
    const { role } = offer.option;
    if (role === "battle-standard") return CHANCES.battleStandard;
    if (role !== undefined) return models < COMMAND ? 0 : CHANCES.command;
    return isMount(offer) ? CHANCES.mount / offers.filter(isMount).length : CHANCES.option;
  };
  const drawn = offers.filter((offer) => {
    const roll = rng.fraction();
    const chance = chanceOf(offer);
    return taste === undefined ? roll < chance : roll * (1 - chance) < (1 - roll) * chance * taste.odds(offer);
  });
  const isOpen = ({ parent }: Offer): boolean => parent === undefined || (drawn.includes(parent) && isOpen(parent));
  return optionsFor(data, shuffled(drawn.filter(isOpen), rng), rng);
}

function drawItems(
  source: ArmyUnit,
  unit: ListUnit,
  allowances: readonly Allowance[],
  onSale: readonly Item[],
  rng: Rng,
): string[] {
  const hasBanner = unit.battleStandard && rng.fraction() < 0.5;
  return allowances.flatMap((allowance) => {
    if (unit.battleStandard && allowance.types.includes("standard") !== hasBanner) return [];
    let open = onSale.filter((item) => covers(allowance, item));
    let left = allowance.points;
    const names: string[] = [];
    while (names.length < MOST_ITEMS && rng.fraction() < CHANCES.item) {
      open = open.filter(({ value }) => (value.points ?? 0) <= left);
      const item = shuffled(open, rng).find((each) => whyNotItem(each, unit, source) === undefined);
      if (item === undefined) break;
      const { type, rune, points = 0 } = item.value;
      names.push(item.name);
      left -= points;
      open = open.filter(({ value }) => value.type !== type || (rune && value.rune === "common") || type === "power");
    }
    return names;
  });
}

export function drawEntry(source: ArmyUnit, draw: Draw, taste?: Taste): ListEntry {
  const { army, pack, rng, place } = draw;
  const models = taste?.models ?? drawModels(source, draw);
  const entry: ListEntry = { unit: source.id, models, options: drawOptions(source, models, rng, taste) };
  const choices = chooseOptions(source, placeEach(entry.options, place), place, () => []);
  if (levelOf(source, choices) > 0) entry.lore = pick(loresOpenTo(source, choices), rng);
  const allowances = allowancesOf(source.data, choices);
  if (taste !== undefined && allowances.length === 0) return entry;
  const unit = resolveEntry(entry, army, pack, place);
  const items = drawItems(source, unit, allowances, taste?.items ?? itemsOnSale(army), rng);
  if (items.length > 0) entry.items = items;
  if (taste !== undefined) return entry;

  const guests = guestsFor(unit, army);
  if (guests.length > 0 && rng.fraction() < CHANCES.guest) {
    const guest = pick(guests, rng);
    entry.with = [{ unit: guest.id, options: optionsFor(guest.data, []) }];
  }
  return entry;
}
