/** Content, turned into what play reads. Lengths become the table's own. */
import type { Knobs } from "../../content/warmaster/knobs.js";
import type { ArmyList, ListUnit, Spell, TerrainKind, WarmasterContent } from "../../content/warmaster/resolved.js";
import { TRAIT_NAMES, type Trait } from "../../content/warmaster/traits.js";
import type { Player } from "../../core/game.js";
import { CM, Cover } from "./state/vocabulary.js";

/** Raised units for each wizard. A spell that finds none left fails. */
const SPARES_A_WIZARD = 2;
export const WAGONS = 6;
/** No save can be made on this. */
export const NO_SAVE = 7;

/** What ground troops can cross: the higher, the more. */
export const enum Footing {
  Wheels,
  Hooves,
  Feet,
  Nobody,
}

const FOOTING_NEEDED = { all: Footing.Wheels, unwheeled: Footing.Hooves, infantry: Footing.Feet, none: Footing.Nobody };
const COVERS = { none: Cover.None, defended: Cover.Defended, fortified: Cover.Fortified };

const WAGON: ListUnit = {
  ...{ id: "wagon", name: "Wagon", type: "chariot", character: false, models: 1, points: 0, command: 0, mount: null },
  ...{ attacks: 0, shots: 0, range: 0, hits: 1, armour: 0, attached: null, countsForBreak: false },
  ...{ traits: ["steadfast", "solitary", "unjoinable", "mindless", "unconfused"], special: [], upgrades: [] },
  ...{ item: null, unsimulated: [], inPlaceOf: null },
};

export class Troop {
  readonly name: string;
  readonly points: number;
  readonly character: boolean;
  readonly infantry: boolean;
  readonly artillery: boolean;
  /** Cavalry or chariots. */
  readonly mounted: boolean;
  /** Chariots or monsters, which charge the harder. */
  readonly shock: boolean;
  readonly wagon: boolean;
  readonly stands: number;
  readonly attacks: number;
  readonly hits: number;
  readonly save: number;
  /** The longest range of any of its stands, or 0. */
  readonly range: number;
  readonly pace: number;
  readonly footing: Footing;
  /** Of one stand. */
  readonly halfWidth: number;
  readonly halfDepth: number;
  readonly is: Readonly<Record<Trait, boolean>>;

  constructor(
    readonly unit: ListUnit,
    readonly player: Player,
    /** Its place in the list, or -1. */
    readonly entry: number,
    rules: Knobs,
  ) {
    const { type, character, mount, traits } = unit;
    // Parsed objects have a fixed shape, where one of this size that is built key by key becomes a slow dictionary.
    this.is = JSON.parse(
      JSON.stringify(Object.fromEntries(TRAIT_NAMES.map((trait) => [trait, traits.includes(trait)]))),
    );
    this.name = unit.name;
    this.points = unit.points;
    this.character = character;
    this.wagon = unit.id === WAGON.id;
    this.infantry = type === "infantry";
    this.artillery = type === "artillery";
    this.mounted = type === "cavalry" || type === "chariot";
    this.shock = type === "chariot" || type === "monster";
    this.stands = unit.models;
    this.attacks = unit.attacks;
    this.hits = unit.hits;
    this.save = unit.armour || NO_SAVE;
    this.range = Math.round(
      CM * Math.max(unit.shots > 0 || this.is.barrage || this.is.flame ? unit.range : 0, unit.attached?.range ?? 0),
    );
    const gait = this.is.flies
      ? "flyer"
      : type === "general" || type === "hero" || type === "wizard"
        ? "character"
        : type;
    this.pace = Math.round(CM * (this.wagon ? rules["movement.infantry"] : rules[`movement.${gait}`]));
    const body = character ? (mount ?? "infantry") : type;
    this.footing =
      body === "infantry" ? Footing.Feet : body === "cavalry" || body === "monster" ? Footing.Hooves : Footing.Wheels;
    const isWide = this.infantry || this.is.wide;
    this.halfWidth = isWide ? 2 * CM : CM;
    this.halfDepth = isWide ? CM : 2 * CM;
  }
}

export interface Ground extends TerrainKind {
  readonly needs: Footing;
  readonly shelter: Cover;
}

/** Spread objects can each have a shape of their own. Parsed, they share one, which V8 reads the quicker. */
function groundOf(kind: TerrainKind): Ground {
  return JSON.parse(JSON.stringify({ ...kind, needs: FOOTING_NEEDED[kind.open], shelter: COVERS[kind.cover] }));
}

export interface Army {
  readonly list: ArmyList;
  /** Its ids in `Game.units`: those of units with stands, and of characters. */
  readonly units: Int32Array;
  readonly characters: Int32Array;
  readonly general: number;
  readonly spells: readonly Spell[];
  /** In halves of a unit. */
  readonly breakPoint: number;
}

function lengthsOf(rules: Knobs): Readonly<Record<(typeof LENGTHS)[number][0], number>> {
  return JSON.parse(
    JSON.stringify(Object.fromEntries(LENGTHS.map(([name, knob]) => [name, Math.round(CM * rules[knob])]))),
  );
}

const LENGTHS = [
  ["band", "command.band"],
  ["heroRange", "command.heroRange"],
  ["wizardRange", "command.wizardRange"],
  ["initiative", "command.initiative"],
  ["refuge", "movement.refuge"],
  ["flyerCharge", "movement.flyerCharge"],
  ["irregularFlyerCharge", "movement.irregularFlyerCharge"],
  ["flyerClearance", "movement.flyerClearance"],
  ["evadeClearance", "movement.evadeClearance"],
  ["woodSight", "shooting.woodSight"],
  ["pursuitStep", "combat.pursuitStep"],
  ["advance", "combat.advance"],
] as const;

/** Both armies have the wagons, since a list has the same units in either seat. */
function sparesOf({ units, raised }: ArmyList, content: WarmasterContent): ListUnit[] {
  const wizards = units.filter(({ type }) => type === "wizard").length;
  const copies = (unit: ListUnit | null, count: number, name: string): ListUnit[] =>
    unit === null
      ? []
      : Array.from({ length: count }, (_, index) => ({
          ...unit,
          name: `${name} ${index + 1}`,
          points: 0,
          countsForBreak: false,
        }));
  return [
    ...copies(raised, SPARES_A_WIZARD * wizards, `Raised ${raised?.name}`),
    ...copies(WAGON, content.battle.objective === "wagons" ? WAGONS : 0, WAGON.name),
  ];
}

export interface Compiled {
  readonly content: WarmasterContent;
  readonly troops: readonly Troop[];
  readonly armies: readonly Army[];
  readonly grounds: readonly Ground[];
  readonly lengths: ReturnType<typeof lengthsOf>;
}

export function compile(content: WarmasterContent, southList: 0 | 1): Compiled {
  const { rules } = content;
  const troops: Troop[] = [];
  const armies = ([0, 1] as const).map((player): Army => {
    const list = content.lists[player ^ southList];
    const ids = [...list.units, ...sparesOf(list, content)].map(
      (unit, index) => troops.push(new Troop(unit, player, index < list.units.length ? index : -1, rules)) - 1,
    );
    const counted = list.units.filter(({ countsForBreak }) => countsForBreak).length;
    return {
      list,
      units: Int32Array.from(ids.filter((id) => !troops[id].character)),
      characters: Int32Array.from(ids.filter((id) => troops[id].character)),
      general: ids.find((id) => troops[id].unit.type === "general") ?? -1,
      spells: list.spells.map((spell) => ({ ...spell, range: Math.round(CM * spell.range) })),
      breakPoint: 2 * Math.max(1, Math.ceil(counted * rules["victory.breakShare"])),
    };
  });
  return { content, troops, armies, grounds: content.terrainKinds.map(groundOf), lengths: lengthsOf(rules) };
}
