/** The file that holds a battle in progress. */
import { Document, isMap, isSeq, visit } from "yaml";
import { z } from "zod";
import type { Position } from "../core/position.js";
import { type Content, DEFAULT_GAME, USUAL } from "./content.js";
import { textField } from "./fields.js";
import { type ContentFiles, locate } from "./files.js";
import { loadRulebook } from "./games.js";
import type { Place } from "./place.js";
import { positionSchema } from "./position-schema.js";
import type { OpenList, Rulebook } from "./rulebook.js";
import { readYaml, withoutHeader } from "./yaml-file.js";

const fileSchema = positionSchema.extend({
  rules: textField.default(USUAL[DEFAULT_GAME].pack),
  battle: textField.optional(),
  /** Each is a name or a path, or a whole list. */
  lists: z.array(z.unknown()).length(2),
});

export interface PositionFile {
  readonly rules: string;
  readonly battle: string;
  readonly lists: readonly OpenList[];
  readonly content: Content;
  readonly position: Position;
  readonly place: Place;
}

/** A list that is given whole, in the native format. */
export function openInlineList(list: unknown, pack: Rulebook, place: Place): OpenList {
  const value = typeof list === "object" && list !== null ? { ...list } : { units: list };
  return pack.inlineList(withoutHeader({ value, place }, "list", pack.game), place);
}

export function loadPosition(path: string, files: ContentFiles): PositionFile {
  const { value, place } = readYaml(files.resolve(path), "position", fileSchema, files);
  const { rules, battle: named, lists: written, ...given } = value;
  const pack = loadRulebook(rules, files, place.at("rules"));
  const battle = named ?? USUAL[pack.game].battle;
  const lists = written.map((list, index) => {
    const at = place.at("lists", index);
    return typeof list === "string"
      ? pack.readList(locate("list", list, files, at, pack.folders))
      : openInlineList(list, pack, at);
  });
  const plan = pack.battle(locate("battle", battle, files, place.at("battle"), pack.folders));
  const laid = pack.withTerrain(plan, given.terrain, place);
  const content = pack.content(
    battle,
    laid,
    lists.map(({ list }) => list),
  );
  return { rules, battle, lists, content, position: { ...given, terrain: laid.terrain }, place };
}

/** Points to the line of the field that an umpire's complaint opens with, as in "south.Halberdiers: …". */
export function placeComplaint(message: string, place: Place): string {
  const [, field, cause] = /^([a-z]+(?:\.[^:]+)?): (.*)$/s.exec(message) ?? [];
  return field === undefined ? place.describe(message) : place.at(...field.split(".")).describe(cause);
}

/** A line for each unit and each piece of terrain, with the lists last since they do not change. */
export function positionText(
  position: Position,
  { rules, battle, lists }: { rules: string; battle: string; lists: readonly unknown[] },
): string {
  const { south, north, terrain, ...moment } = position;
  const brief = (army: Position["south"]): object =>
    Object.fromEntries(
      Object.entries(army).map(([name, unit]) => [name, Object.keys(unit).join() === "state" ? unit.state : unit]),
    );
  const document = new Document({
    format: 1,
    rules,
    battle,
    ...moment,
    south: brief(south),
    north: brief(north),
    terrain,
    lists,
  });
  document.commentBefore =
    " A Sandtable position. Lengths are from the south-west corner to the middle of a unit's front.";
  visit(document, {
    Collection(_, node, ancestors) {
      const depth = ancestors.filter((each) => isMap(each) || isSeq(each)).length;
      const section = String((ancestors[2] as { key?: unknown } | undefined)?.key);
      node.flow = depth >= (section === "lists" ? 4 : section === "dice" || section === "markers" ? 1 : 2);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
