/** What the page can ask of its worker. */
import { netsGuide } from "../../../agents/neural.js";
import { loadAgent } from "../../../agents/registry.js";
import { AverageDice } from "../../core/average-dice.js";
import { GAME_OVER, newState, type Player, type UnitInfo } from "../../core/game.js";
import type { Position, PositionForm } from "../../core/position.js";
import type { Scene } from "../../core/scene.js";
import type { Card, Draft, Guide, Plan, Prompt } from "../../core/umpire.js";
import { createUmpire } from "../../games/index.js";
import { parseModel } from "../../net/model.js";
import { Net } from "../../net/net.js";
import { type Advice, Coach } from "../../practice/coach.js";
import { type Review, reviewOf } from "../../practice/review.js";
import type { SavedGame, Step, Summary } from "../../practice/saved-game.js";
import { type DiceAnswer, type DiceWanted, HUMAN, Session } from "../../practice/session.js";

/** How long the coach may think before the page's other requests get a turn, in milliseconds. */
const BREATH = 30;

export interface View {
  readonly summary: Summary;
  /** Before the last step. */
  readonly previous: Scene | undefined;
  readonly units: readonly UnitInfo[];
  readonly sides: readonly [string, string];
  readonly cards: readonly Card[];
  readonly form: PositionForm;
  readonly turn: number;
  readonly toMove: Player | typeof GAME_OVER;
  /** Null unless the player is to give an order. */
  readonly prompt: Prompt | null;
  readonly wanted: DiceWanted | null;
  readonly canUndo: boolean;
  readonly reach: readonly Guide[];
}

/** The steps from `from` on are replaced. */
export interface Update {
  readonly from: number;
  readonly steps: readonly Step[];
  readonly view: View;
}

export class Engine {
  private opened: { readonly session: Session; readonly coach: Coach } | null = null;
  /** The steps that the page has. */
  private sent: readonly Step[] = [];
  private rested = 0;

  async open(saved: SavedGame, model: string): Promise<Update> {
    const umpire = createUmpire(saved.content);
    const { game } = umpire;
    const bot = await loadAgent(saved.terms.level, { readModel: () => model, importModule: () => Promise.reject() });
    const session = new Session(saved, umpire, [bot.create(game), bot.create(game)]);
    const guide = netsGuide(game, new Net(game, parseModel(model, game.id), game.id));
    this.opened = { session, coach: new Coach(umpire, guide, () => this.breathe()) };
    this.sent = saved.steps;
    return this.update();
  }

  order(action: readonly number[]): Update {
    this.session.order(action);
    return this.update();
  }

  botOrder(): Update {
    this.session.botOrder();
    return this.update();
  }

  autoOrder(): Update {
    this.session.autoOrder();
    return this.update();
  }

  undo(): Update {
    this.session.undo();
    return this.update();
  }

  correct(position: Position): Update {
    this.session.correct(position);
    return this.update();
  }

  answerDice(answer: DiceAnswer): Update {
    this.session.answerDice(answer);
    return this.update();
  }

  askForDice(asks: boolean): void {
    this.session.asksForDice = asks;
  }

  plan(draft: Draft): Plan {
    return this.session.umpire.plan(this.session.state, draft);
  }

  /** None for an order that is no longer legal, as the page may ask about one a moment late. */
  odds(action: readonly number[]): string[] {
    const { umpire, game, state } = this.session;
    const words = Int32Array.from(action);
    return game.validate(state, words) === null ? umpire.odds(state, words) : [];
  }

  guides(unit: number): Guide[] {
    const { umpire, latest } = this.session;
    return latest === null ? [] : umpire.guides(latest, unit);
  }

  position(): Position {
    return this.session.umpire.read(this.session.state);
  }

  /** The table with the units as a position has them, in the phase that is being played. */
  preview(position: Position): Scene {
    const { umpire, game } = this.session;
    const state = newState(game);
    state.set(this.session.state);
    const { turn, toMove, first, phase } = this.position();
    umpire.correct(state, { ...position, turn, toMove, first, phase }, new AverageDice());
    return game.draw(state);
  }

  hint(unit: number): Promise<Advice[]> {
    const { session, coach } = this.battle;
    session.isHelped = true;
    return coach.hint(session.state, HUMAN, unit);
  }

  review(onProgress: (share: number) => void): Promise<Review> {
    return reviewOf(this.session, this.battle.coach, onProgress);
  }

  private get battle(): NonNullable<Engine["opened"]> {
    if (this.opened === null) throw new Error("No battle is open.");
    return this.opened;
  }

  private get session(): Session {
    return this.battle.session;
  }

  private async breathe(): Promise<void> {
    if (performance.now() < this.rested + BREATH) return;
    await new Promise((resume) => setTimeout(resume));
    this.rested = performance.now();
  }

  private update(): Update {
    const { steps, states, game, umpire, latest, toMove, wanted, summary, saved, undoPoint } = this.session;
    const differs = steps.findIndex((step, index) => step !== this.sent[index]);
    const from = differs < 0 ? steps.length : differs;
    const before = states.at(-2);
    this.sent = [...steps];
    const view: View = {
      ...{ summary, toMove, wanted, units: game.units, sides: game.sides },
      previous: before && toMove !== GAME_OVER ? game.draw(before) : undefined,
      form: umpire.form,
      cards: latest === null ? [] : umpire.cards(latest),
      turn: latest === null ? 0 : game.turn(latest),
      prompt:
        latest !== null && toMove === HUMAN && wanted === null && !saved.terms.isWatched ? umpire.prompt(latest) : null,
      canUndo: undoPoint > 0 || wanted !== null,
      reach: latest === null ? [] : umpire.reach(latest, 1),
    };
    return { from, steps: steps.slice(from), view };
  }
}
