/** What the Warmaster engine is given: plain JSON, with every name looked up and every price added. Lengths are cm. */
import type { Knobs } from "./knobs.js";
import type { BattleFile, SpellData, TerrainData, UnitData } from "./schemas.js";
import type { Trait } from "./traits.js";

export interface Profile {
  /** For each stand. A character's are a bonus to his unit. */
  attacks: number;
  shots: number;
  range: number;
  hits: number;
  /** 5 is a save of 5+, and 0 is none. */
  armour: number;
}

export interface ListUnit extends Profile {
  /** As in "empire/halberdiers". */
  id: string;
  /** Unique within the list. */
  name: string;
  type: UnitData["type"];
  character: boolean;
  /** Its stands, with any that is attached. */
  models: number;
  /** The whole cost, with upgrades and its item. */
  points: number;
  command: number;
  /** What a character rides, which limits where he can go. */
  mount: "monster" | "chariot" | null;
  /** One more stand of other troops. */
  attached: ({ name: string } & Pick<Profile, "attacks" | "shots" | "range">) | null;
  countsForBreak: boolean;
  traits: Trait[];
  /** Names, for people. */
  special: string[];
  upgrades: string[];
  item: string | null;
  unsimulated: string[];
  /** The unit whose place it takes in the army's limits, besides its own. */
  inPlaceOf: string | null;
}

export type Spell = SpellData & { name: string; effect: NonNullable<SpellData["effect"]> };

export interface ArmyList {
  name: string;
  army: string;
  armyName: string;
  points: number;
  /** The size of game that it is for. */
  pointsLimit: number;
  units: ListUnit[];
  /** Those that are simulated. Each wizard knows them all. */
  spells: Spell[];
  /** What its spells raise. */
  raised: ListUnit | null;
  /** Why it is not legal at that size. */
  problems: string[];
}

export type TerrainKind = TerrainData & { name: string };

export type BattlePlan = Required<Omit<BattleFile, "randomTerrain">> & {
  randomTerrain: NonNullable<BattleFile["randomTerrain"]> | null;
};

export interface WarmasterContent {
  game: "warmaster";
  scenario: string;
  pack: string;
  rules: Knobs;
  terrainKinds: TerrainKind[];
  battle: BattlePlan;
  /** List A, then list B. */
  lists: [ArmyList, ArmyList];
}
