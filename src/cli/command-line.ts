/** Turns the words after "sandtable" into something to run, or into an `InputError` that says what to type instead. */
import { closest } from "fastest-levenshtein";
import yargs, { type Argv } from "yargs";
import { InputError } from "../core/input-error.js";
import { packageVersion } from "../harness/package-path.js";
import type { Command, Output } from "./command.js";
import { formatTable } from "./print.js";

export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  load(): Promise<{ readonly command: Command }>;
}

export interface Request {
  readonly json: boolean;
  /** `overrides` take the place of what was parsed. */
  run(overrides?: object): Promise<Output | null>;
}

/** The methods of yargs that its published types leave out. */
interface FullArgv extends Argv {
  usageConfiguration(settings: { "hide-types": boolean }): Argv;
  getOptions(): { key: object; boolean: string[] };
}

const HELP_COLUMNS = 100;

export async function parseCommandLine(words: readonly string[], commands: readonly CommandEntry[]): Promise<Request> {
  const json = words.includes("--json");
  const [name, ...rest] = words[0] === "--json" ? [...words.slice(1), words[0]] : words;
  const answer = (key: string, text: string): Request => ({ json, run: async () => ({ json: { [key]: text }, text }) });
  if (name === undefined) throw new InputError(`Name a command.\n\n${overview(commands)}`);
  if (name === "--version") return answer("version", packageVersion());
  if (name === "help" && rest.length > 0 && !rest[0].startsWith("-")) {
    return parseCommandLine([...rest, "--help"], commands);
  }
  if (name === "help" || isHelp(name)) return answer("help", overview(commands));

  const group = commands.filter((command) => command.name.startsWith(`${name} `));
  if (group.length > 0 && rest.length > 0 && isHelp(rest[0])) return answer("help", overview(group));
  const entry = group.length > 0 ? findInGroup(name, rest.shift(), group) : findCommand(name, commands);
  const { command } = await entry.load();
  // To yargs, the first word of "list check" is part of the program's name.
  const [last, ...first] = entry.name.split(" ").reverse();
  const parser = createParser(entry.name, command.positionals)
    .scriptName(["sandtable", ...first].join(" "))
    .command(`${last} ${command.positionals ?? ""}`.trim(), entry.summary, (cli) => command.options(cli));
  if (rest.some(isHelp)) return answer("help", await helpOf(parser, last));
  checkFlags(rest, entry.name, flagsOf(command));
  const args = await parser.parseAsync([last, ...rest]);
  return { json, run: (overrides) => command.run({ ...args, typed: words, ...overrides }) };
}

function isHelp(word: string): boolean {
  return word === "--help" || word === "-h";
}

function overview(commands: readonly CommandEntry[]): string {
  const table = formatTable(commands.map(({ name, summary }) => [`  ${name}`, summary]));
  return `Usage: sandtable COMMAND [OPTIONS]\n\n${table}\n\n"sandtable COMMAND --help" lists a command's options.`;
}

function findCommand(name: string, commands: readonly CommandEntry[]): CommandEntry {
  const entry = commands.find((command) => command.name === name);
  if (entry !== undefined) return entry;
  const names = commands.map((command) => command.name);
  const problem = name.startsWith("-")
    ? `Name a command before ${name}.`
    : `Unknown command "${name}". Did you mean "${closest(name.toLowerCase(), names)}"?`;
  throw new InputError(`${problem} The commands are ${names.join(", ")}.`);
}

/** For commands of two words, such as "list check". */
function findInGroup(first: string, second: string | undefined, group: readonly CommandEntry[]): CommandEntry {
  if (second !== undefined && !second.startsWith("-")) return findCommand(`${first} ${second}`, group);
  throw new InputError(`${first} needs a second word.\n\n${overview(group)}`);
}

function createParser(name: string, positionals = ""): Argv {
  // Every value is read as text, so showing its type in the help would mislead.
  return (yargs() as FullArgv)
    .usageConfiguration({ "hide-types": true })
    .locale("en")
    .parserConfiguration({
      "parse-numbers": false,
      "parse-positional-numbers": false,
      "boolean-negation": false,
      "dot-notation": false,
    })
    .option("json", { type: "boolean", describe: "Print one JSON object on stdout, and nothing else" })
    .help("help", "Show this help")
    .version(false)
    .strict()
    .wrap(Math.min(HELP_COLUMNS, process.stdout.columns || HELP_COLUMNS))
    .exitProcess(false)
    .updateStrings({ "Not enough arguments following: %s": "--%s needs a value." })
    .fail((message, error) => {
      const needs = `${name} needs ${positionals.replace(/[<>]/g, "").toUpperCase()}`;
      const problem = message?.startsWith("Not enough non-option") ? needs : (message ?? error.message);
      const choice = /Argument: (\S+), Given: (.*), Choices: (.*)/.exec(problem);
      if (choice) throw new InputError(`--${choice[1]} must be one of ${choice[3]}, not ${choice[2]}.`);
      throw new InputError(problem.endsWith(".") ? problem : `${problem}. See "sandtable ${name} --help".`);
    });
}

function helpOf(parser: Argv, name: string): Promise<string> {
  return new Promise((resolve) => parser.parse([name, "--help"], {}, (_error, _args, help) => resolve(help)));
}

/** The options that a command declares. yargs keeps its positionals among them. */
function flagsOf(command: Command): Map<string, { readonly takesValue: boolean }> {
  const positionals: string[] = command.positionals?.match(/[\w-]+/g) ?? [];
  const cli = command.options(createParser("")) as FullArgv;
  const { key: keys, boolean: switches } = cli.getOptions();
  const declared = Object.keys(keys).filter((key) => !positionals.includes(key));
  return new Map(declared.map((key) => [`--${key}`, { takesValue: !switches.includes(key) }]));
}

/** yargs would merge a repeated flag into a list, drop what follows "--", and offer no nearest name. */
function checkFlags(words: readonly string[], name: string, flags: ReturnType<typeof flagsOf>): void {
  const seen = new Set<string>();
  for (const word of words.filter((word) => /^-[^\d.]/.test(word))) {
    // The help shows a flag of one letter with one dash.
    const [written] = word.split("=");
    const flag = flags.has(`-${written}`) && written.length === 2 ? `-${written}` : written;
    const known = flags.get(flag);
    if (known === undefined) {
      const nearest = closest(flag.toLowerCase(), [...flags.keys()]);
      throw new InputError(`${name} has no option ${flag}. Did you mean ${nearest}? See "sandtable ${name} --help".`);
    }
    if (!known.takesValue && word !== flag) throw new InputError(`${flag} takes no value.`);
    if (seen.has(flag)) throw new InputError(`${flag} is given more than once.`);
    seen.add(flag);
  }
}
