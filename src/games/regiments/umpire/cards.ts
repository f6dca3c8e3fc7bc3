/** What a player would look up about each unit. */
import { CHARACTERISTICS, type Profile } from "../../../content/regiments/resolved.js";
import { range } from "../../../core/offers.js";
import type { Card } from "../../../core/umpire.js";
import type { Battle } from "../battle.js";
import { characteristic, effectsOn, isUnconditional } from "../compile/effects.js";
import { enchantmentOf } from "../compile/variants.js";
import { covers } from "../effects/garb.js";
import { isKnown, spellOn } from "../magic/wizards.js";
import { FORMATION_NAMES } from "../movement/formations.js";
import { Formation } from "../state/movement-state.js";
import { Status, type UnitId, Until } from "../state/vocabulary.js";
import { leadership } from "../units/leadership.js";

export function spentItems(battle: Battle, unit: UnitId): string[] {
  return battle.variants.spendable[unit].filter((_, bit) => battle.spent(unit) & (1 << bit));
}

export function pagesOf(battle: Battle, unit: UnitId): number[] {
  return range(0, battle.pageCount).filter((page) => battle.pageCaster(page) === unit && isKnown(battle, page));
}

/** As they are now, with whatever is on the unit. */
function profilesOf(battle: Battle, unit: UnitId): string[][] {
  const { unit: entry, effects, best } = battle.troops[unit];
  const always = effects.filter(isUnconditional);
  const row = (name: string, profile: Profile, part: Parameters<typeof effectsOn>[1]): string[] => [
    name,
    ...CHARACTERISTICS.map((each) => String(characteristic(profile, each, effectsOn(always, part)) || "-")),
  ];
  const hull = CHARACTERISTICS.map((each) => (each === "S" || each === "T" || each === "W" ? String(best[each]) : "-"));
  return [
    ...(entry.hull === null ? [] : [["Machine", ...hull]]),
    row(entry.hull !== null ? "Crew" : entry.mount !== null ? "Rider" : "", entry.profile, "rider"),
    ...(entry.champion !== null && battle.is(unit, Status.HasChampion)
      ? [row("Champion", entry.champion, "champion")]
      : []),
    ...(entry.mount === null ? [] : [row("Mount", entry.mount, "mount")]),
    ...entry.parts.map(({ name, profile }) => row(name, profile, "both")),
  ];
}

function factsOf(battle: Battle, unit: UnitId): string[] {
  const { models, wounds, points, general, battleStandard, unit: entry } = battle.troops[unit];
  const [left, host, used] = [battle.models(unit), battle.host(unit), spentItems(battle, unit)];
  const facts = [
    left === 0 ? "Lost" : models > 1 && `${left} of ${models} models`,
    left > 0 &&
      battle.wounds(unit) > 0 &&
      `${wounds - battle.wounds(unit)} of ${wounds} wounds${left > 1 ? " on one" : ""}`,
    `${points} points`,
    general && "General",
    battleStandard && "Battle standard",
    left > 0 && battle.isStanding(host) && `Tests on Ld ${leadership(battle, host)}`,
    battle.is(host, Status.Fleeing) && "Fleeing",
    battle.isEngaged(host) && "In combat",
    battle.is(unit, Status.Frenzied) && "Frenzied",
    battle.formation(host) !== Formation.Ranks && FORMATION_NAMES[battle.formation(host)],
    used.length > 0 && `Used: ${used.join(", ")}`,
    entry.unsimulated.length > 0 && `Not simulated: ${entry.unsimulated.join(", ")}`,
  ];
  return facts.filter((fact) => fact !== false);
}

export function cardOf(battle: Battle, unit: UnitId): Card {
  const { equipment, special } = battle.troops[unit].unit;
  const records = range(0, battle.enchantmentCount).filter(
    (record) => covers(battle, record, unit) && battle.lastsUntil(record) !== Until.Aura,
  );
  return {
    columns: CHARACTERISTICS,
    profiles: profilesOf(battle, unit),
    facts: factsOf(battle, unit),
    equipment,
    rules: special,
    spells: pagesOf(battle, unit).map((page) => spellOn(battle, page).name),
    under: [
      ...new Set(
        records.map((record) => battle.library.enchantments[enchantmentOf(battle.enchantmentCode(record))].name),
      ),
    ],
    host: battle.host(unit),
  };
}
