/** An army's units and what they may buy, for a list editor. */
import type { Army } from "./armies.js";
import { itemsOpenTo } from "./magic-items.js";
import { offersOf } from "./options.js";

export interface BookOption {
  readonly name: string;
  readonly price: string;
  /** The option that it comes under, and the group of which only one may be taken. */
  readonly parent?: string;
  readonly group?: string;
  /** It is bought by number. */
  readonly isCounted: boolean;
}

export interface BookUnit {
  readonly id: string;
  readonly name: string;
  readonly category: string;
  readonly points: number;
  readonly minModels: number;
  readonly isSingle: boolean;
  /** The fewest that it has when it goes with another unit. */
  readonly minAsGuest: number;
  readonly options: readonly BookOption[];
  readonly items: readonly string[];
  readonly lores: readonly string[];
}

const PAID = { unit: "", model: " a model", each: " each" };

export function armyBookOf({ units }: Army): BookUnit[] {
  return units.map((unit) => {
    const { name, category, points, minModels, maxModels, attaches, wizard } = unit.data;
    const offers = offersOf(unit.data);
    return {
      ...{ id: unit.id, name, category, points, minModels },
      isSingle: category === "lord" || category === "hero" || maxModels === 1,
      minAsGuest: attaches?.minModels ?? minModels,
      options: offers.map(({ name: title, option, parent }) => ({
        name: title,
        price: `${option.points}${PAID[option.per]}`,
        parent: parent?.name,
        group: option.group,
        isCounted: option.per === "each",
      })),
      items: itemsOpenTo(unit).map((item) => item.name),
      lores: [...new Set([...(wizard?.lores ?? []), ...offers.flatMap(({ option }) => option.lores)])],
    };
  });
}
