/** The orders of the Shooting phase. */

import { actionOf, setting } from "../../../core/offers.js";
import { Fire, Order } from "../actions.js";
import type { Missile } from "../compile/missile.js";
import { isReady } from "../shooting/readiness.js";
import type { UnitId } from "../state/vocabulary.js";
import type { Offering } from "./offering.js";

const MANNERS = { "Single shots": Fire.Single, Volley: Fire.Volley, "Multiple shots": Fire.Multiple };

/** `weapon` counts from 1, and 0 is each model's usual one. */
function offerVolley(offering: Offering, unit: UnitId, weapon: number, label: string): void {
  const base = actionOf(Order.Shoot, unit, 0, 0, weapon);
  const manners = Object.entries(MANNERS).map(([name, fire]) => setting(name, 3, fire));
  const targets = offering.targets(
    base,
    2,
    manners.map(({ add }) => add),
  );
  const settings = manners.filter(({ add }) =>
    targets.settings.some((target) => offering.allows(base, target.add, add)),
  );
  // A volley is never worse than single shots, but multiple shots may be.
  const usual = Math.max(
    0,
    settings.findIndex(({ add }) => add[3] === Fire.Volley),
  );
  offering.add(label, base, [targets, { label: "Manner", settings, usual }]);
}

function offerWeapon(offering: Offering, unit: UnitId, missile: Missile, weapon: number): void {
  const bombard = actionOf(Order.Bombard, unit, weapon);
  if (missile.deed === null) {
    if (offering.battle.troops[unit].missiles.length > 1)
      offerVolley(offering, unit, weapon, `Shoot with ${missile.name}`);
    const snipe = actionOf(Order.Shoot, unit, 0, Fire.Sniper, weapon);
    offering.add(`Snipe with ${missile.name}`, snipe, [offering.withChampions(snipe, 2, offering.targets(snipe, 2))]);
  } else if (missile.template === null) offering.add(`Fire ${missile.name}`, bombard, [offering.targets(bombard, 3)]);
  else offering.add(`Fire ${missile.name}`, bombard, [], "aim");
}

export function offerShots(offering: Offering, unit: UnitId): void {
  const { battle } = offering;
  if (battle.models(unit) === 0 || !offering.allows([Order.Hold, battle.host(unit)])) return;
  const { missiles } = battle.troops[unit];
  if (missiles.every(({ deed }) => deed === null)) offerVolley(offering, unit, 0, "Shoot");
  for (const [index, missile] of missiles.entries())
    if (isReady(battle, unit, missile)) offerWeapon(offering, unit, missile, index + 1);
}
