/** Shares the power dice out among the spells, so as to gain the most points that the enemy cannot stop. */

import { opponent } from "../../../../core/game.js";
import { Order } from "../../actions.js";
import type { Battle } from "../../battle.js";
import { NO_SAVE, term } from "../../compile/terms.js";
import { bonusAt, RISKY_DIE } from "../../magic/casting.js";
import { HALVES_CASTING_VALUE, STORED_DICE, whyNotCastPage } from "../../magic/declaration.js";
import { neededToDispel, whyNotEnd } from "../../magic/dispelling.js";
import { isOpenTo, ownerOf } from "../../magic/lasting.js";
import { Aid, Means, spellCode } from "../../magic/orders.js";
import { allPowerLeft, powerLeft, roomForExtraDice } from "../../magic/pools.js";
import { attributeOn } from "../../magic/resolution.js";
import { Failure, Sixes } from "../../magic/rules.js";
import { Binding, type Spell, type Version } from "../../magic/spell.js";
import { dispelBonus, spellOn } from "../../magic/wizards.js";
import { LastingFlag, MAX_LASTING, PageFlag } from "../../state/magic-state.js";
import { NONE, type UnitId } from "../../state/vocabulary.js";
import { bounty } from "../../victory.js";
import { dial } from "../dials.js";
import type { Options } from "../options.js";
import { worth } from "../worth.js";
import { dispelOdds, likelyRoll, type Odds, oddsOfOnes, oddsOfPage } from "./odds.js";
import { type Prospect, type Prospects, prospectsOf, worthOfLasting } from "./prospects.js";
import { addDispel, bestDispeller, HOPELESS, likelyBonus, priceNow } from "./reckoning.js";

const IGNORES_MISCAST = term("ignoresMiscast");
const NO_MISCAST_TABLE = term("no-miscast-table");

/** A miscast costs these shares of the wizard's worth and of his unit's, and some dice. */
const MISCAST_OF_WIZARD = dial("magic.miscast", 0.16, { step: 0.07 });
const MISCAST_OF_UNIT = 0.04;
const MISCAST_OF_DICE = 8;
/** Where the dice used decide a miscast's Strength, it costs this share of that, by their number. */
const SEVERITY = [0, 0, 0.45, 0.75, 1.3, 2];
/** The share for each point that the roll on the table is worsened by, and for a table that 1s lead to. */
const WORSE_BY_POINT = 0.3;
const SEVERITY_OF_ONES = 0.6;
/** The enemy has other spells to save his dice for, so he stops only this share of what he could. */
const OPPOSED = dial("magic.opposed", 0.6, { step: 0.2, least: 0, most: 1 });
/** What a wizard's broken concentration costs for each die that is still in the pool. */
const LOST_WITH_CONCENTRATION = dial("magic.concentration", 2, { step: 1.2, least: 0 });
const LOST_WITH_FOCUS = 0.5;
/** One-use aids are kept for a casting that they add this many points to, less as the battle nears its end. */
const PRICE_OF_AID = 35;
const PRICE_OF_TOKEN = 10;
/** A spell of his own that is worth less than this is ended first of all, so that he may cast it again. */
const SPENT_SPELL = 2;
const AT_ONCE = 10_000;

const MAX_ITEMS = 24;
const ROW = 25;

/** Something to spend dice on: a spell, or the dispel of one that remains in play. Each array is by the dice spent. */
class Item {
  page = NONE;
  slot = NONE;
  most = 0;
  readonly gains = new Float64Array(ROW);
  readonly versions = new Int32Array(ROW);
  readonly aids = new Int32Array(ROW);
}

const items = Array.from({ length: MAX_ITEMS }, () => new Item());
let itemCount = 0;
/** For each item and number of dice: the most that they gain on it and on those before it, and how many it takes. */
const totals = new Float64Array((MAX_ITEMS + 1) * ROW);
const taken = new Int32Array(MAX_ITEMS * ROW);

/** The terms of the casting that is being weighed. */
const bid = {
  worth: 0.5,
  bonus: 0,
  miscast: 0.5,
  broken: 0.5,
  sure: 0.5,
  pool: 0,
  most: 0,
  dispelDice: 0,
  dispelBonus: 0,
  /** What a bound spell counts as cast with, or 0 if its dice decide. */
  fixedTotal: 0,
  isOwn: true,
};

function costOfMiscast(battle: Battle, caster: UnitId, binding: Binding): number {
  const { terms } = battle.troops[caster];
  if (binding === Binding.Innate && !battle.rules.magic.boundDrains) return 0;
  if (binding !== Binding.None) return MISCAST_OF_DICE;
  const own = terms[NO_MISCAST_TABLE] ? 0 : battle.weights[MISCAST_OF_WIZARD] * bounty(battle, caster);
  const cost = own + MISCAST_OF_UNIT * worth(battle, battle.host(caster)) + MISCAST_OF_DICE;
  return terms[IGNORES_MISCAST] < NO_SAVE ? (cost * (terms[IGNORES_MISCAST] - 1)) / 6 : cost;
}

/** The chance of a miscast, by how much worse or milder than the usual one it would be. */
function riskOfMiscast(battle: Battle, odds: Odds, dice: number): number {
  const { sixes, sixesMiscast, miscastWorseFrom } = battle.rules.magic;
  let risk = sixesMiscast ? odds.ofSixes(dice) : 0;
  if (sixes === Sixes.Overwhelming) risk *= SEVERITY[Math.min(dice, SEVERITY.length - 1)];
  if (bid.isOwn) risk += SEVERITY_OF_ONES * (oddsOfOnes(battle)?.ofSixes(dice) ?? 0);
  for (const from of miscastWorseFrom) if (dice >= from) risk *= 1 + WORSE_BY_POINT;
  return risk;
}

function weigh(
  battle: Battle,
  spell: Spell,
  odds: Odds,
  item: Item,
  version: Version,
  value: number,
  aids: number,
  extra: number,
  price: number,
): void {
  const needed = value - bid.bonus;
  const { sixes, sixesMiscast, miscastOnes, miscastWorseFrom, boundDispelBonus, dispelMargin } = battle.rules.magic;
  const isPlain = sixes === Sixes.Irresistible && sixesMiscast && miscastOnes + miscastWorseFrom.length === 0;
  const against = dispelOdds(battle);
  const edge = bid.dispelBonus - dispelMargin + (bid.isOwn ? 0 : boundDispelBonus);
  for (let dice = bid.most; dice > 0; dice--) {
    const cast = odds.of(dice + extra, needed);
    // Where 1s lose a spell, fewer dice may do better than more.
    if (cast < HOPELESS && miscastOnes === 0) return;
    if (cast < HOPELESS || (extra > 0 && extra > roomForExtraDice(battle, spell, dice, dice))) continue;
    const irresistible = odds.irresistible(dice + extra);
    const total = bid.fixedTotal || likelyRoll(dice + extra, needed) + bid.bonus;
    const stopped = battle.weights[OPPOSED] * against.of(Math.min(bid.dispelDice, dice + extra + 1), total - edge);
    const through = irresistible + (cast - irresistible) * bid.sure * (1 - stopped);
    const risk = isPlain ? irresistible : riskOfMiscast(battle, odds, dice + extra);
    const gain = bid.worth * through - risk * bid.miscast - (1 - cast) * bid.broken * (bid.pool - dice) - price;
    if (gain <= item.gains[dice]) continue;
    item.gains[dice] = gain;
    item.versions[dice] = version.index;
    item.aids[dice] = aids;
  }
}

function addItem(page: number, slot: number, most: number): Item {
  const item = items[itemCount++];
  item.page = page;
  item.slot = slot;
  item.most = most;
  for (let dice = 0; dice <= most; dice++) item.gains[dice] = 0;
  return item;
}

/** A wizard with nothing else to cast loses nothing by failing. */
function hasMoreToCast(battle: Battle, page: number): boolean {
  for (let other = 0; other < battle.pageCount; other++)
    if (other !== page && battle.pageCaster(other) === battle.pageCaster(page) && !battle.pageIs(other, PageFlag.Tried))
      return true;
  return false;
}

function costOfFailure(battle: Battle, page: number): number {
  const { failedCast } = battle.rules.magic;
  if (failedCast === Failure.CarriesOn || !hasMoreToCast(battle, page)) return 0;
  return failedCast === Failure.Stops ? battle.weights[LOST_WITH_CONCENTRATION] : LOST_WITH_FOCUS;
}

function weighPage(battle: Battle, page: number, prospects: Prospects): void {
  const odds = oddsOfPage(battle, page);
  const caster = battle.pageCaster(page);
  const spell = spellOn(battle, page);
  const { terms } = battle.troops[caster];
  const isOwn = spell.binding === Binding.None;
  const stored = isOwn ? terms[STORED_DICE] : 0;
  const halves = isOwn && terms[HALVES_CASTING_VALUE] !== 0;
  const bonus = likelyBonus(battle, page);
  const attribute = attributeOn(battle, page);
  const casting = attribute?.casting;
  let item: Item | null = null;
  bid.most = Math.min(powerLeft(battle, caster), spell.maxDice);
  bid.isOwn = isOwn;
  for (const version of spell.versions) {
    const mayHalve = halves && version.value === spell.versions[0].value;
    if (odds.of(bid.most + stored, (mayHalve ? version.value >> 1 : version.value) - bonus) < HOPELESS) continue;
    const { worth, target } = prospects.of(battle, page, version);
    if (worth <= 0) continue;
    if (item === null) {
      item = addItem(page, NONE, bid.most);
      bid.miscast = costOfMiscast(battle, caster, spell.binding);
      bid.broken = isOwn ? costOfFailure(battle, page) : 0;
      bid.sure = isOwn && terms[RISKY_DIE] ? 5 / 6 : 1;
    }
    const easier = casting?.easier && target !== NONE && casting.applies(battle, target, caster) ? casting.easier : 0;
    const value = version.value - easier;
    bid.worth = attribute === null ? worth : worth + attribute.worth;
    bid.fixedTotal = !isOwn && battle.rules.magic.boundAtPowerLevel ? value : 0;
    bid.bonus = bonus + (isOwn ? bonusAt(battle, caster, target, spell) : 0);
    weigh(battle, spell, odds, item, version, value, 0, 0, 0);
    if (stored > 0)
      weigh(battle, spell, odds, item, version, value, Aid.StoredDice, stored, priceNow(battle, PRICE_OF_AID));
    if (mayHalve)
      weigh(battle, spell, odds, item, version, (value + 1) >> 1, Aid.HalfValue, 0, priceNow(battle, PRICE_OF_AID));
    if (isOwn && battle.castingTokens(caster) > 0)
      weigh(battle, spell, odds, item, version, value, Aid.Token, 1, PRICE_OF_TOKEN);
  }
}

/** Adds the dispels of the enemy's lasting spells, and offers to end those of his own that do him no good. */
function weighLasting(battle: Battle, options: Options): void {
  const odds = dispelOdds(battle);
  const { active } = battle;
  const bonus = dispelBonus(battle, active, bestDispeller(battle, active));
  for (let slot = 0; slot < MAX_LASTING; slot++) {
    if (!battle.lastingIs(slot, LastingFlag.Dispellable) || battle.lastingIs(slot, LastingFlag.Fresh)) continue;
    const value = worthOfLasting(battle, slot);
    const caster = battle.lastingCaster(slot);
    const isSpent = value < (battle.lastingSite(slot) === NONE ? SPENT_SPELL : 0);
    if (ownerOf(battle, slot) === active && isSpent && whyNotEnd(battle, caster, slot) === null)
      options.addLegal(AT_ONCE, Order.Dispel, caster, slot + 1, 0, Means.Wizard);
    if (!isOpenTo(battle, slot, active) || value <= 0) continue;
    const { gains, most } = addItem(NONE, slot, powerLeft(battle));
    const needed = neededToDispel(battle, slot) - bonus;
    for (let dice = 1; dice <= most; dice++) gains[dice] = value * odds.of(dice, needed) - dice / 4;
  }
}

/** Fills `totals` and `taken`, leaving one item out, and returns the row that holds the whole. */
function share(without: number): number {
  for (let i = 0; i < itemCount; i++) {
    const { gains } = items[i];
    const row = i * ROW;
    for (let pool = 0; pool <= bid.pool; pool++) {
      totals[row + ROW + pool] = totals[row + pool];
      taken[row + pool] = 0;
    }
    for (let dice = 1; dice <= items[i].most && i !== without; dice++) {
      for (let pool = dice; pool <= bid.pool && gains[dice] > 0; pool++) {
        const total = totals[row + pool - dice] + gains[dice];
        if (total <= totals[row + ROW + pool]) continue;
        totals[row + ROW + pool] = total;
        taken[row + pool] = dice;
      }
    }
  }
  return itemCount * ROW;
}

function versionFor(battle: Battle, item: Item, dice: number): Version {
  return spellOn(battle, item.page).versions[item.versions[dice]];
}

function offerCast(battle: Battle, options: Options, merit: number, item: Item, dice: number, aim: Prospect): void {
  const code = spellCode(battle.pageSpell(item.page), item.versions[dice]);
  const caster = battle.pageCaster(item.page);
  options.add(Math.ceil(merit), Order.Cast, caster, code, dice + item.aids[dice], aim.first, aim.second);
}

function offer(battle: Battle, options: Options, merit: number, item: Item, dice: number, prospects: Prospects): void {
  if (item.page === NONE)
    addDispel(battle, options, Math.ceil(merit), bestDispeller(battle, battle.active), item.slot, dice);
  else offerCast(battle, options, merit, item, dice, prospects.of(battle, item.page, versionFor(battle, item, dice)));
}

/**
 * Each item with its two best numbers of dice, with the fewest, to draw out dispel dice, and with the most, to force it
 * through; and its other good targets. All are valued with the best use of the dice left.
 */
function offerAlternatives(battle: Battle, options: Options, prospects: Prospects): void {
  for (let i = 0; i < itemCount; i++) {
    const item = items[i];
    const row = share(i);
    const merit = (dice: number): number => item.gains[dice] + totals[row + bid.pool - dice];
    const counts = Array.from({ length: item.most }, (_, n) => n + 1).filter((dice) => item.gains[dice] > 0);
    const extremes = [...counts.slice(0, 1), ...counts.slice(-1)];
    counts.sort((a, b) => merit(b) - merit(a));
    for (const dice of new Set([...counts.slice(0, 2), ...extremes]))
      offer(battle, options, merit(dice), item, dice, prospects);
    if (item.page === NONE || counts.length === 0) continue;
    const [dice] = counts;
    const version = versionFor(battle, item, dice);
    const best = prospects.of(battle, item.page, version).worth;
    prospects.onEach = (aim) => {
      if (aim.worth < best && 2 * aim.worth > best)
        offerCast(battle, options, merit(dice) - item.gains[dice] * (1 - aim.worth / best), item, dice, aim);
    };
    prospects.of(battle, item.page, version);
    prospects.onEach = null;
  }
}

/** The smallest casting goes first: it draws dispel dice, and a later miscast has fewer dice to drain. */
function offerFirstOfPlan(battle: Battle, options: Options, prospects: Prospects): void {
  const total = totals[share(NONE) + bid.pool];
  let first = NONE;
  let spent = 0;
  let earliest = ROW + 1;
  for (let i = itemCount - 1, pool = bid.pool; i >= 0; i--) {
    const dice = taken[i * ROW + pool];
    pool -= dice;
    // A wizard who fails to dispel casts no more, so dispels come last.
    const turn = items[i].page === NONE ? ROW : dice;
    if (dice === 0 || turn >= earliest) continue;
    first = i;
    spent = dice;
    earliest = turn;
  }
  if (first !== NONE) offer(battle, options, total, items[first], spent, prospects);
}

export function suggestCasts(battle: Battle, options: Options): void {
  const { active } = battle;
  const enemy = opponent(active);
  const prospects = prospectsOf(battle);
  bid.pool = allPowerLeft(battle);
  bid.dispelDice = battle.pool(enemy);
  bid.dispelBonus = bid.dispelDice === 0 ? 0 : dispelBonus(battle, enemy, bestDispeller(battle, enemy));
  itemCount = 0;
  options.addLegal(0, Order.Done);
  if (battle.lastingCount > 0) weighLasting(battle, options);
  for (let page = 0; page < battle.pageCount && itemCount < MAX_ITEMS; page++)
    if (battle.owner(battle.pageCaster(page)) === active && whyNotCastPage(battle, page) === null)
      weighPage(battle, page, prospects);
  (options.wide ? offerAlternatives : offerFirstOfPlan)(battle, options, prospects);
}
