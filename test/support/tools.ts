import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that `variable` names, or else the first on the PATH. In CI it is an error if there is none. */
export function findTool(title: string, names: readonly string[], variable: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  const found = process.env[variable] || onPath;
  if (found === undefined && process.env.SANDTABLE_REQUIRE_TOOLS === "1")
    throw new Error(`${title} is required. Put it on the PATH, or name it in ${variable}.`);
  return found;
}
