/** Makes a whole position, or changes one. */
import { sameName, unknownName } from "../../../content/names.js";
import { BURNT } from "../../../content/warmaster/battle.js";
import { Box } from "../../../core/box.js";
import { opponent, type Player } from "../../../core/game.js";
import { InputError } from "../../../core/input-error.js";
import { checkForm, type Placement, type Position, SIDES } from "../../../core/position.js";
import { halvesLost, removeStand, victimOf } from "../casualties.js";
import { faultsOf } from "../faults.js";
import { Casts } from "../magic/casting.js";
import { bringAlong } from "../movement/characters.js";
import { DEFENDER } from "../scenarios.js";
import { setTable } from "../setup/deployment.js";
import { settleContacts } from "../space/contact.js";
import {
  Cause,
  CM,
  MARKERS,
  Mark,
  MOST_PIECES,
  MOST_STANDS,
  NONE,
  Presence,
  Question,
  Step,
} from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { goTo, run } from "../turn.js";
import { arrange, bearingIn, closeUp, faultIn, join, unitNamed } from "./arranging.js";
import { FORM, placementOf, positionOf, STEPS } from "./reading.js";

/** A placement for each unit that the position speaks of, or that goes without saying. */
function callRoll(table: Table, position: Position): Map<number, Placement> {
  const roll = new Map<number, Placement>();
  for (const [player, side] of SIDES.entries()) {
    for (const [name, placement] of Object.entries(position[side])) {
      const unit = unitNamed(table, player, name);
      if (roll.has(unit)) throw faultIn(table, unit, "it is given twice.");
      if (placement.state === "undeployed" && position.phase !== "deployment")
        throw faultIn(table, unit, "the battle has begun, so it cannot be undeployed.");
      roll.set(unit, placement);
    }
  }
  for (const [unit, { entry, wagon, player }] of table.troops.entries()) {
    if (entry >= 0 && !roll.has(unit))
      throw faultIn(table, unit, 'nothing is said of it. For a unit that is gone, write "lost".');
    if (!roll.has(unit) && (table.isStanding(unit) || (wagon && player === DEFENDER)))
      roll.set(unit, { state: "lost" });
  }
  return roll;
}

/** A scenario's objectives come first. Each is the first piece of its kind that is given, or else stays as it was. */
function layOut(table: Table, { terrain, markers }: Position): void {
  const names = table.grounds.map(({ name }) => name);
  const given = terrain.map(({ kind: name, x, y, width, depth, facing }) => {
    const isBurnt = name.toLowerCase().startsWith(BURNT);
    const kind = names.findIndex((each) => sameName(each, name.slice(isBurnt ? BURNT.length : 0)));
    if (kind < 0) throw new InputError(`terrain: ${unknownName("kind of terrain", name, names)}`);
    return {
      kind,
      box: new Box().set(CM * x, CM * y, bearingIn(facing), (CM * width) / 2, (CM * depth) / 2),
      prize: isBurnt ? -1 : 1,
    };
  });
  const prized = Array.from({ length: table.pieces }, (_, piece) => piece).filter((piece) => table.prize(piece) !== 0);
  const objectives = prized.map((piece) => {
    const index = given.findIndex(({ kind }) => kind === table.pieceKind(piece));
    if (index < 0)
      return { kind: table.pieceKind(piece), box: table.pieceBox(piece, new Box()), prize: table.prize(piece) };
    const [own] = given.splice(index, 1);
    return { ...own, prize: own.prize * Math.abs(table.prize(piece)) };
  });
  if (objectives.length + given.length > MOST_PIECES)
    throw new InputError(`terrain: a table has at most ${MOST_PIECES} pieces.`);
  table.pieces = 0;
  for (const { kind, box, prize } of [...objectives, ...given.map((piece) => ({ ...piece, prize: 0 }))])
    table.addPiece(kind, box, prize);
  if ((markers?.length ?? 0) !== (table.plan.objective === "hold" ? MARKERS : 0))
    throw new InputError(
      `markers: this battle has ${table.plan.objective === "hold" ? `${MARKERS}: the south's, the two in the middle, and the north's` : "none"}.`,
    );
  for (const [marker, [x, y]] of markers?.entries() ?? [])
    table.setMarker(marker, Math.round(CM * x), Math.round(CM * y));
}

function placeAll(table: Table, roll: ReadonlyMap<number, Placement>): void {
  for (const [unit, placement] of roll) arrange(table, unit, placement);
  for (const [unit, { against = [] }] of roll) if (against.length > 0) closeUp(table, unit, against[0]);
  for (const [unit, placement] of roll)
    if (placement.in !== undefined && table.isStanding(unit)) join(table, unit, placement.in);
  for (const unit of table.bodies) settleContacts(table, unit);
  for (const [unit, { models = MOST_STANDS }] of roll)
    while (table.stands(unit) > models) removeStand(table, unit, victimOf(table, unit, NONE), Cause.Other);
  for (const unit of table.bodies) if (roll.has(unit) && table.isStanding(unit)) bringAlong(table, unit);
  const [fault] = faultsOf(table);
  if (fault !== undefined) throw new InputError(`That position cannot be: ${fault}.`);
  table.withdrawn = 0;
  for (const player of [0, 1] as const) {
    const { general, breakPoint } = table.armies[player];
    if ((general !== NONE && table.presence(general) === Presence.Lost) || halvesLost(table, player) >= breakPoint)
      table.withdrawn |= 1 << player;
  }
}

function setClock(table: Table, { turn, toMove, first, phase }: Position): void {
  // A position that names no phase is at "charges".
  const step = STEPS[(phase === "charges" ? "initiative" : phase) as keyof typeof STEPS];
  if (step === undefined) throw new InputError("phase: a position is taken up after deployment.");
  if (turn > table.lastTurn) throw new InputError(`turn: this battle has at most ${table.lastTurn} turns.`);
  const active = SIDES.indexOf(toMove) as Player;
  table.firstPlayer = SIDES.indexOf(first) as Player;
  table.turn = 2 * turn - +(toMove === first) - +(phase === "start");
  table.active = phase === "start" ? opponent(active) : active;
  table.commander = NONE;
  table.unmarkAll(Mark.Moving | Mark.Deciding | Mark.Idle | Mark.Aside | Mark.Halted | Mark.Acted);
  for (const unit of table.troops.keys()) {
    table.setOrders(unit, 0);
    table.setRounds(unit, 0);
    table.setCasts(unit, Casts.First);
  }
  goTo(table, step);
}

function check(position: Position): void {
  checkForm(position.phase === "charges" ? { ...position, phase: "initiative" } : position, FORM, "Warmaster");
  const stray = (["dice", "deployment", "objective"] as const).find((key) => position[key] !== undefined);
  if (stray !== undefined) throw new InputError(`${stray}: Warmaster has no such thing.`);
}

export function setUp(table: Table, position: Position): void {
  check(position);
  setTable(table, 0);
  layOut(table, position);
  setClock(table, position);
  placeAll(table, callRoll(table, position));
  run(table);
}

export function correct(table: Table, position: Position): void {
  check(position);
  const before = positionOf(table);
  const roll = callRoll(table, position);
  const isSameMoment = (["turn", "toMove", "first", "phase"] as const).every((key) => before[key] === position[key]);
  const changed = [...roll].filter(
    ([unit, placement]) => JSON.stringify(placement) !== JSON.stringify(placementOf(table, unit)),
  );
  if (JSON.stringify([before.terrain, before.markers]) !== JSON.stringify([position.terrain, position.markers]))
    layOut(table, position);
  if (!isSameMoment) setClock(table, position);
  // What a unit has done belongs to the moment that it was read at.
  const isStale = (unit: number, { has }: Placement): boolean =>
    !isSameMoment && `${has}` === `${before[SIDES[table.owner(unit)]][table.troops[unit].name]?.has}`;
  placeAll(
    table,
    new Map(
      changed.map(([unit, placement]) => [unit, isStale(unit, placement) ? { ...placement, has: [] } : placement]),
    ),
  );
  const { question, subject, spellTarget } = table;
  const isSound = [subject, question === Question.Dispel ? spellTarget : NONE].every(
    (unit) => unit === NONE || table.isStanding(unit),
  );
  const isMidway = [
    Question.HomeBack,
    Question.Retake,
    Question.Dispel,
    Question.Rage,
    Question.Teleport,
    Question.Scout,
    Question.Deploy,
  ].includes(question);
  if (!isSameMoment || !isSound || !isMidway) table.question = Question.None;
  if (table.question === Question.None && table.step === Step.Casting) table.step = Step.Shooting;
  if (table.step === Step.Round) table.step = Step.PickFight;
  run(table);
}
