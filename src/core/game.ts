import type { Action, ActionList } from "./action.js";
import type { Dice, GameEvent } from "./dice.js";
import type { Rng } from "./rng.js";
import type { Scene } from "./scene.js";
import type { Scripts } from "./script.js";

/** A whole position, pending work included. `copy.set(state)` copies it. */
export type State = Int32Array;

/** A seat at the table: 0 is the south edge and 1 the north. */
export type Player = 0 | 1;

/** What `toMove` returns once the game has ended. */
export const GAME_OVER = -1;

export function opponent(player: Player): Player {
  return player === 0 ? 1 : 0;
}

/** Player 0's come first. Each has his list's entries in order, then any units attached to them or yet to be summoned. */
export interface UnitInfo {
  readonly player: Player;
  /** The army's own id for this kind of unit, such as "empire/halberdiers". */
  readonly id: string;
  /** Unique within the player's army. */
  readonly name: string;
  readonly models: number;
  readonly points: number;
  /** The entry of the player's list that it was bought with, or -1 if it is summoned. */
  readonly entry: number;
}

/**
 * The columns of `unitResults`. Damage is in points: the share of a unit's cost that the lost wounds stand for. What it
 * has conceded is what the enemy scores for it.
 */
export const UNIT_RESULT_COLUMNS = ["modelsLeft", "destroyed", "damageDealt", "damageTaken", "conceded"] as const;

export interface Outcome {
  /** Null for a draw. */
  readonly winner: Player | null;
  /** The pack's own result for player 0, scaled from 0 to 1. Player 1 has the rest. Agents play for this. */
  readonly result: number;
  /** Victory points, or whatever else the game counts. */
  readonly points: readonly [number, number];
  /** Who took the first turn. */
  readonly firstPlayer: Player;
  readonly charges: number;
  readonly combatRounds: number;
  /** The combats that those rounds belonged to. */
  readonly combats: number;
  readonly spellsCast: number;
  /** The cost of the models that both sides lost. */
  readonly pointsLost: number;
  /** The points' worth of wounds that both sides suffered, by cause, such as "combat". Every game has the same causes. */
  readonly losses: Readonly<Record<string, number>>;
}

/** What a net may read. All values are roughly within -2 to 2, and seen from one player's side of the table. */
export interface Features {
  readonly globalNames: readonly string[];
  readonly unitNames: readonly string[];
  readonly actionNames: readonly string[];
  /** The features, of any kind, that change sign when the table is seen in a mirror, left for right. No other changes. */
  readonly handed: readonly string[];
  /**
   * Fills `globals`, and a row of `units` for each entry of `Game.units`. `present` is set to 1 for the rows that are
   * still in the game; the others are all zero.
   */
  observe(state: State, player: Player, globals: Float32Array, units: Float32Array, present: Uint8Array): void;
  /** Fills a row of `rows` for each of the candidates of the player to move. */
  describe(state: State, candidates: ActionList, rows: Float32Array): void;
  /** The unit that acts, or -1. */
  subject(state: State, action: Action): number;
  /** The unit that is acted on, or -1. */
  object(state: State, action: Action): number;
}

/**
 * The rules of one game between two given armies. Search, training, the harness and the statistics know nothing else.
 * A game holds no position of its own, and only `start` and `apply` change the state that they are given.
 */
export interface Game {
  /** The engine's name, such as "regiments". */
  readonly id: string;
  readonly stateSize: number;
  /** The name of each player's army. */
  readonly sides: readonly [string, string];
  readonly units: readonly UnitInfo[];
  readonly features: Features;
  readonly scripts: Scripts;

  /** Lays out the table that `tableSeed` stands for and plays up to the first decision. */
  start(state: State, tableSeed: number, dice: Dice): void;
  /** Who must choose now. Players need not alternate, and both choose in either's turn. */
  toMove(state: State): Player | typeof GAME_OVER;
  /** Counts player turns: 0 while setting up, then 1, 2 and so on. */
  turn(state: State): number;
  /** A number that rises through the game, and is the same for positions that call on the same rules, as in one phase. */
  stage(state: State): number;
  /** Whose turn it is, which may not be who is to move. */
  turnOwner(state: State): Player;
  /** For sharing out thought: how much a decision of this kind usually matters. It is above 0, and 1 is typical. */
  importance(state: State): number;
  /** About what that comes to over `player`'s decisions in this turn, after this one. */
  importanceToCome(state: State, player: Player): number;
  /** Null if the action is legal, else the reason in words. Any integers at all may be offered. */
  validate(state: State, action: Action): string | null;
  /** Carries out a legal action and plays on to the next decision. It does not check the action. */
  apply(state: State, action: Action, dice: Dice): void;
  /** Fills `out` with one or more legal actions that make tactical sense: the script's first, then the next best. */
  candidates(state: State, out: ActionList): void;
  /** Writes the action that a sensible club player would take. It depends on the state alone. */
  script(state: State, out: Action): void;
  /** A quick guess at `player`'s final result, from 0 to 1; exact once the game is over. */
  evaluate(state: State, player: Player): number;
  /** The outcome if the game ended now. */
  outcome(state: State): Outcome;
  /** Fills a row of `UNIT_RESULT_COLUMNS` for each entry of `units`. */
  unitResults(state: State, out: Int32Array): void;
  /** Copies `state` to `out` as `player` knows it, with anything hidden from them drawn afresh. */
  determinize(state: State, player: Player, rng: Rng, out: State): void;
  /** What is impossible about this position, if anything. For tests and for checking stored positions. */
  faults(state: State): string[];

  draw(state: State): Scene;
  /** The caption of that scene. Unlike `draw`, it may be asked by a listener, in the middle of an action. */
  caption(state: State): string;
  /** One line about a legal action, asked before it is applied. */
  describeAction(state: State, action: Action): string;
  /** One line about an event that `Dice.listener` heard. */
  describeEvent(event: GameEvent): string;
}

export function newState(game: Game): State {
  return new Int32Array(game.stateSize);
}
