// Parsing the shipped YAML would take most commands a second or two, so the build keeps it as JSON.
import { deepStrictEqual } from "node:assert";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { nodeFiles, parsedPath } from "../dist/src/content/node-files.js";
import { parse, readText } from "../dist/src/content/yaml-file.js";

const folder = dirname(parsedPath(""));
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const name of readdirSync("scenarios", { recursive: true }).filter((each) => each.endsWith(".yaml"))) {
  const path = join("scenarios", name);
  const text = readText(path, nodeFiles);
  const { value } = parse(path, "scenario", text);
  const json = JSON.stringify(value);
  deepStrictEqual(JSON.parse(json), value, `${path} holds something that JSON cannot.`);
  writeFileSync(parsedPath(text), json);
}
