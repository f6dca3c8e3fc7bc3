import { z } from "zod";
import { InputError } from "../core/input-error.js";
import { quote, series, suggestion } from "./names.js";
import type { Place } from "./place.js";

// Each schema reads a few files, so compiling a parser for it would cost more than it saved.
z.config({ jitless: true });

const MOST_FAULTS_SHOWN = 5;

const EXPECTED: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: 'a set of "key: value" pairs',
  record: 'a set of "key: value" pairs',
};

function shown(input: unknown): string {
  if (input === null) return "blank";
  if (typeof input === "string") return `the text ${quote(input)}`;
  if (typeof input === "object") return Array.isArray(input) ? "a list" : 'a set of "key: value" pairs';
  return String(input);
}

function bound(side: "least" | "most", limit: number | bigint, input: unknown): string {
  if (typeof input === "string") return side === "least" ? "is empty." : `must be at most ${limit} characters long.`;
  if (!Array.isArray(input)) return `must be at ${side} ${limit}, not ${shown(input)}.`;
  return `must have at ${side} ${limit} ${limit === 1 ? "entry" : "entries"}, not ${input.length}.`;
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is missing.";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${EXPECTED[issue.expected] ?? issue.expected}, not ${shown(issue.input)}.`;
    case "too_small":
      return bound("least", issue.minimum, issue.input);
    case "too_big":
      return bound("most", issue.maximum, issue.input);
    case "invalid_value": {
      const choices = issue.values.map(String);
      if (typeof issue.input !== "string") return `must be ${series(choices, "or")}, not ${shown(issue.input)}.`;
      return `cannot be ${quote(issue.input)}. ${suggestion(issue.input, choices)}`;
    }
    case "unrecognized_keys": {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return `unknown key. ${suggestion(issue.keys[0] ?? "", known)}`;
    }
    case "invalid_key":
      return issue.issues[0]?.message;
    default:
      return undefined;
  }
}

/** Checks a value against its schema, and words what is wrong for the person who wrote it. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, place: Place): T {
  const result = schema.safeParse(value, { error: wording });
  if (result.success) return result.data;

  // A misspelt key also shows up as a missing one, so the misspelling goes first.
  const { issues } = result.error;
  const faults = [
    ...issues.flatMap((issue) =>
      issue.code === "unrecognized_keys" ? [{ ...issue, path: [...issue.path, issue.keys[0] ?? ""] }] : [],
    ),
    ...issues.filter((issue) => issue.code !== "unrecognized_keys"),
  ];
  const lines = faults.slice(0, MOST_FAULTS_SHOWN).map(({ path, message }) => place.at(...path).describe(message));
  if (faults.length > lines.length) lines.push(`There are ${faults.length - lines.length} more faults.`);
  throw new InputError(lines.join("\n"));
}
