import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { randomAgent } from "../../agents/random.js";
import { scriptedAgent } from "../../agents/scripted.js";
import { USUAL } from "../content/content.js";
import { loadScenario } from "../content/index.js";
import { nodeFiles } from "../content/node-files.js";
import type { Agent } from "../core/agent.js";
import type { Game } from "../core/game.js";
import { createSeatings } from "./create-seatings.js";
import { Referee } from "./referee.js";
import { Schedule } from "./schedule.js";
import type { Seatings } from "./seating.js";
import { HASH_DIGITS, Tally } from "./tally.js";

/** Scripted games reach the fights; random ones depend on every candidate on offer. */
const scripted = (game: Game): Agent => scriptedAgent(game.script.bind(game));
const AGENTS = [scripted, scripted, randomAgent].map((create) => ({ builtIn: true, create }));
/** One round of the three. */
const GAMES = 6;

/** Where the build keeps it. */
export const RECORDED_SIGNATURE = new URL("signature.txt", import.meta.url);

let known: string | undefined;

/** Changes when the rules, the script, the candidates or a game's usual scenario change how a fixed set of games goes. */
export function playSignature(): string {
  const signatures = Object.values(USUAL).map(({ scenario }) =>
    signatureOf(createSeatings(loadScenario({ scenario }, nodeFiles))),
  );
  return createHash("sha256").update(signatures.join()).digest("hex").slice(0, HASH_DIGITS);
}

export function engineSignature(): string {
  known ??= existsSync(RECORDED_SIGNATURE) ? readFileSync(RECORDED_SIGNATURE, "utf8") : playSignature();
  return known;
}

export function signatureOf(seatings: Seatings): string {
  const referee = new Referee(seatings, AGENTS);
  const schedule = new Schedule("arena", "signature", AGENTS.length);
  const hash = createHash("sha256");
  const results = new Tally();
  for (let index = 0; index < GAMES; index++) {
    const game = referee.play(schedule.at(index));
    hash.update(game.log);
    results.add(game);
  }
  return hash.update(results.summary().digest).digest("hex").slice(0, HASH_DIGITS);
}
