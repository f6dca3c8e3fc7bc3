import { clamp } from "../../core/box.js";
import { type Outcome, opponent, type Player } from "../../core/game.js";
import type { Battle } from "./battle.js";
import { Aim, leadOfShare } from "./compile/scoring.js";
import { term } from "./compile/terms.js";
import { NONE, Phase, Presence, Status, type UnitId } from "./state/vocabulary.js";
import { brokenArmies, firstToBreakEnemy, isWipedOut, noteBrokenArmies } from "./table/fortitude.js";
import { goalOf, objectivePoints, objectiveTransfer } from "./table/objectives.js";
import { towerHolder } from "./table/tower.js";
import { DAMAGE_SCALE, lossesByCause } from "./units/damage.js";
import { hasSurvivingPart } from "./units/steeds.js";
import { woundsLeft } from "./units/traits.js";

export { towerOf } from "./table/tower.js";

const WORTHLESS_STANDARD = term("worthless-standard");

/** Whether the battle ends at once. It is asked between the steps of a turn, which is when an army is seen to break. */
export function isDecided(battle: Battle): boolean {
  const { breakingPoints, fightsOn } = battle.field.plan;
  if (fightsOn) noteBrokenArmies(battle);
  else if (breakingPoints !== undefined && brokenArmies(battle) !== 0) return true;
  return isWipedOut(battle, 0) || isWipedOut(battle, 1);
}

/** Asked once between any two player turns, and before the first. It may roll dice. */
export function endsAfterTurn(battle: Battle): boolean {
  const { randomLength } = battle.field.plan;
  if (battle.turn === battle.field.lastTurn) return true;
  if (randomLength === undefined || battle.turn % 2 === 1 || battle.turn < 2 * randomLength.from) return false;
  return battle.dice.successes("end of the battle", 1, randomLength.endsOn - battle.turn / 2) === 1;
}

/** The player turns still to come after this one, on average. */
export function turnsToCome(battle: Battle): number {
  const { plan, lastTurn } = battle.field;
  if (plan.randomLength === undefined) return lastTurn - battle.turn;
  const { from, endsOn } = plan.randomLength;
  let turns = battle.turn % 2;
  let goesOn = 1;
  for (let turn = (battle.turn + 1) >> 1; 2 * turn < lastTurn; turn++) {
    if (turn >= from) goesOn *= Math.min(1, (endsOn - turn - 1) / 6);
    turns += 2 * goesOn;
  }
  return Math.round(turns);
}

/** What a unit gives up when it is dead or fled. */
export function bounty(battle: Battle, unit: UnitId): number {
  const troop = battle.troops[unit];
  return troop.role === "spare"
    ? battle.summonedPoints(unit)
    : troop.points + (troop.general ? battle.rules.generalPoints : 0);
}

export function pointsForStandard(battle: Battle, unit: UnitId): number {
  const troop = battle.troops[unit];
  if (troop.battleStandard) return battle.rules.battleStandardPoints;
  return troop.terms[WORTHLESS_STANDARD] ? 0 : battle.rules.standardPoints;
}

/** For a character whom a champion has slain in a challenge. */
export function scoreUnderdog(battle: Battle, victim: UnitId): void {
  battle.setFellToUnderdog(victim);
}

/** Reserves that never came on count as fled, and whatever is still hidden shares the fate of its unit. */
function isGone(battle: Battle, unit: UnitId): boolean {
  const presence = battle.presence(unit);
  if (presence === Presence.Lost) return true;
  if (battle.phase !== Phase.Over || presence === Presence.Standing) return false;
  const holder =
    presence === Presence.Hidden && battle.host(unit) === unit ? battle.troops[unit].parent : battle.host(unit);
  return presence === Presence.Reserve || (holder !== unit && holder !== NONE && isGone(battle, holder));
}

/** For a unit that a spell has bought with points. */
export function noteSummoned(battle: Battle, slot: UnitId, points: number, models: number): void {
  battle.setSummoned(slot, points, models);
}

function isDecimated(battle: Battle, unit: UnitId, models: number): boolean {
  if (!battle.rules.table.decimatedByWounds) return 4 * battle.models(unit) <= models;
  return 4 * woundsLeft(battle, unit) <= models * battle.troops[unit].wounds;
}

/** The share of its cost that a unit gives up while it lives. It began with so many models. */
function shareGivenUp(battle: Battle, unit: UnitId, models: number): number {
  const { fleeingShare, decimatedShare, table } = battle.rules;
  const fleeing = fleeingShare > 0 && battle.is(battle.host(unit), Status.Fleeing) ? fleeingShare : 0;
  const decimated = decimatedShare > 0 && isDecimated(battle, unit, models) ? decimatedShare : 0;
  return table.sharesAddUp ? Math.min(1, fleeing + decimated) : Math.max(fleeing, decimated);
}

function pointsOfSummoned(battle: Battle, unit: UnitId): number {
  const share = isGone(battle, unit) ? 1 : shareGivenUp(battle, unit, battle.summonedModels(unit));
  return battle.pointsSummonedEarlier(unit) + Math.ceil(share * battle.summonedPoints(unit));
}

/** What the enemy would score for a unit if the battle ended now. Rider and mount must both be dead. */
export function pointsGivenUp(battle: Battle, unit: UnitId): number {
  const { rules } = battle;
  const troop = battle.troops[unit];
  if (troop.role === "spare") return pointsOfSummoned(battle, unit);
  const standard = battle.is(unit, Status.StandardTaken) ? pointsForStandard(battle, unit) : 0;
  const isLost = battle.presence(unit) === Presence.Lost;
  if (isGone(battle, unit) || (rules.fleeingShare === 1 && battle.is(battle.host(unit), Status.Fleeing))) {
    const trophies = standard + (battle.fellToUnderdog(unit) ? rules.knobs["victory.underdogPoints"] : 0);
    return bounty(battle, unit) + trophies - (isLost && hasSurvivingPart(battle, unit) ? troop.points : 0);
  }
  return Math.ceil(troop.points * shareGivenUp(battle, unit, troop.models)) + standard;
}

export function victoryPoints(battle: Battle, player: Player): number {
  const enemy = opponent(player);
  let points = objectivePoints(battle, player);
  for (let unit = battle.firstUnit(enemy); unit < battle.endUnit(enemy); unit++) points += pointsGivenUp(battle, unit);
  return points;
}

/** Who has won by a condition that takes no account of points. */
function outrightWinner(battle: Battle): Player | null {
  if (battle.rules.knobs["victory.wipeOutWins"] && isWipedOut(battle, 0) !== isWipedOut(battle, 1))
    return isWipedOut(battle, 0) ? 1 : 0;
  const aim = goalOf(battle)?.aim;
  return (aim === Aim.Break ? null : firstToBreakEnemy(battle)) ?? (aim === Aim.Tower ? null : towerHolder(battle));
}

export function bandsOf(battle: Battle): readonly number[] {
  return goalOf(battle)?.bands ?? battle.field.scoring.bands;
}

/** Player 0's share, in a pack that has them. Player 1 has the rest. */
export function battlePointsOf(battle: Battle): number {
  const total = battle.field.scoring.battlePoints;
  const outright = outrightWinner(battle);
  if (outright !== null) return outright === 0 ? total : 0;
  const lead = victoryPoints(battle, 0) - victoryPoints(battle, 1);
  const steps = bandsOf(battle).filter((band) => Math.abs(lead) > band).length;
  return clamp(total / 2 + Math.sign(lead) * steps + objectiveTransfer(battle), 0, total);
}

/** Player 0's result: his share of the battle points, or without them 1 for a win of any size and a half for a draw. */
export function resultOf(battle: Battle): number {
  const { battlePoints, winMargin } = battle.field.scoring;
  if (battlePoints > 0) return battlePointsOf(battle) / battlePoints;
  const outright = outrightWinner(battle);
  if (outright !== null) return 1 - outright;
  const lead = victoryPoints(battle, 0) - victoryPoints(battle, 1);
  return Math.abs(lead) < winMargin ? 0.5 : +(lead > 0);
}

function winnerBy(result: number): Player | null {
  return result === 0.5 ? null : result > 0.5 ? 0 : 1;
}

export function winnerOf(battle: Battle): Player | null {
  return winnerBy(resultOf(battle));
}

/** What players call a win of this size. */
export function gradeOf(battle: Battle, winner: Player): string {
  const { knobs, crushingRatio } = battle.rules;
  const [won, lost] = [victoryPoints(battle, winner), victoryPoints(battle, opponent(winner))];
  const exceeds = (share: number): boolean =>
    share > 0 && won - lost > leadOfShare(share, battle.field.scoring.gameSize);
  if (battle.field.scoring.battlePoints > 0) return "Victory";
  if (exceeds(knobs["victory.massacreShare"])) return "Massacre";
  if (knobs["victory.majorWinShare"] > 0) return exceeds(knobs["victory.majorWinShare"]) ? "Major win" : "Minor win";
  return won >= crushingRatio * lost ? "Crushing victory" : "Victory";
}

export function outcomeOf(battle: Battle): Outcome {
  let pointsLost = 0;
  for (let unit = 0; unit < battle.unitCount; unit++) {
    const troop = battle.troops[unit];
    if (troop.role !== "spare")
      pointsLost += (troop.points * Math.max(0, troop.models - battle.models(unit))) / troop.models;
  }
  const result = resultOf(battle);
  return {
    winner: winnerBy(result),
    result,
    points: [victoryPoints(battle, 0), victoryPoints(battle, 1)],
    firstPlayer: battle.firstPlayer,
    charges: battle.charges,
    combatRounds: battle.combatRounds,
    combats: battle.combats,
    spellsCast: battle.spellsCast,
    pointsLost: Math.round(pointsLost),
    losses: lossesByCause(battle),
  };
}

export function writeUnitResults(battle: Battle, out: Int32Array): void {
  for (let unit = 0, at = 0; unit < battle.unitCount; unit++) {
    const troop = battle.troops[unit];
    out[at++] = battle.models(unit);
    out[at++] = battle.presence(unit) === Presence.Lost ? 1 : 0;
    out[at++] = Math.round(battle.damageDealt(unit) / DAMAGE_SCALE);
    // A unit may have grown past its list.
    out[at++] = Math.max(0, Math.round(troop.points - woundsLeft(battle, unit) * troop.pointsPerWound));
    out[at++] = Math.round(pointsGivenUp(battle, unit));
  }
}
