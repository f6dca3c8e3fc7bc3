import { request } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { MAX_BODY_BYTES } from "../../src/server/server.js";
import { sandtable } from "../cli/sandtable.js";
import { Server } from "./player.js";
import { KNIGHTS, savedOf, sessionOf } from "./sessions.js";

const server = new Server();
const terms = { level: "recruit", isRealTable: false, isWatched: false };
beforeAll(() => server.start());
afterAll(() => server.remove());

/** `fetch` would tidy the path, and will not send another Host. */
function statusOf(path: string, headers = {}, body?: Buffer): Promise<number | undefined> {
  const { hostname, port } = new URL(server.url);
  return new Promise((resolve, reject) => {
    request({ hostname, port, path, headers, method: body ? "POST" : "GET" }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on("error", reject)
      .end(body);
  });
}

test("it listens on 127.0.0.1, and answers only to its own name and its own page", async () => {
  const { hostname, host, port } = new URL(server.url);
  expect(hostname).toBe("127.0.0.1");
  expect(await statusOf("/", { Origin: `http://${host}` })).toBe(200);
  expect(await statusOf("/", { Host: `localhost:${port}` })).toBe(200);
  for (const headers of [{ Host: `example.test:${port}` }, { Origin: "http://example.test" }, { Origin: "null" }])
    expect([await statusOf("/", headers), await statusOf("/api/games", headers)]).toEqual([403, 403]);
});

test.each([
  "/../../package.json",
  "/%2e%2e/%2e%2e/package.json",
  "/../src/index.js",
  "//app.js",
  "/api/games/1/../../x",
  "/api/constructor",
])("%s is not served", async (path) => {
  expect(await statusOf(path)).toBe(404);
});

test("a body that is too large, or is not JSON, is refused", async () => {
  const json = { "Content-Type": "application/json" };
  const large = Buffer.alloc(MAX_BODY_BYTES + 1, " ");
  expect(await statusOf("/api/games", json, large)).toBe(413);
  expect(await statusOf("/api/games", { ...json, "Transfer-Encoding": "chunked" }, large)).toBe(413);
  expect(await statusOf("/api/games", { "Content-Type": "text/plain" }, Buffer.from("{}"))).toBe(415);
  expect(await statusOf("/api/games", json, Buffer.from("{"))).toBe(400);
});

test("a page cannot have it read a file that is not shipped", async () => {
  const outside = `${process.cwd()}/test/practice/knights.yaml`;
  for (const list of [{ shipped: outside }, { native: { army: outside, units: ["Halberdiers"] } }]) {
    const { status, body } = await server.ask("POST", "list", { rules: "whfb8", list });
    expect([status, body.error]).toEqual([400, expect.stringContaining("does not exist")]);
  }
});

test("steps outlive a killed server, and a save from a stale page is refused", async () => {
  const { body } = await server.ask("POST", "games", {
    terms,
    file: "it's; <mine>.yaml",
    bytes: Buffer.from(KNIGHTS).toString("base64"),
  });
  const { steps, summary } = sessionOf(savedOf(KNIGHTS));
  const save = { revision: 0, from: 0, steps, summary };
  expect((await server.ask("PUT", `games/${body.id}`, save)).body).toEqual({ revision: 1 });
  await server.kill();
  await server.start();
  expect((await server.ask("PUT", `games/${body.id}`, { ...save, steps: [] })).status).toBe(409);
  expect((await server.ask("GET", `games/${body.id}`)).body).toMatchObject({
    steps: JSON.parse(JSON.stringify(steps)),
    revision: 1,
  });
  expect((await server.ask("DELETE", `games/${body.id}`)).status).toBe(200);
  expect((await server.ask("GET", `games/${body.id}`)).status).toBe(404);
});

test("a port that is taken is bad input", async () => {
  const { code, stderr } = await sandtable(
    server.folder,
    `play --no-open --db other.db --port ${new URL(server.url).port}`,
  );
  expect([code, stderr]).toEqual([2, expect.stringContaining("is in use")]);
});
