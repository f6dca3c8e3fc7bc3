import { Place } from "../../../src/content/place.js";
import type { ListUnit, WarmasterContent } from "../../../src/content/warmaster/resolved.js";
import { DEGREE } from "../../../src/core/angles.js";
import { Box } from "../../../src/core/box.js";
import { Dice, TapeRanOut } from "../../../src/core/dice.js";
import { newState, type State } from "../../../src/core/game.js";
import { actionOf } from "../../../src/core/offers.js";
import { Order, packMates, Shape } from "../../../src/games/warmaster/actions.js";
import { placeWagons } from "../../../src/games/warmaster/scenarios.js";
import { setTable } from "../../../src/games/warmaster/setup/deployment.js";
import { putCharacter, putLayout, seat } from "../../../src/games/warmaster/space/bodies.js";
import { settleContacts } from "../../../src/games/warmaster/space/contact.js";
import { Layout } from "../../../src/games/warmaster/space/layout.js";
import { CM, Presence, Step } from "../../../src/games/warmaster/state/vocabulary.js";
import type { Table } from "../../../src/games/warmaster/table.js";
import { goTo, run } from "../../../src/games/warmaster/turn.js";
import { Warmaster } from "../../../src/games/warmaster/warmaster.js";
import { RULEBOOK, STANDARD } from "./battles.js";

const FOOT = {
  ...{ id: "test/foot", type: "infantry", character: false, models: 3, points: 45, command: 0, mount: null },
  ...{ attacks: 3, shots: 0, range: 0, hits: 3, armour: 0, attached: null, countsForBreak: true },
  ...{ traits: [], special: [], upgrades: [], item: null, unsimulated: [], inPlaceOf: null },
};

/** Plain infantry, but for what is given. `at` is its middle, in cm. The south faces north, and the north south. */
export type Piece = Partial<ListUnit> & { at: number[]; facing?: number; shape?: Shape; left?: number; with?: number };

export const GENERAL = {
  type: "general",
  character: true,
  models: 1,
  command: 9,
  attacks: 2,
  countsForBreak: false,
} as const;
export const HERO = { ...GENERAL, type: "hero", command: 8, attacks: 1 } as const;
export const WIZARD = { ...GENERAL, type: "wizard", command: 7, attacks: 0 } as const;
export const KNIGHTS = { type: "cavalry", armour: 4, points: 110 } as const;
export const ARCHERS = { shots: 1, range: 30 } as const;

/** A unit of a shipped army, as in "empire/cannon". */
export function booked(id: string, more = {}): Partial<ListUnit> {
  const [army, unit] = id.split("/");
  const { list } = RULEBOOK.inlineList({ army, points: 2000, units: [{ unit, ...more }] }, new Place(id));
  return list.units[0] as ListUnit;
}

const GENERALS = { "tomb-kings": "tomb-king", orcs: "orc-general" };

export interface Options {
  /** Each is a kind, and its x, y, width and depth. */
  terrain?: [string, ...number[]][];
  rules?: Partial<WarmasterContent["rules"]>;
  /** The army whose spells the south has. */
  spellsOf?: string;
  step?: Step;
  objective?: WarmasterContent["battle"]["objective"];
}

/** Some units on a bare table, in the south's first turn. Units are numbered as given, the south's first, but see `north`. */
export class Field {
  readonly game: Warmaster;
  readonly state: State;
  readonly dice = new Dice(1);
  readonly heard = [];
  readonly spells;

  constructor(
    south: Piece[],
    north: Piece[] = [],
    { terrain = [], rules, spellsOf, step = Step.Orders, objective = "points" }: Options = {},
  ) {
    const book =
      spellsOf &&
      RULEBOOK.inlineList(
        { army: spellsOf, points: 2000, units: [{ unit: GENERALS[spellsOf] ?? "general" }] },
        new Place(""),
      ).list;
    const sides = [south, north];
    const lists = sides.map((pieces, side) => ({
      ...STANDARD.lists[side],
      spells: (side === 0 && book?.spells) || [],
      raised: (side === 0 && book?.raised) || null,
      units: pieces.map(({ at, facing, shape, left, with: _, ...unit }, index) => ({
        ...FOOT,
        ...unit,
        name: `${"SN"[side]}${index}`,
      })),
    }));
    const battle = { ...STANDARD.battle, objective, terrain: [], randomTerrain: null };
    this.spells = lists[0].spells.map(({ name }) => name);
    this.game = new Warmaster(
      { ...STANDARD, battle, lists, rules: { ...STANDARD.rules, ...rules } } as WarmasterContent,
      0,
    );
    this.state = newState(this.game);
    const { table } = this;
    setTable(table, 0);
    placeWagons(table);
    for (const [kind, x, y, width, depth] of terrain)
      table.addPiece(
        table.grounds.findIndex(({ name }) => name === kind),
        new Box().set(CM * x, CM * y, 0, (CM * width) / 2, (CM * depth) / 2),
      );
    for (const [unit, { player, entry }] of table.troops.entries())
      if (entry >= 0) this.put(unit, sides[player][entry]);
    for (const unit of table.bodies) if (table.isStanding(unit)) settleContacts(table, unit);
    table.turn = 1;
    goTo(table, step);
    this.dice.listener = (event) => this.heard.push(event);
  }

  get table(): Table {
    return this.game.playing(this.state, this.dice);
  }

  private put(unit: number, { at: [x, y], facing, shape = Shape.Line, left, with: host }: Piece): void {
    const { table } = this;
    table.setPresence(unit, Presence.Standing);
    if (left !== undefined) table.setStands(unit, left);
    if (host !== undefined) seat(table, unit, host);
    else if (table.troops[unit].character) putCharacter(table, unit, CM * x, CM * y);
    else
      putLayout(
        table,
        unit,
        new Layout().arrange(table, unit, CM * x, CM * y, DEGREE * (facing ?? 180 * table.owner(unit)), shape),
      );
  }

  /** Plays on to the first question. */
  start(...faces: number[]): this {
    return this.rolling(faces, run);
  }

  /** Every face must be used. */
  rolling(faces: number[], rule: (table: Table) => unknown): this {
    this.dice.tape = [...faces];
    rule(this.table);
    if (this.dice.tape.length > 0) throw new Error(`${this.dice.tape.length} dice were not rolled`);
    return this;
  }

  refusal(...words: number[]): string | null {
    return this.game.validate(this.state, actionOf(...words));
  }

  play(words: number[], ...faces: number[]): this {
    const refusal = this.refusal(...words);
    if (refusal !== null) throw new Error(refusal);
    return this.rolling(faces, () => this.game.apply(this.state, actionOf(...words), this.dice));
  }

  /** As `rolling`, but every die after the given faces is a 1. */
  loosely(faces: number[], rule: (table: Table) => unknown): this {
    this.dice.tape = [...faces, ...times(500, 1)];
    rule(this.table);
    return this;
  }

  /** As `play`, but every die after the given faces is a 1. */
  act(words: number[], ...faces: number[]): this {
    const refusal = this.refusal(...words);
    if (refusal !== null) throw new Error(refusal);
    return this.loosely(faces, () => this.game.apply(this.state, actionOf(...words), this.dice));
  }

  /** Ends every step until the given player turn has reached a step. */
  skipTo(turn: number, step: Step): this {
    while (this.table.turn < turn || this.table.step < step) this.act([Order.Done]);
    return this;
  }

  /** The id of one of the north's pieces, which come after any spare units that the south has. */
  north(index: number): number {
    return this.table.troops.findIndex(({ player }) => player === 1) + index;
  }

  /** How many dice each roll for something had. */
  counts(purpose: string): number[] {
    return this.rolls(purpose).map(([dice]) => dice);
  }

  /** What each order so far had to roll. */
  needs(): number[] {
    return this.rolls("order").map(([, needed]) => needed);
  }

  /** The rolls so far that were for something, as [dice, target]. */
  rolls(purpose: string): number[][] {
    return this.heard.filter((event) => event.purpose === purpose).map(({ faces, target }) => [faces.length, target]);
  }

  amounts(kind: string): number[] {
    return this.heard.filter((event) => event.kind === kind).map(({ amount }) => amount);
  }

  placeOf(unit: number): number[] {
    return [this.table.x(unit) / CM, this.table.y(unit) / CM];
  }

  /** The exact chance of each result of a rule, over every way that the dice can fall. The position is left as it was. */
  odds(rule: (table: Table) => unknown): Record<string, number> {
    const before = this.state.slice();
    const chances = exactOdds(this.dice, () => {
      this.state.set(before);
      this.heard.length = 0;
      return rule(this.table);
    });
    this.state.set(before);
    return chances;
  }
}

const COUNTED = ["shots", "attacks", "saves"];

/** Each way that a roll can fall, with its chance. Where only the number of successes matters, like ways are merged. */
function waysOf({ purpose, count, target }: TapeRanOut): [number[], number][] {
  const faces = COUNTED.includes(purpose)
    ? [
        [1, (target - 1) / 6],
        [6, (7 - target) / 6],
      ]
    : [1, 2, 3, 4, 5, 6].map((face) => [face, 1 / 6]);
  let ways = new Map([["", 1]]);
  for (let die = 0; die < count; die++) {
    const next = new Map<string, number>();
    for (const [rolled, chance] of ways)
      for (const [face, share] of faces) {
        const key = [...rolled, face].sort().join("");
        next.set(key, (next.get(key) ?? 0) + chance * share);
      }
    ways = next;
  }
  return [...ways].map(([rolled, chance]) => [[...rolled].map(Number), chance]);
}

export function exactOdds(dice: Dice, trial: () => unknown): Record<string, number> {
  const chances = {};
  const follow = (tape: number[], chance: number) => {
    try {
      dice.tape = [...tape];
      const result = String(trial());
      chances[result] = (chances[result] ?? 0) + chance;
    } catch (error) {
      if (!(error instanceof TapeRanOut)) throw error;
      for (const [faces, share] of waysOf(error)) follow([...tape, ...faces], chance * share);
    }
  };
  follow([], 1);
  return chances;
}

export const command = (character: number, ...units: number[]) => [
  Order.Command,
  character,
  units[0],
  packMates(units, units.length, 0),
  packMates(units, units.length, 1),
];
export const move = (unit: number, x: number, y: number, facing = 0, shape = Shape.Kept) => [
  Order.Move,
  unit,
  Math.round(CM * x),
  Math.round(CM * y),
  DEGREE * facing,
  shape,
];
export const DONE = [Order.Done];
/** Enemies that are out of everyone's way, and enough of them that the army does not break. */
export const DISTANT: Piece[] = [140, 155, 170].map((x) => ({ at: [x, 115] }));
export const times = (count: number, face: number) => Array(count).fill(face);
/** A roll of `count` dice, of which so many succeed. */
export const making = (successes: number, count: number) => [...times(successes, 6), ...times(count - successes, 1)];
