import { clamp } from "../../../core/box.js";
import type { Player } from "../../../core/game.js";
import type { Battle } from "../battle.js";
import { hasStubbornModel, mayBeSteadfast } from "../combat/break-test.js";
import { wrappers } from "../combat/depth.js";
import { isDaemonic, woundsOfCrumbling } from "../combat/instability.js";
import {
  bonusOfRanks,
  isAllFront,
  isDisruptedIf,
  pooled,
  scoreOfFaces,
  scoreOfRanks,
  scoreOfRules,
} from "../combat/result.js";
import { Trait, term } from "../compile/terms.js";
import { isMachine } from "../movement/pace.js";
import { Formation } from "../state/movement-state.js";
import { Face, NONE, Status, type UnitId } from "../state/vocabulary.js";
import { ranks } from "../units/formation.js";
import { rollsThreeDice } from "../units/leadership.js";
import { hasBattleStandard, woundsLeft } from "../units/traits.js";
import { dial } from "./dials.js";
import { addBlows, frighten, frontageOf, lengthOf, Party, ranksAt, silenceSlower } from "./forecast-party.js";
import { chanceToFail, earnedByWounds, likelyLeadership, likelyRerolls, turnsLeft, worth } from "./worth.js";

/** The share of a broken unit's worth that is lost, between being run down and failing to rally. */
const LOST_ON_BREAKING = dial("fight.breaking", 0.8, { step: 0.1, least: 0.4, most: 1 });
/** How many more rounds a combat that nobody wins at once is expected to last. */
export const LATER_ROUNDS = 2;
/** The weight of the wounds of those rounds. */
const WEIGHT_OF_LATER = dial("fight.laterRounds", 1, { step: 0.35, least: 0 });
/** The margin is tried at its mean and this many standard deviations to each side. */
const SPREAD = dial("fight.spread", 1.2, { step: 0.3, most: 2.5 });

const MEAN_OF_TWO_DICE = 7;

const MAX_PARTIES = 16;

const NEVER_BREAKS = term("never-breaks");

/** Where the broken are hacked and not run down: the share lost to the rout itself, and the hacks to expect. */
const LOST_ON_ROUTING = 0.35;
const USUAL_HACKS = 1.5;
/** A round of automatic hits does this many times the harm of an ordinary one. */
const HACK_FACTOR = 1.8;

/** The share of a unit that one Free Hack takes, from those who would wound it this often in an ordinary round. */
export function hackShare(battle: Battle, unit: UnitId, wounds: number): number {
  return Math.min(1, (HACK_FACTOR * wounds) / Math.max(1, woundsLeft(battle, unit)));
}

function lostOnBreaking(battle: Battle, { unit, lostLater }: Party): number {
  if (!battle.rules.combat.freeHacks) return battle.weights[LOST_ON_BREAKING];
  return Math.min(1, LOST_ON_ROUTING + USUAL_HACKS * hackShare(battle, unit, lostLater));
}

/** A wedge that has the better of the blows fights about this many more rounds, up to the depth of its foe. */
function driveWedge(battle: Battle, wedge: Party, foe: Party): void {
  if (!wedge.charges || battle.formation(wedge.unit) !== Formation.Wedge || !battle.rules.combat.wedgeRounds) return;
  const { lost } = foe;
  const wins = clamp(0.35 + (0.35 * (lost - wedge.lost)) / Math.sqrt(0.5 + lost + wedge.lost), 0, 0.85);
  const rounds = 1 + Math.min(ranks(battle, foe.unit), wins / (1 - wins));
  foe.lost *= rounds;
  wedge.lost *= rounds;
}

/** The likely outcome of a combat, real or imagined, as a player would reckon it in their head. */
export class Forecast {
  /** After `value`: the chance that some unit of each player breaks or is wiped out. */
  readonly routs = new Float64Array(2);
  private count = 0;
  private afresh = false;
  /** It is a fight for a building, where only wounds count and the attacker never breaks. */
  private isAssault = false;
  private readonly parties = Array.from({ length: MAX_PARTIES }, () => new Party());
  private readonly scores = new Float64Array(2);
  private readonly mostRanks = new Int32Array(2);

  /** `afresh` imagines the units out of whatever combat they are in. */
  begin(afresh = false): this {
    this.afresh = afresh;
    this.isAssault = false;
    this.count = 0;
    return this;
  }

  includes(unit: UnitId): boolean {
    for (let i = 0; i < this.count; i++) if (this.parties[i].unit === unit) return true;
    return false;
  }

  /** Adds the whole combat that a unit is in now. */
  addCombat(battle: Battle, unit: UnitId): this {
    if (!battle.isEngaged(unit) || this.includes(unit)) return this;
    this.partyOf(battle, unit);
    for (let i = this.count - 1; i < this.count; i++) {
      const member = this.parties[i].unit;
      for (let contact = 0; contact < battle.contactCount; contact++) {
        const foe = battle.foeIn(contact, member);
        if (foe === NONE || this.count === MAX_PARTIES || this.indexOf(foe) < i) continue;
        this.addContact(
          battle,
          this.parties[i],
          battle.faceIn(contact, member),
          this.partyOf(battle, foe),
          battle.faceIn(contact, foe),
        );
      }
    }
    return this;
  }

  /** Adds a charge that has not happened. */
  addCharge(battle: Battle, unit: UnitId, target: UnitId, face: Face): this {
    if (this.count > MAX_PARTIES - 2) return this;
    const charger = this.partyOf(battle, unit);
    charger.charges = true;
    this.addContact(battle, charger, Face.Front, this.partyOf(battle, target), face);
    return this;
  }

  /** The points that `player` can expect to gain from the fight, less those they can expect to lose. */
  value(battle: Battle, player: Player): number {
    const { routs } = this;
    routs[0] = 0;
    routs[1] = 0;
    if (this.count === 0) return 0;
    const deviation = battle.weights[SPREAD] * Math.sqrt(0.5 + 0.8 * this.score(battle));
    let gain = 0;
    let laterGain = 0;
    for (let i = 0; i < this.count; i++) {
      const party = this.parties[i];
      const { unit } = party;
      const sign = party.player === player ? -1 : 1;
      const perWound = earnedByWounds(battle) * battle.troops[unit].pointsPerWound;
      const left = woundsLeft(battle, unit);
      party.lost += this.woundsOfDefeat(battle, party);
      const atStake = lostOnBreaking(battle, party);
      const breaks = (isMachine(battle, unit) ? 1 : atStake) * this.chanceToBreak(battle, party, deviation);
      // A unit that expects to lose nearly all that it has may well lose the lot.
      const isAlone = battle.nextMember(unit) === NONE || battle.troops[unit].role === "steed";
      const dies = isAlone ? clamp((party.lost - left) / (deviation + 1) + 0.5, 0, 1) : 0;
      const gone = breaks + (1 - breaks) * dies;
      routs[party.player] = Math.max(routs[party.player], Math.min(1, breaks / atStake + dies));
      gain += sign * (gone * worth(battle, unit) + (1 - gone) * Math.min(party.lost, left) * perWound);
      laterGain +=
        sign * Math.min(party.lostLater, Math.max(0, left - party.lost)) * battle.troops[unit].pointsPerWound;
    }
    laterGain *= battle.weights[WEIGHT_OF_LATER];
    return gain + (1 - routs[0]) * (1 - routs[1]) * Math.min(LATER_ROUNDS, turnsLeft(battle)) * laterGain;
  }

  private indexOf(unit: UnitId): number {
    let index = 0;
    while (index < this.count && this.parties[index].unit !== unit) index++;
    return index;
  }

  private partyOf(battle: Battle, unit: UnitId): Party {
    const index = this.indexOf(unit);
    const party = this.parties[index];
    if (index < this.count) return party;
    this.count++;
    party.unit = unit;
    party.player = battle.owner(unit);
    party.charges = !this.afresh && battle.is(unit, Status.Charged);
    party.isFirstRound = this.afresh || !battle.isEngaged(unit) || battle.is(unit, Status.FirstRound);
    party.faces = 0;
    party.rankedFaces = 0;
    party.disrupted = false;
    party.frontLeft = frontageOf(battle, unit);
    party.lost = 0;
    party.lostLater = 0;
    party.afraid = 0;
    return party;
  }

  private addContact(battle: Battle, a: Party, faceOfA: Face, b: Party, faceOfB: Face): void {
    const shared = Math.min(lengthOf(battle, a, faceOfA), lengthOf(battle, b, faceOfB));
    if ((battle.isGarrison(a.unit) || battle.isGarrison(b.unit)) && !battle.rules.combat.assaultIsCombat) {
      this.isAssault = true;
      a.charges = false;
      b.charges = false;
    }
    frighten(battle, a, b);
    frighten(battle, b, a);
    addBlows(battle, a, faceOfA, b, faceOfB, shared);
    addBlows(battle, b, faceOfB, a, faceOfA, shared);
    if (!battle.rules.stepUp) {
      silenceSlower(battle, a, b);
      silenceSlower(battle, b, a);
    }
    if (!battle.rules.movement.isDrilled) return;
    driveWedge(battle, a, b);
    driveWedge(battle, b, a);
  }

  /** What an Unstable or a daemonic unit can expect to lose besides. */
  private woundsOfDefeat(battle: Battle, party: Party): number {
    const { unit, player } = party;
    const behind = this.scores[1 - player] - this.scores[player];
    if (battle.troops[unit].terms[Trait.Unstable])
      return woundsOfCrumbling(battle, unit, this.unstablePoints(battle, party));
    if (behind <= 0 || !isDaemonic(battle, unit)) return 0;
    const needed = likelyLeadership(battle, unit) - (party.ranks > this.mostRanks[1 - player] ? 0 : behind);
    return Math.max(MEAN_OF_TWO_DICE - needed, 0) + chanceToFail(needed | 0, likelyRerolls(battle, unit));
  }

  private unstablePoints(battle: Battle, { unit, player, ranks: depth, disrupted }: Party): number {
    const { stubbornHalvesUnstable, battleStandardSteadiesUnstable, steadfastSteadiesUnstable } = battle.rules.combat;
    let points = this.scores[1 - player] - this.scores[player];
    if (stubbornHalvesUnstable && hasStubbornModel(battle, unit)) points /= 2;
    if (battleStandardSteadiesUnstable > 0 && likelyRerolls(battle, unit)) points -= battleStandardSteadiesUnstable;
    if (steadfastSteadiesUnstable && depth > this.mostRanks[1 - player] && mayBeSteadfast(battle, unit, disrupted))
      points -= bonusOfRanks(battle, unit, depth, disrupted) + +battle.is(unit, Status.HasStandard);
    return points;
  }

  /** Totals each side's combat result, and returns all the wounds expected. */
  private score(battle: Battle): number {
    const { rules } = battle;
    const { scores, mostRanks } = this;
    let wounds = 0;
    scores[0] = 0;
    scores[1] = 0;
    for (let player = 0; player < 2; player++) {
      let rankBonus = 0;
      let charge = 0;
      let standard = 0;
      mostRanks[player] = 0;
      for (let i = 0; i < this.count; i++) {
        const party = this.parties[i];
        if (party.player !== player) continue;
        const { unit, faces } = party;
        const troop = battle.troops[unit];
        const size = Math.max(0, battle.size(unit) - ((party.lost / troop.wounds + 0.5) | 0));
        const lost = Math.min(party.lost, battle.size(unit) * troop.wounds);
        scores[1 - player] += lost;
        wounds += lost;
        const hasFlanks = !isAllFront(battle, unit, faces);
        party.ranks = ranksAt(battle, unit, Math.max(0, size - wrappers(battle, unit)));
        party.disrupted = isDisruptedIf(battle, unit, party.disrupted && hasFlanks);
        if (this.isAssault) continue;
        mostRanks[player] = Math.max(mostRanks[player], party.ranks);
        rankBonus = pooled(
          battle,
          rankBonus,
          scoreOfRanks(battle, unit, bonusOfRanks(battle, unit, party.ranks, party.disrupted)),
        );
        if (party.charges) charge = pooled(battle, charge, rules.chargeBonus);
        if (battle.is(unit, Status.HasStandard)) standard = pooled(battle, standard, rules.standardBonus);
        if (hasBattleStandard(battle, unit)) scores[player] += rules.battleStandardBonus;
        scores[player] += scoreOfRules(battle, unit);
        if (hasFlanks) scores[1 - player] += scoreOfFaces(battle, unit, faces, party.rankedFaces);
      }
      scores[player] += rankBonus + charge + standard;
    }
    return wounds;
  }

  private chanceToBreak(battle: Battle, party: Party, deviation: number): number {
    const { unit, player } = party;
    const behind = this.scores[1 - player] - this.scores[player];
    const { terms } = battle.troops[unit];
    if (behind + deviation < 0.5 || terms[Trait.Unbreakable] || terms[NEVER_BREAKS]) return 0;
    if (isDaemonic(battle, unit) || (this.isAssault && !battle.isGarrison(unit))) return 0;
    const outranks = party.ranks > this.mostRanks[1 - player] && mayBeSteadfast(battle, unit, party.disrupted);
    const isSteadfast = outranks || this.isAssault || hasStubbornModel(battle, unit);
    // A third die with the highest dropped is worth about two points of Leadership.
    const leadership = likelyLeadership(battle, unit) + (rollsThreeDice(battle, unit, "break") ? 2 : 0);
    const rerolls = likelyRerolls(battle, unit);
    let chance = 0;
    for (let side = -1; side <= 1; side++) {
      const margin = behind + side * deviation;
      if (margin >= 0.5) chance += chanceToFail(isSteadfast ? leadership : leadership - ((margin + 0.5) | 0), rerolls);
    }
    return chance / 3;
  }
}
