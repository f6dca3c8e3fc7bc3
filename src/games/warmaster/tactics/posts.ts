/** Where characters go: near the troops that will need their orders, or into a fight that they can tip. */
import { cosine, sine } from "../../../core/angles.js";
import { Order } from "../actions.js";
import { isGeneral } from "../command/command-roll.js";
import { mayMove } from "../movement/characters.js";
import { areTouching, centreDistance, hasEnemyWithin, isFoe } from "../space/bodies.js";
import { lengthOf } from "../space/shapes.js";
import { CM, Mark, NONE, TOKEN, type UnitId } from "../state/vocabulary.js";
import { Onset } from "./clash.js";
import type { Mind } from "./mind.js";

/** Troops that another character is already with count for this share. */
const SHARED = 0.25;
const MOST_POSTS = 3;
/** His army withdraws without him, and a unit that wins may yet be charged in turn. */
const GENERALS_STAKE = 1;
const AFTER_RISK = 0.03;
const GENERALS_LAG = 8 * CM;

const SPELL_REACH = 24 * CM;

/** The units that need orders: their places in the army and on the table, and how much. */
const needy = { places: [0], xs: [0.5], ys: [0.5], needs: [0.5] };
const merits = [0.5];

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
  const stake = isGeneral(table, character) ? GENERALS_STAKE * mind.armyPoints : table.troops[character].points;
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
      frailty * stake * (loss * loss + AFTER_RISK);
    if (merit > 0 || ideas.isWide) ideas.add(par + merit, Order.Join, character, unit);
  }
}

/** Fills `merits`: for each unit, what it is worth for him to be by it, or -1 if he cannot get there. */
function weighPosts(mind: Mind, character: UnitId): void {
  const { table } = mind;
  const { units, characters } = table.armies[table.active];
  const { band } = table.lengths;
  const { pace, unit: data } = table.troops[character];
  let count = 0;
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    merits[i] = -1;
    if (!isFoe(table, unit)) continue;
    let need = mind.worth(unit) * (table.troops[unit].artillery ? 0.15 : table.isEngaged(unit) ? 0.6 : 1);
    for (let each = 0; each < characters.length; each++) {
      const other = characters[each];
      if (table.is(other, Mark.Acted) && table.isStanding(other) && centreDistance(table, other, unit) < band)
        need *= SHARED;
    }
    needy.places[count] = i;
    needy.xs[count] = table.x(unit);
    needy.ys[count] = table.y(unit);
    needy.needs[count++] = need;
  }
  const { places, xs, ys, needs } = needy;
  for (let i = 0; i < count; i++) {
    const unit = units[places[i]];
    if (centreDistance(table, character, unit) > pace - 5 * CM) continue;
    let merit = data.type === "wizard" && hasEnemyWithin(table, unit, SPELL_REACH) ? 25 : 0;
    for (let other = 0; other < count; other++) {
      const apart = (xs[i] - xs[other]) ** 2 + (ys[i] - ys[other]) ** 2;
      merit += needs[other] * (0.07 * +(apart < band * band) + 0.03 * +(apart < 4 * band * band));
    }
    merits[places[i]] = merit;
  }
}

function offerPosts(mind: Mind, character: UnitId): void {
  const { table, ideas } = mind;
  const { units } = table.armies[table.active];
  const band = table.lengths.band;
  const isWizard = table.troops[character].unit.type === "wizard";
  weighPosts(mind, character);
  let par = 0;
  for (let post = 0; post < (ideas.isWide ? MOST_POSTS : 2); post++) {
    let best = 0;
    for (let i = 1; i < units.length; i++) if (merits[i] > merits[best]) best = i;
    const unit = units[best];
    if (merits[best] < 0) break;
    par = Math.max(par, merits[best]);
    // A wizard wants a view, so he stands by the end of the line. Others stand a little ahead if it is safe, as their troops will move on.
    const isLeader = isGeneral(table, character);
    const behind = -table.halfDepth(unit) - (isLeader && table.turn > 2 ? GENERALS_LAG : 2 * TOKEN);
    const ahead = isWizard ? 0 : table.turn <= 2 && !isLeader ? table.halfDepth(unit) + 4 * CM : behind;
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
    if (table.troops[character].range > 0 && !isLeader && !table.isEngaged(unit))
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
