import type { Weights } from "../../../core/script.js";

/** The script's weights, found by self-play. `npm run tune` rewrites them. */
export const TUNED: Weights = {
  breakWorth: 0.371,
  progress: 0.152,
  boldness: 0.0401,
  evadeCost: 0.112,
  gangingUp: 0.235,
  caution: 0.655,
  threat: 0.345,
  shot: 0.0185,
  patience: 1.12,
  leastChance: 0.166,
  bloodlust: 0.104,
  heroism: 0.741,
  objective: 0.516,
};
