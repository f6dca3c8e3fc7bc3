/** A scenario file, which names a pack, a battle and two lists. */
import { z } from "zod";
import { InputError } from "../core/input-error.js";
import { DEFAULT_GAME, GAME_IDS, type GameId, USUAL } from "./content.js";
import { textField } from "./fields.js";
import { type ContentFiles, isPath, locate, splitPack, stemOf } from "./files.js";
import { sameName } from "./names.js";
import type { Placed } from "./place.js";
import { decode, gameNamed, peekYaml, readYaml, withoutHeader } from "./yaml-file.js";

const scenarioSchema = z.strictObject({
  rules: textField.optional(),
  battle: textField.optional(),
  lists: z.array(textField).length(2),
});

/** Each is a shipped name or a path. `rules` and the two `lists` replace the scenario's own. */
export interface ScenarioChoice {
  scenario?: string;
  rules?: string;
  lists?: readonly string[];
}

/** The first file to say so, along the line of packs that it extends. A fault is left for the game's own reader to find. */
export function gameOfPack(top: string, files: ContentFiles): GameId {
  const seen = new Set<string>();
  for (let path = top; !seen.has(path); ) {
    seen.add(path);
    const { value, place } = peekYaml(path, "pack", files);
    if (value.game !== undefined) return gameNamed(value.game, place);
    const [parent] = [value.extends].flat();
    if (typeof parent !== "string") break;
    path = locate("pack", parent, files, place.at("extends", 0));
  }
  return DEFAULT_GAME;
}

/** The usual pack of the game that some lists are for, going by a prefix such as "warmaster:" or by a file's own words. */
export function packOfLists(lists: readonly string[], files: ContentFiles): string {
  const mentions = (list: string, id: GameId): boolean => {
    if (!isPath(list) && sameName(splitPack(list).pack ?? "", id)) return true;
    const path = files.resolve(list);
    return (
      files.isFile(path) && new RegExp(String.raw`^\W*((game|army)\W+)?${id}\b`, "im").test(decode(files.read(path)))
    );
  };
  const game = GAME_IDS.find((id) => id !== DEFAULT_GAME && lists.some((list) => mentions(list, id)));
  return USUAL[game ?? DEFAULT_GAME].pack;
}

/** With the choice's pack and lists in place of its own. Its battle and lists can be found under any pack of its game. */
export class Scenario {
  readonly name: string;
  readonly packPath: string;
  readonly game: GameId;
  private readonly file: Placed<z.infer<typeof scenarioSchema>>;

  constructor(
    private readonly choice: ScenarioChoice,
    private readonly files: ContentFiles,
  ) {
    const { scenario, lists } = choice;
    if (lists !== undefined && lists.length !== 2)
      throw new InputError(`a battle needs two lists, not ${lists.length}.`);
    const rules = choice.rules ?? (scenario === undefined && lists ? packOfLists(lists, files) : undefined);
    const chosen = rules === undefined ? undefined : locate("pack", rules, files);
    const path = locate(
      "scenario",
      scenario ?? USUAL[chosen ? gameOfPack(chosen, files) : DEFAULT_GAME].scenario,
      files,
    );
    this.name = stemOf(path);
    const { value, place } = peekYaml(path, "scenario", files);
    const stated = gameNamed(value.game ?? DEFAULT_GAME, place);
    this.file = readYaml(path, "scenario", scenarioSchema, files, stated);
    this.packPath = chosen ?? locate("pack", this.file.value.rules ?? USUAL[stated].pack, files, place.at("rules"));
    this.game = gameOfPack(this.packPath, files);
    withoutHeader({ value, place }, "scenario", this.game);
  }

  battlePath({ folders }: { readonly folders: readonly string[] }): string {
    const { value, place } = this.file;
    return locate("battle", value.battle ?? USUAL[this.game].battle, this.files, place.at("battle"), folders);
  }

  listPaths({ folders }: { readonly folders: readonly string[] }): string[] {
    const { lists } = this.choice;
    return (lists ?? this.file.value.lists).map((list, index) =>
      locate("list", list, this.files, lists === undefined ? this.file.place.at("lists", index) : undefined, folders),
    );
  }
}
