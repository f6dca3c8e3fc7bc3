import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { BYTE_ORDER_MARK, csvLine, gameRows, unitRows } from "../analysis/rows.js";
import { InputError } from "../core/input-error.js";
import { checkWritable } from "../harness/output-file.js";
import type { RunRecord } from "../harness/records.js";
import { engineSignature } from "../harness/signature.js";
import { type Store, withStore } from "../harness/store.js";
import { exportDecisions } from "../training/decisions.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { databaseOption, oneOf, text, wholeNumber } from "./options.js";
import { formatCount, warn } from "./print.js";
import { startProgress } from "./progress.js";

/** Rows are written once this many characters of them are waiting. */
const CHUNK = 1 << 20;

interface ExportArgs {
  readonly run?: number;
  readonly out?: string;
  readonly format?: "csv" | "jsonl";
  readonly units?: boolean;
  readonly decisions?: boolean;
  readonly searched?: boolean;
  readonly study?: boolean;
  readonly db: string;
}

export const command: Command = defineCommand({
  positionals: "[run]",
  options: (cli) =>
    cli.positional("run", wholeNumber("RUN", "The run (the latest by default)", 1)).options({
      out: text("--out", "The file to write, or with --decisions a new folder"),
      format: oneOf("--format", "By the file's ending if left out", ["csv", "jsonl"]),
      units: { type: "boolean", describe: "A row for each unit in each game, in place of one for each game" },
      decisions: { type: "boolean", describe: "Observations, candidates, search targets and outcomes, as NumPy files" },
      searched: { type: "boolean", describe: "With --decisions, only those that a search was logged for" },
      study: { type: "boolean", describe: "Every run of the study that the run is part of" },
      ...databaseOption,
    }),
  run(args) {
    if (args.decisions && (args.units || args.format !== undefined))
      throw new InputError("--decisions writes NumPy files, so it goes with neither --units nor --format.");
    if (args.searched && !args.decisions) throw new InputError("--searched goes with --decisions.");
    return withStore(args.db, "read", (store) =>
      (args.decisions ? writeDecisions : writeRows)(store, runsOf(store, args), args),
    );
  },
});

function runsOf(store: Store, { run: id, study }: ExportArgs): RunRecord[] {
  const run = store.run(id);
  if (study && !run.study) throw new InputError(`Run ${run.id} is not part of a study, so leave out --study.`);
  const runs = study ? store.runs().filter((other) => other.study === run.study) : [run];
  if (runs.every(({ games }) => games === 0)) throw new InputError(`Run ${run.id} holds no games.`);
  return runs;
}

/** Whatever goes wrong, `out` is whole or as it was. */
function viaDraft<Result>(out: string, write: (draft: string) => Result): Result {
  const draft = `${resolve(out)}.${process.pid}.tmp`;
  try {
    const result = write(draft);
    if (existsSync(out) && statSync(out).isDirectory())
      for (const name of readdirSync(draft)) renameSync(join(draft, name), join(out, name));
    else renameSync(draft, resolve(out));
    return result;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function formatOf(path: string): "csv" | "jsonl" {
  if (/\.csv$/i.test(path)) return "csv";
  if (/\.(jsonl|ndjson)$/i.test(path)) return "jsonl";
  throw new InputError(`${path} ends in neither .csv nor .jsonl. Rename it, or say which it is with --format.`);
}

function writeRows(store: Store, runs: readonly RunRecord[], args: ExportArgs): Output {
  const format = args.format ?? formatOf(args.out ?? ".csv");
  const out = args.out ?? `${args.units ? "units" : "games"}.${format}`;
  checkWritable(out, "the rows");
  if (resolve(out).replace(/-(wal|shm)$/, "") === resolve(store.path))
    throw new InputError(`${out} is the database. Name another file with --out.`);
  let rows = 0;
  viaDraft(out, (draft) => {
    let waiting = "";
    writeFileSync(draft, "");
    for (const run of runs) {
      for (const game of store.games(run.id)) {
        for (const row of (args.units ? unitRows : gameRows)(run, game)) {
          if (rows++ === 0 && format === "csv") waiting += BYTE_ORDER_MARK + csvLine(Object.keys(row));
          waiting += format === "csv" ? csvLine(Object.values(row)) : `${JSON.stringify(row)}\n`;
        }
        if (waiting.length < CHUNK) continue;
        appendFileSync(draft, waiting);
        waiting = "";
      }
    }
    appendFileSync(draft, waiting);
  });
  return {
    json: { out, format, rows, runs: runs.map(({ id }) => id) },
    text: `Wrote ${formatCount(rows, "row")} to ${out}`,
  };
}

function writeDecisions(
  store: Store,
  runs: readonly RunRecord[],
  { out = "decisions", searched = false }: ExportArgs,
): Output {
  const foreign = runs.find(({ signature }) => signature !== engineSignature());
  if (foreign !== undefined)
    throw new InputError(
      `Run ${foreign.id} was played by engine ${foreign.signature}, and this is ${engineSignature()}, so its decisions cannot be replayed.`,
    );
  if (existsSync(out) && (!statSync(out).isDirectory() || readdirSync(out).length > 0))
    throw new InputError(`${out} is there already. Name a new or empty folder with --out.`);
  checkWritable(`${resolve(out)}.tmp`, "the decisions");
  const progress = startProgress(
    runs.reduce((sum, { games }) => sum + games, 0),
    "games",
  );
  try {
    const counts = viaDraft(out, (draft) => {
      mkdirSync(draft);
      const written = exportDecisions(store, runs, draft, searched, (games) => progress.update(games));
      if (searched && written.searched === 0)
        throw new InputError("No search was logged in those games, so leave out --searched.");
      return written;
    });
    if (counts.failedGames > 0)
      warn(`${formatCount(counts.failedGames, "game")} ended in an error, and gave no decisions.`);
    const summary = `${formatCount(counts.decisions, "decision")} of ${formatCount(counts.games, "game")}, ${counts.searched} with search targets,`;
    return { json: { out, ...counts, runs: runs.map(({ id }) => id) }, text: `Wrote ${summary} to ${out}` };
  } finally {
    progress.stop();
  }
}
