/** Works out what a comparison will play: the packs, the lists, and which lists meet. */
import { type Content, USUAL } from "../../content/content.js";
import { type ContentFiles, stemOf } from "../../content/files.js";
import { checkSameGame, contentWarnings, deployable, loadRulebook } from "../../content/games.js";
import type { PackPart, Rulebook } from "../../content/rulebook.js";
import { Scenario, type ScenarioChoice } from "../../content/scenario-file.js";
import { parseSweep, type Sweep, sweptPacks } from "../../content/sweep.js";
import { InputError } from "../../core/input-error.js";
import type { ListNotice } from "./result.js";

type ArmyList = Content["lists"][number];

/** A large field plays fewer than all its pairings, so that each pairing has about this many games. */
const GAMES_PER_MEETING = 24;

export interface PlanRequest extends Omit<ScenarioChoice, "rules"> {
  readonly base: string;
  /** The base again if left out, for a sweep alone. */
  readonly variant?: string;
  /** Finds the lists that play each other, in place of the scenario's two. */
  readonly field?: (base: Rulebook) => string[];
  readonly each?: boolean;
  /** As in "combat.maxRankBonus=1,2,3". */
  readonly sweep?: string;
  readonly games: number;
}

export interface Arm {
  readonly role: "base" | "variant" | "part" | "sweep";
  readonly name: string;
  /** One for each meeting. */
  readonly contents: readonly Content[];
}

export interface Plan {
  readonly scenario: string;
  readonly lists: readonly string[];
  /** The names of side A's list and side B's. */
  readonly meetings: readonly (readonly [string, string])[];
  /** The base, the variant, then any others. */
  readonly arms: readonly Arm[];
  readonly sweep: Sweep | undefined;
  readonly differences: readonly string[];
  readonly illegal: readonly ListNotice[];
  readonly warnings: readonly string[];
}

interface Setting {
  readonly pack: Rulebook;
  readonly battle: Content["battle"];
  readonly lists: (ArmyList | InputError)[];
}

function orRefusal<T>(load: () => T): T | InputError {
  try {
    return load();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Each list meets the same number of others, as side A as often as it can. */
export function meetingsOf(lists: number, games: number): [number, number][] {
  const reach = Math.min(Math.floor(lists / 2), Math.max(1, Math.floor(games / (GAMES_PER_MEETING * lists))));
  const meetings: [number, number][] = [];
  for (let step = 1; step <= reach; step++)
    for (let list = 0; list < (2 * step === lists ? step : lists); list++) meetings.push([list, (list + step) % lists]);
  return meetings;
}

/** A list goes by its own name, or by its file's where two share one. */
function namesOf(lists: readonly ArmyList[], paths: readonly string[]): string[] {
  const unique = (names: string[], other: (index: number) => string): string[] =>
    names.map((name, index) => (names.indexOf(name) === names.lastIndexOf(name) ? name : other(index)));
  const names = unique(
    lists.map(({ name }) => name),
    (index) => stemOf(paths[index]),
  );
  return unique(names, (index) => `${names[index]} (${index + 1})`);
}

/** A warning that is not true of every pack names its own. */
function warningsOf(arms: readonly Arm[]): string[] {
  const ofEach = arms.map(({ contents }) => contents.flatMap(contentWarnings));
  return ofEach.flatMap((own, index) =>
    own.map((text) => (ofEach.every((all) => all.includes(text)) ? text : `under ${arms[index].name}, ${text}`)),
  );
}

export function planComparison(request: PlanRequest, files: ContentFiles): Plan {
  const base = loadRulebook(request.base, files);
  const variant = loadRulebook(request.variant ?? request.base, files);
  checkSameGame(base, variant);
  const sweep = request.sweep === undefined ? undefined : parseSweep(request.sweep, variant);
  const scenario = new Scenario({ ...request, rules: USUAL[base.game].pack }, files);
  const differences = base.differences(variant).map(({ name, change }) => `${name}: ${change}`);
  const paths = request.field?.(base) ?? scenario.listPaths(base);
  const settingOf = (pack: Rulebook): Setting => {
    pack.readIdsAs(base);
    const battle = pack.battle(scenario.battlePath(pack));
    return { pack, battle, lists: paths.map((path) => orRefusal(() => deployable(path, pack, battle))) };
  };
  const [before, after] = [settingOf(base), settingOf(variant)];
  const unreadable = [...before.lists, ...(request.field ? [] : after.lists)].filter(
    (list) => list instanceof InputError,
  );
  if (unreadable.length > 0) throw new InputError(unreadable.map(({ message }) => message).join("\n"));

  const names = namesOf(before.lists as ArmyList[], paths);
  const illegal = after.lists.flatMap((list, index): ListNotice[] => {
    if (list instanceof InputError) return [{ list: names[index], problems: [list.message], played: false }];
    const old = before.lists[index] as ArmyList;
    const limit = old.pointsLimit ?? old.points;
    const known = base.problems(old, limit);
    const problems = variant.problems(list, limit).filter((problem) => !known.includes(problem));
    return problems.length === 0 ? [] : [{ list: names[index], problems, played: true }];
  });
  const playing = [...paths.keys()].filter((index) => !(after.lists[index] instanceof InputError));
  if (playing.length < 2) {
    const causes = illegal.flatMap(({ problems, played }) => (played ? [] : problems));
    throw new InputError(
      [`A comparison needs two lists that play under both packs, and has ${playing.length}.`, ...causes].join("\n"),
    );
  }

  const meetings = meetingsOf(playing.length, request.games).map((pair) => pair.map((place) => playing[place]));
  const armOf = (role: Arm["role"], name: string, { pack, battle, lists }: Setting): Arm => {
    const listAt = (index: number): ArmyList => {
      const list = lists[index];
      if (list instanceof InputError) throw list;
      return list;
    };
    return {
      role,
      name,
      contents: meetings.map(([a, b]) => pack.content(scenario.name, battle, [listAt(a), listAt(b)])),
    };
  };
  const arms = [armOf("base", base.name, before), armOf("variant", variant.name, after)];
  const warnings = warningsOf(arms);
  const tryAlone = ({ name, load }: PackPart): void => {
    const arm = orRefusal(() => armOf("part", name, settingOf(load())));
    if (arm instanceof InputError) warnings.push(`${name} cannot be tried alone: ${arm.message}`);
    else arms.push(arm);
  };
  if (request.each) base.parts(variant).forEach(tryAlone);
  if (sweep !== undefined)
    for (const { name, load } of sweptPacks(variant, sweep)) arms.push(armOf("sweep", name, settingOf(load())));

  return {
    scenario: scenario.name,
    lists: playing.map((index) => names[index]),
    meetings: meetings.map(([a, b]) => [names[a], names[b]]),
    arms,
    sweep,
    differences,
    illegal,
    warnings: [...new Set(warnings)],
  };
}
