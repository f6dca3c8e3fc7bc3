/** A position, as a player would write it down. */
import { BURNT } from "../../../content/warmaster/battle.js";
import { DEGREE, turnBetween } from "../../../core/angles.js";
import { Box } from "../../../core/box.js";
import { type Placement, type Position, type PositionForm, SIDES } from "../../../core/position.js";
import { SHAPE_NAMES, Shape } from "../actions.js";
import { terrainOf } from "../display/scene.js";
import { Layout } from "../space/layout.js";
import { CM, MARKERS, Mark, NONE, Presence, Step, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { isGone } from "./cards.js";
import { conditionsOn, SPELLS, STATES, spendables } from "./conditions.js";

/** Stands that are this near a formation's places are in it. */
const ROUNDING = 3;

export const FORM: PositionForm = {
  phases: ["deployment", "start", "initiative", "orders", "characters", "shooting", "combat"],
  states: ["ready", "confused", "lost", "reserve", "away", "undeployed"],
  deeds: ["charged", "moved", "shot"],
  formations: SHAPE_NAMES.filter((_, shape) => shape !== Shape.Kept),
  fields: ["state", "at", "facing", "formation", "stands", "models", "wounds", "in", "against", "has", "under", "used"],
  labels: { models: "Stands left", wounds: "Odd hits", length: "Cm" },
};

export const DEED_MARKS = { charged: Mark.Charged, moved: Mark.Halted, shot: Mark.Acted } as const;

/** The first step of each phase. */
export const STEPS = {
  start: Step.BeginTurn,
  initiative: Step.Initiative,
  orders: Step.Orders,
  characters: Step.Characters,
  shooting: Step.Shooting,
  combat: Step.Powers,
} as const;

function formationOf(table: Table, unit: UnitId): Placement {
  const hull = table.hull(unit, new Box());
  const own = new Layout().read(table, unit);
  const stands = own.stands.slice(0, own.count);
  const shape = SHAPE_NAMES.findIndex((_, each) => {
    const places = new Layout().arrange(table, unit, hull.x, hull.y, hull.facing, each).stands;
    return (
      each !== Shape.Kept &&
      stands.every(
        ({ x, y, facing }, at) =>
          facing === places[at].facing && Math.abs(x - places[at].x) + Math.abs(y - places[at].y) <= ROUNDING,
      )
    );
  });
  // In combat each stand keeps its place when another is taken off.
  if (shape >= 0 && !table.isEngaged(unit)) return shape === Shape.Line ? {} : { formation: SHAPE_NAMES[shape] };
  const length = (of: number): number => Math.round(of) / CM + 0;
  return {
    stands: stands.map(({ x, y, facing }) => [
      length(hull.across(x, y)),
      length(hull.along(x, y) - hull.halfDepth),
      turnBetween(hull.facing, facing) / DEGREE,
    ]),
  };
}

function placeOf(table: Table, unit: UnitId): Placement {
  if (table.host(unit) !== NONE) return { in: table.troops[table.host(unit)].name };
  const { x, y, facing } = table.hull(unit, new Box()).shift(0, table.halfDepth(unit));
  const at = [Math.round(x) / CM, Math.round(y) / CM] as const;
  return table.troops[unit].character ? { at } : { at, facing: facing / DEGREE, ...formationOf(table, unit) };
}

export function placementOf(table: Table, unit: UnitId): Placement {
  const presence = table.presence(unit);
  const under = conditionsOn(table, unit, { ...SPELLS, ...STATES }).map(([name, times]) =>
    times > 1 ? { name, times } : { name },
  );
  if (presence === Presence.Lost)
    return { state: "lost", ...(table.troops[unit].wagon && under.length > 0 && { under }) };
  if (presence === Presence.Safe) return { state: "away" };
  if (presence === Presence.Waiting || presence === Presence.Reserve)
    return { state: presence === Presence.Reserve ? "reserve" : "undeployed" };
  const state =
    presence === Presence.Away && table.host(unit) === NONE
      ? "away"
      : table.is(unit, Mark.Confused)
        ? "confused"
        : undefined;
  const has = (["charged", "moved", "shot"] as const).filter(
    (deed) => table.owner(unit) === table.active && table.is(unit, DEED_MARKS[deed]),
  );
  const used = conditionsOn(table, unit, spendables(table, unit)).map(([name]) => name);
  return {
    ...(state !== undefined && { state }),
    ...placeOf(table, unit),
    ...(table.stands(unit) < table.troops[unit].stands && { models: table.stands(unit) }),
    ...(table.hits(unit) > 0 && { wounds: table.hits(unit) }),
    ...(has.length > 0 && { has }),
    ...(under.length > 0 && { under }),
    ...(used.length > 0 && { used }),
  };
}

export function positionOf(table: Table): Position {
  const [south, north] = [0, 1].map((player) =>
    Object.fromEntries(
      table.troops.flatMap((troop, unit) =>
        troop.player !== player || (troop.entry < 0 && isGone(table, unit))
          ? []
          : [[troop.name, placementOf(table, unit)]],
      ),
    ),
  );
  const markers = Array.from(
    { length: MARKERS },
    (_, marker) => [table.markerX(marker) / CM, table.markerY(marker) / CM] as const,
  );
  return {
    turn: Math.max(1, Math.ceil(table.turn / 2)),
    toMove: SIDES[table.turn === 0 ? table.toMove : table.active],
    first: SIDES[table.firstPlayer],
    phase:
      (Object.keys(STEPS) as (keyof typeof STEPS)[]).findLast((phase) => STEPS[phase] <= table.step) ?? "deployment",
    ...(table.plan.objective === "hold" && { markers }),
    terrain: terrainOf(table).map(({ family: _, ...piece }, index) =>
      table.prize(index) < 0 ? { ...piece, kind: BURNT + piece.kind } : piece,
    ),
    ...{ south, north },
  };
}
