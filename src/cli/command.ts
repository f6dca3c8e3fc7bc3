/**
 * A command's file parses, calls and prints. `main.ts` loads it only when it is asked for, and expects this of it:
 *
 *     export const command: Command = defineCommand({
 *       positionals: "[run]",
 *       options: (cli) => cli.positional("run", wholeNumber("RUN", "The run", 1)).options(databaseOption),
 *       run: async (args) => ({ json: { run: args.run }, text: `Run ${args.run}` }),
 *     });
 *
 * Bad input is thrown as an `InputError`, before anything is written.
 */
import type { Argv } from "yargs";

/** What a command has to say. One of the two is printed on stdout, as `--json` decides. */
export interface Output {
  readonly json: object;
  readonly text: string;
  /** 0 if left out. */
  readonly exitCode?: number;
}

export interface Command<Args = unknown> {
  /** In yargs' notation, such as "<run> <game>". */
  readonly positionals?: string;
  options(cli: Argv): Argv<Args>;
  /** Null from a command that has had its say while it ran. */
  run(args: Args): Promise<Output | null>;
}

/** Gives `run` the types of the options. */
export function defineCommand<Args>(command: Command<Args>): Command {
  return command;
}
