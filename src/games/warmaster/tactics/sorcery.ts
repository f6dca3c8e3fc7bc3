/** Which spell to cast, and when to use what works once. */
import type { Spell } from "../../../content/warmaster/resolved.js";
import { Aid, Order, Power } from "../actions.js";
import { saveOf } from "../casualties.js";
import { holderOf, mayBoost, mayRetake } from "../command/powers.js";
import { NO_SAVE } from "../compile.js";
import { castingScore, hasAid, mayCast } from "../magic/casting.js";
import { caught, findCaught, isAffected } from "../magic/spells.js";
import { centreDistance, hasEnemyWithin, isWithinOf, mayBeWithin } from "../space/bodies.js";
import { bearingOf } from "../space/shapes.js";
import { CM, Mark, NONE, type UnitId } from "../state/vocabulary.js";
import { surveyCharges } from "./charges.js";
import type { Mind } from "./mind.js";
import { opponentOf } from "./posts.js";

/** An item that works once is kept for a spell, or a fight, that is worth this many points. */
const WORTH_AN_ITEM = 18;
const MOST_LINES = 3;

function harmOf(mind: Mind, { attacks, saves, drivesBack }: Spell, target: UnitId): number {
  const { table } = mind;
  const hits = (attacks / 2) * (saves ? Math.min(NO_SAVE - 1, saveOf(table, target) - 1) / 6 : 1);
  const each = table.isEngaged(target)
    ? 0.1
    : drivesBack && !table.troops[target].is.steadfast
      ? 0.06
      : 0.035 * hits * 0.5;
  return hits * each * mind.worth(target);
}

/** In points, if it works. */
export function spellWorth(mind: Mind, wizard: UnitId, index: number, target: UnitId, bearing: number): number {
  const { table } = mind;
  const spell = table.armies[table.owner(wizard)].spells[index];
  switch (spell.effect) {
    case "strike":
      return harmOf(mind, spell, target);
    case "line":
    case "storm":
      findCaught(table, wizard, index, bearing);
      return caught.reduce(
        (sum, unit) => sum + harmOf(mind, spell, unit) * (table.owner(unit) === table.owner(wizard) ? -1.5 : 1),
        0,
      );
    case "light":
      findCaught(table, wizard, index, bearing);
      return 6 * caught.filter((unit) => table.isEngaged(unit)).length;
    case "repel":
      return table.troops[target].is.steadfast
        ? 0
        : 0.12 * mind.worth(target) * (hasEnemyWithin(table, target, 30 * CM) ? 1 : 0.3);
    case "weird":
    case "doom":
      if (table.isEngaged(target)) return (spell.effect === "weird" ? 0.15 : 0.05) * mind.worth(target);
      return (spell.effect === "weird" ? 0.25 : 0.5) * surveyCharges(mind, target) + 0.01 * mind.worth(target);
    case "anger":
      return (
        2.5 *
        table
          .enemiesOf(wizard)
          .filter((enemy) => table.isStanding(enemy) && mayBeWithin(table, wizard, enemy, spell.range)).length
      );
    case "move":
      return surveyCharges(mind, target) + (table.troops[target].artillery ? 0 : 0.03 * mind.worth(target));
    case "teleport":
      return 0.5;
    case "volley":
      return hasEnemyWithin(table, target, table.troops[target].range) ? 6 : 0;
    case "raise":
      return 0.3 * mind.worth(target);
    default:
      return (
        (spell.effect === "rage" ? 0.2 : 0.15) *
        mind.worth(opponentOf(mind, target) === NONE ? target : opponentOf(mind, target))
      );
  }
}

function offerCast(mind: Mind, wizard: UnitId, index: number, target: UnitId, bearing: number): void {
  const { table, ideas } = mind;
  const worth = spellWorth(mind, wizard, index, target, bearing);
  if (worth <= 0) return;
  const isLate = table.turn >= 2 * table.lastTurn - 5;
  for (let aid = Aid.None; aid <= Aid.Altar; aid++) {
    if (!hasAid(table, wizard, aid) || (aid !== Aid.None && worth < WORTH_AN_ITEM && !isLate)) continue;
    const chance = aid === Aid.Ring ? 1 : (7 - castingScore(table, wizard, index, aid)) / 6;
    ideas.add(chance * worth, Order.Cast, wizard, index, target + 1, bearing, aid);
  }
}

function offerSpell(mind: Mind, wizard: UnitId, index: number): void {
  const { table } = mind;
  const { effect, target, range, engaged } = table.armies[table.active].spells[index];
  if (target === "none" && effect !== "line") {
    offerCast(mind, wizard, index, NONE, 0);
    return;
  }
  const units = target === "friend" || target === "own" ? table.friendsOf(wizard) : table.enemiesOf(wizard);
  for (let i = 0, lines = 0; i < units.length && lines < MOST_LINES; i++) {
    const unit = units[i];
    if (
      !table.isStanding(unit) ||
      isAffected(table, unit, index) ||
      (engaged !== undefined && engaged !== table.isEngaged(unit))
    )
      continue;
    if (target === "own" ? table.host(wizard) !== unit : !mayBeWithin(table, wizard, unit, Math.max(range, 10 * CM)))
      continue;
    if (effect === "move" && (table.is(unit, Mark.Confused) || !isWithinOf(table, wizard, unit, range))) continue;
    if (effect !== "line") offerCast(mind, wizard, index, unit, 0);
    else if (centreDistance(table, wizard, unit) < range) {
      offerCast(mind, wizard, index, NONE, bearingOf(table.x(unit) - table.x(wizard), table.y(unit) - table.y(wizard)));
      lines++;
    }
  }
}

/** Spells come first, a wizard at a time, since one may move a unit that then shoots. */
export function suggestShooting(mind: Mind): void {
  const { table, ideas } = mind;
  const { characters, spells } = table.armies[table.active];
  const wizard = spells.length === 0 ? undefined : characters.find((character) => mayCast(table, character));
  if (wizard === undefined) ideas.add(0, Order.ShootAll);
  else {
    ideas.add(0, Order.Hold, wizard);
    for (let index = 0; index < spells.length; index++) offerSpell(mind, wizard, index);
  }
}

export function suggestDispel(mind: Mind): void {
  const { table, ideas } = mind;
  const worth = spellWorth(mind, table.commander, table.spell, table.spellTarget, table.spellBearing);
  ideas.add(WORTH_AN_ITEM / (1 + table.turn / 6), Order.Done);
  ideas.add(worth, Order.Use, holderOf(table, table.toMove, Power.Scroll), Power.Scroll);
}

/** A second die is a fair risk after a low first, and a third never is. */
export function suggestRage({ table, ideas }: Mind): void {
  ideas.add(0, Order.Done);
  ideas.add(table.secondRoll === 1 && table.rage(table.subject) <= 4 ? 1 : -3, Order.Use, table.subject, Power.Rage);
}

export function suggestRetake({ table, ideas }: Mind): void {
  const worth = table.groupSize * 10 + (table.turn - 4) * 3 + 20 * +(table.orders(table.commander) === 1);
  ideas.add(35, Order.Done);
  if (mayRetake(table, Power.Sceptre))
    ideas.add(100, Order.Use, holderOf(table, table.active, Power.Sceptre), Power.Sceptre);
  if (mayRetake(table, Power.Orb)) ideas.add(table.secondRoll >= 6 ? worth : 0, Order.Use, table.commander, Power.Orb);
}

export function suggestPowers(mind: Mind): void {
  const { table, ideas } = mind;
  ideas.add(WORTH_AN_ITEM / (1 + table.turn / 6), Order.Done);
  for (const power of [Power.Might, Power.Oath]) {
    const holder = holderOf(table, table.toMove, power);
    for (const unit of table.armies[table.toMove].units) {
      if (holder === NONE || !mayBoost(table, holder, power, unit)) continue;
      ideas.add(0.04 * table.stands(unit) * mind.worth(opponentOf(mind, unit)), Order.Use, holder, power, unit + 1);
    }
  }
}
