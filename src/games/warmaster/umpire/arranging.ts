/** Puts one unit where a position has it. */
import { sameName, unknownName } from "../../../content/names.js";
import { DEGREE, toBearing } from "../../../core/angles.js";
import { Box } from "../../../core/box.js";
import { InputError } from "../../../core/input-error.js";
import { type Contact, FACE_NAMES, type Placement, SIDES } from "../../../core/position.js";
import { SHAPE_NAMES, Shape } from "../actions.js";
import { hitsOfStand } from "../casualties.js";
import { against, halfEdge } from "../movement/battle-line.js";
import { whyNotWith } from "../movement/characters.js";
import { putCharacter, putLayout, seat } from "../space/bodies.js";
import { Layout } from "../space/layout.js";
import { CM, Mark, NONE, Presence, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { type Condition, marked, SPELLS, STATES, spendables } from "./conditions.js";
import { DEED_MARKS, FORM } from "./reading.js";

const PRESENCES: Readonly<Record<string, Presence>> = {
  lost: Presence.Lost,
  reserve: Presence.Reserve,
  away: Presence.Away,
  undeployed: Presence.Waiting,
};

export const bearingIn = (degrees: number): number => toBearing(Math.round((degrees % 360) * DEGREE));

export function faultIn(table: Table, unit: UnitId, cause: string): InputError {
  return new InputError(`${SIDES[table.owner(unit)]}.${table.troops[unit].name}: ${cause}`);
}

export function unitNamed(table: Table, player: number, name: string): UnitId {
  const own = [...table.troops.keys()].filter((unit) => table.owner(unit) === player);
  const unit =
    own.find((each) => table.troops[each].name === name) ?? own.find((each) => sameName(table.troops[each].name, name));
  if (unit !== undefined) return unit;
  throw new InputError(
    `${SIDES[player]}: ${unknownName(
      `unit of the ${SIDES[player]} army`,
      name,
      own.map((each) => table.troops[each].name),
    )}`,
  );
}

function writeConditions(
  table: Table,
  unit: UnitId,
  known: Readonly<Record<string, Condition>>,
  given: readonly { name: string; times?: number }[],
  what: string,
): void {
  for (const { write } of Object.values(known)) write(table, unit, 0);
  for (const { name, times = 1 } of given) {
    const key = Object.keys(known).find((each) => sameName(each, name));
    if (key === undefined) throw faultIn(table, unit, unknownName(what, name, Object.keys(known)));
    known[key].write(table, unit, times);
  }
}

function formUp(
  table: Table,
  unit: UnitId,
  [x, y]: readonly number[],
  { facing = 180 * table.owner(unit), formation = "line", stands }: Placement,
): void {
  const front = new Box().set(
    CM * x,
    CM * y,
    bearingIn(facing),
    table.troops[unit].halfWidth,
    table.troops[unit].halfDepth,
  );
  const shape = SHAPE_NAMES.findIndex((name, each) => each !== Shape.Kept && sameName(name, formation));
  if (shape < 0) throw faultIn(table, unit, unknownName("formation", formation, FORM.formations));
  if (stands !== undefined && stands.length < table.stands(unit))
    throw faultIn(table, unit, `it has ${table.stands(unit)} stands, but places for ${stands.length}.`);
  const layout = new Layout();
  for (const [right, ahead, turn] of stands?.slice(0, table.stands(unit)) ?? [])
    layout.add(
      new Box()
        .copy(front)
        .shift(CM * right, CM * ahead)
        .face(toBearing(front.facing + bearingIn(turn))),
    );
  if (stands === undefined) {
    const middle = front.shift(0, -layout.arrange(table, unit, 0, 0, 0, shape).hull(new Box()).halfDepth);
    layout.arrange(table, unit, middle.x, middle.y, middle.facing, shape);
  }
  putLayout(table, unit, layout);
}

/** All but what depends on other units' places. */
export function arrange(table: Table, unit: UnitId, placement: Placement): void {
  const { character, stands: full, points, wagon, unit: data } = table.troops[unit];
  const { at, models = full, wounds = 0, has = [] } = placement;
  const state = models === 0 ? "lost" : (placement.state ?? "ready");
  const presence = wagon && state === "away" ? Presence.Safe : (PRESENCES[state] ?? Presence.Standing);
  if (models > full) throw faultIn(table, unit, `its list gives it ${full} stands, not ${models}.`);
  table.setPresence(unit, presence);
  // Where there are places to spare, the stands that go are picked once contacts are known.
  const placed =
    presence === Presence.Standing ? Math.max(models, Math.min(full, placement.stands?.length ?? 0)) : models;
  table.setStands(unit, presence === Presence.Lost ? 0 : placed);
  table.setTaken(unit, presence === Presence.Lost ? points : (full - placed) * Math.floor(points / full));
  table.setHost(unit, NONE);
  marked(Mark.Attached).write(table, unit, +(data.attached !== null && placed === full));
  marked(Mark.Confused).write(table, unit, +(state === "confused"));
  for (const [deed, mark] of Object.entries(DEED_MARKS))
    marked(mark).write(table, unit, +has.some((each) => each === deed));
  if (has.includes("charged")) table.mark(unit, Mark.Exposed | Mark.Halted);
  writeConditions(table, unit, { ...SPELLS, ...STATES }, placement.under ?? [], "spell or condition");
  writeConditions(
    table,
    unit,
    spendables(table, unit),
    placement.used?.map((name) => ({ name })) ?? [],
    "item of this unit",
  );
  if (wounds >= Math.max(1, hitsOfStand(table, unit)))
    throw faultIn(table, unit, `${wounds} hits would take a stand. Give the odd hits only.`);
  table.setHits(unit, wounds);
  if (presence !== Presence.Standing && presence !== Presence.Away) return;
  if (placement.in !== undefined && !character) throw faultIn(table, unit, "only a character can be in another unit.");
  if (at === undefined && placement.in === undefined)
    throw faultIn(table, unit, 'it needs "at", the middle of its front.');
  if (at !== undefined && (at[0] < 0 || at[1] < 0 || CM * at[0] > table.width || CM * at[1] > table.depth))
    throw faultIn(table, unit, "it is off the table.");
  if (at !== undefined && character) putCharacter(table, unit, CM * at[0], CM * at[1]);
  else if (at !== undefined) formUp(table, unit, at, placement);
}

/** Squares it up to a face of the enemy, as near as it can be to where it is. */
export function closeUp(table: Table, unit: UnitId, { unit: name, face }: Contact): void {
  const enemy = unitNamed(table, 1 - table.owner(unit), name);
  if (!table.hasUnit(table.owner(unit), unit) || !table.hasUnit(table.owner(enemy), enemy))
    throw faultIn(table, unit, `it cannot be against ${name}: both must be units on the table.`);
  const [own, foe] = [table.hull(unit, new Box()), table.hull(enemy, new Box())];
  const place = against(foe, FACE_NAMES.indexOf(face), new Box().copy(own));
  const most = halfEdge(foe, FACE_NAMES.indexOf(face)) + own.halfWidth;
  place.shift(Math.max(-most, Math.min(most, place.across(own.x, own.y))), 0);
  putLayout(table, unit, new Layout().read(table, unit).carry(own, place));
}

export function join(table: Table, character: UnitId, name: string): void {
  const host = unitNamed(table, table.owner(character), name);
  const refusal = table.presence(host) === Presence.Away ? null : whyNotWith(table, character, host);
  if (refusal !== null) throw faultIn(table, character, `${refusal}.`);
  table.setPresence(character, table.presence(host));
  seat(table, character, host);
}
