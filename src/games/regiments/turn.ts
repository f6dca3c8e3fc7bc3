import { opponent } from "../../core/game.js";
import type { Battle } from "./battle.js";
import type { Chapter } from "./chapter.js";
import { moment } from "./compile/library.js";
import type { Rules } from "./compile/rules.js";
import { radiate } from "./effects/auras.js";
import { expire } from "./effects/enchantments.js";
import { announce } from "./effects/powers.js";
import { Orders } from "./movement/allowance.js";
import { openTestudos } from "./movement/formations.js";
import { REGROUPING } from "./movement/reserve-phase.js";
import type { MovementRules } from "./movement/rules.js";
import { STUMBLING } from "./movement/start-of-turn.js";
import { PerBattle } from "./per-battle.js";
import { NONE, Phase, Procedure, Question, Until } from "./state/vocabulary.js";
import { resetPanic } from "./units/panic.js";
import { endsAfterTurn, isDecided } from "./victory.js";

type Step = (battle: Battle) => void;

const BATTLE_START = moment("battle-start");

function running(procedure: Procedure, first = 0): Step {
  return (battle) => battle.push(procedure, first);
}

function opening(phase: Phase): Step {
  return (battle) => openPhase(battle, phase);
}

function announcing(name: Parameters<typeof moment>[0]): Step {
  const at = moment(name);
  return (battle) => announce(battle, at);
}

export function openPhase(battle: Battle, phase: Phase): void {
  expire(battle, Until.Phase);
  battle.phase = phase;
  battle.dice.roller = NONE;
  if (phase === Phase.Magic) expire(battle, Until.NextMagic);
  if (battle.rules.movement.formations !== 0) openTestudos(battle);
  radiate(battle);
  resetPanic(battle);
}

export function openTurn(battle: Battle): void {
  expire(battle, Until.Turn);
  battle.active = battle.turn % 2 === 0 ? battle.firstPlayer : opponent(battle.firstPlayer);
  battle.turn++;
  battle.phase = Phase.Movement;
  battle.lastDeclarer = NONE;
  battle.clearTurn();
  battle.listener?.({ kind: "turn", turn: (battle.turn + 1) >> 1, player: battle.active });
  expire(battle, Until.NextTurn);
  openPhase(battle, Phase.Movement);
}

/** The steps at which a turn can be taken up, each made once so that it can be found in the sequence. */
const TURN_START = announcing("turn-start");
/** With an argument of 1, reactions wait until the moves have been declared too. */
const CHARGES = [running(Procedure.DeclareCharges, 0), running(Procedure.DeclareCharges, 1)];
const DECLARED_MOVES = running(Procedure.Orders, Orders.Declaring);
const REMAINING_MOVES = running(Procedure.RemainingMoves);
const MAGIC = running(Procedure.Magic);
const SALVO = running(Procedure.Salvo);
const SHOOTING_START = announcing("shooting-start");
const COMBAT_START = announcing("combat-start");
const RESERVE_MOVES = running(Procedure.ReservePhase);

const ENTRANCES = {
  start: [Phase.Movement, TURN_START],
  charges: [Phase.Movement, ...CHARGES],
  moves: [Phase.Movement, DECLARED_MOVES, REMAINING_MOVES],
  magic: [Phase.Magic, MAGIC, SALVO],
  shooting: [Phase.Shooting, SHOOTING_START, SALVO],
  combat: [Phase.Combat, COMBAT_START],
  reserve: [Phase.Reserve, RESERVE_MOVES],
} as const;

function movementPhase({ commitsMoves, compulsoryMovesFirst, ralliesInReserve, stumblesLate }: MovementRules): Step[] {
  const compulsory = [
    ...(ralliesInReserve ? [] : [running(Procedure.Rally)]),
    ...(stumblesLate ? [running(Procedure.StartOfTurn, STUMBLING)] : []),
    running(Procedure.CompulsoryMoves),
    announcing("compulsory-moves"),
  ];
  return [
    running(Procedure.StartOfTurn),
    ...(compulsoryMovesFirst ? compulsory : []),
    CHARGES[+commitsMoves],
    ...(commitsMoves ? [DECLARED_MOVES] : []),
    running(Procedure.MoveChargers),
    running(Procedure.CounterCharges),
    announcing("charges-moved"),
    ...(compulsoryMovesFirst ? [] : compulsory),
    commitsMoves ? running(Procedure.Orders, Orders.CarryingOut) : REMAINING_MOVES,
    announcing("moves-end"),
  ];
}

const MAGIC_THEN_SHOOTING = [
  MAGIC,
  opening(Phase.Shooting),
  SHOOTING_START,
  running(Procedure.Shooting),
  announcing("shooting-end"),
];

/** One player's turn. The engine sees to panic and powers between any two steps. */
function turnSequence({ movement, shooting }: Rules): readonly Step[] {
  return [
    openTurn,
    TURN_START,
    ...movementPhase(movement),
    opening(Phase.Magic),
    ...(shooting.committed ? [SALVO] : MAGIC_THEN_SHOOTING),
    opening(Phase.Combat),
    COMBAT_START,
    running(Procedure.CombatPhase),
    ...(movement.unforms ? [running(Procedure.ReservePhase, REGROUPING)] : []),
    ...(movement.hasReservePhase ? [opening(Phase.Reserve), RESERVE_MOVES] : []),
    announcing("turn-end"),
  ];
}

const SEQUENCES = new PerBattle((battle) => turnSequence(battle.rules));

/** The frame's first argument says whether the battle has been announced. */
function resumeTurn(battle: Battle): void {
  if (battle.turn === 0 && battle.first === 0) {
    battle.first = 1;
    radiate(battle);
    announce(battle, BATTLE_START);
    return;
  }
  if (isDecided(battle) || (battle.step === 0 && endsAfterTurn(battle))) {
    battle.phase = Phase.Over;
    battle.pop();
    return;
  }
  const sequence = SEQUENCES.of(battle);
  do {
    const step = battle.step;
    battle.step = (step + 1) % sequence.length;
    sequence[step](battle);
  } while (battle.procedure === Procedure.Turn && battle.step > 0 && battle.powersDue === 0);
}

/** Opens the next player turn, and passes over all that comes before one of its parts. */
export function enterTurnAt(battle: Battle, part: keyof typeof ENTRANCES): void {
  const [phase, ...steps] = ENTRANCES[part];
  battle.push(Procedure.Turn, 1);
  openTurn(battle);
  openPhase(battle, phase);
  battle.step = SEQUENCES.of(battle).findIndex((step) => steps.includes(step));
}

/** See `Game.stage`. Charges and Remaining Moves are a stage each. */
export function stageOf(battle: Battle): number {
  const isMoving = battle.phase === Phase.Movement && battle.question === Question.Move;
  return 2 * (battle.turn * (Phase.Over + 1) + battle.phase) + Number(isMoving);
}

export const TURN: Chapter = { procedures: { [Procedure.Turn]: resumeTurn } };
