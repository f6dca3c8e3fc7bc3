import { loadRulebook, loadScenario } from "../../../src/content/games.js";
import { nodeFiles } from "../../../src/content/node-files.js";
import type { WarmasterContent } from "../../../src/content/warmaster/resolved.js";
import { Rng } from "../../../src/core/rng.js";

export const STANDARD = loadScenario({ scenario: "warmaster-2000" }, nodeFiles) as WarmasterContent;
export const RULEBOOK = loadRulebook("warmaster", nodeFiles);
const LATER = loadRulebook("warmaster-2", nodeFiles);

/** Two random legal lists of any armies, in any battle. */
export function drawnBattle(draw: number, pack = "warmaster", rules = {}): WarmasterContent {
  const rulebook = pack === "warmaster" ? RULEBOOK : LATER;
  const rng = new Rng(draw, 16);
  const battles = nodeFiles.shipped("battle", "warmaster");
  const battle = rulebook.battle(battles[draw % battles.length]);
  const armies = draw % 3 === 2 ? rulebook.armyIds() : rulebook.fieldedIds();
  const lists = [0, 1].map(() =>
    rulebook.randomList(armies[rng.below(armies.length)], 1000 * (1 + (draw % 2)), battle, rng),
  );
  const content = rulebook.content(`draw ${draw}`, battle, lists) as WarmasterContent;
  return { ...content, rules: { ...content.rules, ...rules } };
}

/** Every knob that changes which rules apply. */
export const OTHER_KNOBS = {
  ...{
    "setup.deployment": "scouting",
    "command.blunders": "end-phase",
    "command.firstOrderBonus": 1,
    "command.maxOrders": 5,
  },
  ...{
    "movement.lightCavalryEvade": true,
    "combat.advanceBonus": true,
    "combat.partlyDefended": true,
    "combat.rounds": 3,
  },
  "combat.pursueFaster": "not-into-front",
};
