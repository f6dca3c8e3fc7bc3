import type { Game, Player, State } from "../../src/core/game.js";
import { TUNING } from "./tuning.js";

/**
 * Shares out a budget for a turn, of milliseconds or of simulations. One covers a player's own turn and their choices in
 * the enemy's, and set-up has its own.
 */
export class Purse {
  private turn = -1;
  /** What is left for this player turn; negative after an overrun. */
  private left = 0;
  private toCome = 0;

  constructor(
    private readonly game: Game,
    private readonly perTurn: number,
  ) {}

  reset(): void {
    this.turn = -1;
    this.left = 0;
  }

  /** Call it at each decision, before `allowance`. */
  open(view: State, player: Player): void {
    const { game, perTurn } = this;
    if (!Number.isFinite(perTurn)) return;
    const turn = game.turn(view);
    if (turn !== this.turn) {
      const reserve = perTurn * TUNING.enemyTurnShare;
      if (turn === 0) this.left = perTurn;
      else if (game.turnOwner(view) === player) this.left = perTurn - reserve;
      else this.left = reserve + (this.turn > 0 && this.turn === turn - 1 ? this.left : 0);
      this.turn = turn;
    }
    this.toCome = game.importanceToCome(view, player);
  }

  /** What a decision may take if it matters `weight` times as much as the usual one. */
  allowance(weight: number): number {
    if (!Number.isFinite(this.perTurn)) return Number.POSITIVE_INFINITY;
    return (Math.max(0, this.left) * weight) / (weight + this.toCome + TUNING.unforeseenDecisions);
  }

  spend(amount: number): void {
    this.left -= amount;
  }
}
