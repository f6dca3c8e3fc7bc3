import type { WarmasterContent } from "../../../content/warmaster/resolved.js";
import { type Action, ActionList } from "../../../core/action.js";
import type { Dice, GameEvent, RollEvent } from "../../../core/dice.js";
import type { Player, State } from "../../../core/game.js";
import { range, sumOf } from "../../../core/offers.js";
import type { Position } from "../../../core/position.js";
import type { Card, Draft, Guide, Heard, Plan, Prompt, Umpire } from "../../../core/umpire.js";
import { Order } from "../actions.js";
import type { TableEvent } from "../events.js";
import { mayMove } from "../movement/characters.js";
import { Mark, NONE, Question } from "../state/vocabulary.js";
import { Warmaster } from "../warmaster.js";
import { cardOf } from "./cards.js";
import { guidesOf, reachOf } from "./guides.js";
import { dangerWords, oddsOf } from "./odds.js";
import { planOf } from "./plans.js";
import { promptOf } from "./prompts.js";
import { FORM, positionOf } from "./reading.js";
import { correct, setUp } from "./setting-up.js";

const HEADINGS: Readonly<Record<string, string>> = {
  order: "Orders",
  shots: "To hit",
  attacks: "To hit",
  saves: "Saves",
  casting: "Casting",
  "drive-back": "Drive-backs",
};

/** By each character, to the unit's largest brigade and to it alone. */
function ordersFor({ offers }: Prompt, unit: number): Action[] {
  const offer = offers.find((each) => each.unit === unit && each.action[0] === Order.Command);
  if (offer === undefined) return [];
  const [commanders, brigades] = offer.fields;
  const mates = brigades === undefined ? [[]] : [brigades.settings[0].add, []];
  return commanders.settings.flatMap(({ add }) => mates.map((more) => sumOf(offer.action, add, more)));
}

/** The first list is in the south. */
export class WarmasterUmpire implements Umpire {
  readonly game: Warmaster;
  readonly form = FORM;

  constructor(content: WarmasterContent) {
    this.game = new Warmaster(content, 0);
  }

  prompt(state: State): Prompt {
    return promptOf(this.game.at(state));
  }

  plan(state: State, draft: Draft): Plan {
    return planOf(this.game.thinking(state), draft);
  }

  odds(state: State, action: Action): string[] {
    return oddsOf(this.game.at(state), action);
  }

  cards(state: State): Card[] {
    const table = this.game.at(state);
    return table.troops.map((_, unit) => cardOf(table, unit));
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
    const table = game.at(state);
    if (unit !== NONE && table.question === Question.Initiative) table.cursor = unit;
    if (unit !== NONE && table.question === Question.Aftermath) table.subject = unit;
    if (table.question === Question.Characters && table.hasCharacter(table.toMove, unit) && mayMove(table, unit))
      for (const other of table.armies[table.toMove].characters) if (other !== unit) table.mark(other, Mark.Acted);
    const orders = table.question === Question.Order ? ordersFor(promptOf(table), unit) : [];
    game.candidates(state, list);
    return [...range(0, orders.length > 0 ? 1 : list.length).map((index) => list.at(index)), ...orders].filter(
      (action) => game.validate(from, action) === null,
    );
  }

  /** No move here is made in parts. */
  halt(): null {
    return null;
  }

  reason(state: State, [first]: readonly Action[]): string {
    const mind = this.game.thinking(state);
    const isMove = mind.table.question === Question.Move && (first[0] === Order.Move || first[0] === Order.MoveAll);
    return (isMove ? dangerWords(mind, first) : oddsOf(mind.table, first)).join(" ");
  }

  tape(state: State, action: Action): string {
    return this.game.describeAction(state, action);
  }

  hearing(_: State, dice: Dice): (event: GameEvent) => Heard {
    const { units } = this.game;
    return (heard): Heard => {
      const event = heard as TableEvent | RollEvent;
      const heading = event.kind === "roll" ? HEADINGS[event.purpose] : undefined;
      return {
        roller: heading === undefined || dice.roller < 0 ? undefined : { player: units[dice.roller].player, heading },
        hurt: event.kind === "hits" ? { unit: event.unit, wounds: event.amount } : undefined,
        endsBout: ["score", "driven", "obeys", "fails"].includes(event.kind),
      };
    };
  }

  read(state: State): Position {
    return positionOf(this.game.at(state));
  }

  setUp(state: State, position: Position, dice: Dice): void {
    setUp(this.game.playing(state, dice), position);
  }

  correct(state: State, position: Position, dice: Dice): void {
    correct(this.game.playing(state, dice), position);
  }
}
