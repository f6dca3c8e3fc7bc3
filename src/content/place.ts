import { InputError } from "../core/input-error.js";

export type FieldPath = readonly PropertyKey[];

const LONGEST_KEY = 120;

function clipped(key: string): string {
  return key.length > LONGEST_KEY ? `${key.slice(0, LONGEST_KEY)}…` : key;
}

function describe(path: FieldPath): string {
  // Entries are counted from 1, as people count them.
  const parts = path.map((key) => (typeof key === "number" ? `[${key + 1}]` : `.${clipped(String(key))}`));
  return parts.join("").replace(/^\./, "");
}

/** A field of the user's input, kept beside its value so that a later check can say where the fault lies. */
export class Place {
  constructor(
    readonly file: string,
    private readonly lineOf: (path: FieldPath) => number | undefined = () => undefined,
    private readonly textOf: (path: FieldPath) => string | undefined = () => undefined,
    private readonly path: FieldPath = [],
  ) {}

  /** The top of a file that need not be parsed until somebody asks for a line of it. */
  static later(file: string, find: () => Place): Place {
    let found: Place | undefined;
    const top = (): Place => {
      found ??= find();
      return found;
    };
    return new Place(
      file,
      (path) => top().lineOf(path),
      (path) => top().textOf(path),
    );
  }

  at(...keys: FieldPath): Place {
    return new Place(this.file, this.lineOf, this.textOf, [...this.path, ...keys]);
  }

  /** A single value as it was typed, where that is known: "+1" for the number 1. */
  written(): string | undefined {
    return this.textOf(this.path);
  }

  describe(cause: string): string {
    const line = this.lineOf(this.path);
    const field = this.path.length > 0 ? ` ${describe(this.path)}:` : "";
    return `${this.file}${line === undefined ? "" : `:${line}`}:${field} ${cause}`;
  }

  error(cause: string): InputError {
    return new InputError(this.describe(cause));
  }
}

export interface Placed<T> {
  value: T;
  place: Place;
}
