/**
 * A command's end of the queue. It remembers every order until that is answered, and sends again any that Redis has
 * lost. So an order may be played twice, and the second answer is dropped.
 */
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { type Batch, unpackBatch } from "../batch.js";
import type { GameRange, Job, Models, Workforce } from "../job.js";
import { parseAddress, queueOption } from "./address.js";
import { briefly, connect, keepAt } from "./connection.js";
import {
  hashOf,
  modelKey,
  type Order,
  pack,
  parsePlainBatch,
  parseReply,
  queueName,
  type Reply,
  replyKey,
} from "./messages.js";
import { ROLL_CALL_MS, Roll } from "./roll.js";

const MODEL_SECONDS = 3600;
const LISTEN_SECONDS = 5;
/** An order leaves Redis a moment before its answer arrives, so it must be missed this often in a row. */
const MISSES_WHEN_LOST = 2;

/** A failure may be one machine's own trouble, so an order is tried this often. */
const MOST_FAILURES = 3;

export interface QueueOptions extends Workforce {
  readonly queue: string;
}

/** Models as they travel. */
type Cargo = readonly { readonly name: string; readonly hash: string; readonly text: string }[];

const cargoes = new WeakMap<Models, Cargo>();

function cargoOf(models: Models): Cargo {
  const cargo =
    cargoes.get(models) ?? Object.entries(models).map(([name, text]) => ({ name, hash: hashOf(text), text }));
  cargoes.set(models, cargo);
  return cargo;
}

interface Pending {
  readonly order: Order;
  readonly cargo: Cargo;
  misses: number;
  failures: number;
  resolve(batch: Batch): void;
  reject(error: Error): void;
}

export class Dispatcher {
  /** The threads of the workers that are there now. */
  threads = 0;
  private readonly queue: Queue<Order>;
  private readonly roll: Roll;
  private readonly pending = new Map<number, Pending>();
  private readonly packed = new WeakMap<Job, string>();
  /** The hashes of the models that Redis is thought to have. */
  private readonly sent = new Set<string>();
  private readonly stop = new AbortController();
  private orders = 0;
  private isWaiting = false;

  private constructor(
    private readonly redis: Redis,
    /** Waiting for answers takes up a connection. */
    private readonly listener: Redis,
    private readonly options: QueueOptions,
  ) {
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    this.queue = new Queue(queueName(), { connection: redis, defaultJobOptions, streams: { events: { maxLen: 100 } } });
    // The connection reports its own troubles.
    this.queue.on("error", () => undefined);
    this.roll = new Roll(redis, 0);
  }

  /** A Redis that cannot be reached is an `InputError`. It does not wait for workers. */
  static async open(options: QueueOptions): Promise<Dispatcher> {
    const redis = await connect(parseAddress(options.queue), options.onNotice);
    const listener = redis.duplicate().on("error", () => undefined);
    const dispatcher = new Dispatcher(redis, listener, options);
    const { signal } = dispatcher.stop;
    await briefly([dispatcher.callRoll()]);
    void keepAt(() => dispatcher.listen(), 0, signal, options.onNotice);
    void keepAt(() => dispatcher.callRoll().then(() => dispatcher.audit()), ROLL_CALL_MS, signal, options.onNotice);
    return dispatcher;
  }

  play(job: Job, texts: Models, { first, count }: GameRange, isBrief = false): Promise<Batch> {
    if (this.stop.signal.aborted) return Promise.reject(new Error("The queue was closed."));
    const packed = this.packed.get(job) ?? pack(job);
    this.packed.set(job, packed);
    const { id: sender, engine } = this.roll.self;
    const cargo = cargoOf(texts);
    const models = Object.fromEntries(cargo.map(({ name, hash }) => [name, hash]));
    const { patience } = this.options;
    const order = { sender, number: this.orders++, engine, job: packed, models, first, count, isBrief, patience };
    return new Promise((resolve, reject) => {
      const pending = { order, cargo, misses: 0, failures: 0, resolve, reject };
      this.pending.set(order.number, pending);
      // The audit makes up for a failure, and reports it.
      this.send(pending).catch(() => undefined);
    });
  }

  /** Takes back what has not been begun, and fails what is unanswered. */
  async close(): Promise<void> {
    if (this.stop.signal.aborted) return;
    this.stop.abort();
    const unanswered = [...this.pending.values()];
    this.pending.clear();
    for (const { reject } of unanswered) reject(new Error("The queue was closed."));
    const withdrawals = unanswered.map(({ order }) => this.queue.remove(jobIdOf(order)));
    await briefly([...withdrawals, this.roll.leave(), this.redis.del(replyKey(this.roll.self.id))]);
    await briefly([this.queue.close()]);
    this.listener.disconnect();
    this.redis.disconnect();
  }

  /** BullMQ ignores a job whose id it has already. */
  private async send({ order, cargo }: Pending): Promise<void> {
    const unsent = cargo.filter(({ hash }) => !this.sent.has(hash));
    for (const { hash } of unsent) this.sent.add(hash);
    await Promise.all([
      ...unsent.map(({ hash, text }) => this.redis.set(modelKey(hash), pack(text), "EX", MODEL_SECONDS)),
      this.queue.add("games", order, { jobId: jobIdOf(order) }),
    ]);
  }

  private async listen(): Promise<void> {
    const [, text] = (await this.listener.blpop(replyKey(this.roll.self.id), LISTEN_SECONDS)) ?? [];
    if (text === undefined) return;
    const reply = parseReply(text);
    if (reply === undefined) this.options.onNotice?.("An answer could not be read, so its games are played again.");
    else this.take(reply);
  }

  private take(reply: Reply): void {
    const pending = this.pending.get(reply.number);
    if (pending === undefined) return;
    if (reply.kind === "lacks a model") {
      // The audit will miss the order, and send both.
      for (const { hash } of pending.cargo) this.sent.delete(hash);
      return;
    }
    if (reply.kind === "failed") {
      const message = `The worker ${reply.worker} failed: ${reply.message}`;
      if (++pending.failures < MOST_FAILURES) this.options.onNotice?.(`${message} Its games are sent again.`);
      else pending.reject(new Error(message));
      return;
    }
    this.pending.delete(reply.number);
    const batch = parsePlainBatch(reply.batch);
    const { first, count } = pending.order;
    const games = unpackBatch(batch);
    if (games.length === count && games.every(({ game }, offset) => game === first + offset)) pending.resolve(batch);
    else pending.reject(new Error("A worker answered with other games than it was asked for."));
  }

  private async callRoll(): Promise<void> {
    const { fellows, strangers } = await this.roll.call();
    const { onNotice, queue } = this.options;
    for (const { name, engine } of strangers.filter(({ threads }) => threads > 0))
      onNotice?.(
        `The worker ${name} refuses these games: its engine signature is ${engine}, not ${this.roll.self.engine}.`,
      );
    this.threads = fellows.reduce((sum, { threads }) => sum + threads, 0);
    if (this.threads === 0 && !this.isWaiting)
      onNotice?.(`Waiting for a worker. Start one with: sandtable worker ${queueOption(queue)}`);
    this.isWaiting = this.threads === 0;
  }

  private async audit(): Promise<void> {
    const check = async (pending: Pending): Promise<void> => {
      const isMissing = (await this.queue.getJobState(jobIdOf(pending.order))) === "unknown";
      pending.misses = isMissing ? pending.misses + 1 : 0;
      if (pending.misses >= MISSES_WHEN_LOST && this.pending.has(pending.order.number)) await this.send(pending);
    };
    await Promise.all([...this.pending.values()].map(check));
  }
}

function jobIdOf({ sender, number }: Order): string {
  return `${sender}-${number}`;
}
