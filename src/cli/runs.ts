import type { RunRecord, RunStatus } from "../harness/records.js";
import { type Store, withStore } from "../harness/store.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { databaseOption } from "./options.js";
import { formatNumber, formatTable } from "./print.js";

export const command: Command = defineCommand({
  options: (cli) => cli.options(databaseOption),
  run: ({ db }) => withStore(db, "read", (store) => listRuns(store)),
});

/** The runs of one study make one row. */
function withStudiesJoined(
  runs: readonly RunRecord[],
  statusOf: (study: number) => RunStatus,
): (RunRecord & { last: number })[] {
  const groups = new Map<string, RunRecord[]>();
  for (const run of runs) {
    const key = run.study ? `study ${run.study}` : `run ${run.id}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(run);
  }
  return [...groups.values()].map((study) => {
    const [run] = study;
    const sum = (key: "games" | "plannedGames"): number => study.reduce((total, each) => total + each[key], 0);
    const packs = [...new Set(study.map(({ pack }) => pack))];
    const isField = study.some(({ lists }) => lists.join() !== run.lists.join());
    return {
      ...run,
      last: study[study.length - 1].id,
      games: sum("games"),
      plannedGames: sum("plannedGames"),
      lists: isField ? ([run.lists[0], "a field"] as const) : run.lists,
      status: run.study ? statusOf(run.study) : run.status,
      pack: packs.slice(0, 2).join(", ") + (packs.length > 2 ? ` and ${packs.length - 2} more` : ""),
    };
  });
}

function listRuns(store: Store): Output {
  const runs = store.runs();
  const json = { runs: runs.map(({ units: _units, ...run }) => ({ run: run.id, ...run })) };
  if (runs.length === 0) return { json, text: `The database ${store.path} holds no runs.` };
  const heading = ["Run", "Started (UTC)", "Command", "Status", "Games", "Agents", "Lists", "Pack", "Seed"];
  const rows = withStudiesJoined(runs, (study) => store.study(study).status).map((run) => [
    run.last === run.id ? String(run.id) : `${run.id}-${run.last}`,
    run.started.slice(0, "yyyy-mm-dd hh:mm".length).replace("T", " "),
    run.command,
    // A run that was killed could not say so.
    run.status === "running" ? "running or killed" : run.status,
    formatNumber(run.games) + (run.games < run.plannedGames ? ` of ${formatNumber(run.plannedGames)}` : ""),
    run.agents.join(" v "),
    run.lists.join(" v "),
    run.pack,
    run.seed,
  ]);
  return { json, text: formatTable([heading, ...rows], [0, 4]) };
}
