import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { packagePath } from "../../src/harness/package-path.js";

/** Most commands here end before optimised code would pay for itself, so V8 is told to wait longer before making any. */
const PATIENT_COMPILER = "--interrupt-budget=2000000";

export interface Finished {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Starts the built command in `folder`. `line` is split at spaces. */
export function start(
  folder: string,
  line: string,
  nodeFlags: readonly string[] = [],
): { child: ChildProcessWithoutNullStreams; heard: Omit<Finished, "code">; done: Promise<Finished> } {
  const words = line.split(" ").filter(Boolean);
  const child = spawn(
    process.execPath,
    [PATIENT_COMPILER, ...nodeFlags, packagePath("dist/src/cli/main.js"), ...words],
    {
      cwd: folder,
    },
  );
  const heard = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      heard[stream] += text;
    });
  }
  return { child, heard, done: new Promise((resolve) => child.on("close", (code) => resolve({ code, ...heard }))) };
}

export function sandtable(folder: string, line: string): Promise<Finished> {
  return start(folder, line).done;
}
