import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { withStore } from "../../src/harness/store.js";
import { loadScenario, runMatch } from "../../src/index.js";
import { scratchFolder } from "../harness/support.js";
import { sandtable, start } from "./sandtable.js";

test("a run that is killed is finished with the digest of one that was not", async () => {
  const folder = scratchFolder();
  const logged = () => withStore(join(folder, "a.db"), "read", (store) => store.run().games);
  const { child, done } = start(folder, "arena scripted random --games 60 --seed killed --workers 1 --db a.db");
  await vi
    .waitFor(async () => expect(await logged()).toBeGreaterThan(0), { timeout: 60_000, interval: 20 })
    .finally(() => child.kill("SIGKILL"));
  await done;
  expect(await logged()).toBeLessThan(60);

  const resumed = JSON.parse((await sandtable(folder, "resume --workers 1 --db a.db --json")).stdout);
  const whole = await runMatch({
    content: loadScenario(),
    agents: ["scripted", "random"],
    format: "arena",
    games: 60,
    seed: "killed",
    workers: 1,
  });
  expect(resumed).toMatchObject({
    run: 1,
    status: "finished",
    games: 60,
    digest: whole.digest,
    pairings: [{ wins: whole.wins }],
  });
  expect(await sandtable(folder, "resume 1 --db a.db")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Run 1 is finished."),
  });
});
