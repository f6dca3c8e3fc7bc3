/** What the commands that play games share: loading content, the progress bar, Ctrl-C, and reporting errors. */
import { type Content, contentWarnings, loadScenario } from "../content/index.js";
import { nodeFiles } from "../content/node-files.js";
import { type MatchOptions, type MatchResult, runMatch } from "../harness/match.js";
import type { Format, LoggedGame } from "../harness/records.js";
import { freshSeed } from "../harness/seeds.js";
import { formatCount, formatNumber, note, shellWords, warn } from "./print.js";
import { type Progress, startProgress } from "./progress.js";

/** The shell's custom for a program stopped by Ctrl-C. */
export const INTERRUPTED = 130;
const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** The rest are in the database. */
const ERRORS_SHOWN = 3;

export interface ContentArgs {
  readonly scenario?: string;
  readonly rules?: string;
  readonly lists?: [string, string];
}

export interface PlayArgs extends ContentArgs {
  readonly games: number;
  readonly seed?: string;
  readonly workers?: number;
  readonly db: string;
}

export type RunRequest = Pick<MatchOptions, "command" | "agents" | "content" | "onGame"> & { readonly format: Format };

export interface Played {
  readonly content: Content;
  readonly result: MatchResult & { readonly run: number };
  readonly exitCode: number;
}

/** Loads the scenario, and prints its warnings. */
export function loadContent({ scenario, rules, lists }: ContentArgs): Content {
  const content = loadScenario({ scenario, rules, lists }, nodeFiles);
  for (const warning of contentWarnings(content)) warn(warning);
  return content;
}

/** Runs `work` with a signal that Ctrl-C aborts. */
export function untilStopped<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  return work(stop.signal).finally(() => {
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  });
}

type Watching = Required<Pick<MatchOptions, "signal" | "onStart" | "onGame">>;

export function playRun({ command, format, agents, content, onGame }: RunRequest, args: PlayArgs): Promise<Played> {
  const { games, workers, db, seed = freshSeed() } = args;
  const options = {
    content,
    agents,
    command,
    format,
    seed,
    games,
    workers,
    db,
    commandLine: commandLine(format, agents, seed, args),
  };
  return watchRun((watching) => runMatch({ ...options, ...watching }), { content, seed, db, onGame });
}

/** Shows a run's progress. Ctrl-C ends it early, with the games so far. */
export async function watchRun(
  play: (watching: Watching) => Promise<MatchResult>,
  { content, seed, db, onGame }: Pick<MatchOptions, "content" | "onGame"> & { seed: string; db: string },
): Promise<Played> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  const errors: string[] = [];
  let progress: Progress | undefined;

  const result = await play({
    signal: stop.signal,
    onStart(games: number): void {
      for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
      note(`Playing ${formatCount(games, "game")} with seed ${seed}.`);
      progress = startProgress(games, "games");
    },
    onGame(game: LoggedGame): void {
      progress?.update(game.game + 1);
      if (game.error !== null && errors.length < ERRORS_SHOWN) errors.push(`  game ${game.game}: ${game.error}`);
      onGame?.(game);
    },
  }).finally(() => {
    progress?.stop();
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  });
  const { run, games, status } = result;
  if (run === null) throw new Error("The run was not logged.");
  if (result.errors > 0) {
    warn(`${formatNumber(result.errors)} of ${formatCount(games, "game")} ended in an error, starting with:`);
    note(errors.join("\n"));
  }
  if (status === "interrupted") {
    note(`Stopped. Run ${run} keeps its ${formatCount(games, "game")}, marked interrupted.`);
    note(`To finish it: ${shellWords(["sandtable", "resume", String(run), "--db", db])}`);
  }
  const failed = result.errors === games;
  return { content, result: { ...result, run }, exitCode: status === "interrupted" ? INTERRUPTED : Number(failed) };
}

/** Repeats the games; where they are logged and how many workers play them make no difference. */
function commandLine(format: Format, agents: readonly string[], seed: string, args: PlayArgs): string {
  const { scenario, rules, lists, games } = args;
  return shellWords([
    "sandtable",
    format,
    ...(format === "selfplay" ? ["--agents", ...agents] : agents),
    ...(scenario === undefined ? [] : ["--scenario", scenario]),
    ...(rules === undefined ? [] : ["--rules", rules]),
    ...(lists === undefined ? [] : ["--lists", ...lists]),
    ...["--games", String(games)],
    ...(seed.startsWith("-") ? [`--seed=${seed}`] : ["--seed", seed]),
  ]);
}

/** The first line of a run's result. */
export function headline({ content, result }: Played): string {
  const games = formatCount(result.games, "game") + (result.status === "interrupted" ? " (interrupted)" : "");
  return `Run ${result.run}: ${games} of ${content.scenario}, pack ${content.pack}, seed ${result.seed}`;
}

/** The last rows of a run's result. */
export function closingRows({ result }: Played, db: string): string[][] {
  const { games, seconds, workers, digest } = result;
  const pace = games / seconds;
  const speed = `${formatNumber(pace, pace < 10 ? 2 : 0)} games a second on ${formatCount(workers, "worker")}`;
  return [
    ["Time", `${formatNumber(seconds, 1)} s, ${speed}`],
    ["Digest", digest],
    ["Database", db],
  ];
}
