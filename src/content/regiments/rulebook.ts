import type { Position } from "../../core/position.js";
import type { Rng } from "../../core/rng.js";
import { type ContentFiles, stemOf } from "../files.js";
import { reviewList } from "../list-rules/review.js";
import type { ArmyName } from "../market.js";
import { Place } from "../place.js";
import { loadAnyList, type ReadList } from "../rosters/load-any-list.js";
import type { BookUnit, Coverage, Difference, KnobRow, ListReview, OpenList, PackPart, Rulebook } from "../rulebook.js";
import { validate } from "../validate.js";
import { armyBookOf } from "./army-book.js";
import { checkDeployable, isFullSized, loadBattle, withTerrain } from "./battle.js";
import { coverageOf } from "./coverage.js";
import { knobRows, knobValue } from "./knob-words.js";
import { knobsSchema } from "./knobs.js";
import { listSchema, resolveList } from "./list.js";
import { guestsFor } from "./list-entry.js";
import { listProblems } from "./list-problems.js";
import type { Pack } from "./pack.js";
import { packDifferences } from "./pack-diff.js";
import { partsOf, withKnob } from "./pack-parts.js";
import { packSchema } from "./pack-schema.js";
import { roundPoints } from "./price.js";
import { randomList } from "./random-list.js";
import { contentOf } from "./references.js";
import { remindersOf } from "./reminders.js";
import type { ArmyList, BattlePlan, RegimentsContent } from "./resolved.js";
import { warningsAbout } from "./warnings.js";

const HEADINGS = { lord: "Lords", hero: "Heroes", core: "Core", special: "Special", rare: "Rare" } as const;

function sharesOf({ units }: ArmyList, limit: number): string {
  const parts = Object.entries(HEADINGS).map(([category, title]) => {
    const spent = roundPoints(units.reduce((sum, unit) => sum + (unit.category === category ? unit.points : 0), 0));
    return `${title} ${spent} (${((100 * spent) / limit).toFixed(1)}%)`;
  });
  return parts.join(", ");
}

function reviewOf(read: ReadList, pack: Pack, points?: number): ListReview<ArmyList> {
  const { list, tallies } = reviewList(read.list, read.army, pack, { stated: read.native.points, fixed: points });
  const limit = list.pointsLimit ?? list.points;
  return {
    ...{ list, limit, tallies, counted: "Models", summary: sharesOf(list, limit), cautions: list.cautions ?? [] },
    problems: listProblems(list, pack.rules, limit),
    units: list.units.map((unit) => {
      const { category, general } = unit;
      return { category, general, heading: HEADINGS[category], guests: guestsFor(unit, read.army).map(({ id }) => id) };
    }),
    names: list.units.flatMap((unit) => [unit, ...unit.attached.map((each) => each.unit)]).map(({ name }) => name),
  };
}

export class RegimentsRulebook implements Rulebook<RegimentsContent> {
  readonly game = "regiments";
  readonly packSchema = packSchema;
  readonly knobSchema = knobsSchema;
  readonly knobWords = knobValue;
  readonly isFullSized = isFullSized;
  readonly name: string;
  readonly path: string;
  readonly description: string | null;
  readonly credits: readonly string[];
  readonly folders: readonly string[];

  constructor(
    readonly pack: Pack,
    private readonly files: ContentFiles,
  ) {
    const top = pack.layers[pack.layers.length - 1];
    this.name = pack.name;
    this.path = top.place.file;
    this.description = top.value.description ?? null;
    this.credits = pack.layers.flatMap(({ value }) => value.credit ?? []);
    this.folders = pack.folders;
  }

  knobs(): KnobRow[] {
    return knobRows(this.pack);
  }

  terrain(): ReturnType<Rulebook["terrain"]> {
    return this.pack.terrainKinds.map(({ name, family, size, depth }) => ({
      kind: name,
      family,
      width: size[1],
      depth: depth ?? size[0],
    }));
  }

  armyIds(): string[] {
    return this.pack.armies.ids();
  }

  fieldedIds(): string[] {
    return this.armyIds();
  }

  army(reference: string, place: Place): ArmyName {
    const { id, name } = this.pack.armies.named(reference, place);
    return { id, name };
  }

  coverage(army: string, place: Place): Coverage {
    return coverageOf(this.pack.armies.named(army, place), this.pack);
  }

  book(army: string, place: Place): BookUnit[] {
    return armyBookOf(this.pack.armies.named(army, place));
  }

  battle(path: string): BattlePlan {
    return loadBattle(path, this.pack, this.files);
  }

  withTerrain(battle: BattlePlan, terrain: Position["terrain"], place: Place): BattlePlan {
    return withTerrain(battle, terrain, this.pack, place);
  }

  readList(path: string, files = this.files): OpenList<RegimentsContent> {
    return this.opened(loadAnyList(path, this.pack, files));
  }

  inlineList(fields: unknown, place: Place): OpenList<RegimentsContent> {
    const native = validate(listSchema, fields, place);
    const loaded = resolveList(native, place, stemOf(native.army), this.pack);
    return this.opened({ ...loaded, native, format: "native", stated: { total: null, units: [] }, notes: [] });
  }

  randomList(army: string, points: number, battle: BattlePlan, rng: Rng): ArmyList {
    const { pack } = this;
    const place = new Place("a random list");
    const list = randomList(pack.armies.named(army, place), points, rng, pack);
    checkDeployable({ list, place }, battle, pack.rules);
    return list;
  }

  problems(list: ArmyList, limit: number): string[] {
    return listProblems(list, this.pack.rules, limit);
  }

  warnings(list: ArmyList): string[] {
    return warningsAbout(list, this.pack.rules);
  }

  content(scenario: string, battle: BattlePlan, lists: readonly ArmyList[]): RegimentsContent {
    return contentOf(scenario, this.pack, battle, lists);
  }

  differences(variant: RegimentsRulebook): Difference[] {
    return packDifferences(this.pack, variant.pack);
  }

  parts(variant: RegimentsRulebook): PackPart[] {
    const { pack, files } = this;
    return partsOf(pack, variant.pack, files).map(({ name, load }) => ({
      name,
      load: () => new RegimentsRulebook(load(), files),
    }));
  }

  withKnob(knob: string, value: unknown, name: string): Rulebook {
    return new RegimentsRulebook(withKnob(this.pack, knob, value, name, this.files), this.files);
  }

  readIdsAs(base: RegimentsRulebook): void {
    this.pack.armies.readIdsAs(base.pack.armies);
  }

  private opened(read: ReadList): OpenList<RegimentsContent> {
    const { pack } = this;
    const { list, army, format, native, stated, notes } = read;
    return {
      ...{ list, format, native, stated, notes },
      review: (points) => reviewOf(read, pack, points),
      checkDeployable: (battle) => checkDeployable(read, battle, pack.rules),
      reminders: ({ lores }) => remindersOf(list, army, lores),
    };
  }
}
