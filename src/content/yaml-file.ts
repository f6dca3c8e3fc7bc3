import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  visit,
} from "yaml";
import type { z } from "zod";
import { InputError } from "../core/input-error.js";
import { DEFAULT_GAME, GAME_IDS, type GameId, USUAL } from "./content.js";
import { type ContentFiles, type ContentKind, MAX_FILE_BYTES } from "./files.js";
import { quote, series } from "./names.js";
import { type FieldPath, Place, type Placed } from "./place.js";
import { validate } from "./validate.js";

/** The newest `format:` that this version reads. */
const FORMAT = 1;
const MAX_ALIASES = 1000;
const MAX_NESTING = 32;
const MOST_FILES_KEPT = 500;

type FileKind = ContentKind | "fight" | "puzzle" | "position";
type Fault = (offset: number | undefined, cause: string) => InputError;

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // What older Windows editors save.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function readText(path: string, files: ContentFiles): string {
  const bytes = files.read(path);
  if (bytes.length > MAX_FILE_BYTES) {
    throw new InputError(`${path}: the file is too large. The limit is ${MAX_FILE_BYTES / 1e6} MB.`);
  }
  const text = decode(bytes);
  if (text.includes("\0")) throw new InputError(`${path}: this is not a text file. Save it as plain YAML.`);
  // Text pasted from a web page brings no-break and zero-width spaces, which nobody can see to remove.
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/[\u200b\ufeff]/g, "");
}

function checkSyntax(document: Document.Parsed, text: string, fault: Fault): void {
  const problem = document.errors[0] ?? document.warnings[0];
  if (problem === undefined) return;
  const [offset] = problem.pos;
  const line = text.slice(text.lastIndexOf("\n", offset - 1) + 1).split("\n", 1)[0] ?? "";
  if (problem.code === "TAB_AS_INDENT" || /^ *\t/.test(line)) {
    throw fault(offset, "this line is indented with a tab. YAML needs spaces.");
  }
  throw fault(offset, `this is not valid YAML: ${problem.message}, near ${quote(line.trim())}.`);
}

function checkStructure(document: Document.Parsed, fault: Fault): void {
  let aliases = 0;
  visit(document, {
    Collection(_, node, ancestors) {
      if (ancestors.filter(isNode).length > MAX_NESTING) throw fault(node.range?.[0], "this is nested too deeply.");
      if (!isMap(node)) return;
      const seen = new Set<string>();
      for (const { key } of node.items) {
        if (!isScalar(key)) throw fault(node.range?.[0], "a key must be a plain name.");
        const name = String(key.source ?? key.value);
        if (name === "__proto__") throw fault(key.range?.[0], `${quote(name)} cannot be a key.`);
        if (seen.has(name)) throw fault(key.range?.[0], `the key ${quote(name)} is given twice. Remove one of them.`);
        seen.add(name);
      }
    },
    Alias(_, node, ancestors) {
      if (++aliases > MAX_ALIASES) throw fault(node.range?.[0], `there are more than ${MAX_ALIASES} aliases.`);
      const target = node.resolve(document);
      if (target === undefined) throw fault(node.range?.[0], `the alias *${node.source} has no anchor before it.`);
      if (ancestors.includes(target)) throw fault(node.range?.[0], `the alias *${node.source} contains itself.`);
    },
  });
}

/** Where a field starts, or the nearest field around it if it is missing. */
function offsetOf(document: Document.Parsed, path: FieldPath): number | undefined {
  let node: unknown = document.contents;
  let offset: number | undefined;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => String(key) === String(step)) : undefined;
    const start = pair?.key ?? (isSeq(node) && typeof step === "number" ? node.items[step] : undefined);
    if (!isNode(start)) break;
    offset = start.range?.[0];
    node = pair ? pair.value : start;
  }
  return offset;
}

function textOf(document: Document.Parsed, path: FieldPath): string | undefined {
  const resolved = (node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node);
  let node: unknown = document.contents;
  for (const step of path) node = isCollection(node) ? resolved(node.get(step, true)) : undefined;
  return isScalar(node) ? node.source : undefined;
}

function isBlank({ contents, errors }: Document.Parsed): boolean {
  return errors.length === 0 && (contents === null || (isScalar(contents) && contents.value === null));
}

function documentsOf(text: string, lineCounter: LineCounter, fault: Fault): Document.Parsed[] {
  // Duplicate keys are found by checkStructure, which names them and takes linear time.
  const options = { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false };
  try {
    return parseAllDocuments(text, options).filter((each) => !isBlank(each));
  } catch (error) {
    // The parser has run out of stack, on the last line that it counted.
    throw error instanceof RangeError ? fault(text.length, "this, or a line above it, is nested too deeply.") : error;
  }
}

export function parse(path: string, kind: FileKind, text: string): Placed<Record<string, unknown>> {
  const lineCounter = new LineCounter();
  const lineAt = (offset?: number): number | undefined =>
    offset === undefined ? undefined : lineCounter.linePos(offset).line;
  const fault: Fault = (offset, cause) => new Place(path, () => lineAt(offset)).error(cause);

  const [document, another] = documentsOf(text, lineCounter, fault);
  if (document === undefined) throw fault(undefined, `the ${kind} file is empty.`);
  checkSyntax(document, text, fault);
  if (another !== undefined) throw fault(another.range[0], `a second YAML document starts here. Keep one ${kind}.`);
  if (!isMap(document.contents)) {
    throw fault(document.contents?.range[0], `this is no ${kind} file: it must be YAML, with "key: value" lines.`);
  }
  checkStructure(document, fault);

  const place = new Place(
    path,
    (field) => lineAt(offsetOf(document, field)),
    (field) => textOf(document, field),
  );
  try {
    return { value: document.toJS({ maxAliasCount: MAX_ALIASES }), place };
  } catch (error) {
    if (error instanceof ReferenceError) throw fault(undefined, "its aliases expand to too much data.");
    throw fault(undefined, `this is not valid YAML: ${(error as Error).message}.`);
  }
}

function parsedOrParse(
  path: string,
  kind: FileKind,
  text: string,
  files: ContentFiles,
): Placed<Record<string, unknown>> {
  const known = files.parsed?.(text);
  return known === undefined
    ? parse(path, kind, text)
    : { value: known, place: Place.later(path, () => parse(path, kind, text).place) };
}

/** A file's fields, unchecked. */
export function peekYaml(path: string, kind: FileKind, files: ContentFiles): Placed<Record<string, unknown>> {
  return parsedOrParse(path, kind, readText(path, files), files);
}

/** The game that a file's `game` key names. */
export function gameNamed(value: unknown, place: Place): GameId {
  const game = GAME_IDS.find((id) => typeof value === "string" && id === value.trim().toLowerCase());
  if (game === undefined) throw place.at("game").error(`must be ${series(GAME_IDS, "or")}.`);
  return game;
}

/** The fields of a file, without the two that any may have: its `format`, and its `game` if it names one. */
export function withoutHeader(
  { value, place }: Placed<Record<string, unknown>>,
  kind: FileKind,
  expected: GameId,
): object {
  const { format = FORMAT, game = expected, ...fields } = value;
  if (typeof format !== "object" && Number(format) > FORMAT) {
    throw place.at("format").error(`format ${format} needs a newer Sandtable. This one reads format ${FORMAT}.`);
  }
  if (format !== FORMAT && format !== String(FORMAT)) throw place.at("format").error(`must be ${FORMAT}.`);
  const own = gameNamed(game, place);
  if (own !== expected) {
    const { title, pack } = USUAL[own];
    throw place
      .at("game")
      .error(
        `this ${kind} is for ${title}, and the rules are for ${USUAL[expected].title}. Use a pack such as "${pack}".`,
      );
  }
  return fields;
}

/** Every pack reads the same rulebook and armies again, so a file whose text has not changed is parsed once. */
const lastRead = new Map<string, { text: string; schema: z.ZodType; file: Placed<unknown> }>();

export function readYaml<T>(
  path: string,
  kind: FileKind,
  schema: z.ZodType<T>,
  files: ContentFiles,
  game = DEFAULT_GAME,
): Placed<T> {
  const text = readText(path, files);
  let read = lastRead.get(path);
  if (read?.text !== text || read.schema !== schema) {
    if (lastRead.size >= MOST_FILES_KEPT) lastRead.clear();
    const raw = parsedOrParse(path, kind, text, files);
    const value = validate(schema, withoutHeader(raw, kind, game), raw.place);
    read = { text, schema, file: { value, place: raw.place } };
    lastRead.set(path, read);
  }
  return { value: structuredClone(read.file.value) as T, place: read.file.place };
}
