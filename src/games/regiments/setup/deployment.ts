import type { Action } from "../../../core/action.js";
import { Box } from "../../../core/box.js";
import { opponent, type Player } from "../../../core/game.js";
import { filesOf, Order, orderOf, targetOf, unitOf } from "../actions.js";
import type { Battle } from "../battle.js";
import { Trait, term } from "../compile/terms.js";
import { radiate } from "../effects/auras.js";
import { Berth } from "../state/table-state.js";
import { NONE, Presence, Procedure, Question, Status, type UnitId } from "../state/vocabulary.js";
import { enterBuilding, isBuilding, whyNotEnter } from "../table/buildings.js";
import { groundOf } from "../table/ground.js";
import { goalOf } from "../table/objectives.js";
import { forwardOf, isInZone, zonesOf } from "../table/zones.js";
import { destroy } from "../units/casualties.js";
import { formUp } from "../units/formation.js";
import { join, whyNotJoin, withOneMore } from "../units/joining.js";
import { rollOff } from "../units/leadership.js";
import { isCharacterModel } from "../units/steeds.js";
import { towerOf } from "../victory.js";
import { askToAnnounce, settleFirstTurn } from "./first-turn.js";
import { askForTerrain, describeTerrain, placeTerrain, whyNotPlaceTerrain } from "./own-terrain.js";
import {
  escorted,
  hasRoomToDeploy,
  isScout,
  placeOf,
  setDown,
  whyNoRoom,
  whyNotDeployAt,
  whyNotFormed,
} from "./placement.js";
import { askForMarker, askPreliminary, describeChoice, pick, whyNotPick } from "./preliminaries.js";
import { holdBack, holdInReserve, isAmbusher, mayAmbush } from "./reserves.js";
import { isPick, Stage } from "./stage.js";

const DEPLOYS_JOINED = term("deploys-joined");

/** What a drop has yet to place. */
const enum Drop {
  Any,
  Machines,
  Escorts,
  /** Only where they need not wait for the rest. */
  Characters,
}

/** The part of the zone that each face of Dawn Attack's die gives. */
const WINGS = [Berth.Left, Berth.Right, Berth.Centre, Berth.Centre, Berth.Centre, Berth.Home];
const WING_NAMES = [
  "on the left wing",
  "on the right wing",
  "in the centre",
  "in the centre",
  "in the centre",
  "anywhere",
];

const box = new Box();

/** Scouts deploy in a stage of their own. */
function isToDeploy(battle: Battle, unit: UnitId): boolean {
  return battle.presence(unit) === Presence.Waiting && isScout(battle, unit) === (battle.step === Stage.Scouts);
}

function isInDrop(battle: Battle, unit: UnitId, drop: Drop): boolean {
  if (drop === Drop.Escorts) return escorted(battle, unit) !== NONE;
  if (drop === Drop.Characters) return isCharacterModel(battle, unit);
  const { role, parent, terms } = battle.troops[unit];
  if (role === "escort" && battle.presence(parent) === Presence.Waiting) return false;
  return drop === Drop.Any || terms[Trait.WarMachine] !== 0;
}

function firstWaiting(battle: Battle, player: Player, drop: Drop, characters: boolean): UnitId {
  for (let unit = battle.firstUnit(player); unit < battle.endUnit(player); unit++) {
    if (isToDeploy(battle, unit) && isCharacterModel(battle, unit) === characters && isInDrop(battle, unit, drop))
      return unit;
  }
  return NONE;
}

function hasFinished(battle: Battle, player: Player): boolean {
  for (let unit = battle.firstUnit(player); unit < battle.endUnit(player); unit++)
    if (isToDeploy(battle, unit) && isInDrop(battle, unit, Drop.Any)) return false;
  return true;
}

/** Whether a unit is one of those that could go down now, leaving aside that characters wait for the rest. */
export function isOnHand(battle: Battle, unit: UnitId): boolean {
  return isToDeploy(battle, unit) && isInDrop(battle, unit, battle.second);
}

export function mayManTower(battle: Battle, unit: UnitId): boolean {
  const { unit: entry, type, character } = battle.troops[unit];
  const isSmall = battle.size(unit) <= (battle.field.plan.watchtower?.garrison ?? 0);
  const isCoreInfantry = entry.category === "core" && type.name === "infantry" && !character;
  if (battle.presence(unit) !== Presence.Waiting || !isCoreInfantry || !isSmall) return false;
  return isBuilding(battle, towerOf(battle)) || whyNoRoom(battle, unit, standOnWatch(battle, unit)) === null;
}

/** The middle of the ground that stands in for the tower. */
function standOnWatch(battle: Battle, unit: UnitId): Box {
  battle.footprint(towerOf(battle), box).face(forwardOf(battle, battle.owner(unit)));
  return formUp(battle, unit, battle.size(unit), battle.files(unit), box);
}

function manTower(battle: Battle, unit: UnitId): void {
  if (isBuilding(battle, towerOf(battle))) enterBuilding(battle, unit, towerOf(battle));
  else {
    setDown(battle, unit, standOnWatch(battle, unit), battle.files(unit));
    battle.setOnWatch(unit);
  }
}

/** Where a player may deploy any number of units, he may stop after any whole drop. */
export function mayPass(battle: Battle): boolean {
  return battle.hasDropped && battle.second === Drop.Any && battle.first === NONE;
}

function begin(battle: Battle): void {
  const { watchtower, winnerDeploysSecond, pickSides, deployments } = battle.field.plan;
  const goal = goalOf(battle);
  if (deployments) battle.listener?.({ kind: "rule", rule: "Deployment", unit: NONE, detail: zonesOf(battle).name });
  if (goal !== null) battle.listener?.({ kind: "rule", rule: "Objective", unit: NONE, detail: goal.name });
  battle.rollOffWinner = rollOff(
    battle,
    watchtower ? "the watchtower" : pickSides ? "the choice of sides" : "first to deploy",
  );
  battle.active = watchtower || winnerDeploysSecond ? opponent(battle.rollOffWinner) : battle.rollOffWinner;
  battle.first = NONE;
}

function askForGarrison(battle: Battle): boolean {
  const holder = battle.rollOffWinner;
  for (let unit = battle.firstUnit(holder); unit < battle.endUnit(holder) && towerOf(battle) !== NONE; unit++) {
    if (!mayManTower(battle, unit)) continue;
    battle.ask(holder, Question.Deploy);
    return true;
  }
  return false;
}

/** In Dawn Attack the units come in the order of their list, and each rolls as its turn comes. An escort goes with its unit. */
function askForWing(battle: Battle): void {
  let unit = firstWaiting(battle, battle.active, battle.second, false);
  if (unit === NONE) unit = firstWaiting(battle, battle.active, Drop.Any, true);
  if (escorted(battle, unit) !== NONE) battle.setBerth(unit, battle.berth(escorted(battle, unit)));
  else {
    const face = battle.dice.total("deployment", 1) - 1;
    battle.setBerth(unit, WINGS[face]);
    battle.listener?.({ kind: "rule", rule: battle.field.plan.name, unit, detail: `deploys ${WING_NAMES[face]}` });
  }
  battle.ask(battle.active, Question.Deploy, unit);
}

function askForDrop(battle: Battle): boolean {
  const { active } = battle;
  // Terrain may have destroyed a unit as it was set down, which leaves its escort to deploy as any other unit does.
  if (battle.second === Drop.Escorts && firstWaiting(battle, active, Drop.Escorts, false) === NONE)
    battle.second = Drop.Any;
  if (hasFinished(battle, active)) {
    if (battle.first === NONE) battle.first = active;
    if (askToAnnounce(battle, battle.first as Player)) return true;
    battle.active = opponent(active);
    battle.hasDropped = false;
    if (hasFinished(battle, battle.active)) return false;
  }
  if (battle.first !== NONE && askToAnnounce(battle, battle.first as Player)) return true;
  if (battle.step === Stage.Armies && battle.field.plan.wings !== undefined) askForWing(battle);
  else battle.ask(battle.active, Question.Deploy);
  return true;
}

/** Who places the first Scouts and makes the first Vanguard move, or `NONE` if the players roll off. */
function leadsOff(battle: Battle): number {
  return battle.rules.knobs["deployment.scoutsFirst"] === "roll-off" ? NONE : battle.first;
}

/** Once the terrain is down, the frame's arguments are the player who finished first, once one has, and the `Drop`. */
export function resumeDeployment(battle: Battle): void {
  switch (battle.step) {
    case Stage.RollOff:
      begin(battle);
      break;
    case Stage.Corners:
    case Stage.Sides:
    case Stage.Declarations:
    case Stage.FirstDrop:
      if (askPreliminary(battle)) return;
      break;
    case Stage.Markers:
      if (askForMarker(battle)) return;
      battle.second = 0;
      break;
    case Stage.Terrain:
      if (askForTerrain(battle)) return;
      break;
    case Stage.Reserves:
      holdBack(battle);
      battle.firstToDeploy = battle.active;
      battle.first = NONE;
      break;
    case Stage.Watchtower:
      if (askForGarrison(battle)) return;
      break;
    case Stage.Armies:
      if (askForDrop(battle)) return;
      battle.step = Stage.Scouts;
      if (hasFinished(battle, 0) || hasFinished(battle, 1)) return;
      battle.active = leadsOff(battle) === NONE ? rollOff(battle, "first Scouts") : (battle.first as Player);
      return;
    case Stage.Scouts:
      if (askForDrop(battle)) return;
      battle.step = Stage.FirstTurn;
      radiate(battle);
      battle.push(Procedure.Vanguard, leadsOff(battle));
      return;
    case Stage.FirstTurn:
      settleFirstTurn(battle, battle.first as Player);
      break;
    default:
      battle.pop();
      battle.push(Procedure.Turn);
      return;
  }
  battle.step++;
}

function whyNotManTower(battle: Battle, action: Action): string | null {
  if (orderOf(action) === Order.Done) return null;
  if (orderOf(action) !== Order.Enter || targetOf(action) !== towerOf(battle) || hasSpareNumbers(action))
    return "a unit may garrison the watchtower now";
  return mayManTower(battle, unitOf(action)) ? null : "only a small unit of Core infantry can start in the watchtower";
}

function hasSpareNumbers(action: Action): boolean {
  return action[3] !== 0 || action[4] !== 0 || action[5] !== 0;
}

export function whyNotDeployIn(battle: Battle, unit: UnitId, building: number): string | null {
  const refusal = whyNotEnter(battle, unit, building);
  if (refusal !== null) return refusal;
  return whyNotDeployAt(battle, unit, battle.footprint(building, box), building);
}

function whyNotDeployWith(battle: Battle, character: UnitId, host: UnitId): string | null {
  const refusal = whyNotJoin(battle, character, host);
  if (refusal !== null || battle.isGarrison(host)) return refusal;
  if (battle.presence(host) === Presence.Reserve)
    return isAmbusher(battle, host) && !isAmbusher(battle, character) ? "he is no Ambusher" : null;
  if (!battle.isStanding(host)) return "that unit has yet to deploy";
  if (!isInZone(battle, battle.owner(host), battle.footprint(host, box)) && !isScout(battle, character))
    return "he is no Scout";
  return whyNotDeployAt(battle, host, withOneMore(battle, character, host));
}

export function mustJoin(battle: Battle, unit: UnitId): boolean {
  if (battle.troops[unit].terms[DEPLOYS_JOINED] === 0) return false;
  const player = battle.owner(unit);
  for (let host = battle.firstUnit(player); host < battle.endUnit(player); host++) {
    const { character, role } = battle.troops[host];
    if (!character && role === "entry" && whyNotDeployWith(battle, unit, host) === null) return true;
  }
  return false;
}

export function whyNotDeploy(battle: Battle, action: Action): string | null {
  if (isPick(battle.step)) return whyNotPick(action);
  if (battle.step === Stage.Terrain) return whyNotPlaceTerrain(battle, action);
  if (battle.step === Stage.Watchtower) return whyNotManTower(battle, action);
  const unit = unitOf(action);
  const order = orderOf(action);
  if (order === Order.Done && mayPass(battle)) return null;
  if (order !== Order.Deploy && order !== Order.Join && order !== Order.Enter && order !== Order.Hold)
    return "a unit must be deployed now";
  if (battle.presence(unit) !== Presence.Waiting) return "it has deployed already, or comes with another unit";
  if (!isToDeploy(battle, unit)) return "Scouts deploy after both armies";
  if (!isOnHand(battle, unit) && battle.second === Drop.Characters) return "the characters are one drop";
  if (!isOnHand(battle, unit)) return "war machines are one drop, and so are a unit and its escorts";
  const isEarly = battle.second === Drop.Any && firstWaiting(battle, battle.owner(unit), Drop.Any, false) !== NONE;
  if (isCharacterModel(battle, unit) && isEarly && battle.rules.table.charactersLast) return "characters deploy last";
  if (order === Order.Hold) return null;
  if (order !== Order.Join && mustJoin(battle, unit)) return "it must deploy in a unit, to be pushed";
  if (order === Order.Deploy)
    return whyNotFormed(battle, action) ?? whyNotDeployAt(battle, unit, placeOf(battle, action));
  if (hasSpareNumbers(action)) return "the numbers that the order does not use must be 0";
  return (order === Order.Join ? whyNotDeployWith : whyNotDeployIn)(battle, unit, targetOf(action));
}

/** A unit that fits nowhere comes on in the first turn. One that is left out for no reason counts as fled. */
function keepOff(battle: Battle, unit: UnitId): void {
  if (mayAmbush(battle, unit)) holdInReserve(battle, unit, Berth.Unknown);
  else if (hasRoomToDeploy(battle, unit)) destroy(battle, unit, "left out", NONE);
  else holdInReserve(battle, unit, Berth.Delayed);
}

function nextDrop(battle: Battle, unit: UnitId): Drop {
  const player = battle.owner(unit);
  if (firstWaiting(battle, player, Drop.Escorts, false) !== NONE) return Drop.Escorts;
  const mayStartCharacters =
    !battle.rules.table.charactersLast && battle.step === Stage.Armies && !battle.field.plan.wholeArmies;
  if (mayStartCharacters && isCharacterModel(battle, unit) && battle.second !== Drop.Machines)
    return firstWaiting(battle, player, Drop.Any, true) === NONE ? Drop.Any : Drop.Characters;
  const isMachine = battle.troops[unit].terms[Trait.WarMachine] !== 0 && battle.field.plan.wings === undefined;
  return isMachine && firstWaiting(battle, player, Drop.Machines, false) !== NONE ? Drop.Machines : Drop.Any;
}

/** Settles who deploys next. Ambushers who stay off are no drop, and all the characters go down together, as one. */
function afterDrop(battle: Battle, unit: UnitId): void {
  const player = battle.owner(unit);
  const isScouting = battle.step === Stage.Scouts;
  battle.second = nextDrop(battle, unit);
  const isCharacter = isCharacterModel(battle, unit);
  const goesOn = battle.second !== Drop.Any || battle.presence(unit) === Presence.Reserve;
  const isTogether =
    !isScouting && (battle.field.plan.wholeArmies || (isCharacter && battle.rules.table.charactersLast));
  if (battle.first === NONE && hasFinished(battle, player)) battle.first = player;
  if (
    battle.hasAnnounced &&
    !isScouting &&
    !goesOn &&
    !(isCharacter && firstWaiting(battle, player, Drop.Any, true) !== NONE)
  )
    battle.undeployed++;
  if (goesOn || isTogether) return;
  if (!isScouting && battle.rules.knobs["deployment.anyNumber"]) battle.hasDropped = true;
  else battle.active = opponent(player);
}

function placeUnit(battle: Battle, action: Action): void {
  const unit = unitOf(action);
  const order = orderOf(action);
  if (order === Order.Hold) keepOff(battle, unit);
  else if (order === Order.Join) join(battle, unit, targetOf(action));
  else if (order === Order.Enter) enterBuilding(battle, unit, targetOf(action));
  else setDown(battle, unit, placeOf(battle, action), filesOf(action));
  const isScouting = battle.step === Stage.Scouts;
  if (isScouting && battle.isStanding(unit) && !isInZone(battle, battle.owner(unit), battle.footprint(unit, box)))
    battle.gain(unit, Status.MovedAsVanguard);
  afterDrop(battle, unit);
}

export function deploy(battle: Battle, action: Action): void {
  if (isPick(battle.step)) pick(battle, action);
  else if (battle.step === Stage.Terrain) placeTerrain(battle, action);
  else if (battle.step === Stage.Watchtower) {
    if (orderOf(action) === Order.Enter) manTower(battle, unitOf(action));
    battle.step = Stage.Armies;
  } else if (orderOf(action) === Order.Done) {
    battle.hasDropped = false;
    battle.active = opponent(battle.active);
  } else placeUnit(battle, action);
}

export function describeDeployment(battle: Battle, action: Action): string | null {
  const order = orderOf(action);
  if (isPick(battle.step)) return describeChoice(battle, action);
  if (battle.step === Stage.Terrain) return describeTerrain(battle, action);
  if (order === Order.Done)
    return battle.step === Stage.Watchtower ? "the watchtower is left empty" : "no more units for now";
  if (order === Order.Enter) return `deploy in the ${groundOf(battle, targetOf(action)).title}`;
  if (order !== Order.Hold) return null;
  if (mayAmbush(battle, unitOf(action))) return "lie in ambush";
  return hasRoomToDeploy(battle, unitOf(action)) ? null : "find no room, and follow on";
}
