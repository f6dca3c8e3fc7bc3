/** Weighs the spell being cast against the worst that the caster could still do with the dice that he has left. */

import { newAction } from "../../../../core/action.js";
import type { Player } from "../../../../core/game.js";
import { Order, orderOf, unitOf } from "../../actions.js";
import type { Battle } from "../../battle.js";
import { isThere, WHOLE } from "../../deeds/deed.js";
import { whyNotCastPage } from "../../magic/declaration.js";
import {
  beginScroll,
  FREE_DISPEL_DICE,
  isSpellInHand,
  neededToDispel,
  needsSixes,
  scrollOf,
  sequelOf,
  whyNotEnd,
} from "../../magic/dispelling.js";
import { isOpenTo, ownerOf } from "../../magic/lasting.js";
import { Means, powerDiceOf, spellIdOf, versionOf } from "../../magic/orders.js";
import { allPowerLeft, dispelDiceLeft } from "../../magic/pools.js";
import {
  casterInHand,
  causeInHand,
  modelsInHand,
  spellInHand,
  targetsInHand,
  versionInHand,
} from "../../magic/resolution.js";
import { Failure } from "../../magic/rules.js";
import type { Version } from "../../magic/spell.js";
import { Step } from "../../magic/steps.js";
import { dispelBonus, pageOf, spellOn } from "../../magic/wizards.js";
import { declaredCount, declaredOrder } from "../../shooting/salvo.js";
import { Casting, LastingFlag, MAX_LASTING, Tally } from "../../state/magic-state.js";
import { NONE, type UnitId } from "../../state/vocabulary.js";
import { dial } from "../dials.js";
import type { Options } from "../options.js";
import { dispelOdds, likelyRoll, type Odds, oddsOfPage } from "./odds.js";
import { type Prospects, prospectsOf, worthOfLasting, worthOn } from "./prospects.js";
import { addDispel, bestDispeller, HOPELESS, likelyBonus, priceNow } from "./reckoning.js";

/** A scroll is kept for a spell worth this many points, less as the battle nears its end. */
const PRICE_OF_SCROLL = dial("magic.scroll", 90, { step: 35 });
/** And for one worth this share of the worst that the caster could still try in this phase. */
const SCROLL_FOR_WORSE = dial("magic.scrollForWorse", 0, { step: 0.15, least: 0.5, most: 1 });
/** The weight of the worst spell still to come, against the one in hand. */
const FEAR_OF_WORSE = dial("magic.savingDice", 1, { step: 0.3 });
/** A ward against one spell is taken to stop this share of what a damaging one would do. */
const SHIELDED = 0.35;
/** Merits are in tenths of a point, and each die is worth one, so that none is thrown for nothing. */
const TENTHS = 10;
const SURE_ENOUGH = 0.95;

/** The worst spell still to come: its worth, by the chance that it is cast, and its likely total. */
const threat = { worth: 0.5, total: 0 };
const order = newAction();

export function worthInHand(battle: Battle): number {
  const version = versionInHand(battle);
  const models = modelsInHand(battle);
  let total = 0;
  for (const target of targetsInHand(battle))
    total += worthOn(battle, battle.casting(Casting.Page), version, causeInHand(battle), target, models);
  return total;
}

function weighThreat(
  battle: Battle,
  prospects: Prospects,
  page: number,
  version: Version,
  dice: number,
  bonus: number,
): void {
  const odds = oddsOfPage(battle, page);
  const needed = version.value - bonus;
  if (odds.of(dice, needed) < HOPELESS) return;
  const stoppable = odds.of(dice, needed) - odds.irresistible(dice);
  const worth = battle.weights[FEAR_OF_WORSE] * prospects.of(battle, page, version).worth * stoppable;
  if (worth <= threat.worth) return;
  threat.worth = worth;
  threat.total = likelyRoll(dice, needed) + bonus + battle.rules.magic.castMargin + battle.rules.magic.dispelMargin;
}

/** Where spells are declared beforehand, those still to come are the last, whose dice are still set aside. */
function findDeclaredThreat(battle: Battle): void {
  let waiting = battle.diceTally(battle.active, Tally.Reserved);
  for (let index = declaredCount(battle) - 1; index >= 0 && waiting > 0; index--) {
    if (orderOf(declaredOrder(battle, index, order)) !== Order.Cast) continue;
    const page = pageOf(battle, unitOf(order), spellIdOf(order));
    waiting -= powerDiceOf(order);
    if (page === NONE || !isThere(battle, unitOf(order))) continue;
    const version = spellOn(battle, page).versions[versionOf(order)];
    weighThreat(battle, prospectsOf(battle), page, version, powerDiceOf(order), likelyBonus(battle, page));
  }
}

function findThreat(battle: Battle): void {
  const { active } = battle;
  const pool = allPowerLeft(battle);
  threat.worth = 0;
  threat.total = 0;
  if (battle.toMove === active) return;
  if (battle.rules.shooting.committed && isSpellInHand(battle)) {
    findDeclaredThreat(battle);
    return;
  }
  if (pool === 0) return;
  const prospects = prospectsOf(battle);
  for (let page = 0; page < battle.pageCount; page++) {
    if (battle.owner(battle.pageCaster(page)) !== active || whyNotCastPage(battle, page) !== null) continue;
    const { versions, maxDice } = spellOn(battle, page);
    const bonus = likelyBonus(battle, page);
    for (const version of versions) weighThreat(battle, prospects, page, version, Math.min(pool, maxDice), bonus);
  }
}

function addScrolls(battle: Battle, options: Options, player: Player, worth: number, kept: number): void {
  const keeping = Math.max(
    priceNow(battle, battle.weights[PRICE_OF_SCROLL]),
    battle.weights[SCROLL_FOR_WORSE] * threat.worth,
  );
  const aimedAt = battle.casting(Casting.Target);
  const target = aimedAt === NONE ? NONE : battle.host(aimedAt);
  for (let reader = battle.firstUnit(player), end = battle.endUnit(player); reader < end; reader++) {
    for (let nth = 0, scroll = scrollOf(battle, reader, 0); scroll !== null; scroll = scrollOf(battle, reader, ++nth)) {
      const cause = beginScroll(battle, reader, scroll);
      cause.total = worth;
      const stopped = scroll.deed.worth(battle, cause, target, WHOLE);
      const after = sequelOf(battle, reader, scroll)?.deed.worth(battle, cause, casterInHand(battle), 1) ?? 0;
      const shields =
        stopped < worth && after === 0 && sequelOf(battle, reader, scroll) !== null && spellInHand(battle).isDamaging;
      const price = scroll.once ? keeping * (stopped >= worth ? 1 : SHIELDED) : 0;
      const gain = (shields ? SHIELDED * worth : stopped + after) - price;
      if (gain > 0 || options.wide)
        options.addLegal(TENTHS * (gain + kept), Order.Dispel, reader, 0, 0, Means.Scroll + nth);
    }
  }
}

function freeDice(battle: Battle, wizard: UnitId): number {
  return wizard === NONE ? 0 : Math.max(0, battle.troops[wizard].terms[FREE_DISPEL_DICE]);
}

/** The caster has finished, so what is left goes on the worst spell that remains in play. */
function addLastDispels(battle: Battle, options: Options, odds: Odds, player: Player): void {
  const wizard = bestDispeller(battle, player);
  options.addLegal(0, Order.Done);
  for (let slot = 0; slot < MAX_LASTING; slot++) {
    if (!isOpenTo(battle, slot, player)) continue;
    const needed = neededToDispel(battle, slot) - dispelBonus(battle, player, wizard);
    let dice = dispelDiceLeft(battle, player);
    while (dice > 1 && odds.of(dice - 1, needed) > SURE_ENOUGH) dice--;
    const merit = TENTHS * worthOfLasting(battle, slot) * odds.of(dice + freeDice(battle, wizard), needed);
    addDispel(battle, options, Math.ceil(merit), wizard, slot, dice);
  }
}

/** Before a casting, dice that go on a spell in play are not there for what the caster may still do. */
function addEarlyDispels(battle: Battle, options: Options, odds: Odds, player: Player): void {
  const wizard = bestDispeller(battle, player);
  const bonus = dispelBonus(battle, player, wizard);
  const pool = battle.pool(player);
  findThreat(battle);
  const keeping = (dice: number): number => TENTHS * threat.worth * odds.of(dice, threat.total - bonus);
  options.addLegal(keeping(pool), Order.Done);
  for (let slot = 0; slot < MAX_LASTING; slot++) {
    if (!battle.lastingIs(slot, LastingFlag.Dispellable)) continue;
    const worth = TENTHS * worthOfLasting(battle, slot);
    const caster = battle.lastingCaster(slot);
    if (ownerOf(battle, slot) === player && whyNotEnd(battle, caster, slot) === null)
      options.addLegal(keeping(pool) - worth - 1, Order.Dispel, caster, slot + 1, 0, Means.Wizard);
    const needed = neededToDispel(battle, slot) - bonus;
    for (let dice = 1; dice <= pool && isOpenTo(battle, slot, player); dice++)
      if (odds.of(dice, needed) > 0)
        addDispel(battle, options, worth * odds.of(dice, needed) + keeping(pool - dice) - dice, wizard, slot, dice);
  }
}

export function suggestDispels(battle: Battle, options: Options): void {
  const player = battle.toMove as Player;
  const odds = dispelOdds(battle);
  if (!isSpellInHand(battle)) {
    (battle.step === Step.Window ? addEarlyDispels : addLastDispels)(battle, options, odds, player);
    return;
  }
  const pool = dispelDiceLeft(battle, player);
  const wizard = bestDispeller(battle, player);
  const bonus = dispelBonus(battle, player, wizard);
  const afterFailure = battle.rules.magic.failedDispel === Failure.CarriesOn ? bonus : 0;
  const free = freeDice(battle, wizard);
  const needed = neededToDispel(battle, NONE) - bonus;
  const isIrresistible = needsSixes(battle);
  const worth = player === battle.active ? -worthInHand(battle) : worthInHand(battle);
  findThreat(battle);
  const kept = threat.worth * odds.of(pool, threat.total - bonus);
  options.addLegal(TENTHS * kept, Order.Done);
  for (let dice = 1; dice <= pool; dice++) {
    const chance = isIrresistible ? odds.ofSixes(dice + free) : odds.of(dice + free, needed);
    if (chance === 0) continue;
    // After a failure the wizard's bonus is mostly lost too.
    const later =
      chance * odds.of(pool - dice, threat.total - bonus) +
      (1 - chance) * odds.of(pool - dice, threat.total - afterFailure);
    addDispel(battle, options, TENTHS * (worth * chance + threat.worth * later) - dice, wizard, NONE, dice);
  }
  if (!isIrresistible) addScrolls(battle, options, player, worth, kept);
}
