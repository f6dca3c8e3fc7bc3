/** The search's tuned constants. Values are on the scale of `Game.evaluate`, where a whole game is worth 1. */
export const TUNING = {
  /** The most candidates that are tried at all. A budget of n simulations tries the root of `breadth` times n. */
  rootWidth: 10,
  breadth: 1,
  /** `Guide.readings`. A net sees further than the game's own evaluation, so its simulations can stop sooner. */
  readings: { script: 3, net: 2 },
  /** Without a net, a candidate is taken to lose these: by the log of its rank, and the root of its regret in armies. */
  costOfRank: 0.001,
  costOfRegret: 0.07,
  /** The standard deviation of the error in a first guess at a gain: the least, and what it grows by with the noise. */
  leastSpread: 0.005,
  spreadOfNoise: 0.3,
  /** Before any evidence, the standard deviation of one simulated gain, and how many simulations that guess is worth. */
  noiseGuess: 0.1,
  noiseGuessWeight: 2,
  /** A decision's weight in the turn's budget is its stakes over the usual ones, to this power and within these bounds. */
  usualStakes: 0.007,
  partiality: 1,
  leastWeight: 0.1,
  mostWeight: 5,
  /** A budget is shared out as if this many more decisions were to come than the game expects. */
  unforeseenDecisions: 0.2,
  /** A node below the root follows the script for this many visits, then tries one more candidate at each doubling. */
  expandAfter: 16,
  /** The weight of the exploration term below the root. */
  exploration: 0.05,
  /** The share of a turn's budget that is kept back for choices in the enemy's turn. */
  enemyTurnShare: 0.12,
  /** The net's part in the value of a leaf; `Game.evaluate` has the rest. */
  netValueShare: 0.85,
  /** The best of many guesses is probably too high, so the script's choice is given this start over a net's others. */
  benefitOfDoubt: 0.001,
} as const;
