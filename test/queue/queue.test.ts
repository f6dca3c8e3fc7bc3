import { randomUUID } from "node:crypto";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { packagePath } from "../../src/harness/package-path.js";
import { parseAddress } from "../../src/harness/queue/address.js";
import { pack, queueEngine, queueName, replyKey } from "../../src/harness/queue/messages.js";
import { withStore } from "../../src/harness/store.js";
import { loadScenario, runMatch } from "../../src/index.js";
import { sandtable, start } from "../cli/sandtable.js";
import { scratchFolder } from "../harness/support.js";
import { freePort, PASSWORD, REDIS_SERVER, TestRedis } from "./redis.js";

const SECRET = /s3cret/;
const SMALL_LIST = `army: empire
units:
  - { unit: captain-of-the-empire, general: true }
  - { unit: halberdiers, models: 20 }
  - { unit: crossbowmen, models: 10 }
`;
const PATIENTLY = { timeout: 60_000, interval: 20 };

test("a URL gives its parts, and is shown without its password", () => {
  expect(parseAddress("rediss://me:a%40b@[::1]:7000/3")).toEqual({
    ...{ host: "::1", port: 7000, db: 3, username: "me", password: "a@b", isSecure: true },
    shown: "rediss://[::1]:7000/3",
  });
  expect(parseAddress("redis://alone@host")).toMatchObject({ port: 6379, username: undefined, password: "alone" });
});

test("no complaint repeats a password, and nothing is written", async () => {
  const folder = scratchFolder();
  const closed = `127.0.0.1:${await freePort()}`;
  const complaints = {
    [`selfplay --queue redis://:s3cret@${closed}`]: `Cannot use Redis at redis://${closed}: nothing is listening`,
    [`worker --queue redis://:s3cret/x@${closed}`]: "write / as %2F",
    [`worker --queue :s3cret@${closed}`]: "must be a URL",
    [`selfplay redis://:s3cret@${closed}`]: "Unknown argument",
    [`arena scripted ./bot.js --queue redis://:s3cret@${closed}`]: "workers never load code",
  };
  for (const [line, cause] of Object.entries(complaints)) {
    const { code, stderr } = await sandtable(folder, line);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(cause) });
    expect(stderr).not.toMatch(SECRET);
  }
  expect(readdirSync(folder)).toEqual([]);
});

describe.skipIf(REDIS_SERVER === undefined)("with Redis (skipped where there is no redis-server)", () => {
  const redis = new TestRedis();
  const content = loadScenario({ scenario: "starter" });
  let worker: ReturnType<typeof start>;
  // Workers start in a folder that holds none of a command's files.
  const startWorker = () => start(packagePath("docs"), `worker --workers 1 --json --queue ${redis.url}`);

  function client() {
    const connection = new Redis({ host: "127.0.0.1", port: redis.port, password: PASSWORD });
    const queue = new Queue(queueName(), { connection });
    onTestFinished(() => queue.close().then(() => connection.disconnect()));
    return { connection, queue };
  }

  beforeAll(async () => {
    await redis.start();
    worker = startWorker();
  });

  afterAll(async () => {
    worker.child.kill("SIGINT");
    const { code, stdout, stderr } = await worker.done.finally(() => redis.kill());
    expect(code).toBe(0);
    expect(JSON.parse(stdout).games).toBeGreaterThan(0);
    expect(stderr).not.toMatch(SECRET);
  });

  test("a wrong password is refused at once", async () => {
    const { code, stderr } = await sandtable(scratchFolder(), `worker --queue redis://:wrong@127.0.0.1:${redis.port}`);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("refused the user or the password") });
  });

  test("two workers, one of them killed and Redis restarted, give the digest of a local run", async () => {
    const folder = scratchFolder();
    const doomed = startWorker();
    onTestFinished(() => void doomed.child.kill("SIGKILL"));
    await vi.waitFor(() => expect(doomed.heard.stderr).toContain("is waiting"), PATIENTLY);
    const command = start(
      folder,
      `selfplay --scenario starter --agents scripted random --games 160 --seed q --json --queue=${redis.url}`,
    );
    const logged = () => withStore(join(folder, "sandtable.db"), "read", (store) => store.run().games);
    await vi.waitFor(async () => expect(await logged()).toBeGreaterThan(10), PATIENTLY);
    doomed.child.kill("SIGKILL");
    await redis.kill();
    expect(await logged()).toBeLessThan(160);
    await redis.start();

    const { stdout, stderr } = await command.done;
    const { digest } = await runMatch({ content, agents: ["scripted", "random"], games: 160, seed: "q", workers: 1 });
    expect(JSON.parse(stdout)).toMatchObject({ status: "finished", games: 160, errors: 0, digest });
    expect(stderr).toContain("is back");
    expect(stdout + stderr + readFileSync(join(folder, "sandtable.db"), "latin1")).not.toMatch(SECRET);
  });

  test.each([
    "arena neural:sims=0,model=mine.json mcts:sims=2 --scenario skirmish.yaml --games 2",
    "compare whfb8 pack.yaml --scenario skirmish.yaml --games 8",
    "balance points --armies empire --points 600 --games 16",
    "train --out net --scenario skirmish.yaml --from mine.json --generations 1 --games 8 --backend wasm",
  ])("%s gives the same games as it does locally, from files that only the command has", async (line) => {
    const digestOf = async (workforce: string) => {
      const folder = scratchFolder();
      copyFileSync(packagePath("models/regiments.json"), join(folder, "mine.json"));
      writeFileSync(join(folder, "pack.yaml"), "extends: whfb8\nrules: { combat.maxRankBonus: 1 }");
      writeFileSync(join(folder, "few.yaml"), SMALL_LIST);
      writeFileSync(join(folder, "skirmish.yaml"), "rules: whfb8\nbattle: battleline\nlists: [few.yaml, few.yaml]");
      const { code, stdout, stderr } = await sandtable(folder, `${line} --seed q --json ${workforce}`);
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout).digest;
    };
    const [queued, local] = await Promise.all([digestOf(`--queue ${redis.url}`), digestOf("--workers 1")]);
    expect(queued).toMatch(/^[\da-f]{16}$/);
    expect(queued).toBe(local);
  });

  test("jobs that are each delivered twice are stored once", async () => {
    const { queue } = client();
    const db = join(scratchFolder(), "twice.db");
    const match = { content, agents: ["random", "random"], games: 4, seed: "twice" };
    await queue.pause();
    const playing = runMatch({ ...match, db, queue: redis.url });
    await vi.waitFor(async () => expect(await queue.getJobs(["waiting", "paused"])).toHaveLength(4), PATIENTLY);
    // The copies go to the head of the queue, so that their answers arrive while the run is still going.
    for (const { name, data } of await queue.getJobs(["waiting", "paused"]))
      if (data.first < 3) await queue.add(name, data, { lifo: true, removeOnComplete: true });
    await queue.resume();
    expect((await playing).digest).toBe((await runMatch({ ...match, workers: 1 })).digest);
    expect(await withStore(db, "read", (store) => [...store.games(1)].map(({ game }) => game))).toEqual([0, 1, 2, 3]);
  });

  test("a worker refuses a job of another engine, and one that names code or a file", async () => {
    const { connection, queue } = client();
    const folder = scratchFolder();
    const [module, mark] = [join(folder, "bot.mjs"), join(folder, "loaded")];
    writeFileSync(module, `(await import("node:fs")).writeFileSync(${JSON.stringify(mark)}, "");`);
    const answerTo = async (agent: string, engine = queueEngine()) => {
      const job = pack({ content, agents: [agent, "random"], format: "selfplay", seed: "" });
      const order = { sender: randomUUID(), number: 0, engine, job, models: {}, first: 0, count: 1, isBrief: true };
      await queue.add("games", order);
      return JSON.parse((await connection.blpop(replyKey(order.sender), 60))?.[1] ?? "");
    };
    const refusal = (cause: string) => ({ kind: "failed", message: expect.stringContaining(cause) });
    await queue.add("games", { not: "an order" });
    expect(await answerTo("random", "another")).toMatchObject(refusal("engine signature is another"));
    expect(await answerTo(module)).toMatchObject(refusal("never load code"));
    expect(await answerTo(`neural:model=${packagePath("models/regiments.json")}`)).toMatchObject(
      refusal("did not come"),
    );
    expect(await answerTo("random")).toMatchObject({ kind: "played" });
    expect(existsSync(mark)).toBe(false);
  });

  test("a command says which worker has another engine", async () => {
    const { connection } = client();
    const stranger = { id: "x", name: "elsewhere:1", engine: "0123", threads: 8 };
    await connection.zadd("sandtable:roll", (await connection.time())[0], JSON.stringify(stranger));
    const notices: string[] = [];
    const onNotice = (message: string) => notices.push(message);
    const { workers } = await runMatch({ content, agents: ["random", "random"], games: 2, queue: redis.url, onNotice });
    expect(notices).toEqual([expect.stringContaining("elsewhere:1 refuses these games: its engine signature is 0123")]);
    expect(workers).toBe(1);
  });
});
