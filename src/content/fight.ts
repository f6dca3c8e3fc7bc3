/** A fight as the user describes it, in a file, in flags or in both, whichever game it is of. */
import { z } from "zod";
import { type Content, DEFAULT_GAME, USUAL } from "./content.js";
import { textField, wholeField } from "./fields.js";
import type { ContentFiles } from "./files.js";
import { Place } from "./place.js";
import { validate } from "./validate.js";
import { readYaml } from "./yaml-file.js";

export const ACTIONS = ["melee", "shoot", "charge"] as const;
export const CHARGERS = ["a", "b", "nobody"] as const;
export const FACINGS = ["front", "flank", "rear"] as const;
export const COVERS = ["none", "soft", "hard"] as const;
export const FIRES = ["single", "volley", "multiple"] as const;

/** Two units that cannot hurt each other would fight for ever. */
export const MAX_ROUNDS = 100;
const MAX_DISTANCE = 100;

/** The keys that bear on each action. */
const KEYS_OF = {
  melee: ["charging", "facing", "rounds"],
  shoot: ["distance", "cover", "moved", "fire"],
  charge: ["distance"],
} as const;

const LENGTHS = {
  inches: /^(\d+(?:\.\d+)?) *(?:"|”|in|inch|inches)?$/,
  centimetres: /^(\d+(?:\.\d+)?) *(?:cm)?$/,
};

const sideField = z.union([textField, z.record(z.string(), z.unknown())], {
  error: 'must be a unit, as a set of "key: value" pairs or as a line such as "empire: 20 halberdiers".',
});

export type FightSide = z.infer<typeof sideField>;

/** Takes a word in any letter case, and a length with the mark of its unit. */
function asTyped<T extends z.ZodType>(field: T, length = /^(\d+)$/): z.ZodPreprocess<T> {
  return z.preprocess((value) => {
    if (typeof value !== "string") return value;
    const word = value.trim().toLowerCase();
    const figure = length.exec(word);
    return figure ? Number(figure[1]) : word;
  }, field);
}

function distanceField(unit: keyof typeof LENGTHS): z.ZodOptional<z.ZodPreprocess<z.ZodNumber>> {
  return asTyped(z.number().min(0).max(MAX_DISTANCE), LENGTHS[unit]).optional();
}

const fightSchema = z.strictObject({
  rules: textField.optional(),
  action: asTyped(z.enum(ACTIONS)).default("melee"),
  a: sideField.optional(),
  b: sideField.optional(),
  charging: asTyped(z.enum([...CHARGERS, "none"])).nullish(),
  facing: asTyped(z.enum(FACINGS)).default("front"),
  rounds: asTyped(
    z.union([wholeField(1, MAX_ROUNDS), z.literal("all")], { error: `must be from 1 to ${MAX_ROUNDS}, or "all".` }),
  ).default(1),
  distance: distanceField("inches"),
  cover: asTyped(z.enum(COVERS)).default("none"),
  moved: z.union([z.boolean(), z.stringbool()], { error: "must be true or false." }).default(false),
  fire: asTyped(z.enum(FIRES)).default("single"),
});

const SCHEMAS = { inches: fightSchema, centimetres: fightSchema.extend({ distance: distanceField("centimetres") }) };

type Written = z.infer<typeof fightSchema>;

export type FightFlags = Partial<Written> & { readonly files?: readonly [number, number] };

export interface FightTerms extends Pick<Written, "action" | "facing" | "rounds" | "cover" | "moved" | "fire"> {
  readonly charging: "a" | "b" | null;
  /** Between the fronts; 0 in a melee. */
  readonly distance: number;
}

/** What befell one side in one trial. */
export interface SideResult {
  /** Lost to blows or shots: not to crumbling, a last stand or pursuit. */
  wounds: number;
  slain: number;
  /** Wounds lost after it had broken. */
  hacked: number;
  /** It failed a break test, or had to give ground. */
  broke: boolean;
  /** It failed a Panic or Terror test, or was confused. */
  panicked: boolean;
  /** It died where it stood. */
  destroyed: boolean;
  /** It died after it had broken or panicked. */
  caught: boolean;
  /** It won the last round fought. */
  won: boolean;
}

export interface Trial {
  readonly sides: readonly [SideResult, SideResult];
  rounds: number;
  reached: boolean;
  /** Why the engine would not take the order that the fight asks for, if it would not. */
  refusal: string | null;
}

export interface Fight<Of extends Content = Content> {
  /** Each list is one unit. `a` has its front on the middle of the table, and faces north. */
  readonly content: Of;
  readonly terms: FightTerms;
  /** The keys that were given a value of their own, but have no bearing on the action. */
  readonly idle: readonly string[];
  readonly unsimulated: readonly string[];
  /** The two units, what they do, and the game's own name for each result that this action can have. */
  readonly words: {
    readonly sides: readonly string[];
    readonly situation: string;
    readonly results: Readonly<Partial<Record<keyof SideResult, string>> & Record<"wounds" | "slain", string>>;
  };
}

export interface WrittenFight extends Pick<Fight, "idle"> {
  readonly rules: string;
  /** The field that names the pack, if a file does. */
  readonly rulesPlace: Place | undefined;
  readonly written: Written;
  placeOf(key: keyof Written): Place;
  side(key: "a" | "b"): FightSide;
  terms(): FightTerms;
}

function idleKeys(written: Written): string[] {
  const [defaults, used] = [fightSchema.parse({}), new Set<string>(KEYS_OF[written.action])];
  return [...KEYS_OF.melee, ...KEYS_OF.shoot].filter((key) => !used.has(key) && written[key] !== defaults[key]);
}

/** What the flags give replaces what the file gives. */
export function readFight(
  path: string | undefined,
  flags: Partial<Written>,
  files: ContentFiles,
  unit: keyof typeof LENGTHS,
  game = DEFAULT_GAME,
): WrittenFight {
  const file = path === undefined ? undefined : readYaml(files.resolve(path), "fight", SCHEMAS[unit], files, game);
  const given = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  const written = validate(SCHEMAS[unit], { ...file?.value, ...given }, new Place("fight"));
  const placeOf = (key: keyof Written): Place =>
    key in given || file === undefined ? new Place(`--${key}`) : file.place.at(key);
  const { rules = USUAL[game].pack, action, facing, rounds, cover, moved, fire } = written;
  const charging = written.charging === "a" || written.charging === "b" ? written.charging : null;
  return {
    ...{ rules, written, placeOf },
    rulesPlace: "rules" in given ? undefined : file?.place.at("rules"),
    idle: idleKeys({ ...written, charging: charging ?? undefined }),
    side(key): FightSide {
      const side = written[key];
      if (side === undefined) throw placeOf(key).error("is missing. A fight needs the two units a and b.");
      return side;
    },
    terms(): FightTerms {
      const distance = action === "melee" ? 0 : written.distance;
      if (distance === undefined)
        throw placeOf("distance").error(`is missing. To ${action}, give the ${unit} between the fronts.`);
      if (distance === 0 && action !== "melee") throw placeOf("distance").error(`must be more than 0 to ${action}.`);
      return { action, charging, facing, rounds, distance, cover, moved, fire };
    },
  };
}
