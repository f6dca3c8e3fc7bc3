import type { Action } from "../../../core/action.js";
import { opponent, type Player } from "../../../core/game.js";
import { Order, orderOf } from "../actions.js";
import type { Battle } from "../battle.js";
import type { Answering } from "../chapter.js";
import { term } from "../compile/terms.js";
import { Question } from "../state/vocabulary.js";
import { dial } from "../tactics/dials.js";
import { rollOff } from "../units/leadership.js";
import { Stage } from "./stage.js";

const YIELDS = term("yields-first-turn");

/** The first shots, spells and moves are worth about this much, and having the last word at the watchtower more. */
const WORTH_OF_FIRST_TURN = dial("deploy.firstTurn", 60, { step: 40, least: -90, most: 90 });
const WORTH_OF_LAST_TURN = 100;

/** The `a` of an `Order.Choose`. */
export const enum Start {
  First,
  Second,
}

function yields(battle: Battle, player: Player): boolean {
  for (let unit = battle.firstUnit(player); unit < battle.endUnit(player); unit++)
    if (battle.troops[unit].terms[YIELDS]) return true;
  return false;
}

function letChoose(battle: Battle, player: Player): void {
  battle.ask(player, Question.FirstTurn, battle.firstUnit(player));
}

function countsUndeployed({ rules, field }: Battle): boolean {
  return (
    rules.knobs["deployment.firstTurn"] === "undeployed-units" && !field.plan.wholeArmies && !field.plan.watchtower
  );
}

/** Asks the player who has finished deploying first which turn he will roll for, if he must say so now. */
export function askToAnnounce(battle: Battle, finished: Player): boolean {
  if (battle.hasAnnounced || !countsUndeployed(battle)) return false;
  battle.hasAnnounced = true;
  letChoose(battle, finished);
  return true;
}

/** He has the turn that he announced if he rolls higher. Otherwise the other player chooses. */
function rollForAnnounced(battle: Battle, finished: Player): void {
  const { undeployed } = battle;
  const scores: [number, number] = [battle.dice.total("first turn", 1), battle.dice.total("first turn", 1)];
  const winner = scores[finished] + undeployed > scores[opponent(finished)] ? finished : opponent(finished);
  battle.listener?.({
    kind: "roll-off",
    purpose: "first turn",
    winner,
    scores,
    southBonus: finished === 0 ? undeployed : -undeployed,
  });
  if (winner !== finished) letChoose(battle, winner);
}

/** Sets the first player, or asks someone to. The winner of a roll-off has no choice: he goes first. */
export function settleFirstTurn(battle: Battle, finishedFirst: Player): void {
  const { watchtower, wholeArmies } = battle.field.plan;
  const first = battle.firstToDeploy;
  if (yields(battle, 0) !== yields(battle, 1)) letChoose(battle, yields(battle, 0) ? 1 : 0);
  else if (watchtower !== undefined) battle.firstPlayer = opponent(battle.rollOffWinner);
  else if (wholeArmies) letChoose(battle, battle.dice.successes("first turn", 1, 6) === 1 ? opponent(first) : first);
  else if (countsUndeployed(battle)) rollForAnnounced(battle, finishedFirst);
  else {
    const bonus = battle.rules.firstFinishedBonus;
    battle.firstPlayer = rollOff(battle, "first turn", finishedFirst === 0 ? bonus : -bonus);
  }
}

const startOf = (action: Action): Start => action[2];

export const FIRST_TURN: Answering = {
  whyNot(_battle, action) {
    const isChoice = orderOf(action) === Order.Choose && action.subarray(3).every((number) => number === 0);
    return isChoice && (startOf(action) === Start.First || startOf(action) === Start.Second)
      ? null
      : "choose 0 to take the first turn, or 1 to take the second";
  },
  carryOut(battle, action) {
    const chooser = battle.owner(battle.askedAbout);
    battle.firstPlayer = startOf(action) === Start.First ? chooser : opponent(chooser);
  },
  suggest(battle, options) {
    options.addLegal(battle.weights[WORTH_OF_FIRST_TURN], Order.Choose, battle.askedAbout, Start.First);
    options.addLegal(
      battle.field.plan.watchtower ? WORTH_OF_LAST_TURN : 0,
      Order.Choose,
      battle.askedAbout,
      Start.Second,
    );
  },
  describe: (battle, action) =>
    `their army ${battle.step < Stage.FirstTurn ? "will roll for" : "takes"} the ${startOf(action) === Start.First ? "first" : "second"} turn`,
};
