import { opponent, type Player } from "../../../core/game.js";
import type { Battle } from "../battle.js";
import { Phase } from "../state/vocabulary.js";
import { evaluate, prospects } from "../tactics/evaluation.js";
import { turnsLeft } from "../tactics/worth.js";
import { victoryPoints } from "../victory.js";
import { names, type Row } from "./row.js";

export const GLOBAL_NAMES = names(`
  turnsLeft lastTurn lastButOne lastButTwo ownTurn movesLast deploying moving casting shooting fighting
  lead prospects evaluation evaluationOdds ownDice enemyDice armySize
  battlePoints objective tower breakingPoint fleeingShare decimatedShare stepUp drilled committed freeHacks`);

/** Keeps the odds of a settled battle finite. */
const DOUBT = 0.01;

export function writeGlobals(battle: Battle, player: Player, armyPoints: number, row: Row): void {
  const { rules, field, phase } = battle;
  const sign = player === 0 ? 1 : -1;
  const turns = turnsLeft(battle);
  row.put(turns / 6 - 1);
  row.flag(turns === 0);
  row.flag(turns === 1);
  row.flag(turns === 2);
  row.flag(battle.active === player);
  row.flag(battle.turn > 0 && battle.firstPlayer !== player);
  row.flag(battle.turn === 0);
  row.flag(phase === Phase.Movement);
  row.flag(phase === Phase.Magic);
  row.flag(phase === Phase.Shooting);
  row.flag(phase === Phase.Combat);

  const evaluation = evaluate(battle, player, armyPoints);
  row.points((sign * (victoryPoints(battle, 0) - victoryPoints(battle, 1))) / 3);
  row.points((sign * prospects(battle)) / 3);
  row.put(4 * (evaluation - 0.5));
  row.put(Math.log((evaluation + DOUBT) / (1 - evaluation + DOUBT)) / 2);
  row.put(phase === Phase.Magic ? battle.pool(player) / 6 : 0);
  row.put(phase === Phase.Magic ? battle.pool(opponent(player)) / 6 : 0);
  row.put(armyPoints / 1000 - 2);

  row.flag(field.scoring.battlePoints > 0);
  row.flag(field.hasObjectives);
  row.flag(field.plan.watchtower !== undefined);
  row.flag(field.plan.breakingPoints !== undefined);
  row.put(rules.fleeingShare);
  row.put(rules.decimatedShare);
  row.flag(rules.stepUp);
  row.flag(rules.movement.isDrilled);
  row.flag(rules.movement.commitsMoves);
  row.flag(rules.combat.freeHacks);
}
