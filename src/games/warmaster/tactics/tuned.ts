import type { Weights } from "../../../core/script.js";

/** The script's weights, found by self-play. `npm run tune` rewrites them. */
export const TUNED: Weights = {
  breakWorth: 0.376,
  progress: 0.155,
  boldness: 0.0416,
  evadeCost: 0.113,
  gangingUp: 0.224,
  caution: 0.642,
  threat: 0.343,
  shot: 0.0186,
  patience: 1.09,
  leastChance: 0.159,
  bloodlust: 0.0959,
  heroism: 0.733,
  objective: 0.514,
};
