/** Legal lists drawn at random, for testing the engine and for training. */
import { InputError } from "../../core/input-error.js";
import type { Rng } from "../../core/rng.js";
import { Place } from "../place.js";
import type { Army, ArmyUnit } from "./armies.js";
import { costOf, isSound, type Line, lineOf, sketchOf, unitsOf } from "./lines.js";
import { MAX_ENTRIES, resolveArmyList } from "./list.js";
import type { ListEntry } from "./list-entry.js";
import { fittestGeneral, listProblems, spentOn } from "./list-problems.js";
import type { Pack } from "./pack.js";
import { type Draw, drawEntry, isCharacter, pick } from "./random-entry.js";
import type { ArmyList, ListUnit } from "./resolved.js";
import { fits } from "./unit-words.js";

const MOST_STARTS = 100;
const MOST_DRAWS = 40;
const TOP_UP_EVERY = 8;
const POINTS_PER_ENTRY = 120;
const MOST_MODELS = 60;
/** How often each category is drawn from, once the list is legal. */
const CATEGORIES = ["lord", "hero", "hero", "core", "special", "special", "special", "special", "rare", "rare"];
/** A named character is kept this often when he is drawn. */
const NAMED_CHANCE = 0.25;

function isLegal(lines: readonly Line[], draw: Draw): boolean {
  return listProblems(sketchOf(lines, draw), draw.pack.rules, draw.points).length === 0;
}

function drawLine(
  from: readonly ArmyUnit[],
  lines: readonly Line[],
  draw: Draw,
  suits: (unit: ListUnit) => boolean,
  tries = MOST_DRAWS,
): Line[] {
  const left = draw.points - costOf(lines);
  const affordable = from.filter(({ data }) => data.points * data.minModels <= left);
  for (let attempt = 0; attempt < tries && affordable.length > 0; attempt++) {
    const source = pick(affordable, draw.rng);
    if (source.data.unique && draw.rng.fraction() > NAMED_CHANCE) continue;
    const line = lineOf(drawEntry(source, draw), lines, draw);
    if (line.unit.points <= left && isSound(line.unit) && suits(line.unit)) return [line];
  }
  return [];
}

/** A general, whatever else the army must have, and the least Core. */
function drawStart(draw: Draw): Line[] {
  const { army, pack, points } = draw;
  const { general, needs } = army.file.value.selection;
  const characters = army.units.filter(isCharacter);
  const lines = drawLine(characters, [], draw, (unit) => fittestGeneral([unit], general) !== undefined);
  if (!lines.some(({ unit }) => fits(unit, needs)))
    lines.push(...drawLine(characters, lines, draw, (unit) => fits(unit, needs)));
  if (lines.length === 0) return lines;
  const core = army.units.filter(({ data }) => data.category === "core" && data.countsAsCore);
  const leaders = lines.length;
  const isShort = (): boolean =>
    lines.length - leaders < pack.rules["army.minUnits"] ||
    spentOn(unitsOf(lines), "core") < points * pack.rules["army.minCore"];
  while (isShort() && lines.length < MAX_ENTRIES) {
    const more = drawLine(core, lines, draw, ({ limits }) => limits?.needs.length === 0);
    if (more.length === 0) break;
    lines.push(...more);
  }
  return lines;
}

/** Spends what is left on more models, a unit at a time. */
function topUp(lines: Line[], draw: Draw): void {
  for (const [index, { entry, unit }] of lines.entries()) {
    const price = unit.points / unit.models;
    const most = Math.min(unit.limits?.maxModels ?? MOST_MODELS, MOST_MODELS, 2 * unit.models);
    const models = Math.min(most, unit.models + Math.floor((draw.points - costOf(lines)) / price));
    if (unit.character || !(models > unit.models)) continue;
    const larger = lineOf({ ...entry, models }, lines.slice(0, index), draw);
    if (isSound(larger.unit) && isLegal(lines.with(index, larger), draw)) lines[index] = larger;
  }
}

/** Where a list may fall only so far short, adds further units and models. Returns whether that was enough. */
function closeGap(lines: Line[], draw: Draw): boolean {
  const isShort = (): boolean => draw.points - costOf(lines) > draw.pack.rules["army.maxShortfall"];
  for (let attempt = 0; attempt < MOST_DRAWS && isShort(); attempt++) {
    const more = lines.length < MAX_ENTRIES ? drawLine(draw.army.units, lines, draw, () => true, 1) : [];
    if (more.length > 0 && isLegal([...lines, ...more], draw)) lines.push(...more);
    else if (attempt % TOP_UP_EVERY === 0) topUp(lines, draw);
  }
  return !isShort();
}

/** The entries of a legal list, as a list file would hold them. */
export function randomEntries(army: Army, points: number, rng: Rng, pack: Pack): ListEntry[] {
  const draw = { army, pack, points, rng, place: new Place(`a random ${army.name} list`) };
  const mostEntries = Math.min(MAX_ENTRIES, Math.ceil(points / POINTS_PER_ENTRY));
  for (let start = 0; start < MOST_STARTS; start++) {
    const lines = drawStart(draw);
    if (!isLegal(lines, draw)) continue;
    for (let failures = 0; failures < MOST_DRAWS && lines.length < mostEntries; ) {
      const category = pick(CATEGORIES, rng);
      const from = army.units.filter(({ data }) => data.category === category);
      const more = drawLine(from, lines, draw, () => true, 1);
      if (more.length > 0 && isLegal([...lines, ...more], draw)) lines.push(...more);
      else failures++;
    }
    topUp(lines, draw);
    if (!closeGap(lines, draw)) continue;
    return lines.map(({ entry }) => entry);
  }
  throw new InputError(`no legal ${army.name} list of ${points} points was found. Allow it more points.`);
}

export function randomList(army: Army, points: number, rng: Rng, pack: Pack): ArmyList {
  const units = randomEntries(army, points, rng, pack);
  const name = `${army.id}-random`;
  return resolveArmyList({ army: army.reference, points, units }, army, name, pack, new Place(name));
}
