import type { JSX } from "preact";
import { type GameId, NOUNS } from "../content/content.js";
import type { Estimate } from "../core/stats.js";
import type { RunRecord } from "../harness/records.js";
import { DamageChart, GREY, INK, SIDE_COLOURS } from "./charts.js";
import { armyNames } from "./finding.js";
import { Card, EstimateCell, Swatches, Table } from "./report-parts.js";
import type { UnitFigures } from "./unit-figures.js";
import { counted, figure } from "./wording.js";

/** The scale runs to at most this many times the longest bar, or a short run's intervals would squash the bars. */
const ROOM_FOR_INTERVALS = 2;

function scaled({ mean, low, high }: Estimate, factor: number): Estimate {
  return { mean: mean * factor, low: low * factor, high: high * factor };
}

function UnitTable({ units, piece }: { units: readonly UnitFigures[]; piece: string }): JSX.Element {
  return (
    <Table columns={["Unit", "Cost", "Dealt", "Taken", "Dealt ÷ cost", "Survived %"]}>
      {units.map(({ name, models, points, dealt, taken, survival }) => (
        <tr key={name}>
          <th scope="row">
            {name} <small>{counted(models, piece)}</small>
          </th>
          <td>{figure(points, Number.isInteger(points) ? 0 : 1)}</td>
          <EstimateCell estimate={dealt} />
          <EstimateCell estimate={taken} />
          {points > 0 ? <EstimateCell estimate={scaled(dealt, 1 / points)} decimals={2} /> : <td>free</td>}
          <EstimateCell estimate={scaled(survival, 100)} />
        </tr>
      ))}
    </Table>
  );
}

/** A slot for summoned units may never be filled. */
function wasFielded({ points, dealt, survival }: UnitFigures): boolean {
  return points > 0 || dealt.mean > 0 || survival.mean > 0;
}

interface Props {
  readonly run: RunRecord;
  readonly game: GameId;
  readonly units: readonly UnitFigures[];
}

export function UnitSection({ run, game, units }: Props): JSX.Element {
  const { piece, harm } = NOUNS[game];
  const longestBar = Math.max(1, ...units.flatMap(({ points, dealt }) => [points, dealt.mean]));
  const highs = units.flatMap(({ dealt, taken }) => [dealt.high, taken.high]).filter(Number.isFinite);
  const most = Math.min(longestBar * ROOM_FOR_INTERVALS, Math.max(longestBar, ...highs));
  const payback = ({ dealt, points }: UnitFigures): number => dealt.mean / Math.max(1, points);
  return (
    <section id="units">
      <h2>What each unit did</h2>
      <p class="aside">
        Whatever moves or dies apart from the rest has a row and a cost of its own. Damage is in points a game: the
        share of a unit's cost that its lost {harm} stand for. Units are ranked by damage dealt for their cost, which is
        not their whole worth, since a unit also earns its keep by holding, screening or leading. The small figures and
        the thin lines are 95% intervals.
      </p>
      <div class="cards">
        {armyNames(run).map((army, list) => {
          const ranked = units
            .filter((unit) => unit.list === list && wasFielded(unit))
            .sort((a, b) => payback(b) - payback(a));
          const swatches = [
            { name: "Damage dealt", colour: SIDE_COLOURS[list] },
            { name: "Damage taken", colour: GREY },
            { name: "Cost", colour: INK, line: true },
          ];
          return (
            <Card key={army} title={army}>
              <Swatches swatches={swatches} />
              <DamageChart units={ranked} most={most} />
              <UnitTable units={ranked} piece={piece} />
            </Card>
          );
        })}
      </div>
    </section>
  );
}
