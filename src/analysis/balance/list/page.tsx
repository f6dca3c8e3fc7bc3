import type { JSX } from "preact";
import { IntervalChart } from "../../charts.js";
import { Bullets, Card, EstimateCell, ListText, Table } from "../../report-parts.js";
import { counted, figure, hasInterval } from "../../wording.js";
import type { ListResult } from "./result.js";

function Swaps({ swaps, swapsTried }: ListResult): JSX.Element | null {
  if (swaps.length === 0) return null;
  return (
    <section id="swaps">
      <h2>Swaps</h2>
      <p class="aside">
        The best {swaps.length} of {counted(swapsTried, "legal swap")}, each tried again beside the list itself on fresh
        seeds. They were tried one at a time, so their gains need not add up.
      </p>
      <div class="cards">
        {swaps.map(({ changes, helps, games, points, score, margin, file }) => (
          <Card key={changes.join()} title={helps ? "It helps" : "Not shown to help"}>
            <Bullets lines={changes} />
            <Table columns={["Points", "Games", "Change in score", "Change in margin"]}>
              <tr>
                <th scope="row">{figure(points)}</th>
                <td>{figure(games)}</td>
                <EstimateCell estimate={score} decimals={3} sign="exceptZero" />
                <EstimateCell estimate={margin} sign="exceptZero" />
              </tr>
            </Table>
            <ListText title="The whole list" file={file} />
          </Card>
        ))}
      </div>
    </section>
  );
}

export function ListSections({ result }: { result: ListResult }): JSX.Element {
  const { matchups } = result;
  const units = result.units.toSorted((a, b) => b.earns.mean - a.earns.mean);
  const known = units.filter(({ earns }) => hasInterval(earns));
  return (
    <>
      <section id="matchups">
        <h2>Matchups, from worst to best</h2>
        <div class="cards">
          <Card title="Score">
            <IntervalChart
              label="Score"
              names={matchups.map(({ opponent }) => opponent)}
              estimates={matchups.map(({ score }) => score)}
              even={0.5}
              reach={0.1}
            />
          </Card>
          <Card title="Figures">
            <Table columns={["Opponent", "Games", "Score", "Margin"]}>
              {matchups.map(({ opponent, run, games, score, margin }) => (
                <tr key={run}>
                  <th scope="row">{opponent}</th>
                  <td>{figure(games)}</td>
                  <EstimateCell estimate={score} decimals={3} />
                  <EstimateCell estimate={margin} sign="exceptZero" />
                </tr>
              ))}
            </Table>
          </Card>
        </div>
      </section>
      <Swaps {...result} />
      <section id="earnings">
        <h2>What each unit earns</h2>
        <p class="aside">
          The points of damage that it deals, less the victory points that it concedes, for each point of its cost. That
          leaves out Leadership, helpful spells and holding an enemy up, so judge a character or a screen by the swaps.
        </p>
        <div class="cards">
          {known.length > 0 && (
            <Card title="Earnings">
              <IntervalChart
                label="Points earned for a point"
                names={known.map(({ name }) => name)}
                estimates={known.map(({ earns }) => earns)}
                even={0}
                reach={0.25}
              />
            </Card>
          )}
          <Card title="Points a game">
            <Table columns={["Unit", "Cost", "Dealt", "Conceded", "Earns"]}>
              {units.map(
                ({ entry, name, models, bought = models, points, dealt, conceded, earns, locked, unsimulated }) => (
                  <tr key={entry}>
                    <th scope="row">
                      {bought > 1 && `${bought} `}
                      {name}
                      {locked && <small>Locked</small>}
                      {unsimulated.length > 0 && <small>Not simulated: {unsimulated.join(", ")}.</small>}
                    </th>
                    <td>{figure(points)}</td>
                    <EstimateCell estimate={dealt} />
                    <EstimateCell estimate={conceded} />
                    <EstimateCell estimate={earns} decimals={2} sign="exceptZero" />
                  </tr>
                ),
              )}
            </Table>
          </Card>
        </div>
      </section>
    </>
  );
}
