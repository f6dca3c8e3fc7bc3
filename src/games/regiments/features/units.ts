import { cosine, sine, toBearing } from "../../../core/angles.js";
import { Box, INCH } from "../../../core/box.js";
import { opponent, type Player } from "../../../core/game.js";
import type { Battle } from "../battle.js";
import { Situation } from "../compile/effects.js";
import { Trait, term } from "../compile/terms.js";
import { Face, Mark, NONE, Presence, Status, type UnitId } from "../state/vocabulary.js";
import { arcOf, bearingTo, gapBetween, nearestEnemy } from "../table/measure.js";
import { advanceOf, forwardOf, rightwardOf } from "../table/zones.js";
import { Forecast } from "../tactics/forecast.js";
import { chanceToRally, isBunker, likelyLeadership, likelyRerolls, Role, roleOf, worth } from "../tactics/worth.js";
import { fullRanks } from "../units/formation.js";
import { anyHas, isImmuneToPsychology, movement, woundsLeft } from "../units/traits.js";
import { bounty, pointsGivenUp } from "../victory.js";
import { FOOT, names, type Row } from "./row.js";
import { TIE_NAMES, type TieFeatures } from "./ties.js";

const WIZARD_LEVEL = term("wizardLevel");

const STATE_NAMES = names(`
  own waiting joined away fleeing engaged charged doneMoving enchanted
  worth bounty pointsLeft strengthLeft models leadership standard general battleStandard`);
const PROFILE_NAMES = names(`
  movement weaponSkill toughness wounds armour ward strength chargeStrength attacks initiative range shotStrength
  wizardLevel warMachine flies skirmishes stubborn unstable immuneToPsychology causesFear unreliable
  block missile shock light character bunker`);
const PLACE_NAMES = names(`
  x advance facingAcross facingOn width depth ranks rerolls enemyDistance enemyAhead onEnemyFlank
  deadliness frailty fight routs isRouted rallies`);
export const UNIT_NAMES = [...STATE_NAMES, ...PROFILE_NAMES, ...PLACE_NAMES, ...TIE_NAMES];

/** About this many models of a unit strike in a round. */
const USUAL_FRONT = 6;

const box = new Box();
const forecast = new Forecast();

/** The table is seen from `player`'s own edge. A unit that is not standing on it has no features of place. */
export function writeUnit(battle: Battle, player: Player, unit: UnitId, ties: TieFeatures, row: Row): void {
  writeState(battle, player, unit, row);
  writeProfile(battle, unit, row);
  if (!battle.isStanding(unit)) return;
  writeStation(battle, player, unit, row);
  writeProwess(battle, unit, row);
  writeOutlook(battle, unit, row);
  ties.write(battle, unit, row);
}

function writeState(battle: Battle, player: Player, unit: UnitId, row: Row): void {
  const troop = battle.troops[unit];
  const host = battle.host(unit);
  const left = woundsLeft(battle, unit);
  row.put(troop.player === player ? 1 : -1);
  row.flag(battle.presence(unit) === Presence.Waiting);
  row.flag(battle.presence(unit) === Presence.Joined);
  row.flag(battle.presence(host) === Presence.Away || battle.presence(host) === Presence.Reserve);
  row.flag(battle.is(host, Status.Fleeing));
  row.flag(battle.isEngaged(host));
  row.flag(battle.is(host, Status.Charged) || battle.marked(host, Mark.Charging));
  row.flag(battle.marked(host, Mark.DoneMoving));
  row.flag(troop !== battle.variants.plain[unit]);
  row.points(host === unit ? worth(battle, unit) : 0);
  row.points(bounty(battle, unit) - pointsGivenUp(battle, unit));
  row.points(left * troop.pointsPerWound);
  row.put(left / (troop.models * troop.wounds));
  row.put(Math.sqrt(battle.models(unit)) / 4);
  row.put((likelyLeadership(battle, host) - 7) / 3);
  row.flag(battle.is(unit, Status.HasStandard));
  row.flag(troop.general);
  row.flag(troop.battleStandard);
}

function writeProfile(battle: Battle, unit: UnitId, row: Row): void {
  const troop = battle.troops[unit];
  const { terms, missile } = troop;
  const host = battle.host(unit);
  const defence = troop.defences.against(0);
  const { rider } = troop.styles.plain[0];
  row.put(movement(battle, host) / (4 * INCH) - 1);
  row.put((troop.weaponSkill - 3) / 3);
  row.put((defence.toughness - 3) / 2);
  row.put((troop.wounds - 1) / 3);
  row.put((7 - defence.armour) / 4);
  row.put((7 - Math.min(defence.ward, defence.regeneration)) / 3);
  row.put((rider[Situation.Later].strength - 3) / 2);
  row.put((rider[Situation.FirstRound | Situation.Charging].strength - 3) / 2);
  row.put(rider[battle.is(unit, Status.Frenzied) ? Situation.Frenzied : Situation.Later].meanAttacks / 3);
  row.put(rider[Situation.Later].step / 12);
  row.put(Math.min(2, (missile?.range ?? 0) / (2 * FOOT)));
  row.put((missile?.strength ?? 0) / 4);
  row.put(terms[WIZARD_LEVEL] / 2);
  row.flag(terms[Trait.WarMachine] !== 0);
  row.flag(terms[Trait.Fly] !== 0);
  row.flag(terms[Trait.Skirmish] !== 0);
  row.flag(anyHas(battle, host, Trait.Stubborn) || anyHas(battle, host, Trait.Unbreakable));
  row.flag(terms[Trait.Unstable] !== 0);
  row.flag(isImmuneToPsychology(battle, host));
  row.flag(terms[Trait.Fear] !== 0);
  row.flag(terms[Trait.Stupidity] + terms[Trait.Animosity] > 0);
  const role = roleOf(battle, unit);
  for (let each = Role.Block; each <= Role.Character; each++) row.flag(role === each);
  row.flag(isBunker(battle, host));
}

function writeStation(battle: Battle, player: Player, unit: UnitId, row: Row): void {
  const [x, y] = [battle.x(unit), battle.y(unit)];
  const heading = toBearing(battle.facing(unit) - forwardOf(battle, player));
  const enemy = nearestEnemy(battle, unit);
  row.put(rightwardOf(battle, player, x, y) / (2 * FOOT));
  row.put(advanceOf(battle, player, x, y) / FOOT);
  row.put(sine(heading));
  row.put(cosine(heading));
  row.put((4 * battle.halfWidth(unit)) / FOOT);
  row.put((4 * battle.halfDepth(unit)) / FOOT);
  row.put(Math.min(2, fullRanks(battle, unit) / 4));
  row.flag(likelyRerolls(battle, unit));
  row.put(enemy === NONE ? 2 : Math.min(2, gapBetween(battle, unit, enemy) / FOOT));
  row.put(enemy === NONE ? 0 : cosine(toBearing(bearingTo(battle, unit, enemy) - battle.facing(unit))));
  row.flag(enemy !== NONE && arcOf(battle.footprint(enemy, box), x, y) !== Face.Front);
}

/** Its rules by their effect: the points that it would take, and lose, in a round against the enemy's average unit. */
function writeProwess(battle: Battle, unit: UnitId, row: Row): void {
  const { troops, matchups } = battle;
  const enemy = battle.enemyOf(unit);
  let dealt = 0;
  let taken = 0;
  let total = 1;
  for (let foe = battle.firstUnit(enemy), end = battle.endUnit(enemy); foe < end; foe++) {
    if (!battle.isStanding(foe)) continue;
    const { points, pointsPerWound } = troops[foe];
    dealt += points * pointsPerWound * matchups.frontWounds(unit, foe, Situation.Later);
    taken += points * Math.min(USUAL_FRONT, battle.models(foe)) * matchups.frontWounds(foe, unit, Situation.Later);
    total += points;
  }
  row.finePoints((Math.min(USUAL_FRONT, battle.models(unit)) * dealt) / total);
  row.finePoints((troops[unit].pointsPerWound * taken) / total);
}

function writeOutlook(battle: Battle, unit: UnitId, row: Row): void {
  const owner = battle.owner(unit);
  if (battle.isEngaged(unit)) {
    row.points(forecast.begin().addCombat(battle, unit).value(battle, owner));
    row.put(forecast.routs[opponent(owner)]);
    row.put(forecast.routs[owner]);
  } else row.skip(3);
  row.put(battle.is(unit, Status.Fleeing) ? chanceToRally(battle, unit) : 0);
}
