import { DEFAULT_GAME, GAME_IDS, type GameId } from "../content/content.js";
import type { RunRecord } from "../harness/records.js";
import type { Store } from "../harness/store.js";
import { contenders, type Finding, findingOf } from "./finding.js";
import { checkPagePath, writePage } from "./page-file.js";
import { noticesOf, renderReport } from "./report-page.js";
import { type RunFigures, runFigures } from "./run-figures.js";
import { sampleBattle, THIS_ENGINE } from "./sample-battle.js";

export interface Report {
  readonly run: RunRecord;
  /** The two armies or agents that the figures compare. */
  readonly compared: readonly [string, string];
  readonly finding: Finding;
  readonly figures: RunFigures;
  /** The game that the page lets its reader step through, if any. */
  readonly sampleGame: number | null;
  /** What the page says is amiss: an unfinished run, errors, or a battle that cannot be replayed. */
  readonly notices: readonly string[];
}

/** The figures are reported even when a run's content can no longer be read. */
function gameOf(store: Store, run: RunRecord): GameId {
  try {
    const { game } = store.content(run.id);
    return GAME_IDS.includes(game) ? game : DEFAULT_GAME;
  } catch {
    return DEFAULT_GAME;
  }
}

/** Writes one self-contained page about a run, the latest if `runId` is undefined. A bad `out` is an `InputError`. */
export function writeReport(store: Store, runId: number | undefined, out: string, engine = THIS_ENGINE): Report {
  const run = store.run(runId);
  checkPagePath(out, store.path);
  const figures = runFigures(run, store.games(run.id));
  const finding = findingOf(run, figures);
  const sample = figures.battles && sampleBattle(store, run, figures.battles.typicalGame, engine);
  writePage(out, renderReport(run, gameOf(store, run), figures, finding, sample));
  return {
    run,
    compared: contenders(run),
    finding,
    figures,
    sampleGame: sample !== null && "game" in sample ? sample.game : null,
    notices: [...noticesOf(run, figures), ...(sample !== null && "whyNot" in sample ? [sample.whyNot] : [])],
  };
}
