import { Box, INCH } from "../../../core/box.js";
import { Order } from "../actions.js";
import { offerPosts } from "../armies/dwarfs/engineer-post.js";
import type { Battle } from "../battle.js";
import { Trait, term } from "../compile/terms.js";
import { PerBattle } from "../per-battle.js";
import { isOnHand, mayManTower, mayPass, mustJoin, whyNotDeployIn } from "../setup/deployment.js";
import { Brought, brought, goesInZone, kindsOnOffer } from "../setup/own-terrain.js";
import { escorted, roomToDeploy, whyNotDeployAt } from "../setup/placement.js";
import { mayAmbush } from "../setup/reserves.js";
import { isPick, Stage } from "../setup/stage.js";
import { Berth } from "../state/table-state.js";
import { NONE, type UnitId } from "../state/vocabulary.js";
import { floorsOf } from "../table/buildings.js";
import { groundOf } from "../table/ground.js";
import { advanceOf, forwardOf, frontOfZone, rightwardOf, zonesOf } from "../table/zones.js";
import { formUp } from "../units/formation.js";
import { isCharacterModel } from "../units/steeds.js";
import { towerOf } from "../victory.js";
import { offerScouting } from "./arrivals.js";
import { BattleLines, DEAREST_AMBUSHERS, LINE_DEPTH, Station, stationOf } from "./battle-line.js";
import { byRole, dial, lengthDial } from "./dials.js";
import { deploysAsFrail, offerHosts, takesCover } from "./hosts.js";
import { worthOfGarrison } from "./objective.js";
import type { Options } from "./options.js";
import { suggestPicks } from "./preliminaries.js";
import { fightsAlone, roleOf, worth } from "./worth.js";

const FROM_BELOW = term("from-below");

/** The first line stands this far inside the zone. */
const INSIDE_ZONE = INCH / 20;
const SEARCH_STEP = INCH / 2;
/** The stretch of the line, centred on its planned place, that a unit tries first. */
const NEIGHBOURHOOD = 24 * INCH;
/** Machines stand this far back where there is no hill, if the zone is deep enough. */
const MACHINES_BACK = lengthDial("deploy.machinesBack", 8, { step: 2.5, least: 0, most: 12 });
/** The first line stands this much further back, by role. */
const HOLDING_BACK = byRole("deploy.back", (name) => lengthDial(name, 0, { step: 1.2, least: 0, most: 5 }));
/** Above a half, skirmishers deploy at least two deep. */
const TWO_DEEP = dial("deploy.skirmishersTwoDeep", 0, { step: 0.5, least: 0, most: 1 });
/** The alternatives that a search is offered, besides other frontages. */
const SIDESTEPS = [-6 * INCH, 6 * INCH];
const HANGING_BACK = 3 * INCH;
/** The script's line does not depend on the enemy's, so stopping early only gives up the first turn. */
const COST_OF_PASSING = 5;

const LAST_RESORT = -1_000_000;

const place = new Box();
const hill = new Box();
const lines = new PerBattle((battle) => new BattleLines(battle));

/**
 * The cheapest unit goes down first, since it gives least away, but where dice crowd units on to the wings the blocks
 * take their room first. The General goes before the other characters.
 */
function nextToDeploy(battle: Battle): UnitId {
  if (battle.askedAbout !== NONE) return battle.askedAbout;
  let next = NONE;
  let least = 0;
  for (let unit = battle.firstUnit(battle.active); unit < battle.endUnit(battle.active); unit++) {
    if (!isOnHand(battle, unit)) continue;
    const troop = battle.troops[unit];
    const needsRoom = battle.field.plan.wings !== undefined && stationOf(battle, unit) === Station.Block;
    const cost = needsRoom ? -troop.points : troop.points;
    const order = isCharacterModel(battle, unit) ? 2 ** 20 + (troop.general ? 0 : 1) : cost;
    if (next !== NONE && order >= least) continue;
    next = unit;
    least = order;
  }
  return next;
}

/** Moves `place` to where its front is `back` from the front of the player's zone, and faces it to the enemy. */
function standBack(battle: Battle, right: number, back: number): Box {
  const { width, depth } = battle.field;
  const player = battle.toMove as 0 | 1;
  const gap = frontOfZone(battle, player, right, place.halfWidth);
  place.set(width / 2, depth / 2, forwardOf(battle, player), place.halfWidth, place.halfDepth);
  place.shift(right, -gap - INSIDE_ZONE - back - place.halfDepth);
  place.x = Math.round(place.x);
  place.y = Math.round(place.y);
  return place;
}

function fitsAt(battle: Battle, unit: UnitId, files: number, right: number, back: number): boolean {
  formUp(battle, unit, battle.size(unit), files, place);
  return whyNotDeployAt(battle, unit, standBack(battle, right, back)) === null;
}

function offer(battle: Battle, merit: number, unit: UnitId, files: number, options: Options): void {
  if (!mustJoin(battle, unit)) options.addLegal(merit, Order.Deploy, unit, place.x, place.y, place.facing, files);
}

/** Two ranks can shoot, and a long thin line of skirmishers has no room to turn. */
function frontageOf(battle: Battle, unit: UnitId): number {
  const isCompact = battle.weights[TWO_DEEP] > 0.5 && battle.troops[unit].terms[Trait.Skirmish] !== 0;
  return isCompact ? Math.min(battle.files(unit), (battle.size(unit) + 1) >> 1) : battle.files(unit);
}

/** A place a little further back is better than one at the far end of the line, and a narrower front than none. */
function offerNear(battle: Battle, unit: UnitId, right: number, back: number, options: Options): void {
  const span = battle.field.width * (escorted(battle, unit) === NONE ? 2 : 0.5);
  const widest = frontageOf(battle, unit);
  const narrowest = Math.min(widest, battle.troops[unit].type.rankWidth);
  for (let files = widest; files >= narrowest; files--) {
    if (
      findPlace(battle, unit, files, right, back, NEIGHBOURHOOD) ||
      findPlace(battle, unit, files, right, back, span)
    ) {
      offer(battle, 0, unit, files, options);
      return;
    }
  }
  // A unit is lost if it stays off while the rules can find it any room at all.
  const room = roomToDeploy(battle, unit);
  if (room !== null) options.add(0, Order.Deploy, unit, room.x, room.y, room.facing, battle.files(unit));
}

/** Looks to each side of the place wanted, and then further back, and last of all further forward. It fills `place`. */
function findPlace(battle: Battle, unit: UnitId, files: number, right: number, back: number, span: number): boolean {
  const { zoneDepth } = zonesOf(battle);
  for (let row = 0; row * INCH < zoneDepth; row++) {
    for (let step = 0; step * SEARCH_STEP < span; step++) {
      const aside = (step & 1 ? -1 : 1) * ((step + 1) >> 1) * SEARCH_STEP;
      if (fitsAt(battle, unit, files, right + aside, (back + row * INCH) % zoneDepth)) return true;
    }
  }
  return false;
}

/** Offers a place on a hill that is in the zone behind the unit's place in the line. */
function offerHill(battle: Battle, unit: UnitId, right: number, most: number, options: Options): boolean {
  const files = battle.files(unit);
  for (let body = battle.unitCount; body < battle.bodyCount; body++) {
    if (!groundOf(battle, body).raised) continue;
    if (Math.abs(rightwardOf(battle, battle.active, battle.x(body), battle.y(body)) - right) > battle.radius(body))
      continue;
    battle.footprint(body, hill);
    const middle = -advanceOf(battle, battle.active, hill.x, hill.y) - zonesOf(battle).gap;
    for (let back = Math.min(most, Math.max(0, middle)); back >= 0; back -= INCH) {
      if (!fitsAt(battle, unit, files, right, back) || !hill.contains(place.x, place.y)) continue;
      offer(battle, 0, unit, files, options);
      return true;
    }
  }
  return false;
}

function offerBuildings(battle: Battle, unit: UnitId, options: Options): void {
  for (let body = battle.unitCount; body < battle.bodyCount; body++) {
    if (floorsOf(battle, body) > 0 && !mustJoin(battle, unit) && whyNotDeployIn(battle, unit, body) === null)
      options.addLegal(worthOfGarrison(battle, unit, body) - 1, Order.Enter, unit, body);
  }
}

/** A wing is filled from its inner end, and the centre keeps the order of the line. */
function rightFor(battle: Battle, unit: UnitId, planned: number): number {
  const berth = battle.berth(unit);
  if (berth === Berth.Home) return planned;
  const centre = battle.field.width / 2 - (battle.field.plan.wings ?? 0) * INCH;
  return berth === Berth.Centre ? planned / 2 : berth === Berth.Left ? -centre : centre;
}

function offerPlaceInLine(battle: Battle, unit: UnitId, options: Options): void {
  const layout = lines.of(battle).layoutFor(battle, battle.active);
  const parent = escorted(battle, unit);
  const station = stationOf(battle, unit);
  const files = battle.files(unit);
  const shift =
    parent === NONE ? 0 : rightwardOf(battle, battle.active, battle.x(parent), battle.y(parent)) - layout.right[parent];
  const right = parent === NONE ? rightFor(battle, unit, layout.right[unit]) : layout.right[unit] + shift;
  const { zoneDepth, recess } = zonesOf(battle);
  // Where every model blocks sight, a machine at the back would see nothing.
  const deepest =
    battle.rules.blockingHeight === 0
      ? 0
      : Math.max(0, Math.min(battle.weights[MACHINES_BACK] | 0, zoneDepth - recess - 4 * INCH));
  const inLine = layout.line[unit] * LINE_DEPTH || battle.weights[HOLDING_BACK[roleOf(battle, unit)]] | 0;
  const back = station === Station.Machine && parent === NONE ? deepest : inLine;
  const seeksHill = station === Station.Machine || station === Station.Missile;
  const most = station === Station.Machine ? zoneDepth : HANGING_BACK;
  if (!seeksHill || !offerHill(battle, unit, right, most, options)) offerNear(battle, unit, right, back, options);
  if (station === Station.Missile) offerBuildings(battle, unit, options);
  if (!options.wide) return;
  if (fitsAt(battle, unit, files, right, back + HANGING_BACK)) offer(battle, -1, unit, files, options);
  for (let other = files - 1; other <= files + 1; other += 2) {
    const isSensible = other >= battle.troops[unit].type.rankWidth && other <= battle.size(unit);
    if (isSensible && fitsAt(battle, unit, other, right, back)) offer(battle, -2, unit, other, options);
  }
  for (const aside of SIDESTEPS)
    if (fitsAt(battle, unit, files, right + aside, back)) offer(battle, -3, unit, files, options);
}

function offerCharacter(battle: Battle, unit: UnitId, options: Options): void {
  offerHosts(battle, unit, options);
  offerPosts(battle, unit, options);
  if (options.wide || options.bestMerit(battle) > 0) return;
  const isInLine = stationOf(battle, unit) !== Station.Behind || fightsAlone(battle, unit);
  if (isInLine && !deploysAsFrail(battle, unit) && !takesCover(battle, unit)) offerPlaceInLine(battle, unit, options);
  else offerNear(battle, unit, rightFor(battle, unit, 0), LINE_DEPTH + INCH, options);
}

/** The tower is held by the best unit that may start in it. */
function offerGarrisons(battle: Battle, options: Options): void {
  const holder = battle.rollOffWinner;
  options.addLegal(0, Order.Done);
  for (let unit = battle.firstUnit(holder); unit < battle.endUnit(holder); unit++)
    if (mayManTower(battle, unit)) options.addLegal(1 + worth(battle, unit), Order.Enter, unit, towerOf(battle));
}

/** A fortress goes at the front of the zone and a forest just ahead of it, off the middle so as to leave the blocks room. */
function offerTerrain(battle: Battle, options: Options): void {
  const unit = battle.askedAbout;
  const { grounds, width } = battle.field;
  const { gap } = zonesOf(battle);
  options.addLegal(0, Order.Hold, unit);
  const kinds = kindsOnOffer(battle);
  const kind = kinds.find((each) => grounds[each].dangerousAtAnyPace) ?? kinds[0];
  if (kind === undefined) return;
  place.halfDepth = grounds[kind].size[0] >> 1;
  // A herdstone goes behind the middle of the line, where it is in nobody's way and near the wizards.
  const isStone = brought(battle) === Brought.Herdstone;
  const nearest = isStone ? 5 * INCH : goesInZone(battle) ? 0 : -gap + INCH;
  for (let back = nearest; back <= nearest + 6 * INCH; back += 2 * INCH) {
    for (let right = -0.4 * width; right < 0.4 * width; right += width / 20) {
      standBack(battle, right, back);
      const merit = 100 - (back - nearest + Math.abs(Math.abs(right) - (isStone ? 0 : width / 6))) / INCH;
      options.add(merit, Order.Choose, unit, kind, place.x, place.y, place.facing);
    }
  }
}

export function suggestDeployments(battle: Battle, options: Options): void {
  if (isPick(battle.step)) suggestPicks(battle, options);
  else if (battle.step === Stage.Terrain) offerTerrain(battle, options);
  else if (battle.step === Stage.Watchtower) offerGarrisons(battle, options);
  else offerUnit(battle, nextToDeploy(battle), options);
}

function offerUnit(battle: Battle, unit: UnitId, options: Options): void {
  if (options.wide && mayPass(battle)) options.addLegal(-COST_OF_PASSING, Order.Done);
  if (mayAmbush(battle, unit)) {
    const isSpare = worth(battle, unit) <= DEAREST_AMBUSHERS * (battle.troops[unit].terms[FROM_BELOW] ? 2 : 1);
    options.addLegal(isSpare ? 2000 : -10, Order.Hold, unit);
    // Otherwise only a unit that fits nowhere is kept off.
  } else if (!options.wide) options.addLegal(LAST_RESORT, Order.Hold, unit);
  if (isCharacterModel(battle, unit)) offerCharacter(battle, unit, options);
  else offerPlaceInLine(battle, unit, options);
  if (battle.step === Stage.Scouts && (!isCharacterModel(battle, unit) || options.bestMerit(battle) <= 0))
    offerScouting(battle, unit, options);
}
