/** What each thread of the pool runs. */
import { workerData } from "piscina";
import { loadAgent } from "../../agents/registry.js";
import { InputError } from "../core/input-error.js";
import { nodeAgentLoaders } from "./agent-loaders.js";
import { type Batch, packBatch } from "./batch.js";
import { createSeatings } from "./create-seatings.js";
import type { Job, Task } from "./pool.js";
import { Referee } from "./referee.js";
import { Schedule } from "./schedule.js";

// What a user's agent prints must not get into the results on stdout.
process.stdout.write = process.stderr.write.bind(process.stderr);

/** A study takes turns among its packs, so a thread keeps this many jobs compiled. */
const MOST_JOBS_KEPT = 12;
const OWN_JOB = -1;

const referees = new Map<number, Promise<Referee>>();

async function appointReferee(job: Job): Promise<Referee> {
  const agents = [];
  for (const agent of job.agents) agents.push(await loadAgent(agent, nodeAgentLoaders));
  return new Referee(createSeatings(job.content), agents);
}

function refereeOf(id: number, job: Job, mostKept = MOST_JOBS_KEPT): Promise<Referee> {
  const referee = referees.get(id) ?? appointReferee(job);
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

/** Makes every agent, and returns what is wrong with the user's input, if anything. Errors lose their class in transit. */
export async function prepare(): Promise<string | null> {
  try {
    await refereeOf(OWN_JOB, workerData);
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  } finally {
    await flushOutput();
  }
}

export async function play({ first, count, other }: Task): Promise<Batch> {
  const job: Job = other?.job ?? workerData;
  const ready = await refereeOf(other?.id ?? OWN_JOB, job, other?.isBrief ? 1 : undefined);
  const schedule = new Schedule(job.format, job.seed, job.agents.length);
  const began = performance.now();
  const games = ready.playAll(Array.from({ length: count }, (_, offset) => schedule.at(first + offset)));
  const batch = packBatch(games, performance.now() - began);
  await flushOutput();
  return other?.isBrief ? { ...batch, cast: ready.cast } : batch;
}

// Piscina looks for a default export when a thread starts.
export default play;
