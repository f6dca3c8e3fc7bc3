import type { JSX } from "preact";
import { IntervalChart, SweepChart } from "../charts.js";
import { FALSE_DISCOVERY_RATE } from "../discovery.js";
import { renderPage } from "../page.js";
import { Bullets, Card, EstimateCell, Facts, Table, WarningSection } from "../report-parts.js";
import { figure, hasInterval } from "../wording.js";
import { decimalsOf, findingsOf, verdictOf } from "./findings.js";
import { type Comparison, type Contrast, type Metric, scoresOf, shownMetrics } from "./result.js";

/** Of those that gain, and again of those that lose. */
const MOST_UNITS_SHOWN = 8;
const MOST_DIFFERENCES_OPEN = 12;
const LEAST_SCORE_REACH = 0.05;

function MetricTable({
  about,
  of,
  metrics,
}: {
  about: string;
  of: Comparison;
  metrics: readonly Metric[];
}): JSX.Element {
  return (
    <Table columns={[about, of.base, of.variant, "Change", "Found"]}>
      {metrics.map((metric) => (
        <tr key={metric.name} class={metric.significant ? "found" : undefined}>
          <th scope="row">{metric.label}</th>
          <td>{figure(metric.base, decimalsOf(metric))}</td>
          <td>{figure(metric.variant, decimalsOf(metric))}</td>
          <EstimateCell estimate={metric.delta} decimals={decimalsOf(metric)} sign="exceptZero" />
          <td>{metric.significant ? "yes" : "no"}</td>
        </tr>
      ))}
    </Table>
  );
}

function Changes({
  label,
  metrics,
  reach,
}: {
  label: string;
  metrics: readonly Metric[];
  reach: number;
}): JSX.Element | null {
  const known = metrics.filter(({ delta }) => hasInterval(delta));
  if (known.length === 0) return null;
  const names = known.map(({ label }) => label.replace(/^Score of |^Points lost (to|by) /, ""));
  return (
    <IntervalChart label={label} names={names} estimates={known.map(({ delta }) => delta)} even={0} reach={reach} />
  );
}

function Figures({ comparison }: { comparison: Comparison }): JSX.Element {
  const scores = scoresOf(comparison).sort((a, b) => b.delta.mean - a.delta.mean);
  const others = shownMetrics(comparison).filter(({ kind }) => kind !== "score");
  const { units } = comparison;
  const extremes = units.filter((_, index) => index < MOST_UNITS_SHOWN || index >= units.length - MOST_UNITS_SHOWN);
  return (
    <>
      <section id="changes">
        <h2>What changed</h2>
        <div class="cards">
          <Card title="Who gains">
            <Changes label="Change in score" metrics={scores} reach={LEAST_SCORE_REACH} />
            <MetricTable about="A win is 1, a draw 0.5" of={comparison} metrics={scores} />
          </Card>
          <Card title="How the battles go">
            <Changes
              label="Change in points lost a game"
              metrics={others.filter(({ name }) => name.startsWith("losses."))}
              reach={10}
            />
            <MetricTable about="Figure" of={comparison} metrics={others} />
          </Card>
        </div>
      </section>
      <section id="winners">
        <h2>The units that gain and lose most</h2>
        <p class="aside">Damage dealt less damage taken, in points a game. A changed price moves this figure too.</p>
        <div class="cards">
          <Card title="Change">
            <Changes label="Change in points a game" metrics={extremes} reach={5} />
          </Card>
          <Card title="Figures">
            <MetricTable about="Unit" of={comparison} metrics={extremes} />
          </Card>
        </div>
      </section>
    </>
  );
}

/** The score that moved most, which with two lists is the only one. */
function greatestMove(contrast: Contrast): Metric[] {
  const [most] = scoresOf(contrast).sort((a, b) => Math.abs(b.delta.mean) - Math.abs(a.delta.mean));
  return most === undefined ? [] : [{ ...most, label: contrast.name }];
}

function Contrasts({ contrasts }: { contrasts: readonly Contrast[] }): JSX.Element {
  return (
    <Table columns={["Change", "Games altered", "What it did"]}>
      {contrasts.map((contrast) => (
        <tr key={contrast.name}>
          <th scope="row">{contrast.name}</th>
          <td>{contrast.altered === null ? "all" : figure(contrast.altered)}</td>
          <td class="words">{verdictOf(contrast)}</td>
        </tr>
      ))}
    </Table>
  );
}

function EachAlone({ each, lists }: { each: readonly Contrast[]; lists: readonly string[] }): JSX.Element {
  const label = lists.length > 2 ? "Greatest change in any list's score" : `Change in the score of ${lists[0]}`;
  return (
    <section id="each">
      <h2>Each change alone</h2>
      <p class="aside">Changes can work on one another, so these need not add up to the whole.</p>
      <Changes label={label} metrics={each.flatMap(greatestMove)} reach={LEAST_SCORE_REACH} />
      <Contrasts contrasts={each} />
    </section>
  );
}

function Swept({ sweep: { knob, points } }: { sweep: NonNullable<Comparison["sweep"]> }): JSX.Element {
  const series = shownMetrics(points[0]).map(({ name, label }) => ({
    label,
    metrics: points.flatMap((point) => point.metrics.filter((metric) => metric.name === name)),
  }));
  const shown = series.filter(
    ({ metrics }) =>
      metrics.length === points.length &&
      metrics.some(
        ({ significant, name }) =>
          significant || name === "score" || (name.startsWith("score.") && metrics === series[0].metrics),
      ),
  );
  return (
    <section id="sweep">
      <h2>The range of {knob}</h2>
      <p class="aside">
        Each figure as a change from the base, with its 95% interval. Besides the first, only figures that changed are
        drawn.
      </p>
      <div class="cards">
        {shown.map(({ label, metrics }) => (
          <Card key={label} title={label}>
            <SweepChart
              label={knob}
              values={points.map(({ value }) => String(value))}
              estimates={metrics.map(({ delta }) => delta)}
            />
          </Card>
        ))}
      </div>
      <Contrasts contrasts={points} />
    </section>
  );
}

function About({ comparison }: { comparison: Comparison }): JSX.Element {
  const { base, variant, scenario, lists, agents, seed, games, gamesPlayed, altered, commandLine } = comparison;
  const facts = {
    Packs: `${base}, ${variant}`,
    Scenario: scenario,
    Lists: lists.join(", "),
    Agents: agents.join(", "),
    Seed: seed,
    Games: `${figure(games)} under each pack, ${figure(gamesPlayed)} in all`,
  };
  return (
    <section>
      <h2>About the comparison</h2>
      <p class="aside">
        {altered === null
          ? "Each pack had seeds of its own."
          : "Both packs played the same tables and dice from the same seats."}{" "}
        A pair of games, one from each seat, is one observation. Intervals are 95%, each taken alone. "Found" allows for
        how many figures were looked at: on average at most {figure(100 * FALSE_DISCOVERY_RATE)}% of those so marked are
        chance.
      </p>
      <Facts facts={facts} commandLine={commandLine} />
    </section>
  );
}

export function renderComparison(comparison: Comparison): string {
  const { base, variant, scenario, each, sweep, lists, differences, warnings, altered, games } = comparison;
  const { headline, sentences, notices, caveat } = findingsOf(comparison);
  const body = (
    <main>
      <header>
        <p class="eyebrow">
          Sandtable comparison · {base} against {variant} · {scenario}
        </p>
        <h1>{headline}</h1>
        <div class="lede">
          <Bullets lines={sentences} />
        </div>
        <p class="aside">{caveat}</p>
        {notices.map((notice) => (
          <p key={notice} class="notice">
            {notice}
          </p>
        ))}
      </header>
      {altered !== 0 && games > 0 && <Figures comparison={comparison} />}
      {each !== null && <EachAlone each={each} lists={lists} />}
      {sweep !== null && <Swept sweep={sweep} />}
      {differences.length > 0 && (
        <section id="differences">
          <h2>How the packs differ</h2>
          <details open={differences.length <= MOST_DIFFERENCES_OPEN}>
            <summary>
              {differences.length === 1 ? "One difference" : `${figure(differences.length)} differences`}
            </summary>
            <Bullets lines={differences} />
          </details>
        </section>
      )}
      <WarningSection warnings={warnings} />
      <About comparison={comparison} />
    </main>
  );
  return renderPage(headline, body);
}
