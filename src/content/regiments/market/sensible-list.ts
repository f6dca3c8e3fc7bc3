/** The shape of a sensible list: a general, the Core, usually a battle standard and a wizard, and then troops. */
import { keywordOf } from "../../names.js";
import type { ArmyUnit } from "../armies.js";
import { unitsOf } from "../lines.js";
import { fittestGeneral, spentOn } from "../list-problems.js";
import { type Offer, offersOf } from "../options.js";
import { isCharacter, shuffled } from "../random-entry.js";
import type { ListUnit } from "../resolved.js";
import { fits, isEngineer, isWizard } from "../unit-words.js";
import type { Shopper } from "./shopper.js";

const CHANCES = { bearer: 0.7, wizard: 0.85, further: 0.45 };
const FURTHER_CHARACTERS = 2;
/** Tries at what a list cannot do without, and at what it can. */
const INSISTENT = 25;
const CASUAL = 4;
/** More units than one for this many points crowd the deployment zone. */
const POINTS_PER_ENTRY = 110;
/** The most that a general takes of the points, if lists keep running out of them. */
const THRIFTY_GENERAL = 0.2;

function buyCore(shopper: Shopper): void {
  const { army, pack, points } = shopper.draw;
  const from = army.units.filter(({ data }) => data.category === "core" && data.countsAsCore);
  const isShort = (): boolean => spentOn(unitsOf(shopper.lines), "core") < points * pack.rules["army.minCore"];
  while (isShort() && shopper.buy({ from, tries: INSISTENT }));
}

/** A battle standard is no use on a mount that bounds away from the line. */
function keepsPace({ effects }: ListUnit): boolean {
  return effects.every(({ randomMovement }) => randomMovement === undefined);
}

function bannersOf({ data }: ArmyUnit): Offer[] {
  return offersOf(data).filter(({ option }) => option.role === "battle-standard");
}

/** An army that must have a battle standard buys it before the points are gone, and first the troops that it calls for. */
function buyCompulsoryBearer(shopper: Shopper, characters: readonly ArmyUnit[]): void {
  const wanted = characters.flatMap(bannersOf).flatMap(({ option }) => option.needs ?? []);
  const from = shopper.draw.army.units.filter(({ id }) => wanted.includes(keywordOf(id)));
  if (!unitsOf(shopper.lines).some((unit) => fits(unit, wanted))) shopper.buy({ from, tries: INSISTENT });
  buyBearer(shopper, characters, INSISTENT);
}

function buyBearer(shopper: Shopper, characters: readonly ArmyUnit[], tries: number): void {
  const from = characters.filter((source) => bannersOf(source).length > 0);
  shopper.buy({ from, tries, suits: keepsPace, isBearer: true });
}

function buyRetinue(shopper: Shopper, characters: readonly ArmyUnit[]): void {
  const { rng } = shopper.draw;
  const wizards = characters.filter(({ data }) => (data.wizard?.level ?? 0) > 0);
  if (rng.fraction() < CHANCES.wizard && !unitsOf(shopper.lines).some(isWizard))
    shopper.buy({ from: wizards, tries: CASUAL });
  if (rng.fraction() < CHANCES.bearer) buyBearer(shopper, characters, CASUAL);
  for (let count = 0; count < FURTHER_CHARACTERS; count++)
    if (rng.fraction() < CHANCES.further) shopper.buy({ from: characters, tries: CASUAL });
}

/** Spends what is left on troops, and then on more models. If it `isMending` a list, new units get those first. */
export function fillUp(shopper: Shopper, isMending = false): void {
  const { army, points, rng } = shopper.draw;
  const from = army.units.filter((source) => !isCharacter(source));
  const first = shopper.lines.length;
  while (shopper.lines.length < points / POINTS_PER_ENTRY && shopper.buy({ from, tries: CASUAL }));
  const entries = shuffled([...shopper.lines.keys()], rng);
  shopper.topUp(isMending ? entries.toSorted((a, b) => +(a < first) - +(b < first)) : entries);
}

/**
 * One try at a list, which may not turn out legal. It returns false if it lacks a general, or a unit that it must have.
 * If it `isPressed`, as when a small game has room for one hero, an engineer that it must have may lead it.
 * Failing that, it looks for a cheap general.
 */
export function shopFor(shopper: Shopper, must: readonly ArmyUnit[], isPressed = false): boolean {
  const { army } = shopper.draw;
  const { general, needs } = army.file.value.selection;
  const characters = army.units.filter(isCharacter);
  const mayLead = (unit: ListUnit): boolean => fittestGeneral([unit], general) !== undefined;
  const has = (test: (unit: ListUnit) => boolean): boolean => unitsOf(shopper.lines).some(test);
  const insist = (source: ArmyUnit): boolean => shopper.buy({ from: [source], tries: CASUAL });
  const isMissing = (source: ArmyUnit): boolean =>
    !shopper.lines.some(({ entry }) => [entry, ...(entry.with ?? [])].some(({ unit }) => unit === source.id));
  const lead = (suits: (unit: ListUnit) => boolean): boolean =>
    shopper.buy({ from: characters, tries: INSISTENT, suits });

  // The first of equals is the general, who stays with the troops. So an engineer comes later, to be free for his machine.
  for (const source of must)
    shopper.buy({ from: [source], tries: CASUAL, suits: (unit) => isPressed || !isEngineer(unit) });
  const isThrifty = (unit: ListUnit): boolean => unit.points <= THRIFTY_GENERAL * shopper.draw.points;
  if (isPressed && !has(mayLead)) lead((unit) => mayLead(unit) && !isEngineer(unit) && isThrifty(unit));
  if (!has(mayLead) && !lead((unit) => mayLead(unit) && !isEngineer(unit)) && !lead(mayLead)) return false;
  if (needs?.includes(keywordOf("battle-standard"))) buyCompulsoryBearer(shopper, characters);
  if (!has((unit) => fits(unit, needs))) lead((unit) => fits(unit, needs));
  for (const source of must.filter(isMissing)) insist(source);
  buyCore(shopper);
  buyRetinue(shopper, characters);
  // Some units are legal only beside another, which the list may have by now.
  if (must.some((source) => isMissing(source) && !insist(source))) return false;
  fillUp(shopper);
  return true;
}
