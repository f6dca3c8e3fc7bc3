import { Order } from "../actions.js";
import type { Battle } from "../battle.js";
import {
  isNominating,
  listAcceptors,
  listChallengers,
  listShirkers,
  mustChallenge,
  whyNotRefuse,
} from "../combat/challenge.js";
import { isFigure, situationOf, styleOf } from "../combat/gangs.js";
import { hasWayTo } from "../combat/make-way.js";
import { partnerOf } from "../combat/stations.js";
import { Situation } from "../compile/effects.js";
import { NONE, Status, type UnitId } from "../state/vocabulary.js";
import { woundsLeft } from "../units/traits.js";
import { dial } from "./dials.js";
import { harmValue } from "./harm-value.js";
import type { Options } from "./options.js";
import { worth } from "./worth.js";

/** A point of combat result is reckoned at this share of what the two units are worth together. */
const SHARE_PER_POINT = dial("challenge.resultPoint", 0.02, { step: 0.008 });
/** The enemy models that would strike at a character who is in contact and not in a challenge. */
const USUAL_ASSAILANTS = 2;
/** Troopers who die in a combat take ranks and steadfastness with them, so they are worth more than their points. */
const WORTH_OF_RANKS = 1.5;
/** A challenge that promises less than this many points is not issued. */
const WORTH_A_CHALLENGE = dial("challenge.threshold", 3, { step: 8, least: 0, most: 60 });
/** The points of combat result that a point of Leadership lost by retiring is reckoned at. */
const POINTS_PER_LEADERSHIP = 0.7;

const challengers: UnitId[] = [];
const answerers: UnitId[] = [];

function pointValue(battle: Battle, member: UnitId, enemy: UnitId): number {
  return battle.weights[SHARE_PER_POINT] * (worth(battle, battle.host(member)) + worth(battle, battle.host(enemy)));
}

/** The wounds of one character, with what he rides, or of one champion. */
function woundsOf(battle: Battle, member: UnitId, victim: UnitId, facts = Situation.Later): number {
  const situation = situationOf(battle, member) | facts;
  const own = battle.matchups.ordinaryWounds(member, victim, situation, 1, 0, battle.is(member, Status.HasChampion));
  const partner = partnerOf(battle, member);
  return partner === NONE ? own : own + battle.matchups.ordinaryWounds(partner, victim, situation, 1, 0);
}

function lifeOf(battle: Battle, member: UnitId): number {
  return isFigure(battle, member)
    ? woundsLeft(battle, member)
    : battle.troops[member].wounds - battle.championWounds(member);
}

/** Roughly, for wounds of this mean. */
function chanceToSlay(wounds: number, life: number): number {
  const ratio = life === 1 ? wounds * (1 + 0.7 * wounds) : (wounds * wounds * wounds) / (life * life * life);
  return ratio / (1 + ratio);
}

function stepOf(battle: Battle, member: UnitId): number {
  return styleOf(battle, member).champion[situationOf(battle, member) | Situation.Challenge].step;
}

/** What a duellist's blows gain by falling on his opponent and not on the opponent's unit. */
function gainInDuel(
  battle: Battle,
  member: UnitId,
  rival: UnitId,
  point: number,
  wounds: number,
  suffered: number,
): number {
  const isChampion = !isFigure(battle, rival);
  const life = lifeOf(battle, rival);
  const lives = stepOf(battle, rival) > stepOf(battle, member) ? 1 - chanceToSlay(suffered, lifeOf(battle, member)) : 1;
  const counted = Math.min(wounds, life + battle.rules.combat.maxOverkill);
  const harm = harmValue(battle, rival, isChampion ? life * chanceToSlay(wounds, life) : wounds, isChampion);
  const foe = battle.host(rival);
  const usual = woundsOf(battle, member, foe);
  const usualHarm = isFigure(battle, foe)
    ? harmValue(battle, foe, usual)
    : WORTH_OF_RANKS * usual * battle.troops[foe].pointsPerWound;
  let gain = lives * (harm + point * counted) - usualHarm - point * usual;
  // A challenge shelters a character from the troops, who have nobody else to strike if he is alone.
  const unit = battle.host(member);
  if (!isChampion && !isFigure(battle, unit)) {
    const spared = battle.matchups.ordinaryWounds(unit, rival, situationOf(battle, unit), USUAL_ASSAILANTS, 0);
    gain -= foe === rival ? 2 * (harmValue(battle, rival, spared) + point * spared) : harmValue(battle, rival, spared);
  }
  return gain;
}

/** What it is worth to `member`'s player that these two fight a challenge. */
function duelMerit(battle: Battle, member: UnitId, rival: UnitId): number {
  const point = pointValue(battle, member, rival);
  const caused = woundsOf(battle, member, rival, Situation.Challenge);
  const suffered = woundsOf(battle, rival, member, Situation.Challenge);
  return (
    gainInDuel(battle, member, rival, point, caused, suffered) -
    gainInDuel(battle, rival, member, point, suffered, caused)
  );
}

/** What it is worth that a character is in contact with a foe in place of a trooper. He draws blows off his men too. */
function worthInContact(battle: Battle, character: UnitId, foe: UnitId): number {
  const { matchups, troops } = battle;
  const unit = battle.host(character);
  const theirs = situationOf(battle, foe);
  const wounds = woundsOf(battle, character, foe) - matchups.ordinaryWounds(unit, foe, situationOf(battle, unit), 1, 0);
  const risk = matchups.ordinaryWounds(foe, character, theirs, USUAL_ASSAILANTS, 0);
  const spared = matchups.ordinaryWounds(foe, unit, theirs, USUAL_ASSAILANTS, 0);
  const points = wounds * troops[foe].pointsPerWound + spared * troops[unit].pointsPerWound;
  return points + pointValue(battle, unit, foe) * (wounds + spared - risk) - harmValue(battle, character, risk);
}

/** A character who retires takes his Leadership with him. */
function costOfRetiring(battle: Battle, character: UnitId, challenger: UnitId): number {
  const lost = Math.max(0, battle.troops[character].leadership - battle.troops[battle.host(character)].leadership);
  const point = pointValue(battle, character, challenger);
  const foe = battle.host(challenger);
  if (!battle.rules.combat.refusalShames)
    return worthInContact(battle, character, foe) + point * POINTS_PER_LEADERSHIP * lost;
  // One who is shamed stays within reach, and with nobody else to test on he loses all his Leadership.
  const missed = isFigure(battle, battle.host(character)) ? battle.troops[character].leadership : lost;
  const blows = woundsOf(battle, character, foe) * (point + battle.troops[foe].pointsPerWound);
  return blows + (battle.isShamed(character) ? 0 : point * POINTS_PER_LEADERSHIP * missed);
}

/** The challenger would name whoever is missed most. */
function costOfRefusing(battle: Battle, challenger: UnitId): number {
  const count = listShirkers(battle, challenger, answerers);
  let cost = count === 0 ? 0 : Number.NEGATIVE_INFINITY;
  for (let i = 0; i < count; i++) cost = Math.max(cost, costOfRetiring(battle, answerers[i], challenger));
  return cost;
}

/** A challenge is worth what the enemy's best answer leaves of it. */
export function suggestChallenges(battle: Battle, options: Options): void {
  const count = listChallengers(battle, battle.toMove === 0 ? 0 : 1, challengers);
  if (!mustChallenge(battle, challengers[0])) options.addLegal(battle.weights[WORTH_A_CHALLENGE], Order.Done);
  for (let i = 0; i < count; i++) {
    const member = challengers[i];
    let merit = whyNotRefuse(battle, member) === null ? costOfRefusing(battle, member) : Number.POSITIVE_INFINITY;
    // There is no need to look further at one that the enemy can refuse for nothing.
    const isWeighed = merit > battle.weights[WORTH_A_CHALLENGE] || options.wide || mustChallenge(battle, member);
    for (let j = isWeighed ? listAcceptors(battle, member, answerers) - 1 : -1; j >= 0; j--)
      merit = Math.min(merit, duelMerit(battle, member, answerers[j]));
    options.addLegal(merit, Order.Challenge, member);
  }
}

export function suggestAnswers(battle: Battle, options: Options): void {
  const challenger = battle.first;
  if (isNominating(battle)) {
    for (let i = listShirkers(battle, challenger, answerers) - 1; i >= 0; i--)
      options.addLegal(costOfRetiring(battle, answerers[i], challenger), Order.Choose, challenger, answerers[i]);
    return;
  }
  const count = listAcceptors(battle, challenger, challengers);
  for (let i = 0; i < count; i++)
    options.addLegal(duelMerit(battle, challengers[i], challenger), Order.Challenge, challengers[i]);
  if (whyNotRefuse(battle, challenger) === null)
    options.addLegal(-costOfRefusing(battle, challenger), Order.Refuse, challengers[0]);
}

/** A fighter steps up, and a wizard stays where he is. */
export function suggestMakingWay(battle: Battle, options: Options): void {
  const character = battle.askedAbout;
  const unit = battle.host(character);
  options.addLegal(0, Order.Hold, character);
  for (let contact = 0; contact < battle.contactCount; contact++) {
    const foe = battle.foeIn(contact, unit);
    if (hasWayTo(battle, character, foe))
      options.addLegal(worthInContact(battle, character, foe), Order.MakeWay, character, foe);
  }
}
