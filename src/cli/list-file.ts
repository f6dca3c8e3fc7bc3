/** What `list check` and `list import` share. */
import { locate } from "../content/files.js";
import { loadRulebook } from "../content/games.js";
import { nodeFiles } from "../content/node-files.js";
import type { OpenList, Rulebook } from "../content/rulebook.js";
import { packOfLists } from "../content/scenario-file.js";
import { text, wholeNumber } from "./options.js";
import { warn } from "./print.js";

const MAX_POINTS = 100_000;

export const listFile = text("FILE", "A shipped list, or a file: YAML, .ros, .rosz or pasted text");

export const listOptions = {
  points: wholeNumber(
    "--points",
    "The size of the game (by default the list's own, or the pack's army size)",
    1,
    MAX_POINTS,
  ),
  rules: text("--rules", "A shipped pack or a file (whfb8 by default, or warmaster for a list that says it is one)"),
};

export function packFor(files: readonly string[], rules: string | undefined): Rulebook {
  return loadRulebook(rules ?? packOfLists(files, nodeFiles), nodeFiles);
}

/** Loads the list, and prints where its prices differ and what was assumed. */
export function openList(file: string, pack: Rulebook): OpenList {
  const read = pack.readList(locate("list", file, nodeFiles, undefined, pack.folders));
  for (const note of read.notes) warn(note);
  return read;
}
