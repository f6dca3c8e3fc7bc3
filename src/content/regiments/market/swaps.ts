/** The small changes that a player tries on a list, and their descriptions. */
import type { SwapLimits } from "../../market.js";
import { series } from "../../names.js";
import { unitNamed } from "../armies.js";
import { type Line, lineOf } from "../lines.js";
import { itemsOnSale } from "../magic-items.js";
import { offersOf } from "../options.js";
import { isCharacter, pick, shuffled } from "../random-entry.js";
import { optionsFor } from "../random-options.js";
import { loreOf } from "../wizard.js";
import { pickWeighted, type Shopper } from "./shopper.js";

const TRIES = 6;
/** A swap that frees this many points buys a second unit with them. */
const WORTH_A_UNIT = 100;
/** The share of a unit's models that it may give up to pay for something else. */
const MOST_TRIMMED = 0.4;

/** Each makes its change to the entry at `index`, with `free` the other entries that may change. */
type Idea = (shopper: Shopper, index: number, free: readonly Line[]) => boolean;

function indexesOf(shopper: Shopper, lines: readonly Line[]): number[] {
  const indexes = lines.map((line) => shopper.lines.indexOf(line)).filter((index) => index >= 0);
  return shuffled(indexes, shopper.draw.rng);
}

/** Spare points go to the units just bought, or else to one other. */
function spendRest(shopper: Shopper, kept: number, free: readonly Line[]): void {
  const others = indexesOf(shopper, free).filter((index) => shopper.lines[index].unit.models > 1);
  shopper.topUp([...shopper.lines.keys()].slice(kept));
  shopper.topUp(others.slice(0, 1));
}

/** Takes models from one free unit until `points` are left. */
function trim(shopper: Shopper, points: number, free: readonly Line[]): boolean {
  if (shopper.left >= points) return true;
  return indexesOf(shopper, free).some((index) => {
    const { unit } = shopper.lines[index];
    const price = shopper.sourceOf(unit.id)?.data.points ?? 0;
    const fewer = Math.ceil((points - shopper.left) / price);
    const isBearable = fewer <= MOST_TRIMMED * unit.models && unit.models - fewer >= (unit.limits?.minModels ?? 1);
    return isBearable && shopper.rewrite(index, shopper.resized(index, unit.models - fewer));
  });
}

const replace: Idea = (shopper, index, free) => {
  const { unit } = shopper.lines[index];
  shopper.force(shopper.lines.toSpliced(index, 1));
  const kept = shopper.lines.length;
  const others = shopper.draw.army.units.filter((source) => source !== shopper.sourceOf(unit.id));
  const troops = others.filter((source) => !isCharacter(source));
  const wantsCharacter = unit.general || (unit.character && shopper.draw.rng.below(2) === 0);
  if (!shopper.buy({ from: wantsCharacter ? others.filter(isCharacter) : troops, tries: TRIES })) return false;
  if (shopper.left >= WORTH_A_UNIT) shopper.buy({ from: troops, tries: TRIES });
  spendRest(shopper, kept, free);
  return true;
};

const disband: Idea = (shopper, index, free) => {
  shopper.force(shopper.lines.toSpliced(index, 1));
  shopper.topUp(indexesOf(shopper, free).slice(0, 3));
  return true;
};

const shrink: Idea = (shopper, index, free) => {
  const { unit } = shopper.lines[index];
  const models = Math.max(unit.limits?.minModels ?? 1, Math.round((1 - MOST_TRIMMED) * unit.models));
  if (models >= unit.models) return false;
  const smaller = lineOf(shopper.resized(index, models), shopper.lines.slice(0, index), shopper.draw);
  shopper.force(shopper.lines.with(index, smaller));
  const kept = shopper.lines.length;
  if (shopper.draw.rng.below(2) === 0)
    shopper.buy({ from: shopper.draw.army.units.filter((source) => !isCharacter(source)), tries: TRIES });
  spendRest(shopper, kept, free);
  return true;
};

const reequip: Idea = (shopper, index, free) => {
  const { entry, unit } = shopper.lines[index];
  const data = shopper.sourceOf(unit.id)?.data;
  const offers = data === undefined ? [] : offersOf(data);
  const taken = unit.limits?.taken ?? {};
  const held = offers.filter(({ name }) => Object.hasOwn(taken, name));
  const open = offers.filter(({ option }) => option.per !== "each" && option.points > 0);
  if (data === undefined || open.length === 0) return false;
  const offer = pick(open, shopper.draw.rng);
  const wanted = held.includes(offer)
    ? held.filter((each) => each !== offer && each.parent !== offer)
    : [offer, ...held];
  const counted = optionsFor(data, wanted).map((name) => (taken[name] > 1 ? `${taken[name]} ${name}` : name));
  // Items and lores may have been written among the options.
  const items = itemsOnSale(shopper.draw.army)
    .filter(({ name }) => Object.hasOwn(taken, name) && !offers.some((each) => each.name === name))
    .flatMap(({ name }) => Array<string>(taken[name]).fill(name));
  const changed = lineOf(
    { ...entry, options: counted, items, lore: loreOf(unit) },
    shopper.lines.slice(0, index),
    shopper.draw,
  );
  if (!trim(shopper, changed.unit.points - unit.points, free) || !shopper.rewrite(index, changed.entry)) return false;
  spendRest(shopper, shopper.lines.length, free);
  return true;
};

/** Each is tried as often as it is named. */
const IDEAS = [replace, replace, replace, replace, shrink, shrink, reequip, reequip, disband];

/** Makes one change to the shopper's list, and says whether it found one. The list may be left illegal. */
export function trySwap(shopper: Shopper, { locked, urges }: SwapLimits): boolean {
  const { draw, lines } = shopper;
  const open = [...lines.keys()].filter((index) => !locked?.has(index));
  const index = pickWeighted(open, (each) => urges?.[each] ?? 1, draw);
  if (index === undefined) return false;
  const free = open.filter((each) => each !== index).map((each) => lines[each]);
  return pick(IDEAS, draw.rng)(shopper, index, free);
}

function kitOf({ unit }: Line, shopper: Shopper): string[] {
  const data = shopper.sourceOf(unit.id)?.data;
  const offers = data === undefined ? [] : offersOf(data).filter(({ option }) => !option.default);
  return [...new Set(offers.map(({ name }) => name))].filter((name) => Object.hasOwn(unit.limits?.taken ?? {}, name));
}

function titleOf({ unit }: Line): string {
  return unit.models > 1 ? `${unit.models} ${unit.name}` : unit.name;
}

/** How the shopper's list differs from the lines that it began with. */
export function changesSince(before: readonly Line[], shopper: Shopper): string[] {
  const come = shopper.lines.filter((line) => !before.includes(line));
  const changes = before
    .filter((line) => !shopper.lines.includes(line))
    .flatMap((old) => {
      const at = come.findIndex(({ unit }) => unit.id === old.unit.id);
      if (at < 0) return [`Drop ${titleOf(old)}`];
      const [now] = come.splice(at, 1);
      const [had, has] = [kitOf(old, shopper), kitOf(now, shopper)];
      const gained = has.filter((name) => !had.includes(name));
      const lost = had.filter((name) => !has.includes(name));
      const parts = [
        ...(now.unit.models === old.unit.models ? [] : [`${now.unit.models} models, not ${old.unit.models}`]),
        ...(gained.length > 0 ? [`with ${series(gained, "and")}`] : []),
        ...(lost.length > 0 ? [`without ${series(lost, "or")}`] : []),
      ];
      return parts.length === 0 ? [] : [`${old.unit.name}: ${parts.join(", ")}`];
    });
  const additions = come.map((line) => {
    const { items = [], lore, with: guests = [] } = line.entry;
    const company = guests.map(({ unit }) => unitNamed(shopper.draw.army, unit, shopper.draw.place).data.name);
    const kit = [...kitOf(line, shopper), ...items, ...(lore ? [lore] : []), ...company];
    return `Add ${titleOf(line)}${kit.length > 0 ? ` (${kit.join(", ")})` : ""}`;
  });
  return [...changes, ...additions];
}
