/** Where characters go: near the troops that will need their orders, or into a fight that they can tip. */
import { cosine, sine } from "../../../core/angles.js";
import { Order } from "../actions.js";
import { isGeneral } from "../command/command-roll.js";
import { mayMove } from "../movement/characters.js";
import { areTouching, centreDistance, isFoe } from "../space/bodies.js";
import { lengthOf } from "../space/shapes.js";
import { CM, Mark, NONE, TOKEN, type UnitId } from "../state/vocabulary.js";
import { Onset } from "./clash.js";
import type { Mind } from "./mind.js";

/** Troops that another character is already with count for this share. */
const SHARED = 0.25;
const MOST_POSTS = 3;

const needs: number[] = [];
const merits: number[] = [];

/** The nearest enemy that the unit touches, or `NONE`. */
export function opponentOf({ table }: Mind, unit: UnitId): UnitId {
  const enemies = table.enemiesOf(unit);
  for (let i = 0; i < enemies.length && table.isEngaged(unit); i++)
    if (table.isEngaged(enemies[i]) && areTouching(table, unit, enemies[i])) return enemies[i];
  return NONE;
}

function offerFights(mind: Mind, character: UnitId, par: number): void {
  const { table, ideas, weights } = mind;
  const { attacks, is, range } = table.troops[character];
  const friends = table.friendsOf(character);
  const stake = isGeneral(table, character) ? mind.armyPoints / 2 : table.troops[character].points;
  for (let i = 0; i < friends.length && attacks > 0; i++) {
    const unit = friends[i];
    const enemy = opponentOf(mind, unit);
    if (
      enemy === NONE ||
      table.armies[table.active].characters.some((other) => other !== character && table.host(other) === unit)
    )
      continue;
    const { wins, loss } = mind.clashes.weigh(unit, enemy, table.is(unit, Mark.Charged) ? Onset.Open : Onset.Level);
    const frailty = table.stands(unit) < 3 && table.troops[unit].stands > 1 ? 2 : 1;
    const merit =
      (0.05 * (attacks + 2 * +is.terror + +(range > 0)) + wins - weights.heroism) * 0.4 * mind.worth(enemy) -
      frailty * stake * loss * loss;
    if (merit > 0 || ideas.isWide) ideas.add(par + merit, Order.Join, character, unit);
  }
}

function offerPosts(mind: Mind, character: UnitId): void {
  const { table, ideas } = mind;
  const { units, characters } = table.armies[table.active];
  const band = table.lengths.band;
  const isWizard = table.troops[character].unit.type === "wizard";
  const enemies = table.enemiesOf(character);
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    needs[i] = isFoe(table, unit)
      ? mind.worth(unit) * (table.troops[unit].artillery ? 0.15 : table.isEngaged(unit) ? 0.6 : 1)
      : 0;
    for (let other = 0; other < characters.length && needs[i] > 0; other++)
      if (
        table.is(characters[other], Mark.Acted) &&
        table.isStanding(characters[other]) &&
        centreDistance(table, characters[other], unit) < band
      )
        needs[i] *= SHARED;
  }
  for (let i = 0; i < units.length; i++) {
    merits[i] = -1;
    if (needs[i] === 0 || centreDistance(table, character, units[i]) > table.troops[character].pace - 5 * CM) continue;
    merits[i] = 0;
    for (let other = 0; other < units.length; other++) {
      if (needs[other] === 0 || Math.abs(table.x(units[i]) - table.x(units[other])) > 2 * band) continue;
      const apart = centreDistance(table, units[i], units[other]);
      merits[i] += needs[other] * (apart < band ? 0.1 : apart < 2 * band ? 0.03 : 0);
    }
    if (isWizard && enemies.some((enemy) => isFoe(table, enemy) && centreDistance(table, units[i], enemy) < 28 * CM))
      merits[i] += 25;
  }
  let par = 0;
  for (let post = 0; post < (ideas.isWide ? MOST_POSTS : 2); post++) {
    let best = 0;
    for (let i = 1; i < units.length; i++) if (merits[i] > merits[best]) best = i;
    const unit = units[best];
    if (merits[best] < 0) break;
    par = Math.max(par, merits[best]);
    // A wizard wants a view, so he stands by the end of the line. Others stand a little ahead if it is safe, as their troops will move on.
    const ahead = isWizard ? 0 : table.turn <= 2 ? table.halfDepth(unit) + 4 * CM : -table.halfDepth(unit) - 2 * TOKEN;
    const aside = isWizard ? table.halfWidth(unit) + TOKEN : 0;
    const facing = table.facing(unit);
    const x = table.x(unit) + sine(facing) * ahead + cosine(facing) * aside;
    const y = table.y(unit) + cosine(facing) * ahead - sine(facing) * aside;
    if (lengthOf(x - table.x(character), y - table.y(character)) > CM)
      ideas.add(merits[best], Order.Ride, character, x, y);
    else
      ideas.add(
        merits[best],
        table.subject === character ? Order.Done : Order.Hold,
        table.subject === character ? 0 : character,
      );
    if (table.troops[character].range > 0 && !table.isEngaged(unit))
      ideas.add(merits[best] + 1, Order.Join, character, unit);
    for (let i = 0; i < units.length; i++) if (centreDistance(table, units[i], unit) < band / 2) merits[i] = -1;
  }
  offerFights(mind, character, par);
}

/** The General picks his place first, and the wizards last. */
export function suggestPosts(mind: Mind): void {
  const { table, ideas } = mind;
  let next = NONE;
  for (const character of table.armies[table.active].characters)
    if (
      mayMove(table, character) &&
      (next === NONE || table.troops[character].unit.command > table.troops[next].unit.command)
    )
      next = character;
  ideas.add(0, Order.Hold, next);
  offerPosts(mind, next);
}

export function suggestTeleport(mind: Mind): void {
  mind.ideas.add(0, Order.Done);
  offerPosts(mind, mind.table.subject);
}
