import { clamp } from "../../../core/box.js";
import type { Player } from "../../../core/game.js";
import { borrowedRankBonus } from "../armies/skaven/neighbours.js";
import type { Battle } from "../battle.js";
import { rankBonus } from "../combat/result.js";
import { matches } from "../compile/effects.js";
import { moment } from "../compile/library.js";
import { inches } from "../compile/rules.js";
import { type TermId, Trait, term } from "../compile/terms.js";
import type { Troop } from "../compile/troop.js";
import { spendSource } from "../effects/enchantments.js";
import type { Test } from "../events.js";
import { rouseOnce } from "../movement/moments.js";
import { NONE, Status, type UnitId } from "../state/vocabulary.js";
import { handlersLeadership } from "./handlers.js";
import { isMemberWithin } from "./reach.js";
import { isRetired } from "./seating.js";
import { steedOf } from "./steeds.js";
import { anyHas } from "./traits.js";

export const MAX_LEADERSHIP = 10;
const DOUBLE_ONE = 2;

const TEST_FAILED = moment("test-failed");
const PRESENCE_BONUS = term("presenceBonus");
const HEEDS_KNIGHTS = term("heeds-knights");
const LEADS_PEASANTS = term("leadsPeasants");
const STANDARD_BONUS = term("holdYourGroundBonus");
const IGNORES_GENERAL = term("ignores-general");
const IGNORES_BATTLE_STANDARD = term("ignores-battle-standard");
const LENDS_NO_LEADERSHIP = term("lends-no-leadership");
const LOWEST_LEADERSHIP = term("lowest-leadership");
const BREAKS_ON_ONE_DIE = term("breaks-on-one-die");
const PARENT_LEADERSHIP = term("parentLeadership");
const STRENGTH_IN_NUMBERS = term("strength-in-numbers");
const BORROWS_RANK_BONUS = term("borrowsRankBonus");
const LEADS_FROM_THE_REAR = term("leads-from-the-rear");
const REROLLS_ONE_TEST = term("rerolls-one-test");
const HEEDS_ONLY = term("heedsOnly");
const SPENT_ON_FIRST_FAILURE = term("spent-on-first-failure");

/** A term that names kinds of test. */
interface TestTerm {
  readonly name:
    | "passesTests"
    | "failsTests"
    | "rerollsTests"
    | "rerollsPassedTests"
    | "testsOnBestDice"
    | "testsOnWorstDice"
    | "testsOneWorse";
  readonly id: TermId;
}

const testTerm = (name: TestTerm["name"]): TestTerm => ({ name, id: term(name) });
const PASSES = testTerm("passesTests");
const FAILS = testTerm("failsTests");
const REROLLS = testTerm("rerollsTests");
const REROLLS_PASSED = testTerm("rerollsPassedTests");
const BEST_DICE = testTerm("testsOnBestDice");
const WORST_DICE = testTerm("testsOnWorstDice");
const ONE_WORSE = testTerm("testsOneWorse");

function rangeOf(battle: Battle, character: UnitId, usual: number, bonus: TermId): number {
  const { terms } = battle.troops[character];
  const steed = steedOf(battle, character);
  const isLarge = terms[Trait.LargeTarget] || (steed !== NONE && battle.troops[steed].terms[Trait.LargeTarget]);
  const extra = terms[bonus] + (isLarge ? battle.rules.units.largeTargetBonus : 0);
  return extra === 0 ? usual : usual + inches(extra);
}

export function presenceRange(battle: Battle, general: UnitId): number {
  return rangeOf(battle, general, battle.rules.generalRange, PRESENCE_BONUS);
}

export function standardRange(battle: Battle, bearer: UnitId): number {
  return rangeOf(battle, bearer, battle.rules.battleStandardRange, STANDARD_BONUS);
}

function isShirking(battle: Battle, member: UnitId): boolean {
  return isRetired(battle, member) && battle.troops[member].terms[LEADS_FROM_THE_REAR] === 0;
}

/** Whether a member, alive and neither fleeing nor shirking, has his own base within `range` of the unit. */
function inspires(battle: Battle, member: UnitId, unit: UnitId, range: number): boolean {
  const host = battle.host(member);
  if (battle.models(member) === 0 || !battle.isStanding(host) || battle.is(host, Status.Fleeing)) return false;
  return !isShirking(battle, member) && isMemberWithin(battle, member, unit, range) && heeds(battle, unit, member);
}

function heeds(battle: Battle, unit: UnitId, leader: UnitId): boolean {
  const { terms, effects } = battle.troops[unit];
  if (terms[HEEDS_ONLY] === 0) return true;
  return effects.every(({ heedsOnly }) => heedsOnly === undefined || matches(battle.troops[leader], heedsOnly));
}

/** What spells, auras and terrain are doing to a unit's Leadership. It applies to one that is borrowed, too. */
function modifierOn(battle: Battle, unit: UnitId): number {
  return battle.troops[unit].leadershipModifier - battle.variants.plain[unit].leadershipModifier;
}

function bestIn(battle: Battle, unit: UnitId, troops: readonly Troop[]): number {
  let best = handlersLeadership(battle, unit);
  if (best > 0 && troops === battle.troops) best = clamp(best + modifierOn(battle, unit), 1, MAX_LEADERSHIP);
  for (let member = unit; member !== NONE; member = battle.nextMember(member)) {
    const troop = troops[member].role === "spare" ? battle.troops[member] : troops[member];
    if (battle.isShamed(member)) continue;
    const own = battle.is(member, Status.HasChampion)
      ? Math.max(troop.championLeadership, troop.leadership)
      : troop.leadership;
    if (own <= best || (member !== unit && troop.terms[LOWEST_LEADERSHIP] && battle.size(unit) > 1)) continue;
    const isAloof = battle.troops[member].terms[LENDS_NO_LEADERSHIP] !== 0 || isShirking(battle, member);
    if (!isAloof || member === unit || battle.size(unit) === 1) best = own;
  }
  return best;
}

/** The best in the unit. */
export function ownLeadership(battle: Battle, unit: UnitId): number {
  return bestIn(battle, unit, battle.troops);
}

/** The same, before any spell or aura, or before anything at all. */
export function unmodifiedLeadership(battle: Battle, unit: UnitId): number {
  if (battle.rules.knobs["leadership.unmodified"] === "as-listed") return bestIn(battle, unit, battle.variants.plain);
  let best = handlersLeadership(battle, unit);
  for (let member = unit; member !== NONE; member = battle.nextMember(member)) {
    const { profile, champion } = battle.troops[member].unit;
    best = Math.max(best, profile.Ld, battle.is(member, Status.HasChampion) ? (champion?.Ld ?? 0) : 0);
  }
  return best;
}

/** A lender's Leadership as a unit has it. What affects both of them may count just once. */
function borrowed(battle: Battle, unit: UnitId, lender: UnitId, value: number): number {
  const own = modifierOn(battle, unit);
  if (own === 0) return value;
  const { sharedModifiersCountOnce, leastLeadership } = battle.rules.units;
  const { leadership: his, lentLeadership } = battle.troops[lender];
  const lenders = sharedModifiersCountOnce ? modifierOn(battle, lender) - his + lentLeadership : 0;
  const shared = own < 0 ? clamp(lenders, own, 0) : clamp(lenders, 0, own);
  return clamp(value + own - shared, leastLeadership, MAX_LEADERSHIP);
}

/** The General's own Leadership if the unit has his Inspiring Presence, or else 0. */
export function inspiringLeadership(battle: Battle, unit: UnitId): number {
  const general = battle.generals[battle.owner(unit)];
  if (general === NONE || battle.troops[general].terms[LENDS_NO_LEADERSHIP] || anyHas(battle, unit, IGNORES_GENERAL))
    return 0;
  return inspires(battle, general, unit, presenceRange(battle, general))
    ? battle.variants.plain[general].leadership
    : 0;
}

function withKnights(battle: Battle, unit: UnitId, own: number): number {
  let best = own;
  for (let knight = battle.firstUnit(battle.owner(unit)); knight < battle.endUnit(battle.owner(unit)); knight++) {
    const { terms, leadership: his } = battle.troops[knight];
    const value = terms[LEADS_PEASANTS] ? borrowed(battle, unit, knight, his) : 0;
    if (value > best && inspires(battle, knight, unit, inches(terms[LEADS_PEASANTS]))) best = value;
  }
  return best;
}

/** The best in the unit, or the General's if he is near, or that of the unit it is attached to. */
export function leadership(battle: Battle, unit: UnitId): number {
  const { terms, parent, player } = battle.troops[unit];
  let best = ownLeadership(battle, unit);
  const general = battle.generals[player];
  if (general !== NONE && battle.host(general) !== unit && !battle.troops[general].terms[LENDS_NO_LEADERSHIP]) {
    const value = battle.isShamed(general) ? 0 : borrowed(battle, unit, general, battle.troops[general].lentLeadership);
    const isHeeded = value > best && !anyHas(battle, unit, IGNORES_GENERAL);
    if (isHeeded && inspires(battle, general, unit, presenceRange(battle, general))) best = value;
  }
  if (terms[BORROWS_RANK_BONUS])
    best = Math.min(MAX_LEADERSHIP, best + borrowedRankBonus(battle, unit, terms[BORROWS_RANK_BONUS], rankBonus));
  if (terms[HEEDS_KNIGHTS]) best = withKnights(battle, unit, best);
  if (terms[STRENGTH_IN_NUMBERS]) best = Math.min(MAX_LEADERSHIP, best + rankBonus(battle, unit));
  if (terms[PARENT_LEADERSHIP] && parent !== NONE && battle.host(parent) !== unit) {
    if (inspires(battle, parent, unit, inches(terms[PARENT_LEADERSHIP])))
      best = Math.max(best, borrowed(battle, unit, parent, leadership(battle, battle.host(parent))));
  }
  return best;
}

/** Whether anyone in the unit has a term for this kind of test. */
function hasFor(battle: Battle, unit: UnitId, kind: TestTerm, test: Test): boolean {
  for (let member = unit; member !== NONE; member = battle.nextMember(member)) {
    const troop = battle.troops[member];
    if (troop.terms[kind.id] !== 0 && names(troop, kind, test)) return true;
  }
  return false;
}

function names({ effects }: Troop, { name }: TestTerm, test: Test): boolean {
  return effects.some(({ [name]: kinds = [] }) => kinds.includes(test) || kinds.includes("all"));
}

export function passesAlways(battle: Battle, unit: UnitId, test: Test): boolean {
  return hasFor(battle, unit, PASSES, test);
}

/** Whether it drops the highest of three dice. */
export function rollsThreeDice(battle: Battle, unit: UnitId, test: Test): boolean {
  return (
    hasFor(battle, unit, BEST_DICE, test) || (test === "break" && anyHas(battle, unit, Trait.BreakTestOnThreeDice))
  );
}

export function isNearBattleStandard(battle: Battle, unit: UnitId): boolean {
  const bearer = battle.bearers[battle.owner(unit)];
  if (bearer === NONE || battle.is(bearer, Status.StandardTaken) || anyHas(battle, unit, IGNORES_BATTLE_STANDARD))
    return false;
  return inspires(battle, bearer, unit, standardRange(battle, bearer));
}

/** Tests on the unit's Leadership less a penalty. A Leadership of 0, as opposed to one modified to 0, always fails. */
export function testLeadership(battle: Battle, unit: UnitId, test: Test, penalty = 0): boolean {
  const value = leadership(battle, unit);
  return value > 0 ? testOn(battle, unit, test, value - penalty) : passesAlways(battle, unit, test);
}

/** Tests on a given value. It is re-rolled once at most, and a re-roll of failures cancels a re-roll of passes. */
export function testOn(battle: Battle, unit: UnitId, test: Test, given: number): boolean {
  if (passesAlways(battle, unit, test)) {
    battle.listener?.({ kind: "rule", rule: "Leadership", unit, detail: `passes its ${test} test without a roll` });
    return true;
  }
  if (hasFor(battle, unit, FAILS, test)) return false;
  const value = given - +hasFor(battle, unit, ONE_WORSE, test);
  const isOneDie = test === "break" && anyHas(battle, unit, BREAKS_ON_ONE_DIE);
  const needed = battle.rules.doubleOnePasses && !isOneDie ? Math.max(value, DOUBLE_ONE) : value;
  const luck = +rollsThreeDice(battle, unit, test) - +hasFor(battle, unit, WORST_DICE, test);
  battle.dice.roller = unit;
  if (battle.dice.explains) battle.dice.why = leadershipWords(battle, unit, value);
  let passed = rollUnder(battle, test, needed, luck, isOneDie);
  const isDaunted = hasFor(battle, unit, REROLLS_PASSED, test);
  if (!passed || isDaunted) {
    const byStandard = isNearBattleStandard(battle, unit);
    const isSteadied = byStandard || hasFor(battle, unit, REROLLS, test);
    if (!passed && isSteadied && anyHas(battle, unit, SPENT_ON_FIRST_FAILURE)) spendReroll(battle, unit);
    if (passed ? !isSteadied : !isDaunted && (isSteadied || spendReroll(battle, unit)))
      passed = rollUnder(battle, byStandard ? "battle standard re-roll" : `${test}, re-roll`, needed, luck, isOneDie);
  }
  battle.listener?.({ kind: "test", unit, test, leadership: value, passed });
  if (!passed) rouseOnce(battle, unit, TEST_FAILED);
  return passed;
}

function leadershipWords(battle: Battle, unit: UnitId, value: number): string {
  const usual = leadership(battle, unit);
  const whose = usual > ownLeadership(battle, unit) ? ", lent to it" : "";
  return `${battle.troops[unit].name}: Leadership ${usual}${whose}${value === usual ? "" : `, ${value > usual ? "+" : ""}${value - usual}`}`;
}

function spendReroll(battle: Battle, unit: UnitId): boolean {
  for (let member = unit; member !== NONE; member = battle.nextMember(member)) {
    if (battle.troops[member].terms[REROLLS_ONE_TEST] === 0) continue;
    const given = battle.troops[member].effects.find(({ traits = [] }) => traits.includes("rerolls-one-test"));
    spendSource(battle, member, given?.source ?? "");
    return true;
  }
  return false;
}

/** With `luck` of 1 it drops the highest of three dice, and with -1 the lowest. */
function rollUnder(battle: Battle, purpose: string, needed: number, luck: number, isOneDie = false): boolean {
  const dropped = luck === 0 ? "none" : luck > 0 ? "highest" : "lowest";
  return battle.dice.total(purpose, (luck === 0 ? 2 : 3) - +isOneDie, needed, dropped) <= needed;
}

/** Each player rolls a die, player 0 first, until one is higher. `southBonus` is negative if it favours player 1. */
export function rollOff(battle: Battle, purpose: string, southBonus = 0): Player {
  let south = 0;
  let north = southBonus;
  while (south + southBonus === north) {
    south = battle.dice.total(purpose, 1);
    north = battle.dice.total(purpose, 1);
  }
  const winner = south + southBonus > north ? 0 : 1;
  battle.listener?.({ kind: "roll-off", purpose, winner, scores: [south, north], southBonus });
  return winner;
}
