/** The orders of the Magic phase. */

import { actionOf, numberField, range, setting } from "../../../core/offers.js";
import type { Field } from "../../../core/umpire.js";
import { Order } from "../actions.js";
import { HALVES_CASTING_VALUE, STORED_DICE, whyNotCastPage } from "../magic/declaration.js";
import { spellIn } from "../magic/lasting.js";
import { Aid, Means, spellCode } from "../magic/orders.js";
import { spellInHand } from "../magic/resolution.js";
import { Aim, type Spell, type Version } from "../magic/spell.js";
import { picksOut } from "../magic/targeting.js";
import { castingBonus, mayDispel, spellOn } from "../magic/wizards.js";
import { MAX_LASTING } from "../state/magic-state.js";
import { NONE, type UnitId } from "../state/vocabulary.js";
import type { Offering } from "./offering.js";

const MEAN_OF_DIE = 3.5;
const MOST_SCROLLS = 4;
const ONE_DIE = [0, 0, 0, 1];

function aidsOf({ battle }: Offering, caster: UnitId): Field[] {
  const { terms } = battle.troops[caster];
  const aid = (label: string, has: number, flag: Aid): Field => ({
    label,
    settings: [setting("No", 3, 0), ...(has ? [setting("Yes", 3, flag)] : [])],
    usual: 0,
  });
  const tokens = range(0, battle.castingTokens(caster) + 1).map((count) =>
    setting(String(count), 3, count * Aid.Token),
  );
  return [
    aid("Stored dice", terms[STORED_DICE], Aid.StoredDice),
    aid("Halve its value", terms[HALVES_CASTING_VALUE], Aid.HalfValue),
    { label: "Tokens", settings: tokens, usual: 0 },
  ];
}

function offerVersion(offering: Offering, caster: UnitId, spell: Spell, version: Version): void {
  const { battle } = offering;
  const base = actionOf(Order.Cast, caster, spellCode(spell.id, version.index));
  const most = Math.min(spell.maxDice, battle.pool(battle.active));
  const enough = Math.ceil((version.value - castingBonus(battle, caster, spell) + 1) / MEAN_OF_DIE);
  const fields = [
    numberField("Power dice", 3, range(1, most + 1), Math.min(most, Math.max(2, enough))),
    ...aidsOf(offering, caster),
  ];
  const { aim, label } = version;
  if (aim >= Aim.Template) offering.add(label, base, fields, "aim");
  else if (aim === Aim.Unit || picksOut(aim))
    offering.add(label, base, [
      offering.withChampions(base, 4, offering.targets(base, 4, [ONE_DIE]), ONE_DIE),
      ...fields,
    ]);
  else if (offering.allows(base, ONE_DIE)) offering.add(label, base, fields);
}

export function offerSpells(offering: Offering, caster: UnitId): void {
  const { battle } = offering;
  for (let page = 0; page < battle.pageCount; page++) {
    if (battle.pageCaster(page) !== caster || whyNotCastPage(battle, page) !== null) continue;
    const spell = spellOn(battle, page);
    for (const version of spell.versions) offerVersion(offering, caster, spell, version);
  }
}

/** The army's own attempt is offered to `spokesman`. */
export function offerDispels(offering: Offering, unit: UnitId, spokesman: UnitId): void {
  const { battle } = offering;
  const pool = battle.pool(battle.owner(unit));
  for (let slot = NONE; slot < MAX_LASTING; slot++) {
    for (const means of [Means.Wizard, Means.Army]) {
      if (means === Means.Army ? unit !== spokesman : !mayDispel(battle, unit)) continue;
      const base = actionOf(Order.Dispel, unit, slot + 1, 0, means);
      const dice = range(1, pool + 1).filter((count) => offering.allows(base, [0, 0, 0, count]));
      if (dice.length === 0) continue;
      const { name } = slot === NONE ? spellInHand(battle) : spellIn(battle, slot);
      const label = `Dispel ${name}${means === Means.Army ? " without a wizard" : ""}`;
      offering.add(label, base, [numberField("Dispel dice", 3, dice, Math.min(3, dice.length))]);
    }
    if (slot !== NONE) offering.addPlain(actionOf(Order.Dispel, unit, slot + 1));
  }
  for (const scroll of range(0, MOST_SCROLLS))
    offering.addPlain(actionOf(Order.Dispel, unit, 0, 0, Means.Scroll + scroll));
}

export function offerChoiceOfSpells(offering: Offering, wizard: UnitId): void {
  const { battle } = offering;
  const known = range(0, battle.pageCount).filter((page) => battle.pageCaster(page) === wizard);
  for (const { id } of battle.spellbook.spells)
    for (const givenUp of [NONE, ...known.map((page) => battle.pageSpell(page))])
      offering.addPlain(actionOf(Order.Choose, wizard, id, givenUp + 1));
}
