/** What each thread of the pool runs. */
import { workerData } from "piscina";
import { type AgentLoaders, loadAgent } from "../../agents/registry.js";
import { InputError } from "../core/input-error.js";
import { nodeAgentLoaders, RecordingLoaders, sealedLoaders } from "./agent-loaders.js";
import { type Batch, packBatch } from "./batch.js";
import { createSeatings } from "./create-seatings.js";
import { messageWithPlace } from "./error-message.js";
import type { Job, Models, Task } from "./job.js";
import { Doing, Pulse, type Watch } from "./pulse.js";
import { Referee } from "./referee.js";
import { Schedule } from "./schedule.js";

// What a user's agent prints must not get into the results on stdout.
process.stdout.write = process.stderr.write.bind(process.stderr);

// Nor may its timers and promises, which run between batches, end the run. They belong to no game, so nobody forfeits.
let hasWarned = false;
process.on("uncaughtException", (error: unknown) => {
  if (!hasWarned) console.error(`Warning: An agent's module threw between its turns: ${messageWithPlace(error)}`);
  hasWarned = true;
});

/** A study takes turns among its packs, so a thread keeps this many jobs compiled. */
const MOST_JOBS_KEPT = 12;
const OWN_JOB = -1;

const referees = new Map<number | string, Promise<Referee>>();

async function appointReferee(job: Job, loaders: AgentLoaders): Promise<Referee> {
  const agents = [];
  for (const agent of job.agents) agents.push(await loadAgent(agent, loaders));
  return new Referee(createSeatings(job.content), agents);
}

function refereeOf(id: number | string, job: Job, loaders: AgentLoaders, mostKept = MOST_JOBS_KEPT): Promise<Referee> {
  const referee = referees.get(id) ?? appointReferee(job, loaders);
  // A map keeps the order of insertion, so the first is the one longest unused.
  referees.delete(id);
  referees.set(id, referee);
  const [stalest] = referees.keys();
  if (referees.size > mostKept) referees.delete(stalest);
  return referee;
}

/** A thread's output is lost if it is stopped before the main thread has taken it. */
async function flushOutput(): Promise<void> {
  if (process.stderr.writableLength > 0) await new Promise((done) => process.stderr.write("", done));
}

export interface Prepared {
  /** What is wrong with the user's input, if anything. An error would lose its class in transit. */
  readonly problem: string | null;
  readonly fingerprint: string;
}

const recorder = new RecordingLoaders(nodeAgentLoaders);

/** Makes every agent of the pool's own job. */
export async function prepare({ watch }: { watch: Watch }): Promise<Prepared> {
  const pulse = new Pulse(watch.pulse);
  pulse.beat(Doing.Preparing);
  try {
    await refereeOf(OWN_JOB, workerData, recorder);
    return { problem: null, fingerprint: recorder.fingerprint };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message, fingerprint: "" };
    throw error;
  } finally {
    pulse.beat(Doing.Nothing);
    await flushOutput();
  }
}

export async function play({
  first,
  count,
  other,
  models,
  watch,
}: Task & { models?: Models; watch: Watch }): Promise<Batch> {
  const pulse = new Pulse(watch.pulse);
  pulse.beat(Doing.Preparing);
  const job: Job = other?.job ?? workerData;
  const loaders = models === undefined ? recorder : sealedLoaders(models);
  const ready = await refereeOf(other?.id ?? OWN_JOB, job, loaders, other?.isBrief ? 1 : undefined);
  const schedule = new Schedule(job.format, job.seed, job.agents.length);
  const began = performance.now();
  const fixtures = Array.from({ length: count }, (_, offset) => schedule.at(first + offset));
  const batch = packBatch(ready.playAll(fixtures, pulse, watch.mishaps), performance.now() - began);
  await flushOutput();
  return other?.isBrief ? { ...batch, cast: ready.cast } : batch;
}

// Piscina looks for a default export when a thread starts.
export default play;
