/** How deep a unit fights, and who strikes where every model is like the next. */
import { LANCE_FILES } from "../../../content/regiments/resolved.js";
import type { Battle } from "../battle.js";
import type { Situation } from "../compile/effects.js";
import { term } from "../compile/terms.js";
import { Face, NONE, Status, type UnitId } from "../state/vocabulary.js";
import { isHorde, placeAt } from "../units/formation.js";
import { isAssaulted } from "./assault.js";
import { firstContact } from "./contacts.js";
import { Aim, type Gang, type Gangs, isFigure, situationOf, styleOf } from "./gangs.js";
import { Stretch } from "./stations.js";

const LANCE_FORMATION = term("lance-formation");

const aim = new Aim();
const stretch = new Stretch();

export function supportingRanks(battle: Battle, unit: UnitId, situation: Situation): number {
  const { supportingRanks, hordeRanks } = battle.rules;
  return supportingRanks + (isHorde(battle, unit) ? hordeRanks : 0) + styleOf(battle, unit).extraRanks[situation];
}

export function isLance(battle: Battle, unit: UnitId): boolean {
  return battle.troops[unit].terms[LANCE_FORMATION] !== 0 && battle.files(unit) === LANCE_FILES;
}

/** A champion with rules or items of his own is worth singling out. Others are as well killed with their men. */
export function isChampionWorthABlow(battle: Battle, foe: UnitId): boolean {
  return battle.troops[foe].styles.championStandsOut && battle.models(foe) > 1;
}

function isPlainTroops(battle: Battle, unit: UnitId): boolean {
  if (battle.nextMember(unit) !== NONE || battle.rival(unit) !== NONE || battle.isIrregular(unit)) return false;
  return !isFigure(battle, unit) && !isAssaulted(battle, unit);
}

/** The commonest fight needs no seating plan: troops with no characters, whose front meets one such unit. */
export function musterPlain(battle: Battle, unit: UnitId, gangs: Gangs): boolean {
  const { combat } = battle.rules;
  if (battle.foes(unit) !== 1 || !isPlainTroops(battle, unit) || battle.library.hasBaseAuras) return false;
  if (combat.aimedBlows || combat.wrapModels > 0 || battle.troops[unit].terms[LANCE_FORMATION]) return false;
  const contact = firstContact(battle, unit);
  const foe = battle.foeIn(contact, unit);
  if (battle.faceIn(contact, unit) !== Face.Front || !isPlainTroops(battle, foe)) return false;
  if (battle.is(foe, Status.HasChampion) && isChampionWorthABlow(battle, foe)) return false;
  const { foeFace, first, last } = stretch.measure(battle, unit, contact);
  aim.at(foe, foeFace, true).victim = foe;
  const files = battle.files(unit);
  const end = Math.min(battle.size(unit), files * (1 + supportingRanks(battle, unit, situationOf(battle, unit))));
  const championsPlace = battle.is(unit, Status.HasChampion) ? 0 : NONE;
  let men: Gang | null = null;
  for (let index = first; index <= last; index++) {
    const place = placeAt(0, index, files);
    if (place === championsPlace) gangs.gangFor(unit, true, aim).touching++;
    else {
      men ??= gangs.gangFor(unit, false, aim);
      men.touching++;
    }
  }
  for (let index = first; index <= last; index++) {
    for (let place = placeAt(0, index, files) + files; place < end; place += files) {
      men ??= gangs.gangFor(unit, false, aim);
      men.supporting++;
      if (place < 2 * files) men.seconds++;
    }
  }
  return true;
}
