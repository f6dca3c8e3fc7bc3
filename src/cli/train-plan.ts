/** What `train` was asked for, and whether that is the run which its folder already holds. */
import { METHODS, type Method } from "../../agents/explorer.js";
import { HELD_OUT } from "../content/field.js";
import { clamp } from "../core/box.js";
import { InputError } from "../core/input-error.js";
import { freshSeed } from "../harness/seeds.js";
import type { Limits, Plan } from "../training/plan.js";
import type { ContentArgs } from "./play.js";
import { shellWords } from "./print.js";

export const DEFAULT_MINUTES = 5;
/** Unless --games says otherwise, a generation's games grow with the time, within these bounds. */
export const GAMES = { perMinute: 8, least: 8, most: 800 };

export interface PlanArgs extends ContentArgs {
  readonly minutes?: number;
  readonly generations?: number;
  readonly games?: number;
  readonly seed?: string;
  readonly method?: Method;
  readonly from?: string;
  readonly holdOut?: string[];
}

const FLAGS: Readonly<Record<keyof Plan, string>> = {
  from: "--from",
  rules: "--rules",
  scenario: "--scenario",
  games: "--games",
  seed: "--seed",
  method: "--method",
  lists: "--lists",
  heldOut: "--hold-out",
};

function given({ seed, games, method, rules, scenario, lists, from, holdOut }: PlanArgs): Partial<Plan> {
  if (holdOut?.length === 0) throw new InputError('--hold-out needs the ids of armies, or "none".');
  const heldOut = holdOut?.join() === "none" ? [] : holdOut;
  if (heldOut?.length && (scenario ?? lists) !== undefined)
    throw new InputError("--hold-out is for drawn battles, so it goes with neither --scenario nor --lists.");
  const values = Object.entries({ seed, games, method, rules, scenario, lists, from, heldOut });
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** Only a new net for the main packs keeps armies back unasked. Anyone who names a pack or a net wants all of them. */
function usuallyHeldOut({ rules, scenario, lists, from }: Partial<Plan>): readonly string[] {
  return (rules ?? scenario ?? lists ?? from ?? null) === null ? HELD_OUT : [];
}

export function newPlan(args: PlanArgs): Plan {
  const chosen = given(args);
  const games = clamp(Math.round((args.minutes ?? DEFAULT_MINUTES) * GAMES.perMinute), GAMES.least, GAMES.most);
  const none = { rules: null, scenario: null, lists: null, from: null };
  return { seed: freshSeed(), games, method: METHODS[0], ...none, heldOut: usuallyHeldOut(chosen), ...chosen };
}

/** An option that is left out keeps its value. One that differs is refused. */
export function checkSamePlan(args: PlanArgs, plan: Plan, folder: string): void {
  for (const [key, value] of Object.entries(given(args)) as [keyof Plan, unknown][]) {
    if (String(value) === String(plan[key])) continue;
    const was = plan[key] === null ? `no ${FLAGS[key]}` : `${FLAGS[key]} ${[plan[key]].flat().join(" ") || "none"}`;
    throw new InputError(
      `${folder} holds a run that began with ${was}. Leave ${FLAGS[key]} out to go on with it, or name another folder with --out.`,
    );
  }
}

/** Limits that are left out stay as they were. */
export function limitsOf({ minutes, generations }: PlanArgs, earlier?: Limits): Limits {
  if (minutes === undefined && generations === undefined)
    return earlier ?? { minutes: DEFAULT_MINUTES, generations: null };
  return { minutes: minutes ?? null, generations: generations ?? null };
}

/** It leaves out where the net and its games are kept. */
export function repeatingLine(plan: Plan, { minutes, generations }: Limits): string {
  const { from, rules, scenario, games, method, seed, lists, heldOut } = plan;
  const single = Object.entries({ from, rules, scenario, minutes, generations, games, method, seed });
  const isUsual = String(heldOut) === String(usuallyHeldOut(plan));
  return shellWords([
    ...["sandtable", "train", "--out", "trained"],
    ...single.flatMap(([name, value]) => (value === null ? [] : `--${name}=${value}`)),
    ...(lists === null ? [] : ["--lists", ...lists]),
    ...(isUsual ? [] : ["--hold-out", ...(heldOut.length > 0 ? heldOut : ["none"])]),
  ]);
}
