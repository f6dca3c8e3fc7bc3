/** A worker's end of the queue. A job is data: it is played by built-in agents, and reaches none of this machine's files. */
import { once } from "node:events";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { messageOf } from "../error-message.js";
import type { Models } from "../job.js";
import { LocalPlayers } from "../local-players.js";
import { parseAddress } from "./address.js";
import { briefly, connect, keepAt } from "./connection.js";
import {
  hashOf,
  makePlainBatch,
  modelKey,
  type Order,
  orderSchema,
  queueName,
  type Reply,
  replyKey,
  unpack,
  unpackJob,
} from "./messages.js";
import { type Member, ROLL_CALL_MS, Roll } from "./roll.js";

/** The orders of a worker that has been killed go to another after about these two together. */
const LOCK_MS = 8000;
const STALL_CHECK_MS = 2000;
/** Answers outlive a command that has been killed by this long. */
const REPLY_SECONDS = 600;
const MOST_MODELS_KEPT = 8;

export interface ServeOptions {
  readonly queue: string;
  readonly workers: number;
  readonly signal: AbortSignal;
  onReady(self: Member, where: string): void;
  onNotice(message: string): void;
}

export interface Served {
  batches: number;
  games: number;
}

class Hand {
  readonly served: Served = { batches: 0, games: 0 };
  /** By hash. */
  private readonly models = new Map<string, string>();

  constructor(
    private readonly redis: Redis,
    private readonly self: Member,
    private readonly players: LocalPlayers,
    private readonly options: ServeOptions,
  ) {}

  async answer(data: unknown): Promise<void> {
    const order = orderSchema.safeParse(data).data;
    if (order === undefined) {
      this.options.onNotice("Refused a job that no command of Sandtable sent.");
      return;
    }
    const reply = await this.play(order).catch((error: unknown): Reply => {
      // The command will miss the order, and send it again.
      if (this.options.signal.aborted) throw error;
      this.options.onNotice(`Refused a job: ${messageOf(error)}`);
      return { kind: "failed", number: order.number, worker: this.self.name, message: messageOf(error) };
    });
    const key = replyKey(order.sender);
    await this.redis.multi().rpush(key, JSON.stringify(reply)).expire(key, REPLY_SECONDS).exec();
  }

  private async play(order: Order): Promise<Reply> {
    const { number, first, count, isBrief, patience, engine } = order;
    if (engine !== this.self.engine) throw new Error(`Its engine signature is ${engine}, not ${this.self.engine}.`);
    const models = await this.modelsOf(order).catch(() => null);
    if (models === null) return { kind: "lacks a model", number };
    const other = { id: hashOf(order.job + JSON.stringify(order.models)), job: unpackJob(order.job), isBrief };
    const batch = await this.players.play({ first, count, other }, models, patience);
    this.served.batches++;
    this.served.games += count;
    return { kind: "played", number, batch: makePlainBatch(batch) };
  }

  /** Throws if Redis has lost one. */
  private async modelsOf(order: Order): Promise<Models> {
    const models = new Map<string, string>();
    for (const [name, hash] of Object.entries(order.models)) {
      const text = this.models.get(hash) ?? (await this.fetchModel(hash));
      models.set(name, text);
    }
    return Object.fromEntries(models);
  }

  private async fetchModel(hash: string): Promise<string> {
    const text = String(unpack((await this.redis.get(modelKey(hash))) ?? ""));
    if (hashOf(text) !== hash) throw new Error("The model is damaged.");
    if (this.models.size === MOST_MODELS_KEPT) this.models.clear();
    this.models.set(hash, text);
    return text;
  }
}

/** Plays whatever comes until `signal` stops it. A Redis that cannot be reached at first is an `InputError`. */
export async function serve(options: ServeOptions): Promise<Served> {
  const { workers, signal, onNotice } = options;
  const address = parseAddress(options.queue);
  const redis = await connect(address, onNotice);
  const roll = new Roll(redis, workers);
  const players = new LocalPlayers(null, workers, { isVaried: true });
  const hand = new Hand(redis, roll.self, players, options);
  const worker = new Worker(queueName(), ({ data }) => hand.answer(data), {
    connection: redis,
    concurrency: workers,
    lockDuration: LOCK_MS,
    stalledInterval: STALL_CHECK_MS,
    runRetryDelay: ROLL_CALL_MS,
  });
  // The connection reports its own troubles, and a command sends again whatever goes astray.
  worker.on("error", () => undefined);
  const callRoll = async (): Promise<void> => {
    for (const { name, engine, threads } of (await roll.call()).strangers)
      if (threads === 0)
        onNotice(`Refusing the games of ${name}: its engine signature is ${engine}, not ${roll.self.engine}.`);
  };
  void keepAt(callRoll, ROLL_CALL_MS, signal, onNotice);
  options.onReady(roll.self, address.shown);
  if (!signal.aborted) await once(signal, "abort");

  await briefly([roll.leave(), worker.close(), players.close()]);
  await briefly([worker.disconnect()]);
  redis.disconnect();
  return hand.served;
}
