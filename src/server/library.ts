/** Reads packs, battles and lists for the page, and makes battles of them. */

import { createHash, randomBytes } from "node:crypto";
import type { Content } from "../content/content.js";
import { isShipped, locate, stemOf } from "../content/files.js";
import { reviewList } from "../content/list-rules/review.js";
import { contentOf, Scenario, type ScenarioChoice } from "../content/load-scenario.js";
import { Place } from "../content/place.js";
import { loadPosition, type OpenedList, openInlineList, placeComplaint } from "../content/position-file.js";
import { armyBookOf, type BookUnit } from "../content/regiments/army-book.js";
import { checkDeployable, loadBattle, withTerrain } from "../content/regiments/battle.js";
import { guestsFor } from "../content/regiments/list-entry.js";
import { listProblems } from "../content/regiments/list-problems.js";
import { loadPack, type Pack } from "../content/regiments/pack.js";
import { remindersOf } from "../content/regiments/reminders.js";
import type { BattlePlan } from "../content/regiments/resolved.js";
import { shippedFor } from "../content/regiments/shipped.js";
import { loadAnyList } from "../content/rosters/load-any-list.js";
import { unsimulatedIn } from "../content/warnings.js";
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
  private readonly packs = new Map<string, Pack>();

  /** What `choice` names is read now, so that a fault in it stops the command. */
  constructor(choice: ScenarioChoice) {
    const { opening } = this.fence;
    const scenario = new Scenario(choice, opening);
    const pack = scenario.pack();
    const battle = scenario.battle(pack);
    const lists = scenario.listPaths(pack);
    for (const path of lists) scenario.list(path, pack, battle);
    // Armies are read when they are first wanted, and a pack may have some of its own.
    if (choice.rules !== undefined || choice.scenario !== undefined)
      for (const id of pack.armies.ids()) pack.armies.named(id, new Place(id));
    const named = (kind: "pack" | "battle" | "list", path: string): string =>
      isShipped(kind, path, opening) ? stemOf(path) : path;
    const rules = named("pack", pack.layers[pack.layers.length - 1].place.file);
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
    return {
      battles: [...new Set([...(rules === usual.rules ? [usual.battle] : []), ...shipped("battle")])],
      lists: [...new Set([...(rules === usual.rules ? usual.lists : []), ...shipped("list")])],
      armies: pack.armies.ids().map((id) => ({ id, name: pack.armies.named(id, new Place(id)).name })),
      terrain: pack.terrainKinds.map(({ name, family, size, depth }) => ({
        kind: name,
        family,
        width: size[1],
        depth: depth ?? size[0],
      })),
    };
  }

  book(rules: string, army: string): BookUnit[] {
    return armyBookOf(this.pack(rules).armies.named(army, new Place("army")));
  }

  check(rules: string, source: ListSource): CheckedList {
    const pack = this.pack(rules);
    const { list: read, army, native, notes } = this.list(pack, source);
    const { list } = reviewList(read, army, pack, { stated: native.points });
    const limit = list.pointsLimit ?? list.points;
    const unsimulated = unsimulatedIn(list);
    return {
      native: openInlineList({ ...native, name: list.name }, pack, new Place(list.name)).native as NativeList,
      ...{ armyName: list.armyName, points: list.points, limit },
      units: list.units.map((unit) => {
        const { id, name, models, points } = unit;
        return { id, name, models, points, guests: guestsFor(unit, army).map((guest) => guest.id) };
      }),
      problems: listProblems(list, pack.rules, limit),
      notes: [
        ...notes.map(shown),
        ...(list.cautions ?? []),
        ...(unsimulated.length > 0 ? [`Not simulated: ${unsimulated.join(", ")}`] : []),
      ],
    };
  }

  /** The terrain that a seed rolls. */
  table(rules: string, battle: string, tableSeed: number): Scene {
    const pack = this.pack(rules);
    const { list } = this.list(pack, { shipped: this.contents(rules).lists[0] });
    const game = createGame(contentOf(battle, pack, this.battle(pack, battle), [list, list]), 0);
    const state = newState(game);
    game.start(state, tableSeed, new Dice());
    const scene = game.draw(state);
    return { ...scene, terrain: scene.terrain.filter(({ family }) => family !== "objective"), blocks: [] };
  }

  setUp(request: Exclude<NewGame, { parent: number }>): Setup {
    if ("bytes" in request) return this.fromPosition(request.file, request.bytes, request.terms);
    const { rules, battle, terrain, tableSeed, terms } = request;
    const pack = this.pack(rules);
    const usual = this.battle(pack, battle);
    const plan = terrain === undefined ? usual : withTerrain(usual, terrain, pack, new Place("The table"));
    const lists = request.lists.map((source) => this.list(pack, source));
    for (const list of lists) checkDeployable(list, plan, pack.rules);
    const content = contentOf(battle, pack, plan, [lists[0].list, lists[1].list]);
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

  private pack(rules: string): Pack {
    const pack = this.packs.get(rules) ?? loadPack(rules, this.fence.files);
    this.packs.set(rules, pack);
    return pack;
  }

  private battle(pack: Pack, name: string): BattlePlan {
    const { files } = this.fence;
    return loadBattle(locate("battle", name, files, undefined, pack.folders), pack, files);
  }

  private list(pack: Pack, source: ListSource): OpenedList {
    const { fence } = this;
    if ("native" in source) return openInlineList(source.native, pack, new Place("The list"));
    if ("bytes" in source)
      return fence.withSent(source.file, source.bytes, (path, files) => loadAnyList(path, pack, files));
    return loadAnyList(locate("list", source.shipped, fence.files, undefined, pack.folders), pack, fence.files);
  }
}

interface Makings {
  readonly rules: string;
  readonly battle: string;
  readonly lists: readonly OpenedList[];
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
    reminders: lists.map(({ list, army }) => remindersOf(list, army, content.lores)),
  };
}
