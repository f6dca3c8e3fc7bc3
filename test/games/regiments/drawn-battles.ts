import { stemOf } from "../../../src/content/files.js";
import { type Content, randomList } from "../../../src/content/index.js";
import { nodeFiles } from "../../../src/content/node-files.js";
import { Place } from "../../../src/content/place.js";
import { loadBattle } from "../../../src/content/regiments/battle.js";
import { resolveReferences } from "../../../src/content/regiments/references.js";
import { Rng } from "../../../src/core/rng.js";
import { packNamed } from "./layout.js";

const SIZES = [1000, 1500, 2000, 2400];

export const PACKS = nodeFiles
  .shipped("pack")
  .map(stemOf)
  .filter((pack) => !pack.startsWith("warmaster"));
export const ARMIES = packNamed().armies.ids();

/**
 * Two random legal lists in one of a pack's battles, or in the rulebook's if it has none. Any 16 draws in a row have
 * every army south and every battle. Under a pack with guests, every third run of 16 draws is theirs.
 */
export function drawnBattle(draw: number, packName = "whfb8"): Content {
  const pack = packNamed(packName);
  const rng = new Rng(draw, 16);
  const own = nodeFiles.shipped("battle", packName);
  const battles = own.length > 0 ? own : nodeFiles.shipped("battle");
  const battle = loadBattle(battles[(draw + Math.floor(draw / 48)) % battles.length], pack, nodeFiles);
  const points = battle.width * battle.depth < 72 * 48 ? SIZES[0] : SIZES[rng.below(SIZES.length)];
  const guests = pack.armies.guests();
  const armies = guests.length > 0 && Math.floor(draw / 16) % 3 === 2 ? guests : pack.armies.ids();
  const [south, north] = [draw % armies.length, rng.below(armies.length)].map((army) =>
    randomList(pack.armies.named(armies[army], new Place("draw")), points, rng, pack),
  );
  const { name, rules, terrainKinds } = pack;
  const lists: Content["lists"] = [south, north];
  return {
    game: "regiments",
    scenario: `draw ${draw}`,
    pack: name,
    rules,
    terrainKinds,
    battle,
    ...resolveReferences(lists, pack),
    lists,
  };
}
