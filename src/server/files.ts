/** The files that a page may have read: the shipped ones, those that the command line named, and those that it sends. */
import { join, relative, resolve, sep } from "node:path";
import type { ContentFiles } from "../content/files.js";
import { nodeFiles } from "../content/node-files.js";
import { InputError } from "../core/input-error.js";
import { packagePath } from "../harness/package-path.js";

/** No such folder exists. It gives a sent file a path, which is then left out of messages. */
const SENT = resolve(sep, "sent-by-the-page") + sep;

export class Fence {
  private readonly named = new Set<string>();

  /** Whatever is read through these may be read again for a page. */
  readonly opening: ContentFiles = {
    ...nodeFiles,
    read: (path, limit) => {
      this.named.add(path);
      return nodeFiles.read(path, limit);
    },
  };

  readonly files: ContentFiles = {
    ...nodeFiles,
    exists: (path) => this.allows(path) && nodeFiles.exists(path),
    isFile: (path) => this.allows(path) && nodeFiles.isFile(path),
    read: (path, limit) => {
      if (!this.allows(path))
        throw new InputError(`${path} is not a shipped file. Name it when you start "sandtable play".`);
      return nodeFiles.read(path, limit);
    },
  };

  /** Runs `work` with one more file, which is given by its name and its bytes in base 64. */
  withSent<Result>(name: string, base64: string, work: (path: string, files: ContentFiles) => Result): Result {
    const path = join(SENT, name.replace(/[\\/]|^\.+$/g, "_"));
    const { files } = this;
    const read: ContentFiles["read"] = (each, limit) =>
      each === path ? Buffer.from(base64, "base64") : files.read(each, limit);
    try {
      return work(path, { ...files, read, exists: (each) => each === path || files.exists(each) });
    } catch (error) {
      throw error instanceof InputError ? new InputError(shown(error.message)) : error;
    }
  }

  private allows(path: string): boolean {
    const within = relative(packagePath("scenarios"), path);
    return (
      this.named.has(path) ||
      (resolve(packagePath("scenarios"), within) === path && !within.startsWith("..") && within !== path)
    );
  }
}

export function shown(message: string): string {
  return message.replaceAll(SENT, "");
}
