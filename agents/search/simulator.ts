import { type Action, ActionList, newAction } from "../../src/core/action.js";
import { GAME_OVER, type Game, newState, type Player, type State } from "../../src/core/game.js";
import { PairedDice } from "../../src/core/paired-dice.js";
import { Rng } from "../../src/core/rng.js";
import type { Guide } from "./guide.js";
import { printOf } from "./recall.js";
import { Tree } from "./tree.js";

/** Plays out one imagined future at a time: down the tree, on by the script, and back up with the guide's value. */
export class Simulator {
  /** The hash of the position that the last root action led to, if the same player is to move in the same turn, or else 0. */
  sequel = 0;
  private readonly tree = new Tree();
  private readonly state: State;
  private readonly dice = new PairedDice();
  private readonly hidden = new Rng();
  private readonly candidates = new ActionList();
  private readonly scripted = newAction();
  private view: State;
  private player: Player = 0;
  /** The player turn at whose end the first reading is taken. */
  private replyTurn = 0;
  private future = 0;
  private turn = 0;
  private readings = 0;
  private readingsTotal = 0;

  constructor(
    private readonly game: Game,
    private readonly guide: Guide,
  ) {
    this.state = newState(game);
    this.view = this.state;
  }

  /** Starts on a new decision with `roots` candidates. */
  begin(view: State, player: Player, roots: number): void {
    const ownTurn = this.game.turn(view) + (this.game.turnOwner(view) === player ? 0 : 1);
    this.view = view;
    this.player = player;
    this.replyTurn = ownTurn + 1;
    this.tree.reset(roots);
  }

  /** Takes over a value that an earlier search found for the same action and future. It sets `sequel` too. */
  recall(action: Action, future: number, value: number): number {
    this.open(action, future);
    return value;
  }

  /** The value of playing `action`, the root's candidate number `root`, with the luck that `future` stands for. */
  simulate(root: number, action: Action, future: number): number {
    const { game, state, tree, candidates } = this;
    this.open(action, future);
    let node = root;
    while (tree.isExpanded(node) && this.goesOn()) {
      game.candidates(state, candidates);
      if (candidates.length === 1) {
        this.play(candidates.at(0));
      } else {
        node = tree.select(node, candidates, game.toMove(state) === this.player);
        this.play(tree.actionOf(node));
      }
    }
    const value = this.playOn();
    tree.backUp(node, value);
    return value;
  }

  /** The value of several actions in a row, with no tree. Any that the dice have made illegal are passed over. */
  follow([first, ...rest]: readonly Action[], future: number): number {
    const { game, state } = this;
    this.open(first, future);
    for (const action of rest)
      if (game.toMove(state) === this.player && game.validate(state, action) === null) this.play(action);
    return this.playOn();
  }

  private playOn(): number {
    while (this.goesOn()) {
      this.game.script(this.state, this.scripted);
      this.play(this.scripted);
    }
    return this.readingsTotal / this.readings;
  }

  private open(action: Action, future: number): void {
    const { game, state, view, player } = this;
    this.future = future;
    this.turn = -1;
    this.readings = 0;
    this.readingsTotal = 0;
    this.hidden.seed(future);
    game.determinize(view, player, this.hidden, state);
    this.play(action);
    this.sequel = game.toMove(state) === player && game.turn(state) === this.turn ? printOf(state) : 0;
  }

  private goesOn(): boolean {
    return this.readings < this.guide.readings;
  }

  private play(action: Action): void {
    const { game, state } = this;
    const turn = game.turn(state);
    if (turn !== this.turn) this.dice.beginTurn(this.future, turn);
    this.turn = turn;
    game.apply(state, action, this.dice);
    this.takeReadings();
  }

  /** An early value misses what a move leads to and a late one is mostly luck. Their mean chooses better than either. */
  private takeReadings(): void {
    const { game, state } = this;
    const isOver = game.toMove(state) === GAME_OVER;
    while (this.goesOn() && (isOver || game.turn(state) > this.replyTurn + this.readings)) {
      this.readingsTotal += this.guide.evaluate(state, this.player);
      this.readings++;
    }
  }
}
