import { InputError } from "../src/core/input-error.js";

/** What "mcts:sims=200" or "./bot.js:depth=2" says, before anything is loaded. */
export interface AgentSpec {
  /** A built-in agent's name, or the path of a module. */
  readonly name: string;
  readonly isModule: boolean;
  /** The bare word of "scripted:v1". */
  readonly variant?: string;
  readonly options: Readonly<Record<string, string>>;
}

/** The colons of "file://" and of a Windows drive belong to the path. */
const NAME_AND_OPTIONS = /^((?:file:\/\/\/?)?(?:[A-Za-z]:(?=[\\/]))?[^:]*)(?::(.*))?$/s;
const MODULE_PATH = /[\\/]|\.[cm]?[jt]s$/i;
/** A comma starts a new option only before "name=", so that a path may hold commas. */
const OPTION_BREAK = /,(?=\s*[\w.-]+\s*=)/;

export function parseAgentSpec(text: string): AgentSpec {
  const [, head = "", tail = ""] = NAME_AND_OPTIONS.exec(text.trim()) ?? [];
  const name = head.trim();
  if (name === "scripted" && /^\s*[\w.-]+\s*$/.test(tail))
    return { name, isModule: false, variant: tail.trim(), options: {} };
  const options = new Map<string, string>();
  for (const option of tail.trim() === "" ? [] : tail.split(OPTION_BREAK)) {
    const equals = option.indexOf("=");
    const key = option.slice(0, Math.max(equals, 0)).trim();
    const value = option.slice(equals + 1).trim();
    if (key === "" || value === "") {
      throw new InputError(`Agent "${text}": write "${option.trim()}" as name=value, as in mcts:sims=200.`);
    }
    if (options.has(key)) throw new InputError(`Agent "${text}": the option "${key}" is given twice.`);
    options.set(key, value);
  }
  return { name, isModule: MODULE_PATH.test(name), options: Object.fromEntries(options) };
}
