/** Who is at a queue. Commands size their work by it, and each side can say when the other has the wrong engine. */
import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import type { Redis } from "ioredis";
import { z } from "zod";
import { parseJson, queueEngine } from "./messages.js";

const KEY = "sandtable:roll";
export const ROLL_CALL_MS = 1000;
/** One who has not answered for this long has gone. */
const ABSENT_SECONDS = 15;

const memberSchema = z.object({
  id: z.string(),
  name: z.string(),
  engine: z.string(),
  /** 0 for a command. */
  threads: z.int().min(0).max(4096),
});

export type Member = z.infer<typeof memberSchema>;

export class Roll {
  readonly self: Member;
  private readonly strangers = new Set<string>();

  constructor(
    private readonly redis: Redis,
    threads: number,
  ) {
    this.self = { id: randomUUID(), name: `${hostname()}:${process.pid}`, engine: queueEngine(), threads };
  }

  /** Answers the roll. Returns those with the same engine, and any with another that have not been returned before. */
  async call(): Promise<{ fellows: Member[]; strangers: Member[] }> {
    // Machines' clocks differ, so the server's is used.
    const now = Number((await this.redis.time())[0]);
    const [entries] = await Promise.all([
      this.redis.zrangebyscore(KEY, now - ABSENT_SECONDS, "+inf"),
      this.redis.zadd(KEY, now, JSON.stringify(this.self)),
      this.redis.zremrangebyscore(KEY, "-inf", now - ABSENT_SECONDS),
      this.redis.expire(KEY, ABSENT_SECONDS),
    ]);
    const members = entries.flatMap((entry) => memberSchema.safeParse(parseJson(entry)).data ?? []);
    const strangers = members.filter(({ id, engine }) => engine !== this.self.engine && !this.strangers.has(id));
    for (const { id } of strangers) this.strangers.add(id);
    return { fellows: members.filter(({ engine }) => engine === this.self.engine), strangers };
  }

  leave(): Promise<unknown> {
    return this.redis.zrem(KEY, JSON.stringify(this.self));
  }
}
