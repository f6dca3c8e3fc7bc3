/** Makes a written position the one in play. */

import { sameName, unknownName } from "../../../content/names.js";
import { newAction } from "../../../core/action.js";
import { AverageDice } from "../../../core/average-dice.js";
import { Box } from "../../../core/box.js";
import { Dice } from "../../../core/dice.js";
import { GAME_OVER, opponent, type Player, type State } from "../../../core/game.js";
import { InputError } from "../../../core/input-error.js";
import { type Position, SIDES } from "../../../core/position.js";
import type { Battle } from "../battle.js";
import { moment } from "../compile/moments.js";
import { announce } from "../effects/powers.js";
import { run, setTable } from "../engine.js";
import { beginSpellGeneration } from "../magic/generation.js";
import { Step } from "../magic/steps.js";
import { beginReserveMoves } from "../movement/reserve-phase.js";
import type { Regiments } from "../regiments.js";
import { setMarker } from "../setup/preliminaries.js";
import { kindNamed } from "../setup/table.js";
import { Phase, Procedure, Question } from "../state/vocabulary.js";
import { addPiece, piecesOn, removePiece } from "../table/pieces.js";
import { enterTurnAt } from "../turn.js";
import { Arrangement } from "./arranging.js";
import { bearingOf, lengthOf } from "./drawing.js";
import { placementOf, positionOf } from "./reading.js";
import { callRoll, faultIn } from "./roll-call.js";

/** Nothing is half done when these are asked, so after a change they are simply asked again. */
const ASKED_AFRESH = [Question.DeclareCharge, Question.Move, Question.Cast, Question.Shoot, Question.ChooseCombat];
const MOST_TRIAL_ORDERS = 60;

function indexNamed(what: string, name: string | undefined, choices: readonly { readonly name: string }[]): number {
  const index = name === undefined ? 0 : choices.findIndex((choice) => sameName(choice.name, name));
  if (name === undefined && choices.length > 1)
    throw new InputError(
      `${what}: this battle has several, so one must be named: ${choices.map((each) => each.name).join(", ")}.`,
    );
  if (index < 0)
    throw new InputError(
      `${what}: ${unknownName(
        what,
        name ?? "",
        choices.map((each) => each.name),
      )}`,
    );
  return index;
}

function layGround(battle: Battle, { terrain, deployment, objective, markers = [] }: Position): void {
  for (const body of piecesOn(battle).reverse()) removePiece(battle, body);
  for (const { kind, x, y, width, depth, facing } of terrain) {
    const piece = new Box().set(lengthOf(x), lengthOf(y), bearingOf(facing), lengthOf(width / 2), lengthOf(depth / 2));
    if (kindNamed(battle, kind) < 0 || addPiece(battle, kindNamed(battle, kind), piece) < 0)
      throw new InputError(`terrain: this battle has no room for a ${kind}.`);
  }
  battle.deployment = indexNamed("deployment", deployment, battle.field.zones);
  battle.objective = indexNamed("objective", objective, battle.field.scoring.goals);
  if (markers.length > battle.field.terrainSlots - battle.field.pieceSlots)
    throw new InputError("markers: this battle has no such markers.");
  for (const [player, [x, y]] of markers.entries()) setMarker(battle, player as Player, lengthOf(x), lengthOf(y));
}

/** The script answers whatever comes up. */
function playOut(game: Regiments, state: State, dice: Dice): void {
  const action = newAction();
  run(game.playing(state, dice));
  while (game.toMove(state) !== GAME_OVER) {
    game.script(state, action);
    game.apply(state, action, dice);
  }
}

function refuseFaults(game: Regiments, state: State): void {
  // Until the turn is taken up again, nobody is to move.
  const faults = game.faults(state).filter((fault) => !fault.startsWith("Nobody is to move"));
  if (faults.length > 0) throw new InputError(`That position cannot be: ${faults.join("; ")}.`);
}

export function setUp(game: Regiments, state: State, position: Position, dice: Dice): void {
  const { phase, turn, first, toMove } = position;
  if (phase === "deployment")
    throw new InputError("phase: a position can be set up only once both armies have deployed.");
  // What is rolled before the battle is then replaced by what the position says.
  const opening = new Dice(1);
  let battle = game.playing(state, opening);
  setTable(battle, 0);
  const playerTurn = 2 * turn - (first === toMove ? 1 : 0);
  if (playerTurn > battle.field.lastTurn)
    throw new InputError(`turn: this battle has ${battle.field.lastTurn / 2} turns, and not ${turn}.`);
  if (phase === "reserve" && !battle.rules.movement.hasReservePhase)
    throw new InputError("phase: these rules have no Reserve phase.");
  if (position.dice !== undefined && phase !== "magic")
    throw new InputError("dice: they go only with the magic phase.");
  layGround(battle, position);
  beginSpellGeneration(battle);
  playOut(game, state, opening);
  const placements = callRoll(battle, position);
  const waiting = placements.findIndex(({ state: where }) => where === "undeployed");
  if (waiting >= 0)
    throw new InputError(`${battle.troops[waiting].name} has yet to deploy. Give it a place, or put it in reserve.`);
  const unread = placements.findIndex(
    ({ spells, state: where }, unit) =>
      where !== "lost" && spells === undefined && placementOf(battle, unit).spells?.length,
  );
  if (unread >= 0) throw faultIn(battle, unread, 'he is a wizard, so "spells" must say which he knows.');
  new Arrangement(game.playing(state, opening), placements).impose();
  refuseFaults(game, state);
  announce(game.playing(state, opening), moment("battle-start"));
  playOut(game, state, opening);

  battle = game.playing(state, dice);
  battle.firstPlayer = SIDES.indexOf(first) as Player;
  battle.turn = playerTurn - 1;
  enterTurnAt(battle, phase as Parameters<typeof enterTurnAt>[1]);
  new Arrangement(battle, placements).impose();
  if (phase === "reserve") {
    battle.step++;
    beginReserveMoves(battle);
  }
  if (position.dice !== undefined) {
    if (!battle.rules.shooting.committed) {
      battle.step++;
      battle.push(Procedure.Magic);
      battle.step = Step.Study;
    }
    setPools(battle, position.dice);
  }
  run(battle);
}

function setPools(battle: Battle, [power, dispel]: readonly [number, number]): void {
  battle.setPool(battle.active, power);
  battle.setPool(opponent(battle.active), dispel);
}

/** A change in the middle of a charge or a combat may pull the ground from under the question in hand. */
function canGoOn(game: Regiments, from: State): boolean {
  const [state, action, dice] = [from.slice(), newAction(), new AverageDice()];
  const stage = game.stage(state);
  try {
    for (
      let orders = 0;
      orders < MOST_TRIAL_ORDERS && game.toMove(state) !== GAME_OVER && game.stage(state) === stage;
      orders++
    ) {
      game.script(state, action);
      if (game.validate(state, action) !== null) return false;
      game.apply(state, action, dice);
    }
  } catch {
    return false;
  }
  return game.faults(state).length === 0;
}

export function correct(game: Regiments, state: State, position: Position, dice: Dice): void {
  const battle = game.playing(state, dice);
  const now = positionOf(battle);
  const when = ({ turn, toMove, first, phase }: Position): string => [turn, toMove, first, phase].join();
  if (when(now) !== when(position) || battle.phase === Phase.Over) {
    setUp(game, state, position, dice);
    return;
  }
  new Arrangement(battle, callRoll(battle, position)).impose();
  if (position.dice !== undefined && now.dice !== undefined) setPools(battle, position.dice);
  refuseFaults(game, state);
  if (ASKED_AFRESH.includes(battle.question)) {
    game.playing(state, dice).toMove = GAME_OVER;
    run(battle);
  } else if (!canGoOn(game, state))
    throw new InputError("That change does not fit the question in hand. Answer it first, and then make the change.");
}
