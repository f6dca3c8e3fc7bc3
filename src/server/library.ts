/** Reads packs, battles and lists for the page, and makes battles of them. */

import { createHash, randomBytes } from "node:crypto";
import { type Content, USUAL } from "../content/content.js";
import { isShipped, locate, stemOf } from "../content/files.js";
import { deployable, loadRulebook } from "../content/games.js";
import { Place } from "../content/place.js";
import { loadPosition, openInlineList, placeComplaint } from "../content/position-file.js";
import { type BookUnit, type OpenList, type Rulebook, unsimulatedIn } from "../content/rulebook.js";
import { Scenario, type ScenarioChoice } from "../content/scenario-file.js";
import { shippedFor } from "../content/shipped.js";
import { AverageDice } from "../core/average-dice.js";
import { Dice } from "../core/dice.js";
import { newState } from "../core/game.js";
import { InputError } from "../core/input-error.js";
import type { Position } from "../core/position.js";
import type { Scene } from "../core/scene.js";
import { createGame, createUmpire } from "../games/index.js";
import type { Setup } from "../harness/practice-store.js";
import type { Catalogue, CheckedList, ListSource, NativeList, NewGame, PackContents } from "../practice/requests.js";
import { DEFAULT_LEVEL, SAVED_FORMAT, type Terms } from "../practice/saved-game.js";
import { Fence, shown } from "./files.js";

const FIRST: Catalogue["first"] = {
  rules: "whfb8",
  battle: "small-field",
  lists: ["empire-starter", "orcs-and-goblins-starter"],
  level: "recruit",
};
const SEED_BYTES = 12;

export function freshDice(): Pick<Setup, "seed" | "seal"> {
  const seed = randomBytes(SEED_BYTES).toString("hex");
  return { seed, seal: createHash("sha256").update(seed).digest("hex") };
}

export class Library {
  readonly catalogue: Catalogue;
  private readonly fence = new Fence();
  private readonly packs = new Map<string, Rulebook>();

  /** What `choice` names is read now, so that a fault in it stops the command. */
  constructor(choice: ScenarioChoice) {
    const { opening } = this.fence;
    const scenario = new Scenario(choice, opening);
    const pack = loadRulebook(scenario.packPath, opening);
    const battle = pack.battle(scenario.battlePath(pack));
    const lists = scenario.listPaths(pack);
    for (const path of lists) deployable(path, pack, battle);
    // Armies are read when they are first wanted, and a pack may have some of its own.
    if (choice.rules !== undefined || choice.scenario !== undefined)
      for (const id of pack.armyIds()) pack.army(id, new Place(id));
    const named = (kind: "pack" | "battle" | "list", path: string): string =>
      isShipped(kind, path, opening) ? stemOf(path) : path;
    const rules = named("pack", pack.path);
    const usual = {
      rules,
      battle: named("battle", scenario.battlePath(pack)),
      lists: lists.map((path) => named("list", path)),
      level: DEFAULT_LEVEL,
    };
    this.catalogue = { packs: [...new Set([rules, ...opening.shipped("pack").map(stemOf)])], usual, first: FIRST };
  }

  contents(rules: string): PackContents {
    const pack = this.pack(rules);
    const { usual } = this.catalogue;
    const shipped = (kind: "battle" | "list"): string[] => shippedFor(kind, pack, this.fence.files).map(stemOf);
    const first = shipped("battle").filter((name) => name === USUAL[pack.game].battle);
    return {
      game: pack.game,
      battles: [...new Set([...(rules === usual.rules ? [usual.battle] : []), ...first, ...shipped("battle")])],
      lists: [...new Set([...(rules === usual.rules ? usual.lists : []), ...shipped("list")])],
      armies: pack.armyIds().map((id) => ({ id, name: pack.army(id, new Place(id)).name })),
      terrain: pack.terrain(),
    };
  }

  book(rules: string, army: string): BookUnit[] {
    return this.pack(rules).book(army, new Place("army"));
  }

  check(rules: string, source: ListSource): CheckedList {
    const pack = this.pack(rules);
    const { native, notes, review } = this.list(pack, source);
    const { list, limit, problems, cautions, units } = review();
    const unsimulated = unsimulatedIn(list);
    const book = pack.armyIds().includes(list.army) ? this.book(rules, list.army) : [];
    const isSingle = (id: string): boolean => book.some((unit) => unit.isSingle && `${list.army}/${unit.id}` === id);
    return {
      native: openInlineList({ ...native, name: list.name }, pack, new Place(list.name)).native as NativeList,
      ...{ armyName: list.armyName, points: list.points, limit },
      units: list.units.map(({ id, name, models, points }, index) => ({
        id,
        name,
        models: isSingle(id) ? 1 : models,
        points,
        guests: units[index].guests,
      })),
      problems,
      notes: [
        ...notes.map(shown),
        ...cautions,
        ...(unsimulated.length > 0 ? [`Not simulated: ${unsimulated.join(", ")}`] : []),
      ],
    };
  }

  /** The terrain that a seed rolls. */
  table(rules: string, battle: string, tableSeed: number): Scene {
    const pack = this.pack(rules);
    const { list } = this.list(pack, { shipped: this.contents(rules).lists[0] });
    const game = createGame(pack.content(battle, this.battle(pack, battle), [list, list]), 0);
    const state = newState(game);
    game.start(state, tableSeed, new Dice());
    const scene = game.draw(state);
    return {
      ...scene,
      terrain: scene.terrain.filter(({ family, isFixed }) => isFixed || family !== "objective"),
      blocks: [],
    };
  }

  setUp(request: Exclude<NewGame, { parent: number }>): Setup {
    if ("bytes" in request) return this.fromPosition(request.file, request.bytes, request.terms);
    const { rules, battle, terrain, tableSeed, terms } = request;
    const pack = this.pack(rules);
    const usual = this.battle(pack, battle);
    const plan = terrain === undefined ? usual : pack.withTerrain(usual, terrain, new Place("The table"));
    const lists = request.lists.map((source) => this.list(pack, source));
    for (const list of lists) list.checkDeployable(plan);
    const content = pack.content(battle, plan, [lists[0].list, lists[1].list]);
    return setupOf({ rules, battle, lists, content }, terms, tableSeed, null);
  }

  private fromPosition(name: string, bytes: string, terms: Terms): Setup {
    return this.fence.withSent(name, bytes, (path, files) => {
      const read = loadPosition(path, files);
      const umpire = createUmpire(read.content);
      try {
        umpire.setUp(newState(umpire.game), read.position, new AverageDice());
      } catch (error) {
        throw error instanceof InputError ? new InputError(placeComplaint(error.message, read.place)) : error;
      }
      return setupOf(read, terms, 0, read.position);
    });
  }

  private pack(rules: string): Rulebook {
    const pack = this.packs.get(rules) ?? loadRulebook(rules, this.fence.files);
    this.packs.set(rules, pack);
    return pack;
  }

  private battle(pack: Rulebook, name: string): Content["battle"] {
    const { files } = this.fence;
    return pack.battle(locate("battle", name, files, undefined, pack.folders));
  }

  private list(pack: Rulebook, source: ListSource): OpenList {
    const { fence } = this;
    if ("native" in source) return openInlineList(source.native, pack, new Place("The list"));
    if ("bytes" in source)
      return fence.withSent(source.file, source.bytes, (path, files) => pack.readList(path, files));
    return pack.readList(locate("list", source.shipped, fence.files, undefined, pack.folders));
  }
}

interface Makings {
  readonly rules: string;
  readonly battle: string;
  readonly lists: readonly OpenList[];
  readonly content: Content;
}

function setupOf(
  { rules, battle, lists, content }: Makings,
  terms: Terms,
  tableSeed: number,
  opening: Position | null,
): Setup {
  return {
    ...{ format: SAVED_FORMAT, terms, content, tableSeed, opening, parent: null, ...freshDice() },
    sources: { rules, battle, lists: lists.map(({ native, list }) => ({ ...native, name: list.name })) },
    reminders: lists.map(({ reminders }) => reminders(content)),
  };
}
