import type { JSX } from "preact";
import type { GameId } from "../content/content.js";
import type { RunRecord, RunStatus } from "../harness/records.js";
import type { Finding } from "./finding.js";
import { Battle, renderPage } from "./page.js";
import { ResultCards } from "./result-cards.js";
import { RunFacts, Warnings } from "./run-facts.js";
import type { RunFigures } from "./run-figures.js";
import type { Sample } from "./sample-battle.js";
import { UnitSection } from "./unit-section.js";
import { counted, figure } from "./wording.js";

const UNFINISHED: Record<Exclude<RunStatus, "finished">, string> = {
  running: "is still being played, or was killed",
  interrupted: "was interrupted",
  failed: "failed",
};

/** What the reader should know before believing the figures. */
export function noticesOf(run: RunRecord, { games, errors }: RunFigures): string[] {
  const notices: string[] = [];
  if (run.status !== "finished") {
    notices.push(
      `This run ${UNFINISHED[run.status]}: it holds ${figure(games)} of its ${counted(run.plannedGames, "game")}.`,
    );
  }
  if (errors > 0) {
    notices.push(
      `${counted(errors, "game")} ended in an error. A forfeit counts in the score; otherwise such games are left out of the figures.`,
    );
  }
  return notices;
}

function Errors({
  run,
  figures: { errors, firstErrors },
}: {
  run: RunRecord;
  figures: RunFigures;
}): JSX.Element | null {
  if (errors === 0) return null;
  return (
    <section id="errors">
      <h2>Errors</h2>
      <ul>
        {firstErrors.map(({ game, error }) => (
          <li key={game}>
            Game {game}: {error}
          </li>
        ))}
        {errors > firstErrors.length && <li>And {figure(errors - firstErrors.length)} more.</li>}
      </ul>
      <p class="aside">
        <code>
          sandtable replay {run.id} {firstErrors[0].game}
        </code>{" "}
        follows the first of them up to its error.
      </p>
    </section>
  );
}

function SampleSection({ sample }: { sample: Sample }): JSX.Element {
  return (
    <section id="battle">
      <h2>A typical battle</h2>
      {"whyNot" in sample ? (
        <p class="notice">{sample.whyNot}</p>
      ) : (
        <>
          <p class="aside">Game {sample.game}, chosen for a margin and losses near the middle of the run's.</p>
          <Battle recording={sample.recording} />
        </>
      )}
    </section>
  );
}

export function renderReport(
  run: RunRecord,
  game: GameId,
  figures: RunFigures,
  finding: Finding,
  sample: Sample | null,
): string {
  const body = (
    <main>
      <header>
        <p class="eyebrow">
          Sandtable report · {run.command} run {run.id} · {run.pack} · {run.scenario}
        </p>
        <h1>{finding.headline}</h1>
        <p class="lede">{finding.evidence}</p>
        <p class="aside">
          {finding.caveat}
          {run.warnings.length > 0 && (
            <>
              {" "}
              Mind also the <a href="#warnings">warnings about the lists</a>.
            </>
          )}
        </p>
        {noticesOf(run, figures).map((notice) => (
          <p key={notice} class="notice">
            {notice}
          </p>
        ))}
      </header>
      <ResultCards run={run} figures={figures} />
      {figures.battles !== null && <UnitSection run={run} game={game} units={figures.battles.units} />}
      {sample !== null && <SampleSection sample={sample} />}
      <Errors run={run} figures={figures} />
      <Warnings run={run} />
      <RunFacts run={run}>
        Each table and set of dice is played twice with the seats swapped, and every interval treats that pair of games
        as one observation.
      </RunFacts>
    </main>
  );
  return renderPage(`Run ${run.id}: ${finding.headline}`, body);
}
