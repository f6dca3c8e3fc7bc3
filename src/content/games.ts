/** Each game's content, behind the contracts that the commands know. */

import { InputError } from "../core/input-error.js";
import { type Content, DEFAULT_GAME, GAME_IDS, type GameId, USUAL } from "./content.js";
import type { Fight, FightFlags } from "./fight.js";
import { type ContentFiles, locate, remembering } from "./files.js";
import type { Market, MarketChoice } from "./market.js";
import type { Place } from "./place.js";
import { RegimentsMarket } from "./regiments/market/market.js";
import { loadPack as loadRegiments } from "./regiments/pack.js";
import { RegimentsRulebook } from "./regiments/rulebook.js";
import { contentWarnings as regimentsWarnings } from "./regiments/warnings.js";
import { loadFight as regimentsFight } from "./rosters/fight-file.js";
import type { Rulebook } from "./rulebook.js";
import { gameOfPack, Scenario, type ScenarioChoice } from "./scenario-file.js";
import { loadFight as warmasterFight } from "./warmaster/fight.js";
import { WarmasterMarket } from "./warmaster/market.js";
import { loadPack as loadWarmaster } from "./warmaster/pack.js";
import { WarmasterRulebook, warningsAbout } from "./warmaster/rulebook.js";
import { gameNamed, peekYaml } from "./yaml-file.js";

interface Publisher {
  rulebook(path: string, files: ContentFiles): Rulebook;
  market(choice: MarketChoice, files: ContentFiles): Market;
  fight(path: string | undefined, flags: FightFlags, files: ContentFiles): Fight;
}

const PUBLISHERS: Readonly<Record<GameId, Publisher>> = {
  regiments: {
    rulebook: (path, files) => new RegimentsRulebook(loadRegiments(path, files), files),
    market: (choice, files) => new RegimentsMarket(choice, files),
    fight: regimentsFight,
  },
  warmaster: {
    rulebook: (path, files) => new WarmasterRulebook(loadWarmaster(path, files)),
    market: (choice, files) => new WarmasterMarket(choice, files),
    fight: warmasterFight,
  },
};

/** `from` is the field that names the pack, when a file does. */
export function loadRulebook(nameOrPath: string, given: ContentFiles, from?: Place): Rulebook {
  const files = remembering(given);
  const path = locate("pack", nameOrPath, files, from);
  return PUBLISHERS[gameOfPack(path, files)].rulebook(path, files);
}

export function checkSameGame(a: Rulebook, b: Rulebook): void {
  if (a.game === b.game) return;
  throw new InputError(
    `${a.name} is for ${USUAL[a.game].title} and ${b.name} is for ${USUAL[b.game].title}, so they cannot be compared.`,
  );
}

export function loadMarket(choice: MarketChoice, given: ContentFiles): Market {
  const files = remembering(given);
  return PUBLISHERS[new Scenario(choice, files).game].market(choice, files);
}

export function loadFight(path: string | undefined, flags: FightFlags, given: ContentFiles): Fight {
  const files = remembering(given);
  const file = path === undefined ? undefined : peekYaml(files.resolve(path), "fight", files);
  const rules = flags.rules ?? file?.value.rules;
  const from = flags.rules === undefined ? file?.place.at("rules") : undefined;
  const sides = [flags.a ?? file?.value.a, flags.b ?? file?.value.b].filter((side) => typeof side === "string");
  const implied = GAME_IDS.find((id) => sides.some((side) => side.toLowerCase().startsWith(`${id}:`))) ?? DEFAULT_GAME;
  const stated = file === undefined ? implied : gameNamed(file.value.game ?? implied, file.place);
  const game = typeof rules === "string" ? gameOfPack(locate("pack", rules, files, from), files) : stated;
  return PUBLISHERS[game].fight(path, flags, files);
}

/** Refuses a list that cannot be deployed in the battle. */
export function deployable(path: string, rulebook: Rulebook, battle: Content["battle"]): Content["lists"][number] {
  const opened = rulebook.readList(path);
  opened.checkDeployable(battle);
  return opened.list;
}

export function loadScenario(choice: ScenarioChoice, given: ContentFiles): Content {
  const files = remembering(given);
  const scenario = new Scenario(choice, files);
  const rulebook = loadRulebook(scenario.packPath, files);
  const battle = rulebook.battle(scenario.battlePath(rulebook));
  const lists = scenario.listPaths(rulebook).map((path) => deployable(path, rulebook, battle));
  return rulebook.content(scenario.name, battle, lists);
}

/** What a user should know before trusting a result: the rules that are left out, and why a list is illegal. */
export function contentWarnings(content: Content): string[] {
  return content.game === "regiments" ? regimentsWarnings(content) : [...new Set(content.lists.flatMap(warningsAbout))];
}
