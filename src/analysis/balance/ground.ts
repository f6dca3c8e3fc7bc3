/** Where on the table units fight and die, found by replaying some logged games. */
import { type Game, type State, UNIT_RESULT_COLUMNS } from "../../core/game.js";
import { createSeatings } from "../../harness/create-seatings.js";
import { type ListIndex, southList } from "../../harness/records.js";
import { replayGame } from "../../harness/replay.js";
import type { Store } from "../../harness/store.js";

export const GROUND_COLUMNS = 18;
export const GROUND_ROWS = 12;
const MOST_RUNS = 12;
const GAMES_WANTED = 96;
const TAKEN = UNIT_RESULT_COLUMNS.indexOf("damageTaken");

/** The table is turned so that the units' own edge is row 0. Cells run along each row from their left. */
export interface Ground {
  readonly label: string;
  readonly games: number;
  /** For each cell: the player turns in which such a unit fought there, and the points that it lost there. */
  readonly fights: readonly number[];
  readonly deaths: readonly number[];
}

/** Some entries of one list of a run, or all of them. */
export interface Sighting {
  readonly run: number;
  readonly list: ListIndex;
  readonly entries?: readonly number[];
}

/** Follows one game. */
class Tracker {
  private readonly cells = new Map<number, number>();
  private readonly foughtIn = new Map<number, number>();
  private readonly results: Int32Array;
  private readonly taken: number[];
  private stage = -1;

  constructor(
    private readonly game: Game,
    private readonly isFollowed: (unit: number) => boolean,
    private readonly isNorth: boolean,
    private readonly ground: { fights: number[]; deaths: number[] },
  ) {
    this.results = new Int32Array(game.units.length * UNIT_RESULT_COLUMNS.length);
    this.taken = game.units.map(() => 0);
  }

  /** Losses are put where the unit stood when it was last looked at. */
  look(state: State, isLast = false): void {
    const { game, ground } = this;
    if (game.stage(state) === this.stage && !isLast) return;
    this.stage = game.stage(state);
    game.unitResults(state, this.results);
    for (const [unit, { entry }] of game.units.entries()) {
      const taken = this.results[unit * UNIT_RESULT_COLUMNS.length + TAKEN];
      const cell = this.cells.get(entry);
      if (this.isFollowed(unit) && cell !== undefined) ground.deaths[cell] += Math.max(0, taken - this.taken[unit]);
      this.taken[unit] = taken;
    }
    const { table, blocks } = game.draw(state);
    for (const { unit, figures, x, y, status } of blocks) {
      const cell = this.cellAt(x / table.width, y / table.depth);
      for (const member of [unit, ...figures.map((figure) => figure.unit)].filter(this.isFollowed)) {
        const { entry } = game.units[member];
        this.cells.set(entry, cell);
        if (status !== "engaged" || this.foughtIn.get(entry) === game.turn(state)) continue;
        this.foughtIn.set(entry, game.turn(state));
        ground.fights[cell]++;
      }
    }
  }

  private cellAt(across: number, up: number): number {
    const index = (share: number, count: number): number =>
      Math.min(count - 1, Math.max(0, Math.floor((this.isNorth ? 1 - share : share) * count)));
    return index(up, GROUND_ROWS) * GROUND_COLUMNS + index(across, GROUND_COLUMNS);
  }
}

export function surveyGround(store: Store, label: string, sightings: readonly Sighting[]): Ground {
  const blank = (): number[] => Array<number>(GROUND_COLUMNS * GROUND_ROWS).fill(0);
  const ground = { label, games: 0, fights: blank(), deaths: blank() };
  const chosen = sightings.slice(0, MOST_RUNS);
  for (const { run, list, entries } of chosen) {
    const seatings = createSeatings(store.content(run));
    let left = Math.ceil(GAMES_WANTED / chosen.length);
    for (const logged of store.loggedGames(run)) {
      if (left-- === 0) break;
      if (logged.error !== null) continue;
      const game = seatings[southList(logged)];
      const seat = southList(logged) === list ? 0 : 1;
      const isFollowed = (unit: number): boolean => {
        const { player, entry } = game.units[unit];
        return player === seat && entry >= 0 && (entries?.includes(entry) ?? true);
      };
      const tracker = new Tracker(game, isFollowed, seat === 1, ground);
      tracker.look(replayGame(seatings, logged, { onDecision: ({ state }) => tracker.look(state) }).state, true);
      ground.games++;
    }
  }
  return ground;
}
