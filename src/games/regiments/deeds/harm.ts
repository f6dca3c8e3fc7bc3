import type { Effect } from "../../../content/regiments/effect.js";
import type { COMMON_DEEDS } from "../../../content/regiments/schemas/deeds.js";
import type { ArgumentsOf } from "../../../content/regiments/schemas/effect-fields.js";
import { clamp } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import { attackOf } from "../compile/attack.js";
import { isUnconditional } from "../compile/effects.js";
import type { Library } from "../compile/library.js";
import { termsOf } from "../compile/terms.js";
import { Mark, NONE, type UnitId } from "../state/vocabulary.js";
import { harmValue } from "../tactics/harm-value.js";
import { COST_OF_PANIC } from "../tactics/shots.js";
import { chanceToFail, likelyLeadership, likelyRerolls, worth } from "../tactics/worth.js";
import { suffer, sufferOnChampion } from "../units/casualties.js";
import { meanWounds } from "../units/mean-wounds.js";
import { alarm, alarmBy } from "../units/panic.js";
import { shareHits } from "../units/share-hits.js";
import { championsEdge, isFree, isImmuneToPsychology } from "../units/traits.js";
import { applyWounds, beginWounds, failWardSaves, Hits, resolveHits } from "../units/wounding.js";
import { type Cause, CHAMPION, type Deed, isThere, sideOf, WHOLE } from "./deed.js";
import type { Quantity } from "./quantity.js";

type Given<V extends keyof typeof COMMON_DEEDS> = ArgumentsOf<typeof COMMON_DEEDS, V>;

const hits = new Hits();

/** Hits on a `WHOLE` unit are shared out among its members. Any others fall on the target's own models. */
export function landHits(
  battle: Battle,
  cause: Cause,
  target: UnitId,
  models: number,
  landed: Hits,
  count: number,
): void {
  beginWounds();
  if (models === WHOLE) shareHits(battle, battle.host(target), landed);
  else resolveHits(battle, target, landed, count, models === CHAMPION);
  cause.wounds += applyWounds(battle, cause.harm);
}

function striking(name: string, count: Quantity, strength: Quantity, effects: readonly Effect[]): Deed {
  const attack = attackOf(0, termsOf(effects.filter(isUnconditional)), 0);
  return {
    run(battle, cause, target, models) {
      if (!isThere(battle, target)) return;
      let total = 0;
      for (let i = Math.max(1, models); i > 0; i--) total += Math.max(0, count.roll(battle, cause, target, "hits"));
      if (total === 0) return;
      const force = clamp(strength.roll(battle, cause, target, "Strength"), 0, 10);
      battle.listener?.({ kind: "rule", rule: name, unit: target, detail: describeHits(total, force) });
      hits.of(attack, total, cause.source).at(force, cause.qualities);
      landHits(battle, cause, target, models, hits, total);
    },
    worth(battle, cause, target, models) {
      if (!isThere(battle, target)) return 0;
      const troop = battle.troops[target];
      hits
        .of(attack, 0, cause.source)
        .at(clamp(Math.round(strength.mean(battle, cause, target)), 0, 10), cause.qualities);
      const each = meanWounds(hits, troop, troop.defences.against(hits.qualities));
      const wounds = each * Math.max(1, models) * Math.max(0, count.mean(battle, cause, target));
      return -sideOf(battle, cause, target) * harmValue(battle, target, wounds, models === CHAMPION);
    },
  };
}

function describeHits(count: number, strength: number): string {
  return `${count} ${count === 1 ? "hit" : "hits"}${strength > 0 ? ` of Strength ${strength}` : ""}`;
}

export function hitsDeed({ count, strength, effects }: Given<"hits">, library: Library, name: string): Deed {
  return striking(name, library.quantity(count), library.quantity(strength), effects);
}

const UNSAVED: Readonly<Record<Given<"wounds">["saves"], Effect>> = {
  all: { traits: ["wounds-automatically"] },
  ward: { traits: ["wounds-automatically", "no-armour-save"] },
  none: { traits: ["wounds-automatically", "no-armour-save", "no-ward-save", "no-regeneration"] },
};

export function woundsDeed({ count, saves, effects }: Given<"wounds">, library: Library, name: string): Deed {
  return striking(name, library.quantity(count), library.quantity(0), [UNSAVED[saves], ...effects]);
}

/** Calls `act` for the target, or for each member if it is a whole unit, and adds up what it returns. */
export function overMembers(
  battle: Battle,
  target: UnitId,
  models: number,
  act: (member: UnitId, models: number) => number,
): number {
  if (!isThere(battle, target)) return 0;
  if (models !== WHOLE) return act(target, models);
  const members: UnitId[] = [];
  for (let member = battle.host(target); member !== NONE; member = battle.nextMember(member)) members.push(member);
  // The characters go first, so that they still have their troops' place to inherit.
  return members.reduceRight(
    (sum, member) => sum + (isThere(battle, member) ? act(member, battle.models(member)) : 0),
    0,
  );
}

export function slayDeed({ saves }: Given<"slay">): Deed {
  const slay = (battle: Battle, cause: Cause, member: UnitId, models: number): number => {
    const count = models === CHAMPION ? 1 : models;
    const slain = saves === "ward" ? failWardSaves(battle, member, count, cause.qualities) : count;
    const fellsChampion = slain > 0 && (models === CHAMPION || slain >= battle.models(member));
    const wounds = slain * battle.troops[member].wounds + (fellsChampion ? championsEdge(battle, member) : 0);
    return (models === CHAMPION ? sufferOnChampion : suffer)(battle, member, wounds, cause.source, cause.harm);
  };
  return {
    run(battle, cause, target, models) {
      cause.wounds += overMembers(battle, target, models, (member, count) => slay(battle, cause, member, count));
    },
    worth: (battle, cause, target, models) =>
      overMembers(battle, target, models, (member, count) => {
        const { wounds, defences } = battle.troops[member];
        const unsaved = saves === "ward" ? (defences.against(cause.qualities).ward - 1) / 6 : 1;
        const value = harmValue(battle, member, Math.max(1, count) * wounds, count === CHAMPION);
        return -sideOf(battle, cause, member) * unsaved * value;
      }),
  };
}

export function panicDeed({ ifHurt }: Given<"panic">): Deed {
  return {
    run(battle, cause, target) {
      if (!battle.isUnit(target) || (ifHurt && cause.wounds === 0)) return;
      if (battle.rules.units.fleesFromLastFoe) alarmBy(battle, battle.host(target), cause.source);
      else alarm(battle, battle.host(target));
    },
    worth(battle, cause, target) {
      const unit = isThere(battle, target) ? battle.host(target) : NONE;
      if (unit === NONE || !isFree(battle, unit) || battle.marked(unit, Mark.PanicTested)) return 0;
      if (isImmuneToPsychology(battle, unit)) return 0;
      const fails = chanceToFail(likelyLeadership(battle, unit), likelyRerolls(battle, unit));
      return -sideOf(battle, cause, unit) * (ifHurt ? 0.7 : 1) * fails * COST_OF_PANIC * worth(battle, unit);
    },
  };
}
