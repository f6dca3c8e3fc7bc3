/** Scouting, setting the armies up, and who goes first. */
import { Box } from "../../../core/box.js";
import { opponent, type Player } from "../../../core/game.js";
import { Order, Shape } from "../actions.js";
import { destroy } from "../casualties.js";
import { whyNotStandAt } from "../movement/characters.js";
import { Gait, whyNotMove, whyNotPose } from "../movement/move.js";
import { ATTACKER, DEFENDER, placeWagons } from "../scenarios.js";
import { putCharacter, putLayout } from "../space/bodies.js";
import { Layout } from "../space/layout.js";
import { Cause, Mark, NONE, Presence, Question, SLACK, Step, type UnitId } from "../state/vocabulary.js";
import type { Ruling, Table } from "../table.js";
import { layTerrain, zoneBox } from "./terrain.js";

const POINTS_AN_INFILTRATOR = 1000;
const LENGTHS = { least: 6, most: 8, open: 30 };

const layout = new Layout();
const [zone, spot] = [new Box(), new Box()];

/** What a unit adds to its side's roll if it scouts. */
export function scoutingPoints(table: Table, unit: UnitId): number {
  const { character, is, save, range, infantry, unit: data } = table.troops[unit];
  if (is.flies) return 3;
  if (character) return data.command >= 10 ? 2 : data.command === 9 ? 1 : data.command === 8 ? 0.5 : 0;
  if (is.infiltrates || (data.type === "cavalry" && save >= 6)) return 2;
  return data.type === "cavalry" && save === 5 ? 1 : infantry && range > 0 && save >= 6 ? 0.5 : 0;
}

export function isWaiting(table: Table, unit: UnitId): boolean {
  return table.presence(unit) === Presence.Waiting && table.troops[unit].entry >= 0;
}

export function rollOff(table: Table, purpose: string, dice = 1, bonus = (_: Player): number => 0): Player {
  for (;;) {
    const lead =
      table.diceOf(table.armies[0].units[0]).total(purpose, dice) +
      bonus(0) -
      table.diceOf(table.armies[1].units[0]).total(purpose, dice) -
      bonus(1);
    if (lead !== 0) return lead > 0 ? 0 : 1;
  }
}

function isAmbush({ plan }: Table): boolean {
  return plan.objective === "village" || plan.objective === "wagons";
}

function methodOf(table: Table): Table["rules"]["setup.deployment"] {
  return isAmbush(table) ? "one-side-first" : table.rules["setup.deployment"];
}

/** An empty table, with its terrain, and with every unit at full strength. */
export function setTable(table: Table, tableSeed: number): void {
  const { turns } = table.plan;
  table.clear(table.troops.length);
  layTerrain(table, tableSeed);
  for (const [unit, { entry, stands, unit: data }] of table.troops.entries()) {
    if (entry >= 0) table.setStands(unit, stands);
    if (data.attached !== null) table.mark(unit, Mark.Attached);
  }
  table.lastTurn = typeof turns === "number" ? turns : turns === "open" ? LENGTHS.open : LENGTHS.most;
}

/** `table.firstPlayer` is who sets up first, until the battle begins. */
export function beginDeployment(table: Table): void {
  const method = methodOf(table);
  const [south, north] = table.armies.map(({ list }) => list.units.filter(({ character }) => !character).length);
  placeWagons(table);
  table.step = method === "scouting" ? Step.Scouting : Step.Deployment;
  if (isAmbush(table)) table.firstPlayer = table.plan.objective === "village" ? ATTACKER : DEFENDER;
  else if (method === "alternate" && south !== north) table.firstPlayer = south > north ? 0 : 1;
  else if (method !== "scouting") table.firstPlayer = rollOff(table, "who sets up first");
  table.toMove = opponent(table.firstPlayer);
}

export function scout(table: Table): void {
  if (table.cursor < 2) {
    table.ask(Question.Scout, table.cursor as Player);
    return;
  }
  const committed = (player: Player): number =>
    Math.ceil(
      [...table.troops.keys()].reduce(
        (sum, unit) =>
          sum + (table.owner(unit) === player && table.is(unit, Mark.Aside) ? scoutingPoints(table, unit) : 0),
        0,
      ),
    );
  table.firstPlayer = rollOff(table, "scouting", 2, committed);
  table.step = Step.Deployment;
}

export const scouting: Ruling = {
  whyNot(table, [order, unit]) {
    if (order === Order.Done) return null;
    if (order !== Order.Commit || table.troops[unit]?.player !== table.toMove || !isWaiting(table, unit))
      return "name one of your units to scout";
    return scoutingPoints(table, unit) > 0 && !table.is(unit, Mark.Aside)
      ? null
      : "it cannot scout, or is scouting already";
  },
  answer(table, action) {
    if (action[0] === Order.Done) table.cursor++;
    else table.mark(action[1], Mark.Aside);
  },
};

function firstWaiting(table: Table, among: Int32Array, isScout = false): UnitId {
  for (let i = 0; i < among.length; i++)
    if (isWaiting(table, among[i]) && (!isScout || table.is(among[i], Mark.Aside))) return among[i];
  return NONE;
}

function hasWaiting(table: Table, player: Player, isScout = false): boolean {
  const { units, characters } = table.armies[player];
  return firstWaiting(table, units, isScout) !== NONE || firstWaiting(table, characters, isScout) !== NONE;
}

function nextToDeploy(table: Table): Player | typeof NONE {
  const method = methodOf(table);
  const { firstPlayer } = table;
  if (method === "scouting" && hasWaiting(table, firstPlayer, true)) return firstPlayer;
  const due =
    method === "alternate" ? opponent(table.toMove) : method === "scouting" ? opponent(firstPlayer) : firstPlayer;
  if (method === "alternate")
    for (const player of [due, opponent(due)])
      if (firstWaiting(table, table.armies[player].units) !== NONE) return player;
  return hasWaiting(table, due) ? due : hasWaiting(table, opponent(due)) ? opponent(due) : NONE;
}

/** The side that set up first, all at once, also goes first. */
export function deploy(table: Table): void {
  const player = nextToDeploy(table);
  if (player !== NONE) {
    table.ask(Question.Deploy, player);
    return;
  }
  table.unmarkAll(Mark.Aside);
  if (isAmbush(table)) table.firstPlayer = DEFENDER;
  else if (methodOf(table) !== "one-side-first") table.firstPlayer = rollOff(table, "the first turn");
  table.report("first", table.armies[table.firstPlayer].units[0]);
  if (table.plan.turns === "rolled") {
    table.lastTurn = LENGTHS.least + Math.floor((table.d6(NONE, "the battle's length") - 1) / 2);
    table.report("length", NONE, NONE, table.lastTurn);
  }
  table.step = Step.BeginTurn;
}

export function isLastTurn(table: Table): boolean {
  const turn = table.turn / 2;
  if (table.turn % 2 === 1) return false;
  return (
    turn >= table.lastTurn ||
    (table.plan.turns === "random" && turn >= LENGTHS.least && table.passes(NONE, "nightfall", 4))
  );
}

/** Scouts go down first, and characters after their side's units. */
export function mayDeploy(table: Table, unit: UnitId): boolean {
  const player = table.owner(unit);
  if (!isWaiting(table, unit)) return false;
  if (methodOf(table) === "scouting" && player === table.firstPlayer && hasWaiting(table, player, true))
    return table.is(unit, Mark.Aside);
  return !table.troops[unit].character || firstWaiting(table, table.armies[player].units) === NONE;
}

export function mayHoldBack(table: Table, unit: UnitId): boolean {
  const { units, list } = table.armies[table.owner(unit)];
  const held = units.filter((each) => table.presence(each) === Presence.Reserve).length;
  return table.troops[unit].is.infiltrates && held < Math.floor(list.pointsLimit / POINTS_AN_INFILTRATOR);
}

function isInZone(table: Table, player: Player, box: Box): boolean {
  for (const each of table.plan.zones[player]) {
    zoneBox(each, zone);
    if (
      Math.abs(box.x - zone.x) + box.reachX() <= zone.halfWidth + SLACK &&
      Math.abs(box.y - zone.y) + box.reachY() <= zone.halfDepth + SLACK
    )
      return true;
  }
  return false;
}

export function whyNotPlace(
  table: Table,
  unit: UnitId,
  x: number,
  y: number,
  facing: number,
  shape: number,
): string | null {
  const player = table.owner(unit);
  const refusal = whyNotPose(table, x, y, facing, shape);
  if (refusal !== null) return refusal;
  if (table.troops[unit].character)
    return isInZone(table, player, spot.set(x, y, 0, 0, 0))
      ? whyNotStandAt(table, unit, x, y)
      : "that is outside your zone";
  if (shape === Shape.Kept) return "it has no formation yet";
  const { count, stands } = layout.arrange(table, unit, x, y, facing, shape);
  for (let stand = 0; stand < count; stand++)
    if (!isInZone(table, player, stands[stand])) return "that is outside your zone";
  return whyNotMove(table, unit, layout, 0, Gait.Arrive);
}

/** `Order.Hold` leaves a unit out of the battle, as lost. The script does so only when it finds no room. */
export const deploying: Ruling = {
  whyNot(table, action) {
    const order: Order = action[0];
    const unit = action[1];
    if (order !== Order.Deploy && order !== Order.Reserve && order !== Order.Hold) return "the armies are being set up";
    if (table.troops[unit]?.player !== table.toMove || !mayDeploy(table, unit)) return "that unit cannot be set up now";
    if (order === Order.Hold) return table.troops[unit].character ? "a character must be set up" : null;
    if (order === Order.Reserve) return mayHoldBack(table, unit) ? null : "it cannot be kept back";
    return whyNotPlace(table, unit, action[2], action[3], action[4], action[5]);
  },
  answer(table, [order, unit, x, y, facing, shape]) {
    table.setPresence(unit, order === Order.Reserve ? Presence.Reserve : Presence.Standing);
    if (order === Order.Hold) destroy(table, unit, Cause.Other, NONE);
    else if (order === Order.Reserve) return;
    else if (table.troops[unit].character) putCharacter(table, unit, x, y);
    else putLayout(table, unit, layout.arrange(table, unit, x, y, facing, shape));
  },
};
