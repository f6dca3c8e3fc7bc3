/** Decisions as a net reads them, made by replaying a logged game. */
import { ActionList } from "../core/action.js";
import { type Game, opponent, type Player, type State, UNIT_RESULT_COLUMNS } from "../core/game.js";
import { InputError } from "../core/input-error.js";
import type { LoggedGame, SearchRecord } from "../harness/records.js";
import { type Decision, replayGame } from "../harness/replay.js";
import type { Seatings } from "../harness/seating.js";

const MODELS_LEFT = UNIT_RESULT_COLUMNS.indexOf("modelsLeft");
/** A position's value is partly how the game stood later: by each search, and by the game's own guess as each turn opens. */
const WEIGHT_OF_SEARCH = 0.1;
const WEIGHT_OF_GUESS = 0.2;

/** How the game stood for player 0, as a decision and those before it learn. */
interface Standing {
  readonly decision: number;
  readonly value: number;
  readonly weight: number;
}

export interface Candidate {
  readonly action: readonly number[];
  readonly features: Float32Array;
  /** Indexes into the position's `units`, or -1. */
  readonly subject: number;
  readonly object: number;
  readonly isPlayed: boolean;
  /** What a search made of it. With no simulations there is no value. */
  readonly value: number;
  readonly sims: number;
  /** Its share of the policy that the search arrived at. NaN if the search gave none. */
  readonly share: number;
}

export interface Observed {
  /** Its index in `Game.units`. */
  readonly unit: number;
  readonly isEnemy: boolean;
  readonly features: Float32Array;
}

/** One decision, from the side of the player who made it. */
export interface Position {
  readonly decision: number;
  readonly player: Player;
  readonly globals: Float32Array;
  /** Those still in the game. */
  readonly units: readonly Observed[];
  readonly candidates: readonly Candidate[];
}

export interface Sample extends Position {
  /** How the game ended for that player: the pack's result, and the lead in points as a share of an army's cost. */
  readonly result: number;
  readonly margin: number;
  /** For each of `units`, the share of its models that was left. */
  readonly survival: readonly number[];
  /** The result with less of the luck in it, by how the game stood on the way. */
  readonly value: number;
}

const list = new ActionList();

export function readPosition({ game, index, player, state, action }: Decision, search?: SearchRecord): Position {
  const { features } = game;
  const [unitWidth, actionWidth] = [features.unitNames.length, features.actionNames.length];
  const globals = new Float32Array(features.globalNames.length);
  const unitRows = new Float32Array(game.units.length * unitWidth);
  const present = new Uint8Array(game.units.length);
  game.candidates(state, list);
  features.observe(state, player, globals, unitRows, present);
  const ids = [...present.keys()].filter((unit) => present[unit] === 1);
  const units = ids.map((unit) => ({
    unit,
    isEnemy: game.units[unit].player !== player,
    features: unitRows.subarray(unit * unitWidth, (unit + 1) * unitWidth),
  }));

  const actionRows = new Float32Array(list.length * actionWidth);
  features.describe(state, list, actionRows);
  const played = list.indexOf(action);
  const candidates = Array.from({ length: list.length }, (_, i): Candidate => {
    const words = [...list.at(i)];
    const attempt = search?.attempts.find((each) => each.action.every((word, at) => word === words[at]));
    return {
      action: words,
      features: actionRows.subarray(i * actionWidth, (i + 1) * actionWidth),
      subject: ids.indexOf(features.subject(state, list.at(i))),
      object: ids.indexOf(features.object(state, list.at(i))),
      isPlayed: i === played,
      value: attempt?.sims ? attempt.value : Number.NaN,
      sims: attempt?.sims ?? 0,
      share: attempt?.share ?? Number.NaN,
    };
  });
  return { decision: index, player, globals, units, candidates };
}

/** The decisions of a finished game that are `wanted`. Throws an `InputError` if it does not replay. */
export function readGame(
  seatings: Seatings,
  logged: LoggedGame,
  wanted: (decision: Decision, isSearched: boolean) => boolean,
): Sample[] {
  const searches = new Map(logged.searches?.map((search) => [search.decision, search]));
  const positions: Position[] = [];
  const standings: Standing[] = [];
  let turn = 0;
  const { game, state, difference } = replayGame(seatings, logged, {
    onDecision(decision): void {
      const { game, state, index, player, action } = decision;
      const search = searches.get(index);
      const played = search?.attempts.find((each) => each.action.every((word, at) => word === action[at]));
      if (game.turn(state) > turn)
        standings.push({ decision: index - 1, value: game.evaluate(state, 0), weight: WEIGHT_OF_GUESS });
      if (played)
        standings.push({
          decision: index,
          value: player === 0 ? played.value : 1 - played.value,
          weight: WEIGHT_OF_SEARCH,
        });
      turn = game.turn(state);
      if (wanted(decision, search !== undefined)) positions.push(readPosition(decision, search));
    },
  });
  if (difference !== null)
    throw new InputError(
      `Game ${logged.game} does not replay, so its log is damaged or the engine has changed. ${difference}`,
    );
  return withEndings(positions, standings, game, state);
}

function withEndings(
  positions: readonly Position[],
  standings: readonly Standing[],
  game: Game,
  state: State,
): Sample[] {
  const { result, points } = game.outcome(state);
  const rows = new Int32Array(game.units.length * UNIT_RESULT_COLUMNS.length);
  game.unitResults(state, rows);
  const shareLeft = (unit: number): number =>
    Math.min(1, rows[unit * UNIT_RESULT_COLUMNS.length + MODELS_LEFT] / Math.max(1, game.units[unit].models));
  const armyCost = Math.max(1, game.units.reduce((sum, unit) => sum + unit.points, 0) / 2);
  let southsValue = result;
  let later = standings.length;
  const samples = positions.toReversed().map((position): Sample => {
    const { decision, player, units } = position;
    const forPlayer = (value: number): number => (player === 0 ? value : 1 - value);
    while (later > 0 && standings[later - 1].decision >= decision) {
      const { value, weight } = standings[--later];
      southsValue += weight * (value - southsValue);
    }
    return {
      ...position,
      result: forPlayer(result),
      margin: (points[player] - points[opponent(player)]) / armyCost,
      survival: units.map(({ unit }) => shareLeft(unit)),
      value: forPlayer(southsValue),
    };
  });
  return samples.reverse();
}
