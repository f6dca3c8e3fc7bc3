import { type Action, type ActionList, newAction } from "../../src/core/action.js";
import type { Dice, GameEvent, RollEvent } from "../../src/core/dice.js";
import {
  type Features,
  GAME_OVER,
  type Game,
  type Outcome,
  opponent,
  type Player,
  type State,
  UNIT_RESULT_COLUMNS,
  type UnitInfo,
} from "../../src/core/game.js";
import type { Rng } from "../../src/core/rng.js";
import type { Scene } from "../../src/core/scene.js";
import type { Scripts } from "../../src/core/script.js";

/** An action is [kind, unit, target]. */
export const TOY_ACTION = { hold: 0, strike: 1, gamble: 2, brace: 3, counter: 4 } as const;

const PER_SIDE = 3;
const LAST_TURN = 4;
const MODELS = 6;
const POINTS_PER_MODEL = [5, 10, 30];
const NAMES = ["Levy", "Spears", "Knights"];
const ARMIES = ["Reds", "Blues"];
const NOBODY = -1;
const [TURN, FIRST, ACTOR, TARGET, STRIKES, LEFT] = [0, 1, 2, 3, 4, 5];
const DEALT = LEFT + 2 * PER_SIDE;

const ownerOf = (unit: number): Player => (unit < PER_SIDE ? 0 : 1);
const priceOf = (unit: number): number => POINTS_PER_MODEL[unit % PER_SIDE];
const lossOf = (state: State, unit: number): number => (MODELS - state[LEFT + unit]) * priceOf(unit);
const unitsOf = (player: Player): number[] => NAMES.map((_, i) => player * PER_SIDE + i);
const living = (state: State, player: Player): number[] => unitsOf(player).filter((unit) => state[LEFT + unit] > 0);
const pointsOf = (state: State, player: Player): number =>
  unitsOf(opponent(player)).reduce((sum, unit) => sum + lossOf(state, unit), 0);

function slay(state: State, by: number, unit: number, models: number): void {
  const slain = Math.min(models, state[LEFT + unit]);
  state[LEFT + unit] -= slain;
  state[DEALT + by] += slain * priceOf(unit);
}

const features: Features = {
  globalNames: ["turn", "lead"],
  unitNames: ["mine", "strength", "price"],
  actionNames: Object.keys(TOY_ACTION),
  observe(state: State, player: Player, globals: Float32Array, units: Float32Array, present: Uint8Array): void {
    globals[0] = state[TURN] / LAST_TURN;
    globals[1] = (pointsOf(state, player) - pointsOf(state, opponent(player))) / 100;
    for (let unit = 0; unit < 2 * PER_SIDE; unit++) {
      present[unit] = state[LEFT + unit] > 0 ? 1 : 0;
      const row = [ownerOf(unit) === player ? 1 : -1, state[LEFT + unit] / MODELS, priceOf(unit) / 20];
      units.set(present[unit] ? row : [0, 0, 0], unit * row.length);
    }
  },
  handed: [],
  describe(_state: State, candidates: ActionList, rows: Float32Array): void {
    const width = features.actionNames.length;
    rows.fill(0);
    for (let i = 0; i < candidates.length; i++) rows[i * width + candidates.at(i)[0]] = 1;
  },
  subject: (_state: State, action: Action): number => action[1],
  object: (_state: State, action: Action): number => action[2],
};

/**
 * Three units a side, four player turns. Each of a player's units in turn holds, strikes an enemy or gambles. A struck
 * unit braces or counters, so players do not alternate. A gamble destroys its target on a 6 and otherwise the gambler,
 * so only an agent that can see the dice likes it. The script strikes the cheapest enemy, which leaves room to beat it.
 */
class ToyGame implements Game {
  readonly id = "toy";
  readonly stateSize = DEALT + 2 * PER_SIDE;
  readonly features = features;
  /** Its one dial says which enemy to strike, from the cheapest up. */
  readonly scripts: Scripts = {
    dials: [{ name: "ambition", step: 1, least: 0, most: 2 }],
    current: { ambition: 0 },
    frozen: { v1: { ambition: 0 }, novice: { ambition: 0 } },
    make:
      ({ ambition = 0 }) =>
      (state, out) => {
        const choices = this.legal(state);
        out.fill(0).set(choices[Math.max(0, Math.min(Math.round(ambition), choices.length - 3))]);
      },
  };
  readonly sides: readonly [string, string];
  readonly units: readonly UnitInfo[];

  constructor(southList: 0 | 1) {
    this.sides = [ARMIES[southList], ARMIES[1 - southList]];
    this.units = [...unitsOf(0), ...unitsOf(1)].map((unit) => ({
      player: ownerOf(unit),
      id: `${this.sides[ownerOf(unit)]}/${NAMES[unit % PER_SIDE]}`.toLowerCase(),
      name: NAMES[unit % PER_SIDE],
      models: MODELS,
      points: MODELS * priceOf(unit),
      entry: unit % PER_SIDE,
    }));
  }

  start(state: State, _tableSeed: number, dice: Dice): void {
    state.fill(0).fill(MODELS, LEFT, DEALT);
    state[TURN] = 1;
    state[FIRST] = dice.successes("first turn", 1, 4);
    state[ACTOR] = state[FIRST] * PER_SIDE;
    state[TARGET] = NOBODY;
  }

  toMove(state: State): Player | typeof GAME_OVER {
    if (state[ACTOR] === NOBODY) return GAME_OVER;
    return ownerOf(state[TARGET] === NOBODY ? state[ACTOR] : state[TARGET]);
  }

  turn(state: State): number {
    return state[TURN];
  }

  stage(state: State): number {
    return state[TURN];
  }

  turnOwner(state: State): Player {
    return (state[FIRST] + state[TURN]) % 2 === 1 ? 0 : 1;
  }

  importance(): number {
    return 1;
  }

  importanceToCome(state: State): number {
    return PER_SIDE - 1 - (state[ACTOR] % PER_SIDE);
  }

  validate(state: State, action: Action): string | null {
    const offered = this.legal(state).some((legal) => action.every((value, i) => value === (legal[i] ?? 0)));
    return offered ? null : "no unit can do that now";
  }

  apply(state: State, action: Action, dice: Dice): void {
    const [kind, unit, target] = action;
    if (kind === TOY_ACTION.strike) {
      state[TARGET] = target;
      state[STRIKES]++;
      return;
    }
    if (kind === TOY_ACTION.gamble) {
      if (dice.successes("gamble", 1, 6) > 0) slay(state, unit, target, MODELS);
      else slay(state, target, unit, MODELS);
    } else if (kind !== TOY_ACTION.hold) {
      slay(state, target, unit, dice.successes("strike", 2, kind === TOY_ACTION.brace ? 5 : 3));
      if (kind === TOY_ACTION.counter) slay(state, unit, target, dice.successes("counter", 1, 6));
    }
    this.nextActor(state);
  }

  candidates(state: State, out: ActionList): void {
    out.clear();
    for (const legal of this.legal(state)) {
      const action = newAction();
      action.set(legal);
      out.add(action);
    }
  }

  script(state: State, out: Action): void {
    out.fill(0).set(this.legal(state)[0]);
  }

  evaluate(state: State, player: Player): number {
    const lead = pointsOf(state, player) - pointsOf(state, opponent(player));
    return state[ACTOR] === NOBODY ? (Math.sign(lead) + 1) / 2 : 1 / (1 + Math.exp(-lead / 40));
  }

  outcome(state: State): Outcome {
    const points = [pointsOf(state, 0), pointsOf(state, 1)] as const;
    const result = (Math.sign(points[0] - points[1]) + 1) / 2;
    return {
      winner: result === 0.5 ? null : result === 1 ? 0 : 1,
      result,
      points,
      firstPlayer: state[FIRST] === 0 ? 0 : 1,
      charges: state[STRIKES],
      combatRounds: state[STRIKES],
      combats: state[STRIKES],
      losses: { combat: points[0] + points[1] },
      spellsCast: 0,
      pointsLost: points[0] + points[1],
    };
  }

  unitResults(state: State, out: Int32Array): void {
    for (let unit = 0; unit < this.units.length; unit++) {
      const left = state[LEFT + unit];
      out.set(
        [left, left === 0 ? 1 : 0, state[DEALT + unit], lossOf(state, unit), lossOf(state, unit)],
        unit * UNIT_RESULT_COLUMNS.length,
      );
    }
  }

  determinize(state: State, _player: Player, _rng: Rng, out: State): void {
    out.set(state);
  }

  faults(state: State): string[] {
    return this.units.filter((_, unit) => state[LEFT + unit] < 0).map(({ name }) => `${name} has fewer than no models`);
  }

  caption(state: State): string {
    return `Turn ${state[TURN]}, ${this.sides[this.turnOwner(state)]}`;
  }

  draw(state: State): Scene {
    return {
      table: { width: 24, depth: 16, unit: "in" },
      caption: this.caption(state),
      points: [pointsOf(state, 0), pointsOf(state, 1)],
      terrain: [{ kind: "hill", x: 12, y: 8, width: 6, depth: 3, facing: 0 }],
      blocks: [...living(state, 0), ...living(state, 1)].map((unit) => ({
        unit,
        x: 5 + 7 * (unit % PER_SIDE),
        y: 4 + 8 * ownerOf(unit),
        width: 3,
        depth: Math.ceil(state[LEFT + unit] / 3),
        facing: 180 * ownerOf(unit),
        files: 3,
        models: state[LEFT + unit],
        status: unit === state[TARGET] ? "engaged" : "ready",
        figures: [],
      })),
    };
  }

  describeAction(_state: State, [kind, unit, target]: Action): string {
    const object = target === NOBODY ? "" : ` against ${this.units[target].name}`;
    return `${this.units[unit].name}: ${features.actionNames[kind]}${object}`;
  }

  describeEvent(event: GameEvent): string {
    const { purpose, faces } = event as RollEvent;
    return `${purpose}: ${faces.join(" ")}`;
  }

  private legal(state: State): number[][] {
    const actor = state[ACTOR];
    if (actor === NOBODY) return [];
    if (state[TARGET] !== NOBODY) return [TOY_ACTION.brace, TOY_ACTION.counter].map((k) => [k, state[TARGET], actor]);
    const enemies = living(state, opponent(ownerOf(actor)));
    return [
      ...enemies.map((enemy) => [TOY_ACTION.strike, actor, enemy]),
      [TOY_ACTION.hold, actor, NOBODY],
      [TOY_ACTION.gamble, actor, enemies[0]],
    ];
  }

  private nextActor(state: State): void {
    const owner = this.turnOwner(state);
    const next = living(state, owner).find((unit) => unit > state[ACTOR]);
    const wipedOut = living(state, 0).length === 0 || living(state, 1).length === 0;
    state[TARGET] = NOBODY;
    if (wipedOut || (next === undefined && state[TURN] === LAST_TURN)) state[ACTOR] = NOBODY;
    else if (next !== undefined) state[ACTOR] = next;
    else {
      state[TURN]++;
      state[ACTOR] = living(state, opponent(owner))[0];
    }
  }
}

/** The two armies differ only in name. Player 0 has the Reds when `southList` is 0. */
export function createToyGame(southList: 0 | 1 = 0): Game {
  return new ToyGame(southList);
}
