import type { JSX } from "preact";
import { InputError } from "../core/input-error.js";
import type { StudyRecord } from "../harness/records.js";
import { eloOf, type Generation, HEADS, type Head, HISTORY_FORMAT, type History } from "../harness/training-history.js";
import { GREY, SIDE_COLOURS } from "./charts.js";
import { renderPage } from "./page.js";
import { checkPagePath, writePage } from "./page-file.js";
import { Card, EstimateCell, Swatches, Table } from "./report-parts.js";
import { CalibrationChart, EloChart, LossChart } from "./training-charts.js";
import { counted, figure, interval } from "./wording.js";

const LOSSES: Readonly<Record<Head, readonly [title: string, about: string]>> = {
  policy: [
    "Policy",
    "The error in each candidate's gain. Most of it is the luck of the simulations, which no net can learn.",
  ],
  result: ["Result", "Cross-entropy. Always guessing a half would score 0.693."],
  margin: ["Margin", "The squared error in the final lead, in armies."],
  survival: ["Survival", "Cross-entropy of the share of each unit that lasts the battle."],
};

/** The generation whose net is the model. */
function keptOf({ generations }: History): Generation | undefined {
  return generations.findLast(({ isPromoted }) => isPromoted);
}

function headlineOf(history: History): string {
  const kept = keptOf(history);
  if (history.generations.length === 0) return "This training has not finished a generation";
  if (kept === undefined) return "No generation has passed the gate, so the model is the one that training began with";
  const { score } = kept.mark;
  const verdict = score.low > 0.5 ? "beats" : score.high < 0.5 ? "is weaker than" : "cannot be told from";
  return `Generation ${kept.generation} ${verdict} ${history.mark}, scoring ${figure(score.mean, 3)} without search`;
}

function Strength({ history }: { history: History }): JSX.Element {
  const { generations, mark } = history;
  const shown = keptOf(history) ?? generations[generations.length - 1];
  const verdicts = ["Passed the gate", "Turned away"].map((name, index) => ({ name, colour: SIDE_COLOURS[index] }));
  return (
    <section id="strength">
      <h2>Strength and judgement</h2>
      <div class="cards">
        <Card title={`Elo against ${mark}`}>
          <EloChart generations={generations} mark={mark} />
          <Swatches swatches={verdicts} />
        </Card>
        <Card title={`Value calibration of generation ${shown.generation}`}>
          <CalibrationChart bins={shown.calibration} />
          <p class="aside">
            On held-out games. A net that knows its chances lies on the line. Larger dots hold more positions, but those
            of one game share its result, so some scatter is luck.
          </p>
        </Card>
      </div>
    </section>
  );
}

function LossCards({ generations }: History): JSX.Element {
  // Copying the script is another task, with a far smaller loss, which would flatten the rest of the curve.
  const searched = generations.filter(({ teacher }) => teacher !== "scripted");
  const swatches = [
    { name: "Training", colour: GREY, line: true },
    { name: "Held out", colour: SIDE_COLOURS[0], line: true },
  ];
  return (
    <section id="losses">
      <h2>Losses</h2>
      <p class="aside">
        Each generation is measured on a few of its own battles, so that line also moves with the lists drawn.
      </p>
      <Swatches swatches={swatches} />
      <div class="cards">
        {HEADS.map((head) => (
          <Card key={head} title={LOSSES[head][0]}>
            <LossChart generations={head === "policy" && searched.length > 0 ? searched : generations} head={head} />
            <p class="aside">{LOSSES[head][1]}</p>
          </Card>
        ))}
      </div>
    </section>
  );
}

function GenerationTable({ generations, mark }: History): JSX.Element {
  return (
    <section id="generations">
      <h2>Generations</h2>
      <Table columns={["Generation", "Teacher", "Games", "Minutes", "Gate", `Score against ${mark}`, "Elo"]}>
        {generations.map(({ generation, teacher, games, seconds, gate, isPromoted, mark: { score } }) => (
          <tr key={generation}>
            <th scope="row">{generation}</th>
            <td>{teacher}</td>
            <td>{figure(games)}</td>
            <td>{figure(seconds / 60, 1)}</td>
            <td>
              {isPromoted ? "passed" : "failed"}
              {gate && <small> {`${figure(gate.score.mean, 3)} in ${counted(gate.games, "game")}`}</small>}
            </td>
            <EstimateCell estimate={score} decimals={3} />
            <EstimateCell estimate={eloOf(score)} sign="exceptZero" />
          </tr>
        ))}
      </Table>
    </section>
  );
}

/** Writes the page of a study that `train` began. */
export function writeTrainingReport(study: StudyRecord, out: string, database: string): History & { headline: string } {
  const history = study.result as History | null;
  if (history === null) throw new InputError(`The training of study ${study.id} has not finished a generation.`);
  if (history.format !== HISTORY_FORMAT)
    throw new InputError(`Study ${study.id} needs a newer Sandtable to report on it.`);
  checkPagePath(out, database);
  const headline = headlineOf(history);
  const kept = keptOf(history);
  const games = history.generations.reduce((sum, each) => sum + each.games, 0);
  const errors = history.generations.reduce((sum, each) => sum + each.errors, 0);
  const body = (
    <main>
      <header>
        <p class="eyebrow">Sandtable training · engine {history.signature}</p>
        <h1>{headline}</h1>
        <p class="lede">
          {kept &&
            `The 95% interval is ${interval(kept.mark.score, 3)}, over ${counted(kept.mark.games, "game")} like those it trained on. `}
          The run has {counted(history.generations.length, "generation")} and {counted(games, "logged game")}.
        </p>
        {study.status !== "finished" && (
          <p class="notice">The run is unfinished. The same train command goes on with it.</p>
        )}
        {errors > 0 && <p class="notice">{counted(errors, "game")} ended in an error, and taught nothing.</p>}
      </header>
      {games > 0 && (
        <>
          <Strength history={history} />
          <LossCards {...history} />
          <GenerationTable {...history} />
        </>
      )}
      <section>
        <p class="aside">To repeat it:</p>
        <pre>{history.commandLine}</pre>
      </section>
    </main>
  );
  writePage(out, renderPage(headline, body));
  return { ...history, headline };
}
