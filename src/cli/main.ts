#!/usr/bin/env node

import { inspect } from "node:util";
import { InputError } from "../core/input-error.js";
import { messageOf } from "../harness/error-message.js";
import { parseCommandLine } from "./command-line.js";
import { COMMANDS } from "./commands.js";
import { INTERRUPTED, Interruption } from "./interruption.js";
import { note, printable } from "./print.js";
import { suitV8ToEngine } from "./v8-flags.js";

suitV8ToEngine();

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
  process.exitCode = error instanceof InputError ? 2 : error instanceof Interruption ? INTERRUPTED : 1;
  note(`sandtable: ${messageOf(error)}`);
  if (process.env.SANDTABLE_DEBUG === "1") note(inspect(error));
}
