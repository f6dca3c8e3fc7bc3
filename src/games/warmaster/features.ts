/** What a net reads of a position and its candidates. Units are told by what they do, and never by name. */
import type { Action, ActionList } from "../../core/action.js";
import { cosine, HALF_TURN, sine, turnBetween } from "../../core/angles.js";
import { Box, clamp, FAR } from "../../core/box.js";
import { type Features, opponent, type Player, type State } from "../../core/game.js";
import { Order, objectOf, subjectOf } from "./actions.js";
import { halvesLost, saveOf } from "./casualties.js";
import { isGeneral, mayBeOrdered, mayCommand } from "./command/command-roll.js";
import { moversOf } from "./command/ordered-moves.js";
import { groupOf, neededFor } from "./command/orders.js";
import { Group } from "./movement/brigade.js";
import { scenarioPoints } from "./scenarios.js";
import { centreDistance, isFoe } from "./space/bodies.js";
import { coverFrom } from "./space/ground.js";
import { bearingOf, lengthOf } from "./space/shapes.js";
import { CM, Mark, NONE, Phase, Question, type UnitId } from "./state/vocabulary.js";
import type { Table } from "./table.js";
import { onsetOf } from "./tactics/charges.js";
import { Onset } from "./tactics/clash.js";
import { urgeOf } from "./tactics/commands.js";
import { evaluate, leadOf } from "./tactics/evaluation.js";
import type { Mind } from "./tactics/mind.js";
import { chanceOf } from "./tactics/order-odds.js";
import { outlook } from "./tactics/outlook.js";
import { opponentOf } from "./tactics/posts.js";
import { spellWorth } from "./tactics/sorcery.js";

const names = (text: string): string[] => text.trim().split(/\s+/);

const GLOBALS = names(`turn lastTurns ownTurn wentFirst commandPhase combatPhase lead guess ownStrain enemyStrain
  ownCommanders ownToOrder objectives objectiveLead`);
const UNITS =
  names(`enemy character general wizard infantry mounted shock artillery flies worth stands attacks toughness shots
  range pace command terror engaged confused regular halted charged covered joined forward offCentre facingForward
  nearestEnemy facesEnemy chargeGain chargeLoss nearestCommander friendsNear enemiesNear`);
const KINDS = [
  Order.Done,
  Order.Hold,
  Order.Charge,
  Order.Evade,
  Order.Command,
  Order.Move,
  Order.Ride,
  Order.Join,
  Order.Cast,
  Order.Use,
  Order.Pursue,
  Order.FallBack,
  Order.Advance,
];
const ACTIONS = names(`done hold charge evade command move ride join cast use pursue fallBack advance
  atInitiative atOrder atMove atAftermath first rank regret size worth
  chance urge repeat byGeneral switches stake
  gain loss wins flank uphill supported targetEngaged targetConfused targetStands targetFriends followers
  distance wheel progress gapAfter danger chances dangerSaved chancesGained commanderAfter friendsAfter enemiesAfter spell`);

const LENGTH = 30 * CM;
const NEAR = 25 * CM;
const MOST = 4;

const box = new Box();
const group = new Group();

class Row {
  private out: Float32Array = new Float32Array(0);
  private at = 0;

  open(out: Float32Array, at: number): void {
    this.out = out;
    this.at = at;
  }

  put(...values: (number | boolean)[]): void {
    for (const value of values) this.out[this.at++] = clamp(+value, -MOST, MOST);
  }

  skip(count: number): void {
    this.at += count;
  }
}

const row = new Row();

/** Points are counted in the cost of a good unit. */
function inUnits({ armyPoints }: Mind, points: number): number {
  return (20 * points) / armyPoints;
}

/** How much of an army's worth is near a point, fading with distance. */
function strengthNear(mind: Mind, player: Player, x: number, y: number, except: UnitId = NONE): number {
  const { table } = mind;
  const { units } = table.armies[player];
  let total = 0;
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    if (unit === except || !isFoe(table, unit)) continue;
    total +=
      (mind.worth(unit) *
        table.stands(unit) *
        Math.max(0, 1 - lengthOf(table.x(unit) - x, table.y(unit) - y) / (2 * NEAR))) /
      table.troops[unit].stands;
  }
  return inUnits(mind, total) / 4;
}

function nearestOf(table: Table, among: Int32Array, x: number, y: number): UnitId {
  let nearest = NONE;
  let least = FAR;
  for (let i = 0; i < among.length; i++) {
    const distance = table.isStanding(among[i]) ? lengthOf(table.x(among[i]) - x, table.y(among[i]) - y) : FAR;
    if (distance >= least) continue;
    least = distance;
    nearest = among[i];
  }
  return nearest;
}

function distanceToNearest(table: Table, among: Int32Array, x: number, y: number): number {
  const nearest = nearestOf(table, among, x, y);
  return nearest === NONE ? MOST : lengthOf(table.x(nearest) - x, table.y(nearest) - y) / LENGTH;
}

function observeUnit(mind: Mind, unit: UnitId, viewer: Player): void {
  const { table } = mind;
  const troop = table.troops[unit];
  const { player, character, is } = troop;
  const [x, y, facing] = [table.x(unit), table.y(unit), table.facing(unit)];
  const enemy = nearestOf(table, table.enemiesOf(unit), x, y);
  const north = player === 0 ? 1 : -1;
  const isCovered =
    !character && enemy !== NONE && coverFrom(table, troop, table.hull(unit, box), table.x(enemy), table.y(enemy)) > 0;
  row.put(
    player !== viewer,
    character,
    isGeneral(table, unit),
    troop.unit.type === "wizard",
    troop.infantry,
    troop.mounted,
    troop.shock,
    troop.artillery,
    is.flies,
  );
  row.put(
    inUnits(mind, mind.worth(unit)),
    table.stands(unit) / 3,
    troop.attacks / 3,
    character ? 0 : (troop.hits * 2) / (saveOf(table, unit) - 1),
    troop.unit.shots / 2,
  );
  row.put(
    troop.range / LENGTH,
    troop.pace / LENGTH,
    character ? (troop.unit.command - 6) / 3 : 0,
    is.terror,
    table.isEngaged(unit),
  );
  row.put(
    table.is(unit, Mark.Confused),
    table.is(unit, Mark.Regular),
    table.is(unit, Mark.Halted),
    table.is(unit, Mark.Charged),
    isCovered,
    table.host(unit) !== NONE,
  );
  row.put(
    (north * (y - table.depth / 2)) / LENGTH,
    Math.abs(x - table.width / 2) / (2 * LENGTH),
    character ? 0 : north * cosine(facing),
  );
  if (enemy === NONE || character)
    row.put(enemy === NONE ? MOST : centreDistance(table, unit, enemy) / LENGTH, 0, 0, 0);
  else {
    const apart = Math.max(1, centreDistance(table, unit, enemy));
    const { gain, loss } = mind.clashes.weigh(unit, enemy, Onset.Open);
    row.put(
      apart / LENGTH,
      ((table.x(enemy) - x) * sine(facing) + (table.y(enemy) - y) * cosine(facing)) / apart,
      2 * gain,
      2 * loss,
    );
  }
  row.put(
    character ? 0 : distanceToNearest(table, table.armies[player].characters, x, y),
    strengthNear(mind, player, x, y, unit),
    strengthNear(mind, opponent(player), x, y),
  );
}

function observe(mind: Mind, player: Player, globals: Float32Array, units: Float32Array, present: Uint8Array): void {
  const { table } = mind;
  const enemy = opponent(player);
  const { characters, units: own } = table.armies[player];
  const strain = (side: Player): number => (2 * halvesLost(table, side)) / table.armies[side].breakPoint;
  row.open(globals, 0);
  row.put(
    table.turn / 8,
    table.turn >= 11,
    table.active === player,
    table.firstPlayer === player,
    table.phase === Phase.Command,
    table.phase === Phase.Combat,
  );
  row.put(
    inUnits(mind, leadOf(mind) * (player === 0 ? 1 : -1)) / 4,
    4 * evaluate(mind, player) - 2,
    strain(player),
    strain(enemy),
  );
  row.put(
    characters.filter((each) => mayCommand(table, each)).length / 4,
    own.filter((each) => mayBeOrdered(table, each)).length / 12,
  );
  row.put(table.plan.objective !== "points", (scenarioPoints(table, player) - scenarioPoints(table, enemy)) / 4);
  units.fill(0);
  for (let unit = 0; unit < table.troops.length; unit++) {
    present[unit] = +table.isStanding(unit);
    row.open(units, unit * UNITS.length);
    if (table.isStanding(unit)) observeUnit(mind, unit, player);
  }
}

function describeCommand(mind: Mind, action: Action): void {
  const { table } = mind;
  const chance = chanceOf(neededFor(table, action));
  const urge = inUnits(mind, urgeOf(mind, group));
  row.put(
    2 * chance,
    2 * urge,
    table.orders(action[2]),
    isGeneral(table, action[1]),
    table.commander !== NONE && table.commander !== action[1],
    2 * chance * urge,
  );
}

function describeFight(mind: Mind, unit: UnitId, enemy: UnitId, onset: Onset, isSupported: boolean): void {
  const { table } = mind;
  const { gain, loss, wins } = mind.clashes.weigh(
    unit,
    enemy,
    isSupported && onset === Onset.Open ? Onset.Supported : onset,
  );
  row.put(
    2 * inUnits(mind, gain * mind.worth(enemy)),
    2 * inUnits(mind, loss * mind.worth(unit)),
    2 * wins - 1,
    onset === Onset.Flank,
    onset === Onset.Uphill,
    isSupported,
  );
  row.put(table.isEngaged(enemy), table.is(enemy, Mark.Confused), table.stands(enemy) / 3);
  row.put(
    strengthNear(mind, table.owner(enemy), table.x(enemy), table.y(enemy), enemy),
    strengthNear(mind, table.owner(unit), table.x(enemy), table.y(enemy), unit),
  );
}

/** Of `group` with its middle moved so far, and turned to a facing. */
function describePlace(mind: Mind, east: number, north: number, facing: number): void {
  const { table } = mind;
  const { x: fromX, y: fromY, lead, distance } = outlook.open(mind, group);
  const [x, y, player] = [fromX + east, fromY + north, table.owner(lead)];
  outlook.weigh(mind, fromX, fromY, table.facing(lead));
  const { danger, chances } = outlook;
  outlook.weigh(mind, x, y, facing);
  row.put(
    lengthOf(east, north) / LENGTH,
    (2 * Math.abs(turnBetween(table.facing(lead), facing))) / HALF_TURN,
    (distance - lengthOf(outlook.goalX - x, outlook.goalY - y)) / LENGTH,
  );
  row.put(
    distanceToNearest(table, table.enemiesOf(lead), x, y),
    ...[outlook.danger, outlook.chances, danger - outlook.danger, outlook.chances - chances].map(
      (points) => 2 * inUnits(mind, points),
    ),
  );
  row.put(
    distanceToNearest(table, table.armies[player].characters, x, y),
    strengthNear(mind, player, x, y, lead),
    strengthNear(mind, opponent(player), x, y),
  );
}

function describeAction(mind: Mind, action: Action, rank: number, regret: number): void {
  const { table } = mind;
  const { question } = table;
  const order: Order = action[0];
  const unit = subjectOf(action);
  const isBody = unit !== NONE && !table.troops[unit].character && table.isStanding(unit);
  group.clear();
  if (order === Order.Command) groupOf(action, group);
  else if (question === Question.Move && order !== Order.Charge) moversOf(table, group);
  else if (isBody) group.add(unit);
  let worth = 0;
  for (let i = 0; i < group.count; i++) worth += mind.worth(group.units[i]);
  for (const kind of KINDS) row.put(kind === (order === Order.MoveAll ? Order.Move : order));
  row.put(
    question === Question.Initiative,
    question === Question.Order,
    question === Question.Move,
    question === Question.Aftermath,
  );
  row.put(
    rank === 0,
    Math.sqrt(rank) / 2,
    Math.sign(regret) * Math.sqrt(2 * inUnits(mind, Math.abs(regret))),
    group.count / 2,
    inUnits(mind, worth) / 2,
  );

  if (order === Order.Command) describeCommand(mind, action);
  else row.skip(6);

  const host = order === Order.Join ? action[2] : NONE;
  const foe =
    order === Order.Pursue
      ? nearestOf(table, table.enemiesOf(unit), table.x(unit), table.y(unit))
      : host === NONE
        ? NONE
        : opponentOf(mind, host);
  if (order === Order.Charge || order === Order.Advance)
    describeFight(
      mind,
      unit,
      action[2],
      order === Order.Charge ? onsetOf(table, unit, action[2]) : Onset.Level,
      action[3] !== 0,
    );
  else if (foe !== NONE) describeFight(mind, host === NONE ? unit : host, foe, Onset.Open, false);
  else row.skip(11);

  if (order === Order.Ride) {
    const [, , x, y] = action;
    row.put(
      lengthOf(x - table.x(unit), y - table.y(unit)) / LENGTH,
      0,
      0,
      distanceToNearest(table, table.enemiesOf(unit), x, y),
      0,
      0,
      0,
      0,
      0,
    );
    row.put(strengthNear(mind, table.toMove, x, y), strengthNear(mind, opponent(table.toMove), x, y));
  } else if (group.count === 0) row.skip(11);
  else if (order === Order.Move || order === Order.MoveAll)
    describePlace(mind, action[2] - table.x(unit), action[3] - table.y(unit), action[4]);
  else if (order === Order.Evade) {
    const threat = nearestOf(table, table.enemiesOf(unit), table.x(unit), table.y(unit));
    const away = bearingOf(table.x(unit) - table.x(threat), table.y(unit) - table.y(threat));
    describePlace(mind, sine(away) * action[2], cosine(away) * action[2], action[3]);
  } else describePlace(mind, 0, 0, table.facing(group.units[0]));

  if (order === Order.Cast) row.put(4 * inUnits(mind, spellWorth(mind, unit, action[2], action[3] - 1, action[4])));
}

/** `mindAt` points the game's mind at a state. No feature changes in a mirror. */
export function featuresOf(mindAt: (state: State) => Mind): Features {
  return {
    ...{ globalNames: GLOBALS, unitNames: UNITS, actionNames: ACTIONS, handed: [] },
    observe: (state, player, globals, units, present) => observe(mindAt(state), player, globals, units, present),
    describe(state: State, candidates: ActionList, rows: Float32Array): void {
      const mind = mindAt(state);
      rows.fill(0, 0, candidates.length * ACTIONS.length);
      for (let index = 0; index < candidates.length; index++) {
        row.open(rows, index * ACTIONS.length);
        describeAction(mind, candidates.at(index), index, candidates.regrets[index]);
      }
    },
    subject: (_, action) => subjectOf(action),
    object: (_, action) => objectOf(action),
  };
}
