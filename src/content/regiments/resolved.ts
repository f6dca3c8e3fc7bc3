/**
 * What the regiments engine is given: plain JSON with every name looked up, every default filled in and every price
 * added. A run stores it, so that the run outlives the files it came from. Lengths are inches, but bases are mm.
 */
import type { Effect, Filter, Profile } from "./effect.js";
import type { Knobs } from "./knobs.js";
import type { Lore } from "./lores.js";
import type { MissileWeapon } from "./missile-schema.js";
import type { BattlePlan, TerrainKind } from "./resolved-table.js";

export { CHARACTERISTICS, type Characteristic, type Effect, type Modifier, type Profile } from "./effect.js";
export * from "./resolved-table.js";

export interface MeleeWeapon {
  name: string;
  twoHanded: boolean;
  effects: Effect[];
}

/** Further fighters on a model's base, such as handlers or a second kind of crew. They cannot be struck. */
export interface Part {
  name: string;
  count: number;
  profile: Profile;
  /** Its own, weapons included. It also has those of the model that are `on: both`. */
  effects: Effect[];
  missiles: MissileWeapon[];
}

/**
 * Models that are bought with an entry but have wounds of their own. A `steed` is the monster or chariot that a
 * character rides. `mixed` models stand in the unit's ranks. `hidden` ones wait inside it until a deed lets them out. An
 * `escort` is a unit of its own on the table.
 */
export interface Attachment {
  as: "steed" | "mixed" | "hidden" | "escort";
  unit: ListUnit;
}

export interface TroopType {
  name: string;
  /** Models needed for a rank to count, and for a horde. */
  rankWidth: number;
  hordeWidth: number;
  /** The most attacks that a supporting model makes. */
  supportingAttacks: number;
  /** For sight: 1 is a man on foot, 2 a rider or an ogre. */
  height: number;
  /** Rides a mount: it moves at the mount's pace, and cannot parry. */
  mounted: boolean;
  /** Takes the better Toughness and Wounds of rider and mount. */
  bestOfMount: boolean;
  /** Stomp, and Killing Blow, work against it. */
  stompable: boolean;
  slayable: boolean;
}

/** What a unit's army book says of it, for checking a list. */
export interface Limits {
  minModels: number;
  maxModels: number | null;
  /** What no other unit may also be or have. */
  onePerArmy: string[];
  maxUnits: number | null;
  /** The choice that it is a duplicate of, and how many such units make one. */
  choice: string;
  perChoice: number;
  countsAsCore: boolean;
  general: "never" | "may" | "always";
  /** What some other unit must be, and who asks it. */
  needs: { by: string; filter: Filter }[];
  /** What no other unit may be. */
  bars?: { by: string; filter: Filter }[];
  /** How the entry breaks the rules by itself, such as by overspending on magic items. */
  problems: string[];
  /** What may be taken once, or twice in a grand army. */
  oneOfAKind?: string[];
  /** Its options and magic items under every name that they have, with how many of each. */
  taken?: Record<string, number>;
}

export interface ListUnit {
  /** As in "empire/halberdiers". */
  id: string;
  /** Unique within the list. */
  name: string;
  category: "lord" | "hero" | "core" | "special" | "rare";
  troopType: TroopType;
  /** Including the command group. */
  models: number;
  /** The frontage that its player usually deploys it in. */
  files: number;
  /** The whole cost, with options and with what is attached. */
  points: number;
  base: { width: number; depth: number };
  profile: Profile;
  mount: Profile | null;
  /** How many of `profile` and of `mount` fight on each base: a chariot may have two of each. */
  riders: number;
  mounts: number;
  /** The Strength, Toughness and Wounds of a chariot or a war machine, whose crew is the `profile`. */
  hull: Pick<Profile, "S" | "T" | "W"> | null;
  parts: Part[];
  attached: Attachment[];
  champion: Profile | null;
  standard: boolean;
  musician: boolean;
  character: boolean;
  general: boolean;
  battleStandard: boolean;
  /** Such as "orc" or "goblin", for rules that name a kind of foe. */
  keywords: string[];
  /** From its troop type, special rules and armour. */
  effects: Effect[];
  /** Armour pips from a shield, which a two-handed weapon denies in combat; 0 for no shield. */
  shield: number;
  /** A magic shield gives no parry. */
  magicShield: boolean;
  /** The special weapons that it can use, given whether it rides. With none it uses a hand weapon. */
  weapons: MeleeWeapon[];
  missiles: MissileWeapon[];
  /** The names of its equipment and special rules, for people. */
  equipment: string[];
  special: string[];
  /** Those of them that the engine does not simulate. */
  unsimulated: string[];
  limits?: Limits;
}

export interface ArmyList {
  /** As in "empire-2000". */
  name: string;
  army: string;
  armyName: string;
  points: number;
  /** The size of game that it was written for. */
  pointsLimit?: number;
  /** What its army book asks of its general, and of some unit. */
  selection?: { general?: Filter; needs?: Filter };
  /** How it breaks its pack's list rules, and what they cannot rate. */
  breaches?: string[];
  cautions?: string[];
  units: ListUnit[];
}

export interface RegimentsContent {
  game: "regiments";
  scenario: string;
  pack: string;
  rules: Knobs;
  terrainKinds: TerrainKind[];
  battle: BattlePlan;
  /** Those that these lists can cast from, and the forms that their effects and deeds name. */
  lores: Lore[];
  forms: Record<string, ListUnit>;
  /** List A, then list B. */
  lists: [ArmyList, ArmyList];
}

/** The width of the Lance Formation. */
export const LANCE_FILES = 3;
