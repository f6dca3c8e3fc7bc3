import { loadAgent } from "../../agents/registry.js";
import { nodeFiles } from "../content/node-files.js";
import { loadPuzzles, type Puzzle } from "../content/regiments/puzzles.js";
import { Exercise } from "../games/index.js";
import { nodeAgentLoaders } from "./agent-loaders.js";
import { packagePath } from "./package-path.js";
import { rngFrom } from "./seeds.js";

/** Each puzzle is set this many times, half of them in a mirror, since a search has luck of its own. */
export const ATTEMPTS = 4;

export interface Solved {
  readonly name: string;
  /** The attempts in which the idea was found. */
  readonly found: number;
}

export function shippedPuzzles(): Puzzle[] {
  return loadPuzzles(packagePath("scenarios/puzzles/regiments.yaml"), nodeFiles);
}

export async function solvePuzzles(agent: string, seed: string): Promise<Solved[]> {
  const { create } = await loadAgent(agent, nodeAgentLoaders);
  const firstSeed = rngFrom(seed).below(2 ** 24);
  return shippedPuzzles().map((puzzle) => {
    const exercise = new Exercise(puzzle);
    const player = create(exercise.game);
    const attempts = Array.from({ length: ATTEMPTS }, (_, index) => exercise.attempt(player, firstSeed + index));
    return { name: puzzle.name, found: attempts.filter(Boolean).length };
  });
}
