/** Which unit a character should start the battle in. */
import { INCH } from "../../../core/box.js";
import { Order } from "../actions.js";
import { guards } from "../armies/lizardmen/second-rank.js";
import type { Battle } from "../battle.js";
import { matches } from "../compile/effects.js";
import { Trait, term } from "../compile/terms.js";
import type { Troop } from "../compile/troop.js";
import { isAmbusher } from "../setup/reserves.js";
import { NONE, Presence, type UnitId } from "../state/vocabulary.js";
import { centreDistance } from "../table/measure.js";
import { rightwardOf } from "../table/zones.js";
import { isCharacterModel, riderOf } from "../units/steeds.js";
import { movement } from "../units/traits.js";
import { Station, stationOf } from "./battle-line.js";
import { dial } from "./dials.js";
import type { Options } from "./options.js";
import { isFrailWizard } from "./worth.js";

const PROFILE_OF_MOUNT = term("profile-of-mount");
const JOINS_UNITS = term("joins-units");
const SAFE_WITH = term("safeWith");
const SCOUT = term("scout");
const SNIPER = term("sniper");

/** Any host is better than none, until its faults come to this much. */
const WORTH_OF_COMPANY = 1000;
const NEVER = 3000;
const COST_OF_HARM = 700;
const COST_OF_COMPANION = 150;
/** Look Out Sir needs five of the rank and file, and a bunker must have some to lose first. */
const SAFE_NUMBERS = 10;

/** From 0 to 1: how far a wizard trusts a strong block before a cheap unit, which is soon charged and broken. */
const TRUST_IN_STRENGTH = dial("deploy.strongBunker", 0, { step: 0.25, least: 0, most: 1 });
/** What keeps him out of cavalry, which will be the first into combat. */
const FEAR_OF_CAVALRY = dial("deploy.wizardInCavalry", 0, { step: 150, least: 0, most: 1500 });
/** A General loses this many times the points of each Stupid unit that his host leaves out of his reach. */
const COST_OF_STRAYS = dial("deploy.stupidStrays", 0, { step: 0.4, least: 0, most: 4 });

/** What draws a frail marksman, such as an engineer with no machine, to troops who will stand and shoot. */
const LURE_OF_GUN_LINE = dial("deploy.gunLine", 0, { step: 200, least: 0, most: 1200 });
/** Above a half, a man-sized wizard takes cover even if he can fly or fight. */
const WIZARDS_HIDE = dial("deploy.wizardsHide", 0, { step: 0.5, least: 0, most: 1 });
/** Above a half, so does the rider of a flying steed that is no tougher than a horse. */
const LIGHT_FLYERS_JOIN = dial("deploy.lightFlyersJoin", 0, { step: 0.5, least: 0, most: 1 });
/** Above a half, so does the rider of a flying chariot that may join other chariots. */
const FLYING_CHARIOTS_JOIN = dial("deploy.flyingChariotsJoin", 0, { step: 0.5, least: 0, most: 1 });

/** Above a half, a warrior is not taken for frail because his chariot's horses are. */
const HEEDS_RIDER = dial("deploy.heedsRider", 0, { step: 0.5, least: 0, most: 1 });

export function takesCover(battle: Battle, character: UnitId): boolean {
  return battle.weights[WIZARDS_HIDE] > 0.5 && isFrailWizard(battle, character);
}

function staysAloft(battle: Battle, character: UnitId): boolean {
  const { terms, type } = battle.troops[character];
  if (type.name === "cavalry" && battle.weights[LIGHT_FLYERS_JOIN] > 0.5) return false;
  // A chariot that is built to ride in a unit is safer there than alone in the air.
  if (terms[JOINS_UNITS] && battle.weights[FLYING_CHARIOTS_JOIN] > 0.5) return false;
  return terms[Trait.Fly] !== 0 && (type.mounted || !takesCover(battle, character));
}

/** One who should stay out of combat. */
export function isFrail({ best, tags }: Troop): boolean {
  return tags.has("wizard") ? best.WS <= 4 && best.A <= 3 : best.A <= 1;
}

/** Of a character, or of a steed together with its rider. */
export function deploysAsFrail(battle: Battle, character: UnitId): boolean {
  const rider = battle.weights[HEEDS_RIDER] > 0.5 ? riderOf(battle, character) : NONE;
  return isFrail(battle.troops[character]) && (rider === NONE || isFrail(battle.troops[rider]));
}

/** A scouting sniper would rather be alone than in a regiment that is bound for combat. */
function meritOfGunLine(battle: Battle, own: Troop, station: Station): number {
  const lure = battle.weights[LURE_OF_GUN_LINE];
  const isSniper = own.missile !== null && own.missile.terms[SNIPER] !== 0;
  if (station === Station.Missile) return isSniper || (isFrail(own) && !own.tags.has("wizard")) ? lure : 0;
  return isSniper && own.terms[SCOUT] && lure > 0 ? -NEVER : 0;
}

/** A chariot that is not built for it would keep a regiment from marching. */
export function isCumbrousIn(character: Troop, host: Troop): boolean {
  return (
    character.unit.hull !== null && !character.terms[JOINS_UNITS] && host.unit.hull === null && character.character
  );
}

export function harmsHost(character: Troop, host: Troop): boolean {
  return (
    character.terms[SAFE_WITH] !== 0 &&
    character.effects.some(({ safeWith }) => safeWith !== undefined && !matches(host, safeWith))
  );
}

/** How far from the General, or else from the middle of the line. */
function distanceFromPost(battle: Battle, character: UnitId, host: UnitId): number {
  const general = battle.generals[battle.active];
  const isPosted = general !== NONE && general !== character && battle.isStanding(battle.host(general));
  if (isPosted) return centreDistance(battle, host, battle.host(general));
  return Math.abs(rightwardOf(battle, battle.active, battle.x(host), battle.y(host)));
}

/** A bunker is numerous and cheap, and has no business in the front line. */
function meritAsBunker(troop: Troop, station: Station): number {
  const shelter = troop.models >= SAFE_NUMBERS ? 8 * Math.min(troop.models, 20) : -200;
  return shelter + (station === Station.Missile ? 250 : station === Station.Block ? 100 : -100) - troop.points / 4;
}

/** Past a few ranks, good troops are better company than more of them. */
function meritAsBodyguard({ points, models, best }: Troop, station: Station): number {
  const isInFront = station === Station.Block || station === Station.Shock;
  return points + 4 * Math.min(models, 25) + 25 * (best.WS + best.T - 6) - (isInFront ? 0 : 400);
}

function meritAsShelter(battle: Battle, troop: Troop, station: Station): number {
  const trust = troop.models >= SAFE_NUMBERS ? battle.weights[TRUST_IN_STRENGTH] : 0;
  const merit = (1 - trust) * meritAsBunker(troop, station) + trust * meritAsBodyguard(troop, station);
  return station === Station.Shock ? merit - battle.weights[FEAR_OF_CAVALRY] : merit;
}

/** The points of the Stupid units that would have to test without a General in this host. */
function straysFrom(battle: Battle, host: UnitId): number {
  let points = 0;
  for (let unit = battle.firstUnit(battle.active); unit < battle.endUnit(battle.active); unit++) {
    if (!battle.isStanding(unit) || !battle.troops[unit].terms[Trait.Stupidity]) continue;
    if (centreDistance(battle, host, unit) > battle.rules.generalRange) points += battle.troops[unit].points;
  }
  return points;
}

/** Each character who is there already makes one more to lose with the unit. */
function costOfCrowding(battle: Battle, host: UnitId): number {
  let cost = 0;
  for (let member = battle.nextMember(host); member !== NONE; member = battle.nextMember(member))
    if (isCharacterModel(battle, member)) cost += COST_OF_COMPANION;
  return cost;
}

export function offerHosts(battle: Battle, character: UnitId, options: Options): void {
  const own = battle.troops[character];
  // A flyer, or the rider of a monster, is wasted at the pace of a regiment.
  if (staysAloft(battle, character) || own.type.name === "monster" || own.terms[PROFILE_OF_MOUNT]) return;
  const frail = deploysAsFrail(battle, character);
  const isLeader = own.general || own.battleStandard;
  for (let host = battle.firstUnit(battle.active); host < battle.endUnit(battle.active); host++) {
    if (battle.presence(host) === Presence.Reserve && isAmbusher(battle, character))
      options.add(3 * WORTH_OF_COMPANY, Order.Join, character, host);
    if (!battle.isStanding(host) || isCharacterModel(battle, host)) continue;
    const troop = battle.troops[host];
    const station = stationOf(battle, host);
    let merit = WORTH_OF_COMPANY + (frail ? meritAsShelter(battle, troop, station) : meritAsBodyguard(troop, station));
    merit += meritOfGunLine(battle, own, station);
    if (own.general) merit -= battle.weights[COST_OF_STRAYS] * straysFrom(battle, host);
    merit -= ((isLeader ? 15 : 6) * distanceFromPost(battle, character, host)) / INCH;
    if (station === Station.Machine || troop.models === 1) merit -= NEVER;
    if (isCumbrousIn(own, troop)) merit -= NEVER;
    if (harmsHost(own, troop)) merit -= COST_OF_HARM;
    if (troop.terms[Trait.Unstable] > own.terms[Trait.Unstable] && battle.rules.units.joinUnstable) merit -= 300;
    // One who is frenzied himself would make any other unit test not to charge.
    if (own.terms[Trait.Frenzy]) merit -= troop.terms[Trait.Frenzy] ? 0 : 300;
    else if (troop.terms[Trait.Frenzy]) merit -= frail ? 300 : 100;
    if (troop.terms[Trait.Stupidity]) merit -= frail ? 300 : 100;
    if (troop.terms[Trait.Vanguard] > own.terms[Trait.Vanguard]) merit -= 200;
    if (troop.type.name !== own.type.name) merit -= own.type.mounted === troop.type.mounted ? 200 : 400;
    // Among troops of another type he has no Look Out, Sir!
    if (troop.type.name !== own.type.name && frail) merit -= 300;
    if (movement(battle, character) + INCH < movement(battle, host)) merit -= NEVER;
    if (guards(troop, own)) merit += WORTH_OF_COMPANY;
    merit -= costOfCrowding(battle, host);
    if (battle.isGarrison(host)) merit -= frail ? NEVER : 300;
    options.add(merit, Order.Join, character, host);
  }
}
