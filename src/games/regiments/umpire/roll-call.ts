/** Matches the names in a position to the units of the two lists, and fills in those that go without saying. */
import { quote, sameName, series, unknownName } from "../../../content/names.js";
import type { Player } from "../../../core/game.js";
import { InputError } from "../../../core/input-error.js";
import { range } from "../../../core/offers.js";
import { type Placement, type Position, SIDES } from "../../../core/position.js";
import type { Battle } from "../battle.js";
import { NONE, type UnitId } from "../state/vocabulary.js";
import { keyOf, tidied } from "./reading.js";

const LOST: Placement = { state: "lost" };

export function faultIn(battle: Battle, unit: UnitId, cause: string): InputError {
  return new InputError(`${SIDES[battle.owner(unit)]}.${keyOf(battle, unit)}: ${cause}`);
}

export function unitNamed(battle: Battle, player: Player, name: string, where: string = SIDES[player]): UnitId {
  const units = range(battle.firstUnit(player), battle.endUnit(player));
  const unit =
    units.find((each) => keyOf(battle, each) === name) ?? units.find((each) => sameName(keyOf(battle, each), name));
  if (unit !== undefined) return unit;
  throw new InputError(
    `${where}: ${unknownName(
      `unit of the ${SIDES[player]} army`,
      name,
      units.map((each) => keyOf(battle, each)),
    )}`,
  );
}

/** A rider who is written alone stands for his mount too, which is what takes up the room. */
function saddle(battle: Battle, placements: (Placement | undefined)[], steed: UnitId): void {
  const rider = battle.troops[steed].parent;
  const [his, its] = [placements[rider], placements[steed]];
  if (its !== undefined || his === undefined) {
    if (its !== undefined) placements[rider] ??= its.state === "lost" ? LOST : { in: keyOf(battle, steed) };
    return;
  }
  const { state, at, facing, in: host, against, garrison, has, ...own } = his;
  placements[steed] = tidied({ state, at, facing, in: host, against, garrison, has });
  if (state !== "lost") placements[rider] = { ...own, in: keyOf(battle, steed) };
}

/** A placement for every unit. */
export function callRoll(battle: Battle, position: Position): Placement[] {
  const placements: (Placement | undefined)[] = battle.troops.map(() => undefined);
  for (const player of [0, 1] as const) {
    for (const [name, placement] of Object.entries(position[SIDES[player]])) {
      const unit = unitNamed(battle, player, name);
      if (placements[unit] !== undefined) throw faultIn(battle, unit, `it is given twice, once as ${quote(name)}.`);
      placements[unit] = tidied(placement.models === 0 ? { state: "lost", captured: placement.captured } : placement);
    }
  }
  for (const [unit, { role, parent }] of battle.troops.entries()) {
    const isOrphan = parent !== NONE && placements[parent]?.state === "lost";
    if (role === "steed") saddle(battle, placements, unit);
    else if (role === "spare") placements[unit] ??= LOST;
    else if (role === "hidden") placements[unit] ??= isOrphan ? LOST : { state: "hidden" };
    else if (role === "mixed") placements[unit] ??= isOrphan ? LOST : { in: keyOf(battle, parent) };
  }
  const missing = [...placements.keys()].filter(
    (unit) => placements[unit] === undefined && battle.troops[unit].role !== "steed",
  );
  if (missing.length === 0) return placements.map((placement) => placement ?? LOST);
  const player = battle.owner(missing[0]);
  const names = missing.filter((unit) => battle.owner(unit) === player).map((unit) => quote(keyOf(battle, unit)));
  throw new InputError(
    `${SIDES[player]}: nothing is said of ${series(names, "and")}. For a unit that is gone, write "lost".`,
  );
}
