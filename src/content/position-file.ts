/** The file that holds a battle in progress. */
import { Document, isMap, isSeq, visit } from "yaml";
import { z } from "zod";
import type { Position } from "../core/position.js";
import type { Content } from "./content.js";
import { textField } from "./fields.js";
import { type ContentFiles, locate, stemOf } from "./files.js";
import { contentOf } from "./load-scenario.js";
import type { Place } from "./place.js";
import { positionSchema } from "./position-schema.js";
import { loadBattle, withTerrain } from "./regiments/battle.js";
import { listSchema, resolveList } from "./regiments/list.js";
import { loadPack, type Pack } from "./regiments/pack.js";
import { loadAnyList, type ReadList } from "./rosters/load-any-list.js";
import { validate } from "./validate.js";
import { readYaml } from "./yaml-file.js";

const fileSchema = positionSchema.extend({
  rules: textField.default("whfb8"),
  battle: textField.default("battleline"),
  /** Each is a name or a path, or a whole list. */
  lists: z.array(z.unknown()).length(2),
});

export type OpenedList = Pick<ReadList, "list" | "army" | "place" | "native" | "notes">;

export interface PositionFile {
  readonly pack: Pack;
  readonly rules: string;
  readonly battle: string;
  readonly lists: readonly OpenedList[];
  readonly content: Content;
  readonly position: Position;
  readonly place: Place;
}

/** A list that is given whole, in the native format. */
export function openInlineList(value: unknown, pack: Pack, place: Place): OpenedList {
  const { format: _format, ...fields } =
    typeof value === "object" && value !== null ? (value as { format?: unknown }) : { units: value };
  const native = validate(listSchema, fields, place);
  return { ...resolveList(native, place, stemOf(native.army), pack), native, notes: [] };
}

export function loadPosition(path: string, files: ContentFiles): PositionFile {
  const { value, place } = readYaml(files.resolve(path), "position", fileSchema, files);
  const { rules, battle, lists: written, ...given } = value;
  const pack = loadPack(rules, files, place.at("rules"));
  const lists = written.map((list, index) => {
    const at = place.at("lists", index);
    return typeof list === "string"
      ? loadAnyList(locate("list", list, files, at, pack.folders), pack, files)
      : openInlineList(list, pack, at);
  });
  const plan = loadBattle(locate("battle", battle, files, place.at("battle"), pack.folders), pack, files);
  const laid = withTerrain(plan, given.terrain, pack, place);
  const content = contentOf(battle, pack, laid, [lists[0].list, lists[1].list]);
  return { pack, rules, battle, lists, content, position: { ...given, terrain: laid.terrain }, place };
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
