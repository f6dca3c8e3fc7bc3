import type { Battle } from "../battle.js";
import { attackOf } from "../compile/attack.js";
import { Situation } from "../compile/effects.js";
import { type Blow, EVERY_STEP, INITIATIVE_TEN_STEP, SPECIAL_ATTACK, STRIKES_LAST_STEP } from "../compile/style.js";
import { Quality, Trait, term, termsOf } from "../compile/terms.js";
import { Conduct } from "../state/combat-state.js";
import { NONE, type UnitId } from "../state/vocabulary.js";
import { handlerShare } from "../units/handlers.js";
import { rollOut } from "../units/rolls.js";
import { typeOf } from "../units/steeds.js";
import { Hits, woundsLost } from "../units/wounding.js";
import { countAttacks, crush, rollAttacks, situationIn } from "./attacks.js";
import { hasBaseAura, stylesUnder } from "./base-auras.js";
import { crushFor } from "./chances.js";
import { nextFighting } from "./contacts.js";
import { Fighters } from "./fighters.js";
import { type Gang, type Gangs, situationOf, styleOf } from "./gangs.js";
import { isStandIn } from "./honour.js";
import { afterImpact, impactOf, rollImpactHits } from "./impact.js";
import { ledger } from "./ledger.js";
import { SpecialAttacks } from "./special-attacks.js";
import { silence } from "./step-up.js";

const ASSAULTS_MOUNTED = term("assaults-mounted");
const IDLE_MODELS = term("idleModels");
const EARNS_NONE_IN_SUPPORT = term("earns-none-in-support");
const ATTACKS_LOST_PER_WOUND = term("attacksLostPerWound");
const SECOND_RANK_ATTACKS = term("secondRankAttacks");
const GRINDING_ATTACKS = term("grindingAttacks");
const ONLY_AHEAD = term("only-ahead");
const COUCHED = term("couched");
const MAGICAL = term("magical");
const MAGICAL_STOMPS = term("magical-stomps");
const STOMP_HITS = term("stompHits");
const REROLLS_STOMP = term("rerolls-stomp-wounds");
const HARD_HOOVES = termsOf([{ rerollToWound: "failures" }]);

const fighters = new Fighters();
const specials = new SpecialAttacks();
const hits = new Hits();
const members: UnitId[] = [];
const stepsOfMembers: number[] = [];

/** Fights one round among the units marked as in the fight, from the quickest blows to the slowest. */
export function exchangeBlows(battle: Battle, withImpact: boolean): void {
  let steps = withImpact ? 1 << INITIATIVE_TEN_STEP : 0;
  let count = 0;
  let isOrderUpset = false;
  for (let unit = nextFighting(battle, 0); unit !== NONE; unit = nextFighting(battle, unit + 1)) {
    // Characters are listed too, since one who outlives his troops fights on as a unit.
    const head = count;
    for (let member = unit; member !== NONE; member = battle.nextMember(member)) {
      const own = stepsOf(battle, member);
      for (let before = head; before < count; before++) stepsOfMembers[before] |= own;
      members[count] = member;
      stepsOfMembers[count++] = own;
      steps |= own;
      isOrderUpset ||= hasBaseAura(battle, member);
    }
  }
  if (isOrderUpset) {
    steps = EVERY_STEP;
    stepsOfMembers.fill(steps);
  }

  ledger.openRound();
  while (steps !== 0) {
    const step = 31 - Math.clz32(steps);
    steps ^= 1 << step;
    ledger.begin();
    specials.begin();
    const isImpact = withImpact && step === INITIATIVE_TEN_STEP;
    for (let i = 0; i < count; i++) {
      if (isImpact && battle.isEngaged(members[i])) rollImpactHits(battle, members[i]);
      if ((stepsOfMembers[i] & (1 << step)) === 0 || !battle.isEngaged(members[i])) continue;
      fighters.muster(battle, members[i]);
      if (!battle.rules.stepUp) silence(battle, members[i], fighters);
      for (let gang = 0; gang < fighters.count; gang++) strike(battle, fighters.gangs[gang], step);
    }
    ledger.settle(battle);
    if (isImpact) {
      const lost = [woundsLost[0], woundsLost[1]];
      for (let i = 0; i < count; i++) afterImpact(battle, members[i], lost[battle.enemyOf(members[i])]);
    }
    specials.resolve(battle);
  }
  for (let player = 0; player < 2; player++) {
    const overkill = Math.min(ledger.overkill[player], battle.rules.combat.maxOverkill);
    battle.scoreWounds(player === 0 ? 0 : 1, overkill);
    if (overkill > 0) battle.listener?.({ kind: "rule", rule: "Overkill", unit: NONE, detail: `+${overkill}` });
  }
}

/** Lets all the blows of some gangs fall together, for no score. */
export function strikeAtOnce(battle: Battle, { gangs, count }: Gangs): void {
  ledger.begin();
  specials.begin();
  for (let step = 31 - Math.clz32(EVERY_STEP); step >= 0; step--)
    for (let i = 0; i < count; i++) strike(battle, gangs[i], step);
  ledger.settle(battle);
  specials.resolve(battle);
}

/** A bit for each step at which a member strikes. */
function stepsOf(battle: Battle, member: UnitId): number {
  const { steps } = styleOf(battle, member);
  const situation = situationOf(battle, member);
  const inDuel = battle.rival(member) === NONE ? 0 : steps[situation | Situation.Challenge];
  return steps[situation] | inDuel | battle.troops[member].styles.otherSteps;
}

/** Those in contact roll first, as only they can earn further attacks. */
function strikeApart(battle: Battle, gang: Gang, step: number): void {
  const { touching, supporting } = gang;
  gang.supporting = 0;
  strike(battle, gang, step);
  gang.touching = 0;
  gang.supporting = supporting;
  strike(battle, gang, step);
  gang.touching = touching;
}

/** A lance or a braced spear is of no help to the side, and a lance of none against a building. */
function isAwkward(battle: Battle, gang: Gang, { terms }: Blow): boolean {
  return (terms[ONLY_AHEAD] !== 0 && !gang.isAhead) || (terms[COUCHED] !== 0 && battle.isGarrison(gang.foe));
}

/** Makes any Crush Attacks that are due, and returns whether those in contact have given up their blows for them. */
function crushInstead(battle: Battle, gang: Gang, blow: Blow, step: number, by: "models" | "mounts"): boolean {
  if (gang.touching === 0 || (step !== blow.step && step > STRIKES_LAST_STEP)) return false;
  const situation = situationIn(battle, gang.striker, gang);
  const attack = crushFor(blow, battle.troops[gang.victim], battle.weapon(gang.victim), situation);
  if (attack === null) return false;
  if (step === blow.step) battle.addConduct(gang.striker, Conduct.Crushing);
  if (step === STRIKES_LAST_STEP && battle.hasConduct(gang.striker, Conduct.Crushing)) {
    battle.listener?.({ kind: "rule", rule: "Crush Attack", unit: gang.striker, detail: "puts all into one blow" });
    rollAttacks(battle, gang, attack, gang.touching * attack.attacks, by);
  }
  return true;
}

function strike(battle: Battle, gang: Gang, step: number): void {
  if (gang.touching + gang.supporting === 0 || battle.hasConduct(gang.striker, Conduct.Cowed)) return;
  const troop = battle.troops[gang.striker];
  const styles = stylesUnder(troop.styles, gang.under);
  const style = styles.against(battle.weapon(gang.striker), battle.troops[gang.victim]);
  const situation = situationIn(battle, gang.striker, gang);
  if (step !== STRIKES_LAST_STEP && (style.steps[situation] & (1 << step)) === 0) return;
  battle.dice.roller = gang.striker;
  const hasPowers = troop.powers.length > 0;
  const isChampion = gang.isChampion && !isStandIn(battle, gang.striker);
  const blow = (isChampion ? style.champion : style.rider)[situation];
  if (blow.terms[EARNS_NONE_IN_SUPPORT] && gang.touching > 0 && gang.supporting > 0) {
    strikeApart(battle, gang, step);
    return;
  }
  const touching = blow.crush !== null && crushInstead(battle, gang, blow, step, "models") ? 0 : gang.touching;
  if (blow.step === step && blow.heads > 0 && !(hasPowers && specials.offer(battle, gang, false, blow))) {
    const most = troop.type.supportingAttacks;
    const seconds = blow.terms[SECOND_RANK_ATTACKS] === 0 ? 0 : Math.min(gang.seconds, gang.supporting);
    const attacks =
      countAttacks(battle, blow, Math.max(0, touching - (gang.isChampion ? 0 : blow.terms[IDLE_MODELS]))) +
      countAttacks(battle, blow, seconds, most + blow.terms[SECOND_RANK_ATTACKS]) +
      countAttacks(battle, blow, gang.supporting - seconds, most) -
      (touching > 0 ? blow.terms[ATTACKS_LOST_PER_WOUND] * battle.wounds(gang.striker) : 0);
    const usual = styles.plain[battle.weapon(gang.striker)] ?? style;
    const struck = isAwkward(battle, gang, blow)
      ? (isChampion ? usual.champion : usual.rider)[situation & ~Situation.Charging]
      : blow;
    rollAttacks(battle, gang, struck, Math.max(0, attacks), gang.isChampion ? "champion" : "models");
  }
  // Mounts, further crew and Stomps never support.
  if (gang.touching === 0) return;
  // Each of a war machine's crew counts as a model, but it has its further parts only once.
  const bases = troop.terms[Trait.WarMachine] ? 1 : gang.touching;
  for (const part of style.parts) {
    if (part[situation].step !== step) continue;
    const attacks = countAttacks(battle, part[situation], bases) * handlerShare(battle, gang.striker);
    rollAttacks(battle, gang, part[situation], Math.round(attacks), "crew");
  }
  const crew = isChampion && style.championsCrew !== null ? style.championsCrew[situation] : null;
  if (crew !== null && crew.step === step) rollAttacks(battle, gang, crew, countAttacks(battle, crew, 1), "crew");
  // Riders leave their mounts outside a building.
  if (troop.type.mounted && !troop.terms[ASSAULTS_MOUNTED] && battle.isGarrison(gang.foe)) return;
  const kick = style.mount === null ? null : style.mount[situation];
  const isCrushing = kick !== null && kick.crush !== null && crushInstead(battle, gang, kick, step, "mounts");
  // A chariot's beasts fight only to the front.
  if (kick !== null && kick.step === step && kick.heads > 0 && (gang.isAhead || troop.unit.hull === null)) {
    const struck = isAwkward(battle, gang, kick) ? (style.mount?.[situation & ~Situation.Charging] ?? kick) : kick;
    if (!(hasPowers && specials.offer(battle, gang, true, kick)) && !isCrushing)
      rollAttacks(battle, gang, struck, countAttacks(battle, kick, gang.touching), "mounts");
  }
  const grinder = kick?.terms[GRINDING_ATTACKS] ? kick : blow;
  if (grinder.terms[GRINDING_ATTACKS] && grinder.ownStep === step) grind(battle, gang, grinder);
  if (step === STRIKES_LAST_STEP && troop.terms[Trait.Stomp] && (kick ?? blow).heads > 0) stomp(battle, gang);
}

/** A model that has Impact Hits to make in this round makes those instead. */
function grind(battle: Battle, gang: Gang, blow: Blow): void {
  if (!gang.isHack && impactOf(battle, gang.striker) !== 0) return;
  const { bodyStrength } = battle.troops[gang.striker];
  let count = 0;
  for (let model = 0; model < gang.touching; model++)
    count += rollOut(battle, "grinding attacks", blow.terms[GRINDING_ATTACKS]);
  const qualities = SPECIAL_ATTACK | Quality.CloseCombat | (blow.qualities & Quality.Magical);
  crush(battle, gang, "grinding", hits.plain(count, bodyStrength, gang.striker, true).at(bodyStrength, qualities));
}

function stomp(battle: Battle, gang: Gang): void {
  if (!typeOf(battle, gang.inChallenge ? gang.victim : gang.foe).stompable) return;
  const { terms, bodyStrength, styles } = battle.troops[gang.striker];
  let count = 0;
  for (let model = 0; model < gang.touching; model++)
    count += terms[STOMP_HITS] === 0 ? 1 : rollOut(battle, "thunderstomp", terms[STOMP_HITS]);
  if (terms[REROLLS_STOMP]) hits.of(attackOf(bodyStrength, HARD_HOOVES, 0), count, gang.striker, true);
  else hits.plain(count, bodyStrength, gang.striker, true);
  const isMagical = terms[MAGICAL_STOMPS] || (battle.rules.combat.plainSpecialAttacks && styles.impactTerms[MAGICAL]);
  crush(battle, gang, "stomps", hits.at(bodyStrength, SPECIAL_ATTACK | (isMagical ? Quality.Magical : 0)));
}
