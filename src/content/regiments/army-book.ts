/** An army's units and what they may buy, for a list editor. */
import type { BookUnit } from "../rulebook.js";
import type { Army } from "./armies.js";
import { itemsOpenTo } from "./magic-items.js";
import { offersOf } from "./options.js";

const PAID = { unit: "", model: " a model", each: " each" };

export function armyBookOf({ units }: Army): BookUnit[] {
  return units.map((unit) => {
    const { name, category, points, minModels, maxModels, attaches, wizard } = unit.data;
    const offers = offersOf(unit.data);
    return {
      ...{ id: unit.id, name, category, points, minModels },
      isSingle: category === "lord" || category === "hero" || maxModels === 1,
      mayLead: category === "lord" || category === "hero",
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
