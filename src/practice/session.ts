/** One practice battle: its steps, the positions that they led to, and a step that is waiting for real dice. */
import type { Agent } from "../core/agent.js";
import { GAME_OVER, type Game, newState, type Player, type State } from "../core/game.js";
import { InputError } from "../core/input-error.js";
import type { Position } from "../core/position.js";
import type { Umpire } from "../core/umpire.js";
import { fitOutcome, unitsAtRisk, type Wounds } from "./outcome-fit.js";
import type { Line, Roll, SavedGame, Step, Summary } from "./saved-game.js";
import { type Given, streamOf } from "./table-dice.js";
import { type Intent, lineOfRoll, type Stage, type Take, take } from "./take.js";
import { bearingFrom, facesFrom, successesFrom } from "./typed-dice.js";

/** The player has the first list, and sits in the south. */
export const HUMAN: Player = 0;

/** A roll that the player is to make with real dice. Its faces are only as many as it needs. */
export interface DiceWanted {
  readonly words: string;
  readonly lines: readonly Line[];
  readonly roll: Roll;
  /** The units whose wounds may be entered instead, for the whole volley or combat. */
  readonly atRisk: readonly number[];
}

export type DiceAnswer =
  | { readonly faces: string }
  | { readonly successes: number }
  | { readonly degrees: number }
  | { readonly wounds: Wounds }
  | { readonly app: "this" | "all" };

type Heading = Pick<Step, "by" | "player" | "caption" | "words">;

function printOf(state: State): number {
  return state.reduce((hash, word) => Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1), 1);
}

export class Session {
  readonly game: Game;
  readonly steps: Step[] = [];
  /** After each step. Null where a battle from an earlier engine no longer comes out the same. */
  readonly states: (State | null)[] = [];
  wanted: DiceWanted | null = null;
  isHelped: boolean;
  asksForDice: boolean;
  private pending: { readonly heading: Heading; readonly intent: Intent; readonly given: readonly Given[] } | null =
    null;

  constructor(
    readonly saved: SavedGame,
    readonly umpire: Umpire,
    private readonly bots: readonly [Agent, Agent],
  ) {
    this.game = umpire.game;
    this.isHelped = saved.summary?.isHelped ?? false;
    this.asksForDice = false;
    for (const step of saved.steps) {
      this.states.push(this.replay(step));
      this.steps.push(step);
    }
    if (saved.steps.length === 0)
      this.open(saved.opening, saved.opening === null ? "The battle begins" : "The position is set up");
    else if (this.states.at(-1) === null) this.recover();
    this.asksForDice = saved.terms.isRealTable;
  }

  /** Null for a finished battle that today's engine cannot replay. */
  get latest(): State | null {
    return this.states[this.states.length - 1];
  }

  get state(): State {
    if (this.latest === null)
      throw new InputError("This battle was played by an earlier version, and can only be read.");
    return this.latest;
  }

  get toMove(): Player | typeof GAME_OVER {
    return this.latest === null ? GAME_OVER : this.game.toMove(this.latest);
  }

  get summary(): Summary {
    const { game, latest: state, saved, isHelped } = this;
    if (state === null && saved.summary !== null) return saved.summary;
    const scene = game.draw(this.state);
    const { winner } = game.outcome(this.state);
    const isOver = this.toMove === GAME_OVER;
    const opening = this.states.findIndex((each) => each !== null && game.turn(each) > 0);
    return {
      caption: scene.caption,
      score: !isOver ? null : winner === null ? 0.5 : +(winner === HUMAN),
      points: [...scene.points],
      isHelped,
      // The step that starts the first turn may be the one that places the last unit, so it is counted in.
      deployedAt: opening > 0 ? opening + 1 : null,
      position: isOver || game.turn(this.state) === 0 ? null : this.umpire.read(this.state),
      scene,
    };
  }

  order(action: readonly number[], by: Step["by"] = "player"): void {
    const { game, state, umpire, toMove } = this;
    const words = Int32Array.from(action);
    const refusal = this.pending === null ? game.validate(state, words) : "some dice have yet to be entered";
    if (refusal !== null || toMove === GAME_OVER) throw new InputError(`That order cannot be given: ${refusal}.`);
    const said = this.saved.terms.isRealTable ? umpire.tape(state, words) : game.describeAction(state, words);
    this.attempt({ by, player: toMove, caption: game.caption(state), words: said }, { action: [...action] }, []);
  }

  /** The bot gets a copy of the position and a stream of its own, as any agent does. */
  botOrder(): void {
    const { game, state, toMove } = this;
    if (toMove === GAME_OVER) return;
    const [view, rng] = [newState(game), streamOf(this.saved.seal, "bot", this.steps.length)];
    game.determinize(state, toMove, rng, view);
    this.order([...this.bots[toMove].choose(view, toMove, rng)], "bot");
  }

  /** What a sensible club player would do in the player's place. */
  autoOrder(): void {
    const [first] = this.umpire.ideas(this.state, -1);
    this.order([...first], "auto");
  }

  correct(position: Position): void {
    const caption = this.game.caption(this.state);
    this.dropPending();
    this.attempt({ by: "player", player: null, caption, words: "The position is corrected" }, { position }, []);
    this.isHelped ||= !this.saved.terms.isRealTable;
  }

  answerDice(answer: DiceAnswer): void {
    const { pending, wanted } = this;
    if (pending === null || wanted === null) throw new InputError("No roll is waiting for dice.");
    const { heading, intent, given } = pending;
    const more = (): Given[] => {
      if ("faces" in answer) return [facesFrom(answer.faces, wanted.roll.faces.length)];
      if ("successes" in answer) return [successesFrom(answer.successes, wanted.roll)];
      if ("degrees" in answer) return bearingFrom(answer.degrees);
      return "wounds" in answer
        ? fitOutcome(this.stageFor(intent), given, answer.wounds)
        : [{ faces: [], source: "app" }];
    };
    this.attempt(heading, intent, [...given, ...more()], !("app" in answer && answer.app === "all"));
  }

  /** The step that `undo` would take back, or 0 if there is none. At a real table the bot's may be taken back too. */
  get undoPoint(): number {
    const { isRealTable } = this.saved.terms;
    const step = this.steps.findLastIndex(({ by }) => by === "player" || (isRealTable && by === "bot"));
    return step > 0 && this.states[step - 1] !== null ? step : 0;
  }

  undo(): void {
    const { pending, undoPoint } = this;
    if (pending !== null && pending.given.length > 0) {
      const last = pending.given.findLastIndex(
        ({ source }, at) => at === 0 || source !== "fitted" || pending.given[at - 1].source !== "fitted",
      );
      this.attempt(pending.heading, pending.intent, pending.given.slice(0, last));
      return;
    }
    this.dropPending();
    if ((pending !== null && pending.heading.by === "player") || undoPoint === 0) return;
    this.steps.length = undoPoint;
    this.states.length = undoPoint;
    this.isHelped ||= !this.saved.terms.isRealTable;
  }

  private dropPending(): void {
    this.pending = null;
    this.wanted = null;
  }

  private open(position: Position | null, words: string): void {
    const heading: Heading = {
      by: "auto",
      player: null,
      caption: position === null ? "Deployment" : "Setting up",
      words,
    };
    this.attempt(heading, position === null ? {} : { position, isFresh: true }, []);
  }

  /** The rules have changed since it was saved, so it goes on from the table as it was left. */
  private recover(): void {
    const { summary } = this.saved;
    if (summary?.position)
      this.open(
        summary.position,
        "This version plays some rule differently, so the battle goes on from where it stood",
      );
    else if (summary === null || summary.score === null)
      this.open(null, "This version deploys differently, so the battle begins again");
  }

  private stageFor(intent: Intent): Stage {
    const isNew = intent.isFresh || (intent.action === undefined && intent.position === undefined);
    return {
      umpire: this.umpire,
      from: isNew ? newState(this.game) : this.state,
      tableSeed: this.saved.tableSeed,
      intent,
    };
  }

  private take(intent: Intent, given: readonly Given[]): Take {
    return take(this.stageFor(intent), given, (roll) => streamOf(this.saved.seed, this.steps.length, roll));
  }

  private replay(step: Step): State | null {
    try {
      if (step.action !== undefined && this.game.validate(this.state, Int32Array.from(step.action)) !== null)
        return null;
      const { state } = this.take(
        step,
        step.lines.flatMap(({ roll }) => roll ?? []),
      );
      return printOf(state) === step.print ? state : null;
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  private attempt(heading: Heading, intent: Intent, given: readonly Given[], asks = this.asksForDice): void {
    const taken = this.take(intent, given);
    const next = asks ? lineOfRoll(taken, given.length) : -1;
    const roll = taken.lines[next]?.roll;
    this.dropPending();
    if (roll === undefined) {
      this.steps.push({ ...heading, ...intent, lines: [...taken.lines], print: printOf(taken.state) });
      this.states.push(taken.state);
      return;
    }
    this.pending = { heading, intent, given };
    const atRisk = unitsAtRisk(this.stageFor(intent), given);
    this.wanted = {
      words: heading.words,
      lines: taken.lines.slice(0, next),
      roll: { ...roll, faces: roll.faces.map(() => 1) },
      atRisk,
    };
  }
}
