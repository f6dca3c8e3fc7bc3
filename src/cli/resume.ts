/** Gives the command that began some work again, and tells it to go on from what is logged. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../core/input-error.js";
import type { Invocation, Work } from "../harness/bookmark.js";
import { type Store, withStore } from "../harness/store.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { parseCommandLine } from "./command-line.js";
import { COMMANDS } from "./commands.js";
import { databaseOption, wholeNumber, workforceOptions } from "./options.js";
import { note } from "./print.js";
import type { SittingArgs } from "./sitting.js";

const RESUMABLE = /^(selfplay|arena|compare|train|balance .*)$/;

export const command: Command = defineCommand({
  positionals: "[run]",
  options: (cli) =>
    cli
      .positional(
        "run",
        wholeNumber("RUN", "The run, or any run of a study (the latest that is unfinished by default)", 1),
      )
      .options({ ...workforceOptions, ...databaseOption }),
  run: (args) => resume(args.run, args),
});

/** If all is finished it is the latest, since that may have been killed before it could print its result. */
function workIn(store: Store, run: number | undefined): Work {
  if (run !== undefined) {
    const { study } = store.run(run);
    return study ? { kind: "study", id: study } : { kind: "run", id: run };
  }
  const all = store.work();
  if (all.length === 0) throw new InputError(`The database ${store.path} holds nothing to resume.`);
  const open = all.filter(({ status }) => status !== "finished");
  return open.find((work) => store.claim(work)) ?? open[0] ?? all[0];
}

/** A run that a program or `bench` began goes on as if it had been asked for in so many words. */
function invocationOf(store: Store, work: Work): Invocation {
  const stored = store.bookmark(work)?.invocation;
  if (stored !== undefined && stored.words[0] !== "bench") return stored;
  if (work.kind === "study")
    throw new InputError(`Study ${work.id} was not begun by a command, so only its program can go on with it.`);
  const { format, agents, seed } = store.run(work.id);
  return { words: [format, ...(format === "selfplay" ? ["--agents"] : []), ...agents], folder: process.cwd(), seed };
}

async function resume(run: number | undefined, args: SittingArgs): Promise<Output | null> {
  const { work, words, folder, seed } = await withStore(args.db, "read", (store) => {
    const found = workIn(store, run);
    const { kind, id } = found;
    const { status } = kind === "run" ? store.run(id) : store.study(id);
    if (status === "finished") note(`Nothing is left to play: ${kind} ${id} is finished. Here is its result again.`);
    return { work: found, ...invocationOf(store, found) };
  });
  const request = await parseCommandLine(
    words,
    COMMANDS.filter(({ name }) => RESUMABLE.test(name)),
  );
  const isElsewhere = folder !== process.cwd() && existsSync(folder);
  const { workers, queue, patience } = args;
  const db = isElsewhere ? resolve(args.db) : args.db;
  if (isElsewhere) {
    note(`Going on in ${folder}, where it began.`);
    process.chdir(folder);
  }
  return request.run({ db, seed, workers, queue, typed: undefined, resuming: work.id, ...(patience && { patience }) });
}
