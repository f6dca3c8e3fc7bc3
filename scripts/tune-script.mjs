// Tunes the script's weights by self-play, starting from today's, and rewrites them after every round.

import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { suitV8ToEngine, suitV8ToManyArmies } from "../dist/src/cli/v8-flags.js";
import { USUAL } from "../dist/src/content/content.js";
import { HELD_OUT, MAIN_PACKS } from "../dist/src/content/field.js";
import { createGame, loadScenario } from "../dist/src/index.js";
import { tuneWeights } from "../dist/src/training/tuning.js";

const { values } = parseArgs({
  options: {
    game: { type: "string", default: "regiments" },
    rounds: { type: "string", default: "36" },
    seed: { type: "string", default: "tune" },
    usual: { type: "string", default: "24" },
    workers: { type: "string", default: String(availableParallelism()) },
    frozen: { type: "boolean", default: false },
  },
});
const BATTLES_PER_ROUND = 32;

function whole(name, least, most) {
  const value = Number(values[name]);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  console.error(`--${name} must be a whole number from ${least} to ${most}, not "${values[name]}".`);
  process.exit(2);
}

if (!Object.hasOwn(USUAL, values.game)) {
  console.error(`--game must be ${Object.keys(USUAL).join(" or ")}, not "${values.game}".`);
  process.exit(2);
}
const { scenario, pack } = USUAL[values.game];
const rounds = whole("rounds", 1, 10_000);
const { dials, current, frozen } = createGame(loadScenario({ scenario }), 0).scripts;

suitV8ToEngine();
suitV8ToManyArmies();
await tuneWeights({
  dials,
  from: values.frozen ? frozen.v1 : current,
  field: values.game === "regiments" ? { packs: MAIN_PACKS, heldOut: HELD_OUT } : { packs: [pack], heldOut: [] },
  seed: values.seed,
  rounds,
  battlesPerRound: BATTLES_PER_ROUND,
  usualBattles: whole("usual", 0, BATTLES_PER_ROUND),
  workers: whole("workers", 1, 256),
  onRound(round, weights) {
    const lines = Object.entries(weights).map(([name, value]) => `  "${name}": ${value},\n`);
    writeFileSync(
      new URL(`../src/games/${values.game}/tactics/tuned.ts`, import.meta.url),
      `import type { Weights } from "../../../core/script.js";\n\n` +
        "/** The script's weights, found by self-play. `npm run tune` rewrites them. */\n" +
        `export const TUNED: Weights = {\n${lines.join("")}};\n`,
    );
    console.error(`Round ${round + 1} of ${rounds}`);
  },
});
