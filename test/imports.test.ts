import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** A folder may import from its own files and from the layers before it, but not from a neighbour in its layer. */
const LAYERS = [
  ["src/core/"],
  ["src/content/", "src/net/"],
  ["src/games/"],
  ["agents/"],
  ["src/practice/"],
  ["src/harness/"],
  ["src/training/", "src/analysis/"],
  ["src/server/"],
  ["src/web/", "src/cli/", "src/index.ts"],
];
const BROWSER_SIDE = ["src/core/", "src/content/", "src/net/", "src/games/", "agents/", "src/practice/", "src/web/"];
const NODE_FILE_LOADER = "src/content/node-files.ts";
const NODE_PACKAGES = ["better-sqlite3", "piscina", "yargs", "cli-progress", "@tensorflow/tfjs-node"];
/** These know only the Game contract, which `src/games/index.ts` hands out. */
const GAME_BLIND = ["agents/", "src/practice/", "src/harness/", "src/training/", "src/analysis/"];

interface Import {
  readonly from: string;
  /** A path from the project's root, or a package's name. */
  readonly to: string;
  readonly typeOnly: boolean;
}

const FILES = ["src", "agents"].flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${root}/${name.replaceAll("\\", "/")}`),
);

function importsOf(from: string, source: string): Import[] {
  const statements = /^(?:import|export)( type)?\s(?:[^;"]*?\sfrom )?"([^"]+)";|\bimport\(\s*"([^"]+)"/gm;
  return [...source.matchAll(statements)].map(([, typeOnly, named, dynamic]) => {
    const name = named ?? dynamic;
    const stem = posix.join(posix.dirname(from), name).replace(/\.js$/, "");
    const to = name.startsWith(".") ? (FILES.find((file) => file.replace(/\.tsx?$/, "") === stem) ?? stem) : name;
    return { from, to, typeOnly: typeOnly !== undefined };
  });
}

const IMPORTS = FILES.flatMap((file) => importsOf(file, readFileSync(file, "utf8")));

const within = (folders: readonly string[], file: string): boolean => folders.some((folder) => file.startsWith(folder));
const layerOf = (file: string): number => LAYERS.findIndex((folders) => within(folders, file));
const folderOf = (file: string): string | undefined => LAYERS.flat().find((folder) => file.startsWith(folder));

function pointsBackwards({ from, to }: Import): boolean {
  return layerOf(to) >= layerOf(from) && folderOf(to) !== folderOf(from);
}

/** The Node-only modules that loading `file` would load. */
function nodeImportsOf(file: string): string[] {
  const reached = new Set([file]);
  for (const each of reached)
    for (const { from, to, typeOnly } of IMPORTS) if (from === each && !typeOnly) reached.add(to);
  return [...reached].filter((name) => isBuiltin(name) || NODE_PACKAGES.includes(name));
}

test("every source file is in a layer", () => {
  expect(FILES.filter((file) => layerOf(file) < 0)).toEqual([]);
});

test("imports point one way", () => {
  expect(IMPORTS.filter(pointsBackwards)).toEqual([]);
});

test("nothing that runs in a browser loads Node, even by way of another file", () => {
  const browserSide = FILES.filter((file) => within(BROWSER_SIDE, file) && file !== NODE_FILE_LOADER);
  expect(browserSide.flatMap((file) => nodeImportsOf(file).map((name) => `${file} loads ${name}`))).toEqual([]);
});

test("search, the harness, training and statistics do not look inside a game", () => {
  const inside = ({ to }: Import): boolean => to.startsWith("src/games/") && to !== "src/games/index.ts";
  expect(IMPORTS.filter(({ from }) => within(GAME_BLIND, from)).filter(inside)).toEqual([]);
});

test("these checks see a breach in each form that it could take", () => {
  const source = [
    'import {\n  Store,\n} from "../harness/store.js";',
    'import type { Command } from "../cli/command.js";',
    'export * from "../content/index.js";',
    'import "../games/index.js";',
    'const late = await import("../../agents/random.js");',
  ].join("\n");
  expect(importsOf("src/net/breach.ts", source).filter(pointsBackwards)).toHaveLength(5);
  expect(nodeImportsOf("src/harness/store.ts")).toContain("better-sqlite3");
});
