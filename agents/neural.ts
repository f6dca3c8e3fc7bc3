import type { ActionList } from "../src/core/action.js";
import { GAME_OVER, type Game, type Player, type State } from "../src/core/game.js";
import type { Net } from "../src/net/net.js";
import type { Guide } from "./search/guide.js";
import { TUNING } from "./search/tuning.js";

/** A net's judgement: the gains that its policy expects, and its value. */
export function netsGuide(game: Game, net: Net): Guide {
  return {
    readings: TUNING.readings.net,
    prefer(state: State, player: Player, candidates: ActionList, gains: Float32Array): void {
      net.observe(state, player);
      net.policy(state, candidates, gains);
      gains[0] += TUNING.benefitOfDoubt;
    },
    evaluate(state: State, player: Player): number {
      const guess = game.evaluate(state, player);
      const mover = game.toMove(state);
      if (mover === GAME_OVER) return guess;
      // The net has only ever seen positions from the side that is to move.
      net.observe(state, mover);
      const learned = mover === player ? net.result() : 1 - net.result();
      return guess + TUNING.netValueShare * (learned - guess);
    },
  };
}
