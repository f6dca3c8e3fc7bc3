import type { JSX } from "preact";
import type { Estimate } from "../../../core/stats.js";
import { IntervalChart } from "../../charts.js";
import { Card, EstimateCell, Table } from "../../report-parts.js";
import { counted, figure, percent } from "../../wording.js";
import { scoreText } from "../scores.js";
import type { ArmiesResult } from "./armies.js";
import type { Cell } from "./figures.js";

/** A score this far from a half has the full colour. */
const FULL_COLOUR_AT = 0.4;
const MOST_COLOUR = 70;

function HeatCell({ cell, title }: { cell: Cell | undefined; title: string }): JSX.Element {
  if (cell === undefined || cell.games === 0) return <td />;
  const { mean, low, high } = cell.score;
  const strength = Math.round(MOST_COLOUR * Math.min(1, Math.abs(mean - 0.5) / FULL_COLOUR_AT));
  return (
    <td
      class={low > 0.5 || high < 0.5 ? "clear" : undefined}
      style={{ background: `color-mix(in srgb, var(${mean > 0.5 ? "--first" : "--second"}) ${strength}%, white)` }}
      title={`${title}: ${scoreText(cell.score)} in ${counted(cell.games, "game")}; ${figure(cell.levelled.mean, 3)} with the first turn shared`}
    >
      {figure(100 * mean)}
    </td>
  );
}

function Matrix({ ratings, matrix }: ArmiesResult): JSX.Element {
  return (
    <section id="matrix">
      <h2>Army against army</h2>
      <p class="aside">
        The row's score against the column, as a percentage: blue above 50 and orange below. A figure is bold where its
        interval is clear of 50. Point at one for that interval.
      </p>
      <div class="scrolls">
        <table class="heat">
          <thead>
            <tr>
              <td />
              {ratings.map(({ id, name }) => (
                <th key={id} scope="col">
                  <span>{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ratings.map((row) => (
              <tr key={row.id}>
                <th scope="row">{row.name}</th>
                {ratings.map(({ id, name }) => (
                  <HeatCell
                    key={id}
                    cell={matrix.find(({ army, opponent }) => army === row.id && opponent === id)}
                    title={`${row.name} against ${name}`}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function EffectCell({ effect, decimals = 3 }: { effect: Estimate | null; decimals?: number }): JSX.Element {
  return effect === null ? (
    <td>too few games</td>
  ) : (
    <EstimateCell estimate={effect} decimals={decimals} sign="exceptZero" />
  );
}

export function ArmySections({ result }: { result: ArmiesResult }): JSX.Element {
  const { ratings, byBattle, firstTurn, southSide } = result;
  const overall = {
    battle: "Every battle",
    games: byBattle.reduce((sum, { games }) => sum + games, 0),
    firstTurn,
    southSide,
  };
  return (
    <>
      <Matrix {...result} />
      <section id="ratings">
        <h2>Ratings</h2>
        <div class="cards">
          <Card title="Score against the other armies">
            <IntervalChart
              label="Score"
              names={ratings.map(({ name }) => name)}
              estimates={ratings.map(({ score }) => score)}
              even={0.5}
              reach={0.1}
            />
          </Card>
          <Card title="Figures">
            <Table columns={["Army", "Games", "Elo", "Score", "With the first turn shared"]}>
              {ratings.map(({ id, name, games, elo, score, levelled }) => (
                <tr key={id}>
                  <th scope="row">{name}</th>
                  <td>{figure(games)}</td>
                  <EffectCell effect={elo} decimals={0} />
                  <EstimateCell estimate={score} decimals={3} />
                  <EstimateCell estimate={levelled} decimals={3} />
                </tr>
              ))}
            </Table>
          </Card>
        </div>
      </section>
      <section id="advantages">
        <h2>The first turn and the table's side</h2>
        <p class="aside">Every pair of lists played each table from both sides, so the side is in no army's score.</p>
        <div class="cards">
          <Card title="What each adds to a score, between the same two lists">
            <Table columns={["Battle", "Games", "Going first", "The south side"]}>
              {(byBattle.length > 1 ? [overall, ...byBattle] : byBattle).map((row) => (
                <tr key={row.battle}>
                  <th scope="row">{row.battle}</th>
                  <td>{figure(row.games)}</td>
                  <EffectCell effect={row.firstTurn} />
                  <EffectCell effect={row.southSide} />
                </tr>
              ))}
            </Table>
          </Card>
          <Card title="Each army's score">
            <Table columns={["Army", "Went first", "First", "Second", "South", "North"]}>
              {ratings.map((rating) => (
                <tr key={rating.id}>
                  <th scope="row">{rating.name}</th>
                  <td>{percent(rating.firstShare)}</td>
                  {(["first", "second", "south", "north"] as const).map((key) => (
                    <EstimateCell key={key} estimate={rating[key]} decimals={2} />
                  ))}
                </tr>
              ))}
            </Table>
          </Card>
        </div>
      </section>
    </>
  );
}
