/** The cards at the head of a report: who won, by how much, and what the battles were like. */
import type { JSX } from "preact";
import type { Estimate } from "../core/stats.js";
import type { RunRecord } from "../harness/records.js";
import { IntervalChart, MarginChart, VERDICT_COLOURS } from "./charts.js";
import { agentNames, contenders, includes } from "./finding.js";
import { Card, EstimateCell, HeadlineFigure, Swatches, Table } from "./report-parts.js";
import { type BattleFigures, comparesAgents, PER_GAME, type RunFigures } from "./run-figures.js";
import { figure, percent } from "./wording.js";

const PER_GAME_NAMES: Record<(typeof PER_GAME)[number], string> = {
  decisions: "Decisions",
  charges: "Charges",
  combatRounds: "Rounds of combat",
  spellsCast: "Spells cast",
  pointsLost: "Points of troops lost by both sides",
};

interface Props {
  readonly run: RunRecord;
  readonly figures: RunFigures;
}

interface BattleProps {
  readonly names: readonly [string, string];
  readonly battles: BattleFigures;
}

function ScoreCard({
  names,
  figures,
  score,
}: {
  names: readonly string[];
  figures: RunFigures;
  score: Estimate;
}): JSX.Element {
  const { wins, draws } = figures;
  const shares = [
    { name: `Won by ${names[0]}`, count: wins[0], colour: VERDICT_COLOURS.won },
    { name: "Drawn", count: draws, colour: VERDICT_COLOURS.drew },
    { name: `Won by ${names[1]}`, count: wins[1], colour: VERDICT_COLOURS.lost },
  ];
  const scored = wins[0] + wins[1] + draws;
  return (
    <Card title={`Score of ${names[0]}`}>
      <HeadlineFigure estimate={score} decimals={3} />
      <IntervalChart label="Score: a win is 1 and a draw 0.5" names={[""]} estimates={[score]} even={0.5} reach={0.2} />
      <div class="shares">
        {shares.map(
          ({ name, count, colour }) => count > 0 && <i key={name} style={{ flex: count, background: colour }} />,
        )}
      </div>
      <Swatches
        swatches={shares.map(({ name, count, colour }) => ({
          name: `${name}: ${figure(count)} (${percent(count / scored)})`,
          colour,
        }))}
      />
    </Card>
  );
}

function firstTurnVerdict(effect: Estimate): string {
  if (includes(effect, 0))
    return "The interval includes 0, so these games show no clear gain from going first or second.";
  return effect.mean > 0 ? "Going first was an advantage." : "Going second was an advantage.";
}

function FirstTurnCard({ names, battles }: BattleProps): JSX.Element {
  const { effect, share } = battles.firstTurn;
  return (
    <Card title="First-turn effect">
      {effect !== null && (
        <>
          <HeadlineFigure estimate={effect} decimals={3} sign="exceptZero" />
          <IntervalChart
            label="Score going first, less score going second"
            names={[""]}
            estimates={[effect]}
            even={0}
            reach={0.2}
          />
        </>
      )}
      <p class="aside">
        {effect === null ? "Too few games, with each side going first, to measure it." : firstTurnVerdict(effect)}{" "}
        {names[0]} went first in {percent(share)} of the games.
      </p>
    </Card>
  );
}

function MarginCard({ names, battles }: BattleProps): JSX.Element {
  const [lower, median, upper] = battles.marginQuartiles.map((margin) => figure(margin, 0, "exceptZero"));
  return (
    <Card title={`Margin of victory points for ${names[0]}`}>
      <HeadlineFigure estimate={battles.margin} sign="exceptZero" />
      <MarginChart bins={battles.marginBins} label="Margin of victory points" />
      <p class="aside">
        The median was {median}, and the middle half of the games ran from {lower} to {upper}. The colours are the
        winner's, with grey for a draw.
      </p>
    </Card>
  );
}

function PerGameCard({ names, battles }: BattleProps): JSX.Element {
  const { perGame, points } = battles;
  const rows: [string, Estimate][] = [
    [`Victory points for ${names[0]}`, points[0]],
    [`Victory points for ${names[1]}`, points[1]],
    ...PER_GAME.toReversed()
      .filter((key) => key !== "spellsCast" || perGame[key].mean > 0)
      .map((key): [string, Estimate] => [PER_GAME_NAMES[key], perGame[key]]),
  ];
  return (
    <Card title="The average game">
      <Table columns={["Figure", "Mean, with 95% interval"]}>
        {rows.map(([name, estimate]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <EstimateCell estimate={estimate} decimals={estimate.mean < 100 ? 1 : 0} />
          </tr>
        ))}
      </Table>
    </Card>
  );
}

function RatingCards({ run, figures: { ratings, headToHead } }: Props): JSX.Element | null {
  if (ratings === null) return null;
  const names = agentNames(run);
  const ranked = ratings.map(({ elo }, agent) => ({ name: names[agent], elo })).sort((a, b) => b.elo.mean - a.elo.mean);
  return (
    <div class="cards">
      <Card title="Elo ratings">
        <IntervalChart
          label="Elo, with the agents' mean as 0"
          names={ranked.map(({ name }) => name)}
          estimates={ranked.map(({ elo }) => elo)}
          even={0}
          reach={50}
        />
        <Table columns={["Agent", "Elo"]}>
          {ranked.map(({ name, elo }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <EstimateCell estimate={elo} sign="exceptZero" />
            </tr>
          ))}
        </Table>
        {headToHead.some(({ score }) => score.low === 0 || score.high === 1) && (
          <p class="aside">One agent won nearly every game against another, so the true gap may be wider than shown.</p>
        )}
      </Card>
      <Card title="Head to head">
        <Table columns={["Agents", "Won", "Drawn", "Lost", "Score"]}>
          {headToHead.map(({ a, b, wins, draws, score }) => (
            <tr key={`${a} ${b}`}>
              <th scope="row">
                {names[a]} against {names[b]}
              </th>
              <td>{figure(wins[0])}</td>
              <td>{figure(draws)}</td>
              <td>{figure(wins[1])}</td>
              <EstimateCell estimate={score} decimals={3} />
            </tr>
          ))}
        </Table>
      </Card>
    </div>
  );
}

export function ResultCards({ run, figures }: Props): JSX.Element | null {
  const { score, battles } = figures;
  if (score === null) return null;
  const names = contenders(run);
  const cards = (
    <div class={comparesAgents(run) ? "cards by-agent" : "cards"}>
      <ScoreCard names={names} figures={figures} score={score} />
      {battles !== null &&
        [FirstTurnCard, MarginCard, PerGameCard].map((Part, i) => <Part key={i} names={names} battles={battles} />)}
    </div>
  );
  const ratings = <RatingCards run={run} figures={figures} />;
  if (run.agents.length === 2) {
    return (
      <section id="result">
        {cards}
        {ratings}
      </section>
    );
  }
  return (
    <>
      <section id="result">{ratings}</section>
      <section>
        <h2>The armies</h2>
        <p class="aside">Over all the games, whichever agents played them.</p>
        {cards}
      </section>
    </>
  );
}
