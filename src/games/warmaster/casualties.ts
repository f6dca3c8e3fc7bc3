/** Hits, lost stands and lost units. */
import { Box } from "../../core/box.js";
import type { Player } from "../../core/game.js";
import { NO_SAVE } from "./compile.js";
import { nextRider, reshape } from "./space/bodies.js";
import { settleContacts } from "./space/contact.js";
import { coverFrom } from "./space/ground.js";
import { hangTogether, Layout } from "./space/layout.js";
import { type Cause, Cover, Mark, NONE, Phase, Presence, Scar, type UnitId } from "./state/vocabulary.js";
import type { Table } from "./table.js";

const BEST_SAVE = 3;

const present = new Layout();
const box = new Box();

export function isWhole(table: Table, unit: UnitId): boolean {
  return table.stands(unit) === table.troops[unit].stands;
}

/** The two banners that last for a first engagement, which may be left unresolved from one turn to the next. */
export function isFresh(table: Table, unit: UnitId): boolean {
  return (table.phase === Phase.Combat || table.is(unit, Mark.Blooded)) && !table.bears(unit, Scar.Veteran);
}

export function hitsOfStand(table: Table, unit: UnitId): number {
  const { hits, is } = table.troops[unit];
  if (table.bears(unit, Scar.Hurt)) return Math.ceil(hits / 2);
  return is.fortitude && isFresh(table, unit) ? hits + 1 : hits;
}

export function hitsLeft(table: Table, unit: UnitId): number {
  return Math.max(0, table.stands(unit) * hitsOfStand(table, unit) - table.hits(unit));
}

export function saveOf(table: Table, unit: UnitId): number {
  const { save, is } = table.troops[unit];
  return is.shielding && isWhole(table, unit) ? Math.max(BEST_SAVE, save - 1) : save;
}

/** Rolls the saves, `worse` steps worse than usual, and returns the hits that are left. */
export function unsaved(table: Table, unit: UnitId, hits: number, worse: number): number {
  const save = saveOf(table, unit) + worse;
  return save >= NO_SAVE || hits === 0 ? hits : hits - table.diceOf(unit).successes("saves", hits, save);
}

/** The stands of its own that a unit has lost, which leaves out an attached one. */
export function standsLost(table: Table, unit: UnitId): number {
  const troop = table.troops[unit];
  return troop.stands - table.stands(unit) - (troop.unit.attached !== null && !table.is(unit, Mark.Attached) ? 1 : 0);
}

export function confuse(table: Table, unit: UnitId): void {
  if (table.troops[unit].is.unconfused || table.is(unit, Mark.Confused)) return;
  table.mark(unit, Mark.Confused);
  table.report("confused", unit);
}

function recordLoss(table: Table, unit: UnitId, points: number, cause: Cause, culprit: UnitId): void {
  table.setTaken(unit, table.taken(unit) + points);
  table.addLosses(cause, points);
  if (culprit !== NONE && table.owner(culprit) !== table.owner(unit))
    table.setDealt(culprit, table.dealt(culprit) + points);
}

/** In halves: a unit that is cut from three stands or more to one counts as one half. */
export function halvesLost(table: Table, player: Player): number {
  const { units } = table.armies[player];
  let halves = 0;
  for (let i = 0; i < units.length; i++) {
    const troop = table.troops[units[i]];
    if (!troop.unit.countsForBreak) continue;
    if (table.presence(units[i]) === Presence.Lost) halves += 2;
    else if (troop.stands >= 3 && table.stands(units[i]) === 1) halves++;
  }
  return halves;
}

function checkWithdrawal(table: Table, unit: UnitId): void {
  const player = table.owner(unit);
  const { general, breakPoint } = table.armies[player];
  const isLeaderless = general !== NONE && table.presence(general) === Presence.Lost;
  if (isLeaderless || halvesLost(table, player) >= breakPoint) table.withdrawn |= 1 << player;
}

/** Takes a unit or a character off for good, with any characters who are with it. */
export function destroy(table: Table, unit: UnitId, cause: Cause, culprit = table.culprit(unit)): void {
  const { points, character } = table.troops[unit];
  table.report(character ? "slain" : "destroyed", unit);
  recordLoss(table, unit, points - table.taken(unit), cause, culprit);
  table.setPresence(unit, Presence.Lost);
  table.setStands(unit, 0);
  table.setHits(unit, 0);
  table.setHost(unit, NONE);
  if (!character) {
    for (let rider = nextRider(table, unit, NONE); rider !== NONE; rider = nextRider(table, unit, rider))
      destroy(table, rider, cause, culprit);
    settleContacts(table, unit);
  }
  checkWithdrawal(table, unit);
}

export function removeStand(table: Table, unit: UnitId, stand: number, cause: Cause): void {
  const count = table.stands(unit);
  if (count === 1) {
    destroy(table, unit, cause);
    return;
  }
  const { points, stands } = table.troops[unit];
  table.report("stand", unit);
  recordLoss(table, unit, Math.floor(points / stands), cause, table.culprit(unit));
  if (stand === count - 1) table.unmark(unit, Mark.Attached);
  for (let next = stand + 1; next < count; next++)
    table.setStand(unit, next - 1, table.standX(unit, next), table.standY(unit, next), table.standFacing(unit, next));
  table.setStands(unit, count - 1);
  reshape(table, unit);
  if (table.isEngaged(unit)) settleContacts(table, unit);
  if (count === 2) checkWithdrawal(table, unit);
}

/**
 * The stand that its player would give up. It never splits the unit. It is one out of cover from a shooter if there is
 * one, then the attached stand, and then one that is not fighting.
 */
export function victimOf(table: Table, unit: UnitId, shooter: UnitId): number {
  const { count, stands } = present.read(table, unit);
  const troop = table.troops[unit];
  let best = count - 1;
  let most = -1;
  for (let stand = count - 1; stand >= 0 && count > 1; stand--) {
    const isExposed =
      shooter !== NONE &&
      coverFrom(table, troop, box.copy(stands[stand]), table.x(shooter), table.y(shooter)) === Cover.None;
    const merit =
      (hangTogether(stands, ((1 << count) - 1) & ~(1 << stand)) ? 16 : 0) +
      (isExposed ? 8 : 0) +
      (stand === count - 1 && table.is(unit, Mark.Attached) ? 4 : 0) +
      ((table.touching(unit) >> stand) & 1 ? 0 : 2) +
      ((table.fronting(unit) >> stand) & 1 ? 0 : 1);
    if (merit > most) {
      most = merit;
      best = stand;
    }
  }
  return best;
}

/** Adds hits that were not saved, and returns how many of them the unit could take. */
export function addHits(table: Table, unit: UnitId, hits: number, by: UnitId): number {
  const taken = Math.min(hits, hitsLeft(table, unit));
  if (taken === 0) return 0;
  table.setHits(unit, table.hits(unit) + taken);
  table.setCulprit(unit, by);
  table.report("hits", unit, by, taken);
  return taken;
}

export function removeCasualties(table: Table, unit: UnitId, cause: Cause, shooter: UnitId = NONE): void {
  const each = hitsOfStand(table, unit);
  while (table.isStanding(unit) && table.hits(unit) >= each) {
    table.setHits(unit, table.hits(unit) - each);
    removeStand(table, unit, victimOf(table, unit, shooter), cause);
  }
}

/** At the end of a phase, for a unit that is out of combat. */
export function discardOddHits(table: Table, unit: UnitId): void {
  const { is, hits } = table.troops[unit];
  if (is.enfeebled && !table.bears(unit, Scar.Hurt) && 2 * table.hits(unit) > hits) {
    table.scar(unit, Scar.Hurt);
    table.report("hurt", unit);
  }
  table.setHits(unit, 0);
  table.setCarried(unit, 0);
}
