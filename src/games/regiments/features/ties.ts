/** How each unit stands among all the others as the table is: the charges and shots to and from it, and who is near. */
import { INCH } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import { Face, NONE, type UnitId } from "../state/vocabulary.js";
import { barring } from "../tactics/crowd.js";
import { Forecast } from "../tactics/forecast.js";
import { Glance } from "../tactics/glance.js";
import { chanceToCover } from "../tactics/worth.js";
import { duelOf, Lanes, nearness, type Piece, type Prospect } from "./lanes.js";
import { names, type Row } from "./row.js";

export const TIE_NAMES = names(`
  bestCharge bestChance chargeChances bestShot
  chosenThreat allThreats threatChance flankThreat bait jointThreat jointRout chosenFire
  friendsNear strongerNear weakerNear facesEnemy enemyBehind barredByFriend barredByEnemy laterThreat laterPrize`);

/** Units further apart than this have nothing to do with each other, short of shooting. */
const HORIZON = 32 * INCH;

const glance = new Glance();
const forecast = new Forecast();

export class TieFeatures {
  private readonly table = new Lanes();
  /** For each piece, the lanes that it would charge and shoot along. */
  private readonly charges: (Prospect | null)[] = [];
  private readonly shots: (Prospect | null)[] = [];

  survey(battle: Battle): void {
    const { table, charges, shots } = this;
    table.survey(battle, 0, NONE);
    for (let i = 0; i < table.count; i++) {
      charges[i] = shots[i] = null;
      for (let at = table.pieces[i].firstLane; at < table.pieces[i].endLane; at++) {
        const lane = table.lanes[at];
        if (lane.charge > (charges[i]?.charge ?? 0)) charges[i] = lane;
        if (lane.shot > (shots[i]?.shot ?? 0)) shots[i] = lane;
      }
    }
  }

  /** The unit must be standing, in the position that was surveyed. */
  write(battle: Battle, unit: UnitId, row: Row): void {
    const { table } = this;
    let index = 0;
    while (table.pieces[index].unit !== unit) index++;
    const own = table.pieces[index];
    let chances = 0;
    for (let at = own.firstLane; at < own.endLane; at++) chances += table.lanes[at].chance;
    row.points(2 * (this.charges[index]?.charge ?? 0));
    row.put(this.charges[index]?.chance ?? 0);
    row.put(chances / 2);
    row.points(8 * (this.shots[index]?.shot ?? 0));
    this.writeThreats(battle, own, row);
    this.writeNeighbours(battle, own, row);
  }

  private writeThreats(battle: Battle, own: Piece, row: Row): void {
    const { table } = this;
    const player = battle.owner(own.unit);
    let chosen = 0;
    let all = 0;
    let likeliest = 0;
    let inFlank = 0;
    let bait = 0;
    let fire = 0;
    let chargers = 0;
    let chance = 0;
    forecast.begin(true);
    for (let i = 0; i < table.count; i++) {
      const foe = table.pieces[i];
      for (let at = foe.firstLane; at < foe.endLane; at++) {
        const lane = table.lanes[at];
        if (lane.target !== own.unit) continue;
        if (lane === this.shots[i]) fire += lane.shot;
        if (lane === this.charges[i]) chosen += lane.charge;
        all += Math.max(0, lane.charge);
        bait = Math.max(bait, -lane.charge);
        likeliest = Math.max(likeliest, lane.chance);
        if (lane.face !== Face.Front) inFlank = Math.max(inFlank, lane.chance);
        if (lane.chance < 0.3 || chargers === 2 || (this.charges[i] !== lane && this.charges[i] !== null)) continue;
        forecast.addCharge(battle, foe.unit, own.unit, lane.face);
        chance = chargers++ === 0 ? lane.chance : chance * lane.chance;
      }
    }
    row.points(2 * chosen);
    row.points(2 * all);
    row.put(likeliest);
    row.points(inFlank * own.worth);
    row.points(2 * bait);
    row.points(-2 * chance * forecast.value(battle, player));
    row.points(chance * forecast.routs[player] * own.worth);
    row.points(8 * fire);
  }

  private writeNeighbours(battle: Battle, own: Piece, row: Row): void {
    const { table } = this;
    let friends = 0;
    let stronger = 0;
    let weaker = 0;
    let facing = 0;
    let pull = Number.EPSILON;
    let behind = 0;
    let byFriend = 0;
    let byEnemy = 0;
    let threat = 0;
    let prize = 0;
    for (let i = 0; i < table.count; i++) {
      const other = table.pieces[i];
      const apart = Math.sqrt((other.box.x - own.box.x) ** 2 + (other.box.y - own.box.y) ** 2) + 1;
      if (other === own || apart > HORIZON) continue;
      const barred = barring(other.box, own.box);
      if (battle.owner(other.unit) === battle.owner(own.unit)) {
        friends += nearness(apart) * other.worth;
        byFriend = Math.max(byFriend, barred);
        continue;
      }
      const { distance, sees, isSeen } = glance.take(own.box, other.box);
      const near = nearness(distance);
      const gain = duelOf(battle, own, other);
      byEnemy = Math.max(byEnemy, barred * Math.max(0, own.worth - other.worth));
      facing += (near * other.worth * own.box.along(other.box.x, other.box.y)) / apart;
      pull += near * other.worth;
      if (gain < 0) stronger -= near * gain;
      else weaker += near * gain;
      if (!sees && other.canCharge) behind += near * other.worth;
      if (sees && own.canCharge) prize = Math.max(prize, gain * chanceToCover(own.chances, distance - 2.5 * own.pace));
      const reached = isSeen && other.canCharge ? chanceToCover(other.chances, distance - 2.5 * other.pace) : 0;
      if (reached > 0) threat += reached * Math.max(0, duelOf(battle, other, own));
    }
    row.points(friends / 2);
    row.points(stronger);
    row.points(weaker);
    row.put(facing / pull);
    row.points(behind);
    row.points(byFriend * own.worth);
    row.points(byEnemy);
    row.points(2 * threat);
    row.points(2 * prize);
  }
}
