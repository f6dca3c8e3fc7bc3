/** Writes a position down. */
import { DEGREE } from "../../../core/angles.js";
import { Box } from "../../../core/box.js";
import { opponent, type Player } from "../../../core/game.js";
import { range } from "../../../core/offers.js";
import {
  type Charm,
  type Contact,
  DEEDS,
  FACE_NAMES,
  type Placement,
  POSTS,
  type Position,
  SIDES,
} from "../../../core/position.js";
import type { Battle } from "../battle.js";
import { Trait } from "../compile/terms.js";
import { enchantmentOf, timesOf } from "../compile/variants.js";
import { rectangleOf } from "../display/scene.js";
import { isWizard, spellOn } from "../magic/wizards.js";
import { FORMATION_NAMES } from "../movement/formations.js";
import { PageFlag } from "../state/magic-state.js";
import { Formation } from "../state/movement-state.js";
import { Face, Mark, NONE, Phase, Presence, Question, Status, type UnitId, Until } from "../state/vocabulary.js";
import { groundOf } from "../table/ground.js";
import { goalOf, markerOf } from "../table/objectives.js";
import { isVortex, piecesOn } from "../table/pieces.js";
import { zonesOf } from "../table/zones.js";
import { isRiding, steedOf } from "../units/steeds.js";
import { pagesOf, spentItems } from "./cards.js";
import { frontOf, pointAt } from "./drawing.js";

export const POST_STATUSES = [Status.HasChampion, Status.HasStandard, Status.HasMusician];
/** By `Until`. A spell that remains in play is written as lasting until its caster's next Magic phase. */
const DURATION_OF = ["phase", "turn", "next turn", "next magic", "next magic", "battle", "phase"] as const;
const STATE_OF: Partial<Record<Presence, Placement["state"]>> = {
  [Presence.Waiting]: "undeployed",
  [Presence.Away]: "away",
  [Presence.Lost]: "lost",
  [Presence.Hidden]: "hidden",
  [Presence.Reserve]: "reserve",
};

/** Its name in a position. An army's list makes these unique, but not those of its mounts and followers. */
export function keyOf(battle: Battle, unit: UnitId): string {
  const { name, player } = battle.troops[unit].role === "spare" ? battle.variants.plain[unit] : battle.troops[unit];
  const namesakes = range(battle.firstUnit(player), unit).filter((other) => battle.variants.plain[other].name === name);
  return namesakes.length === 0 ? name : `${name} (${namesakes.length + 1})`;
}

/** The records that a position holds: not auras or formations, which follow from the rest. */
export function charmRecords(battle: Battle, unit: UnitId): number[] {
  const isWritten = (record: number): boolean =>
    battle.enchanted(record) === unit &&
    battle.lastsUntil(record) !== Until.Aura &&
    !FORMATION_NAMES.includes(enchantmentIn(battle, record).name);
  return range(0, battle.enchantmentCount).filter(isWritten);
}

function enchantmentIn(battle: Battle, record: number): Battle["library"]["enchantments"][number] {
  return battle.library.enchantments[enchantmentOf(battle.enchantmentCode(record))];
}

function charmOf(battle: Battle, record: number): Charm {
  const { name, id } = enchantmentIn(battle, record);
  const version = battle.library.enchantments.filter((each) => each.name === name && each.id <= id).length;
  const times = timesOf(battle.enchantmentCode(record));
  return {
    name,
    ...(version > 1 && { version }),
    by: SIDES[battle.enchanter(record)],
    until: DURATION_OF[battle.lastsUntil(record)],
    ...(times > 1 && { times }),
    ...(!battle.coversWholeUnit(record) && { alone: true }),
  };
}

/** Each contact is written under one of its units: the one whose front it is, and of two such the first. */
function contactsOf(battle: Battle, unit: UnitId): Contact[] {
  return range(0, battle.contactCount).flatMap((contact) => {
    const foe = battle.foeIn(contact, unit);
    if (foe === NONE) return [];
    const [own, theirs] = [battle.faceIn(contact, unit), battle.faceIn(contact, foe)];
    const rank = (each: UnitId, face: Face): number => (face === Face.Front ? 0 : 2) + +battle.isGarrison(each);
    if (rank(unit, own) > rank(foe, theirs) || (rank(unit, own) === rank(foe, theirs) && unit > foe)) return [];
    return [
      { unit: keyOf(battle, foe), face: FACE_NAMES[theirs], ...(own !== Face.Front && { with: FACE_NAMES[own] }) },
    ];
  });
}

function whereabouts(battle: Battle, unit: UnitId): Placement {
  const presence = battle.presence(unit);
  if (presence === Presence.Joined)
    return { in: keyOf(battle, isRiding(battle, unit) ? steedOf(battle, unit) : battle.host(unit)) };
  if (presence !== Presence.Standing && presence !== Presence.Away) return { state: STATE_OF[presence] };
  const box = battle.footprint(unit, new Box());
  const { x, y } = battle.isGarrison(unit) ? pointAt(box) : frontOf(box);
  return {
    state: battle.is(unit, Status.Fleeing) ? "fleeing" : STATE_OF[presence],
    at: [x, y],
    facing: box.facing / DEGREE,
    files: battle.size(unit) > 1 ? battle.files(unit) : undefined,
    garrison: battle.isGarrison(unit),
    against: contactsOf(battle, unit),
    formation:
      battle.formation(unit) === Formation.Ranks ? undefined : FORMATION_NAMES[battle.formation(unit)].toLowerCase(),
  };
}

export function placementOf(battle: Battle, unit: UnitId): Placement {
  const troop = battle.variants.plain[unit];
  const captured = battle.is(unit, Status.StandardTaken);
  if (battle.models(unit) === 0) return { state: "lost", ...(captured && { captured }) };
  const pages = pagesOf(battle, unit);
  const deeds = [
    battle.is(unit, Status.Charged),
    battle.marked(unit, Mark.Moved),
    battle.marked(unit, Mark.Marched),
    battle.marked(unit, Mark.DoneShooting),
  ];
  const full: Placement = {
    ...whereabouts(battle, unit),
    models: battle.models(unit) === troop.models && troop.role !== "spare" ? undefined : battle.models(unit),
    wounds: battle.wounds(unit) || undefined,
    fallen: POSTS.filter((post, at) => troop[post] && !battle.is(unit, POST_STATUSES[at])),
    captured,
    calmed: troop.terms[Trait.Frenzy] !== 0 && !battle.is(unit, Status.Frenzied),
    has: DEEDS.filter((_, at) => deeds[at]),
    spells: pages
      .filter((page) => !battle.pageIs(page, PageFlag.Given))
      .map((page) => spellOn(battle, page).name)
      .sort(),
    tried: pages
      .filter((page) => battle.pageIs(page, PageFlag.Tried))
      .map((page) => spellOn(battle, page).name)
      .sort(),
    under: charmRecords(battle, unit)
      .map((record) => charmOf(battle, record))
      .sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1)),
    used: spentItems(battle, unit),
  };
  return tidied(isWizard(battle, unit) || full.spells?.length ? full : { ...full, spells: undefined });
}

/** Without what says nothing, so that two can be compared. That a wizard has no spells does say something. */
export function tidied(placement: Placement): Placement {
  const says = (value: unknown): boolean =>
    value !== undefined && value !== false && value !== "ready" && !(Array.isArray(value) && value.length === 0);
  return Object.fromEntries(
    Object.entries(placement).filter(([key, value]) => (key === "spells" ? value !== undefined : says(value))),
  );
}

function phaseOf({ phase, question, turn }: Battle): Position["phase"] {
  if (turn === 0) return "deployment";
  if (phase === Phase.Reserve) return "reserve";
  if (phase === Phase.Movement)
    return question === Question.DeclareCharge || question === Question.React ? "charges" : "moves";
  return phase === Phase.Magic && question !== Question.Shoot
    ? "magic"
    : phase <= Phase.Shooting
      ? "shooting"
      : "combat";
}

export function positionOf(battle: Battle): Position {
  const army = (player: Player): Record<string, Placement> => {
    const units = range(battle.firstUnit(player), battle.endUnit(player)).filter(
      (unit) => battle.troops[unit].role !== "spare" || battle.models(unit) > 0,
    );
    return Object.fromEntries(units.map((unit) => [keyOf(battle, unit), placementOf(battle, unit)]));
  };
  const markers = [markerOf(battle, 0), markerOf(battle, 1)].filter(
    (body) => body < battle.unitCount + battle.field.terrainSlots && battle.presence(body) === Presence.Ground,
  );
  const phase = phaseOf(battle);
  return {
    turn: Math.max(1, (battle.turn + 1) >> 1),
    toMove: SIDES[battle.active],
    first: SIDES[battle.firstPlayer],
    phase,
    ...(phase === "magic" && { dice: [battle.pool(battle.active), battle.pool(opponent(battle.active))] as const }),
    ...(battle.field.zones.length > 1 && { deployment: zonesOf(battle).name }),
    ...(battle.field.scoring.goals.length > 1 && { objective: goalOf(battle)?.name }),
    ...(markers.length > 0 && {
      markers: markers.map((body) => [rectangleOf(battle, body).x, rectangleOf(battle, body).y] as const),
    }),
    terrain: piecesOn(battle)
      .filter((body) => !isVortex(battle, body))
      .map((body) => ({ kind: groundOf(battle, body).name, ...rectangleOf(battle, body) })),
    south: army(0),
    north: army(1),
  };
}
