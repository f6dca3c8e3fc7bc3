/** Charges, and advances, which are placed in the same way. */
import { type Box, FAR, gap, separation } from "../../../core/box.js";
import { shootAtCharger } from "../shooting/volley.js";
import { areTouching, mayBeWithin } from "../space/bodies.js";
import { isAligned, settleContacts } from "../space/contact.js";
import { Layout } from "../space/layout.js";
import { boxes } from "../space/shapes.js";
import { anyStandSees, boxSees, isMasked, screenFor } from "../space/sight.js";
import { CM, Mark, MOST_STANDS, NONE, Phase, SLACK, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { against, Face, faceToward, halfEdge, line } from "./battle-line.js";
import { fullPace, Gait, obstacles, paceOf, relocate, whyNotMove } from "./move.js";

const [foe, place, before, rear] = boxes(4);
const following = new Layout();
const gaps = new Float64Array(MOST_STANDS);
const votes = new Float64Array(4);

/** Of the charge that was last planned: the side that it strikes. */
export const planned = { face: Face.Front };

export function chargeReach(table: Table, unit: UnitId): number {
  if (!table.troops[unit].is.flies) return fullPace(table, unit);
  return Math.min(
    fullPace(table, unit),
    table.is(unit, Mark.Regular) ? table.lengths.flyerCharge : table.lengths.irregularFlyerCharge,
  );
}

/** The zone of a stand that most of the charger is in, going by the quarters of its stands. */
function zoneOf(box: Box): Face {
  const { count, stands } = line.start;
  votes.fill(0);
  for (let stand = 0; stand < count; stand++) {
    for (let quarter = 0; quarter < 4; quarter++) {
      const { x, y } = place
        .copy(stands[stand])
        .shift(((quarter & 1) - 0.5) * place.halfWidth, ((quarter >> 1) - 0.5) * place.halfDepth);
      votes[faceToward(box, x, y)]++;
    }
  }
  line.start.hull(place);
  votes[faceToward(box, place.x, place.y)] += 0.5;
  let zone = Face.Front;
  for (let face = Face.Right; face <= Face.Left; face++) if (votes[face] > votes[zone]) zone = face;
  return zone;
}

function seersOf(table: Table, unit: UnitId, box: Box): number {
  const { count, stands } = line.start;
  let seers = 0;
  for (let stand = 0; stand < count; stand++)
    if (!isMasked(table, unit, stand, stands[stand]) && boxSees(stands[stand], box, false)) seers |= 1 << stand;
  return seers;
}

/** Against the middle of the edge, or as near to that as there is room, on at least a centimetre of it. */
function placeFirst(face: Face, seers: number): boolean {
  const most = halfEdge(foe, face) + line.blank(place).halfWidth - CM + SLACK;
  if (obstacles.under(against(foe, face, place)) < 0) return line.take(place, seers);
  for (let hand = 1; hand >= -1; hand -= 2) {
    against(foe, face, place);
    for (let offset = 0, under = obstacles.under(place); offset <= most; under = obstacles.under(place)) {
      if (under < 0) {
        if (line.take(place, seers)) return true;
        break;
      }
      const blocker = obstacles.boxes[under];
      const step = Math.max(
        CM / 10,
        place.halfWidth + blocker.reachAcross(place) + hand * place.across(blocker.x, blocker.y),
      );
      offset += step;
      place.shift(hand * step, 0);
    }
  }
  return false;
}

/** Corner to corner, against a face that friends have covered. */
function placePinning(face: Face, seers: number): boolean {
  const under = obstacles.under(against(foe, face, line.blank(place)));
  if (under < 0 || obstacles.owners[under] === NONE || obstacles.isEnemy(under)) return false;
  const offset = halfEdge(foe, face) + place.halfWidth;
  return line.take(place.shift(offset, 0), seers) || line.take(place.shift(-2 * offset, 0), seers);
}

/** Places the first stand, through the screen that was last gathered. */
export function makeContact(table: Table, unit: UnitId, target: UnitId): boolean {
  const count = table.stands(target);
  line.start.hull(before);
  for (let stand = 0; stand < count; stand++) gaps[stand] = gap(before, table.standBox(target, stand, foe));
  // Of stands that are equally close, the one that is most nearly ahead counts as the closest.
  for (let stand = 0; stand < count; stand++)
    gaps[stand] += Math.abs(before.across(table.standX(target, stand), table.standY(target, stand))) / CM;
  let bearing = -1;
  for (let pass = 0; pass < 2; pass++) {
    for (let tried = 0, left = count; left > 0; left--) {
      let next = -1;
      for (let stand = 0; stand < count; stand++)
        if (((tried >> stand) & 1) === 0 && (next < 0 || gaps[stand] < gaps[next])) next = stand;
      tried |= 1 << next;
      const seers = seersOf(table, unit, table.standBox(target, next, foe));
      if (seers === 0) continue;
      if (bearing < 0) {
        planned.face = zoneOf(foe);
        bearing = foe.facing;
      }
      const face = foe.facing === bearing ? planned.face : zoneOf(foe);
      if (pass === 0 ? placeFirst(face, seers) : placePinning(face, seers)) return true;
    }
    // A target is pinned only if none of its edge is bare, and not because the charger is short of the bare part.
    if (bearing < 0 || !table.isEngaged(target)) return false;
  }
  return false;
}

export function isFaster(table: Table, enemy: UnitId, unit: UnitId): boolean {
  const own = table.troops[unit];
  const other = table.troops[enemy];
  return !own.is.hunter && !own.is.flies && (other.is.flies || (own.infantry && other.mounted));
}

/** Null if the charge can be made, and `line.layout` then has it. */
export function whyNotCharge(
  table: Table,
  unit: UnitId,
  target: number,
  limit: number,
  envelops: boolean,
): string | null {
  if (!table.hasUnit(1 - table.owner(unit), target)) return "that is no enemy unit";
  if (table.is(unit, Mark.Doomed)) return "a spell keeps it from charging";
  if (table.troops[unit].wagon) return "a wagon cannot charge";
  if (!mayBeWithin(table, unit, target, limit)) return "the target is out of reach";
  screenFor(table, unit, target);
  if (!anyStandSees(table, unit, target, false)) return "it cannot see the target";
  line.open(table, unit, target, limit, !table.troops[unit].is.flies);
  if (!makeContact(table, unit, target)) return "no stand can reach a free edge of the target";
  const isFlank = planned.face === Face.Left || planned.face === Face.Right;
  const laps =
    envelops && isFlank && (table.rules["combat.pursueFaster"] !== "never" || !isFaster(table, target, unit));
  return line.fill(laps) ? null : "its stands cannot all reach a place in formation";
}

/** Whether one of its stands is exactly behind one of the leader's. */
export function standsBehind(table: Table, unit: UnitId, leader: UnitId): boolean {
  if (
    unit === leader ||
    !table.isStanding(unit) ||
    !table.troops[unit].infantry ||
    !mayBeWithin(table, unit, leader, CM)
  )
    return false;
  for (let stand = 0; stand < table.stands(unit); stand++)
    for (let ahead = 0; ahead < table.stands(leader); ahead++)
      if (isAligned(table.standBox(unit, stand, rear), table.standBox(leader, ahead, foe), false)) return true;
  return false;
}

/** For the charge that was last planned. It follows stand for stand, and any that are left over go behind those. */
export function whyNotSupport(table: Table, unit: UnitId, supporter: number, limit = FAR): string | null {
  if (
    !table.hasUnit(table.owner(unit), supporter) ||
    !table.troops[unit].infantry ||
    !standsBehind(table, supporter, unit)
  )
    return "only infantry that is lined up behind infantry can follow it";
  const isSpent = table.phase === Phase.Command ? Mark.Halted | Mark.Confused : Mark.Advanced;
  if (table.isEngaged(supporter) || table.is(supporter, isSpent)) return "the unit behind cannot move";
  const { count, stands } = line.layout;
  following.count = 0;
  for (let stand = 0; stand < count + following.count && following.count < table.stands(supporter); stand++) {
    rear.copy(stand < count ? stands[stand] : following.stands[stand - count]).shift(0, -2 * rear.halfDepth);
    let isFree = rear.facing === stands[0].facing;
    for (let other = 0; other < count; other++) isFree &&= separation(rear, stands[other]) >= -SLACK;
    if (isFree) following.add(rear);
  }
  if (following.count < table.stands(supporter) || !following.isCoherent) return "there is no room for the unit behind";
  // The charger will be out of the way, and is marked so as not to count as an obstacle where it stands now.
  const marks = table.marks(unit);
  table.mark(unit, Mark.Aside);
  const refusal = whyNotMove(
    table,
    supporter,
    following,
    limit === FAR ? paceOf(table, supporter) : limit,
    Gait.Walk,
    Mark.Aside,
  );
  table.setMarks(unit, marks);
  return refusal === null ? null : "the unit behind cannot follow";
}

/** Carries out the charge, and any support for it, that were last planned. */
export function charge(table: Table, unit: UnitId, target: UnitId, supporter: UnitId, hasBonus: boolean): void {
  const isAdvance = table.phase === Phase.Combat;
  const rule = table.rules["combat.pursueFaster"];
  const outflanks = planned.face !== Face.Front || (rule === "flank-or-irregular" && !table.is(target, Mark.Regular));
  table.report("charges", unit, target);
  table.charges++;
  table.hull(unit, before);
  table.setPursuit(unit, 0);
  table.unmark(unit, Mark.Outflanking);
  table.mark(unit, Mark.Halted | Mark.Exposed | (hasBonus ? Mark.Charged : 0) | (outflanks ? Mark.Outflanking : 0));
  relocate(table, unit, line.layout, isAdvance);
  if (supporter !== NONE) {
    table.report("supports", supporter, unit);
    table.mark(supporter, Mark.Halted | (isAdvance ? Mark.Advanced : 0));
    table.unmark(supporter, Mark.Moving | Mark.Deciding);
    relocate(table, supporter, following, isAdvance);
  }
  // Contacts are settled afterwards, so that those stands which were free until now still shoot.
  const enemies = table.enemiesOf(unit);
  let struck = 0;
  for (let i = 0; i < enemies.length && struck < shooters.length; i++)
    if (table.isStanding(enemies[i]) && areTouching(table, unit, enemies[i])) shooters[struck++] = enemies[i];
  for (let i = 0; i < struck && table.rules["shooting.atChargers"]; i++)
    shootAtCharger(table, shooters[i], unit, before);
  settleContacts(table, unit);
}

const shooters = new Int32Array(4 * MOST_STANDS);
