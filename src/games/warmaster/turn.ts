/** The course of a battle: what is done at each step, and which ruling hears each question. */
import { ACTION_SIZE, type Action } from "../../core/action.js";
import { opponent, type Player } from "../../core/game.js";
import { ARITY } from "./actions.js";
import { aftermath, askAftermath, fallingBack } from "./combat/aftermath.js";
import { choosingFight, endCombat, pickFight } from "./combat/phase.js";
import { fightRound } from "./combat/round.js";
import { mayBeOrdered, mayCommand } from "./command/command-roll.js";
import { hasInitiative, homingBack, initiative, mayHomeBack } from "./command/initiative.js";
import { orderedMoves } from "./command/ordered-moves.js";
import { fail, orders, retaking } from "./command/orders.js";
import { combatPowers, hasCombatPower } from "./command/powers.js";
import { Casts, dispelling, finishCasting, raging, strikeAnvils, teleporting } from "./magic/casting.js";
import { characterMoves, mayMove } from "./movement/characters.js";
import { rollToReturn } from "./movement/table-edge.js";
import { loot, raid } from "./scenarios.js";
import { deploy, deploying, isLastTurn, scout, scouting } from "./setup/deployment.js";
import { endShooting, hasShotsLeft, shooting } from "./shooting/phase.js";
import { mayBeWithin } from "./space/bodies.js";
import { CM, Mark, NONE, Phase, Presence, Question, Step, type UnitId } from "./state/vocabulary.js";
import type { Ruling, Table } from "./table.js";

const HOME_STEP = 10 * CM;
const FOR_A_TURN =
  Mark.Halted | Mark.Idle | Mark.OnRoad | Mark.Advanced | Mark.Acted | Mark.Sworn | Mark.Shielded | Mark.Pressing;
const FOR_OWN_TURN = Mark.Stunned | Mark.Silenced | Mark.Overloaded | Mark.Heedless | Mark.Weird | Mark.Doomed;

const RULINGS: Readonly<Record<Question, Ruling | null>> = {
  [Question.None]: null,
  [Question.Scout]: scouting,
  [Question.Deploy]: deploying,
  [Question.Initiative]: initiative,
  [Question.HomeBack]: homingBack,
  [Question.Order]: orders,
  [Question.Retake]: retaking,
  [Question.Move]: orderedMoves,
  [Question.Characters]: characterMoves,
  [Question.Shoot]: shooting,
  [Question.Dispel]: dispelling,
  [Question.Rage]: raging,
  [Question.Teleport]: teleporting,
  [Question.Powers]: combatPowers,
  [Question.Fight]: choosingFight,
  [Question.Aftermath]: aftermath,
  [Question.FallBack]: fallingBack,
};

/** With nothing rolled: the rest of the phase goes on from `step`. */
export function goTo(table: Table, step: Step): void {
  table.step = step;
  table.cursor = 0;
  table.phase = step >= Step.Powers ? Phase.Combat : step >= Step.BeginShooting ? Phase.Shooting : Phase.Command;
}

function beginTurn(table: Table): void {
  table.active = table.turn === 0 ? table.firstPlayer : opponent(table.active);
  table.turn++;
  table.commander = NONE;
  goTo(table, Step.Initiative);
  for (let unit = 0; unit < table.troops.length; unit++) {
    table.unmark(unit, FOR_A_TURN | (table.owner(unit) === table.active ? Mark.Heartened | Mark.Angry : FOR_OWN_TURN));
    table.setOrders(unit, 0);
    table.setSpellsOn(unit, 0);
    table.setCasts(unit, Casts.First);
  }
  for (const unit of table.armies[table.active].units)
    if (table.presence(unit) === Presence.Away) rollToReturn(table, unit);
  loot(table);
}

function mayHaveInitiative(table: Table, unit: UnitId): boolean {
  if (table.troops[unit].wagon) return table.isStanding(unit) && !table.is(unit, Mark.Halted);
  const enemies = table.enemiesOf(unit);
  for (let i = 0; i < enemies.length && hasInitiative(table, unit); i++)
    if (table.isStanding(enemies[i]) && mayBeWithin(table, unit, enemies[i], table.lengths.initiative)) return true;
  return false;
}

function homeBack(table: Table): void {
  if (table.subject === NONE) table.cursor = 0;
  const flyer = table.armies[table.active].units.find((unit) => unit >= table.cursor && mayHomeBack(table, unit));
  if (flyer === undefined) {
    table.step = Step.Orders;
    return;
  }
  table.cursor = flyer + 1;
  table.roll = HOME_STEP * table.d6(flyer, "homing back");
  table.ask(Question.HomeBack, table.active, flyer);
}

function hasOrdersLeft(table: Table): boolean {
  const { characters, units } = table.armies[table.active];
  const isOpen = (unit: UnitId): boolean =>
    mayBeOrdered(table, unit) || (table.presence(unit) === Presence.Reserve && !table.is(unit, Mark.Halted));
  return characters.some((character) => mayCommand(table, character)) && units.some(isOpen);
}

function moveOn(table: Table): void {
  for (let i = 0; i < table.groupSize; i++) {
    if (!table.is(table.member(i), Mark.Moving) || !table.isStanding(table.member(i))) continue;
    table.ask(Question.Move, table.active, table.member(i));
    return;
  }
  table.step = table.phase === Phase.Command ? Step.Orders : Step.Shooting;
}

function beginShooting(table: Table): void {
  goTo(table, Step.Shooting);
  for (const unit of table.armies[table.active].units) table.unmark(unit, Mark.Confused);
  strikeAnvils(table);
}

/** `table.cursor` counts the players who have passed. */
function offerPowers(table: Table): void {
  const player = (table.active ^ table.cursor) as Player;
  if (table.cursor < 2 && hasCombatPower(table, player)) table.ask(Question.Powers, player);
  else if (++table.cursor >= 2) {
    raid(table);
    table.step = Step.PickFight;
  }
}

function offerInitiative(table: Table): void {
  const isWanted = table.armies[table.active].units.some((unit) => mayHaveInitiative(table, unit));
  table.subject = NONE;
  askOr(table, isWanted, Question.Initiative, Step.HomeBack);
}

function offerCharacterMoves(table: Table): void {
  const isWanted = table.armies[table.active].characters.some((character) => mayMove(table, character));
  askOr(table, isWanted, Question.Characters, Step.BeginShooting);
}

function endTurn(table: Table): void {
  endCombat(table);
  table.step = table.withdrawn === 0 && isLastTurn(table) ? Step.Over : Step.BeginTurn;
  if (table.step === Step.Over) table.report("nightfall");
}

const STEPS: Readonly<Record<Exclude<Step, Step.Over>, (table: Table) => void>> = {
  [Step.Scouting]: scout,
  [Step.Deployment]: deploy,
  [Step.BeginTurn]: beginTurn,
  [Step.Initiative]: offerInitiative,
  [Step.HomeBack]: homeBack,
  [Step.Orders]: (table) => askOr(table, hasOrdersLeft(table), Question.Order, Step.Characters),
  [Step.OrderFailed]: fail,
  [Step.Moving]: moveOn,
  [Step.Characters]: offerCharacterMoves,
  [Step.BeginShooting]: beginShooting,
  [Step.Shooting]: (table) => askOr(table, hasShotsLeft(table), Question.Shoot, Step.DriveBacks),
  [Step.Casting]: finishCasting,
  [Step.DriveBacks]: (table) => {
    endShooting(table);
    goTo(table, Step.Powers);
  },
  [Step.Powers]: offerPowers,
  [Step.PickFight]: pickFight,
  [Step.Round]: (table) => {
    table.step = Step.Aftermath;
    fightRound(table, table.subject);
  },
  [Step.Aftermath]: (table) => {
    if (!askAftermath(table)) table.step = Step.PickFight;
  },
  [Step.EndTurn]: endTurn,
};

function askOr(table: Table, isWanted: boolean, question: Question, next: Step): void {
  if (isWanted) table.ask(question, table.active);
  else table.step = next;
}

/** Plays on until somebody has a question to answer. An army that withdraws ends the battle at once. */
export function run(table: Table): void {
  while (table.step !== Step.Over) {
    if (table.withdrawn !== 0) {
      for (const player of [0, 1])
        if ((table.withdrawn >> player) & 1) table.report("withdraws", table.armies[player].units[0]);
      table.step = Step.Over;
      table.question = Question.None;
    } else if (table.question === Question.None) STEPS[table.step](table);
    else return;
  }
}

export function whyNotAnswer(table: Table, action: Action): string | null {
  const ruling = RULINGS[table.question];
  const arity = ARITY[action[0]];
  if (ruling === null) return "the battle is over";
  if (action.length !== ACTION_SIZE || arity === undefined) return "there is no such order";
  for (let word = arity + 1; word < ACTION_SIZE; word++) if (action[word] !== 0) return "it has a number too many";
  return ruling.whyNot(table, action);
}

export function answer(table: Table, action: Action): void {
  const ruling = RULINGS[table.question];
  table.question = Question.None;
  ruling?.answer(table, action);
  run(table);
}
