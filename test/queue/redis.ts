import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { findTool } from "../support/tools.js";

export const REDIS_SERVER = findTool("Redis", ["redis-server"], "REDIS_SERVER_PATH");
export const PASSWORD = "s3cret/w0rd";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A server of the tests' own, on loopback. It saves nothing, so a restart loses every job. */
export class TestRedis {
  private child: ChildProcess | undefined;
  port = 0;

  get url(): string {
    return `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${this.port}`;
  }

  async start(): Promise<void> {
    this.port ||= await freePort();
    const options = ["--bind", "127.0.0.1", "--port", `${this.port}`, "--requirepass", PASSWORD, "--save", ""];
    const child = spawn(REDIS_SERVER ?? "", [...options, "--dir", tmpdir(), "--dbfilename", `absent-${this.port}.rdb`]);
    this.child = child;
    await new Promise<void>((resolve, reject) => {
      child.stdout.on("data", (text) => String(text).includes("Ready to accept") && resolve());
      child.on("exit", (code) => reject(new Error(`Redis ended with ${code}.`)));
    });
  }

  async kill(): Promise<void> {
    const { child } = this;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }
}
