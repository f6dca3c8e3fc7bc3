/** Who could charge whom, as things stand or if a unit stood elsewhere. */
import type { Box } from "../../../core/box.js";
import { range } from "../../../core/offers.js";
import type { Battle } from "../battle.js";
import { chargedFace } from "../movement/charge-arc.js";
import { whyNotChargeTarget } from "../movement/charge-declaration.js";
import { rangeNeeded } from "../movement/charge-roll.js";
import { isMachine } from "../movement/pace.js";
import type { Face, UnitId } from "../state/vocabulary.js";
import { chargeValue } from "../tactics/charge-value.js";
import { chanceToCharge } from "../tactics/worth.js";
import { isFree } from "../units/traits.js";

/** A charge that is less likely than this is not worth a word. */
const WORTH_A_WORD = 0.08;
export const FACE_WORDS = ["front", "flank", "rear", "flank"];

export interface Opening {
  readonly charger: UnitId;
  readonly target: UnitId;
  readonly face: Face;
  readonly chance: number;
  /** The points that the charger expects to gain if it arrives. */
  readonly value: number;
}

function openingOf(battle: Battle, charger: UnitId, target: UnitId): Opening[] {
  if (!isFree(battle, charger) || isMachine(battle, charger) || !battle.isStanding(target)) return [];
  if (whyNotChargeTarget(battle, charger, target) !== null) return [];
  const chance = chanceToCharge(battle, charger, rangeNeeded(battle, charger, target));
  const face = chargedFace(battle, charger, target);
  return chance < WORTH_A_WORD
    ? []
    : [{ charger, target, face, chance, value: chargeValue(battle, charger, target, face) }];
}

function amongEnemies(battle: Battle, unit: UnitId, find: (foe: UnitId) => Opening[]): Opening[] {
  const enemy = battle.enemyOf(unit);
  return range(battle.firstUnit(enemy), battle.endUnit(enemy))
    .flatMap(find)
    .sort((a, b) => b.chance * b.value - a.chance * a.value);
}

/** The worst first. */
export function threatsTo(battle: Battle, unit: UnitId): Opening[] {
  return amongEnemies(battle, unit, (foe) => openingOf(battle, foe, unit));
}

/** The best first. */
export function openingsFor(battle: Battle, unit: UnitId): Opening[] {
  return amongEnemies(battle, unit, (foe) => openingOf(battle, unit, foe));
}

export function threatsAt(battle: Battle, unit: UnitId, place: Box, files: number): Opening[] {
  if (!battle.isStanding(unit) || battle.isGarrison(unit)) return [];
  const before = battle.state.slice();
  battle.place(unit, place);
  battle.setFiles(unit, files);
  const threats = threatsTo(battle, unit);
  battle.state.set(before);
  return threats;
}
