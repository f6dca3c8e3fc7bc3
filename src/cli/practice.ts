import { once } from "node:events";
import open from "open";
import { PracticeStore } from "../harness/practice-store.js";
import { Library } from "../server/library.js";
import { type Route, routesOf } from "../server/routes.js";
import { serve } from "../server/server.js";
import { type Command, defineCommand } from "./command.js";
import { untilStopped } from "./interruption.js";
import { contentOptions, databaseOption, wholeNumber } from "./options.js";
import { note, warn } from "./print.js";

export const command: Command = defineCommand({
  options: (cli) =>
    cli.options({
      port: {
        ...wholeNumber("--port", "The port on 127.0.0.1, or 0 for any that is free", 0, 65_535),
        default: "7263",
      },
      "no-open": { type: "boolean", describe: "Do not open a browser" },
      ...contentOptions,
      ...databaseOption,
    }),
  async run({ port, db, scenario, rules, lists, ...flags }) {
    const library = new Library({ scenario, rules, lists });
    // The database is not made until the port is known to be free.
    const routes = new Map<string, Route>();
    const serving = await serve(routes, port);
    let store: PracticeStore | undefined;
    try {
      store = new PracticeStore(db);
      for (const [name, route] of routesOf(library, store)) routes.set(name, route);
      const { url } = serving;
      const stopped = untilStopped((signal) => once(signal, "abort"));
      process.stdout.write(
        "json" in flags && flags.json ? `${JSON.stringify({ url, db })}\n` : `Sandtable is at ${url}\n`,
      );
      note(`Battles are saved to ${db}. Press Ctrl-C to stop.`);
      if (!flags["no-open"])
        await open(url).catch(() => warn("No browser could be opened. Open that address yourself."));
      await stopped;
      return null;
    } finally {
      await serving.close();
      store?.close();
    }
  },
});
