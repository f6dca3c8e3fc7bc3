import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../content/node-files.js";

/** A file that ships with the package. */
export function packagePath(relative: string): string {
  return join(packageRoot(), relative);
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;
}
