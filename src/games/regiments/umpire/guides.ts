/** What a player would mark out with a tape and a template: zones, arcs, ranges and sight. */
import { QUARTER_TURN } from "../../../core/angles.js";
import { Box, INCH } from "../../../core/box.js";
import type { Player } from "../../../core/game.js";
import { range } from "../../../core/offers.js";
import type { Guide, Point } from "../../../core/umpire.js";
import type { Battle } from "../battle.js";
import { longestCharge } from "../movement/charge-roll.js";
import { chargePace, isMachine, movesAtRandom } from "../movement/pace.js";
import { Phase, type UnitId } from "../state/vocabulary.js";
import { gapBetween, inchesOf } from "../table/measure.js";
import { isInFrontArc, Sight } from "../table/sight.js";
import { forwardOf, frontOfZone, zonesOf } from "../table/zones.js";
import { chanceToCharge, threatPace } from "../tactics/worth.js";
import { presenceRange, standardRange } from "../units/leadership.js";
import { memberBox } from "../units/reach.js";
import { isFree } from "../units/traits.js";
import { arcAbout, frontOf, pointAt, pointOn } from "./drawing.js";

const EIGHTH_TURN = QUARTER_TURN / 2;
const sight = new Sight();

/** It may run off the table, which cuts it to shape. */
function zoneOf(battle: Battle, player: Player): Guide {
  const { width, depth } = battle.field;
  const { inset, diagonal } = zonesOf(battle);
  const middle = new Box().set(width / 2, depth / 2, forwardOf(battle, player), 0, 0);
  const half = diagonal ? width : width / 2 - inset;
  const stops = [-half, -width / 4, width / 4, half];
  const front = range(0, 3).flatMap((part) => {
    const gap = frontOfZone(battle, player, (stops[part] + stops[part + 1]) / 2, 0);
    return [pointOn(middle, stops[part], -gap), pointOn(middle, stops[part + 1], -gap)];
  });
  return {
    kind: "zone",
    points: [...front, pointOn(middle, half, -width), pointOn(middle, -half, -width)],
    isClosed: true,
  };
}

function cornerArc(box: Box, right: number, ahead: number, distance: number, from: number, to: number): Point[] {
  const { x, y } = new Box().copy(box).shift(right * box.halfWidth, ahead * box.halfDepth);
  return arcAbout(x, y, distance, box.facing + from, box.facing + to);
}

/** The ground in a unit's front arc that is within a distance of it. */
function frontArc(box: Box, distance: number): Point[] {
  return [
    pointOn(box, -box.halfWidth, box.halfDepth),
    ...cornerArc(box, -1, 1, distance, -EIGHTH_TURN, 0),
    ...cornerArc(box, 1, 1, distance, 0, EIGHTH_TURN),
    pointOn(box, box.halfWidth, box.halfDepth),
  ];
}

function allRound(box: Box, distance: number): Point[] {
  const corners = [
    [1, 1],
    [1, -1],
    [-1, -1],
    [-1, 1],
  ];
  return corners.flatMap(([right, ahead], at) =>
    cornerArc(box, right, ahead, distance, at * QUARTER_TURN, (at + 1) * QUARTER_TURN),
  );
}

/** The longest charge that arrives at least half of the time. */
function evenCharge(battle: Battle, unit: UnitId): number {
  let distance = chargePace(battle, unit);
  while (chanceToCharge(battle, unit, distance + INCH) >= 0.5) distance += INCH;
  return distance;
}

function chargeGuides(battle: Battle, unit: UnitId, isLabelled: boolean): Guide[] {
  if (isMachine(battle, unit) || battle.isGarrison(unit) || !isFree(battle, unit)) return [];
  const box = battle.footprint(unit, new Box());
  const guide = (kind: Guide["kind"], name: string, distance: number): Guide => ({
    kind,
    points: (movesAtRandom(battle, unit) ? allRound : frontArc)(box, distance),
    isClosed: true,
    label: isLabelled ? `${name} ${inchesOf(distance)}` : undefined,
  });
  if (movesAtRandom(battle, unit)) return [guide("reach", "average move", threatPace(battle, unit) + 7 * INCH)];
  return [
    guide("far-reach", "longest charge", longestCharge(battle, unit)),
    guide("reach", "even chance", evenCharge(battle, unit)),
  ];
}

function rangeGuides(battle: Battle, unit: UnitId, box: Box): Guide[] {
  const { missile, player } = battle.troops[unit];
  const guides: Guide[] = [];
  const add = (name: string, distance: number, isRound: boolean): void => {
    guides.push({
      kind: "range",
      points: (isRound ? allRound : frontArc)(box, distance),
      isClosed: true,
      label: `${name} ${inchesOf(distance)}`,
    });
  };
  if (missile !== null) add(missile.name, missile.range, missile.pivots || battle.isGarrison(unit));
  if (missile !== null && missile.deed === null)
    add("short range", missile.range / 2, missile.pivots || battle.isGarrison(unit));
  const posts = [
    ["General", battle.generals[player], presenceRange],
    ["battle standard", battle.bearers[player], standardRange],
  ] as const;
  for (const [name, member, rangeOf] of posts) {
    if (member < 0 || battle.models(member) === 0 || battle.host(member) !== unit) continue;
    const points = allRound(memberBox(battle, member, new Box()), rangeOf(battle, member));
    guides.push({ kind: "range", points, isClosed: true, label: name });
  }
  return guides;
}

export function guidesOf(battle: Battle, member: UnitId): Guide[] {
  const zones = battle.phase === Phase.Deployment ? [zoneOf(battle, 0), zoneOf(battle, 1)] : [];
  const unit = battle.isUnit(member) ? battle.host(member) : member;
  if (!battle.isUnit(unit) || !battle.isStanding(unit)) return zones;
  const box = battle.footprint(unit, new Box());
  const enemy = battle.enemyOf(unit);
  const seen = range(battle.firstUnit(enemy), battle.endUnit(enemy)).filter(
    (foe) =>
      battle.isStanding(foe) &&
      isInFrontArc(box, 0, box.halfWidth, battle.footprint(foe, new Box())) &&
      sight.sees(battle, unit, foe),
  );
  const reach = Math.max(longestCharge(battle, unit), battle.troops[unit].missile?.range ?? 0);
  const lines = seen.map(
    (foe): Guide => ({
      kind: "sight",
      points: [frontOf(box), pointAt(battle.footprint(foe, new Box()))],
      isClosed: false,
      label: gapBetween(battle, unit, foe) <= reach ? inchesOf(gapBetween(battle, unit, foe)) : undefined,
    }),
  );
  const arc: Guide = { kind: "arc", points: frontArc(box, battle.field.width + battle.field.depth), isClosed: true };
  const isAiming = battle.phase === Phase.Magic || battle.phase === Phase.Shooting;
  const charges = isAiming ? [] : chargeGuides(battle, unit, true);
  return [...zones, arc, ...charges, ...rangeGuides(battle, unit, box), ...lines];
}

export function reachOf(battle: Battle, player: Player): Guide[] {
  return range(battle.firstUnit(player), battle.endUnit(player)).flatMap((unit) => chargeGuides(battle, unit, false));
}
