/** What a person needs in order to play a game, beyond what an agent does. It deals in plain data, in the scene's lengths. */
import type { Action } from "./action.js";
import type { Dice, GameEvent } from "./dice.js";
import type { Game, Player, State } from "./game.js";
import type { Position, PositionForm } from "./position.js";
import type { Block } from "./scene.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One value of a field. `add` is added to the offer's action. */
export interface Setting {
  readonly label: string;
  readonly add: readonly number[];
  /** The unit that it names, which may be picked on the table. */
  readonly target?: number;
}

export interface Field {
  readonly label: string;
  readonly settings: readonly Setting[];
  readonly usual: number;
  /** Why each other unit cannot be picked. */
  readonly refused?: Readonly<Record<number, string>>;
}

/** What a point on the table stands for: where the front should go, where the middle should, what to face, or where to aim. */
export type Pointer = "drag" | "place" | "face" | "aim";

/** One kind of order that may be given now. */
export interface Offer {
  readonly label: string;
  /** The unit that it is for, or -1. */
  readonly unit: number;
  readonly action: readonly number[];
  readonly fields: readonly Field[];
  readonly pointer: Pointer | null;
  /** It does nothing, or ends the phase. */
  readonly isPass: boolean;
}

export interface Prompt {
  readonly title: string;
  readonly help: string;
  /** The unit that the question is about, or -1. */
  readonly about: number;
  readonly offers: readonly Offer[];
  /** There is one answer, or the choice seldom matters. */
  readonly isTrivial: boolean;
}

/** An order in the making. */
export interface Draft {
  readonly offer: Offer;
  /** The setting of each field. */
  readonly picks: readonly number[];
  readonly point?: Point;
  readonly facing?: number;
  /** Typed in, by their labels. They overrule the point. */
  readonly amounts?: Readonly<Record<string, number>>;
}

/** A line or an area drawn over the table. */
export interface Guide {
  readonly kind: "zone" | "arc" | "range" | "reach" | "far-reach" | "sight" | "path" | "template";
  readonly points: readonly Point[];
  readonly isClosed: boolean;
  readonly label?: string;
}

/** What a draft comes to. */
export interface Plan {
  /** Null if it is refused, or still needs a point. */
  readonly action: readonly number[] | null;
  readonly refusal: string | null;
  readonly words: string;
  /** The distance left, what cut the move short, and who could charge the unit there. */
  readonly notes: readonly string[];
  readonly amounts: Readonly<Record<string, number>>;
  readonly ghost: Block | null;
  readonly guides: readonly Guide[];
}

export interface Card {
  /** Each row is a name and its characteristics. */
  readonly columns: readonly string[];
  readonly profiles: readonly (readonly string[])[];
  readonly facts: readonly string[];
  readonly equipment: readonly string[];
  readonly rules: readonly string[];
  readonly spells: readonly string[];
  readonly under: readonly string[];
  /** The unit that it stands in, or its own index. */
  readonly host: number;
}

/** What an event means to one who keeps the log. */
export interface Heard {
  /** For a roll that can be put down to a player: who, and under what heading it is counted. */
  readonly roller?: { readonly player: Player; readonly heading: string };
  readonly hurt?: { readonly unit: number; readonly wounds: number };
  /** What follows is no longer part of the same volley or round of blows. */
  readonly endsBout: boolean;
}

export interface Umpire {
  readonly game: Game;
  readonly form: PositionForm;
  prompt(state: State): Prompt;
  plan(state: State, draft: Draft): Plan;
  /** What is likely to come of a legal action, in a line or two. It rolls dice of its own. */
  odds(state: State, action: Action): string[];
  cards(state: State): Card[];
  /** The deployment zones; and for a unit, its arc, ranges and sight. */
  guides(state: State, unit: number): Guide[];
  /** Where a player's units could charge. */
  reach(state: State, player: Player): Guide[];
  /** Like `Game.candidates`, but for one unit, or for any if it is -1. */
  ideas(state: State, unit: number): Action[];
  /** The order that ends a unit's move, if it is in the middle of one. */
  halt(state: State): Action | null;
  /** What some orders, one after another, do for their player and against him. */
  reason(state: State, actions: readonly Action[]): string;
  /** An order for someone with a tape measure. */
  tape(state: State, action: Action): string;
  /** Makes a reader for the events of one action. It must hear each of them as it happens. */
  hearing(state: State, dice: Dice): (event: GameEvent) => Heard;
  read(state: State): Position;
  /** These two throw an `InputError` for a position that cannot be, and may then leave `state` half changed. */
  setUp(state: State, position: Position, dice: Dice): void;
  /** Changes only what differs, so that the turn goes on where it is. */
  correct(state: State, position: Position, dice: Dice): void;
}
