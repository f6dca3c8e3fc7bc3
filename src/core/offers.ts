/** The makings of any game's offers. */
import { ACTION_SIZE, type Action } from "./action.js";
import type { Field, Setting } from "./umpire.js";

export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
}

export function actionOf(...words: number[]): Action {
  return Int32Array.from({ length: ACTION_SIZE }, (_, slot) => words[slot] ?? 0);
}

export function sumOf(...parts: readonly ArrayLike<number>[]): Action {
  return actionOf().map((_, slot) => parts.reduce((sum, part) => sum + (part[slot] ?? 0), 0));
}

export function setting(label: string, slot: number, value: number, target?: number): Setting {
  return { label, add: range(0, ACTION_SIZE).map((each) => (each === slot ? value : 0)), target };
}

export function numberField(label: string, slot: number, values: readonly number[], usual = values[0]): Field {
  return {
    label,
    settings: values.map((value) => setting(String(value), slot, value)),
    usual: Math.max(0, values.indexOf(usual)),
  };
}
