/**
 * A run's content as the database keeps it. The runs of a study share most of theirs, so each large part is stored once,
 * compressed, and the run's own JSON has `{ "$part": id }` in its place.
 */
import { createHash } from "node:crypto";
import { deflateSync, inflateSync } from "node:zlib";
import type { Content } from "../content/content.js";

const LEAST_PART_LENGTH = 400;
/** The members of a list this short, such as the two armies, recur apart more often than together. */
const MOST_MEMBERS_SPLIT = 12;

export interface PartShelf {
  find(hash: Buffer): number | undefined;
  add(hash: Buffer, packed: Buffer): number;
  read(id: number): Buffer;
}

function mapParts(content: object, change: (part: unknown) => unknown): object {
  const entries = Object.entries(content).map(([key, value]: [string, unknown]) => [
    key,
    Array.isArray(value) && value.length <= MOST_MEMBERS_SPLIT ? value.map(change) : change(value),
  ]);
  return Object.fromEntries(entries);
}

export function shelveContent(content: Content, shelf: PartShelf): string {
  const shelve = (part: unknown): unknown => {
    const text = JSON.stringify(part) ?? "";
    if (text.length < LEAST_PART_LENGTH) return part;
    const hash = createHash("sha256").update(text).digest();
    return { $part: shelf.find(hash) ?? shelf.add(hash, deflateSync(text)) };
  };
  return JSON.stringify(mapParts(content, shelve));
}

export function parseContent(text: string, shelf: PartShelf): Content {
  const fetch = (part: unknown): unknown => {
    const id = (part as { $part?: number } | null)?.$part;
    return id === undefined ? part : JSON.parse(inflateSync(shelf.read(id)).toString());
  };
  return mapParts(JSON.parse(text), fetch) as Content;
}
