/** Gives one unit the losses, spells and deeds that a position says it has. */
import { sameName, unknownName } from "../../../content/names.js";
import type { Player } from "../../../core/game.js";
import { type Charm, DEEDS, type Placement, POSTS, SIDES } from "../../../core/position.js";
import type { Battle } from "../battle.js";
import { Trait } from "../compile/terms.js";
import { enchant } from "../effects/enchantments.js";
import { dress } from "../effects/garb.js";
import { forget, loresOf, pageOf, spellOn } from "../magic/wizards.js";
import { PageFlag } from "../state/magic-state.js";
import { Mark, NONE, Status, type UnitId, Until } from "../state/vocabulary.js";
import { pagesOf } from "./cards.js";
import { charmRecords, POST_STATUSES } from "./reading.js";
import { faultIn } from "./roll-call.js";

const UNTIL = {
  phase: Until.Phase,
  turn: Until.Turn,
  "next turn": Until.NextTurn,
  "next magic": Until.NextMagic,
  battle: Until.Never,
};
/** By `DEEDS`. */
const MARKS = [
  Mark.DoneCharging | Mark.DoneMoving,
  Mark.Moved | Mark.DoneMoving,
  Mark.Marched | Mark.Moved | Mark.DoneMoving,
  Mark.DoneShooting,
];

function among<T>(
  battle: Battle,
  unit: UnitId,
  what: string,
  name: string,
  choices: readonly T[],
  nameOf: (choice: T) => string,
): T[] {
  // Signs are no part of a name's spelling, but "+1 Strength" is not "-1 Strength".
  const exact = choices.filter((choice) => nameOf(choice) === name);
  const found = exact.length > 0 ? exact : choices.filter((choice) => sameName(nameOf(choice), name));
  if (found.length === 0) throw faultIn(battle, unit, unknownName(what, name, [...new Set(choices.map(nameOf))]));
  return found;
}

function setStatus(battle: Battle, unit: UnitId, status: Status, isSo: boolean): void {
  if (isSo) battle.gain(unit, status);
  else battle.lose(unit, status);
}

function layCharm(
  battle: Battle,
  unit: UnitId,
  { name, version = 1, by, until = "next magic", times, alone }: Charm,
): void {
  const versions = among(
    battle,
    unit,
    "spell or power that lasts",
    name,
    battle.library.enchantments,
    (each) => each.name,
  );
  if (version > versions.length)
    throw faultIn(battle, unit, `${name} has ${versions.length} versions, and not ${version}.`);
  const isCast = battle.spellbook.spells.find((spell) => sameName(spell.name, name));
  const usual = isCast === undefined || isCast.onFriends ? battle.owner(unit) : battle.enemyOf(unit);
  enchant(
    battle,
    unit,
    !alone,
    versions[version - 1],
    UNTIL[until],
    by === undefined ? usual : (SIDES.indexOf(by) as Player),
    times,
  );
}

export function setCharms(battle: Battle, unit: UnitId, under: readonly Charm[] = []): void {
  for (const record of charmRecords(battle, unit).reverse()) battle.removeEnchantment(record);
  dress(battle, true);
  for (const charm of under) layCharm(battle, unit, charm);
}

function setSpells(battle: Battle, unit: UnitId, names: readonly string[]): void {
  const own = loresOf(battle, unit).flatMap(({ spells }) => spells);
  const wanted = names.map((name) => {
    const open =
      own.some((spell) => sameName(spell.name, name)) ||
      !battle.spellbook.spells.some((spell) => sameName(spell.name, name));
    return among(battle, unit, "spell", name, open ? own : battle.spellbook.spells, (spell) => spell.name)[0].id;
  });
  const spare = pagesOf(battle, unit).filter(
    (page) => !battle.pageIs(page, PageFlag.Given) && !wanted.includes(battle.pageSpell(page)),
  );
  for (const spell of wanted) {
    const page = pageOf(battle, unit, spell) === NONE ? spare.pop() : pageOf(battle, unit, spell);
    if (page === undefined) battle.addPage(unit, spell, 0);
    else battle.writePage(page, unit, spell, 0);
  }
  for (const page of spare) forget(battle, page);
}

/** All but where it stands. `before` is how it is now, so that only what differs is touched. */
export function setCondition(battle: Battle, unit: UnitId, before: Placement, after: Placement): void {
  const differs = (key: keyof Placement): boolean => JSON.stringify(before[key]) !== JSON.stringify(after[key]);
  const troop = battle.variants.plain[unit];
  const models = after.state === "lost" ? 0 : (after.models ?? troop.models);
  battle.setModels(unit, models);
  if (differs("under") && models > 0) setCharms(battle, unit, after.under);
  const { wounds } = battle.troops[unit];
  if ((after.wounds ?? 0) >= wounds)
    throw faultIn(
      battle,
      unit,
      `a model of ${wounds} Wounds cannot carry ${after.wounds}. Take it off the number of models.`,
    );
  battle.setWounds(unit, models === 0 ? 0 : (after.wounds ?? 0));
  // The champion is the last to fall, and the standard bearer the last but one.
  const standing = POSTS.filter((post) => troop[post] && !after.fallen?.includes(post)).slice(0, models);
  for (const [at, post] of POSTS.entries()) setStatus(battle, unit, POST_STATUSES[at], standing.includes(post));
  setStatus(battle, unit, Status.StandardTaken, after.captured === true);
  setStatus(battle, unit, Status.Fleeing, after.state === "fleeing");
  if (troop.terms[Trait.Frenzy]) setStatus(battle, unit, Status.Frenzied, !after.calmed);
  if (differs("has")) {
    for (const marks of MARKS) battle.unmark(unit, marks);
    for (const deed of after.has ?? []) battle.mark(unit, MARKS[DEEDS.indexOf(deed)]);
    setStatus(battle, unit, Status.Charged, after.has?.includes("charged") === true);
  }
  if (models === 0) return;
  if (after.spells !== undefined && differs("spells")) setSpells(battle, unit, after.spells);
  if (differs("tried")) {
    const pages = pagesOf(battle, unit);
    for (const page of pages) battle.unflagPage(page, PageFlag.Tried);
    for (const name of after.tried ?? [])
      battle.flagPage(
        among(battle, unit, "spell of his", name, pages, (page) => spellOn(battle, page).name)[0],
        PageFlag.Tried,
      );
  }
  const items = battle.variants.spendable[unit];
  const used = (after.used ?? []).map((name) =>
    items.indexOf(among(battle, unit, "item of his that works once", name, items, String)[0]),
  );
  battle.setSpent(
    unit,
    used.reduce((bits, bit) => bits | (1 << bit), 0),
  );
  dress(battle, false);
  battle.garb = battle.garbInHand;
}
