import type { COMMON_DEEDS } from "../../../content/regiments/schemas/deeds.js";
import type { ArgumentsOf } from "../../../content/regiments/schemas/effect-fields.js";
import type { Library } from "../compile/library.js";
import { enchant, enchantmentIn, endEnchantments } from "../effects/enchantments.js";
import { covers } from "../effects/garb.js";
import { Until } from "../state/vocabulary.js";
import { enchantmentValue } from "../tactics/enchantment-value.js";
import { heal, woundsToHeal } from "../units/healing.js";
import { type Deed, isThere, sideOf, WHOLE } from "./deed.js";

type Given<V extends keyof typeof COMMON_DEEDS> = ArgumentsOf<typeof COMMON_DEEDS, V>;

const UNTIL: Readonly<Record<Given<"enchant">["until"], Until>> = {
  phase: Until.Phase,
  turn: Until.Turn,
  "next-turn": Until.NextTurn,
  "next-magic": Until.NextMagic,
  "in-play": Until.Dispelled,
  battle: Until.Never,
};

export function enchantDeed(given: Given<"enchant">, library: Library, name: string): Deed {
  const enchantment = library.enchantment(given.name ?? name, given.effects);
  const times = library.quantity(given.times);
  const until = UNTIL[given.until];
  return {
    run(battle, cause, target, models) {
      if (!battle.isUnit(target) || battle.models(target) === 0) return;
      const count = times.roll(battle, cause, target, name);
      if (count <= 0) return;
      const on = models === WHOLE ? battle.host(target) : target;
      battle.listener?.({
        kind: "rule",
        rule: enchantment.name,
        unit: on,
        detail: count > 1 ? `takes effect ${count} times over` : "takes effect",
      });
      enchant(battle, on, models === WHOLE, enchantment, until, cause.player, count, cause.tag);
    },
    worth(battle, cause, target, models) {
      const count = isThere(battle, target) ? Math.round(times.mean(battle, cause, target)) : 0;
      if (count <= 0) return 0;
      return (
        sideOf(battle, cause, target) * enchantmentValue(battle, target, models === WHOLE, enchantment, count, until)
      );
    },
  };
}

export function disenchantDeed({ name }: Given<"disenchant">): Deed {
  return {
    run(battle, _cause, target) {
      if (!battle.isUnit(target)) return;
      endEnchantments(
        battle,
        (record) => covers(battle, record, target) && enchantmentIn(battle, record).name === name,
      );
    },
    worth: () => 0,
  };
}

export function healDeed({ wounds, raises, cavalryCost }: Given<"heal">, library: Library, name: string): Deed {
  const amount = library.quantity(wounds);
  return {
    run(battle, cause, target) {
      if (!isThere(battle, target) || woundsToHeal(battle, target, raises) === 0) return;
      const cost = battle.troops[target].type.name === "cavalry" ? cavalryCost : 1;
      const healed = heal(
        battle,
        target,
        Math.floor(amount.roll(battle, cause, target, "wounds regained") / cost),
        raises,
      );
      if (healed > 0) battle.listener?.({ kind: "rule", rule: name, unit: target, detail: `regains ${healed} W` });
    },
    worth(battle, cause, target) {
      if (!isThere(battle, target)) return 0;
      const troop = battle.troops[target];
      const offered = amount.mean(battle, cause, target) / (troop.type.name === "cavalry" ? cavalryCost : 1);
      return (
        sideOf(battle, cause, target) * Math.min(offered, woundsToHeal(battle, target, raises)) * troop.pointsPerWound
      );
    },
  };
}

export function countDeed({ set }: Given<"count">, library: Library, name: string): Deed {
  const value = library.quantity(set);
  return {
    run(battle, cause, target) {
      if (battle.isUnit(target)) battle.setCounter(target, value.roll(battle, cause, target, name));
    },
    worth: () => 0,
  };
}
