/** The numbers that steer the script. Each has its value in the frozen script "v1", which never changes. */
import type { Dial, Weights } from "../../../core/script.js";

/** The value in v1, and a step that shows in results. */
const DIALS = {
  /** What each unit adds to its worth by counting toward the break point, as a share of the mean unit's cost. */
  breakWorth: [0.4, 0.15],
  /** Shares of a unit's worth: for a full move toward the enemy, for any charge, and what an evade costs. */
  progress: [0.16, 0.04],
  boldness: [0.04, 0.03],
  evadeCost: [0.12, 0.04],
  /** How much a charge is worth more against an enemy that friends are fighting, as a share of the enemy's worth. */
  gangingUp: [0.18, 0.06],
  /** The weights of the charges that a place invites, and of those that it opens. */
  caution: [0.6, 0.15],
  threat: [0.35, 0.1],
  /** The share of an enemy's worth that each shot is worth. */
  shot: [0.018, 0.005],
  /** How much the orders that a character has yet to give weigh against another to the same brigade. */
  patience: [1, 0.25],
  /** The least chance at which an order is given at all. */
  leastChance: [0.15, 0.05],
  /** What a pursuit is worth beyond its odds, as a share of the unit's worth. */
  bloodlust: [0.08, 0.04],
  /** The chance of winning from which a character joins a fight. */
  heroism: [0.7, 0.1],
  /** What a scenario's point is worth, in mean units. */
  objective: [0.5, 0.15],
} as const;

export type Setting = Readonly<Record<keyof typeof DIALS, number>>;

const STEPS_IN_RANGE = 5;

export const V1: Weights = Object.fromEntries(Object.entries(DIALS).map(([name, [value]]) => [name, value]));

/** A beginner rushes on, overlooks the enemy's charges, and repeats orders on long odds. */
export const NOVICE: Weights = {
  ...V1,
  caution: 0.1,
  progress: 0.3,
  boldness: 0.25,
  gangingUp: 0,
  patience: 0.2,
  heroism: 0.35,
};

export function dials(): Dial[] {
  return Object.entries(DIALS).map(([name, [value, step]]) => ({
    name,
    step,
    least: Math.max(0, value - STEPS_IN_RANGE * step),
    most: value + STEPS_IN_RANGE * step,
  }));
}

export function settingOf(weights: Weights): Setting {
  return { ...V1, ...weights } as Setting;
}
