/** The verbs that move a unit, or settle what it may do. */

import type { ArgumentsOf } from "../../../content/regiments/schemas/effect-fields.js";
import type { MOVEMENT_DEEDS } from "../../../content/regiments/schemas/movement.js";
import { angleTo, toBearing } from "../../../core/angles.js";
import { Box, FAR, INCH } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import type { Library } from "../compile/library.js";
import { type Cause, type Deed, isThere, sideOf, WHOLE } from "../deeds/deed.js";
import { Stir } from "../state/movement-state.js";
import { Mark, NONE, Status, type UnitId } from "../state/vocabulary.js";
import { bearingTo, inchesOf, nearestEnemy } from "../table/measure.js";
import { isOnTable, Obstacles, roomToEdge, SLACK, spacingOf } from "../table/obstacles.js";
import { COST_OF_NOT_RALLYING } from "../tactics/charge-merit.js";
import { COST_OF_PANIC } from "../tactics/shots.js";
import { bestSpot, bestStride, gainFrom, spotNear } from "../tactics/spots.js";
import { chanceToRally, worth } from "../tactics/worth.js";
import { leave, ownBase, whyNotLeave } from "../units/joining.js";
import { bearerOf } from "../units/steeds.js";
import { isFree } from "../units/traits.js";
import { lurch } from "./advance.js";
import { reformsFreely } from "./allowance.js";
import { arrive, setDown } from "./arrival.js";
import { rollFlight, takeFlight } from "./flight.js";
import { isStationary } from "./formations.js";
import { carry } from "./glide.js";
import { groundPace, isRooted } from "./pace.js";
import { regroup } from "./rally.js";
import { faceNearestEnemy, pivotToward, randomBearing, rush } from "./random-movement.js";
import { releaseHidden } from "./release.js";
import { loseTurn } from "./start-of-turn.js";

type Given<V extends keyof typeof MOVEMENT_DEEDS> = ArgumentsOf<typeof MOVEMENT_DEEDS, V>;

/** The share of its worth that a unit loses with a turn, and with a move. */
const COST_OF_A_TURN = 0.15;
const COST_OF_A_MOVE = 0.08;

const start = new Box();
const end = new Box();
const obstacles = new Obstacles();

function isMovable(battle: Battle, unit: UnitId): boolean {
  return !battle.isEngaged(unit) && !battle.isGarrison(unit) && !isRooted(battle, unit) && !isStationary(battle, unit);
}

/** A deed on a whole unit, whichever member it is aimed at. `gain` is in points to that unit's own player. */
function onUnit(
  run: (battle: Battle, unit: UnitId, cause: Cause) => void,
  gain: (battle: Battle, unit: UnitId, cause: Cause) => number,
): Deed {
  return {
    run(battle, cause, target) {
      if (isThere(battle, target)) run(battle, battle.host(target), cause);
    },
    worth: (battle, cause, target) =>
      isThere(battle, target) ? sideOf(battle, cause, target) * gain(battle, battle.host(target), cause) : 0,
  };
}

/** Leaves in `start` the unit turned to lead away from the cause, and in `end` where it stops. Returns how far that is. */
function slide(battle: Battle, unit: UnitId, cause: Cause, distance: number): number {
  const { x, y, facing, halfWidth, halfDepth } = battle.footprint(unit, end);
  const from = battle.isUnit(cause.source) ? battle.host(cause.source) : NONE;
  const bearing = from === NONE ? toBearing(angleTo(x - cause.x, y - cause.y)) : bearingTo(battle, from, unit);
  const { sin, cos } = start.copy(end).face(bearing);
  obstacles.around(battle, unit, distance).blocker = NONE;
  battle.footprint(unit, start);
  let slid = 0;
  // It keeps its facing, so its way is felt out in short steps.
  for (; slid < distance; slid += INCH / 10) {
    end.set(x + (slid + INCH / 10) * sin, y + (slid + INCH / 10) * cos, facing, halfWidth, halfDepth);
    if (!isOnTable(battle, end) || !obstacles.fits(battle, end, spacingOf(battle), start)) break;
  }
  end.set(x + slid * sin, y + slid * cos, facing, halfWidth, halfDepth);
  return slid;
}

export function pushDeed({ distance, onImpact }: Given<"push">, library: Library, name: string): Deed {
  const inches = library.quantity(distance);
  const impact = library.deeds(onImpact, name);
  return onUnit(
    (battle, unit, cause) => {
      if (!isMovable(battle, unit)) {
        impact.run(battle, cause, unit, WHOLE);
        return;
      }
      const slid = slide(battle, unit, cause, inches.roll(battle, cause, unit, "push") * INCH);
      const { blocker } = obstacles;
      battle.listener?.({ kind: "rule", rule: name, unit, detail: `pushed ${inchesOf(slid)}` });
      setDown(battle, unit, end);
      battle.mark(unit, Mark.Moved);
      arrive(battle, unit);
      if (blocker !== NONE) impact.run(battle, cause, unit, WHOLE);
      if (battle.isUnit(blocker)) impact.run(battle, cause, blocker, WHOLE);
    },
    (battle, unit, cause) => {
      const side = sideOf(battle, cause, unit);
      if (!isMovable(battle, unit)) return side * impact.worth(battle, cause, unit, WHOLE);
      const slid = slide(battle, unit, cause, inches.mean(battle, cause, unit) * INCH);
      const { blocker } = obstacles;
      const setback = (COST_OF_A_MOVE * worth(battle, unit) * slid) / (2 * groundPace(battle, unit) + 2 * INCH);
      const own = blocker === NONE ? 0 : impact.worth(battle, cause, unit, WHOLE);
      return side * (own + (battle.isUnit(blocker) ? impact.worth(battle, cause, blocker, WHOLE) : 0)) - setback;
    },
  );
}

export function advanceDeed({ distance, toward, charges }: Given<"advance">, library: Library, name: string): Deed {
  const inches = distance === undefined ? null : library.quantity(distance);
  const isAble = (battle: Battle, unit: UnitId): boolean => isFree(battle, unit) && isMovable(battle, unit);
  return onUnit(
    (battle, unit, cause) => {
      if (!isAble(battle, unit)) return;
      if (toward === "nearest-enemy") faceNearestEnemy(battle, unit);
      else if (toward === "random") pivotToward(battle, unit, randomBearing(battle));
      const length = inches === null ? groundPace(battle, unit) : inches.roll(battle, cause, unit, "move") * INCH;
      battle.mark(unit, Mark.Moved);
      if (charges) rush(battle, unit, length, false);
      else {
        const moved = lurch(battle, unit, battle.facing(unit), length, false);
        battle.listener?.({ kind: "rule", rule: name, unit, detail: `goes ${inchesOf(moved)}` });
      }
    },
    (battle, unit, cause) => {
      if (!isAble(battle, unit)) return 0;
      if (toward === "random") return -COST_OF_A_MOVE * worth(battle, unit);
      const length = inches === null ? groundPace(battle, unit) : inches.mean(battle, cause, unit) * INCH;
      const foe = toward === "ahead" ? NONE : nearestEnemy(battle, unit);
      battle.footprint(unit, end).face(foe === NONE ? battle.facing(unit) : bearingTo(battle, unit, foe));
      const room = obstacles.around(battle, unit, length).roomAhead(battle, end, spacingOf(battle)) - SLACK;
      return gainFrom(battle, unit, end.shift(0, Math.max(0, Math.min(length, room, roomToEdge(battle, end)))));
    },
  );
}

type Find = (battle: Battle, unit: UnitId, cause: Cause, isRolled: boolean) => number;

/**
 * A deed that moves a unit to the place that `find` leaves in `end`. That returns the points gained, or `-FAR` for no
 * move. Aimed at one character, it takes him out of his unit.
 */
function relocating(name: string, find: Find, go: (battle: Battle, unit: UnitId) => void): Deed {
  const moverOf = (battle: Battle, target: UnitId, models: number): UnitId => {
    const host = isThere(battle, target) ? battle.host(target) : NONE;
    if (host === NONE || !isFree(battle, host) || !isMovable(battle, host)) return NONE;
    return models !== WHOLE && whyNotLeave(battle, target) === null ? bearerOf(battle, target) : host;
  };
  const load = (battle: Battle, unit: UnitId): Box =>
    battle.isStanding(unit) ? battle.footprint(unit, start) : ownBase(battle, unit, start);
  return {
    run(battle, cause, target, models) {
      const unit = moverOf(battle, target, models);
      if (unit === NONE) return;
      load(battle, unit);
      if (find(battle, unit, cause, true) === -FAR) return;
      const length = Math.sqrt((end.x - start.x) ** 2 + (end.y - start.y) ** 2);
      battle.listener?.({ kind: "rule", rule: name, unit, detail: `moves ${inchesOf(length)}` });
      if (!battle.isStanding(unit)) leave(battle, unit, end);
      battle.mark(unit, Mark.Moved);
      go(battle, unit);
    },
    worth(battle, cause, target, models) {
      const unit = moverOf(battle, target, models);
      if (unit === NONE) return 0;
      load(battle, unit);
      const gain = find(battle, unit, cause, false);
      return gain === -FAR ? 0 : sideOf(battle, cause, unit) * gain;
    },
  };
}

function reachOf(library: Library, inches: Given<"move">["distance"], usual: Find): Find {
  if (inches === undefined) return usual;
  const quantity = library.quantity(inches);
  return (battle, unit, cause, isRolled) =>
    INCH * (isRolled ? quantity.roll(battle, cause, unit, "move") : quantity.mean(battle, cause, unit));
}

export function moveDeed({ distance, fly }: Given<"move">, library: Library, name: string): Deed {
  const reach = reachOf(library, distance, groundPace);
  return relocating(
    name,
    (battle, unit, cause, isRolled) => {
      const isStrict = battle.rules.movement.strictMagicalMoves;
      if (isStrict && battle.stirred(unit, Stir.Conjured)) return -FAR;
      const most = reach(battle, unit, cause, isRolled);
      const isRanked = battle.isStanding(unit) && battle.size(unit) > 1 && !reformsFreely(battle, unit);
      return isStrict && isRanked && !fly
        ? bestStride(battle, unit, most, end)
        : bestSpot(battle, unit, start, most, !fly, end, !isRolled);
    },
    (battle, unit) => {
      battle.stir(unit, Stir.Conjured);
      carry(battle, unit, start, end, fly);
      arrive(battle, unit);
    },
  );
}

export function teleportDeed({ within, to }: Given<"teleport">, library: Library, name: string): Deed {
  const reach = reachOf(library, within, (battle) => battle.field.width + battle.field.depth);
  return relocating(
    name,
    (battle, unit, cause, isRolled) => {
      const most = reach(battle, unit, cause, isRolled);
      if (to === "best") return bestSpot(battle, unit, start, most, false, end, !isRolled);
      return spotNear(battle, unit, start, cause.x, cause.y, most, end) ? gainFrom(battle, unit, end) : -FAR;
    },
    (battle, unit) => {
      setDown(battle, unit, end);
      releaseHidden(battle);
    },
  );
}

export function rallyDeed(_given: Given<"rally">, _library: Library, name: string): Deed {
  return onUnit(
    (battle, unit) => {
      if (!battle.is(unit, Status.Fleeing)) return;
      battle.listener?.({ kind: "rule", rule: name, unit, detail: "rallies" });
      regroup(battle, unit);
      faceNearestEnemy(battle, unit);
    },
    (battle, unit) =>
      battle.is(unit, Status.Fleeing)
        ? (COST_OF_A_TURN + (1 - chanceToRally(battle, unit)) * COST_OF_NOT_RALLYING) * worth(battle, unit)
        : 0,
  );
}

export function fleeDeed(): Deed {
  return onUnit(
    (battle, unit, { source }) => {
      const from = battle.isUnit(source) ? battle.host(source) : source;
      if (!battle.isEngaged(unit))
        takeFlight(battle, unit, from === unit ? nearestEnemy(battle, unit) : from, rollFlight(battle, unit, "flee"));
    },
    (battle, unit) => (isFree(battle, unit) ? -COST_OF_PANIC * worth(battle, unit) : 0),
  );
}

export function haltDeed(_given: Given<"halt">, _library: Library, name: string): Deed {
  return onUnit(
    (battle, unit) => {
      battle.listener?.({ kind: "rule", rule: name, unit, detail: "cannot move" });
      battle.stir(unit, Stir.Halted);
    },
    (battle, unit) => -COST_OF_A_MOVE * worth(battle, unit),
  );
}

export function loseTurnDeed(): Deed {
  return onUnit(loseTurn, (battle, unit) =>
    battle.owner(unit) === battle.active && isFree(battle, unit) ? -COST_OF_A_TURN * worth(battle, unit) : 0,
  );
}

export function mustChargeDeed(): Deed {
  return onUnit(
    (battle, unit) => {
      if (battle.owner(unit) === battle.active) battle.mark(unit, Mark.MustCharge);
    },
    (battle, unit) => (battle.owner(unit) === battle.active ? -COST_OF_A_MOVE * worth(battle, unit) : 0),
  );
}
