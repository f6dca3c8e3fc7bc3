/** The order of battle: brigades of infantry in the middle, guns between them, and horse on the wings. */
import { HALF_TURN } from "../../../core/angles.js";
import { Box, clamp } from "../../../core/box.js";
import type { Player } from "../../../core/game.js";
import { Order, Shape } from "../actions.js";
import { mayShareBrigade } from "../command/command-roll.js";
import { mayDeploy, mayHoldBack, scoutingPoints, whyNotPlace } from "../setup/deployment.js";
import { zoneBox } from "../setup/terrain.js";
import { CM, Mark, NONE, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import type { Mind } from "./mind.js";

const GAP = 2.5 * CM;
const ROW_DEPTH = 9 * CM;
const SEARCH_STEP = CM;

interface Post {
  readonly unit: UnitId;
  readonly x: number;
  readonly y: number;
  readonly facing: number;
}

const zone = new Box();
const plans = new WeakMap<Table, readonly (readonly Post[])[]>();

/** Each is two units wide, with those that shoot or cost least in front and any more behind. */
function brigadesOf(table: Table, player: Player): UnitId[][] {
  const { troops } = table;
  const arm = (unit: UnitId): number => {
    const { infantry, artillery, is, pace } = troops[unit];
    return infantry ? 0 : artillery ? 1 : is.flies ? 4 : pace > 20 * CM ? 3 : 2;
  };
  const units = [...table.armies[player].units].filter((unit) => troops[unit].entry >= 0);
  const rank = (unit: UnitId): number =>
    (troops[unit].range > 0 ? 0 : 1000) + troops[unit].points * (troops[unit].infantry ? 1 : -1);
  return [0, 1, 2, 3, 4].flatMap((kind) => {
    const all = units.filter((unit) => arm(unit) === kind).sort((a, b) => rank(a) - rank(b) || a - b);
    const sociable = all.filter((unit) => mayShareBrigade(table, unit, unit) && !troops[unit].is.clannish);
    const count = Math.ceil(sociable.length / Math.min(table.rules["command.brigadeSize"], kind === 1 ? 2 : 4));
    const brigades = Array.from({ length: count }, (_, index) =>
      sociable.filter((_unit, place) => place % count === index),
    );
    return [...brigades, ...all.filter((unit) => !sociable.includes(unit)).map((unit) => [unit])];
  });
}

function planOf(table: Table, player: Player): Post[] {
  const zones = table.plan.zones[player];
  const widthOf = (unit: UnitId): number => 2 * table.troops[unit].halfWidth * table.troops[unit].stands;
  const posts: Post[] = [];
  // How far the line reaches to each side of the middle, and the row that it is on, in each zone.
  const lines = zones.map(() => ({ sides: [0, 0], row: 0 }));
  for (const [index, brigade] of brigadesOf(table, player).entries()) {
    const line = lines[index % zones.length];
    const facing = zoneBox(zones[index % zones.length], zone).y < table.depth / 2 ? 0 : HALF_TURN;
    const front = brigade.slice(
      0,
      brigade.length === 2 && table.troops[brigade[0]].infantry && table.troops[brigade[1]].range === 0 ? 1 : 2,
    );
    const rows = [front, brigade.slice(front.length)];
    const width = Math.max(...rows.map((row) => row.reduce((sum, unit) => sum + widthOf(unit), 0)));
    if (Math.min(...line.sides) + width > zone.halfWidth) Object.assign(line, { sides: [0, 0], row: line.row + 1 });
    const side = line.sides[0] <= line.sides[1] ? 0 : 1;
    const left = side === 0 ? -line.sides[0] - width - GAP / 2 : line.sides[1] + GAP / 2;
    line.sides[side] += width + GAP;
    let back = line.row * ROW_DEPTH;
    for (const row of rows) {
      let across = left;
      for (const unit of row) {
        const { x, y } = zoneBox(zones[index % zones.length], zone)
          .face(facing)
          .shift(across + widthOf(unit) / 2, zone.halfDepth - back - table.troops[unit].halfDepth);
        posts.push({ unit, x: Math.round(x), y: Math.round(y), facing });
        across += widthOf(unit);
      }
      back += 2 * Math.max(0, ...row.map((unit) => table.troops[unit].halfDepth));
    }
  }
  const { characters } = table.armies[player];
  const sorted = posts.toSorted((a, b) => a.x - b.x);
  // The General takes the middle, and the rest go out from there by turns.
  for (const [index, unit] of [...characters]
    .sort((a, b) => table.troops[b].unit.command - table.troops[a].unit.command || a - b)
    .entries()) {
    const share = 0.5 + (index % 2 === 0 ? 1 : -1) * (index === 0 ? 0 : index <= 2 ? 0.36 : 0.18);
    const { x, y, facing } = sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
    posts.push({
      unit,
      x: x + index * CM,
      y: clamp(y + (facing === 0 ? -9 : 9) * CM, 2 * CM, table.depth - 2 * CM),
      facing: 0,
    });
  }
  return posts;
}

/** The legal place that is nearest the planned one. */
function offerNearest({ table, ideas }: Mind, { unit, x, y, facing }: Post): void {
  let least = Number.POSITIVE_INFINITY;
  let best: readonly [number, number, Shape] | null = null;
  for (const shape of [Shape.Line, Shape.Column]) {
    for (const [west, south, east, north] of table.plan.zones[table.toMove])
      for (let atY = CM * south; atY <= CM * north; atY += SEARCH_STEP)
        for (let atX = CM * west; atX <= CM * east; atX += 2 * SEARCH_STEP) {
          const off = (atX - x) ** 2 + 4 * (atY - y) ** 2;
          if (off >= least || whyNotPlace(table, unit, atX, atY, facing, shape) !== null) continue;
          least = off;
          best = [atX, atY, shape];
        }
    if (best !== null) break;
  }
  if (best === null) ideas.add(0, Order.Hold, unit);
  else ideas.add(1, Order.Deploy, unit, best[0], best[1], facing, best[2]);
}

/** For one unit, or for the next in the plan. */
export function suggestDeployment(mind: Mind, wanted: UnitId = NONE): void {
  const { table, ideas } = mind;
  const both = plans.get(table) ?? [planOf(table, 0), planOf(table, 1)];
  plans.set(table, both);
  const post = both[table.toMove].find(({ unit }) => (wanted === NONE || unit === wanted) && mayDeploy(table, unit));
  if (post === undefined) return;
  const { unit, x, y, facing } = post;
  if (whyNotPlace(table, unit, x, y, facing, Shape.Line) === null)
    ideas.add(1, Order.Deploy, unit, x, y, facing, Shape.Line);
  else offerNearest(mind, post);
  if (ideas.isWide && mayHoldBack(table, unit)) ideas.add(0, Order.Reserve, unit);
}

/** Characters and flyers scout, since where they start says little. */
export function suggestScouts({ table, ideas }: Mind): void {
  const { troops } = table;
  const scout = troops.findIndex(
    ({ player, character, is }, unit) =>
      player === table.toMove &&
      (character || is.flies) &&
      scoutingPoints(table, unit) > 0 &&
      !table.is(unit, Mark.Aside),
  );
  ideas.add(0, Order.Done);
  if (scout >= 0) ideas.add(1, Order.Commit, scout);
}
