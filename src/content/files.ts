import { InputError } from "../core/input-error.js";
import { quote, sameName, series, unknownName } from "./names.js";
import type { Place } from "./place.js";

export type ContentKind = "scenario" | "pack" | "army" | "list" | "battle";

/** Ten times the largest army. */
export const MAX_FILE_BYTES = 1_000_000;

/** How content reaches its files, so that it loads alike from a disk and in a browser. */
export interface ContentFiles {
  /** The paths of the shipped files of one kind: those for any pack, or those in the folder of the pack named. */
  shipped(kind: ContentKind, pack?: string): string[];
  /** One path for one file, however it was reached. `from` is the file that names it, if a file does. */
  resolve(path: string, from?: string): string;
  exists(path: string): boolean;
  /** It is no folder or pipe, so it can be read more than once. */
  isFile(path: string): boolean;
  /** Throws an InputError for anything but a readable file. It may stop just past `limit`, MAX_FILE_BYTES by default. */
  read(path: string, limit?: number): Uint8Array;
  /** What a YAML text holds, if it has been parsed beforehand. */
  parsed?(text: string): Record<string, unknown> | undefined;
}

/** The same files, where a pipe can be read more than once. */
export function remembering(files: ContentFiles): ContentFiles {
  const piped = new Map<string, Uint8Array>();
  return {
    ...files,
    read(path, limit): Uint8Array {
      const bytes = piped.get(path) ?? files.read(path, limit);
      if (!files.isFile(path)) piped.set(path, bytes);
      return bytes;
    },
  };
}

const EXTENSION = /\.(ya?ml|json)$/i;

/** The name that a file goes by: "lists/empire-2000.yaml" is "empire-2000". */
export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/, "").replace(EXTENSION, "");
}

export function isPath(reference: string): boolean {
  return /[\\/]/.test(reference) || EXTENSION.test(reference);
}

/** A shipped name may start with its pack, as in "t9a:orcs-and-goblins". */
export function splitPack(reference: string): { pack?: string; name: string } {
  const [, pack, name = reference] = /^([^:]+):(.+)$/.exec(reference) ?? [];
  return { pack: pack?.trim(), name: name.trim() };
}

function findShipped(
  kind: ContentKind,
  reference: string,
  files: ContentFiles,
  packs: readonly string[],
): string | undefined {
  const { pack, name } = splitPack(reference);
  const among = (folder?: string): string[] =>
    files.shipped(kind, folder).filter((path) => sameName(stemOf(path), name));
  const shippedPacks = files.shipped("pack").map(stemOf);
  if (pack !== undefined) {
    const folder = shippedPacks.find((each) => sameName(each, pack));
    return folder && [...among(folder), ...(kind === "pack" ? [] : among())][0];
  }
  const [own] = [...packs.flatMap(among), ...among()];
  if (own !== undefined || kind === "pack") return own;
  const others = shippedPacks.flatMap(among);
  return others.length === 1 ? others[0] : undefined;
}

/** Whether a file is one of the shipped ones of its kind, in any pack's folder. */
export function isShipped(kind: ContentKind, path: string, files: ContentFiles): boolean {
  const folders = [undefined, ...files.shipped("pack").map(stemOf)];
  return folders.some((folder) => files.shipped(kind, folder).includes(path));
}

/** Every way to name a shipped file of one kind. */
export function shippedNames(kind: ContentKind, files: ContentFiles): string[] {
  const ofPack = (pack: string): string[] => files.shipped(kind, pack).map((path) => `${pack}:${stemOf(path)}`);
  return [...files.shipped(kind).map(stemOf), ...files.shipped("pack").map(stemOf).flatMap(ofPack)];
}

/**
 * The path of a shipped name, or of a path as the user wrote it. `from` is the field that holds it, if any. A bare name is
 * looked for first in the folders of `packs`.
 */
export function locate(
  kind: ContentKind,
  reference: string,
  files: ContentFiles,
  from?: Place,
  packs: readonly string[] = [],
): string {
  const shipped = isPath(reference) ? undefined : findShipped(kind, reference, files, packs);
  if (shipped !== undefined) return shipped;

  const fail = (cause: string): InputError => from?.error(cause) ?? new InputError(cause);
  if (reference.trim() === "") throw fail(`the name of the ${kind} is empty.`);
  const path = files.resolve(reference, from?.file);
  const found = [path, files.resolve(`${reference}.yaml`, from?.file)].find((each) => files.exists(each));
  if (found !== undefined) return found;

  if (!isPath(reference)) {
    const names = shippedNames(kind, files);
    const namesakes = names.filter((name) => kind !== "pack" && sameName(splitPack(name).name, reference));
    if (namesakes.length > 1)
      throw fail(`several packs have that ${kind}. Write ${series(namesakes.map(quote), "or")}.`);
    const isPart = (name: string): boolean => kind === "pack" && name.includes(":") && !reference.includes(":");
    throw fail(
      unknownName(
        kind,
        reference,
        names.filter((name) => !isPart(name)),
      ),
    );
  }
  const namesake = findShipped(kind, stemOf(reference), files, packs);
  const hint = namesake === undefined ? "" : ` For the shipped one, write ${quote(stemOf(namesake))}.`;
  throw fail(`the ${kind} file ${path} does not exist.${hint}`);
}
