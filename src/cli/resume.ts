import { InputError } from "../core/input-error.js";
import { resumeMatch } from "../harness/match.js";
import type { RunRecord } from "../harness/records.js";
import { Standings } from "../harness/standings.js";
import { type Store, withStore } from "../harness/store.js";
import { arenaOutput } from "./arena.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { databaseOption, wholeNumber, workersOption } from "./options.js";
import { watchRun } from "./play.js";
import { selfplayOutput } from "./selfplay.js";

export const command: Command = defineCommand({
  positionals: "[run]",
  options: (cli) =>
    cli
      .positional("run", wholeNumber("RUN", "The run (the latest that is unfinished by default)", 1))
      .options({ ...workersOption, ...databaseOption }),
  run: ({ run, db, workers }) => resume(run, db, workers),
});

function unfinishedRun(store: Store, id: number | undefined): RunRecord {
  const isOpen = ({ study, status }: RunRecord): boolean => (study ? store.study(study).status : status) !== "finished";
  const run = id === undefined ? store.runs().findLast(isOpen) : store.run(id);
  if (run === undefined) throw new InputError(`Every run in ${store.path} is finished.`);
  if (!isOpen(run)) throw new InputError(`Run ${run.id} is finished.`);
  if (!run.study) return run;
  const { command: name, commandLine } = store.study(run.study);
  const how = name === "compare" ? "which has to be begun again" : "which goes on when its command is given again";
  throw new InputError(`Run ${run.id} is part of a study, ${how}: ${commandLine}`);
}

async function resume(id: number | undefined, db: string, workers: number | undefined): Promise<Output> {
  const { run, content } = await withStore(db, "read", (store) => {
    const found = unfinishedRun(store, id);
    return { run: found, content: store.content(found.id) };
  });
  const standings = new Standings(run.agents.length);
  const played = await watchRun((watching) => resumeMatch({ db, run: run.id, workers, ...watching }), {
    ...{ content, db, seed: run.seed },
    onGame: (game) => standings.add(game),
  });
  return run.format === "arena"
    ? arenaOutput(played, run.agents, standings, db)
    : selfplayOutput(played, run.agents, db);
}
