/** Logged decisions as NumPy files, for people who train elsewhere. docs/training.md describes them. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ACTION_SIZE } from "../core/action.js";
import type { Game } from "../core/game.js";
import { createSeatings } from "../harness/create-seatings.js";
import type { RunRecord } from "../harness/records.js";
import type { Store } from "../harness/store.js";
import { featureNames, GAIN_UNIT } from "../net/architecture.js";
import { NumpyFile } from "./numpy.js";
import { readGame, type Sample } from "./samples.js";

const FORMAT = { format: "sandtable-decisions", version: 1 };

export interface Exported {
  games: number;
  /** Those that ended in an error, and so have no outcome to learn. */
  failedGames: number;
  decisions: number;
  searched: number;
}

interface Origin {
  readonly run: number;
  readonly game: number;
  /** The rows of the units and of the candidates that the decision's own begin at. */
  readonly firstUnit: number;
  readonly firstCandidate: number;
}

type Column = readonly [
  type: "float32" | "int32",
  width: number | null,
  rows: (sample: Sample, origin: Origin) => number[],
];

function columnsOf({ features }: Game): Record<string, Column> {
  const { globalNames, unitNames, actionNames } = features;
  const rowOf = (unit: number, { firstUnit }: Origin): number => (unit < 0 ? -1 : firstUnit + unit);
  return {
    decisions: ["int32", 4, ({ decision, player }, { run, game }) => [run, game, decision, player]],
    globals: ["float32", globalNames.length, ({ globals }) => [...globals]],
    outcomes: ["float32", 3, ({ result, margin, value }) => [result, margin, value]],
    unit_ranges: ["int32", 2, ({ units }, { firstUnit }) => [firstUnit, firstUnit + units.length]],
    candidate_ranges: [
      "int32",
      2,
      ({ candidates }, { firstCandidate }) => [firstCandidate, firstCandidate + candidates.length],
    ],
    units: ["float32", unitNames.length, ({ units }) => units.flatMap(({ features }) => [...features])],
    unit_is_enemy: ["int32", null, ({ units }) => units.map(({ isEnemy }) => +isEnemy)],
    unit_survival: ["float32", null, ({ survival }) => [...survival]],
    candidates: [
      "float32",
      actionNames.length,
      ({ candidates }) => candidates.flatMap(({ features }) => [...features]),
    ],
    candidate_actions: ["int32", ACTION_SIZE, ({ candidates }) => candidates.flatMap(({ action }) => action)],
    candidate_units: [
      "int32",
      2,
      ({ candidates }, origin) =>
        candidates.flatMap(({ subject, object }) => [rowOf(subject, origin), rowOf(object, origin)]),
    ],
    candidate_played: ["int32", null, ({ candidates }) => candidates.map(({ isPlayed }) => +isPlayed)],
    search_values: ["float32", null, ({ candidates }) => candidates.map(({ value }) => value)],
    search_policy: ["float32", null, ({ candidates }) => candidates.map(({ share }) => share)],
    search_sims: ["int32", null, ({ candidates }) => candidates.map(({ sims }) => sims)],
  };
}

/** The runs must be of this engine, and the folder must exist. */
export function exportDecisions(
  store: Store,
  runs: readonly RunRecord[],
  folder: string,
  isSearchedOnly: boolean,
  onGame: (games: number) => void,
): Exported {
  const [first] = createSeatings(store.content(runs[0].id));
  const columns = Object.entries(columnsOf(first)).map(([name, [type, width, rows]]) => ({
    file: new NumpyFile(join(folder, `${name}.npy`), type, width),
    rows,
  }));
  const counts: Exported = { games: 0, failedGames: 0, decisions: 0, searched: 0 };
  let [firstUnit, firstCandidate] = [0, 0];
  try {
    for (const { id: run } of runs) {
      const seatings = createSeatings(store.content(run));
      for (const logged of store.loggedGames(run)) {
        if (logged.outcome === null) counts.failedGames++;
        else counts.games++;
        const read =
          logged.outcome === null ? [] : readGame(seatings, logged, (_, isSearched) => isSearched || !isSearchedOnly);
        const samples = read.filter(({ candidates }) => candidates.length > 1);
        const origins = samples.map(({ units, candidates }): Origin => {
          const origin = { run, game: logged.game, firstUnit, firstCandidate };
          firstUnit += units.length;
          firstCandidate += candidates.length;
          return origin;
        });
        for (const { file, rows } of columns)
          file.append(samples.flatMap((sample, index) => rows(sample, origins[index])));
        counts.decisions += samples.length;
        counts.searched += samples.filter(({ candidates }) => candidates.some(({ sims }) => sims > 0)).length;
        onGame(counts.games + counts.failedGames);
      }
    }
  } finally {
    for (const { file } of columns) file.close();
  }
  const about = { ...FORMAT, game: first.id, signature: runs[0].signature, ...counts, gainUnit: GAIN_UNIT };
  const names = { features: featureNames(first), handed: first.features.handed };
  writeFileSync(join(folder, "manifest.json"), `${JSON.stringify({ ...about, ...names }, null, 2)}\n`);
  return counts;
}
