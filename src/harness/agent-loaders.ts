import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { closest } from "fastest-levenshtein";
import type { AgentLoaders } from "../../agents/registry.js";
import { InputError } from "../core/input-error.js";
import { messageOf } from "./error-message.js";
import type { Models } from "./job.js";
import { packagePath } from "./package-path.js";

const MODEL_SUFFIX = ".json";

function shippedModels(): string[] {
  const folder = packagePath("models");
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.filter((file) => file.endsWith(MODEL_SUFFIX)).map((file) => file.slice(0, -MODEL_SUFFIX.length));
}

function readModel(model: string): string {
  const shipped = shippedModels();
  if (shipped.includes(model)) return readFileSync(packagePath(join("models", model + MODEL_SUFFIX)), "utf8");
  if (!existsSync(model)) {
    const advice = shipped.length === 0 ? "" : ` The nearest shipped model is "${closest(model, shipped)}".`;
    throw new InputError(`There is no model ${model}: it is not a file, a folder or a shipped name.${advice}`);
  }
  const file = statSync(model).isDirectory() ? join(model, "model.json") : model;
  if (!existsSync(file)) throw new InputError(`The folder ${model} holds no model.json.`);
  return readFileSync(file, "utf8");
}

function fileOfModule(path: string): string {
  return path.startsWith("file:") ? fileURLToPath(path) : resolve(path);
}

async function importModule(path: string): Promise<unknown> {
  const file = fileOfModule(path);
  if (!existsSync(file)) throw new InputError(`There is no agent module ${path} (looked for ${file}).`);
  if (statSync(file).isDirectory()) throw new InputError(`The agent module ${path} is a folder. Name the file in it.`);
  return import(pathToFileURL(file).href).catch((error: unknown) => {
    if (!messageOf(error).startsWith("Cannot find package 'sandtable'")) throw error;
    throw new InputError(
      `The agent module ${path} imports "sandtable", which is not installed where it lies. ` +
        `Run "npm install ${packagePath(".")}" in ${dirname(file)}.`,
    );
  });
}

/** Paths are relative to the working directory. */
export const nodeAgentLoaders: AgentLoaders = { readModel, importModule };

export async function refuseModule(path: string): Promise<never> {
  throw new InputError(
    `The agent ${path} is a module, and workers never load code that a job names. Play it without --queue.`,
  );
}

/** For a job from another machine: its agents have these models, and reach no file. */
export function sealedLoaders(models: Models): AgentLoaders {
  return {
    readModel(name: string): string {
      if (Object.hasOwn(models, name)) return models[name];
      throw new InputError(`The model ${name} did not come with the job.`);
    },
    importModule: refuseModule,
  };
}

/** Notes what agents are made from. Each model is read once, so that a file which is replaced in mid-run changes nothing. */
export class RecordingLoaders implements AgentLoaders {
  private readonly texts = new Map<string, string>();
  private readonly modules = new Map<string, string>();

  constructor(private readonly loaders: AgentLoaders) {}

  get models(): Models {
    return Object.fromEntries(this.texts);
  }

  /** It leaves out whatever a module imports in its turn. */
  get fingerprint(): string {
    return createHash("sha256")
      .update(JSON.stringify([...this.texts.values(), ...this.modules.values()]))
      .digest("hex");
  }

  readModel(name: string): string {
    const text = this.texts.get(name) ?? this.loaders.readModel(name);
    this.texts.set(name, text);
    return text;
  }

  async importModule(path: string): Promise<unknown> {
    const exported = await this.loaders.importModule(path);
    this.modules.set(path, readFileSync(fileOfModule(path), "utf8"));
    return exported;
  }
}
