/** Following a beaten enemy up. */
import { type Box, FAR } from "../../../core/box.js";
import { line } from "../movement/battle-line.js";
import { isFaster, makeContact } from "../movement/charge.js";
import { fullPace, obstacles, relocate } from "../movement/move.js";
import { settleContacts, Touch, touchOf } from "../space/contact.js";
import { isFortified } from "../space/ground.js";
import { hangTogether, Layout } from "../space/layout.js";
import { boxes, sweep } from "../space/shapes.js";
import { anyStandSees, Ranking, screen, screenFor } from "../space/sight.js";
import { CM, Mark, NONE, SLACK, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";

const ranking = new Ranking();
const straight = new Layout();
const [friend, place] = boxes(2);

export function isQuarry(table: Table, unit: UnitId): boolean {
  return table.isStanding(unit) && table.is(unit, Mark.Fighting) && table.is(unit, Mark.Retreated);
}

function outruns(table: Table, enemy: UnitId, unit: UnitId): boolean {
  return isFaster(table, enemy, unit) && !table.is(enemy, Mark.Cornered);
}

function mayChase(table: Table, unit: UnitId, enemy: UnitId): boolean {
  const rule = table.rules["combat.pursueFaster"];
  return (
    !outruns(table, enemy, unit) || rule === "not-into-front" || (rule !== "never" && table.is(unit, Mark.Outflanking))
  );
}

/** How far a stand can go straight ahead, and in `met` what it then meets. */
const met = { index: -1 };

function runAhead(box: Box): number {
  let least = FAR;
  met.index = -1;
  for (let index = 0; index < obstacles.count; index++) {
    if (sweep(box, obstacles.boxes[index], box.sin, box.cos, -2 * SLACK) === FAR) continue;
    const run = sweep(box, obstacles.boxes[index], box.sin, box.cos, 0);
    if (run >= least) continue;
    least = run;
    met.index = index;
  }
  return least;
}

/** Every stand that can go straight into the enemy does, but for any that would split the unit. */
function pursueStraight(table: Table, unit: UnitId, pace: number): boolean {
  const { count, stands } = straight.read(table, unit);
  let able = 0;
  for (let stand = 0; stand < count; stand++) {
    const run = runAhead(stands[stand]);
    const enemy = met.index < 0 ? NONE : obstacles.owners[met.index];
    if (run > pace || enemy === NONE || !isQuarry(table, enemy) || !mayChase(table, unit, enemy)) continue;
    if (touchOf(stands[stand].shift(0, run), obstacles.boxes[met.index]) !== Touch.Front || !line.isFree(stands[stand]))
      continue;
    if (!hangTogether(stands, able | (1 << stand))) continue;
    able |= 1 << stand;
    line.assign(stands[stand], stand);
  }
  return able !== 0;
}

/** One stand goes straight ahead to a place exactly behind or beside a fighting stand of other infantry. */
function pursueInSupport(table: Table, unit: UnitId, pace: number): boolean {
  const { count, stands } = line.start;
  for (const other of table.friendsOf(unit)) {
    if (
      other === unit ||
      table.fronting(other) === 0 ||
      !table.is(other, Mark.Fighting) ||
      !table.troops[other].infantry
    )
      continue;
    for (let each = 0; each < table.stands(other); each++) {
      if (((table.fronting(other) >> each) & 1) === 0) continue;
      table.standBox(other, each, friend);
      for (let stand = 0; stand < count; stand++) {
        const box = stands[stand];
        const right = Math.abs(friend.across(box.x, box.y));
        const isBeside = Math.abs(right - 2 * friend.halfWidth) < CM / 10;
        const run = -friend.along(box.x, box.y) - (isBeside ? 0 : 2 * friend.halfDepth);
        if (box.facing !== friend.facing || (!isBeside && right >= CM / 10) || run < -TOUCHING || run > pace) continue;
        if (line.take(place.copy(box).shift(0, run), 1 << stand)) return true;
      }
    }
  }
  return false;
}

function touchesForbidden(table: Table, unit: UnitId, isSupporting: boolean): boolean {
  const { count, stands } = line.layout;
  const sparesFronts = table.rules["combat.pursueFaster"] === "not-into-front";
  for (let index = 0; index < obstacles.count; index++) {
    const enemy = obstacles.owners[index];
    for (let stand = 0; stand < count && obstacles.isEnemy(index); stand++) {
      if (isSupporting && touchOf(stands[stand], obstacles.boxes[index]) >= Touch.Rear) return true;
      if (
        sparesFronts &&
        isQuarry(table, enemy) &&
        outruns(table, enemy, unit) &&
        touchOf(obstacles.boxes[index], stands[stand]) === Touch.Front
      )
        return true;
    }
  }
  return false;
}

/** Null if it can, and `line.layout` then has where it goes. */
export function whyNotPursue(table: Table, unit: UnitId, laps: boolean): string | null {
  if (table.troops[unit].artillery || isFortified(table, unit)) return "artillery and fortified troops never pursue";
  if (table.is(unit, Mark.Doomed | Mark.Heedless | Mark.Stunned)) return "it is in no state to pursue";
  const pace = fullPace(table, unit);
  let nearest = NONE;
  ranking.open(table, unit, pace + 2 * table.radius(unit));
  for (let enemy = ranking.next(); enemy !== NONE; enemy = ranking.next()) {
    if (!isQuarry(table, enemy) || !mayChase(table, unit, enemy)) continue;
    if (nearest === NONE) nearest = enemy;
    screenFor(table, unit, enemy);
    if (table.rules["combat.pursuersSeeInWoods"]) screen.ignoreWoods();
    if (!anyStandSees(table, unit, enemy, false)) continue;
    line.open(table, unit, enemy, pace, true);
    if (
      (pursueStraight(table, unit, pace) || makeContact(table, unit, enemy)) &&
      line.fill(laps) &&
      !touchesForbidden(table, unit, false)
    )
      return null;
  }
  if (nearest === NONE) return "there is no enemy that it may pursue";
  line.open(table, unit, nearest, pace, true);
  const supports =
    table.troops[unit].infantry &&
    pursueInSupport(table, unit, pace) &&
    line.fill(false) &&
    !touchesForbidden(table, unit, true);
  return supports ? null : "it has no way to the enemy";
}

/** Carries out the pursuit that was last planned. */
export function pursue(table: Table, unit: UnitId): void {
  table.mark(unit, Mark.Exposed | Mark.Pressing);
  relocate(table, unit, line.layout, true);
  settleContacts(table, unit);
}
