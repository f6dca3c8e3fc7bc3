/** The files of Warmaster: packs, armies, battles and lists. `docs/warmaster-files.md` describes them. */
import { z } from "zod";
import { listField, nameField, namesField, sectionField, textField, wholeField } from "../fields.js";
import { terrainField } from "../position-schema.js";
import { knobsSchema } from "./knobs.js";
import { TRAIT_NAMES } from "./traits.js";

export const TROOP_TYPES = ["infantry", "cavalry", "chariot", "monster", "artillery", "machine"] as const;
export const CHARACTER_TYPES = ["general", "hero", "wizard"] as const;
const MOST_STANDS = 3;
/** Units and characters in one list. A 10,000-point horde has about 200. */
export const MOST_ENTRIES = 300;

const points = z.number().min(-10_000).max(10_000);
const length = z.number().min(0).max(1000);
const traits = listField(z.enum(TRAIT_NAMES));
const limit = wholeField(0, 100).optional();

export const profileFields = {
  attacks: wholeField(0, 20),
  shots: wholeField(0, 20),
  range: length,
  hits: wholeField(1, 20),
  /** 5 is a save of 5+, and 0 is none. */
  armour: z.literal([0, 3, 4, 5, 6]),
  command: wholeField(0, 10),
  stands: wholeField(1, MOST_STANDS),
};

const ruleSchema = z.strictObject({ traits, note: textField.optional() });

const limits = { min: limit, max: limit, perArmy: limit, requires: namesField.optional() };

const unitSchema = z.strictObject({
  name: nameField,
  type: z.enum([...TROOP_TYPES, ...CHARACTER_TYPES]),
  ...z.object(profileFields).partial().shape,
  points: points.min(0),
  ...limits,
  sharesMaxWith: namesField.optional(),
  traits: traits.optional(),
  special: namesField.optional(),
  upgrades: namesField.optional(),
  /** `false` bars the magic items that its type would allow, and names allow those besides. */
  items: z.union([z.literal(false), z.array(nameField)]).optional(),
  countsForBreak: z.boolean().optional(),
});

const upgradeSchema = z.strictObject({
  kind: z.enum(["monster", "chariot", "stand", "swap", "other"]),
  ...z.object(profileFields).pick({ attacks: true, shots: true, range: true }).partial().shape,
  points,
  ...limits,
  /** The unit that a swap turns its taker into. */
  becomes: nameField.optional(),
  special: namesField.optional(),
  /** Further upgrades and magic items that it opens. */
  opens: namesField.optional(),
});

export const SPELL_EFFECTS = [
  ...["strike", "line", "storm", "repel", "weird", "doom", "anger"],
  ...["move", "teleport", "raise", "volley", "fury", "light", "rage"],
] as const;

const spellSchema = z.strictObject({
  castOn: wholeField(2, 6),
  range: length.default(0),
  /** A spell with none is not simulated. */
  effect: z.enum(SPELL_EFFECTS).optional(),
  attacks: wholeField(0, 20).default(0),
  /** "touching" is an enemy in contact with the caster's unit, and "own" is that unit. */
  target: z.enum(["enemy", "friend", "touching", "own", "none"]).default("none"),
  engaged: z.boolean().optional(),
  only: z.enum(TRAIT_NAMES).optional(),
  sight: z.boolean().default(false),
  saves: z.boolean().default(true),
  drivesBack: z.boolean().default(false),
  /** The unit that it raises. */
  unit: nameField.optional(),
  note: textField.optional(),
});

export const armySchema = z.strictObject({
  name: nameField,
  credit: textField.optional(),
  /** Every unit has these. */
  special: namesField,
  units: sectionField(unitSchema),
  upgrades: sectionField(upgradeSchema),
  specialRules: sectionField(ruleSchema),
  /** The names of rules that have no definition yet. */
  unsimulated: namesField,
  spells: sectionField(spellSchema),
});

const itemSchema = z.strictObject({
  bearer: z.enum(["unit", "any", "general", "wizard"]),
  trait: z.enum(TRAIT_NAMES),
  points: points.min(0),
  /** In place of that, by the bearer's save or Hits. */
  byArmour: z.record(z.string().regex(/^[03-6]$/), points).optional(),
  byHits: z.record(z.string().regex(/^\d+$/), points).optional(),
});

const span = z.tuple([length.min(0.1), length.min(0.1)]);

const terrainKindSchema = z.strictObject({
  /** How it is drawn. */
  family: nameField,
  width: span,
  depth: span,
  /** "unwheeled" is infantry, cavalry and monsters. */
  open: z.enum(["all", "unwheeled", "infantry", "none"]),
  sight: z.enum(["clear", "blocked", "wood", "hill"]).default("clear"),
  cover: z.enum(["none", "defended", "fortified"]).default("none"),
  /** It shelters only from the other side. */
  linear: z.boolean().default(false),
  dense: z.boolean().default(false),
  noChargeBonus: z.boolean().default(false),
  noLanding: z.boolean().default(false),
  /** It carries troops over other terrain. A road does so only for columns. */
  way: z.enum(["none", "crossing", "road"]).default("none"),
});

const unitPatchSchema = z.strictObject({
  from: nameField.optional(),
  name: nameField.optional(),
  points: points.min(0).optional(),
  profile: z.strictObject(profileFields).partial().optional(),
  min: limit,
  max: limit,
  /** Prices, by the upgrade's name. */
  options: sectionField(points),
  grant: namesField,
  remove: namesField,
});

export const packSchema = z.strictObject({
  description: textField.optional(),
  credit: textField.optional(),
  extends: listField(textField),
  armies: listField(textField),
  rules: z.preprocess((value) => value ?? {}, knobsSchema.partial()),
  units: sectionField(unitPatchSchema),
  specialRules: sectionField(ruleSchema),
  magicItems: sectionField(itemSchema),
  itemPrices: sectionField(points.min(0)),
  terrainKinds: sectionField(terrainKindSchema),
});

/** West, south, east and north edges, in cm. */
const zone = z.tuple([length, length, length, length]);

export const battleSchema = z.strictObject({
  name: nameField.optional(),
  width: length.min(60).default(180),
  depth: length.min(60).default(120),
  /** "rolled" is 6, 7 or 8 by a D6 beforehand; "random" may end after 6 or 7; "open" goes on until an army withdraws. */
  turns: z.union([wholeField(1, 20), z.enum(["rolled", "random", "open"])]).default("random"),
  objective: z.enum(["points", "hold", "tower", "village", "wagons"]).default("points"),
  /** The south's and then the north's. They are 20 cm along the long edges by default. */
  zones: z.tuple([z.array(zone).min(1).max(2), z.array(zone).min(1).max(2)]).optional(),
  terrain: terrainField,
  /** How many more pieces are rolled, and how likely each kind is. */
  randomTerrain: z
    .strictObject({ pieces: z.tuple([wholeField(0, 12), wholeField(0, 12)]), kinds: sectionField(wholeField(1, 100)) })
    .optional(),
});

const entrySchema = z.strictObject({
  unit: nameField,
  name: nameField.optional(),
  count: wholeField(1, MOST_ENTRIES).optional(),
  options: namesField,
  items: namesField.optional(),
});

export const listSchema = z.strictObject({
  name: nameField.optional(),
  army: textField,
  points: wholeField(1, 100_000).optional(),
  units: z
    .array(z.preprocess((entry) => (typeof entry === "string" ? { unit: entry } : entry), entrySchema))
    .min(1)
    .max(MOST_ENTRIES),
});

export type PackFile = z.infer<typeof packSchema>;
export type ArmyFile = z.infer<typeof armySchema>;
export type UnitData = z.infer<typeof unitSchema>;
export type Upgrade = z.infer<typeof upgradeSchema>;
export type Rule = z.infer<typeof ruleSchema>;
export type Item = z.infer<typeof itemSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type ListFile = z.infer<typeof listSchema>;
export type SpellData = z.infer<typeof spellSchema>;
export type TerrainData = z.infer<typeof terrainKindSchema>;
export type BattleFile = z.infer<typeof battleSchema>;
