import { closest } from "fastest-levenshtein";
import type { Agent, AgentFactory } from "../src/core/agent.js";
import type { Game } from "../src/core/game.js";
import { InputError } from "../src/core/input-error.js";
import { FROZEN_SCRIPTS } from "../src/core/script.js";
import { type Model, parseModel } from "../src/net/model.js";
import { Net } from "../src/net/net.js";
import { Explorer, METHODS } from "./explorer.js";
import { habitualAgent, LEVEL_HABITS, LEVEL_SIMS } from "./levels.js";
import { scriptsGuide } from "./mcts.js";
import { netsGuide } from "./neural.js";
import { randomAgent } from "./random.js";
import { scriptedAgent } from "./scripted.js";
import type { Guide } from "./search/guide.js";
import { type Budget, NO_LIMITS, Search } from "./search/search.js";
import { type AgentSpec, parseAgentSpec } from "./spec.js";

/** How the host reaches files, so that agents also run where there is no file system. */
export interface AgentLoaders {
  /**
   * The text of a model file. `model` is a shipped name (NAME stands for models/NAME.json, and a game's default model
   * is named after `Game.id`), the path of a file, or a folder that holds model.json. Throws if there is none.
   */
  readModel(model: string): string;
  /** Imports a user's module by the path that they typed, and returns its exports. */
  importModule(path: string): Promise<unknown>;
}

export interface LoadedAgent {
  /** A built-in agent only plays the game's own candidates, so its actions need no validation. */
  readonly builtIn: boolean;
  /** Makes an agent for any number of battles of `game`. Throws an InputError if its model is missing or unfit. */
  create(game: Game): Agent;
}

type Maker = (game: Game) => Agent;
type Options = AgentSpec["options"];

interface BuiltIn {
  readonly options: readonly string[];
  prepare(text: string, spec: AgentSpec, loaders: AgentLoaders): Maker;
}

const SEARCH_OPTIONS = ["sims", "turnSims", "turnMs", "explore", "method"];

const BUILT_IN = new Map<string, BuiltIn>([
  ["random", { options: [], prepare: () => randomAgent }],
  ["scripted", { options: [], prepare: prepareScripted }],
  ["mcts", { options: SEARCH_OPTIONS, prepare: (text, { options }) => guided(text, options, scriptsGuide) }],
  [
    "neural",
    {
      options: [...SEARCH_OPTIONS, "model"],
      prepare: (text, { options }, loaders) => guided(text, options, guideOfModel(options.model, loaders)),
    },
  ],
  ["recruit", { options: [], prepare: () => (game) => habitualAgent(game, LEVEL_HABITS.recruit) }],
  ["veteran", { options: [], prepare: () => (game) => habitualAgent(game, LEVEL_HABITS.veteran) }],
  ["captain", levelWithNet(LEVEL_SIMS.captain)],
  ["general", levelWithNet(LEVEL_SIMS.general)],
]);

/** The budget of a searching agent that is given none. */
const DEFAULT_SIMS = 64;

/** Turns "mcts:sims=200" or "./bot.js:depth=2" into an agent's maker, or throws an InputError. */
export async function loadAgent(text: string, loaders: AgentLoaders): Promise<LoadedAgent> {
  const spec = parseAgentSpec(text);
  return spec.isModule ? loadModule(spec, loaders) : loadBuiltIn(text, spec, loaders);
}

function loadBuiltIn(text: string, spec: AgentSpec, loaders: AgentLoaders): LoadedAgent {
  const { name, options } = spec;
  const builtIn = BUILT_IN.get(name);
  if (builtIn === undefined) {
    const names = [...BUILT_IN.keys()];
    throw new InputError(
      `Unknown agent "${name}". Did you mean "${closest(name.toLowerCase(), names)}"? ` +
        `An agent is one of ${names.join(", ")}, or the path of a module, such as ./bot.js.`,
    );
  }
  const unknown = Object.keys(options).find((key) => !builtIn.options.includes(key));
  if (unknown !== undefined) {
    const advice =
      builtIn.options.length === 0
        ? "It takes no options."
        : `Did you mean "${closest(unknown, builtIn.options)}"? It takes ${builtIn.options.join(", ")}.`;
    throw new InputError(`Agent "${text}": ${name} has no option "${unknown}". ${advice}`);
  }
  return { builtIn: true, create: builtIn.prepare(text, spec, loaders) };
}

function prepareScripted(text: string, { variant }: AgentSpec): Maker {
  if (variant === undefined) return (game) => scriptedAgent(game.script.bind(game));
  const frozen = FROZEN_SCRIPTS.find((name) => name === variant);
  if (frozen === undefined)
    throw new InputError(
      `Agent "${text}": there is no script "${variant}". Name ${FROZEN_SCRIPTS.join(" or ")}, or none.`,
    );
  return ({ scripts }) => scriptedAgent(scripts.make(scripts.frozen[frozen]));
}

function levelWithNet(turnSims: number): BuiltIn {
  const budget = { ...NO_LIMITS, ...(turnSims === 0 ? { sims: 0 } : { turnSims }) };
  return {
    options: ["model"],
    prepare(_text, { options }, loaders): Maker {
      const guideOf = guideOfModel(options.model, loaders);
      return (game) => new Search(game, guideOf(game), budget);
    },
  };
}

/** The file is read once, when the first game says which model is the default. */
function guideOfModel(named: string | undefined, loaders: AgentLoaders): (game: Game) => Guide {
  const models = new Map<string, Model>();
  const read = (source: string): string => {
    try {
      return loaders.readModel(source);
    } catch (error) {
      throw blame(`Model ${source} could not be read`, error);
    }
  };
  return (game) => {
    const source = named ?? game.id;
    const model = models.get(source) ?? parseModel(read(source), source);
    models.set(source, model);
    return netsGuide(game, new Net(game, model, source));
  };
}

function guided(text: string, options: Options, guideOf: (game: Game) => Guide): Maker {
  const budget = parseBudget(text, options);
  if (options.explore === undefined) {
    if (options.method !== undefined) throw new InputError(`Agent "${text}": method goes only with explore.`);
    return (game) => new Search(game, guideOf(game), budget ?? { ...NO_LIMITS, sims: DEFAULT_SIMS });
  }
  const method = METHODS.find((name) => name === (options.method ?? METHODS[0]));
  if (method === undefined)
    throw new InputError(`Agent "${text}": method is ${METHODS.join(" or ")}, not "${options.method}".`);
  const share = /^[\d.]+$/.test(options.explore) ? Number(options.explore) : Number.NaN;
  if (!(share > 0 && share <= 1))
    throw new InputError(
      `Agent "${text}": explore is a share of decisions, above 0 and up to 1, not "${options.explore}".`,
    );
  if (budget !== null)
    throw new InputError(`Agent "${text}": explore has a budget of its own, so leave out the other.`);
  return (game) => new Explorer(game, guideOf(game), share, method);
}

/** Null if none is given. */
function parseBudget(text: string, options: Options): Budget | null {
  const limit = (key: keyof Budget, least: number): number => {
    const value = options[key];
    if (value === undefined) return Number.POSITIVE_INFINITY;
    if (/^\d{1,9}$/.test(value) && Number(value) >= least) return Number(value);
    throw new InputError(`Agent "${text}": ${key} must be a whole number from ${least} to 999999999, not "${value}".`);
  };
  const budget = { sims: limit("sims", 0), turnSims: limit("turnSims", 1), turnMs: limit("turnMs", 1) };
  return Object.values(budget).some(Number.isFinite) ? budget : null;
}

/** What a loader or a user's module threw, as the input error that it is. */
function blame(what: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  return new InputError(`${what}: ${error instanceof Error ? error.message : String(error)}`);
}

async function loadModule({ name, options }: AgentSpec, loaders: AgentLoaders): Promise<LoadedAgent> {
  const exported = await loaders.importModule(name).catch((error: unknown) => {
    throw blame(`Agent module ${name} could not be loaded`, error);
  });
  const factory = (exported as { default?: AgentFactory } | null)?.default;
  if (typeof factory !== "function") {
    throw new InputError(
      `Agent module ${name} needs a default export that is a function: (game, options) => ({ choose }).`,
    );
  }
  return {
    builtIn: false,
    create(game: Game): Agent {
      let agent: Agent | undefined;
      try {
        agent = factory(game, options);
      } catch (error) {
        throw blame(`Agent module ${name} failed to make its agent`, error);
      }
      if (typeof agent?.choose === "function") return agent;
      throw new InputError(`Agent module ${name}: the default export must return an object with a choose method.`);
    },
  };
}
