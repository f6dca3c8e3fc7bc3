import { availableParallelism } from "node:os";
import { serve } from "../harness/queue/serve.js";
import { type Command, defineCommand } from "./command.js";
import { untilStopped } from "./interruption.js";
import { workforceOptions } from "./options.js";
import { formatCount, formatNumber, note } from "./print.js";

export const command: Command = defineCommand({
  options: (cli) =>
    cli.options({
      queue: {
        ...workforceOptions.queue,
        describe: "The Redis server to wait at, as in redis://host:6379",
        demandOption: true,
      },
      workers: workforceOptions.workers,
    }),
  async run({ queue, workers = availableParallelism() }) {
    const served = await untilStopped((signal) =>
      serve({
        ...{ queue, workers, signal },
        onNotice: note,
        onReady: ({ name, engine }, where) =>
          note(`Worker ${name} is waiting at ${where}, with ${formatCount(workers, "thread")} and engine ${engine}.`),
      }),
    );
    return {
      json: served,
      text: `Stopped after ${formatCount(served.games, "game")}. Batches played: ${formatNumber(served.batches)}.`,
    };
  },
});
