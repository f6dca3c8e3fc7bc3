import { type Action, newAction } from "../src/core/action.js";
import type { Agent } from "../src/core/agent.js";
import type { State } from "../src/core/game.js";
import type { Script } from "../src/core/script.js";

/** Plays one of the game's own scripts. */
export function scriptedAgent(script: Script): Agent {
  const action = newAction();
  return {
    isForgetful: true,
    choose(view: State): Action {
      script(view, action);
      return action;
    },
  };
}
