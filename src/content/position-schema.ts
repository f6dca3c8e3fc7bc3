import { z } from "zod";
import { DEEDS, DURATIONS, FACE_NAMES, PHASES, POSTS, SIDES, UNIT_STATES } from "../core/position.js";
import { listField, nameField, namesField, sectionField, wholeField } from "./fields.js";
import { MAX_TERRAIN_PIECES } from "./regiments/resolved-table.js";

const MOST_MODELS = 1000;
const LONGEST_SIDE = 1000;

function wordField<const Word extends string>(words: readonly [Word, ...Word[]]): z.ZodType<Word> {
  return z.preprocess((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), z.enum(words));
}

/** An entry may be written as the value of its chief field alone. */
function orBare<T>(key: string, schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((value) => (typeof value === "string" ? { [key]: value } : value), schema);
}

const length = z.number().min(-LONGEST_SIDE).max(LONGEST_SIDE);
const point = z.tuple([length, length]);
const facing = z.number().min(-360).max(360);
const side = wordField(SIDES);

const contactSchema = z.strictObject({
  unit: nameField,
  face: wordField(FACE_NAMES).default("front"),
  with: wordField(FACE_NAMES).optional(),
});

const charmSchema = z.strictObject({
  name: nameField,
  version: wholeField(1, 100).optional(),
  by: side.optional(),
  until: wordField(DURATIONS).optional(),
  times: wholeField(1, 15).optional(),
  alone: z.boolean().optional(),
});

const placementSchema = z
  .strictObject({
    state: wordField(UNIT_STATES).optional(),
    at: point.optional(),
    facing: facing.optional(),
    files: wholeField(1, MOST_MODELS).optional(),
    models: wholeField(0, MOST_MODELS).optional(),
    wounds: wholeField(0, 100).optional(),
    in: nameField.optional(),
    garrison: z.boolean().optional(),
    against: listField(orBare("unit", contactSchema)).optional(),
    formation: nameField.optional(),
    stands: z
      .array(z.tuple([length, length, facing]))
      .min(1)
      .max(8)
      .optional(),
    fallen: listField(wordField(POSTS)).optional(),
    captured: z.boolean().optional(),
    calmed: z.boolean().optional(),
    has: listField(wordField(DEEDS)).optional(),
    spells: namesField.optional(),
    tried: namesField.optional(),
    under: listField(orBare("name", charmSchema)).optional(),
    used: namesField.optional(),
  })
  .superRefine((placement, context) => {
    const own = (["at", "facing", "files", "stands", "garrison", "against"] as const).find(
      (key) => placement[key] !== undefined,
    );
    if (placement.in !== undefined && own !== undefined)
      context.addIssue({
        code: "custom",
        path: [own],
        message: 'cannot go with "in". The unit that it is in has the place.',
      });
  });

const pieceSchema = z.strictObject({
  kind: nameField,
  x: length,
  y: length,
  width: z.number().min(0.1).max(LONGEST_SIDE),
  depth: z.number().min(0.1).max(LONGEST_SIDE),
  facing: facing.default(0),
});

export const terrainField = listField(pieceSchema, MAX_TERRAIN_PIECES);

export const positionSchema = z.strictObject({
  turn: wholeField(1, 30),
  toMove: side,
  first: side,
  phase: wordField(PHASES).default("charges"),
  dice: z.tuple([wholeField(0, 24), wholeField(0, 24)]).optional(),
  deployment: nameField.optional(),
  objective: nameField.optional(),
  markers: z.array(point).max(4).optional(),
  terrain: terrainField,
  south: sectionField(orBare("state", placementSchema)),
  north: sectionField(orBare("state", placementSchema)),
});
