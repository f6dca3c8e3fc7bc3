/** Serves the practice app to a browser on this machine, and to nothing else. */
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { InputError } from "../core/input-error.js";
import { messageOf } from "../harness/error-message.js";
import { packagePath } from "../harness/package-path.js";
import { NoSuchGame, StaleSave } from "../harness/practice-store.js";
import type { Route } from "./routes.js";

const ADDRESS = "127.0.0.1";
/** Room for the largest roster in base 64, or for all the steps of a long battle. */
export const MAX_BODY_BYTES = 16_000_000;

const TYPES: Readonly<Record<string, string>> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export interface Serving {
  readonly url: string;
  close(): Promise<void>;
}

/** They are read once and looked up by name, so no request ever names a path on the disk. */
function readAssets(): Map<string, Buffer> {
  const folder = packagePath("dist/app");
  return new Map(readdirSync(folder).map((name) => [`/${name}`, readFileSync(join(folder, name))]));
}

/** Another site can make a browser send requests here, under its own name or from its own pages. */
function refuseStrangers({ headers, socket }: IncomingMessage): void {
  const hosts = [ADDRESS, "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!hosts.includes(headers.host ?? "")) throw new Refusal(403, "This server answers only to its own address.");
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`)
    throw new Refusal(403, "This server answers only its own page.");
}

async function bodyOf(request: IncomingMessage): Promise<unknown> {
  if (request.method === "GET" || request.method === "DELETE") return null;
  const tooLarge = new Refusal(413, `That is too large. The limit is ${MAX_BODY_BYTES / 1e6} MB.`);
  if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) throw tooLarge;
  if (!request.headers["content-type"]?.startsWith("application/json"))
    throw new Refusal(415, "The body must be JSON.");
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    length += chunk.length;
    if (length > MAX_BODY_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Refusal(400, "The body is not valid JSON.");
  }
}

function statusOf(error: unknown): number {
  if (error instanceof Refusal) return error.status;
  if (error instanceof StaleSave) return 409;
  if (error instanceof NoSuchGame) return 404;
  return error instanceof InputError ? 400 : 500;
}

function send(response: ServerResponse, status: number, type: string, body: string | Buffer): void {
  response.writeHead(status, { ...HEADERS, "Content-Type": `${type}; charset=utf-8` }).end(body);
}

export function serve(routes: ReadonlyMap<string, Route>, port: number): Promise<Serving> {
  const assets = readAssets();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    refuseStrangers(request);
    const [path] = (request.url ?? "").split("?");
    const name = path === "/" ? "/index.html" : path;
    const asset = request.method === "GET" ? assets.get(name) : undefined;
    if (asset !== undefined) return send(response, 200, TYPES[extname(name)], asset);
    const [, head, id = "", tail = ""] = /^\/api\/([a-z]+)(?:\/(\d{1,9})(\/[a-z]+)?)?$/.exec(path) ?? [];
    const route = routes.get(`${request.method} ${head}${id && "/N"}${tail}`);
    if (route === undefined) throw new Refusal(404, "There is no such page.");
    send(response, 200, "application/json", JSON.stringify(route(await bodyOf(request), Number(id))));
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      send(response, statusOf(error), "application/json", JSON.stringify({ error: messageOf(error) }));
      request.resume();
    });
  });
  return new Promise((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      const cause = { EADDRINUSE: "is in use", EACCES: "is not open to you" }[error.code ?? ""];
      reject(cause === undefined ? error : new InputError(`Port ${port} ${cause}. Choose another with --port.`));
    });
    server.listen(port, ADDRESS, () =>
      resolve({
        url: `http://${ADDRESS}:${(server.address() as AddressInfo).port}/`,
        close: () => new Promise((done) => server.close(() => done()).closeAllConnections()),
      }),
    );
  });
}
