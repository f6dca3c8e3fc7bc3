/** What `list check` and `list import` share. */
import { DEFAULT_GAME, GAME_IDS, type GameId, USUAL } from "../content/content.js";
import { locate } from "../content/files.js";
import { loadRulebook } from "../content/games.js";
import { nodeFiles } from "../content/node-files.js";
import type { OpenList, Rulebook } from "../content/rulebook.js";
import { packOfLists } from "../content/scenario-file.js";
import { InputError } from "../core/input-error.js";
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
  const path = locate("list", file, nodeFiles, undefined, pack.folders);
  try {
    const read = pack.readList(path);
    for (const note of read.notes) warn(note);
    return read;
  } catch (error) {
    if (!(error instanceof InputError) || !nodeFiles.isFile(path)) throw error;
    const other = GAME_IDS.find((game) => game !== pack.game && game !== DEFAULT_GAME && isReadAs(path, game));
    if (other === undefined) throw error;
    const { title, pack: usual } = USUAL[other];
    throw new InputError(`${error.message}\nIt can be read as a ${title} list, with "--rules ${usual}".`);
  }
}

function isReadAs(path: string, game: GameId): boolean {
  try {
    loadRulebook(USUAL[game].pack, nodeFiles).readList(path);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
