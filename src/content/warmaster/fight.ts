/** A fight between two Warmaster units. */
import { z } from "zod";
import { nameField, namesField, textField } from "../fields.js";
import { type Fight, type FightFlags, type FightSide, type FightTerms, MAX_ROUNDS, readFight } from "../fight.js";
import { type ContentFiles, locate } from "../files.js";
import type { Place } from "../place.js";
import { validate } from "../validate.js";
import { type Army, findIn } from "./army.js";
import { resolveUnit } from "./list.js";
import { GAME, loadPack, type Pack } from "./pack.js";
import type { ArmyList, BattlePlan, ListUnit, TerrainKind, WarmasterContent } from "./resolved.js";
import { contentOf } from "./rulebook.js";
import { profileFields, TROOP_TYPES } from "./schemas.js";
import { TRAIT_NAMES } from "./traits.js";

/** No edge of a table this size is within reach of a fight in its middle. */
const TABLE_SIDE = 1000;
const LOSSES = { wounds: "Hits", slain: "Stands" };
const RESULTS = {
  melee: { ...LOSSES, broke: "Retreats" },
  shoot: { ...LOSSES, broke: "Is driven back", panicked: "Is confused", caught: "Is routed" },
  charge: LOSSES,
};

const namedSchema = z.strictObject({
  army: textField.optional(),
  unit: nameField,
  stands: profileFields.stands.optional(),
  options: namesField,
  items: namesField.optional(),
});

const inlineSchema = z.strictObject({
  name: nameField.default("Troops"),
  type: z.enum(TROOP_TYPES).default("infantry"),
  stands: profileFields.stands.default(3),
  attacks: profileFields.attacks.default(3),
  shots: profileFields.shots.default(0),
  range: profileFields.range.default(30),
  hits: profileFields.hits.default(3),
  armour: profileFields.armour.default(0),
  special: namesField,
  traits: z.array(z.enum(TRAIT_NAMES)).optional(),
});

function inlineUnit(side: FightSide, pack: Pack, place: Place): ListUnit {
  const data = validate(inlineSchema, side, place);
  const rules = pack.merged("specialRules");
  for (const name of data.special) findIn(rules, name, "special rule", place.at("special"));
  const book = { units: { troops: { ...data, points: 0 } }, upgrades: {}, spells: {}, special: [], unsimulated: [] };
  const army: Army = { ...book, id: "inline", name: data.name, reference: "", path: "", rules, prices: {} };
  return resolveUnit({ unit: "troops", options: [] }, army, pack, place);
}

/** A line is as in "empire: knights, Battle Banner", with any number of stands before the unit. */
function unitOf(side: FightSide, pack: Pack, place: Place): ListUnit {
  if (typeof side !== "string" && !("unit" in side)) return inlineUnit(side, pack, place);
  const line =
    typeof side === "string" ? /^(?:warmaster:)?([^:/]+)[:/]\s*(\d+ )?([^,]+),?(.*)$/i.exec(side) : undefined;
  if (line === null) throw place.error('start with the army, as in "empire: knights, Battle Banner".');
  const fields = line ? { army: line[1], stands: line[2] && Number(line[2]), unit: line[3], options: line[4] } : side;
  const { army, stands, ...entry } = validate(namedSchema, fields, place);
  const book = pack.army(
    validate(textField, army ?? /^(.+)\//.exec(entry.unit)?.[1], place.at("army")),
    place.at("army"),
  );
  const unit = resolveUnit(entry, book, pack, place);
  if (unit.character) throw place.error(`${unit.name} is a character, who fights only as part of a unit.`);
  return stands === undefined ? unit : { ...unit, models: stands + (unit.attached ? 1 : 0) };
}

function situationOf({ action, distance, cover, facing, charging, rounds }: FightTerms): string {
  if (action === "charge") return `a charges b from ${distance} cm, once it has its order.`;
  const shelter = { none: "in the open", soft: "defended", hard: "fortified" }[cover];
  if (action === "shoot") return `a shoots b at ${distance} cm; b is ${shelter}.`;
  const length =
    rounds === "all" ? "for as long as the winner can pursue" : `for ${rounds} round${rounds > 1 ? "s" : ""}`;
  return `a fights b's ${facing} ${length}; ${charging ?? "nobody"} charged, and b is ${shelter}.`;
}

export function loadFight(
  path: string | undefined,
  { files: widths, ...flags }: FightFlags,
  files: ContentFiles,
): Fight<WarmasterContent> {
  const fight = readFight(path, flags, files, "centimetres", GAME);
  const pack = loadPack(locate("pack", fight.rules, files, fight.rulesPlace), files);
  const units = (["a", "b"] as const).map((key) => unitOf(fight.side(key), pack, fight.placeOf(key)));
  const terms = fight.terms();
  const [{ shots, name: shooter, traits }] = units;
  if (terms.action === "shoot" && shots === 0 && !traits.some((trait) => trait === "barrage" || trait === "flame"))
    throw fight.placeOf("a").error(`${shooter} has no missile weapon to shoot with.`);
  const lists = units.map((unit, index): ArmyList => {
    const { id, name, points } = unit;
    return {
      name: "ab"[index],
      army: id.split("/")[0],
      armyName: name,
      points,
      pointsLimit: points,
      units: [unit],
      spells: [],
      raised: null,
      problems: [],
    };
  });

  // Cover lies under `b`, and does nothing else.
  const shelter: TerrainKind = {
    ...{ name: "cover", family: "field", width: [1, 1], depth: [1, 1], open: "all", sight: "clear", way: "none" },
    ...{
      cover: terms.cover === "hard" ? "fortified" : "defended",
      linear: false,
      dense: false,
      noChargeBonus: false,
      noLanding: false,
    },
  };
  const under = {
    kind: "cover",
    x: TABLE_SIDE / 2,
    y: TABLE_SIDE / 2 + terms.distance + 1,
    width: 20,
    depth: 1.5,
    facing: 0,
  };
  const zone: BattlePlan["zones"][number] = [[0, 0, TABLE_SIDE, TABLE_SIDE]];
  const battle: BattlePlan = {
    ...{
      name: "fight",
      width: TABLE_SIDE,
      depth: TABLE_SIDE,
      turns: MAX_ROUNDS,
      objective: "points",
      zones: [zone, zone],
    },
    ...{ terrain: terms.cover === "none" || terms.action === "charge" ? [] : [under], randomTerrain: null },
  };
  // Cover counts in a melee too, and there are no files, volleys or penalties for moving.
  const unused = [terms.moved && "moved", terms.fire !== "single" && "fire", widths !== undefined && "files"];
  const idle = [
    ...fight.idle.filter((key) => key !== "cover" || terms.action === "charge"),
    ...unused.filter((key) => key !== false),
  ];
  return {
    ...{
      terms,
      idle: [...new Set(idle)],
      content: { ...contentOf("fight", pack, battle, lists), terrainKinds: [shelter] },
    },
    unsimulated: [...new Set(units.flatMap((unit) => unit.unsimulated))],
    words: {
      sides: units.map(({ name, models, upgrades, item }) =>
        [`${name}, ${models} ${models === 1 ? "stand" : "stands"}`, ...upgrades, ...(item ? [item] : [])].join(", "),
      ),
      situation: situationOf(terms),
      results: RESULTS[terms.action],
    },
  };
}
