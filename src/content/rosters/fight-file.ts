/** A fight between two regiments. */
import { type Fight, type FightFlags, type FightTerms, MAX_ROUNDS, readFight } from "../fight.js";
import { type ContentFiles, locate } from "../files.js";
import { loadBattle } from "../regiments/battle.js";
import { loadPack, type Pack } from "../regiments/pack.js";
import { contentOf } from "../regiments/references.js";
import type { ArmyList, BattlePlan, ListUnit, RegimentsContent, TerrainKind } from "../regiments/resolved.js";
import { withAttached } from "../regiments/unit-words.js";
import { isInline, resolveSide } from "./fight-side.js";

/** Inches. No edge of a table this size is within reach of a fight in its middle. */
const TABLE_SIDE = 240;
const SCREEN_DEPTH = 0.1;

const LOSSES = { wounds: "Wounds", slain: "Models" };
const RESULTS = {
  melee: { ...LOSSES, broke: "Breaks", caught: "Breaks and is caught", hacked: "Wounds to Free Hacks" },
  shoot: { ...LOSSES, panicked: "Panics" },
  charge: { ...LOSSES, panicked: "flees in Terror instead of holding" },
};

function listOfOne(name: string, unit: ListUnit): ArmyList {
  return { name, army: unit.id.split("/")[0], armyName: unit.name, points: unit.points, units: [unit] };
}

/** Cover is a thin screen across the table, just in front of `b`, that does nothing else. */
function groundFor(
  { action, cover, distance }: FightTerms,
  pack: Pack,
  files: ContentFiles,
): [BattlePlan, TerrainKind[]] {
  const battleline = loadBattle(locate("battle", "battleline", files), pack, files);
  // In the battle's last turn the script keeps no shot for later.
  const turns = action === "melee" ? MAX_ROUNDS / 2 : 1;
  const bare = { ...battleline, width: TABLE_SIDE, depth: TABLE_SIDE, turns, randomTerrain: null };
  if (action !== "shoot" || cover === "none") return [{ ...bare, terrain: [] }, pack.terrainKinds];
  const hill = pack.terrainKinds.find(({ name }) => name === "hill") ?? pack.terrainKinds[0];
  const screen = { ...hill, name: `${cover} cover`, raised: false, blocksSight: false, cover };
  const depth = Math.min(SCREEN_DEPTH, distance / 2);
  const [x, y] = [TABLE_SIDE / 2, TABLE_SIDE / 2 + distance - depth];
  const terrain = [{ kind: screen.name, x, y, width: TABLE_SIDE / 2, depth, facing: 0 }];
  return [{ ...bare, terrain }, [...pack.terrainKinds, screen]];
}

function isArmed(unit: ListUnit): boolean {
  return [unit, ...unit.parts].some(
    ({ missiles, effects }) => missiles.length > 0 || effects.some(({ power }) => power?.at === "breath"),
  );
}

function wordsOf({ models, name, files, equipment }: ListUnit): string {
  return `${models} ${name}, ${files} wide${equipment.length > 0 ? `: ${equipment.join(", ")}` : ""}`;
}

/** `packNamed` lets many fights share one loaded pack. */
function situationOf({ action, distance, cover, facing, charging, rounds, fire, moved }: FightTerms): string {
  if (action === "charge") return `a charges b from ${distance}", and b holds.`;
  if (action === "shoot") {
    const manner = `${fire} fire${moved ? " after moving" : ""}`;
    return `a shoots b at ${distance}": ${manner}, ${cover === "none" ? "no" : cover} cover.`;
  }
  const length = rounds === "all" ? "until one breaks or dies" : `for ${rounds} round${rounds > 1 ? "s" : ""}`;
  return `a fights b's ${facing} ${length}; ${charging ?? "nobody"} charged.`;
}

export function loadFight(
  path: string | undefined,
  { files: widths, ...flags }: FightFlags,
  files: ContentFiles,
  packNamed: typeof loadPack = loadPack,
): Fight<RegimentsContent> {
  const fight = readFight(path, flags, files, "inches");
  const { written, placeOf, idle } = fight;
  const pack = packNamed(fight.rules, files, fight.rulesPlace);
  const [a, b] = (["a", "b"] as const).map((key, index) =>
    listOfOne(key, resolveSide(fight.side(key), widths?.[index], pack, placeOf(key))),
  );
  const units = [a, b].flatMap((list) => withAttached(list.units[0]));
  const words = units.flatMap(({ id, keywords }) => [id.slice(id.indexOf("/") + 1), ...keywords]);
  const audit = pack.armies.audit(pack.armies.packGlossary(), words);
  for (const key of ["a", "b"] as const) if (isInline(written[key])) audit.check(written[key], placeOf(key));

  const terms = fight.terms();
  if (terms.action === "shoot" && !withAttached(a.units[0]).some(isArmed)) {
    throw placeOf("a").error(`${a.armyName} has no missile weapon to shoot with.`);
  }
  const [battle, terrainKinds] = groundFor(terms, pack, files);
  return {
    ...{ terms, idle, content: { ...contentOf("fight", pack, battle, [a, b]), terrainKinds } },
    unsimulated: [...new Set(units.flatMap((unit) => unit.unsimulated))],
    words: {
      sides: [a, b].map((list) => wordsOf(list.units[0])),
      situation: situationOf(terms),
      results: RESULTS[terms.action],
    },
  };
}
