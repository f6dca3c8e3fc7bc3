import { z } from "zod";
import { InputError } from "../core/input-error.js";
import type { Content } from "./content.js";
import { textField } from "./fields.js";
import { type ContentFiles, locate, stemOf } from "./files.js";
import type { Placed } from "./place.js";
import { checkDeployable, loadBattle } from "./regiments/battle.js";
import { loadPack, type Pack } from "./regiments/pack.js";
import { resolveReferences } from "./regiments/references.js";
import type { ArmyList, BattlePlan } from "./regiments/resolved.js";
import { loadAnyList } from "./rosters/load-any-list.js";
import { readYaml } from "./yaml-file.js";

const DEFAULT_SCENARIO = "battleline-2000";

const scenarioSchema = z.strictObject({
  rules: textField.default("whfb8"),
  battle: textField.default("battleline"),
  lists: z.array(textField).length(2),
});

/** Each is a shipped name or a path. `rules` and the two `lists` replace the scenario's own. */
export interface ScenarioChoice {
  scenario?: string;
  rules?: string;
  lists?: readonly string[];
}

/** A scenario file, with the choice's lists in place of its own. It can then be loaded under any pack. */
export class Scenario {
  readonly name: string;
  private readonly file: Placed<z.infer<typeof scenarioSchema>>;

  constructor(
    private readonly choice: ScenarioChoice,
    private readonly files: ContentFiles,
  ) {
    if (choice.lists !== undefined && choice.lists.length !== 2) {
      throw new InputError(`a battle needs two lists, not ${choice.lists.length}.`);
    }
    const path = locate("scenario", choice.scenario ?? DEFAULT_SCENARIO, files);
    this.name = stemOf(path);
    this.file = readYaml(path, "scenario", scenarioSchema, files);
  }

  pack(): Pack {
    const { rules } = this.choice;
    return loadPack(
      rules ?? this.file.value.rules,
      this.files,
      rules === undefined ? this.file.place.at("rules") : undefined,
    );
  }

  battlePath(pack: Pack): string {
    const { value, place } = this.file;
    return locate("battle", value.battle, this.files, place.at("battle"), pack.folders);
  }

  battle(pack: Pack): BattlePlan {
    return loadBattle(this.battlePath(pack), pack, this.files);
  }

  listPaths(pack: Pack): string[] {
    const { lists } = this.choice;
    return (lists ?? this.file.value.lists).map((list, index) =>
      locate(
        "list",
        list,
        this.files,
        lists === undefined ? this.file.place.at("lists", index) : undefined,
        pack.folders,
      ),
    );
  }

  /** Refuses a list that cannot be deployed in the battle. */
  list(path: string, pack: Pack, battle: BattlePlan): ArmyList {
    const loaded = loadAnyList(path, pack, this.files);
    checkDeployable(loaded, battle, pack.rules);
    return loaded.list;
  }

  content(pack: Pack, battle: BattlePlan, lists: Content["lists"]): Content {
    return contentOf(this.name, pack, battle, lists);
  }
}

export function contentOf(scenario: string, pack: Pack, battle: BattlePlan, lists: Content["lists"]): Content {
  return {
    game: "regiments",
    scenario,
    pack: pack.name,
    rules: pack.rules,
    terrainKinds: pack.terrainKinds,
    battle,
    ...resolveReferences(lists, pack),
    lists,
  };
}

export function loadScenario(choice: ScenarioChoice, files: ContentFiles): Content {
  const scenario = new Scenario(choice, files);
  const pack = scenario.pack();
  const battle = scenario.battle(pack);
  const [a, b] = scenario.listPaths(pack).map((path) => scenario.list(path, pack, battle));
  return scenario.content(pack, battle, [a, b]);
}
