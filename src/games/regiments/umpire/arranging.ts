/** Stands the units where a position says that they are. */
import { sameName, unknownName } from "../../../content/names.js";
import { HALF_TURN, QUARTER_TURN, toBearing } from "../../../core/angles.js";
import { Box, clamp, TOUCH } from "../../../core/box.js";
import { type Contact, FACE_NAMES, type Placement, SIDES } from "../../../core/position.js";
import type { Battle } from "../battle.js";
import { areInContact, disengage, engage, narrowToFace } from "../combat/contacts.js";
import { radiate } from "../effects/auras.js";
import { drawUp, FORMATION_NAMES } from "../movement/formations.js";
import { Face, Mark, NONE, Presence, Status, type UnitId } from "../state/vocabulary.js";
import { enterBuilding, isBuilding, vacate } from "../table/buildings.js";
import { isFlank } from "../table/measure.js";
import { piecesOn } from "../table/pieces.js";
import { forwardOf } from "../table/zones.js";
import { formUp, looseGap } from "../units/formation.js";
import { chain } from "../units/members.js";
import { recount } from "../units/ranks.js";
import { setCondition } from "./condition.js";
import { bearingOf, lengthOf } from "./drawing.js";
import { keyOf, placementOf } from "./reading.js";
import { faultIn, unitNamed } from "./roll-call.js";

const PRESENCES = {
  ready: Presence.Standing,
  fleeing: Presence.Standing,
  lost: Presence.Lost,
  reserve: Presence.Reserve,
  away: Presence.Away,
  hidden: Presence.Hidden,
  undeployed: Presence.Waiting,
} as const;

function sorted(placement: Placement): string {
  return JSON.stringify(Object.entries(placement).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Those who were in a unit keep their order in its front rank, and newcomers follow. */
function placeInChain(battle: Battle, unit: UnitId): number {
  if (battle.presence(unit) !== Presence.Joined) return battle.unitCount;
  let place = 0;
  for (let member = battle.host(unit); member !== unit; member = battle.nextMember(member)) place++;
  return place;
}

export class Arrangement {
  private readonly hosts: UnitId[];
  /** The units that differ, with all who stand with them or did. */
  private readonly touched: UnitId[];

  constructor(
    private readonly battle: Battle,
    private readonly placements: readonly Placement[],
  ) {
    this.hosts = placements.map(({ in: name }, unit) =>
      name === undefined ? NONE : unitNamed(battle, battle.owner(unit), name, this.fieldOf(unit, "in")),
    );
    const changed = [...placements.keys()].filter(
      (unit) => sorted(placements[unit]) !== sorted(placementOf(battle, unit)),
    );
    const touched = new Set(changed);
    for (const unit of touched)
      for (const other of placements.keys())
        if (
          this.rootOf(other) === this.rootOf(unit) ||
          (battle.host(other) === battle.host(unit) && battle.models(other) > 0)
        )
          touched.add(other);
    this.touched = [...touched].sort((a, b) => a - b);
  }

  impose(): void {
    const { battle, placements, touched } = this;
    const fighting = [...placements.keys()].filter(
      (unit) => battle.isEngaged(unit) && !battle.is(unit, Status.FirstRound),
    );
    const before = placements.map((_, unit) => placementOf(battle, unit));
    const seniority = placements.map((_, unit) => placeInChain(battle, unit));
    for (const unit of touched) this.lift(unit);
    for (const unit of touched) setCondition(battle, unit, before[unit], placements[unit]);
    // A rider mounts before his mount joins a unit.
    const isRider = (unit: UnitId): boolean =>
      battle.troops[this.hosts[unit]].role === "steed" && battle.troops[this.hosts[unit]].parent === unit;
    const members = touched
      .filter((unit) => this.hosts[unit] !== NONE && battle.models(unit) > 0)
      .sort((a, b) => seniority[a] - seniority[b]);
    for (const unit of members.filter(isRider)) chain(battle, unit, this.hosts[unit]);
    for (const unit of members.filter((each) => !isRider(each))) chain(battle, unit, this.rootOf(unit));
    for (const unit of touched) if (this.hosts[unit] === NONE) this.stand(unit);
    for (const [unit, { against = [] }] of placements.entries())
      for (const contact of against) this.meet(unit, contact, contact === against[0]);
    for (const unit of fighting) battle.lose(unit, Status.FirstRound);
    for (const unit of touched) if (battle.isStanding(unit)) battle.setSizeAtPhaseStart(unit, battle.size(unit));
    if (battle.mover !== NONE && !battle.isStanding(battle.mover)) battle.mover = NONE;
    radiate(battle);
  }

  private fieldOf(unit: UnitId, key: string): string {
    return `${SIDES[this.battle.owner(unit)]}.${keyOf(this.battle, unit)}.${key}`;
  }

  private rootOf(unit: UnitId): UnitId {
    let root = unit;
    for (let steps = 0; this.hosts[root] !== NONE; steps++) {
      if (steps > this.hosts.length) throw faultIn(this.battle, unit, "it cannot stand in itself.");
      root = this.hosts[root];
    }
    if (root !== unit && this.placements[root].state === "lost" && this.placements[unit].state !== "lost")
      throw faultIn(
        this.battle,
        unit,
        `it is in ${keyOf(this.battle, root)}, which is lost. Give it a place of its own.`,
      );
    return root;
  }

  private lift(unit: UnitId): void {
    const { battle } = this;
    const { state = "ready" } = this.placements[unit];
    disengage(battle, unit);
    vacate(battle, unit, NONE);
    if (state !== "ready") battle.unmark(unit, Mark.Charging);
    battle.setHost(unit, unit);
    battle.setNextMember(unit, NONE);
    battle.setPresence(unit, PRESENCES[state as keyof typeof PRESENCES]);
  }

  private stand(unit: UnitId): void {
    const { battle } = this;
    const { at, facing, files, garrison, against = [], formation = "ranks" } = this.placements[unit];
    recount(battle, unit);
    if (battle.models(unit) === 0) return;
    battle.setFiles(unit, clamp(files ?? battle.troops[unit].files, 1, battle.size(unit)));
    if (!battle.isStanding(unit) && battle.presence(unit) !== Presence.Away) return;
    if (at === undefined && against.length === 0)
      throw faultIn(battle, unit, 'it needs "at", "in" or "against", or a state such as "lost".');
    const kind = FORMATION_NAMES.findIndex((name) => sameName(name, formation));
    if (kind < 0) throw faultIn(battle, unit, unknownName("formation", formation, FORMATION_NAMES));
    if (kind !== battle.formation(unit)) drawUp(battle, unit, kind);
    const [x, y] = (at ?? [0, 0]).map(lengthOf);
    const box = new Box().set(
      x,
      y,
      facing === undefined ? forwardOf(battle, battle.owner(unit)) : bearingOf(facing),
      0,
      0,
    );
    formUp(
      battle,
      unit,
      battle.size(unit),
      battle.files(unit),
      box,
      this.isFighting(unit) ? 0 : looseGap(battle, unit),
    );
    battle.place(unit, box.shift(0, -box.halfDepth));
    if (!garrison) return;
    const building = piecesOn(battle).find(
      (body) => isBuilding(battle, body) && battle.isStanding(body) && battle.footprint(body, box).contains(x, y),
    );
    if (building === undefined) throw faultIn(battle, unit, "there is no empty building where it is.");
    enterBuilding(battle, unit, building);
  }

  private foeOf(unit: UnitId, { unit: name }: Contact): UnitId {
    return this.rootOf(unitNamed(this.battle, this.battle.enemyOf(unit), name, this.fieldOf(unit, "against")));
  }

  private isFighting(unit: UnitId): boolean {
    return this.placements.some(({ against = [] }, other) =>
      against.some((contact) => other === unit || this.foeOf(other, contact) === unit),
    );
  }

  /** Its first contact brings a unit flush with the enemy, as far along his face as it was put. */
  private meet(unit: UnitId, contact: Contact, mayMove: boolean): void {
    const { battle } = this;
    const foe = this.foeOf(unit, contact);
    if (areInContact(battle, unit, foe)) return;
    if (!battle.isStanding(unit) || !battle.isStanding(foe))
      throw faultIn(battle, unit, `it and ${keyOf(battle, foe)} must both be on the table to fight.`);
    const [theirs, own] = [FACE_NAMES.indexOf(contact.face), FACE_NAMES.indexOf(contact.with ?? "front")];
    const line = narrowToFace(battle.footprint(foe, new Box()), theirs);
    const box = battle.footprint(unit, new Box());
    const facing = toBearing(line.facing + HALF_TURN - own * QUARTER_TURN);
    const [halfLength, fromMiddle] = isFlank(own) ? [box.halfDepth, box.halfWidth] : [box.halfWidth, box.halfDepth];
    const isFlush = box.facing === facing && Math.abs(line.along(box.x, box.y) - fromMiddle) <= TOUCH;
    if (mayMove && !isFlush) {
      const most = line.halfWidth + halfLength;
      const { x, y } = line.shift(
        this.placements[unit].at === undefined ? 0 : clamp(line.across(box.x, box.y), -most, most),
        fromMiddle,
      );
      battle.place(unit, box.set(x, y, facing, box.halfWidth, box.halfDepth));
    }
    engage(battle, unit, foe, theirs);
    if (own !== Face.Front) battle.setContact(battle.contactCount - 1, unit, own, foe, theirs);
    const isFresh = [unit, foe].some((each) => battle.is(each, Status.Charged));
    if (!isFresh) for (const each of [unit, foe]) battle.lose(each, Status.FirstRound);
  }
}
