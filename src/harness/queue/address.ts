/** Where a queue is. Its password goes to Redis and nowhere else. */
import { InputError } from "../../core/input-error.js";

const DEFAULT_PORT = 6379;
const FORM = "--queue must be a URL, with any user:password@ before the host, such as redis://host:6379/0";

export interface Address {
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly username?: string;
  readonly password?: string;
  readonly isSecure: boolean;
  /** Fit to print and to store. */
  readonly shown: string;
}

/** No message repeats what was typed, since a password may be anywhere in a URL that is wrong. */
export function parseAddress(text: string): Address {
  const escaping = "In a password, write / as %2F, # as %23, ? as %3F and % as %25.";
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : null;
  if (url === null) throw new InputError(`${FORM}. ${escaping}`);
  if (!/^rediss?:$/.test(url.protocol) || url.hostname === "") throw new InputError(`${FORM}.`);
  if (url.search + url.hash !== "" || !/^\/?\d{0,5}$/.test(url.pathname))
    throw new InputError(`${FORM}, with nothing after the number of the database. ${escaping}`);
  const decoded = (part: string): string | undefined => {
    try {
      return decodeURIComponent(part) || undefined;
    } catch {
      throw new InputError(`${FORM}. ${escaping}`);
    }
  };
  // Some write the password alone before the @, as redis-cli allows.
  const secret = process.env.SANDTABLE_QUEUE_PASSWORD || undefined;
  const isAlone = url.password === "" && secret === undefined;
  const [username, password] = isAlone ? ["", url.username] : [url.username, url.password];
  return {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port || DEFAULT_PORT),
    db: Number(url.pathname.slice(1)),
    username: decoded(username),
    password: decoded(password) ?? secret,
    isSecure: url.protocol === "rediss:",
    shown: `${url.protocol}//${url.host}${url.pathname}`,
  };
}

/** The option that names the same queue, for a message. */
export function queueOption(text: string): string {
  return `--queue ${parseAddress(text).shown}${text.includes("@") ? " (with your login put back in)" : ""}`;
}

/** Any text, with the user and password taken out of each Redis URL in it. */
export function withoutPasswords(text: string): string {
  return text.replace(/\b(rediss?:\/*).*@/gi, "$1");
}
