import type { Action, ActionList } from "../../../core/action.js";
import { QUARTER_TURN, turnBetween } from "../../../core/angles.js";
import { Box, clamp, INCH } from "../../../core/box.js";
import { opponent, type Player } from "../../../core/game.js";
import { Fire, filesOf, fireOf, Leg, legOf, ORDER_COUNT, Order, orderOf, targetOf, unitOf } from "../actions.js";
import type { Battle } from "../battle.js";
import { chargedFace } from "../movement/charge-arc.js";
import { reactingTo } from "../movement/charge-reaction.js";
import { Face, Mark, NONE, Question, Status, type UnitId } from "../state/vocabulary.js";
import { gapBetween } from "../table/measure.js";
import { HIDDEN } from "../table/sight.js";
import { advanceOf, rightwardOf } from "../table/zones.js";
import { addOtherChargers } from "../tactics/charge-merit.js";
import { chargeValue } from "../tactics/charge-value.js";
import { Forecast } from "../tactics/forecast.js";
import { coverPenalty, expectedWounds, roughlyNeeds, shooterIn, woundsValue } from "../tactics/shots.js";
import { chanceToCharge, usualPace } from "../tactics/worth.js";
import { woundsLeft } from "../units/traits.js";
import { destinationOf } from "./destination.js";
import { EXCHANGE_NAMES, ExchangeFeatures } from "./exchanges.js";
import { Lanes } from "./lanes.js";
import { PLACE_NAMES, PlaceFeatures } from "./place.js";
import { FOOT, names, type Row } from "./row.js";
import { SPELL_NAMES, targetOfSpell, writeSpell } from "./spells.js";

/** In the order of `Order`. */
const ORDER_NAMES = names(`
  done hold deploy join charge standAndShoot flee moveCharger advance sidestep reform shoot fight pursue restrain
  combatReform use cast dispel choose bombard glide leave challenge refuse makeWay enter exit form withdraw followUp aim`);
const SCRIPT_NAMES = names("scriptsChoice regret fineRegret inMoves inCharges inReaction inShooting");
const MOVE_NAMES = names("placed marches goesOn moved turned widened forwards rightwards");
const CLASH_NAMES = names("reaches fightValue expectedFight offFront gap partners jointFight routs isRouted");
const SHOT_NAMES = names("shotRange shotValue shareKilled manyShots");
export const ACTION_NAMES = [
  ORDER_NAMES,
  SCRIPT_NAMES,
  MOVE_NAMES,
  PLACE_NAMES,
  EXCHANGE_NAMES,
  CLASH_NAMES,
  SHOT_NAMES,
  SPELL_NAMES,
].flat();

const SCRIPT_AT = ORDER_COUNT;
const MOVE_AT = SCRIPT_AT + SCRIPT_NAMES.length;
const CLASH_AT = MOVE_AT + MOVE_NAMES.length + PLACE_NAMES.length + EXCHANGE_NAMES.length;
const SHOT_AT = CLASH_AT + CLASH_NAMES.length;
const SPELL_AT = SHOT_AT + SHOT_NAMES.length;

const box = new Box();
const forecast = new Forecast();
const places = new PlaceFeatures();
const table = new Lanes();
const exchanges = new ExchangeFeatures(table);

export function subjectOf(action: Action): UnitId {
  return orderOf(action) === Order.Done ? NONE : unitOf(action);
}

export function objectOf(battle: Battle, action: Action): UnitId {
  const order = orderOf(action);
  if (order === Order.Join || order === Order.Charge || order === Order.Shoot || order === Order.Pursue)
    return targetOf(action);
  if (order === Order.MoveCharger) return battle.target(unitOf(action));
  if (order === Order.Cast) return targetOfSpell(battle, action);
  if (order === Order.Bombard)
    return action[4] === 0 && battle.isUnit(action[3]) ? action[3] : enemyNear(battle, action);
  return battle.question === Question.React ? reactingTo(battle) : NONE;
}

/** The enemy nearest to the point that a template is aimed at. */
function enemyNear(battle: Battle, action: Action): UnitId {
  const enemy = battle.enemyOf(unitOf(action));
  let nearest = NONE;
  let least = Number.POSITIVE_INFINITY;
  for (let foe = battle.firstUnit(enemy); foe < battle.endUnit(enemy); foe++) {
    const distance = (battle.x(foe) - action[3]) ** 2 + (battle.y(foe) - action[4]) ** 2;
    if (!battle.isStanding(foe) || distance >= least) continue;
    nearest = foe;
    least = distance;
  }
  return nearest;
}

export function writeActions(battle: Battle, candidates: ActionList, row: Row, out: Float32Array): void {
  const { question } = battle;
  out.fill(0, 0, candidates.length * ACTION_NAMES.length);
  places.forget();
  let surveyed = NONE;
  for (let index = 0; index < candidates.length; index++) {
    const start = index * ACTION_NAMES.length;
    const action = candidates.at(index);
    const order = orderOf(action);
    const unit = unitOf(action);
    const object = objectOf(battle, action);
    out[start + order] = 1;

    row.open(out, start + SCRIPT_AT).flag(index === 0);
    row.points(4 * candidates.regrets[index]);
    row.finePoints(2 * candidates.regrets[index]);
    row.flag(question === Question.Move);
    row.flag(question === Question.DeclareCharge);
    row.flag(question === Question.React);
    row.flag(question === Question.Shoot);

    const place = destinationOf(battle, action, object, box);
    if (place !== null) {
      writeMove(battle, action, place, row.open(out, start + MOVE_AT));
      const isFighting = order === Order.Charge || (question === Question.React && order !== Order.Flee);
      places.write(battle, unit, place, isFighting ? object : NONE, row);
      if (unit !== surveyed) table.survey(battle, battle.owner(unit), unit);
      surveyed = unit;
      exchanges.write(battle, unit, place, isFighting ? object : NONE, row);
    }
    row.open(out, start + CLASH_AT);
    if (question === Question.React) writeClash(battle, object, unit, row);
    else if (order === Order.Charge && battle.isStanding(unit)) writeClash(battle, unit, object, row);
    if ((order === Order.Shoot || order === Order.StandAndShoot) && fireOf(action) !== Fire.Sniper)
      writeShot(battle, unit, object, fireOf(action), row.open(out, start + SHOT_AT));
    writeSpell(battle, action, row.open(out, start + SPELL_AT));
  }
}

function writeMove(battle: Battle, action: Action, place: Box, row: Row): void {
  const order = orderOf(action);
  const unit = unitOf(action);
  const owner = battle.owner(unit);
  const legs =
    order === Order.Glide ? action[5] : order === Order.Advance || order === Order.Reform ? legOf(action) : 0;
  const from = order === Order.Deploy ? 0 : 1;
  const [x, y] = [battle.x(unit), battle.y(unit)];
  const moved = Math.sqrt((place.x - x) ** 2 + (place.y - y) ** 2);
  row.flag(true);
  row.flag((legs & Leg.March) !== 0);
  row.flag((legs & Leg.More) !== 0);
  row.put((from * moved) / Math.max(INCH, usualPace(battle, unit)));
  row.put((from * Math.abs(turnBetween(battle.facing(unit), place.facing))) / QUARTER_TURN);
  row.put(order === Order.Reform || order === Order.Deploy ? clamp(filesOf(action) - battle.files(unit), -2, 2) : 0);
  row.put((from * 2 * (advanceOf(battle, owner, place.x, place.y) - advanceOf(battle, owner, x, y))) / FOOT);
  row.put((from * 2 * (rightwardOf(battle, owner, place.x, place.y) - rightwardOf(battle, owner, x, y))) / FOOT);
}

/** It is seen from the side of the player to move, who may be the target's. */
function writeClash(battle: Battle, charger: UnitId, target: UnitId, row: Row): void {
  const player = battle.toMove as Player;
  const distance = gapBetween(battle, charger, target);
  const chance = chanceToCharge(battle, charger, distance);
  const face = chargedFace(battle, charger, target);
  const isFight = !battle.is(target, Status.Fleeing);
  const value = isFight ? (battle.owner(charger) === player ? 2 : -2) * chargeValue(battle, charger, target, face) : 0;
  row.put(chance);
  row.points(value);
  row.points(chance * value);
  row.flag(face !== Face.Front);
  row.put(distance / FOOT);
  if (!isFight) return;
  row.put(addOtherChargers(battle, charger, target, forecast));
  row.points(forecast.addCombat(battle, target).addCharge(battle, charger, target, face).value(battle, player));
  row.put(forecast.routs[opponent(player)]);
  row.put(forecast.routs[player]);
}

function writeShot(battle: Battle, unit: UnitId, victim: UnitId, fire: Fire, row: Row): void {
  const target = battle.host(victim);
  const shooter = shooterIn(battle, unit);
  const missile = shooter === NONE ? null : battle.troops[shooter].missile;
  const penalty = missile === null ? HIDDEN : coverPenalty(battle, unit, target);
  if (missile === null || penalty === HIDDEN) return;
  const distance = gapBetween(battle, unit, target);
  const needed = roughlyNeeds(battle, shooter, missile, distance, battle.marked(unit, Mark.Moved)) + penalty;
  const wounds = expectedWounds(battle, shooter, missile, target, needed, fire === Fire.Volley);
  row.put(distance / FOOT);
  row.finePoints(2 * woundsValue(battle, target, wounds));
  row.put(Math.min(1, Math.sqrt(wounds / Math.max(1, woundsLeft(battle, target)))));
  row.flag(fire !== Fire.Single);
}
