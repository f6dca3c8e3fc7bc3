import { InputError } from "../../core/input-error.js";
import type { Position } from "../../core/position.js";
import type { Rng } from "../../core/rng.js";
import type { ContentFiles } from "../files.js";
import type { ArmyName } from "../market.js";
import { knobRowsOf } from "../pack-layers.js";
import { Place } from "../place.js";
import type {
  BookUnit,
  Coverage,
  CoverageRow,
  Difference,
  KnobRow,
  OpenList,
  PackPart,
  Rulebook,
} from "../rulebook.js";
import { unsimulatedIn } from "../rulebook.js";
import { keyIn } from "./army.js";
import { checkDeployable, loadBattle, withTerrain } from "./battle.js";
import { knobsSchema } from "./knobs.js";
import { listProblems } from "./limits.js";
import { itemsOpenTo, listOf, resolveUnit, upgradePrice, upgradesOpenTo } from "./list.js";
import { openInlineList, openList } from "./open-list.js";
import { GAME, Pack } from "./pack.js";
import { knobWords, packDifferences } from "./pack-diff.js";
import type { ArmyList, BattlePlan, WarmasterContent } from "./resolved.js";
import { type PackFile, packSchema } from "./schemas.js";
import { Shopper } from "./shopper.js";

export function contentOf(
  scenario: string,
  pack: Pack,
  battle: BattlePlan,
  [a, b]: readonly ArmyList[],
): WarmasterContent {
  return {
    game: GAME,
    scenario,
    pack: pack.name,
    rules: pack.rules,
    terrainKinds: pack.terrainKinds,
    battle,
    lists: [a, b],
  };
}

export function warningsAbout(list: ArmyList): string[] {
  const { name, problems } = list;
  const unsimulated = unsimulatedIn(list);
  return [
    ...(unsimulated.length > 0 ? [`${name}: not simulated: ${unsimulated.join(", ")}`] : []),
    ...(problems.length > 0 ? [`${name} is not a legal list: ${problems.join("; ")}`] : []),
  ];
}

export class WarmasterRulebook implements Rulebook<WarmasterContent> {
  readonly game = GAME;
  readonly packSchema = packSchema;
  readonly knobSchema = knobsSchema;
  readonly knobWords = knobWords;
  readonly warnings = warningsAbout;
  readonly name: string;
  readonly path: string;
  readonly description: string | null;
  readonly credits: readonly string[];
  readonly folders: readonly string[];

  constructor(readonly pack: Pack) {
    const top = pack.layers[pack.layers.length - 1];
    this.name = pack.name;
    this.path = top.place.file;
    this.description = top.value.description ?? null;
    this.credits = pack.layers.flatMap(({ value }) => value.credit ?? []);
    this.folders = pack.folders;
  }

  knobs(): KnobRow[] {
    return knobRowsOf(this.pack.layers, knobsSchema, this.pack.rules);
  }

  terrain(): ReturnType<Rulebook["terrain"]> {
    return this.pack.terrainKinds.map(({ name, family, width, depth }) => ({
      kind: name,
      family,
      width: width[1],
      depth: depth[0],
    }));
  }

  armyIds(): string[] {
    return this.pack.ids();
  }

  fieldedIds(): string[] {
    return this.pack.fieldedIds();
  }

  army(reference: string, place: Place): ArmyName {
    const { id, name } = this.pack.army(reference, place);
    return { id, name };
  }

  coverage(reference: string, place: Place): Coverage {
    const army = this.pack.army(reference, place);
    const rowOf = (name: string, isSimulated: boolean): CoverageRow => ({
      name,
      standing: isSimulated ? "sourced" : "unsimulated",
    });
    const named = [army, ...Object.values(army.units), ...Object.values(army.upgrades)].flatMap(
      ({ special = [] }) => special,
    );
    const units = Object.entries(army.units).map(([unit, { name }]) => {
      const ways = [[], ...upgradesOpenTo(army, unit, []).map((upgrade) => [upgrade])];
      return {
        name,
        missing: [
          ...new Set(ways.flatMap((options) => resolveUnit({ unit, options }, army, this.pack, place).unsimulated)),
        ],
      };
    });
    return {
      ...{ army: army.id, name: army.name, items: [], units },
      rules: [...new Set(named)].map((name) => rowOf(name, keyIn(army.rules, name) !== undefined)),
      lores: Object.entries(army.spells).map(([name, { effect }]) => rowOf(name, effect !== undefined)),
      share: units.filter(({ missing }) => missing.length === 0).length / Math.max(1, units.length),
    };
  }

  book(reference: string, place: Place): BookUnit[] {
    const army = this.pack.army(reference, place);
    return Object.entries(army.units).map(([id, { name, type, points }]) => ({
      ...{ id, name, category: type, points, minModels: 1, minAsGuest: 1, isSingle: true, mayLead: false, lores: [] },
      options: upgradesOpenTo(army, id, []).map((upgrade) => {
        const { kind } = army.upgrades[upgrade];
        const group = kind === "monster" || kind === "chariot" ? "mount" : undefined;
        return { name: upgrade, price: String(upgradePrice(army, id, upgrade)), group, isCounted: false };
      }),
      items: itemsOpenTo(army, this.pack, id, []),
    }));
  }

  battle(path: string): BattlePlan {
    const { files } = this.pack;
    if (files.shipped("battle").includes(path))
      throw new InputError(`${path} is not a Warmaster battle. Start from "--scenario warmaster-2000".`);
    return loadBattle(path, this.pack);
  }

  withTerrain(battle: BattlePlan, terrain: Position["terrain"], place: Place): BattlePlan {
    return withTerrain(battle, terrain, this.pack, place);
  }

  isFullSized(): boolean {
    return true;
  }

  readList(path: string, files: ContentFiles = this.pack.files): OpenList<WarmasterContent> {
    return openList(path, this.pack, files);
  }

  inlineList(fields: unknown, place: Place): OpenList<WarmasterContent> {
    return openInlineList(fields, this.pack, place);
  }

  randomList(reference: string, points: number, battle: BattlePlan, rng: Rng): ArmyList {
    const place = new Place("a random list");
    const shopper = new Shopper(this.pack.army(reference, place), this.pack, points, rng);
    shopper.shop();
    if (!shopper.isLegal) throw place.error(`no legal ${shopper.army.name} list of ${points} points was found.`);
    const list = listOf(`${shopper.army.id}-drawn`, shopper.units, points, shopper.army, this.pack, place);
    checkDeployable(list, battle, place);
    return list;
  }

  problems(list: ArmyList, limit: number): string[] {
    const id = this.pack.idOf(list.army);
    return id === undefined ? list.problems : listProblems(list.units, this.pack.army(id, new Place(id)), limit);
  }

  content(scenario: string, battle: BattlePlan, lists: readonly ArmyList[]): WarmasterContent {
    return contentOf(scenario, this.pack, battle, lists);
  }

  differences(variant: WarmasterRulebook): Difference[] {
    return packDifferences(this.pack, variant.pack);
  }

  parts({ pack: variant }: WarmasterRulebook): PackPart[] {
    const { pack } = this;
    const knobs = Object.entries(variant.rules).filter(
      ([knob, value]) => value !== pack.rules[knob as keyof Pack["rules"]],
    );
    const own = variant.layers.filter(({ place }) => !pack.layers.some((layer) => layer.place.file === place.file));
    const specialRules = Object.fromEntries(own.flatMap(({ value }) => Object.entries(value.specialRules)));
    const changes: [string, Partial<PackFile>][] = [
      ...knobs.map(([knob, value]): [string, Partial<PackFile>] => [`${knob}: ${value}`, { rules: { [knob]: value } }]),
      ...own.flatMap(({ value }) => [
        ...Object.entries(value.units).map(([id, patch]): [string, Partial<PackFile>] => [
          id,
          { units: { [id]: patch }, ...(patch.grant.length > 0 && { specialRules }) },
        ]),
        ...(["specialRules", "magicItems", "itemPrices", "terrainKinds"] as const)
          .filter((key) => Object.keys(value[key]).length > 0)
          .map((key): [string, Partial<PackFile>] => [
            key.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`),
            { [key]: value[key] },
          ]),
      ]),
    ];
    return changes.map(([name, fields]) => ({ name, load: () => this.amended(fields, name) }));
  }

  withKnob(knob: string, value: unknown, name: string): Rulebook {
    return this.amended({ rules: { [knob]: value } }, name);
  }

  /** Every Warmaster pack has the same army books. */
  readIdsAs(): void {}

  private amended(fields: Partial<PackFile>, name: string): Rulebook {
    const { pack } = this;
    const layer = { value: { ...packSchema.parse({}), ...fields }, place: new Place(name) };
    return new WarmasterRulebook(new Pack(`${pack.name} with ${name}`, [...pack.layers, layer], pack.files));
  }
}
