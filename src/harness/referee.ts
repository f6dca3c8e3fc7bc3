import type { LoadedAgent } from "../../agents/registry.js";
import { ACTION_SIZE, type Action, newAction } from "../core/action.js";
import type { Agent } from "../core/agent.js";
import { Dice } from "../core/dice.js";
import { GAME_OVER, type Game, newState, opponent, type Player, type State } from "../core/game.js";
import { Rng } from "../core/rng.js";
import { ActionLogWriter } from "./action-log.js";
import { messageOf, messageWithPlace } from "./error-message.js";
import { Doing, type Mishap, Pulse } from "./pulse.js";
import {
  type Cast,
  type Fixture,
  type GameRecord,
  type LoggedGame,
  type SearchRecord,
  sideOf,
  southList,
} from "./records.js";
import type { SeededFixture } from "./schedule.js";
import { endingOf, type Seatings } from "./seating.js";
import { reseed } from "./seeds.js";

/** A battle takes a few hundred decisions. One that takes this many is going round in circles. */
export const MAX_DECISIONS = 20_000;

/** The most games that are played side by side. */
const MOST_ABREAST = 256;
const FINISHED = 2 ** 30 - 1;
/** In place of the number of a decision. */
const SETTING_UP = -1;

interface Entrant {
  readonly agent: Agent;
  readonly builtIn: boolean;
}

/** A way round for the lists, with an instance of every agent of the run made for it. */
interface Table {
  readonly game: Game;
  readonly view: State;
  readonly entrants: readonly Entrant[];
  readonly bouts: Bout[];
}

/** One game in progress. It is used again for later ones. */
class Bout {
  readonly state: State;
  readonly dice = new Dice();
  /** By seat. The dice are never handed to an agent, and these streams are seeded apart from them. */
  readonly streams = [new Rng(), new Rng()] as const;
  readonly log = new ActionLogWriter();
  /** Its number in the run. */
  game = 0;
  /** The first step of it that took a thread down on an earlier try. */
  mishap: Mishap | null = null;
  seats: readonly Entrant[] = [];
  decisions = 0;
  searches: SearchRecord[] = [];
  /** Where it has got to, or `FINISHED`. */
  stage = 0;
  /** What stopped it, if anything has. */
  fault: { readonly error: unknown } | null = null;

  constructor(game: Game) {
    this.state = newState(game);
  }
}

class Forfeit extends Error {
  constructor(
    readonly player: Player,
    reason: string,
  ) {
    super(reason);
  }
}

/** Each game depends on its fixture and seeds alone, never on the games played before it or beside it. */
export class Referee {
  private readonly tables: readonly Table[];
  private readonly checked = newAction();
  private readonly abreast: number;
  private pulse = new Pulse();

  /** Throws an `InputError` if an agent cannot be made. */
  constructor(seatings: Seatings, agents: readonly LoadedAgent[]) {
    this.tables = seatings.map((game) => ({
      game,
      view: newState(game),
      entrants: agents.map((loaded) => ({ agent: loaded.create(game), builtIn: loaded.builtIn })),
      bouts: [],
    }));
    this.abreast = this.tables[0].entrants.every(({ agent }) => agent.isForgetful === true) ? MOST_ABREAST : 1;
  }

  get cast(): Cast {
    const { sides, units } = this.tables[0].game;
    return { sides, units };
  }

  /** Never throws: whatever goes wrong is in the record's `error`. */
  play(seeded: SeededFixture): LoggedGame {
    return this.playAll([seeded])[0];
  }

  /** The records are in the order of the fixtures. */
  playAll(fixtures: readonly SeededFixture[], pulse = this.pulse, mishaps: readonly Mishap[] = []): LoggedGame[] {
    this.pulse = pulse;
    const records = new Map<SeededFixture, LoggedGame>();
    for (const [list, table] of this.tables.entries()) {
      const own = fixtures.filter(({ fixture }) => southList(fixture) === list);
      const size = Math.ceil(own.length / Math.ceil(own.length / this.abreast));
      for (let first = 0; first < own.length; first += size) {
        const group = own.slice(first, first + size);
        const bouts = group.map((seeded, index) => this.begin(table, index, seeded, mishaps));
        this.playAbreast(table, bouts);
        for (const [index, seeded] of group.entries())
          records.set(seeded, recordOf(table.game, bouts[index], seeded.fixture));
      }
    }
    pulse.beat(Doing.Nothing);
    return fixtures.flatMap((seeded) => records.get(seeded) ?? []);
  }

  private begin(
    { game, entrants, bouts }: Table,
    index: number,
    { fixture, seeds }: SeededFixture,
    mishaps: readonly Mishap[],
  ): Bout {
    bouts[index] ??= new Bout(game);
    const bout = bouts[index];
    const { seatA, agentA, agentB } = fixture;
    bout.seats = (seatA === 0 ? [agentA, agentB] : [agentB, agentA]).map((agent) => entrants[agent]);
    reseed(bout.dice, fixture.diceSeed);
    reseed(bout.streams[seatA], seeds.agentA);
    reseed(bout.streams[opponent(seatA)], seeds.agentB);
    bout.game = fixture.game;
    // A later mishap in one game came before the point at which the one before it would have stopped the game.
    bout.mishap = mishaps.findLast((each) => each.game === fixture.game) ?? null;
    bout.log.clear();
    bout.decisions = 0;
    bout.searches = [];
    bout.stage = 0;
    bout.fault = null;
    try {
      for (const player of [0, 1] as const) {
        this.enter(bout, Doing.UsersAgent, SETTING_UP, player);
        resetAgent(bout.seats[player], player);
      }
      this.enter(bout, Doing.Rules, SETTING_UP, 0);
      game.start(bout.state, fixture.tableSeed, bout.dice);
    } catch (error) {
      abandon(bout, error);
    }
    return bout;
  }

  /**
   * The rules of a whole turn do not fit in a processor's caches, but those of one phase do. So every game is taken
   * through one stage before any goes on to the next.
   */
  private playAbreast(table: Table, bouts: readonly Bout[]): void {
    for (let stage = 0, next = FINISHED; stage < FINISHED; stage = next, next = FINISHED) {
      for (const bout of bouts) {
        try {
          if (bout.stage <= stage) this.playStage(table, bout, stage);
        } catch (error) {
          abandon(bout, error);
        }
        next = Math.min(next, bout.stage);
      }
    }
  }

  private playStage(table: Table, bout: Bout, stage: number): void {
    const { game } = table;
    const { state } = bout;
    for (let player = game.toMove(state); player !== GAME_OVER; player = game.toMove(state)) {
      bout.stage = game.stage(state);
      if (bout.stage > stage) return;
      if (bout.decisions === MAX_DECISIONS) throw new Error(`it had not ended after ${MAX_DECISIONS} decisions.`);
      const action = this.decide(table, bout, player);
      this.enter(bout, Doing.Rules, bout.decisions, player);
      bout.log.write(action);
      bout.decisions++;
      game.apply(state, action, bout.dice);
    }
    bout.stage = FINISHED;
  }

  /** Shows whose code runs next, or throws if that is what took a thread down before. */
  private enter({ game, mishap }: Bout, doing: Doing, decision: number, player: Player): void {
    if (mishap !== null && mishap.doing === doing && decision >= mishap.decision) {
      if (doing === Doing.Rules) throw new Error(`one step of the rules ${mishap.cause}.`);
      if (player === mishap.player)
        throw new Forfeit(player, `${mishap.cause} in ${decision === SETTING_UP ? "reset()" : "one decision"}.`);
    }
    this.pulse.beat(doing, game, decision, player);
  }

  private decide({ game, view }: Table, bout: Bout, player: Player): Action {
    const { state, seats, streams } = bout;
    const { agent, builtIn } = seats[player];
    const rng = streams[player];
    game.determinize(state, player, rng, view);
    this.enter(bout, builtIn ? Doing.BuiltInAgent : Doing.UsersAgent, bout.decisions, player);
    let choice: Action;
    try {
      choice = agent.choose(view, player, rng);
    } catch (error) {
      throw new Forfeit(player, `threw an error: ${messageWithPlace(error)}`);
    }
    if (builtIn) {
      const attempts = agent.attempts?.();
      if (attempts) bout.searches.push({ decision: bout.decisions, attempts });
      return choice;
    }
    const misshapen = copyAction(choice, this.checked);
    const refusal = misshapen ?? game.validate(state, this.checked);
    if (refusal !== null) {
      throw new Forfeit(
        player,
        `chose an illegal action: ${refusal}${misshapen === null ? ` (it was [${this.checked.join(", ")}])` : ""}`,
      );
    }
    return this.checked;
  }
}

function abandon(bout: Bout, error: unknown): void {
  bout.fault = { error };
  bout.stage = FINISHED;
}

function recordOf(game: Game, { state, fault, decisions, log, searches }: Bout, fixture: Fixture): LoggedGame {
  let ending: Pick<GameRecord, "winner" | "outcome" | "error">;
  try {
    if (fault !== null) throw fault.error;
    ending = { ...endingOf(game, state, fixture), error: null };
  } catch (error) {
    const winner = error instanceof Forfeit ? sideOf(fixture, opponent(error.player)) : null;
    const blame = winner === null ? "The game broke down:" : `Side ${winner === "a" ? "B" : "A"} forfeits: its agent`;
    ending = { winner, outcome: null, error: `${blame} ${messageOf(error)}` };
  }
  return { ...fixture, ...ending, decisions, log: log.bytes(), ...(searches.length > 0 && { searches }) };
}

function resetAgent({ agent }: Entrant, player: Player): void {
  try {
    agent.reset?.();
  } catch (error) {
    throw new Forfeit(player, `threw an error: ${messageWithPlace(error)}`);
  }
}

/** A user's agent may return anything. Copies it to `out` if it has the shape of an action, or says why it has not. */
function copyAction(choice: unknown, out: Action): string | null {
  if (choice instanceof Promise) {
    // Left unhandled, a rejection would take the worker down.
    choice.catch(() => undefined);
    return "choose() returned a promise, but it must not be async.";
  }
  if (!(choice instanceof Int32Array || Array.isArray(choice)) || choice.length !== ACTION_SIZE) {
    return `choose() must return an array of ${ACTION_SIZE} integers.`;
  }
  for (let i = 0; i < ACTION_SIZE; i++) {
    const value: unknown = choice[i];
    if (typeof value !== "number" || value !== (value | 0)) return `${String(value)} is not a 32-bit integer.`;
    out[i] = value;
  }
  return null;
}
