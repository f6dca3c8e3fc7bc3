/** Who stands where in a unit that holds larger bases, a second kind of model, or characters out of their places. */

import { LANCE_FILES } from "../../../content/regiments/resolved.js";
import { standsBehind } from "../armies/lizardmen/second-rank.js";
import type { Battle } from "../battle.js";
import { term } from "../compile/terms.js";
import { Stance } from "../state/character-state.js";
import { NONE, type UnitId } from "../state/vocabulary.js";
import { commandModels, fileOfPlace, firstCharacter, mayFormLance, placeAt, placeOfCharacter } from "./formation.js";
import { bearerOf, isRiding, WAR_PLATFORM } from "./steeds.js";

const STANDS_IN_FRONT = term("stands-in-front");
const RIDES_WITHIN = term("rides-within-lance");
const STANDS_AT_BACK = term("stands-at-back");

const FREE = NONE;

/** Whether a member's base is just as big as one or more of its unit's. */
export function fitsRanks(battle: Battle, member: UnitId, unit: UnitId): boolean {
  const own = battle.troops[member];
  const { baseWidth, baseDepth } = battle.troops[unit];
  return own.baseWidth % baseWidth === 0 && own.baseDepth % baseDepth === 0;
}

/** The places that each of a member's models takes in a unit. A base that does not fit the ranks is given one. */
export function placesEach(battle: Battle, member: UnitId, unit: UnitId): number {
  if (!fitsRanks(battle, member, unit)) return 1;
  const own = battle.troops[member];
  const { baseWidth, baseDepth } = battle.troops[unit];
  return (own.baseWidth / baseWidth) * (own.baseDepth / baseDepth);
}

function isBehindGuards(battle: Battle, member: UnitId): boolean {
  return standsBehind(battle, member) && battle.stance(member) === Stance.Usual;
}

function isPlatform(battle: Battle, member: UnitId): boolean {
  return battle.troops[member].terms[WAR_PLATFORM] !== 0 && battle.stance(member) === Stance.Usual;
}

/** The member in each place of one unit. It is scratch space. */
export class Seating {
  private seats = new Int32Array(256);
  private size = 0;
  private files = 0;
  private isLance = false;
  private unit: UnitId = NONE;
  /** The place of the first command model. */
  command = 0;

  of(battle: Battle, unit: UnitId): this {
    this.unit = unit;
    this.size = battle.size(unit);
    this.files = battle.files(unit);
    if (this.seats.length < this.size) this.seats = new Int32Array(2 * this.size);
    this.seats.fill(FREE, 0, this.size);
    const first = firstCharacter(battle, unit);
    for (let member = first; member !== NONE; member = battle.nextMember(member)) {
      const stance = battle.stance(member);
      if (stance !== Stance.Usual)
        this.seat(battle, member, stance === Stance.Retired ? this.size : stance - Stance.Place);
    }
    // Characters take the middle of the front rank, as long as that leaves room in it for the command group.
    const command = commandModels(battle, unit);
    // In a Lance they push the command group back, and Damsels ride in the middle of the ranks behind.
    this.isLance = mayFormLance(battle, unit) && this.files === LANCE_FILES;
    for (let member = first, rank = 1; this.isLance && member !== NONE; member = battle.nextMember(member))
      if (this.isSheltered(battle, member)) this.seat(battle, member, rank++ * this.files);
    let room = this.isLance ? this.files : this.files - command;
    for (let member = first; member !== NONE; member = battle.nextMember(member)) {
      if (!isPlatform(battle, member)) continue;
      room -= this.across(battle, member);
      this.seat(battle, member, 0);
    }
    let waiting = first;
    for (; waiting !== NONE; waiting = battle.nextMember(waiting)) {
      if (!this.isLeader(battle, waiting)) continue;
      room -= battle.models(waiting) * this.across(battle, waiting);
      if (room < 0) break;
      this.seat(battle, waiting, 0);
    }
    this.command = this.freeFrom(0);
    for (let i = 0; i < command; i++) this.seats[this.freeFrom(0)] = unit;
    for (; waiting !== NONE; waiting = battle.nextMember(waiting))
      if (this.isLeader(battle, waiting)) this.seat(battle, waiting, 0);
    for (let member = battle.nextMember(unit); member !== NONE; member = battle.nextMember(member)) {
      if (isBehindGuards(battle, member)) this.seat(battle, member, this.files);
      const { role, terms } = battle.troops[member];
      const from = terms[STANDS_IN_FRONT] ? 0 : terms[STANDS_AT_BACK] ? this.size : this.files;
      if (role === "mixed" && !isPlatform(battle, member)) this.seat(battle, member, from);
    }
    return this;
  }

  memberAt(place: number): UnitId {
    return place >= this.size || this.seats[place] === FREE ? this.unit : this.seats[place];
  }

  /** The first of a member's places. */
  placeOf(member: UnitId): number {
    for (let place = 0; place < this.size; place++) if (this.seats[place] === member) return place;
    return 0;
  }

  private isSheltered(battle: Battle, member: UnitId): boolean {
    return this.isLance && battle.troops[member].terms[RIDES_WITHIN] !== 0 && battle.stance(member) === Stance.Usual;
  }

  private isLeader(battle: Battle, member: UnitId): boolean {
    if (this.isSheltered(battle, member) || isBehindGuards(battle, member) || isPlatform(battle, member)) return false;
    return (
      battle.troops[member].role !== "mixed" && battle.stance(member) === Stance.Usual && !isRiding(battle, member)
    );
  }

  private across(battle: Battle, member: UnitId): number {
    if (!fitsRanks(battle, member, this.unit)) return 1;
    return Math.min(this.files, battle.troops[member].baseWidth / battle.troops[this.unit].baseWidth);
  }

  /** The first free place from here on, or else the last one before it. */
  private freeFrom(start: number): number {
    for (let place = start; place < this.size; place++) if (this.seats[place] === FREE) return place;
    for (let place = Math.min(start, this.size) - 1; place > 0; place--) if (this.seats[place] === FREE) return place;
    return 0;
  }

  /** Where a base starts, if it is to cover a file and spread over the free places on either side, right first. */
  private leftmost(rank: number, file: number, across: number): number {
    let left = file;
    let right = file;
    for (let width = 1; width < across; width++) {
      const mayGoRight = this.isFree(rank, right + 1);
      if (this.isFree(rank, left - 1) && (width % 2 === 0 || !mayGoRight)) left--;
      else right++;
    }
    return left;
  }

  private isFree(rank: number, file: number): boolean {
    const place = placeAt(rank, file, this.files);
    return file >= 0 && file < this.files && place < this.size && this.seats[place] === FREE;
  }

  private seat(battle: Battle, member: UnitId, from: number): void {
    for (let left = battle.models(member); left > 0; left--) this.seatOne(battle, member, from);
  }

  /** What a big base cannot have beside and behind its first place, it takes from the back. */
  private seatOne(battle: Battle, member: UnitId, from: number): void {
    const { seats, files, size } = this;
    const corner = this.freeFrom(from);
    const across = this.across(battle, member);
    const rank = (corner / files) | 0;
    const left = this.leftmost(rank, fileOfPlace(corner, files), across);
    for (let i = 0, places = placesEach(battle, member, this.unit); i < places; i++) {
      const file = left + (i % across);
      const place = file >= files ? size : placeAt(rank + ((i / across) | 0), file, files);
      seats[place < size && seats[place] === FREE ? place : this.freeFrom(size)] = member;
    }
  }
}

const seating = new Seating();

/** Good until the next call. */
export function seatingOf(battle: Battle, unit: UnitId): Seating {
  return seating.of(battle, unit);
}

/** Who stands in a place: the troops, a second kind of model, a character or a steed. For many places, use `seatingOf`. */
export function memberAt(battle: Battle, unit: UnitId, place: number): UnitId {
  if (battle.isIrregular(unit)) return battle.size(unit) === 1 ? unit : seatingOf(battle, unit).memberAt(place);
  for (let member = battle.nextMember(unit); member !== NONE; member = battle.nextMember(member))
    if (placeOfCharacter(battle, member) === place) return member;
  return unit;
}

/** Only a base that fits the ranks can push through them. */
export function canMakeWay(battle: Battle, character: UnitId): boolean {
  const unit = battle.host(character);
  if (standsBehind(battle, character) || isPlatform(battle, character)) return false;
  return battle.size(unit) > 1 && !isRetired(battle, character) && fitsRanks(battle, bearerOf(battle, character), unit);
}

export function isRetired(battle: Battle, character: UnitId): boolean {
  return battle.isDisgraced(character) || battle.stance(bearerOf(battle, character)) === Stance.Retired;
}

function takeStance(battle: Battle, character: UnitId, stance: Stance): void {
  const unit = battle.host(character);
  battle.setStance(bearerOf(battle, character), stance);
  battle.setShape(unit, true, battle.misfits(unit), battle.padding(unit));
}

/** He keeps the place until his unit is out of combat. */
export function standAt(battle: Battle, character: UnitId, place: number): void {
  takeStance(battle, character, Stance.Place + place);
}

/** He goes to the back for the rest of the turn, and lends nobody his Leadership or his battle standard. */
export function retire(battle: Battle, character: UnitId): void {
  takeStance(battle, character, Stance.Retired);
}
