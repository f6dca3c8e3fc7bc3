import { Fire } from "../actions.js";
import { isWorthAnotherDie } from "../armies/skaven/luck.js";
import type { Battle } from "../battle.js";
import { moment } from "../compile/library.js";
import { term } from "../compile/terms.js";
import { isThere } from "../deeds/deed.js";
import { spendSource } from "../effects/enchantments.js";
import { Mark, NONE, type UnitId } from "../state/vocabulary.js";
import { hitsTakenFor } from "../units/look-out-sir.js";
import { MISFIRE, rollOut } from "../units/rolls.js";
import { shareHits } from "../units/share-hits.js";
import { applyWounds, beginWounds, Hits, resolveHits } from "../units/wounding.js";
import { type Aim, firesMultiple } from "./aim.js";
import { landBall } from "./ball.js";
import { pierce } from "./bolt.js";
import { strikeFriends } from "./into-combat.js";
import { rollArtilleryFor } from "./scatter.js";
import { misfire, type Shot } from "./shot.js";
import { HARDEST_SHOT, rollShotsToHit } from "./to-hit.js";

const PIERCES_RANKS = term("pierces-ranks");
const ALWAYS_HITS = term("shots-always-hit");
const HITS_PER_SHOT = term("hitsPerShot");
const MISFIRES_ON_ONE = term("misfires-on-one");
const MISFIRES_ON_DOUBLE = term("misfires-on-double");
const MISFIRES_ON_SIXES = term("misfires-on-sixes");
const PRESSES_LUCK = term("presses-luck");
const SHOT_WOUNDS = moment("shot-wounds");
const AFTER_SHOOTING = moment("after-shooting");

/** So many sixes among a volley gun's dice are a misfire. */
const SIXES_TO_MISFIRE = 2;

const hits = new Hits();
const shotsNeeding = new Int32Array(HARDEST_SHOT + 2);

/** One firer's dice for its shots, which are lost if they misfire. Returns `NONE` for that. */
function rollRiskyShots(battle: Battle, shot: Shot): number {
  const { riskyDice, terms } = shot.missile;
  let total = 0;
  let misfires = 0;
  for (let die = 0, seen = 0; die < riskyDice; die++) {
    const roll = terms[MISFIRES_ON_DOUBLE] ? battle.dice.total("shots", 1) : rollArtilleryFor(battle, shot, "shots");
    total += roll;
    if (terms[MISFIRES_ON_DOUBLE] ? seen & (1 << roll) : roll === MISFIRE) misfires++;
    seen |= 1 << roll;
    if (terms[PRESSES_LUCK] && (misfires > 0 || !isWorthAnotherDie(die + 1, total))) break;
  }
  if (misfires === 0) return total;
  shot.misfires = misfires;
  shot.shotsRolled = total;
  return NONE;
}

/** One firer's shots, which a 6 makes harder to hit with. Returns whether it misfired. */
function rollVolleyGun(battle: Battle, shot: Shot, needed: number): boolean {
  const { riskyDice, shotsPlus, shotsTimes, terms } = shot.missile;
  let total = shotsPlus;
  let sixes = 0;
  for (let die = 0; die < riskyDice; die++) {
    const roll = battle.dice.total("shots", 1);
    total += roll;
    if (roll === 6) sixes++;
  }
  if (sixes >= SIXES_TO_MISFIRE) shot.misfires = SIXES_TO_MISFIRE;
  else shotsNeeding[needed + (terms[ALWAYS_HITS] ? 0 : sixes)] += total * shotsTimes;
  return sixes >= SIXES_TO_MISFIRE;
}

/** Fills `shotsNeeding`, and returns how many firers misfired. */
function countShots(battle: Battle, shot: Shot, aim: Aim): number {
  const { missile, source, target } = shot;
  const isMultiple = firesMultiple(shot);
  let misfires = 0;
  let total = 0;
  shotsNeeding[HARDEST_SHOT + 1] = 0;
  for (let needed = HARDEST_SHOT; needed >= 2; needed--) {
    const firers = aim.needing[needed];
    shotsNeeding[needed] = !isMultiple ? firers : missile.rolledShots === null ? firers * missile.shots : 0;
    for (let firer = 0; firer < firers && isMultiple && missile.rolledShots !== null; firer++) {
      if (missile.riskyDice > 0 && missile.terms[MISFIRES_ON_SIXES]) {
        if (rollVolleyGun(battle, shot, needed)) misfires++;
        continue;
      }
      const rolled =
        missile.riskyDice > 0 ? rollRiskyShots(battle, shot) : missile.rolledShots.roll(battle, shot, target, "shots");
      if (rolled === NONE) misfires++;
      else shotsNeeding[needed] += rolled * missile.shotsTimes;
    }
    if (firers > 0) shot.needed = needed;
    total += shotsNeeding[needed + 1];
  }
  total += shotsNeeding[2];
  if (total > 0) battle.listener?.({ kind: "attacks", unit: source, by: "shots", count: total, target });
  return misfires;
}

/** Each hit on a character who is picked out may be taken by one of his unit. */
function strikeCharacter(battle: Battle, character: UnitId): void {
  resolveHits(battle, battle.host(character), hits, hitsTakenFor(battle, character, hits.count));
  resolveHits(battle, character, hits, hits.count);
}

function landHits(battle: Battle, shot: Shot, atChampion: boolean): void {
  const { source, target, fire, missile } = shot;
  const unit = battle.host(target);
  if (!shot.atCharger && (!missile.isPlain || battle.rules.shooting.intoCombat))
    strikeFriends(battle, source, unit, hits);
  if (fire === Fire.Sniper) resolveHits(battle, target, hits, hits.count, atChampion);
  else if (missile.ball !== null) for (let ball = 0; ball < hits.count; ball++) landBall(battle, shot, hits, unit);
  else if (target !== unit) strikeCharacter(battle, target);
  else if (!hits.terms[PIERCES_RANKS]) shareHits(battle, target, hits);
  else
    for (let bolt = 0; bolt < hits.count; bolt++)
      pierce(battle, shot, target, hits, hits.strength, bolt < hits.poisoned);
}

/** Each model has its own range and cover, so what is not the same for all of them is given together. */
function shotWords(battle: Battle, shot: Shot, needed: number): string {
  const { missile, source, atCharger } = shot;
  const penalties = {
    moving: !atCharger && battle.marked(battle.host(source), Mark.Moved) ? missile.movedPenalty : 0,
    "standing and shooting": atCharger ? missile.reactionPenalty : 0,
    "multiple shots": firesMultiple(shot) ? missile.multiplePenalty : 0,
  };
  const rest = Object.values(penalties).reduce((left, penalty) => left - penalty, needed - (7 - missile.skill));
  const all = Object.entries({
    ...penalties,
    [rest > 0 ? "range, cover or the target" : "the shooter or the target"]: rest,
  });
  const causes = all.flatMap(([cause, penalty]) =>
    penalty === 0 ? [] : [`${penalty > 0 ? "-" : "+"}${Math.abs(penalty)} for ${cause}`],
  );
  return [`BS ${missile.skill}`, ...causes].join(", ");
}

/**
 * Rolls one weapon's shots, for the firers that `aim` has found. A plain weapon's wounds are left queued, so that a
 * unit's shots fall together.
 */
export function rollShots(battle: Battle, shot: Shot, aim: Aim, atChampion = false): void {
  const { missile, source, target } = shot;
  const unit = battle.host(target);
  if (!missile.isPlain) applyWounds(battle, shot.harm);
  let misfires = countShots(battle, shot, aim);
  shot.rollStrength(battle);
  hits.of(missile.warhead.against(battle.troops[target], battle.isGarrison(unit)), 0, source);
  if (shot.strength > 0) hits.at(shot.strength);
  for (let needed = 2; needed <= HARDEST_SHOT; needed++) {
    const shots = shotsNeeding[needed];
    if (battle.dice.explains && shots > 0 && !hits.terms[ALWAYS_HITS])
      battle.dice.why = shotWords(battle, shot, needed);
    if (hits.terms[ALWAYS_HITS]) hits.count += shots;
    else if (shots > 0) misfires += rollShotsToHit(battle, hits, unit, shots, needed) * hits.terms[MISFIRES_ON_ONE];
  }
  const multiplier = hits.terms[HITS_PER_SHOT];
  for (let left = multiplier === 0 ? 0 : hits.count; left > 0; left--)
    hits.count += rollOut(battle, "hits", multiplier) - 1;
  if (isThere(battle, target)) landHits(battle, shot, atChampion);
  if (missile.spends !== null) spendSource(battle, source, missile.spends);
  if (missile.isPlain) return;

  shot.wounds += applyWounds(battle, shot.harm);
  if (shot.wounds > 0 && isThere(battle, target)) shot.usePowers(battle, SHOT_WOUNDS, target);
  if (misfires === 0) shot.usePowers(battle, AFTER_SHOOTING, source);
  for (; misfires > 0 && isThere(battle, source); misfires--) misfire(battle, shot, null);
  beginWounds();
}
