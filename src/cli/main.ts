#!/usr/bin/env node

import { InputError } from "../core/input-error.js";
import { messageOf } from "../harness/error-message.js";
import { type CommandEntry, parseCommandLine } from "./command-line.js";
import { note, printable } from "./print.js";
import { suitV8ToEngine } from "./v8-flags.js";

suitV8ToEngine();

/** A command's file is loaded only when it is asked for, so that none pays for another's libraries. */
const COMMANDS: readonly CommandEntry[] = [
  { name: "play", summary: "Practise against the bot, in your browser", load: () => import("./practice.js") },
  { name: "advise", summary: "The bot's orders for a saved position", load: () => import("./advise.js") },
  { name: "selfplay", summary: "Play and log games between two agents", load: () => import("./selfplay.js") },
  { name: "arena", summary: "Rate agents in a round robin, swapping lists", load: () => import("./arena.js") },
  { name: "compare", summary: "Find out what a pack changes, and for whom", load: () => import("./compare.js") },
  {
    name: "balance points",
    summary: "Find each unit's fair price, or propose new prices",
    load: () => import("./balance-points.js"),
  },
  { name: "balance armies", summary: "Rate the armies against each other", load: () => import("./balance-armies.js") },
  {
    name: "balance list",
    summary: "Find what a list loses to, and swaps that help it",
    load: () => import("./balance-list.js"),
  },
  { name: "train", summary: "Train a net by self-play, or resume a run", load: () => import("./train.js") },
  { name: "resume", summary: "Finish a self-play run or an arena that was stopped", load: () => import("./resume.js") },
  { name: "runs", summary: "List the logged runs", load: () => import("./runs.js") },
  { name: "export", summary: "Write games, unit rows or decisions to files", load: () => import("./export.js") },
  { name: "report", summary: "Write a run's HTML report", load: () => import("./report.js") },
  {
    name: "replay",
    summary: "Verify a logged game, and print it or write a viewer",
    load: () => import("./replay.js"),
  },
  { name: "fight", summary: "The odds of one charge, volley or combat", load: () => import("./fight.js") },
  { name: "list check", summary: "Price and validate an army list", load: () => import("./list-check.js") },
  { name: "list import", summary: "Convert a roster to the native format", load: () => import("./list-import.js") },
  { name: "rules show", summary: "List a pack's knobs with their meanings", load: () => import("./rules-show.js") },
  { name: "rules diff", summary: "Say what differs between two packs", load: () => import("./rules-diff.js") },
  { name: "rules schema", summary: "Print a pack's JSON Schema, for editors", load: () => import("./rules-schema.js") },
  {
    name: "rules coverage",
    summary: "Show which of each army's rules are simulated",
    load: () => import("./coverage.js"),
  },
  { name: "bench", summary: "Measure speed, and print the engine's signature", load: () => import("./bench.js") },
];

/** A reader such as `head` may leave before we have finished, which is no fault of ours. */
function onOutputError(error: NodeJS.ErrnoException): void {
  if (error.code === "EPIPE") return;
  process.exitCode = 1;
  note(`sandtable: The output could not be written: ${error.message}`);
}

async function main(words: readonly string[]): Promise<void> {
  const request = await parseCommandLine(words, COMMANDS);
  const output = await request.run();
  if (output === null) return;
  process.exitCode = output.exitCode ?? 0;
  process.stdout.write(`${request.json ? JSON.stringify(output.json) : printable(output.text)}\n`);
}

process.stdout.on("error", onOutputError);
// There is nowhere left to report a failure of stderr, and a run should outlive its progress bar.
process.stderr.on("error", () => undefined);
try {
  await main(process.argv.slice(2));
} catch (error) {
  process.exitCode = error instanceof InputError ? 2 : 1;
  note(`sandtable: ${messageOf(error)}`);
  if (process.env.SANDTABLE_DEBUG === "1") console.error(error);
}
