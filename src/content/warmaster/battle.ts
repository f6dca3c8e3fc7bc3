import type { Position } from "../../core/position.js";
import { stemOf } from "../files.js";
import type { Place } from "../place.js";
import { readYaml } from "../yaml-file.js";
import { findIn } from "./army.js";
import { GAME, type Pack } from "./pack.js";
import type { ArmyList, BattlePlan } from "./resolved.js";
import { battleSchema } from "./schemas.js";

const ZONE_DEPTH = 20;
const STAND_AREA = 8;
/** A table holds 40 pieces, and a scenario may need ten for its objectives. */
const MOST_LAID = 30;
/** Stands cannot be packed much tighter than this and leave the last unit a place. */
const FULLEST_ZONE = 0.6;

/** Before the kind of a scenario's building, in a position. */
export const BURNT = "burnt ";

function kindNamed(name: string, { terrainKinds }: Pack, place: Place): string {
  return findIn(Object.fromEntries(terrainKinds.map((kind) => [kind.name, kind])), name, "kind of terrain", place)[0];
}

export function withTerrain(battle: BattlePlan, pieces: Position["terrain"], pack: Pack, place: Place): BattlePlan {
  const terrain = pieces.map(({ kind, x, y, width, depth, facing }, index) => {
    const at = place.at("terrain", index);
    if (x < 0 || y < 0 || x > battle.width || y > battle.depth)
      throw at.error(`its middle is off the table, which is ${battle.width} by ${battle.depth} cm.`);
    const state = kind.toLowerCase().startsWith(BURNT) ? BURNT : "";
    return { kind: state + kindNamed(kind.slice(state.length), pack, at.at("kind")), x, y, width, depth, facing };
  });
  return { ...battle, terrain, randomTerrain: null };
}

export function loadBattle(path: string, pack: Pack): BattlePlan {
  const { value, place } = readYaml(path, "battle", battleSchema, pack.files, GAME);
  const { name = stemOf(path), width, depth, randomTerrain } = value;
  const zones: BattlePlan["zones"] = value.zones ?? [
    [[0, 0, width, ZONE_DEPTH]],
    [[0, depth - ZONE_DEPTH, width, depth]],
  ];
  if (
    zones.flat().some(([west, south, east, north]) => west >= east || south >= north || east > width || north > depth)
  )
    throw place.at("zones").error("a zone is its west, south, east and north edges, and lies on the table.");
  const most = value.terrain.length + (randomTerrain?.pieces[1] ?? 0);
  if (most > MOST_LAID) throw place.at("terrain").error(`there could be ${most} pieces. The limit is ${MOST_LAID}.`);
  const plan = withTerrain({ ...value, name, zones, randomTerrain: null }, value.terrain, pack, place);
  if (randomTerrain === undefined) return plan;
  const at = place.at("randomTerrain");
  const kinds = Object.entries(randomTerrain.kinds).map(([kind, odds]) => [
    kindNamed(kind, pack, at.at("kinds", kind)),
    odds,
  ]);
  if (kinds.length === 0 || randomTerrain.pieces[0] > randomTerrain.pieces[1])
    throw at.error("give the least and then the most pieces, and at least one kind.");
  return { ...plan, randomTerrain: { ...randomTerrain, kinds: Object.fromEntries(kinds) } };
}

export function checkDeployable(list: ArmyList, battle: BattlePlan, place: Place): void {
  const stands = list.units.reduce((sum, { models, character }) => sum + (character ? 0 : models), 0);
  const areas = battle.zones.map((zones) =>
    zones.reduce((sum, [west, south, east, north]) => sum + (east - west) * (north - south), 0),
  );
  const most = Math.floor((FULLEST_ZONE * Math.min(...areas)) / STAND_AREA);
  if (stands === 0) throw place.error("the list has no troops to deploy.");
  if (stands > most)
    throw place.error(
      `its ${stands} stands do not fit in a deployment zone of ${battle.name}, which holds ${most}. Use a battle with a larger table.`,
    );
}
