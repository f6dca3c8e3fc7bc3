import { LANCE_FILES } from "../../../content/regiments/resolved.js";
import type { Box } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import { Trait, term } from "../compile/terms.js";
import { Mark, NONE, Status, type UnitId } from "../state/vocabulary.js";
import { seatingOf } from "./seating.js";
import { bearerOf } from "./steeds.js";

const ALL_CHAMPIONS = term("all-champions");
const ALL_ACCEPT = term("all-accept-challenges");

const NO_RANKS = term("no-ranks");
const LANCE_FORMATION = term("lance-formation");

/*
 * A model's place counts through the unit rank by rank, and within a rank from the middle outwards. Characters hold
 * the middle of the front rank, then come the champion, the standard bearer and the musician. Characters who do not
 * fit beside the command group go in the rank behind. A unit's `size` is its places, of which a large base takes several.
 */

/** A rider and his steed are one model. */
export function headcount(battle: Battle, unit: UnitId): number {
  return battle.size(unit) - battle.padding(unit);
}

export function hasRanks(battle: Battle, unit: UnitId): boolean {
  const { terms } = battle.troops[unit];
  return (terms[Trait.Skirmish] | terms[NO_RANKS]) === 0 && !battle.isGarrison(unit);
}

export function ranks(battle: Battle, unit: UnitId): number {
  const files = battle.files(unit);
  return ((battle.size(unit) + files - 1) / files) | 0;
}

/** Whether its troops may form the Lance, in which characters have places of their own. */
export function mayFormLance(battle: Battle, unit: UnitId): boolean {
  return battle.troops[unit].terms[LANCE_FORMATION] !== 0;
}

/** The ranks that are wide enough to count, the front one included. */
export function fullRanks(battle: Battle, unit: UnitId): number {
  if (!hasRanks(battle, unit)) return 0;
  const size = battle.size(unit) - battle.misfits(unit);
  const { terms, type } = battle.troops[unit];
  const files = battle.files(unit);
  return fullRanksOf(size, files, terms[LANCE_FORMATION] && files === LANCE_FILES ? LANCE_FILES : type.rankWidth);
}

export function fullRanksOf(size: number, files: number, rankWidth: number): number {
  if (files < rankWidth) return 0;
  return ((size / files) | 0) + (size % files >= rankWidth ? 1 : 0);
}

export function isHorde(battle: Battle, unit: UnitId): boolean {
  return Math.min(battle.files(unit), battle.size(unit) - battle.misfits(unit)) >= battle.troops[unit].type.hordeWidth;
}

export function commandPosts(battle: Battle, unit: UnitId): number {
  return (
    (battle.is(unit, Status.HasChampion) ? 1 : 0) +
    (battle.is(unit, Status.HasStandard) ? 1 : 0) +
    (battle.is(unit, Status.HasMusician) ? 1 : 0)
  );
}

/** Where any model may fight a challenge and only the command group is left, one of them is the champion as well. */
export function commandModels(battle: Battle, unit: UnitId): number {
  const posts = commandPosts(battle, unit);
  if (posts <= battle.models(unit) || !battle.is(unit, Status.HasChampion)) return posts;
  const { terms } = battle.troops[unit];
  return terms[ALL_CHAMPIONS] || terms[ALL_ACCEPT] ? posts - 1 : posts;
}

/** The rank and file, which counts the standard bearer and the musician but not the champion. */
export function troopers(battle: Battle, unit: UnitId): number {
  if (battle.troops[unit].character) return 0;
  return battle.models(unit) - (battle.is(unit, Status.HasChampion) ? 1 : 0);
}

/** The first member that is not the unit's own troops, or `NONE`. Follow `nextMember` for the others. */
export function firstCharacter(battle: Battle, unit: UnitId): UnitId {
  return battle.troops[unit].character ? unit : battle.nextMember(unit);
}

function frontRankRoom(battle: Battle, unit: UnitId): number {
  return Math.max(0, battle.files(unit) - commandModels(battle, unit));
}

export function placeOfCharacter(battle: Battle, character: UnitId): number {
  const unit = battle.host(character);
  if (battle.isIrregular(unit))
    return battle.size(unit) === 1 ? 0 : seatingOf(battle, unit).placeOf(bearerOf(battle, character));
  let order = 0;
  for (
    let other = firstCharacter(battle, unit);
    other !== character && other !== NONE;
    other = battle.nextMember(other)
  )
    order++;
  return order < frontRankRoom(battle, unit) ? order : order + commandModels(battle, unit);
}

/** The place of the first command model, who is the champion if there is one. */
export function placeOfCommand(battle: Battle, unit: UnitId): number {
  if (battle.isIrregular(unit)) return seatingOf(battle, unit).command;
  return Math.min(battle.size(unit) - battle.models(unit), frontRankRoom(battle, unit));
}

/** Files count from the unit's own left. */
export function fileOfPlace(place: number, files: number): number {
  const order = place % files;
  return ((files - 1) >> 1) + (order & 1 ? (order + 1) >> 1 : 0 - (order >> 1));
}

export function placeAt(rank: number, file: number, files: number): number {
  const offset = file - ((files - 1) >> 1);
  return rank * files + (offset > 0 ? 2 * offset - 1 : 0 - 2 * offset);
}

/** From the middle of one model to the middle of the next, for `count` bases spread over twice `half`. */
function pitch(half: number, base: number, count: number): number {
  return count > 1 ? (2 * half - base) / (count - 1) : base;
}

export function filePitch(battle: Battle, unit: UnitId): number {
  return pitch(battle.halfWidth(unit), battle.troops[unit].baseWidth, battle.files(unit));
}

export function rankPitch(battle: Battle, unit: UnitId): number {
  return pitch(battle.halfDepth(unit), battle.troops[unit].baseDepth, ranks(battle, unit));
}

/** Narrows `box`, which holds a unit's footprint, to the base of one of its models. A garrison's are all over the building. */
export function narrowToModel(battle: Battle, unit: UnitId, place: number, box: Box): Box {
  if (battle.isGarrison(unit)) return box;
  const { baseWidth, baseDepth } = battle.troops[unit];
  const files = battle.files(unit);
  box.shift(
    fileOfPlace(place, files) * pitch(box.halfWidth, baseWidth, files) + baseWidth / 2 - box.halfWidth,
    box.halfDepth - baseDepth / 2 - (place < files ? 0 : ((place / files) | 0) * rankPitch(battle, unit)),
  );
  box.halfWidth = baseWidth / 2;
  box.halfDepth = baseDepth / 2;
  return box;
}

export function modelBox(battle: Battle, unit: UnitId, place: number, box: Box): Box {
  return narrowToModel(battle, unit, place, battle.footprint(unit, box));
}

/** The space between a unit's models in loose order. */
export function looseGap(battle: Battle, unit: UnitId): number {
  return battle.troops[unit].terms[Trait.Skirmish] === 0 ? 0 : battle.rules.units.skirmishGap;
}

/** The space that a unit leaves between its models when it forms up: none, but for skirmishers at liberty. */
export function gapOf(battle: Battle, unit: UnitId): number {
  const gap = looseGap(battle, unit);
  return gap === 0 || battle.isEngaged(unit) || battle.marked(unit, Mark.Charging) ? 0 : gap;
}

/** The space between its models as it stands now. */
export function presentGap(battle: Battle, unit: UnitId): number {
  const { baseWidth, terms } = battle.troops[unit];
  const files = battle.files(unit);
  const isTight = terms[Trait.Skirmish] === 0 || (files > 1 && 2 * battle.halfWidth(unit) <= files * baseWidth);
  return isTight ? 0 : gapOf(battle, unit);
}

/** Gives `box` the size of `size` of this unit's places in `files` files, about the same centre. */
export function formUp(
  battle: Battle,
  unit: UnitId,
  size: number,
  files: number,
  box: Box,
  gap = gapOf(battle, unit),
): Box {
  const { baseWidth, baseDepth } = battle.troops[unit];
  box.halfWidth = (files * (baseWidth + gap) - gap) / 2;
  box.halfDepth = (Math.ceil(size / files) * (baseDepth + gap) - gap) / 2;
  return box;
}

/** The same, but the front edge stays where it is, and a garrison keeps the footprint of its building. */
export function formUpBehindFront(
  battle: Battle,
  unit: UnitId,
  size: number,
  files: number,
  box: Box,
  gap = presentGap(battle, unit),
): Box {
  if (battle.isGarrison(unit)) return box;
  box.shift(0, box.halfDepth);
  return formUp(battle, unit, size, files, box, gap).shift(0, -box.halfDepth);
}
