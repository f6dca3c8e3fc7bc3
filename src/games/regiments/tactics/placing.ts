import { angleTo, RADIANS_PER_STEP } from "../../../core/angles.js";
import { Box, FAR } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import { Trait } from "../compile/terms.js";
import { flies } from "../movement/pace.js";
import { Mark, NONE, Phase, type UnitId } from "../state/vocabulary.js";
import { advanceOf, forwardOf } from "../table/zones.js";
import { anyHas, isFree, movement } from "../units/traits.js";
import { byRole, dial, leaning, lengthDial } from "./dials.js";
import { Errand } from "./errand.js";
import { objectiveOf, worthOfGround } from "./objective.js";
import { postOf } from "./posts.js";
import { fireOn } from "./shots.js";
import { Stance } from "./stance.js";
import { Surroundings } from "./surroundings.js";
import { isBunker, isFlyingGun, isHunter, Role, roleOf, turnsLeft, usualPace, worth } from "./worth.js";

/** Closing by a whole march is worth this share of a unit's worth, by role. It is what keeps a unit from idling. */
const EAGERNESS = byRole("move.eagerness", (name, role) => {
  const frozen = [0.14, 0.08, 0.18, 0.2, 0.06][role];
  return dial(name, frozen, { step: frozen / 3 });
});
/** It is less eager by these shares of its side's lead and of its edge in firepower, but never by more than the third. */
const SITS_ON_LEAD = leaning("move.sitsOnLead", 0.3);
const SITS_ON_GUNS = leaning("move.sitsOnGuns", 0.25);
const MOST_RELUCTANCE = 0.8;
/** A unit that is being shot at is the more eager, by this many times the points that it stands to lose in a turn. */
const STING_OF_FIRE = dial("move.stingOfFire", 1.5, { step: 0.7, least: 0 });
/** How far ahead of the infantry's line each role may go before it counts as out on its own. */
const LEASH = byRole("move.leash", (name, role) =>
  lengthDial(name, [3, 0, 5, 40, 0][role], { step: role === Role.Light ? 12 : 2, least: -6, most: 40 }),
);
/** Each inch past that costs as much as this many inches of progress gain. */
const COST_OF_STRAYING = dial("move.straying", 1.3, { step: 0.4 });
/** A turn that is still to be made counts for this much of what it will cost, since the enemy may have moved by then. */
const WEIGHT_OF_FACING = dial("move.facing", 0.7, { step: 0.25 });
/** The line is kept for this many player turns, after which it has met the enemy and dissolved. */
export const TURNS_IN_LINE = 4;
/** A Stupid unit beyond the General's reach loses this share of its worth. */
const COST_OF_STUPIDITY = dial("move.stupidity", 0.15, { step: 0.06, least: 0 });
/** Any other that can panic or break loses this share. */
const COST_OF_INDEPENDENCE = dial("move.outOfCommand", 0, { step: 0.025, least: 0, most: 0.2 });

/** Standing in a friend's way costs this share of the friend, by the role of the unit that stands there. */
const COST_OF_HINDERING = byRole("move.hindering", (name) => dial(name, 0, { step: 0.04, least: 0, most: 0.4 }));

const here = new Box();
const stance = new Stance();

/** Gives a merit, in points, to each place where one unit might end its move. */
export class Placing {
  readonly surroundings = new Surroundings();
  readonly errand = new Errand();
  /** After `meritOf`: whether that place is in danger, out of line or out of command, so that stopping short might be better. */
  isRash = false;
  private unit: UnitId = NONE;
  private perLength = 0.5;
  private costOfTurningRound = 0;
  /** How far past the centre line the unit's front may be without straying from the line. */
  private furthest = 0;
  private generalX = 0;
  private generalY = 0;
  private costOfLeavingGeneral = 0;
  private costOfHindering = 0.5;

  /** Sizes up a unit's situation. Returns false if there is no enemy or, unless `thorough`, nothing to gain by moving. */
  begin(
    battle: Battle,
    unit: UnitId,
    reach: number,
    thorough: boolean,
    overflies = flies(battle, unit),
    role = roleOf(battle, unit),
    stake = worth(battle, unit),
  ): boolean {
    const isLate = turnsLeft(battle) < 2;
    const pace = usualPace(battle, unit);
    const isSheltering = isBunker(battle, unit);
    this.unit = unit;
    this.surroundings.survey(battle, unit, reach, role, stake, stance.take(battle, battle.owner(unit)).lead);
    // Ground gained after the last chance to charge is worth nothing, so only a shot or a threat is then a reason to move.
    if (
      isLate &&
      !thorough &&
      objectiveOf(battle, unit) === NONE &&
      postOf(battle, unit) === null &&
      battle.troops[unit].missile === null &&
      this.surroundings.weigh(battle, battle.footprint(unit, here)) === 0
    )
      return false;
    this.perLength = isLate ? 0 : eagernessOf(battle, unit, role, stake) / (2 * pace + 1);
    this.costOfTurningRound = 2 * pace;
    this.furthest =
      battle.turn <= TURNS_IN_LINE &&
      (battle.phase === Phase.Movement || battle.phase === Phase.Reserve) &&
      !isHunter(battle, unit)
        ? lineOf(battle, unit) + (isSheltering ? 0 : battle.weights[LEASH[role]] | 0)
        : FAR;
    this.costOfHindering = isLate ? 0 : battle.weights[COST_OF_HINDERING[role]];
    this.noteGeneral(battle, unit, role, stake);
    if (isSheltering || isFlyingGun(battle, unit)) this.surroundings.shunFights();
    return this.errand.choose(battle, unit, this.surroundings, isSheltering, overflies, role, stake, pace);
  }

  /** `shoots` says whether the unit could still shoot after moving there. */
  meritOf(battle: Battle, place: Box, shoots: boolean): number {
    const { errand, surroundings } = this;
    const right = place.across(errand.x, errand.y);
    const ahead = place.along(errand.x, errand.y) - place.halfDepth;
    const distance = Math.max(0, Math.sqrt(right * right + ahead * ahead) - errand.standOff);
    // Near a point that is only on the way, what counts is facing the quarry.
    const facesQuarry = errand.isDetour && distance < this.costOfTurningRound;
    const quarry = errand.quarry;
    const askew = facesQuarry
      ? angleTo(place.across(battle.x(quarry), battle.y(quarry)), place.along(battle.x(quarry), battle.y(quarry)))
      : angleTo(right, ahead + place.halfDepth);
    const turning =
      Math.min(Math.abs(askew) * RADIANS_PER_STEP * 2 * place.halfWidth, this.costOfTurningRound) + Math.abs(askew);
    const frontX = place.x + place.sin * place.halfDepth;
    const frontY = place.y + place.cos * place.halfDepth;
    const straying =
      this.furthest === FAR
        ? 0
        : Math.max(0, advanceOf(battle, battle.owner(this.unit), frontX, frontY) - this.furthest);

    let merit =
      surroundings.weigh(battle, place) -
      this.perLength *
        (distance + battle.weights[WEIGHT_OF_FACING] * turning + battle.weights[COST_OF_STRAYING] * straying);
    this.isRash = surroundings.danger > 0 || straying > 0 || this.costOfLeavingGeneral > 0;
    merit += worthOfGround(battle, this.unit, place.x, place.y);
    if (this.costOfHindering > 0) merit -= this.costOfHindering * surroundings.crowd.hindrance(battle, place);
    if (shoots) merit += surroundings.shotFrom(battle, place);
    if (this.costOfLeavingGeneral > 0) {
      const reach = battle.rules.generalRange + place.halfDepth;
      if ((place.x - this.generalX) ** 2 + (place.y - this.generalY) ** 2 > reach * reach)
        merit -= this.costOfLeavingGeneral;
    }
    return Math.floor(merit) | 0;
  }

  /** The merit of closing by a whole march. */
  get worthOfAMarch(): number {
    return (this.perLength * this.costOfTurningRound) | 0;
  }

  private noteGeneral(battle: Battle, unit: UnitId, role: Role, stake: number): void {
    const general = battle.generals[battle.owner(unit)];
    this.costOfLeavingGeneral = 0;
    if (general === NONE || battle.models(general) === 0) return;
    const host = battle.host(general);
    const needsHim = role === Role.Block && battle.troops[general].lentLeadership > battle.troops[unit].leadership;
    const independence = needsHim && host !== unit ? battle.weights[COST_OF_INDEPENDENCE] : 0;
    const share = anyHas(battle, unit, Trait.Stupidity) ? battle.weights[COST_OF_STUPIDITY] : independence;
    if (share === 0) return;
    const toCome = isFree(battle, host) && !battle.marked(host, Mark.DoneMoving) ? movement(battle, host) : 0;
    battle
      .footprint(host, here)
      .face(forwardOf(battle, battle.owner(unit)))
      .shift(0, toCome);
    this.generalX = here.x | 0;
    this.generalY = here.y | 0;
    this.costOfLeavingGeneral = (share * stake) | 0;
  }
}

/** Fire at most doubles it: there is no sense in running from arrows onto lances. Expects `stance` to be taken. */
function eagernessOf(battle: Battle, unit: UnitId, role: Role, stake: number): number {
  const { weights } = battle;
  const reluctance = weights[SITS_ON_LEAD] * stance.lead + weights[SITS_ON_GUNS] * stance.firepower;
  const usual = weights[EAGERNESS[role]] * stake * (1 - Math.min(MOST_RELUCTANCE, reluctance));
  return usual + Math.min(usual, battle.weights[STING_OF_FIRE] * fireOn(battle, unit));
}

/** How far past the centre line the front of the other blocks will be, on average, once they have moved. */
function lineOf(battle: Battle, unit: UnitId): number {
  const player = battle.owner(unit);
  let total = 0;
  let weight = 0;
  for (let friend = battle.firstUnit(player); friend < battle.endUnit(player); friend++) {
    if (friend === unit || !battle.isStanding(friend) || roleOf(battle, friend) !== Role.Block) continue;
    const troop = battle.troops[friend];
    const toCome = battle.marked(friend, Mark.DoneMoving) || !isFree(battle, friend) ? 0 : 2 * troop.movement;
    total +=
      troop.points *
      (advanceOf(battle, player, battle.x(friend), battle.y(friend)) + battle.halfDepth(friend) + toCome);
    weight += troop.points;
  }
  return weight === 0 ? battle.field.depth : (total / weight) | 0;
}
