/** What each thread runs while a script is being tuned. */

import { workerData } from "piscina";
import { scriptedAgent } from "../../agents/scripted.js";
import { USUAL } from "../content/content.js";
import { type FieldChoice, loadField } from "../content/field.js";
import { loadRulebook, loadScenario } from "../content/index.js";
import { nodeFiles } from "../content/node-files.js";
import { clamp } from "../core/box.js";
import type { Game } from "../core/game.js";
import type { Weights } from "../core/script.js";
import { createSeatings } from "../harness/create-seatings.js";
import { Referee } from "../harness/referee.js";
import { Schedule } from "../harness/schedule.js";
import { rngFrom } from "../harness/seeds.js";

export interface Trial {
  readonly seed: string;
  readonly weights: Weights;
  /** It is played in the game's usual scenario, and not in a drawn battle. */
  readonly isUsual: boolean;
}

/** On one drawn battle, this many nudges are tried, each in so many games. */
const NUDGES = 16;
const GAMES_PER_NUDGE = 8;
/** A lead of a whole army counts this much beside the result. It says more than a win does, for the same games. */
const WEIGHT_OF_MARGIN = 0.7;

const choice = workerData as FieldChoice;
const field = loadField(choice, nodeFiles);
const usual = createSeatings(
  loadScenario({ scenario: USUAL[loadRulebook(choice.packs[0], nodeFiles).game].scenario }, nodeFiles),
);

/** Nudges every dial up or down at once, and plays that against its opposite. Returns the gain of a step up in each. */
export default function tryNudges({ seed, weights, isUsual }: Trial): number[] {
  const rng = rngFrom(seed);
  const seatings = isUsual ? usual : createSeatings(field.draw(rng));
  const { dials } = seatings[0].scripts;
  const armyPoints = seatings[0].units.reduce((sum, { points }) => sum + points, 0) / 2;
  const schedule = new Schedule("arena", seed, 2);
  const slopes = dials.map(() => 0);
  for (let nudge = 0; nudge < NUDGES; nudge++) {
    const signs = dials.map(() => 2 * rng.below(2) - 1);
    const agents = [1, -1].map((way) => {
      const nudged = Object.fromEntries(
        dials.map(({ name, step, least, most }, i) => [
          name,
          clamp(weights[name] + way * signs[i] * step, least, most),
        ]),
      );
      return { builtIn: true, create: (game: Game) => scriptedAgent(game.scripts.make(nudged)) };
    });
    const fixtures = Array.from({ length: GAMES_PER_NUDGE }, (_, i) => schedule.at(nudge * GAMES_PER_NUDGE + i));
    for (const { outcome, error, game } of new Referee(seatings, agents).playAll(fixtures)) {
      if (outcome === null) throw new Error(`Game ${game} of "${seed}" failed. ${error}`);
      const gain = outcome.result - 0.5 + (WEIGHT_OF_MARGIN * (outcome.pointsA - outcome.pointsB)) / armyPoints;
      for (const [i, sign] of signs.entries()) slopes[i] += (sign * gain) / (NUDGES * GAMES_PER_NUDGE);
    }
  }
  return slopes;
}
