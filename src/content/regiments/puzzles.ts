/** Positions with one clear best idea, by which an agent's tactics are measured. */
import { z } from "zod";
import { nameField, sectionField, textField, wholeField } from "../fields.js";
import { type ContentFiles, locate } from "../files.js";
import { unknownName } from "../names.js";
import type { Place } from "../place.js";
import { readYaml } from "../yaml-file.js";
import { loadBattle } from "./battle.js";
import { resolveArmyList } from "./list.js";
import { listEntrySchema } from "./list-entry.js";
import { loadPack, type Pack } from "./pack.js";
import { contentOf } from "./references.js";
import type { ArmyList, RegimentsContent } from "./resolved.js";

/** What a side has lost already, or more for the side that is behind. So its units are a remnant of a usual army. */
const POINTS_LOST = 900;
const THE_FALLEN = "The fallen";

const VERBS = [
  "charges",
  "refrains",
  "flees",
  "stands",
  "shoots",
  "safe",
  "faces",
  "threatens",
  "joins",
  "leaves",
] as const;

/** As in "charges knights warriors": something that a unit does, or that is so when its turn ends. */
export interface Condition {
  readonly verb: (typeof VERBS)[number];
  readonly unit: string;
  readonly other: string | undefined;
}

const words = textField.transform((text) => text.split(/\s+/) as unknown);
const conditionSchema = words
  .pipe(z.tuple([z.enum(VERBS), nameField, nameField.optional()]))
  .transform(([verb, unit, other]): Condition => ({ verb, unit, other }));

const postingSchema = z.strictObject({
  /** The middle of its front, in inches from the middle of the table. */
  at: z.tuple([z.number(), z.number()]).optional(),
  facing: z.number().optional(),
  files: wholeField(1, 40).optional(),
  /** The enemy whose front it is fighting, or the unit that a character is in. */
  against: nameField.optional(),
  in: nameField.optional(),
  left: wholeField(1, 200).optional(),
  hurt: wholeField(0, 9).default(0),
  fleeing: z.boolean().default(false),
});
export type Posting = z.infer<typeof postingSchema>;

const puzzleSchema = z.strictObject({
  name: textField,
  /** Player turns after this one. */
  turnsLeft: wholeField(0, 8),
  lead: wholeField(-1000, 1000).default(0),
  own: sectionField(postingSchema),
  enemy: sectionField(postingSchema),
  /** If it is set, the turn is the enemy's, and he opens it with this charge. */
  enemyCharges: words.pipe(z.tuple([nameField, nameField])).optional(),
  idea: z.array(conditionSchema).min(1),
});

const fileSchema = z.strictObject({
  rules: textField,
  battle: textField,
  cast: sectionField(listEntrySchema.extend({ army: nameField })),
  puzzles: z.array(puzzleSchema).min(1),
});

/** The agent under test has the first list. */
export type Puzzle = z.infer<typeof puzzleSchema> & { readonly content: RegimentsContent };

function listOf(
  side: Record<string, Posting>,
  lost: number,
  cast: z.infer<typeof fileSchema>["cast"],
  pack: Pack,
  place: Place,
): ArmyList {
  const members = Object.entries(side).map(([name, { files }]) => {
    // A second unit of one kind has a number after its name.
    const member = cast[name.replace(/\d$/, "")];
    if (member === undefined) throw place.at(name).error(unknownName("unit of the cast", name, Object.keys(cast)));
    return { ...member, name, files: files ?? member.files };
  });
  if (members.length === 0) throw place.error("a side needs a unit.");
  const army = pack.armies.named(members[0].army, place);
  const list = resolveArmyList({ army: army.reference, units: members }, army, army.id, pack, place);
  const fallen = { ...list.units[0], name: THE_FALLEN, points: lost, general: false, standard: false, attached: [] };
  return { ...list, points: list.points + lost, units: [...list.units, fallen] };
}

export function loadPuzzles(path: string, files: ContentFiles): Puzzle[] {
  const { value, place } = readYaml(path, "puzzle", fileSchema, files);
  const pack = loadPack(value.rules, files, place.at("rules"));
  const plan = loadBattle(locate("battle", value.battle, files, place.at("battle"), pack.folders), pack, files);
  const battle = { ...plan, randomTerrain: null };
  return value.puzzles.map((puzzle, index) => {
    const at = place.at("puzzles", index);
    const own = listOf(puzzle.own, POINTS_LOST + Math.max(0, -puzzle.lead), value.cast, pack, at.at("own"));
    const enemy = listOf(puzzle.enemy, POINTS_LOST + Math.max(0, puzzle.lead), value.cast, pack, at.at("enemy"));
    return { ...puzzle, content: contentOf(puzzle.name, pack, battle, [own, enemy]) };
  });
}
