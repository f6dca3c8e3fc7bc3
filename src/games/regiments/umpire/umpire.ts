import type { RegimentsContent } from "../../../content/regiments/resolved.js";
import { type Action, ActionList } from "../../../core/action.js";
import type { Dice, GameEvent } from "../../../core/dice.js";
import { GAME_OVER, type Player, type State } from "../../../core/game.js";
import { actionOf, range } from "../../../core/offers.js";
import { checkForm, DEEDS, type Position, type PositionForm } from "../../../core/position.js";
import type { Card, Draft, Guide, Heard, Plan, Prompt, Umpire } from "../../../core/umpire.js";
import { Order } from "../actions.js";
import { mayBeOrdered } from "../movement/remaining-moves.js";
import { Regiments } from "../regiments.js";
import { Mark, NONE, Question } from "../state/vocabulary.js";
import { cardOf } from "./cards.js";
import { guidesOf, reachOf } from "./guides.js";
import { hearingOf } from "./hearing.js";
import { oddsOf } from "./odds.js";
import { planOf } from "./plans.js";
import { promptOf } from "./prompts.js";
import { positionOf } from "./reading.js";
import { reasonFor } from "./reasons.js";
import { correct, setUp } from "./setting-up.js";
import { tapeWords } from "./tape.js";

/** What takes a unit out of the script's sight, at the questions where it picks the unit as well as the order. */
const SET_ASIDE: Partial<Record<Question, Mark>> = {
  [Question.Move]: Mark.DoneMoving,
  [Question.DeclareCharge]: Mark.Declined,
  [Question.Shoot]: Mark.DoneShooting,
};

const FORM: PositionForm = {
  phases: ["deployment", "start", "charges", "moves", "magic", "shooting", "combat", "reserve"],
  states: ["ready", "fleeing", "lost", "reserve", "away", "hidden", "undeployed"],
  deeds: DEEDS,
  formations: [],
  fields: [
    ...(["state", "at", "facing", "files", "models", "wounds", "in", "garrison", "against", "formation"] as const),
    ...(["fallen", "captured", "calmed", "has", "spells", "tried", "under", "used"] as const),
  ],
  labels: { models: "Models left", wounds: "Wounds on one", length: "Inches" },
};

/** The first list is in the south. */
export class RegimentsUmpire implements Umpire {
  readonly game: Regiments;
  readonly form = FORM;

  constructor(content: RegimentsContent) {
    this.game = new Regiments(content, 0);
  }

  prompt(state: State): Prompt {
    return promptOf(this.game.scripted(state), this.game.wording);
  }

  plan(state: State, draft: Draft): Plan {
    return planOf(this.game.scripted(state), this.game.wording, draft);
  }

  odds(state: State, action: Action): string[] {
    return oddsOf(this.game, state, action);
  }

  cards(state: State): Card[] {
    const battle = this.game.at(state);
    return battle.troops.map((_, unit) => cardOf(battle, unit));
  }

  guides(state: State, unit: number): Guide[] {
    return guidesOf(this.game.at(state), unit);
  }

  reach(state: State, player: Player): Guide[] {
    return reachOf(this.game.at(state), player);
  }

  ideas(from: State, unit: number): Action[] {
    const { game } = this;
    const [state, list] = [from.slice(), new ActionList()];
    const battle = game.at(state);
    const mark = SET_ASIDE[battle.question];
    const host = unit === NONE ? NONE : battle.host(unit);
    if (mark !== undefined && host !== NONE && game.validate(state, actionOf(Order.Hold, host)) === null) {
      for (const other of battle.troops.keys()) if (other !== host) battle.mark(other, mark);
      if (battle.mover !== host) battle.mover = NONE;
    }
    game.candidates(state, list);
    return range(0, list.length)
      .map((index) => list.at(index))
      .filter((action) => game.validate(from, action) === null);
  }

  halt(state: State): Action | null {
    const battle = this.game.at(state);
    const isMoving =
      battle.toMove !== GAME_OVER &&
      battle.question === Question.Move &&
      battle.mover !== NONE &&
      mayBeOrdered(battle, battle.mover);
    return isMoving ? actionOf(Order.Hold, battle.mover) : null;
  }

  reason(state: State, actions: readonly Action[]): string {
    return reasonFor(this.game, state, actions);
  }

  tape(state: State, action: Action): string {
    return tapeWords(this.game.at(state), this.game.wording, action);
  }

  hearing(state: State, dice: Dice): (event: GameEvent) => Heard {
    return hearingOf(this.game.at(state), dice);
  }

  read(state: State): Position {
    return positionOf(this.game.at(state));
  }

  setUp(state: State, position: Position, dice: Dice): void {
    checkForm(position, FORM, "this game");
    setUp(this.game, state, position, dice);
  }

  correct(state: State, position: Position, dice: Dice): void {
    checkForm(position, FORM, "this game");
    correct(this.game, state, position, dice);
  }
}
