/** What each thread or process of the pool runs. */
import { type AgentLoaders, loadAgent } from "../../agents/registry.js";
import { InputError } from "../core/input-error.js";
import { nodeAgentLoaders, RecordingLoaders, sealedLoaders } from "./agent-loaders.js";
import { type Batch, packBatch } from "./batch.js";
import { createSeatings } from "./create-seatings.js";
import type { Job, Models, Task } from "./job.js";
import { Doing, Pulse, type Watch } from "./pulse.js";
import { Referee } from "./referee.js";
import { Schedule } from "./schedule.js";

/** A study takes turns among its packs, so a worker keeps this many jobs compiled. */
const MOST_JOBS_KEPT = 12;

interface Errand extends Required<Task> {
  readonly models?: Models;
  readonly watch: Watch;
}

export interface Prepared {
  /** What is wrong with the user's input, if anything. An error would lose its class in transit. */
  readonly problem: string | null;
  readonly fingerprint: string;
}

const referees = new Map<number | string, Promise<Referee>>();
const recorder = new RecordingLoaders(nodeAgentLoaders);

async function appointReferee(job: Job, loaders: AgentLoaders): Promise<Referee> {
  const agents = [];
  for (const agent of job.agents) agents.push(await loadAgent(agent, loaders));
  return new Referee(createSeatings(job.content), agents);
}

function refereeOf({ other: { id, job, isBrief }, models }: Errand, pulse: Pulse): Promise<Referee> {
  pulse.beat(Doing.Preparing);
  const referee = referees.get(id) ?? appointReferee(job, models === undefined ? recorder : sealedLoaders(models));
  // A map keeps the order of insertion, so the first is the one longest unused.
  referees.delete(id);
  referees.set(id, referee);
  const [stalest] = referees.keys();
  if (referees.size > (isBrief ? 1 : MOST_JOBS_KEPT)) referees.delete(stalest);
  return referee;
}

/** Makes every agent of a job, and plays nothing. */
export async function prepare(errand: Errand): Promise<Prepared> {
  try {
    await refereeOf(errand, new Pulse(errand.watch.pulse));
    return { problem: null, fingerprint: recorder.fingerprint };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message, fingerprint: "" };
    throw error;
  }
}

export async function play(errand: Errand): Promise<Batch> {
  const { first, count, other, watch } = errand;
  const pulse = new Pulse(watch.pulse);
  const referee = await refereeOf(errand, pulse);
  const schedule = new Schedule(other.job.format, other.job.seed, other.job.agents.length);
  const began = performance.now();
  const fixtures = Array.from({ length: count }, (_, offset) => schedule.at(first + offset));
  const batch = packBatch(referee.playAll(fixtures, pulse, watch.mishaps), performance.now() - began);
  return other.isBrief ? { ...batch, cast: referee.cast } : batch;
}

// Piscina looks for a default export when a thread starts.
export default play;
