import { angleTo, QUARTER_TURN } from "../../../core/angles.js";
import { Box, clamp, crosses, FAR, INCH } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import { engagedFaces } from "../combat/contacts.js";
import { isMachine, movesAtRandom } from "../movement/pace.js";
import { whirls } from "../movement/whirling.js";
import { type BodyId, Face, NONE, Status, type UnitId } from "../state/vocabulary.js";
import { garrisonOf } from "../table/buildings.js";
import { arcOf } from "../table/measure.js";
import { movement } from "../units/traits.js";
import { dial, lengthDial } from "./dials.js";
import { objectiveOf } from "./objective.js";
import { postOf } from "./posts.js";
import type { Surroundings } from "./surroundings.js";
import { isHunter, Role, worth } from "./worth.js";

/** Only this many of the handiest enemies are weighed as quarry. */
const SHORTLIST = 2;
/** A quarter turn is as much trouble as going this far, and a fleeing enemy is treated as this much further off. */
const TROUBLE_OF_TURNING = lengthDial("errand.turning", 11, { step: 4 });
const TROUBLE_OF_CHASING = lengthDial("errand.chasing", 12, { step: 5, least: 0 });
/** Each turn of marching that a quarry lies away costs this share of the unit's worth. */
const COST_OF_A_TURN = dial("errand.distance", 0.55, { step: 0.18 });
/** How far out from an enemy's flank a unit forms up to charge it. */
const FLANKING_DISTANCE = lengthDial("errand.flanking", 6, { step: 2, most: 12 });
/** Missile troops close to this share of their range, and if they still have no shot, go on by a move at a time. */
const SHOOTING_DISTANCE = dial("errand.shootingRange", 0.75, { step: 0.12, most: 0.95 });
const NEAREST_FOR_SHOOTING = 10 * INCH;
/** A lone character keeps this far behind the unit that he follows. */
const ESCORT_DISTANCE = lengthDial("errand.escort", 2.5, { step: 1, least: 1.5, most: 6 });

/** Wizards and their guards stay this far from the enemy: in range of most spells, and beyond most charges. */
const CASTING_DISTANCE = lengthDial("errand.castingRange", 19, { step: 3, least: 12, most: 26 });
const GUARDING_DISTANCE = 3 * INCH;
/** To a hunter, a war machine seems this much nearer than it is. */
const LURE_OF_MACHINES = lengthDial("errand.machines", 16, { step: 6, least: 0 });

const own = new Box();
const other = new Box();
let near = new Int32Array(0);
const shortlist = new Int32Array(SHORTLIST);
const troubles = new Int32Array(SHORTLIST);

/** What a unit is trying to do this turn: the enemy that it has in mind, and the point that it should make for. */
export class Errand {
  quarry: UnitId = NONE;
  x = 0;
  y = 0;
  /** It has arrived when the middle of its front is this near to the point. */
  standOff = 0;
  /** Whether the point is only on the way, so that the unit should end facing its quarry once it is there. */
  isDetour = false;

  /** Returns false if there is no enemy on the table. */
  choose(
    battle: Battle,
    unit: UnitId,
    surroundings: Surroundings,
    isSheltering: boolean,
    overflies: boolean,
    role: Role,
    stake: number,
    pace: number,
  ): boolean {
    battle.footprint(unit, own);
    const objective = isSheltering ? NONE : objectiveOf(battle, unit);
    const face = this.chooseQuarry(
      battle,
      unit,
      isSheltering ? Role.Missile : role,
      (battle.weights[COST_OF_A_TURN] * stake) / (2 * pace + INCH),
      surroundings,
    );
    if (this.quarry === NONE) return false;
    battle.footprint(this.quarry, other);
    const { missile } = battle.troops[unit];
    if (role === Role.Character && this.followEscort(battle, unit)) return true;
    if (objective !== NONE) {
      this.headForObjective(battle, unit, objective);
      return true;
    }
    const post = postOf(battle, unit);
    if (post !== null) this.headFor(post.x, post.y, post.standOff, false);
    else if (isSheltering) this.headFor(other.x, other.y, battle.weights[CASTING_DISTANCE], false);
    else if (role === Role.Missile && missile !== null && !battle.isEngaged(this.quarry)) {
      const distance = Math.sqrt((other.x - own.x) ** 2 + (other.y - own.y) ** 2) - own.halfDepth;
      this.headFor(
        other.x,
        other.y,
        Math.min(
          battle.weights[SHOOTING_DISTANCE] * missile.range,
          Math.max(NEAREST_FOR_SHOOTING, distance - movement(battle, unit)),
        ),
        false,
      );
    } else if (face !== arcOf(other, own.x, own.y)) {
      this.headForFlank(battle);
    } else this.headFor(other.x, other.y, Math.min(other.halfWidth, other.halfDepth), false);
    if (!overflies) this.goRoundObstacles(battle, pace);
    return true;
  }

  /** An enemy garrison is the quarry, and a friendly one is guarded from close by. */
  private headForObjective(battle: Battle, unit: UnitId, objective: BodyId): void {
    const holder = garrisonOf(battle, objective);
    const isOurs = holder !== NONE && battle.owner(holder) === battle.owner(unit);
    if (holder !== NONE && !isOurs) this.quarry = holder;
    this.headFor(
      battle.x(objective),
      battle.y(objective),
      isOurs ? battle.radius(objective) + GUARDING_DISTANCE : 0,
      false,
    );
  }

  /** The nearer flank, unless there is no room there between the enemy and the edge of the table. */
  private headForFlank(battle: Battle): void {
    const { width, depth } = battle.field;
    const nearer = other.across(own.x, own.y) >= 0 ? 1 : -1;
    const out = nearer * (other.halfWidth + battle.weights[FLANKING_DISTANCE]);
    other.shift(out, other.halfDepth);
    if (Math.min(other.x, width - other.x, other.y, depth - other.y) < own.halfWidth) other.shift(-2 * out, 0);
    this.headFor(
      clamp(other.x, own.halfWidth, width - own.halfWidth),
      clamp(other.y, own.halfWidth, depth - own.halfWidth),
      0,
      true,
    );
  }

  private headFor(x: number, y: number, standOff: number, isDetour: boolean): void {
    this.x = x | 0;
    this.y = y | 0;
    this.standOff = standOff | 0;
    this.isDetour = isDetour;
  }

  /** Weighs the best fight against the time to reach it, and returns the face to go for. */
  private chooseQuarry(
    battle: Battle,
    unit: UnitId,
    role: Role,
    costPerLength: number,
    surroundings: Surroundings,
  ): Face {
    const count = shortlistEnemies(battle, unit);
    const isFast = role === Role.Shock || role === Role.Light;
    let bestFace = Face.Front;
    let best = -FAR;
    this.quarry = NONE;
    for (let i = 0; i < count; i++) {
      const foe = shortlist[i];
      let face = arcOf(battle.footprint(foe, other), own.x, own.y);
      let merit = -troubles[i] * costPerLength;
      // Hardly any fight gains more than half of what the enemy is worth.
      if (i > 0 && merit + (worth(battle, foe) >> 1) <= best) continue;
      if (role === Role.Missile)
        merit -= battle.isEngaged(foe) ? battle.weights[TROUBLE_OF_CHASING] * costPerLength : 0;
      else {
        const isBlocked =
          face === Face.Front && battle.isEngaged(foe) && (engagedFaces(battle, foe) & (1 << Face.Front)) !== 0;
        const headOn = isBlocked ? -FAR : surroundings.prizeFor(battle, foe, face);
        // Horsemen go round rather than charge a front that they cannot break, and anyone goes round a front that is taken.
        if (face === Face.Front && (isBlocked || (isFast && headOn <= 0))) {
          face = Face.Right;
          merit += surroundings.prizeFor(battle, foe, face) - battle.weights[FLANKING_DISTANCE] * costPerLength;
        } else merit += headOn;
      }
      if (merit <= best) continue;
      best = merit;
      bestFace = face;
      this.quarry = foe;
    }
    return bestFace;
  }

  private followEscort(battle: Battle, character: UnitId): boolean {
    const player = battle.owner(character);
    let escort = NONE;
    let best = -FAR;
    for (let friend = battle.firstUnit(player); friend < battle.endUnit(player); friend++) {
      if (
        !battle.isStanding(friend) ||
        battle.troops[friend].character ||
        isMachine(battle, friend) ||
        movesAtRandom(battle, friend) ||
        battle.is(friend, Status.Fleeing)
      )
        continue;
      const merit =
        worth(battle, friend) - (20 * (Math.abs(battle.x(friend) - own.x) + Math.abs(battle.y(friend) - own.y))) / INCH;
      if (merit <= best) continue;
      best = merit;
      escort = friend;
    }
    if (escort === NONE) return false;
    battle.footprint(escort, other).shift(0, -other.halfDepth - battle.weights[ESCORT_DISTANCE]);
    this.headFor(other.x, other.y, 0, true);
    return true;
  }

  /** If impassable ground or a combat lies across the way, makes for its nearer side first. */
  private goRoundObstacles(battle: Battle, pace: number): void {
    const dx = this.x - own.x;
    const dy = this.y - own.y;
    const length = Math.sqrt(dx * dx + dy * dy) + 1;
    const clearance = own.halfWidth + battle.rules.spacing;
    let nearest = Math.min(length - this.standOff, 4 * pace);
    const halfWay = Math.max(0, nearest) / (2 * length);
    if (near.length < battle.bodyCount) near = new Int32Array(battle.bodyCount);
    const count = battle.listNear(
      (own.x + dx * halfWay) | 0,
      (own.y + dy * halfWay) | 0,
      (length * halfWay + clearance) | 0,
      this.quarry,
      near,
    );
    for (let i = 0; i < count; i++) {
      const body = near[i];
      if (body < battle.unitCount && !battle.isEngaged(body)) continue;
      const ahead = ((battle.x(body) - own.x) * dx + (battle.y(body) - own.y) * dy) / length;
      const right = ((battle.x(body) - own.x) * dy - (battle.y(body) - own.y) * dx) / length;
      if (ahead <= own.halfDepth || ahead >= nearest || Math.abs(right) > battle.radius(body) + clearance) continue;
      battle.footprint(body, other);
      other.halfWidth += clearance;
      other.halfDepth += clearance;
      if (!crosses(other, own.x, own.y, own.x + dx, own.y + dy)) continue;
      nearest = ahead;
      const aside = ((right > 0 ? -1 : 1) * (battle.radius(body) + clearance)) / length;
      // A point beyond the corner, so that the unit carries on past it.
      const x = battle.x(body) + aside * dy - own.x;
      const y = battle.y(body) - aside * dx - own.y;
      this.headFor(own.x + 2 * x, own.y + 2 * y, 0, false);
    }
  }
}

/** Fills the shortlist with the enemies that are least trouble to reach, and returns how many there are. */
function shortlistEnemies(battle: Battle, unit: UnitId): number {
  const enemy = battle.enemyOf(unit);
  const hunts = isHunter(battle, unit);
  let count = 0;
  for (let foe = battle.firstUnit(enemy); foe < battle.endUnit(enemy); foe++) {
    if (!battle.isStanding(foe)) continue;
    const right = own.across(battle.x(foe), battle.y(foe));
    const ahead = own.along(battle.x(foe), battle.y(foe));
    const distance =
      Math.sqrt(right * right + ahead * ahead) +
      (battle.is(foe, Status.Fleeing) ? battle.weights[TROUBLE_OF_CHASING] : 0) -
      (hunts && isMachine(battle, foe) && !battle.isEngaged(foe) ? battle.weights[LURE_OF_MACHINES] : 0);
    if ((count === SHORTLIST && distance >= troubles[SHORTLIST - 1]) || whirls(battle, foe)) continue;
    const trouble =
      (distance +
        (Math.min(Math.abs(angleTo(right, ahead)), QUARTER_TURN) * battle.weights[TROUBLE_OF_TURNING]) / QUARTER_TURN) |
      0;
    if (count === SHORTLIST && trouble >= troubles[SHORTLIST - 1]) continue;
    let place = count < SHORTLIST ? count++ : SHORTLIST - 1;
    for (; place > 0 && troubles[place - 1] > trouble; place--) {
      troubles[place] = troubles[place - 1];
      shortlist[place] = shortlist[place - 1];
    }
    troubles[place] = trouble;
    shortlist[place] = foe;
  }
  return count;
}
