/** The four field scenarios: what they put on the table, their own rules, and their points. The north defends. */
import { FULL_TURN, QUARTER_TURN } from "../../core/angles.js";
import { Box, separation } from "../../core/box.js";
import { opponent, type Player } from "../../core/game.js";
import type { Rng } from "../../core/rng.js";
import { destroy } from "./casualties.js";
import { WAGONS } from "./compile.js";
import { freeRun, Stop, slide, stopped } from "./movement/slide.js";
import { TO_HIT } from "./shooting/shots.js";
import { areTouching, distanceToBox, distanceToPoint, isFoe, reshape, touchesBox } from "./space/bodies.js";
import { lengthOf } from "./space/shapes.js";
import { Cause, CM, MARKERS, Mark, NONE, Presence, Scar, type UnitId } from "./state/vocabulary.js";
import type { Table } from "./table.js";

export const [ATTACKER, DEFENDER] = [0, 1] as const;
export const HOLD_RANGE = 5 * CM;
/** A stand cannot be set down much closer than this to a building, so this close is touching it. */
export const REACH = CM / 2;
const BREAKING = 2;
const CENTRE_BAND = 15 * CM;
const ZONE_DEPTH = 20 * CM;
const WEST = FULL_TURN - QUARTER_TURN;
/** A building's prize is the attacker's for burning it. The defender has this less that for keeping it. */
const KEEPING = 4;

const box = new Box();

function addPiece(
  table: Table,
  kind: string,
  x: number,
  y: number,
  halfWidth: number,
  halfDepth: number,
  prize: number,
): void {
  const index = table.grounds.findIndex(({ name }) => name === kind);
  if (index >= 0) table.addPiece(index, box.set(x, y, 0, halfWidth, halfDepth), prize);
}

/** The places that players would choose are drawn by lot, within the rulebook's limits. */
export function layObjectives(table: Table, rng: Rng): void {
  const { width, depth } = table;
  const between = (least: number, most: number): number => Math.round(least + rng.fraction() * (most - least));
  if (table.plan.objective === "hold") {
    const near = between(ZONE_DEPTH + HOLD_RANGE, depth / 2 - CENTRE_BAND - CM);
    const [x, across, off] = [
      between(0.25 * width, 0.75 * width),
      between(0.2 * width, 0.4 * width),
      between(-CENTRE_BAND, CENTRE_BAND),
    ];
    table.setMarker(0, x, near);
    table.setMarker(1, across, depth / 2 + off);
    table.setMarker(2, width - across, depth / 2 - off);
    table.setMarker(3, width - x, depth - near);
  } else if (table.plan.objective === "tower") addPiece(table, "building", width / 2, depth / 2, 3 * CM, 3 * CM, 1);
  else if (table.plan.objective === "village") {
    const diagonal = lengthOf(width, depth);
    addPiece(table, "village", 10 * CM, depth - 10 * CM, 10 * CM, 10 * CM, 3);
    for (let building = 0; building < 4; building++) {
      const along = (building % 2 === 0 ? 0.3 : 0.55) + 0.15 * rng.fraction();
      const off = building < 2 ? -10 * CM : 20 * CM;
      addPiece(
        table,
        "building",
        along * width - (off * depth) / diagonal,
        along * depth + (off * width) / diagonal,
        3 * CM,
        2 * CM,
        building < 2 ? 1 : 2,
      );
    }
  } else if (table.plan.objective === "wagons") addPiece(table, "road", width / 2, depth / 2, width / 2, 2 * CM, 0);
}

export function placeWagons(table: Table): void {
  const wagons = table.armies[DEFENDER].units.filter((unit) => table.troops[unit].wagon);
  for (const [index, wagon] of wagons.entries()) {
    table.setPresence(wagon, Presence.Standing);
    table.setStands(wagon, 1);
    table.setStand(wagon, 0, table.width / 2 + (2 + (30 / WAGONS) * index) * CM, table.depth / 2, WEST);
    reshape(table, wagon);
  }
}

export function canTrundle(table: Table, unit: UnitId): boolean {
  const { wagon, pace } = table.troops[unit];
  return (
    wagon && !table.is(unit, Mark.Halted) && (freeRun(table, unit, WEST, pace, CM) >= CM || stopped.by === Stop.Edge)
  );
}

/** It goes west as far as it can, and is safe at the edge. */
export function trundle(table: Table, wagon: UnitId): void {
  const run = freeRun(table, wagon, WEST, table.troops[wagon].pace, CM);
  const isAway = stopped.by === Stop.Edge;
  table.mark(wagon, Mark.Halted);
  slide(table, wagon, WEST, run, false);
  if (!isAway) return;
  table.setPresence(wagon, Presence.Safe);
  table.report("saved", wagon);
}

function isRaider(table: Table, unit: UnitId): boolean {
  const { infantry, mounted, is } = table.troops[unit];
  return (
    isFoe(table, unit) && (infantry || mounted) && !is.flies && !table.isEngaged(unit) && !table.is(unit, Mark.Confused)
  );
}

function burn(table: Table, piece: number): void {
  for (const unit of table.armies[ATTACKER].units) {
    if (
      table.prize(piece) <= 0 ||
      !isRaider(table, unit) ||
      distanceToBox(table, unit, table.pieceBox(piece, box)) > REACH
    )
      continue;
    const building = new Box().copy(box);
    building.halfWidth += REACH;
    building.halfDepth += REACH;
    let torches = 0;
    for (let stand = 0; stand < table.stands(unit); stand++)
      if (separation(table.standBox(unit, stand, box), building) <= 0) torches++;
    if (table.diceOf(unit).successes("setting fire", torches, 6) === 0) continue;
    table.setPrize(piece, -table.prize(piece));
    table.report("burns", unit);
  }
}

function wreck(table: Table, wagon: UnitId): void {
  for (const unit of table.armies[ATTACKER].units) {
    if (
      !table.isStanding(wagon) ||
      !table.isStanding(unit) ||
      table.isEngaged(unit) ||
      !areTouching(table, unit, wagon)
    )
      continue;
    let dice = 0;
    for (let stand = 0; stand < table.stands(unit); stand++)
      if (touchesBox(table, wagon, table.standBox(unit, stand, box))) dice += table.troops[unit].attacks;
    table.report("attacks", unit, wagon, dice);
    if (table.diceOf(unit).successes("attacks", dice, TO_HIT) === 0) continue;
    table.scar(wagon, Scar.Wrecked);
    if (table.troops[unit].infantry || table.troops[unit].unit.type === "cavalry") table.setLooter(wagon, unit);
    destroy(table, wagon, Cause.Combat, unit);
  }
}

/** As a Combat phase begins. */
export function raid(table: Table): void {
  if (table.plan.objective === "village") for (let piece = 0; piece < table.pieces; piece++) burn(table, piece);
  if (table.plan.objective === "wagons")
    for (const unit of table.armies[DEFENDER].units) if (table.troops[unit].wagon) wreck(table, unit);
}

/** As the attacker's Command phase begins, for units that are still at the wagons that they destroyed. */
export function loot(table: Table): void {
  if (table.plan.objective !== "wagons" || table.active !== ATTACKER) return;
  for (const wagon of table.armies[DEFENDER].units) {
    const looter = table.looter(wagon);
    if (looter === NONE || table.bears(wagon, Scar.Looted)) continue;
    if (!table.isStanding(looter) || !touchesBox(table, looter, table.hull(wagon, box))) table.setLooter(wagon, NONE);
    else {
      table.scar(wagon, Scar.Looted);
      table.report("looted", looter, wagon);
    }
  }
}

function holdPoints(table: Table, player: Player): number {
  let points = 0;
  for (let marker = 0; marker < MARKERS; marker++) {
    const isNear = (unit: UnitId): boolean =>
      isFoe(table, unit) && distanceToPoint(table, unit, table.markerX(marker), table.markerY(marker)) <= HOLD_RANGE;
    const holds = table.armies[player].units.some(
      (unit) => !table.troops[unit].is.flies && !table.is(unit, Mark.Confused) && isNear(unit),
    );
    if (holds && !table.armies[opponent(player)].units.some(isNear)) points += markerWorth(marker, player);
  }
  return points;
}

export function markerWorth(marker: number, player: Player): number {
  return marker === 1 || marker === 2 ? 2 : (marker === 0) === (player === 0) ? 1 : 3;
}

function towerPoints(table: Table, player: Player): number {
  const tower = table.pieceBox(0, box);
  const distances = (units: Int32Array): number[] => [...units].map((unit) => distanceToBox(table, unit, tower));
  const guards = distances(table.armies[player].units.filter((unit) => isRaider(table, unit))).filter(
    (distance) => distance <= REACH,
  );
  const enemy = Math.min(...distances(table.armies[opponent(player)].units.filter((unit) => isFoe(table, unit))));
  return guards.length < 2 || enemy <= REACH ? 0 : 2 + +(enemy > 10 * CM) + +(enemy > 20 * CM);
}

function villagePoints(table: Table, player: Player): number {
  let points = 0;
  for (let piece = 0; piece < table.pieces; piece++) {
    const prize = table.prize(piece);
    if (player === ATTACKER ? prize < 0 : prize > 0) points += player === ATTACKER ? -prize : KEEPING - prize;
  }
  return points;
}

/** Loot is lost with the unit that took it, if that is known. */
export function keepsLoot(table: Table, wagon: UnitId): boolean {
  const looter = table.looter(wagon);
  return table.bears(wagon, Scar.Looted) && (looter === NONE || table.presence(looter) !== Presence.Lost);
}

function wagonPoints(table: Table, player: Player): number {
  let points = 0;
  for (const wagon of table.armies[DEFENDER].units) {
    if (!table.troops[wagon].wagon) continue;
    if (player === DEFENDER) points += table.presence(wagon) === Presence.Safe ? 3 : +table.isStanding(wagon);
    else if (keepsLoot(table, wagon)) points += 3;
    else points += +table.bears(wagon, Scar.Wrecked);
  }
  return points;
}

const SCORERS = { hold: holdPoints, tower: towerPoints, village: villagePoints, wagons: wagonPoints };

export function scenarioPoints(table: Table, player: Player): number {
  const { objective } = table.plan;
  return objective === "points"
    ? 0
    : SCORERS[objective](table, player) + ((table.withdrawn >> opponent(player)) & 1) * BREAKING;
}
