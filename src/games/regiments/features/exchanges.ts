/** How a unit in a new place changes what every unit on the table could do next, and how the likeliest fight would go. */

import { Box, INCH } from "../../../core/box.js";
import { opponent } from "../../../core/game.js";
import type { Battle } from "../battle.js";
import { Face, Mark, NONE, type UnitId } from "../state/vocabulary.js";
import { arcOf } from "../table/measure.js";
import { Forecast } from "../tactics/forecast.js";
import { Glance } from "../tactics/glance.js";
import { Lane } from "../tactics/lane.js";
import { lineUp } from "../tactics/whereabouts.js";
import { chanceToCover, usualPace } from "../tactics/worth.js";
import { duelOf, faceCharged, type Lanes, Piece, prizeOf, shotOf } from "./lanes.js";
import { FOOT, names, type Row } from "./row.js";

export const EXCHANGE_NAMES = names(`
  addedThreat shielded drawsCharge drawsCharges openChance openThreat addedFire screened
  lostCharges lostLaterCharges lostShots openCharge openPrize sharedPrize openShot
  jointLoss brokenByCharge breaksCharger rescue rescueWorth trap friendBehind
  laterThreat laterPrize rivalsRoll ownRoll rivalSees seesRival rivalAhead aheadOfRival rivalsGain gainOnRival`);

/** A charger goes for the unit if it promises no more than this many points less than his best other target, or than staying. */
const NEAR_ENOUGH = 15;
/** A unit that flees or breaks goes about this far. */
const USUAL_FLIGHT = 7 * INCH;

const glance = new Glance();
const lane = new Lane();
const contact = new Box();
const forecast = new Forecast();

/** An enemy who would charge the unit. */
class Charger {
  piece: Piece | null = null;
  chance = 0;
  face = Face.Front;

  set(piece: Piece | null, chance: number, face: Face): void {
    this.piece = piece;
    this.chance = chance;
    this.face = face;
  }
}

export class ExchangeFeatures {
  private readonly own = new Piece();
  private readonly first = new Charger();
  private readonly second = new Charger();
  /** Of the lanes of one piece: the best charge and shot with the unit off the table, and with it in its place. */
  private readonly best = { charge: 0.5, shot: 0.5, chargeLeft: 0.5, shotLeft: 0.5 };

  constructor(private readonly table: Lanes) {}

  /** `table` must have been surveyed for the unit. `ignored` is an enemy that it would be fighting there, or `NONE`. */
  write(battle: Battle, unit: UnitId, place: Box, ignored: UnitId, row: Row): void {
    this.own.take(battle, unit).box.copy(place);
    this.writeEnemies(battle, ignored, row);
    this.writeFriends(battle, row);
    this.writeOpenings(battle, ignored, row);
    this.writeFight(battle, row);
    this.writeRivalry(battle, ignored, row);
  }

  private weighLanes({ firstLane, endLane, flies }: Piece): void {
    const { best, own, table } = this;
    best.charge = best.shot = best.chargeLeft = best.shotLeft = 0;
    for (let i = firstLane; i < endLane; i++) {
      const { charge, shot } = table.lanes[i];
      if (charge <= best.chargeLeft && shot <= best.shotLeft) continue;
      const open = table.lanes[i].past(own.box);
      best.charge = Math.max(best.charge, charge);
      best.shot = Math.max(best.shot, shot);
      best.chargeLeft = Math.max(best.chargeLeft, flies ? charge : open * charge);
      best.shotLeft = Math.max(best.shotLeft, open * shot);
    }
  }

  private writeEnemies(battle: Battle, ignored: UnitId, row: Row): void {
    const { table, own, best, first, second } = this;
    let added = 0;
    let shielded = 0;
    let drawn = 0;
    let likeliest = 0;
    let worst = 0;
    let fire = 0;
    let screened = 0;
    first.set(null, 0, Face.Front);
    second.set(null, 0, Face.Front);
    for (let i = 0; i < table.enemies; i++) {
      const foe = table.pieces[i];
      this.weighLanes(foe);
      if (foe.unit === ignored) {
        shielded += best.charge;
        screened += best.shot;
        continue;
      }
      shielded += best.charge - best.chargeLeft;
      screened += best.shot - best.shotLeft;
      const { sees, distance } = glance.take(foe.box, own.box);
      const reaches = foe.canCharge && sees ? chanceToCover(foe.chances, distance - foe.pace) : 0;
      const shot = shotOf(battle, foe.unit, own.unit, glance);
      if (reaches === 0 && shot <= best.shotLeft) continue;
      const open = table.openness(lane.trace(foe.box, own.box), foe.unit, NONE);
      fire += Math.max(0, open * shot - best.shotLeft);
      if (reaches === 0) continue;
      const chance = foe.flies ? reaches : open * reaches;
      const face = faceCharged(own.box, foe.box);
      const threat = chance * duelOf(battle, foe, own, face);
      likeliest = Math.max(likeliest, chance);
      worst = Math.max(worst, threat);
      added += Math.max(0, threat - best.chargeLeft);
      if (threat + chance * NEAR_ENOUGH <= best.chargeLeft) continue;
      drawn += chance;
      if (chance > first.chance) {
        second.set(first.piece, first.chance, first.face);
        first.set(foe, chance, face);
      } else if (chance > second.chance) second.set(foe, chance, face);
    }
    row.points(2 * added);
    row.points(2 * shielded);
    row.put(first.chance);
    row.put(drawn / 2);
    row.put(likeliest);
    row.points(2 * worst);
    row.points(4 * fire);
    row.points(4 * screened);
  }

  private writeFriends(battle: Battle, row: Row): void {
    const { table, best } = this;
    let charges = 0;
    let laterCharges = 0;
    let shots = 0;
    for (let i = table.enemies; i < table.count; i++) {
      const friend = table.pieces[i];
      this.weighLanes(friend);
      if (battle.marked(friend.unit, Mark.DoneMoving)) charges += best.charge - best.chargeLeft;
      else laterCharges += best.charge - best.chargeLeft;
      shots += best.shot - best.shotLeft;
    }
    row.points(2 * charges);
    row.points(2 * laterCharges);
    row.points(8 * shots);
  }

  private writeOpenings(battle: Battle, ignored: UnitId, row: Row): void {
    const { table, own } = this;
    let likeliest = 0;
    let best = 0;
    let shared = 0;
    let bestShot = 0;
    for (let i = 0; i < table.enemies && ignored === NONE; i++) {
      const foe = table.pieces[i];
      const { sees, distance } = glance.take(own.box, foe.box);
      const reaches = sees ? chanceToCover(own.chances, distance - own.pace) : 0;
      const shot = shotOf(battle, own.unit, foe.unit, glance);
      if (reaches === 0 && shot <= bestShot) continue;
      const open = table.openness(lane.trace(own.box, foe.box), NONE, foe.unit);
      bestShot = Math.max(bestShot, open * shot);
      if (reaches === 0) continue;
      const chance = own.flies ? reaches : open * reaches;
      likeliest = Math.max(likeliest, chance);
      best = Math.max(best, chance * prizeOf(battle, own, foe, faceCharged(foe.box, own.box)));
      shared = Math.max(shared, chance * Math.min(foe.worth, own.worth) * this.friendsChanceAt(foe.unit));
    }
    row.put(likeliest);
    row.points(2 * best);
    row.points(shared);
    row.points(8 * bestShot);
  }

  private friendsChanceAt(foe: UnitId): number {
    const { table } = this;
    let chance = 0;
    for (let i = table.enemies; i < table.count; i++) {
      const { firstLane, endLane } = table.pieces[i];
      for (let at = firstLane; at < endLane; at++)
        if (table.lanes[at].target === foe) chance = Math.max(chance, table.lanes[at].chance);
    }
    return chance;
  }

  /** The charge that the place invites, and the friends who could then take the charger in turn. */
  private writeFight(battle: Battle, row: Row): void {
    const { table, own, first, second } = this;
    const foe = first.piece;
    if (foe === null) {
      row.skip(7);
      return;
    }
    const player = battle.owner(own.unit);
    const alone = forecast.begin(true).addCharge(battle, foe.unit, own.unit, first.face).value(battle, player);
    const broken = forecast.routs[player];
    const breaks = forecast.routs[opponent(player)];
    if (second.piece !== null)
      forecast
        .begin(true)
        .addCharge(battle, foe.unit, own.unit, first.face)
        .addCharge(battle, second.piece.unit, own.unit, second.face);
    const joint = second.piece === null ? alone : alone + second.chance * (forecast.value(battle, player) - alone);

    const side = arcOf(
      own.box,
      foe.box.x + foe.box.sin * foe.box.halfDepth,
      foe.box.y + foe.box.cos * foe.box.halfDepth,
    );
    lineUp(contact.copy(foe.box), own.box, side);
    const [fleeX, fleeY] = [own.box.x + contact.sin * USUAL_FLIGHT, own.box.y + contact.cos * USUAL_FLIGHT];
    let rescue = 0;
    let rescueWorth = 0;
    let behind = 0;
    for (let i = table.enemies; i < table.count; i++) {
      const friend = table.pieces[i];
      if (Math.hypot(friend.box.x - fleeX, friend.box.y - fleeY) < friend.box.halfWidth + own.box.halfWidth)
        behind = Math.max(behind, friend.worth);
      if (!friend.canCharge || !glance.take(friend.box, contact).sees) continue;
      const toCome = battle.marked(friend.unit, Mark.DoneMoving) ? 0 : friend.pace;
      const chance = chanceToCover(friend.chances, glance.distance - friend.pace - toCome);
      if (chance === 0) continue;
      const face = faceCharged(contact, friend.box);
      rescue = Math.max(rescue, chance * duelOf(battle, friend, foe, face));
      rescueWorth += chance * Math.min(friend.worth, foe.worth) * (face === Face.Front ? 0.3 : 1);
    }
    row.points(-2 * first.chance * joint);
    row.put(first.chance * broken);
    row.put(first.chance * breaks);
    row.points(2 * first.chance * rescue);
    row.points(first.chance * rescueWorth);
    row.points(2 * first.chance * (1 - broken) * rescueWorth);
    row.points(first.chance * broken * behind);
  }

  /** A turn further on, and against the enemy who matters most: the nearest and dearest of those who are free. */
  private writeRivalry(battle: Battle, ignored: UnitId, row: Row): void {
    const { table, own } = this;
    let rival: Piece | null = null;
    let most = 0;
    let threat = 0;
    let prize = 0;
    for (let i = 0; i < table.enemies; i++) {
      const foe = table.pieces[i];
      if (!foe.canCharge || foe.unit === ignored) continue;
      const { distance, sees, isSeen } = glance.take(own.box, foe.box);
      const weight = (Math.sqrt(foe.worth) * (isSeen ? 2 : 1)) / (FOOT + distance) ** 2;
      if (weight > most) [rival, most] = [foe, weight];
      const later = distance - usualPace(battle, foe.unit);
      const reached = isSeen ? chanceToCover(foe.chances, later - foe.pace) : 0;
      const reaches = sees ? chanceToCover(own.chances, later - own.pace) : 0;
      if (reached > 0) threat += reached * Math.max(0, duelOf(battle, foe, own));
      if (reaches > 0) prize = Math.max(prize, reaches * duelOf(battle, own, foe));
    }
    row.points(2 * threat);
    row.points(2 * prize);
    if (rival === null) return;
    const { box } = rival;
    const { distance, sees, isSeen } = glance.take(own.box, box);
    const apart = Math.hypot(box.x - own.box.x, box.y - own.box.y) + 1;
    row.put(Math.max(-1, 2 - (2 * (distance - rival.pace)) / FOOT));
    row.put(Math.max(-1, 2 - (2 * (distance - own.pace)) / FOOT));
    row.flag(isSeen);
    row.flag(sees);
    row.put(own.box.along(box.x, box.y) / apart);
    row.put(box.along(own.box.x, own.box.y) / apart);
    row.points(2 * duelOf(battle, rival, own, faceCharged(own.box, box)));
    row.points(2 * duelOf(battle, own, rival, faceCharged(box, own.box)));
  }
}
