// Prints what a game costs as the armies grow. Each is one brigade of about 500 points, repeated. Build first.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { suitV8ToEngine } from "../dist/src/cli/v8-flags.js";
import { loadScenario, runMatch } from "../dist/src/index.js";

const BRIGADES = {
  empire: [
    ["captain-of-the-empire"],
    ["halberdiers", 20],
    ["crossbowmen", 10],
    ["knightly-orders", 5],
    ["great-cannon"],
  ],
  "orcs-and-goblins": [
    ["orc-shaman"],
    ["orc-boyz", 30],
    ["night-goblins", 30],
    ["orc-boar-boyz", 5],
    ["goblin-rock-lobber"],
  ],
};
const SIZES = [
  { brigades: 1, width: 48, games: 10_000 },
  { brigades: 4, width: 72, games: 4000 },
  { brigades: 10, width: 180, games: 1200 },
];

suitV8ToEngine();
const folder = mkdtempSync(join(tmpdir(), "sandtable-scaling-"));

function write(name, fields) {
  writeFileSync(join(folder, name), JSON.stringify(fields));
  return join(folder, name);
}

function listOf([army, brigade], brigades) {
  const units = Array(brigades).fill(brigade.map(([unit, models]) => ({ unit, models })));
  return write(`${army}.json`, { army, units: units.flat() });
}

try {
  for (const { brigades, width, games } of SIZES) {
    const lists = Object.entries(BRIGADES).map((army) => listOf(army, brigades));
    const battle = write("battle.json", { width, randomTerrain: "club" });
    const content = loadScenario({ scenario: write("scenario.json", { rules: "whfb8", battle, lists }) });
    // The first half warms the engine up. Games arrive in batches, so the clock starts at the end of one.
    const arrivals = [];
    const onGame = () => arrivals.push(performance.now());
    const match = { content, agents: ["scripted", "scripted"], games, seed: "scaling", workers: 1, onGame };
    const { errors } = await runMatch({ ...match, db: join(folder, "games.db") });
    const first = arrivals.findIndex((time, game) => game >= games / 2 && time - arrivals[game - 1] > 20);
    const ms = (arrivals.at(-1) - arrivals[first - 1]) / (games - first);
    const points = content.lists.map((list) => list.points).join(" v ");
    console.log(`${points} points, ${10 * brigades} units: ${ms.toFixed(2)} ms a game, ${errors} errors`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
