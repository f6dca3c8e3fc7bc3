import type { Battle } from "../battle.js";
import { Situation } from "../compile/effects.js";
import type { Blow } from "../compile/style.js";
import { Quality, Reroll, type Terms, term } from "../compile/terms.js";
import { Face, NONE, Status, type UnitId } from "../state/vocabulary.js";
import { headcount } from "../units/formation.js";
import { explained, rollEach, rolled, rollOut } from "../units/rolls.js";
import { shareHits } from "../units/share-hits.js";
import { Hits } from "../units/wounding.js";
import { garrisonFacing } from "./assault.js";
import {
  earnsAttackOn,
  HITS_ANYWAY,
  hitRerolls,
  neededToHit,
  parryToHit,
  poisonsOn,
  skillAgainst,
  toHit,
} from "./chances.js";
import { skillOf } from "./fear.js";
import { type Gang, isDuelling, isFigure, situationOf, styleOf } from "./gangs.js";
import { ledger, Manner } from "./ledger.js";

const ASSAULTS_MOUNTED = term("assaults-mounted");
const EARNS_NONE_IN_SUPPORT = term("earns-none-in-support");
const FIGHTS_OVER_TROOPS = term("fights-over-troops");
const ONES_HIT_OWN_UNIT = term("ones-hit-own-unit");
const HIT_ON_SIX = term("hitOnSix");
const PARRIES_ALL_ROUND = term("parries-all-round");
const HITS_IF_ALL_HIT = term("hitsIfAllHit");
const REROLL_ENEMY_WARD = term("rerollEnemyWard");
const REROLL_TO_WOUND = term("rerollToWound");

export const POSTS = ["Champion", "Standard bearer", "Musician"];

const hits = new Hits();
/** The sixes and the ones of the last `rollToHit`. */
let sixesToHit = 0;
let onesToHit = 0;
const kindled = new WeakMap<Terms, Terms>();

export function situationIn(battle: Battle, member: UnitId, gang: Gang): Situation {
  if (gang.isHack) return situationOf(battle, member) & Situation.Frenzied;
  return situationOf(battle, member) | (gang.inChallenge ? Situation.Challenge : 0);
}

/** The attacks of so many models, none of which makes more than `most`. Random Attacks are rolled for each. */
export function countAttacks(battle: Battle, blow: Blow, models: number, most = Number.MAX_SAFE_INTEGER): number {
  if (blow.random === 0) return models * Math.min(blow.attacks, most);
  let total = 0;
  for (let model = 0; model < models; model++) {
    let attacks = blow.attacks;
    for (let head = 0; head < blow.heads; head++) attacks += rollOut(battle, "random attacks", blow.random);
    total += Math.min(most, Math.max(0, attacks));
  }
  return total;
}

function rolledAtLeast(face: number): number {
  return face > 6 ? 0 : face === 6 ? rolled.sixes : rolled.sixes + rolled.fives;
}

/** Fire re-rolls its failures to wound against a garrison. */
function inBuilding(terms: Terms): Terms {
  const known =
    kindled.get(terms) ?? terms.map((value, id) => (id === REROLL_TO_WOUND ? value | Reroll.Failures : value));
  kindled.set(terms, known);
  return known;
}

/** Rolls to hit, and returns the hits. They are scratch space. */
export function rollToHit(battle: Battle, gang: Gang, blow: Blow, attacks: number): Hits {
  const { striker, victim } = gang;
  const target = battle.troops[victim];
  const situation = situationIn(battle, victim, gang);
  const facts = situation | (gang.onChampion ? Situation.Champion : 0);
  const defence = target.defences.against(blow.qualities, battle.weapon(victim), facts);
  hits.of(blow, attacks, striker, true);
  sixesToHit = 0;
  onesToHit = 0;
  hits.situation = situation;
  if (gang.isHack) return hits;
  const isFacing = gang.face === Face.Front || defence.terms[PARRIES_ALL_ROUND] !== 0;
  hits.mayParry = isFacing && !battle.is(victim, Status.Frenzied);
  if (blow.qualities & Quality.Flaming && battle.isGarrison(gang.foe)) hits.terms = inBuilding(blow.terms);
  if (gang.wardRerolls !== Reroll.None)
    hits.terms = hits.terms.with(REROLL_ENEMY_WARD, hits.terms[REROLL_ENEMY_WARD] | gang.wardRerolls);
  if (target.type.mounted && !target.terms[ASSAULTS_MOUNTED] && garrisonFacing(battle, gang.foe) !== NONE)
    hits.piercing += target.styles.armourOfMount;

  const style = styleOf(battle, victim);
  const enemy = (gang.onChampion ? style.champion : style.rider)[situation];
  const enemySkill = skillOf(battle, victim, gang.onChampion || target.weaponSkill > 0 ? enemy.skill : 0);
  const skill = skillAgainst(skillOf(battle, striker, blow.skill), target);
  const least = isFacing ? parryToHit(style, defence) : 0;
  const needed = neededToHit(blow, skill, skillAgainst(enemySkill, battle.troops[striker]), defence, least);
  if (needed === HITS_ANYWAY) return hits;
  const rerolls = hitRerolls(blow, situationIn(battle, striker, gang), target, enemy, defence);
  if (battle.dice.explains)
    battle.dice.why = explained(`WS ${skill} against WS ${enemySkill}`, toHit(skill, enemySkill), needed);
  hits.count = rollEach(battle, "to hit", attacks, needed, rerolls);
  hits.poisoned = rolledAtLeast(poisonsOn(blow));
  sixesToHit = rolled.sixes;
  if (blow.terms[ONES_HIT_OWN_UNIT]) onesToHit = battle.dice.showing(1);
  if (blow.terms[HITS_IF_ALL_HIT] && hits.count === attacks && (gang.onChampion || battle.models(victim) === 1))
    hits.count += rollOut(battle, "further hits", blow.terms[HITS_IF_ALL_HIT]);
  const earned = gang.touching === 0 && blow.terms[EARNS_NONE_IN_SUPPORT] ? 0 : rolledAtLeast(earnsAttackOn(blow));
  if (earned === 0) return hits;
  hits.count += rollEach(battle, "to hit, extra attacks", earned, needed, rerolls);
  hits.poisoned += rolledAtLeast(poisonsOn(blow));
  sixesToHit += rolled.sixes;
  return hits;
}

export function rollAttacks(
  battle: Battle,
  gang: Gang,
  blow: Blow,
  attacks: number,
  by: "models" | "champion" | "mounts" | "crew",
): void {
  if (attacks === 0) return;
  battle.listener?.({ kind: "attacks", unit: gang.striker, by, count: attacks, target: gang.victim });
  if (gang.onChampion && !gang.inChallenge)
    battle.listener?.({ kind: "rule", rule: "Champion", unit: gang.striker, detail: "these are aimed at him" });
  if (gang.post !== NONE)
    battle.listener?.({ kind: "rule", rule: POSTS[gang.post], unit: gang.striker, detail: "these are aimed at him" });
  rollToHit(battle, gang, blow, attacks);
  const sixes = sixesToHit;
  const ones = onesToHit;
  ledger.land(battle, gang, hits, by === "mounts" ? Manner.Kick : Manner.Blow);
  if (ones > 0) betray(battle, gang.striker, blow, ones);
  const venom = sixes > 0 ? blow.terms[HIT_ON_SIX] : 0;
  if (venom > 0)
    ledger.land(battle, gang, hits.plain(sixes, venom, gang.striker, true).at(venom, Quality.Magical), Manner.Crush);
}

function betray(battle: Battle, striker: UnitId, blow: Blow, count: number): void {
  const unit = battle.host(striker);
  if (headcount(battle, unit) === 1) return;
  battle.listener?.({ kind: "attacks", unit: striker, by: "models", count, target: unit });
  shareHits(battle, unit, hits.of(blow, count, striker, true));
}

function hasDuellist(battle: Battle, unit: UnitId): boolean {
  for (let member = unit; member !== NONE; member = battle.nextMember(member))
    if (isDuelling(battle, member)) return true;
  return false;
}

function isShared(battle: Battle, unit: UnitId, by: string): boolean {
  const next = battle.nextMember(unit);
  if (next === NONE || hasDuellist(battle, unit)) return false;
  return by !== "stomps" || battle.troops[next].terms[FIGHTS_OVER_TROOPS] === 0;
}

/** Stomps and Impact Hits are shared out like shots, but neither enter a challenge nor leave one. */
export function crush(battle: Battle, gang: Gang, by: "stomps" | "impact hits" | "grinding", blows: Hits): void {
  if (blows.count === 0) return;
  const { striker, foe, victim, onChampion, post } = gang;
  if (by === "grinding")
    battle.listener?.({ kind: "rule", rule: "Grinding Attacks", unit: striker, detail: "grinds on" });
  battle.listener?.({
    kind: "attacks",
    unit: striker,
    by: by === "grinding" ? "impact hits" : by,
    count: blows.count,
    target: gang.inChallenge ? victim : foe,
  });
  blows.situation = situationIn(battle, gang.inChallenge ? victim : foe, gang);
  if (gang.inChallenge) ledger.land(battle, gang, blows, Manner.Crush);
  else if (isShared(battle, foe, by)) shareHits(battle, foe, blows);
  else {
    gang.victim = isFigure(battle, foe) ? victim : foe;
    gang.onChampion = false;
    gang.post = NONE;
    ledger.land(battle, gang, blows, Manner.Crush);
    gang.victim = victim;
    gang.onChampion = onChampion;
    gang.post = post;
  }
}
