/** Between the engine's lengths and the scene's. */
import { DEGREE, toBearing } from "../../../core/angles.js";
import { Box, INCH } from "../../../core/box.js";
import type { Block } from "../../../core/scene.js";
import type { Point } from "../../../core/umpire.js";
import type { Battle } from "../battle.js";
import { toInches } from "../display/objectives.js";
import { blockOf } from "../display/scene.js";
import type { UnitId } from "../state/vocabulary.js";

export const lengthOf = (inches: number): number => Math.round(inches * INCH);
export const bearingOf = (degrees: number): number => toBearing(Math.round((degrees % 360) * DEGREE));
export const pointAt = ({ x, y }: Point): Point => ({ x: toInches(x), y: toInches(y) });
export const percent = (share: number): string => `${Math.round(100 * share)}%`;
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A point so far to the right of a box's middle, and so far ahead. */
export function pointOn(box: Box, right: number, ahead: number): Point {
  return pointAt(new Box().copy(box).shift(right, ahead));
}

export function frontOf(box: Box): Point {
  return pointOn(box, 0, box.halfDepth);
}

/** Points on a circle, clockwise from one bearing to another. */
export function arcAbout(x: number, y: number, radius: number, from: number, to: number): Point[] {
  const steps = Math.max(1, Math.ceil((to - from) / (6 * DEGREE)));
  return Array.from({ length: steps + 1 }, (_, step) =>
    pointOn(new Box().set(x, y, toBearing(Math.round(from + ((to - from) * step) / steps)), 0, 0), 0, radius),
  );
}

/** A unit as it would look in another place. */
export function ghostOf(battle: Battle, unit: UnitId, place: Box, files = battle.files(unit)): Block {
  const block = blockOf(battle, unit);
  const isApart =
    battle.host(unit) !== unit || (files === 1 && place.halfDepth < battle.halfDepth(unit) && block.files > 1);
  return {
    ...pointAt(place),
    width: toInches(2 * place.halfWidth),
    depth: toInches(2 * place.halfDepth),
    facing: place.facing / DEGREE,
    unit,
    files,
    models: isApart ? 1 : block.models,
    status: "ready",
    figures: files === block.files && !isApart ? block.figures : [],
  };
}
