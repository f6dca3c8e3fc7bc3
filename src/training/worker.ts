/** What each thread runs while a net is being trained. */

import { loadAgent } from "../../agents/registry.js";
import type { Content } from "../content/content.js";
import { type Field, type FieldChoice, loadField } from "../content/field.js";
import { loadScenario } from "../content/index.js";
import { nodeFiles } from "../content/node-files.js";
import { nodeAgentLoaders } from "../harness/agent-loaders.js";
import { createSeatings } from "../harness/create-seatings.js";
import { Pulse, type Watch } from "../harness/pulse.js";
import type { LoggedGame, RunDescription } from "../harness/records.js";
import { Referee } from "../harness/referee.js";
import { describeRun } from "../harness/run-description.js";
import { Schedule } from "../harness/schedule.js";
import { rngFrom } from "../harness/seeds.js";
import { readShard, type Shard } from "./shard.js";

/** Where games are played: always in one battle, or in drawn ones, with the default scenario for `usualShare` of them. */
export type Venue =
  | { readonly content: Content }
  | {
      readonly field: FieldChoice;
      readonly side: "open" | "held-out";
      readonly usual: string;
      readonly usualShare: number;
    };

/** An arena between two agents in one battle. */
export interface PlayTask {
  readonly venue: Venue;
  readonly agents: readonly string[];
  /** The paths of the models that they name. A path may hold anything, so it is kept out of an agent's options. */
  readonly models: Readonly<Record<string, string>>;
  readonly seed: string;
  readonly games: number;
  /** Set if the games are to be learned from. */
  readonly learning?: { readonly isImitated: boolean };
}

export interface Played {
  readonly games: LoggedGame[];
  readonly lesson?: { readonly content: Content; readonly description: RunDescription; readonly shard: Shard };
  readonly seconds: number;
}

export interface ReadTask {
  readonly content: Content;
  readonly games: readonly LoggedGame[];
  readonly seed: string;
  readonly isImitated: boolean;
}

const fields = new Map<string, Field>();
const scenarios = new Map<string, Content>();

export function draw({ venue, seed }: Pick<PlayTask, "venue" | "seed">): Content {
  if ("content" in venue) return venue.content;
  const rng = rngFrom(`${seed}/battle`);
  if (rng.fraction() < venue.usualShare) {
    const usual = scenarios.get(venue.usual) ?? loadScenario({ scenario: venue.usual }, nodeFiles);
    scenarios.set(venue.usual, usual);
    return usual;
  }
  const key = JSON.stringify([venue.field, venue.side]);
  const field = fields.get(key) ?? loadField(venue.field, nodeFiles, venue.side);
  fields.set(key, field);
  return field.draw(rng);
}

export async function play(task: PlayTask & { watch: Watch }): Promise<Played> {
  const { agents, models, seed, games: count, learning, watch } = task;
  const began = performance.now();
  const content = draw(task);
  const seatings = createSeatings(content);
  const loaders = {
    ...nodeAgentLoaders,
    readModel: (name: string) => nodeAgentLoaders.readModel(models[name] ?? name),
  };
  const referee = new Referee(seatings, await Promise.all(agents.map((agent) => loadAgent(agent, loaders))));
  const schedule = new Schedule("arena", seed, agents.length);
  const fixtures = Array.from({ length: count }, (_, game) => schedule.at(game));
  const games = referee.playAll(fixtures, new Pulse(watch.pulse), watch.mishaps);
  const lesson = learning && {
    content,
    description: describeRun({ content, agents, format: "arena", seed }, {}, count, 1, seatings[0]),
    shard: readShard(seatings, games, learning.isImitated, rngFrom(`${seed}/read`)),
  };
  return { games, lesson, seconds: (performance.now() - began) / 1000 };
}

/** Gives the shard that `play` gave for the same games. */
export function read({ content, games, seed, isImitated }: ReadTask): Shard {
  return readShard(createSeatings(content), games, isImitated, rngFrom(`${seed}/read`));
}

// Piscina looks for a default export when a thread starts.
export default play;
