/** Which order to give next: it forms brigades, shares them among the characters, and takes the surest and most pressing first. */
import { cosine, HALF_TURN, QUARTER_TURN, sine, turnBetween } from "../../../core/angles.js";
import { Order, Power, packMates } from "../actions.js";
import {
  commanderPenalty,
  commandOf,
  groupPenalty,
  isGeneral,
  mayBeOrdered,
  mayCommand,
  mayShareBrigade,
} from "../command/command-roll.js";
import { mayUseCrown } from "../command/orders.js";
import { holderOf } from "../command/powers.js";
import type { Troop } from "../compile.js";
import { Group } from "../movement/brigade.js";
import { areTouching, mayBeWithin } from "../space/bodies.js";
import { bearingOf } from "../space/shapes.js";
import { CM, Mark, NONE, Presence, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { surveyCharges } from "./charges.js";
import type { Mind } from "./mind.js";
import { chanceOf } from "./order-odds.js";
import { outlook } from "./outlook.js";

/** What a failure by the General is taken to cost the characters who have yet to give orders. */
const GENERALS_LAST = 0.1;
const MOST_CHARACTERS = 64;
const HELM_TURN = 3;
const BRIGADE_SPAN = 24 * CM;

class Band extends Group {
  urge = 0.5;
  penalty = 0;
  commander: UnitId = NONE;
  chance = 0.5;
}

const bands: Band[] = [];
const order: Band[] = [];
const banded: boolean[] = [];
const single = new Group();
/** By a character's place in his army: the chance that he gets through the orders given him so far, and what they are worth. */
const [survival, pending] = [new Float64Array(MOST_CHARACTERS), new Float64Array(MOST_CHARACTERS)];

function armOf({ artillery, infantry, is, pace }: Troop): number {
  return is.flies ? 0 : artillery ? 1 : infantry ? 2 : pace;
}

function mayJoin(table: Table, band: Band, unit: UnitId): boolean {
  const first = band.units[0];
  if (table.facing(unit) !== table.facing(first) || !mayBeWithin(table, first, unit, BRIGADE_SPAN)) return false;
  if (table.orders(unit) !== table.orders(first) || armOf(table.troops[unit]) !== armOf(table.troops[first]))
    return false;
  if (!table.is(unit, Mark.Regular) || !table.is(first, Mark.Regular)) return false;
  for (let i = 0; i < band.count; i++)
    if (areTouching(table, band.units[i], unit)) return mayShareBrigade(table, first, unit);
  return false;
}

function formBands(table: Table): void {
  const { units } = table.armies[table.active];
  order.length = 0;
  for (let i = 0; i < units.length; i++)
    banded[i] = !mayBeOrdered(table, units[i]) || table.is(units[i], Mark.Idle) || table.troops[units[i]].wagon;
  for (let i = 0; i < units.length; i++) {
    if (banded[i]) continue;
    bands[order.length] ??= new Band();
    const band = bands[order.length];
    order.push(band);
    band.clear().add(units[i]);
    for (let other = i + 1; other < units.length && band.count < table.rules["command.brigadeSize"]; other++) {
      if (banded[other] || !mayJoin(table, band, units[other])) continue;
      banded[other] = true;
      band.add(units[other]);
      other = i;
    }
  }
}

function isInFront(table: Table, unit: UnitId, lead: UnitId): boolean {
  const facing = table.facing(lead);
  return (table.x(lead) - table.x(unit)) * sine(facing) + (table.y(lead) - table.y(unit)) * cosine(facing) < 1.5 * CM;
}

/** About what a move would gain it, in points. */
export function urgeOf(mind: Mind, band: Group): number {
  const { table, weights } = mind;
  const { distance, standOff, worth, lead, goalX, goalY, x, y, quarry } = outlook.open(mind, band);
  const { pace, artillery, range } = table.troops[lead];
  const askew = Math.abs(turnBetween(table.facing(lead), bearingOf(goalX - x, goalY - y)));
  let charges = 0;
  for (let i = 0; i < band.count && distance < pace + 25 * CM; i++)
    if (isInFront(table, band.units[i], lead)) charges += surveyCharges(mind, band.units[i]) / (1 + i / 2);
  const march = (weights.progress * worth * Math.min(Math.max(0, distance - standOff - CM), pace, 30 * CM)) / (20 * CM);
  const turning =
    quarry !== NONE && askew > QUARTER_TURN / 2 && distance < Math.max(50 * CM, range)
      ? (0.3 * worth * askew) / HALF_TURN
      : 0;
  return charges + (artillery ? 0.5 : 1) * march + turning + (table.is(lead, Mark.Regular) ? 0 : 0.03 * worth);
}

function chanceWith(table: Table, character: UnitId, band: Band): number {
  const own = commanderPenalty(table, character, band);
  return own < 0 ? 0 : chanceOf(commandOf(table, character) - own - band.penalty);
}

/** There are too few bands for the built-in sort to pay for its calls. Those with the same urge keep their order. */
function sortByUrge(): void {
  for (let i = 1; i < order.length; i++) {
    const band = order[i];
    let place = i;
    for (; place > 0 && order[place - 1].urge < band.urge; place--) order[place] = order[place - 1];
    order[place] = band;
  }
}

/** The most pressing get their pick of the characters, each of whom is the less use the more he has to do. */
function assign(table: Table, characters: Int32Array): void {
  survival.fill(1);
  pending.fill(0);
  sortByUrge();
  for (const band of order) {
    let best = -1;
    let most = 0;
    band.chance = 0;
    for (let i = 0; i < Math.min(characters.length, MOST_CHARACTERS) && band.urge > 0; i++) {
      if (!mayCommand(table, characters[i]) || (table.orders(band.units[0]) > 0 && characters[i] !== table.commander))
        continue;
      const chance = chanceWith(table, characters[i], band);
      if (chance * survival[i] <= most) continue;
      most = chance * survival[i];
      best = i;
      band.chance = chance;
    }
    band.commander = best < 0 ? NONE : characters[best];
    if (best < 0 || table.orders(band.units[0]) > 0) continue;
    pending[best] += most * band.urge;
    survival[best] *= band.chance;
  }
}

function offer(mind: Mind, merit: number, character: UnitId, { units, count }: Group, chance: number): void {
  const crown = mayUseCrown(mind.table, character) && chance < chanceOf(10);
  mind.ideas.add(
    merit,
    Order.Command,
    character,
    units[0],
    packMates(units, count, 0),
    packMates(units, count, 1),
    +crown,
  );
}

/** Rangers come on at the side edge that is nearer their General, level with the middle of the table. */
function offerArrivals(mind: Mind): void {
  const { table, ideas } = mind;
  const { units, general } = table.armies[table.active];
  for (const unit of units) {
    if (table.presence(unit) !== Presence.Reserve || general === NONE || table.turn < 3) continue;
    for (const [side, x] of [CM + 5, table.width - CM - 5].entries()) {
      const merit = 0.2 - Math.abs(x - table.x(general)) / (10 * table.width);
      ideas.add(
        merit,
        Order.Infiltrate,
        unit,
        x,
        table.depth / 2 + (unit % 2) * 13 * CM,
        side === 0 ? QUARTER_TURN : 3 * QUARTER_TURN,
        general,
      );
    }
  }
}

export function suggestOrders(mind: Mind): void {
  const { table, ideas, weights } = mind;
  const { characters } = table.armies[table.active];
  formBands(table);
  for (const band of order) {
    band.urge = table.orders(band.units[0]) > 0 && !mayCommand(table, table.commander) ? 0 : urgeOf(mind, band);
    band.penalty = band.urge > 0 ? groupPenalty(table, band) : 0;
  }
  assign(table, characters);
  let total = 0;
  for (let i = 0; i < Math.min(characters.length, MOST_CHARACTERS); i++) total += pending[i];
  // The character in hand finishes first. Merits are what an order leaves the whole turn worth, roughly.
  const inHand = table.commander === NONE ? 0 : pending[characters.indexOf(table.commander)];
  for (const band of order) {
    const { commander, chance, urge } = band;
    if (commander === NONE || chance < (ideas.isWide ? 0.05 : weights.leastChance)) continue;
    const own = pending[characters.indexOf(commander)];
    const isRepeat = table.orders(band.units[0]) > 0;
    const atStake = isGeneral(table, commander) ? Math.max(total, own) : own;
    let merit: number;
    if (isRepeat) merit = total + chance * urge - weights.patience * (1 - chance) * atStake;
    else {
      const index = (chance * urge) / (1.05 - chance);
      merit = total * (1 - GENERALS_LAST / (1 + index / (own + 1)));
      if (isGeneral(table, commander))
        merit -= (1 - chance) * (total - own) + GENERALS_LAST * total * +(total > own + 1e-6);
      if (commander !== table.commander) merit -= 1.5 * inHand + GENERALS_LAST * total * +(inHand > 0);
    }
    offer(mind, Math.max(merit, 0.3), commander, band, chance);
    if (!ideas.isWide) continue;
    for (const other of characters) {
      const odds = other !== commander && !isRepeat && mayCommand(table, other) ? chanceWith(table, other, band) : 0;
      if (odds >= chance - 0.15 && odds > 0)
        offer(mind, merit - 0.1 * total - (chance - odds) * urge, other, band, odds);
    }
    single.clear().add(band.units[0]);
    if (band.count > 1) offer(mind, merit - urge / 2, commander, single, chance);
  }
  offerArrivals(mind);
  const helm = table.commander === NONE ? holderOf(table, table.active, Power.Helm) : NONE;
  if (helm !== NONE) ideas.add(table.turn >= HELM_TURN ? 2 * total : 0.5 * total, Order.Use, helm, Power.Helm);
  ideas.add(0, Order.Done);
}
