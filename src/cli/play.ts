/** What the commands that play one run share: loading content, the progress bar, and reporting errors. */
import { type Content, contentWarnings, loadScenario } from "../content/index.js";
import { nodeFiles } from "../content/node-files.js";
import { type MatchOptions, type MatchResult, resumeMatch, runMatch } from "../harness/match.js";
import type { Format, GameRecord } from "../harness/records.js";
import { withStore } from "../harness/store.js";
import { INTERRUPTED, untilStopped } from "./interruption.js";
import { formatCount, formatNumber, note, shellWords, warn } from "./print.js";
import { type Progress, startProgress } from "./progress.js";
import { howToResume, type SittingArgs, sittingOf, warnOfIdleWorkers, withAdvice } from "./sitting.js";

/** The rest are in the database. */
const ERRORS_SHOWN = 3;

export interface ContentArgs {
  readonly scenario?: string;
  readonly rules?: string;
  readonly lists?: [string, string];
}

export interface PlayArgs extends ContentArgs, SittingArgs {
  readonly games: number;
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

type Watching = Required<Pick<MatchOptions, "signal" | "onStart" | "onGame">>;

export function playRun({ command, format, agents, content, onGame }: RunRequest, args: PlayArgs): Promise<Played> {
  const { invocation, ...sitting } = sittingOf(args);
  const { seed } = sitting;
  const line = commandLine(format, agents, seed, args);
  const options = { ...sitting, content, agents, command, format, games: args.games, commandLine: line };
  return watchRun(
    (watching) => runMatch({ ...options, ...watching }, invocation),
    { content, onGame },
    { ...args, seed },
  );
}

/** Plays the games that a logged run lacks, with the content that it stored. */
export async function resumeRun(run: number, args: SittingArgs, onGame?: MatchOptions["onGame"]): Promise<Played> {
  const [content, { seed }] = await withStore(
    args.db,
    "read",
    (store) => [store.content(run), store.run(run)] as const,
  );
  const options = { ...sittingOf(args), run };
  return watchRun((watching) => resumeMatch({ ...options, ...watching }), { content, onGame }, { ...args, seed });
}

/** Shows a run's progress. Ctrl-C ends it early, with the games so far. */
async function watchRun(
  play: (watching: Watching) => Promise<MatchResult>,
  { content, onGame }: Pick<MatchOptions, "content" | "onGame">,
  args: SittingArgs,
): Promise<Played> {
  const errors: string[] = [];
  let progress: Progress | undefined;
  const watching = {
    onStart(games: number): void {
      note(`Playing ${formatCount(games, "game")} with seed ${args.seed}.`);
      progress = startProgress(games, "games");
    },
    onGame(game: GameRecord): void {
      progress?.update(game.game + 1);
      if (game.error !== null && errors.length < ERRORS_SHOWN) errors.push(`  game ${game.game}: ${game.error}`);
      onGame?.(game);
    },
  };
  warnOfIdleWorkers(args);
  const result = await untilStopped((signal) => play({ ...watching, signal }))
    .finally(() => progress?.stop())
    .catch((error: unknown) => withAdvice(error, args));
  const { run, games, status } = result;
  if (run === null) throw new Error("The run was not logged.");
  if (result.errors > 0) {
    warn(`${formatNumber(result.errors)} of ${formatCount(games, "game")} ended in an error, starting with:`);
    note(errors.join("\n"));
  }
  if (status === "interrupted")
    note(`Stopped. Run ${run} keeps its ${formatCount(games, "game")}, marked interrupted.\n${howToResume(run, args)}`);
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
  const pace = seconds > 0 ? games / seconds : 0;
  const speed = `${formatNumber(pace, pace < 10 ? 2 : 0)} games a second on ${formatCount(workers, "worker")}`;
  return [
    ["Time", `${formatNumber(seconds, 1)} s, ${speed}`],
    ["Digest", digest],
    ["Database", db],
  ];
}
