/** Who may order whom, and what he must roll. */
import { Box, FAR } from "../../../core/box.js";
import { standsLost } from "../casualties.js";
import { allTouch, type Group } from "../movement/brigade.js";
import { distanceBetween, distanceToBox, hasEnemyWithin, isFoe, isWithinOf, mayBeWithin } from "../space/bodies.js";
import { isInDenseGround } from "../space/ground.js";
import { lengthOf } from "../space/shapes.js";
import { Mark, NONE, Scar, TOKEN, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";

export const BEST_COMMAND = 10;
const MOST_HERDED = 2;

const spot = new Box();

/** Of the roll that was last worked out. */
export const penalties = { distance: 0, repeated: 0, enemy: 0, terrain: 0, losses: 0, special: 0 };

export function isGeneral(table: Table, character: UnitId): boolean {
  return table.armies[table.owner(character)].general === character;
}

export function mayCommand(table: Table, character: UnitId): boolean {
  return table.isStanding(character) && !table.is(character, Mark.Halted);
}

export function mayBeOrdered(table: Table, unit: UnitId): boolean {
  if (!table.isStanding(unit) || table.isEngaged(unit) || table.is(unit, Mark.Halted | Mark.Confused)) return false;
  return (
    table.orders(unit) < (table.troops[unit].wagon ? 1 : table.rules["command.maxOrders"]) &&
    !table.bears(unit, Scar.Immobile)
  );
}

export function commandRange(table: Table, character: UnitId, unit: UnitId): number {
  const { type } = table.troops[character].unit;
  if (type === "wizard" || table.troops[unit].is.flies) return table.lengths.wizardRange;
  return type === "hero" ? table.lengths.heroRange : Number.POSITIVE_INFINITY;
}

export function commandOf(table: Table, character: UnitId): number {
  const { command } = table.troops[character].unit;
  const opening = table.turn <= 2 && table.orders(character) === 0 ? table.rules["command.firstOrderBonus"] : 0;
  return Math.min(
    BEST_COMMAND,
    command + opening + (table.helmTurn === table.turn && isGeneral(table, character) ? 1 : 0),
  );
}

/** Exactly two bands away is in the second, as the rulebook's table has it. */
export function bandsOf(table: Table, distance: number): number {
  return Math.max(0, Math.ceil((distance - TOUCHING) / table.lengths.band) - 1);
}

function isUnderAnger(table: Table, unit: UnitId): boolean {
  const { characters, spells } = table.armies[1 - table.owner(unit)];
  for (let i = 0; i < characters.length; i++) {
    if (!table.is(characters[i], Mark.Angry) || !table.isStanding(characters[i])) continue;
    if (isWithinOf(table, characters[i], unit, spells.find(({ effect }) => effect === "anger")?.range ?? 0))
      return true;
  }
  return false;
}

/** The penalties that are the same whoever gives the order. Each counts once for a brigade. */
export function groupPenalty(table: Table, { count, units }: Group): number {
  let herded = 0;
  let stigma = 0;
  let anger = 0;
  let road = 1;
  penalties.repeated = table.orders(units[0]);
  penalties.enemy = 0;
  penalties.terrain = 0;
  penalties.losses = 0;
  for (let i = 0; i < count; i++) {
    const unit = units[i];
    const { is } = table.troops[unit];
    if (penalties.enemy === 0 && !is.mindless && hasEnemyWithin(table, unit, table.lengths.initiative))
      penalties.enemy = 1;
    if (penalties.terrain === 0 && isInDenseGround(table, unit)) penalties.terrain = 1;
    if (anger === 0 && isUnderAnger(table, unit)) anger = 1;
    if (!table.is(unit, Mark.OnRoad)) road = 0;
    if (is.herded) herded++;
    penalties.losses = Math.max(penalties.losses, standsLost(table, unit));
    stigma = Math.max(stigma, table.stigma(unit));
  }
  penalties.special = stigma + anger - road + (herded > 0 && count - herded <= herded ? 1 : 0);
  return penalties.repeated + penalties.enemy + penalties.terrain + penalties.losses + penalties.special;
}

/** Those that depend on the character: distance, and troops that heed him badly. -1 if a unit is out of his reach. */
export function commanderPenalty(table: Table, character: UnitId, { count, units }: Group): number {
  let bands = 0;
  let dim = 0;
  let factor = 1;
  for (let i = 0; i < count; i++) {
    const { is } = table.troops[units[i]];
    const range = commandRange(table, character, units[i]) + TOUCHING;
    const distance = mayBeWithin(table, character, units[i], range + TOKEN)
      ? distanceBetween(table, character, units[i])
      : FAR;
    if (distance > range) return -1;
    bands = Math.max(bands, bandsOf(table, distance));
    if (is.stupid) factor = 2;
    if (is.dim && isGeneral(table, character)) dim = 1;
  }
  penalties.distance = factor * bands;
  return penalties.distance + dim;
}

export function penaltyOf(table: Table, character: UnitId, group: Group): number {
  const own = commanderPenalty(table, character, group);
  const common = groupPenalty(table, group);
  penalties.special += own - penalties.distance;
  return own + common;
}

/** For an order to come on at a point. */
export function arrivalPenalty(table: Table, character: UnitId, x: number, y: number): number {
  spot.set(x, y, 0, 1, 1);
  const isNear = table
    .enemiesOf(character)
    .some((enemy) => isFoe(table, enemy) && distanceToBox(table, enemy, spot) <= table.lengths.initiative);
  const distance = bandsOf(table, lengthOf(x - table.x(character), y - table.y(character)) - TOKEN);
  Object.assign(penalties, { distance, repeated: 0, enemy: +isNear, terrain: 0, losses: 0, special: 0 });
  return distance + penalties.enemy;
}

export function penaltyWords(command: number): string {
  const names = {
    distance: "distance",
    repeated: "earlier orders",
    enemy: "a near enemy",
    terrain: "dense terrain",
    losses: "lost stands",
    special: "its own rules",
  };
  const parts = Object.entries(penalties).flatMap(([key, size]) =>
    size === 0 ? [] : `${size > 0 ? "-" : "+"}${Math.abs(size)} for ${names[key as keyof typeof names]}`,
  );
  return [`Command ${command}`, ...parts].join(", ");
}

export function mayShareBrigade(table: Table, a: UnitId, b: UnitId): boolean {
  const [own, other] = [table.troops[a].is, table.troops[b].is];
  return !own.solitary && !other.solitary && own.clannish === other.clannish;
}

export function whyNotOrder(table: Table, character: number, group: Group): string | null {
  const { count, units } = group;
  if (!table.hasCharacter(table.active, character)) return "that is none of your characters";
  if (!mayCommand(table, character)) return "he can give no more orders in this turn";
  let herded = 0;
  for (let i = 0; i < count; i++) {
    const unit = units[i];
    if (!table.hasUnit(table.active, unit) || units.indexOf(unit) < i)
      return "that is none of your units, or is named twice";
    if (!mayBeOrdered(table, unit))
      return "a unit that is in combat, is confused or has finished moving takes no order";
    if (table.orders(unit) !== table.orders(units[0])) return "a brigade's units must have had the same orders";
    if (i > 0 && !mayShareBrigade(table, unit, units[0])) return "those units cannot be in one brigade";
    if (table.troops[unit].is.herded) herded++;
  }
  if (count - Math.min(herded, MOST_HERDED) > table.rules["command.brigadeSize"])
    return "that is too many units for a brigade";
  if (table.orders(units[0]) > 0 && character !== table.commander && table.commander !== NONE)
    return "another character has given it an order";
  if (!allTouch(table, group)) return "a brigade's units must touch";
  return commanderPenalty(table, character, group) < 0 ? "it is out of his reach" : null;
}
