import type { Weights } from "../../../core/script.js";

/** A beginner's habits, as changes to the frozen weights. */
export const NOVICE: Weights = {
  // He hardly notices what can charge him, and races his fast troops ahead of the line.
  "move.caution.block": 0.3,
  "move.caution.missile": 0.3,
  "move.caution.shock": 0.3,
  "move.caution.light": 0.3,
  "move.caution.character": 0.5,
  "move.lesserThreats": 0,
  "move.leash.block": 20,
  "move.leash.shock": 30,
  "move.stupidity": 0,
  "move.hazard": 0.02,
  // He charges whatever is in reach, whatever the odds, and thinks little of flanks.
  "charge.failing": 0,
  "charge.longShot": 0,
  "charge.appetite.block": 0.3,
  "charge.appetite.shock": 0.3,
  "charge.appetite.light": 0.15,
  "charge.notShooting": 0,
  "fight.laterRounds": 0,
  "move.flankPrize": 0.04,
  // He never thinks of fleeing, always pursues, and spends his scroll and his dice on the first spell.
  "react.fleeing": 0.8,
  "react.feigning": 0.3,
  "pursuit.order": 0,
  "magic.scroll": 25,
  "magic.savingDice": 0.25,
  "magic.miscast": 0.04,
};
