/** Lines and areas drawn over the table. */
import { DEGREE, toBearing } from "../../../core/angles.js";
import { Box } from "../../../core/box.js";
import type { Player } from "../../../core/game.js";
import { range } from "../../../core/offers.js";
import type { Guide, Point } from "../../../core/umpire.js";
import { cm } from "../display/wording.js";
import { chargeReach } from "../movement/charge.js";
import { zoneBox } from "../setup/terrain.js";
import { isFoe } from "../space/bodies.js";
import { CM, Phase, TOKEN, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { wouldCharge } from "../tactics/charges.js";

const STEPS_A_CORNER = 10;
/** Front right, rear right, rear left and front left. */
const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];

function pointFrom(box: Box, right: number, ahead: number, turn: number, distance: number): Point {
  const { x, y } = new Box()
    .copy(box)
    .shift(right, ahead)
    .face(toBearing(box.facing + turn))
    .shift(0, distance);
  return { x: x / CM, y: y / CM };
}

/** All within a distance of a box, or only the part that is ahead of it. */
function around(box: Box, distance: number, isAhead: boolean, kind: Guide["kind"], label?: string): Guide {
  const points = (isAhead ? [3, 0] : [0, 1, 2, 3]).flatMap((corner) => {
    const [right, ahead] = CORNERS[corner];
    return range(0, STEPS_A_CORNER + 1).map((step) =>
      pointFrom(
        box,
        right * box.halfWidth,
        ahead * box.halfDepth,
        90 * DEGREE * corner + (90 * DEGREE * step) / STEPS_A_CORNER,
        distance,
      ),
    );
  });
  return { kind, points, isClosed: true, label };
}

export function rayOf(table: Table, wizard: UnitId, bearing: number, length: number): Guide {
  const from = new Box().set(table.x(wizard), table.y(wizard), bearing, 0, 0);
  return {
    kind: "path",
    points: [TOKEN, TOKEN + length].map((distance) => pointFrom(from, 0, 0, 0, distance)),
    isClosed: false,
  };
}

export function guidesOf(table: Table, unit: UnitId): Guide[] {
  const { lengths } = table;
  if (table.phase === Phase.Deployment)
    return table.plan.zones.flat().map((zone) => around(zoneBox(zone, new Box()), 0, false, "zone"));
  if (unit < 0 || !table.isStanding(unit)) return [];
  const hull = table.hull(unit, new Box());
  const { character, range: reach, is, unit: data } = table.troops[unit];
  if (!character)
    return [
      around(hull, lengths.initiative, true, "arc", `Initiative ${cm(lengths.initiative)}`),
      ...(reach > 0 ? [around(hull, reach, !is.allRound, "range", `Shoots ${cm(reach)}`)] : []),
    ];
  const bands =
    data.type === "wizard"
      ? lengths.wizardRange / lengths.band
      : data.type === "hero"
        ? lengths.heroRange / lengths.band
        : 3;
  return range(0, Math.ceil(bands)).map((band) =>
    around(hull, TOKEN + lengths.band * Math.min(bands, band + 1), false, "range", `Command ${data.command - band}`),
  );
}

export function reachOf(table: Table, player: Player): Guide[] {
  return [...table.armies[player].units]
    .filter((unit) => isFoe(table, unit) && !table.isEngaged(unit) && wouldCharge(table, unit))
    .map((unit) =>
      around(
        table.hull(unit, new Box()),
        chargeReach(table, unit),
        true,
        table.troops[unit].is.flies ? "far-reach" : "reach",
      ),
    );
}
