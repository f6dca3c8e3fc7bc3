/** A casting or a dispel by its effect: what is at stake, the odds, and the dice that it leaves. */
import type { Action } from "../../../core/action.js";
import type { Player } from "../../../core/game.js";
import { Order, orderOf, unitOf } from "../actions.js";
import type { Battle } from "../battle.js";
import { isSpellInHand, neededToDispel } from "../magic/dispelling.js";
import {
  aidsOf,
  dispelDiceOf,
  firstAimOf,
  Means,
  meansOf,
  powerDiceOf,
  slotOf,
  spellIdOf,
  versionOf,
} from "../magic/orders.js";
import { Aim } from "../magic/spell.js";
import { dispelBonus, pageOf, spellOn } from "../magic/wizards.js";
import { NONE, Question, type UnitId } from "../state/vocabulary.js";
import { worthInHand } from "../tactics/magic/dispels.js";
import { dispelOdds, oddsOfPage } from "../tactics/magic/odds.js";
import { prospectsOf, worthOfLasting } from "../tactics/magic/prospects.js";
import { likelyBonus } from "../tactics/magic/reckoning.js";
import { names, type Row } from "./row.js";

export const SPELL_NAMES = names("spellWorth works expectedSpell dice diceLeft aided miscasts damaging lasting");

/** The unit that a casting is aimed at, or `NONE`. */
export function targetOfSpell(battle: Battle, action: Action): UnitId {
  const page = pageOf(battle, unitOf(action), spellIdOf(action));
  if (page === NONE) return NONE;
  const { aim } = spellOn(battle, page).versions[versionOf(action)];
  const isAtUnit = aim === Aim.Unit || aim === Aim.Character || aim === Aim.Model;
  return isAtUnit && battle.isUnit(firstAimOf(action)) ? firstAimOf(action) : NONE;
}

export function writeSpell(battle: Battle, action: Action, row: Row): void {
  const order = orderOf(action);
  if (order === Order.Cast) writeCasting(battle, action, row);
  else if (order === Order.Dispel) writeDispel(battle, action, row);
  else if (battle.question === Question.Dispel && isSpellInHand(battle))
    writeAttempt(battle, worthInHand(battle), 0, 0, row);
}

function writeAttempt(battle: Battle, worth: number, chance: number, dice: number, row: Row): void {
  row.finePoints(worth);
  row.put(chance);
  row.points(3 * chance * worth);
  row.put(dice / 3);
  row.put((battle.pool(battle.toMove as Player) - dice) / 4);
}

function writeCasting(battle: Battle, action: Action, row: Row): void {
  const page = pageOf(battle, unitOf(action), spellIdOf(action));
  if (page === NONE) return;
  const spell = spellOn(battle, page);
  const version = spell.versions[versionOf(action)];
  const odds = oddsOfPage(battle, page);
  const dice = powerDiceOf(action);
  const { worth } = prospectsOf(battle).of(battle, page, version);
  writeAttempt(battle, worth, odds.of(dice, version.value - likelyBonus(battle, page)), dice, row);
  row.flag(aidsOf(action) !== 0);
  row.put(4 * odds.ofSixes(dice));
  row.flag(spell.isDamaging);
  row.flag(version.remainsInPlay);
}

function writeDispel(battle: Battle, action: Action, row: Row): void {
  const slot = slotOf(action);
  const dice = dispelDiceOf(action);
  const means = meansOf(action);
  const bonus = dispelBonus(battle, battle.toMove as Player, means === Means.Wizard ? unitOf(action) : NONE);
  // With no dice, it is a scroll or a wizard ending a spell of his own.
  const chance = dice === 0 ? 1 : dispelOdds(battle).of(dice, neededToDispel(battle, slot) - bonus);
  writeAttempt(battle, slot === NONE ? worthInHand(battle) : worthOfLasting(battle, slot), chance, dice, row);
  row.flag(means >= Means.Scroll);
  row.skip(2);
  row.flag(slot !== NONE);
}
