import type { ArgumentsOf } from "../../../content/regiments/schemas/effect-fields.js";
import type { SHOOTING_DEEDS } from "../../../content/regiments/schemas/shooting.js";
import { cosine, sine } from "../../../core/angles.js";
import { Box, clamp, INCH } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import { type Attack, attackOf } from "../compile/attack.js";
import { isUnconditional } from "../compile/effects.js";
import type { Library } from "../compile/library.js";
import { termsOf } from "../compile/terms.js";
import { SHOT_STRENGTH, Warhead } from "../compile/warhead.js";
import { type Cause, CHAMPION, type Deed, isThere, sideOf } from "../deeds/deed.js";
import { landHits } from "../deeds/harm.js";
import { FOR_GOOD } from "../state/shooting-state.js";
import { NONE, type UnitId } from "../state/vocabulary.js";
import { harmValue } from "../tactics/harm-value.js";
import { meanWounds } from "../units/mean-wounds.js";
import { shareHits } from "../units/share-hits.js";
import { applyWounds, beginWounds, Hits } from "../units/wounding.js";
import { chord, findChord } from "./area.js";
import { meanOfBolt, pierce, rowsFacing } from "./bolt.js";
import { loseShots, pivot } from "./machines.js";
import { rollBearing } from "./scatter.js";
import { firingBase, ownUnit, Shot } from "./shot.js";
import { rollShotsToHit } from "./to-hit.js";

type Given<V extends keyof typeof SHOOTING_DEEDS> = ArgumentsOf<typeof SHOOTING_DEEDS, V>;

/** The share of a shooter's points that one turn of its fire is worth. */
const WORTH_OF_A_SHOT = 0.2;

const hits = new Hits();
const box = new Box();

/** The hits of the weapon being fired, as a deed changes them. With no weapon, they have only the deed's terms. */
class Blow {
  private readonly strength;
  private readonly unarmed: Warhead;

  constructor(
    private readonly given: Pick<Given<"strike">, "strength" | "effects">,
    library: Library,
  ) {
    this.strength = given.strength === undefined ? null : library.quantity(given.strength);
    this.unarmed = new Warhead(0, 0, given.effects, []);
  }

  /** Loads `hits`, with the Strength rolled for or else taken at its mean. */
  load(battle: Battle, cause: Cause, target: UnitId, count: number, rolls: boolean): Hits {
    const isShot = cause instanceof Shot;
    const warhead = isShot ? cause.missile.warhead.with(this.given.effects) : this.unarmed;
    const attack: Attack = warhead.against(battle.troops[target], battle.isGarrison(battle.host(target)));
    let strength = (isShot && cause.strength) || attack.strength;
    if (this.strength !== null) {
      const own = rolls
        ? this.strength.roll(battle, cause, target, "Strength")
        : this.strength.mean(battle, cause, target);
      strength = own <= 0 ? 0 : clamp(Math.round(own) + attack.terms[SHOT_STRENGTH], 1, 10);
    }
    return hits.of(attack, count, cause.source).at(strength, cause.qualities);
  }
}

export function strikeDeed(given: Given<"strike">, library: Library): Deed {
  const count = library.quantity(given.count);
  const blow = new Blow(given, library);
  return {
    run(battle, cause, target, models) {
      if (!isThere(battle, target)) return;
      let total = 0;
      for (let i = Math.max(1, models); i > 0; i--) total += Math.max(0, count.roll(battle, cause, target, "hits"));
      if (total === 0) return;
      const { strength } = blow.load(battle, cause, target, total, true);
      battle.listener?.({
        kind: "rule",
        rule: cause.name,
        unit: target,
        detail: `${total} ${total === 1 ? "hit" : "hits"}${strength > 0 ? ` of Strength ${strength}` : ""}${models === CHAMPION ? " on the champion" : ""}`,
      });
      landHits(battle, cause, target, models, hits, total);
    },
    worth(battle, cause, target, models) {
      if (!isThere(battle, target)) return 0;
      const troop = battle.troops[target];
      blow.load(battle, cause, target, 0, false);
      const each = meanWounds(hits, troop, troop.defences.against(hits.qualities));
      const wounds = each * Math.max(1, models) * count.mean(battle, cause, target);
      return -sideOf(battle, cause, target) * harmValue(battle, target, wounds, models === CHAMPION);
    },
  };
}

export function boltDeed(given: Given<"bolt">, library: Library): Deed {
  const strength = library.quantity(given.strength);
  const attack = attackOf(0, termsOf(given.effects.filter(isUnconditional)), 0);
  return {
    run(battle, cause, target) {
      if (!isThere(battle, target)) return;
      pierce(
        battle,
        cause,
        battle.host(target),
        attack,
        clamp(strength.roll(battle, cause, target, "Strength"), 1, 10),
      );
    },
    worth(battle, cause, target) {
      if (!isThere(battle, target)) return 0;
      const unit = battle.host(target);
      const force = Math.round(strength.mean(battle, cause, target));
      hits.of(attack, 0, NONE).at(force, cause.qualities);
      const wounds = meanOfBolt(battle, unit, hits, force, rowsFacing(battle, cause, unit));
      return -sideOf(battle, cause, unit) * harmValue(battle, unit, wounds);
    },
  };
}

/** The first unit of either side in a random direction and in range, or `NONE`. */
function strayTarget(battle: Battle, shot: Shot): UnitId {
  const bearing = rollBearing(battle);
  const { x, y } = firingBase(battle, shot);
  let first = NONE;
  let nearest = shot.missile.range;
  for (let unit = 0; unit < battle.unitCount; unit++) {
    if (unit === ownUnit(battle, shot) || !battle.isStanding(unit)) continue;
    if (!findChord(battle.footprint(unit, box), x, y, sine(bearing), cosine(bearing))) continue;
    if (chord.enters < 0 || chord.enters > nearest) continue;
    first = unit;
    nearest = chord.enters;
  }
  return first;
}

export function shotsDeed(given: Given<"shots">, library: Library): Deed {
  const count = library.quantity(given.count);
  const blow = new Blow(given, library);
  return {
    run(battle, cause) {
      if (!(cause instanceof Shot)) throw new Error(`${cause.name} has the deed "shots", but is no missile weapon.`);
      const target = given.wild ? strayTarget(battle, cause) : cause.target;
      if (!isThere(battle, target)) return;
      const shots = Math.ceil(given.share * count.roll(battle, cause, target, "shots"));
      battle.listener?.({ kind: "attacks", unit: cause.source, by: "shots", count: shots, target });
      rollShotsToHit(battle, blow.load(battle, cause, target, 0, true), target, shots, cause.needed + given.penalty);
      beginWounds();
      shareHits(battle, target, hits);
      cause.wounds += applyWounds(battle, cause.harm);
    },
    worth: () => 0,
  };
}

export function misfireChartDeed({ effects }: Given<"misfireChart">, library: Library, name: string): Deed {
  const chart = effects.find(({ power }) => power?.at === "misfire")?.power;
  if (chart === undefined) throw new Error(`${name} has the deed "misfireChart", but no power at "misfire" in it.`);
  return library.deeds(chart.do, name);
}

export function misfireRollDeed(given: Given<"misfireRoll">, library: Library, name: string): Deed {
  const dice = library.quantity("D6+misfireBonus");
  const deed = library.deeds(given.do, name);
  return {
    run(battle, cause, target, models) {
      cause.total = dice.roll(battle, cause, target, "misfire");
      if (cause.total <= given.rerollUpTo && cause instanceof Shot && cause.hasMasterGunner)
        cause.total = dice.roll(battle, cause, target, "misfire, re-roll");
      deed.run(battle, cause, target, models);
    },
    worth: () => 0,
  };
}

export function loseShotsDeed({ turns }: Given<"loseShots">): Deed {
  const count = turns === "all" ? FOR_GOOD : turns;
  return {
    run(battle, _cause, target) {
      if (isThere(battle, target)) loseShots(battle, target, count);
    },
    worth(battle, cause, target) {
      if (!isThere(battle, target) || battle.troops[target].missile === null) return 0;
      return -sideOf(battle, cause, target) * WORTH_OF_A_SHOT * Math.min(3, count) * battle.troops[target].points;
    },
  };
}

export function turnAtRandomDeed(): Deed {
  return {
    run(battle, cause, target) {
      if (!isThere(battle, target)) return;
      const unit = battle.host(target);
      const bearing = rollBearing(battle);
      pivot(battle, unit, bearing);
      cause.x = battle.x(unit) + 12 * INCH * sine(bearing);
      cause.y = battle.y(unit) + 12 * INCH * cosine(bearing);
    },
    worth: () => 0,
  };
}
