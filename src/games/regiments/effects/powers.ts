import type { Action } from "../../../core/action.js";
import { Order, orderOf, targetOf } from "../actions.js";
import type { Battle } from "../battle.js";
import type { Answering } from "../chapter.js";
import type { MomentId, Power } from "../compile/library.js";
import { term } from "../compile/terms.js";
import { Cause, WHOLE } from "../deeds/deed.js";
import { NONE, Presence, Question, type UnitId } from "../state/vocabulary.js";
import { resumeTerrainPower, stirTerrain } from "../table/terrain-effects.js";
import type { Options } from "../tactics/options.js";
import { Harm } from "../units/harm.js";
import { spendSource } from "./enchantments.js";

/** A power that works once is kept for a use worth this many points, less as the battle nears its end. */
const WORTH_SAVING = 25;

const LINGERS = term("lingers");

const cause = new Cause();

export function isReady(battle: Battle, bearer: UnitId, power: Power): boolean {
  if (power.turn !== undefined && (power.turn === "own") !== (battle.owner(bearer) === battle.active)) return false;
  return power.applies(battle, bearer, bearer);
}

/**
 * Makes a member's powers for a moment due. They act, and optional ones are asked about, when the work in hand returns
 * to the engine. So it is safe to call at any time, for the dead too.
 */
export function rouse(battle: Battle, member: UnitId, at: MomentId, other: UnitId = NONE): void {
  if (battle.library.isHeeded[at] === 0) return;
  for (const power of battle.troops[member].powers)
    if (power.at === at && isReady(battle, member, power)) battle.addDuePower(power.id, member, other);
}

export function rouseUnit(battle: Battle, unit: UnitId, at: MomentId, other: UnitId = NONE): void {
  if (battle.library.isHeeded[at] === 0) return;
  for (let member = unit; member !== NONE; member = battle.nextMember(member)) rouse(battle, member, at, other);
}

/** For everyone on the table, the active player's first. */
export function announce(battle: Battle, at: MomentId, other: UnitId = NONE): void {
  if (battle.field.isLively) stirTerrain(battle, at);
  if (battle.library.isHeeded[at] === 0) return;
  for (let i = 0, first = battle.firstUnit(battle.active); i < battle.unitCount; i++) {
    const member = (first + i) % battle.unitCount;
    const isHere = battle.isStanding(battle.host(member)) || battle.presence(member) === Presence.Hidden;
    const { terms } = battle.troops[member];
    if (battle.models(member) > 0 ? isHere : terms[LINGERS]) rouse(battle, member, at, other);
  }
}

/**
 * Uses a member's powers at once, for a moment that cannot wait, and returns the wounds that they caused. Optional ones
 * are used if they seem worth it. Never call it while wounds are queued, or from a deed.
 */
export function usePowersNow(
  battle: Battle,
  member: UnitId,
  at: MomentId,
  other: UnitId = NONE,
  harm = Harm.Alarming,
): number {
  let wounds = 0;
  if (battle.library.isHeeded[at] === 0) return wounds;
  for (const power of battle.troops[member].powers) {
    if (power.at !== at || !isReady(battle, member, power)) continue;
    const target = begin(battle, member, power, other);
    cause.harm = harm;
    if (power.optional && powerWorth(battle, cause, power, target) <= priceOf(battle, power)) continue;
    usePower(battle, cause, member, power, target);
    wounds += cause.wounds;
  }
  return wounds;
}

/** For a moment that may come in the middle of a deed or of a batch of wounds. Its powers must do no harm. */
export function useHarmlessPowers(battle: Battle, member: UnitId, at: MomentId): void {
  if (battle.library.isHeeded[at] === 0) return;
  for (const power of battle.troops[member].powers) {
    if (power.at !== at || !isReady(battle, member, power)) continue;
    usePower(battle, new Cause().begin(battle, member, power.name), member, power, member);
  }
}

/** Returns what the power acts on, or selects from. */
function begin(battle: Battle, bearer: UnitId, power: Power, other: UnitId): UnitId {
  cause.begin(battle, bearer, power.name);
  return other === NONE ? battle.host(bearer) : other;
}

function modelsOf(battle: Battle, target: UnitId): number {
  const { character, role } = battle.troops[target];
  return battle.host(target) === target && !character && role !== "steed" ? WHOLE : battle.models(target);
}

export function powerWorth(
  battle: Battle,
  cause: Cause,
  power: Power,
  target: UnitId,
  models = modelsOf(battle, target),
): number {
  const { targets, deed } = power;
  return targets === null ? deed.worth(battle, cause, target, models) : targets.worth(battle, cause, target, deed);
}

export function priceOf(battle: Battle, power: Power): number {
  return power.once ? (WORTH_SAVING * Math.max(0, battle.field.lastTurn - battle.turn)) / battle.field.lastTurn : 0;
}

/** `chosen` is the target that its player picked from the power's own selector, if he did. */
export function usePower(
  battle: Battle,
  cause: Cause,
  bearer: UnitId,
  power: Power,
  target: UnitId,
  models = modelsOf(battle, target),
  chosen = NONE,
): void {
  const { targets, deed } = power;
  battle.dice.roller = bearer;
  if (power.once || power.optional) battle.listener?.({ kind: "rule", rule: power.name, unit: bearer, detail: "used" });
  if (power.once) spendSource(battle, bearer, power.name);
  if (targets === null) deed.run(battle, cause, target, models);
  else if (chosen === NONE) targets.run(battle, cause, target, deed);
  else deed.run(battle, cause, chosen, targets.modelsOf(battle, chosen));
}

function duePower(battle: Battle): Power {
  return battle.library.powers[battle.duePower];
}

function beginDue(battle: Battle): UnitId {
  return begin(battle, battle.dueBearer, duePower(battle), battle.dueOther);
}

/** Uses the power that has been due longest, or asks whether to. */
export function resumePowers(battle: Battle): void {
  if (!battle.isUnit(battle.dueBearer)) {
    resumeTerrainPower(battle);
    return;
  }
  const power = duePower(battle);
  const bearer = battle.dueBearer;
  const target = beginDue(battle);
  const isUsable = battle.troops[bearer].powers.includes(power) || battle.models(bearer) === 0;
  if (isUsable && power.optional && (power.targets === null || power.targets.find(battle, cause, target).length > 0)) {
    battle.ask(battle.owner(bearer), Question.UsePower, bearer);
    return;
  }
  battle.dropDuePower();
  if (isUsable && !power.optional) usePower(battle, cause, bearer, power, target);
}

/** The targets that the player chooses among, or just `NONE` if there is no choice. */
function choices(battle: Battle): readonly UnitId[] {
  const { targets } = duePower(battle);
  const target = beginDue(battle);
  return targets?.isChosen ? targets.find(battle, cause, target) : [NONE];
}

export const USE_POWER: Answering = {
  whyNot(battle: Battle, action: Action): string | null {
    if (orderOf(action) === Order.Hold) return null;
    if (orderOf(action) !== Order.Use) return `it may use ${duePower(battle).name}, or hold`;
    return choices(battle).includes(targetOf(action))
      ? null
      : "that is not a target for it (-1 where there is no choice)";
  },
  carryOut(battle: Battle, action: Action): void {
    const power = duePower(battle);
    const bearer = battle.dueBearer;
    const target = beginDue(battle);
    battle.dropDuePower();
    if (orderOf(action) === Order.Use)
      usePower(battle, cause, bearer, power, target, modelsOf(battle, target), targetOf(action));
  },
  suggest(battle: Battle, options: Options): void {
    const power = duePower(battle);
    options.addLegal(priceOf(battle, power), Order.Hold, battle.dueBearer);
    for (const chosen of [...choices(battle)]) {
      const target = beginDue(battle);
      const worth =
        chosen === NONE || power.targets === null
          ? powerWorth(battle, cause, power, target)
          : power.deed.worth(battle, cause, chosen, power.targets.modelsOf(battle, chosen));
      options.addLegal(Math.ceil(worth), Order.Use, battle.dueBearer, chosen);
    }
  },
  describe(battle: Battle, action: Action, nameOf: (unit: UnitId) => string): string {
    const { name } = duePower(battle);
    if (orderOf(action) === Order.Hold) return `does not use ${name}`;
    return targetOf(action) === NONE ? `uses ${name}` : `uses ${name} on ${nameOf(targetOf(action))}`;
  },
};
