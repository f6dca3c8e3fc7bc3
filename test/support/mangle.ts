/** Seeded damage to a file, of the kinds that typing, editors and broken downloads do. */
import { parse, stringify } from "yaml";
import type { Rng } from "../../src/core/rng.js";

const ODD_VALUES = [
  ...[null, true, "", " ", "none", "-", "__proto__", "constructor", "1e999", "2D6", "D0", "\u0000", "é".repeat(300)],
  ...[0, -1, 0.5, 7, 61, 1e4, 1e9, 2 ** 53, -1e21],
  ...[[], [[]], [null], [1, 2, 3], {}, { toString: 1 }, { unit: {} }],
];
const ODD_TEXT = [
  ...["\t", "\r", "\n", "\uFEFF", "\u0000", ":", ": ", "- ", "#", '"', "'", "&a ", "*a", "!!binary ", "<<: ", "---\n"],
  ...["[", "]", "{", "}", "(", ")", "<", ">", "&amp;", "&x;", ",", ";", "x", "0", "-1", "99999999999", "1e9", " pts"],
];

function pick<T>(choices: readonly T[], rng: Rng): T {
  return choices[rng.below(choices.length)];
}

type Slot = [holder: Record<string, unknown>, key: string];

/** Of a long list of numbers only the first few count, or a model's weights would take every blow. */
function slotsOf(value: unknown): Slot[] {
  if (typeof value !== "object" || value === null) return [];
  const holder = value as Record<string, unknown>;
  const keys = Object.keys(holder).slice(0, typeof holder[0] === "number" ? 3 : 40);
  return keys.flatMap((key): Slot[] => [[holder, key], ...slotsOf(holder[key])]);
}

/** It stays well formed, and says something else. */
function mangleData(text: string, rng: Rng): string {
  const isJson = text.startsWith("{");
  const data = isJson ? JSON.parse(text) : parse(text);
  const slots = slotsOf(data);
  const [holder, key] = pick(slots, rng);
  const [other, otherKey] = pick(slots, rng);
  const old = holder[key];
  const choices = [
    pick(ODD_VALUES, rng),
    pick(ODD_VALUES, rng),
    structuredClone(other[otherKey]),
    typeof old === "number"
      ? pick([old + 1, old - 1, old * 10, -old], rng)
      : [old, old].map((each) => structuredClone(each)),
    undefined,
  ];
  holder[key] = pick(choices, rng);
  if (rng.below(8) === 0 && !Array.isArray(holder))
    Object.defineProperty(holder, pick([otherKey, "__proto__"], rng), {
      value: structuredClone(old),
      enumerable: true,
    });
  return isJson ? JSON.stringify(data) : stringify(data, { aliasDuplicateObjects: false });
}

function mangleText(text: string, rng: Rng): string {
  const at = rng.below(text.length + 1);
  const lines = text.split("\n");
  const line = rng.below(lines.length);
  return pick(
    [
      () => text.slice(0, at),
      () => text.slice(0, at) + text.slice(at + 1 + rng.below(20)),
      () => text.slice(0, at) + pick(ODD_TEXT, rng) + text.slice(at),
      () => text.slice(0, at) + pick(ODD_TEXT, rng).repeat(3000) + text.slice(at),
      () => text.slice(0, at) + text.slice(at).replace(/\d+/, JSON.stringify(pick(ODD_VALUES, rng)).slice(0, 20)),
      () => lines.toSpliced(line, 1).join("\n"),
      () => lines.toSpliced(line, 0, ...Array(pick([1, 200], rng)).fill(pick(lines, rng).slice(0, 300))).join("\n"),
      () => lines.with(line, `  ${lines[line]}`).join("\n"),
    ],
    rng,
  )();
}

function mangleBytes(bytes: Uint8Array, rng: Rng): Uint8Array {
  const copy = Uint8Array.from(rng.below(4) === 0 ? bytes.subarray(0, rng.below(bytes.length)) : bytes);
  for (let blows = 1 + rng.below(3); blows > 0; blows--) copy[rng.below(copy.length || 1)] = rng.below(256);
  return copy;
}

export function mangle(bytes: Uint8Array, kind: "data" | "text" | "binary", rng: Rng): Uint8Array {
  if (kind === "binary" || rng.below(10) === 0) return mangleBytes(bytes, rng);
  const text = Buffer.from(bytes).toString();
  return Buffer.from(kind === "data" && rng.below(3) > 0 ? mangleData(text, rng) : mangleText(text, rng));
}
