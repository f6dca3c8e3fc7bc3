import type { ComponentChildren, JSX } from "preact";
import type { RunRecord } from "../harness/records.js";
import { Facts, WarningSection } from "./report-parts.js";
import { figure } from "./wording.js";

/** What a reader needs in order to weigh a run, or to play it again. */
export function RunFacts({ run, children }: { run: RunRecord; children?: ComponentChildren }): JSX.Element {
  const games =
    run.games === run.plannedGames ? figure(run.games) : `${figure(run.games)} of ${figure(run.plannedGames)}`;
  const facts = [
    ["Pack", run.pack],
    ["Scenario", run.scenario],
    ["Lists", run.lists.join(", ")],
    ["Agents", run.agents.join(", ")],
    ["Seed", run.seed],
    ["Games", run.seconds === null ? games : `${games}, in ${figure(run.seconds, 1)} s`],
    ["Started", `${run.started.slice(0, 16).replace("T", " ")} UTC`],
    ["Engine signature", run.signature],
    ["Digest", run.digest ?? "none until the run ends"],
  ];
  return (
    <section>
      <h2>About the run</h2>
      {children && <p class="aside">{children}</p>}
      <Facts facts={Object.fromEntries(facts)} commandLine={run.commandLine} />
    </section>
  );
}

export function Warnings({ run }: { run: RunRecord }): JSX.Element | null {
  return <WarningSection title="Warnings about the lists" warnings={run.warnings} />;
}
