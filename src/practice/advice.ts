/** An agent's orders for the rest of a player turn. */
import { newAction } from "../core/action.js";
import type { Agent } from "../core/agent.js";
import { AverageDice } from "../core/average-dice.js";
import { GAME_OVER, newState, type Player } from "../core/game.js";
import type { Position } from "../core/position.js";
import type { Rng } from "../core/rng.js";
import type { Umpire } from "../core/umpire.js";

export interface AdvisedOrder {
  readonly caption: string;
  readonly action: readonly number[];
  readonly words: string;
  readonly reason: string;
  /** What has been taken to happen since the order before: the enemy's answers, and what average dice do. */
  readonly assumes: readonly string[];
}

export function adviseOn(
  umpire: Umpire,
  position: Position,
  agent: Agent,
  rng: Rng,
): { player: Player; orders: AdvisedOrder[] } {
  const { game } = umpire;
  const [state, view, dice, action] = [newState(game), newState(game), new AverageDice(), newAction()];
  const orders: AdvisedOrder[] = [];
  let assumes: string[] = [];
  let hasRolled = false;
  dice.listener = (event): void => {
    if (event.kind === "roll") hasRolled = true;
    else if (hasRolled && event.kind !== "attacks") assumes.push(game.describeEvent(event));
  };
  umpire.setUp(state, position, dice);
  const [turn, player] = [game.turn(state), game.turnOwner(state)];
  const isAsAsked = turn === 2 * position.turn - +(position.first === position.toMove);
  agent.reset?.();
  for (
    let mover = game.toMove(state);
    isAsAsked && mover !== GAME_OVER && game.turn(state) === turn;
    mover = game.toMove(state)
  ) {
    game.determinize(state, mover, rng, view);
    if (mover === player) {
      action.set(agent.choose(view, mover, rng));
      const refusal = game.validate(state, action);
      if (refusal !== null) throw new Error(`The agent gave an illegal order: ${refusal}.`);
      const words = umpire.tape(state, action);
      orders.push({
        caption: game.caption(state),
        action: [...action],
        words,
        reason: umpire.reason(state, [action]),
        assumes,
      });
      assumes = [];
    } else {
      game.script(state, action);
      assumes.push(umpire.tape(state, action));
    }
    hasRolled = false;
    game.apply(state, action, dice);
  }
  return { player: position.toMove === "south" ? 0 : 1, orders };
}
