/** A puzzle set out on the table, and played for one turn to see whether an agent finds its idea. */
import type { Condition, Posting, Puzzle } from "../../content/regiments/puzzles.js";
import { type Action, newAction } from "../../core/action.js";
import type { Agent } from "../../core/agent.js";
import { DEGREE, HALF_TURN, toBearing } from "../../core/angles.js";
import { Box, INCH } from "../../core/box.js";
import { Dice } from "../../core/dice.js";
import { GAME_OVER, newState, opponent, type State } from "../../core/game.js";
import { Rng } from "../../core/rng.js";
import { Order, orderOf, unitOf, write } from "./actions.js";
import type { Battle } from "./battle.js";
import { engage } from "./combat/contacts.js";
import { run, setTable } from "./engine.js";
import { chargedFace } from "./movement/charge-arc.js";
import { whyNotChargeTarget } from "./movement/charge-declaration.js";
import { Regiments } from "./regiments.js";
import { Face, NONE, Presence, Procedure, Question, Status, type UnitId } from "./state/vocabulary.js";
import { gapBetween } from "./table/measure.js";
import { chanceToCharge } from "./tactics/worth.js";
import { formUpBehindFront } from "./units/formation.js";
import { join } from "./units/joining.js";
import { recount } from "./units/ranks.js";

/** A charge is no danger below the first chance, and a real threat from the second. */
const [UNLIKELY, LIKELY] = [0.2, 0.5];

export class Exercise {
  readonly game: Regiments;
  /** After `attempt`: where the turn ended. */
  readonly state: State;
  /** The agent's orders in that turn, as "order unit object". */
  private readonly given = new Set<string>();

  constructor(private readonly puzzle: Puzzle) {
    this.game = new Regiments(puzzle.content, 0);
    this.state = newState(this.game);
  }

  /** The script answers for the enemy. An odd seed sets the position out in a mirror. */
  attempt(agent: Agent, seed: number): boolean {
    const { game, state, puzzle } = this;
    const [dice, rng, view, action] = [new Dice(seed), new Rng(seed, 1), newState(game), newAction()];
    const turn = this.setOut(dice, seed % 2 === 0 ? 1 : -1);
    let opening = puzzle.enemyCharges?.map((name) => this.idOf(name));
    this.given.clear();
    agent.reset?.();
    for (
      let player = game.toMove(state);
      player !== GAME_OVER && game.turn(state) === turn;
      player = game.toMove(state)
    ) {
      game.determinize(state, player, rng, view);
      if (player === 0) action.set(agent.choose(view, player, rng));
      else if (opening !== undefined && game.at(state).question === Question.DeclareCharge) {
        write(action, Order.Charge, opening[0], opening[1]);
        opening = undefined;
      } else game.script(state, action);
      const refusal = game.validate(state, action);
      if (refusal !== null) throw new Error(`An order in "${puzzle.name}" is not legal: ${refusal}.`);
      if (player === 0) this.note(action);
      game.apply(state, action, dice);
    }
    return puzzle.idea.every((condition) => this.holds(game.at(state), condition));
  }

  private idOf(name: string): UnitId {
    const unit = this.game.units.findIndex((each) => each.name === name);
    if (unit === NONE) throw new Error(`The puzzle "${this.puzzle.name}" has no unit "${name}".`);
    return unit;
  }

  /** Plays up to the first decision, and returns the turn. */
  private setOut(dice: Dice, hand: number): number {
    const { game, puzzle } = this;
    const battle = game.playing(this.state, dice);
    setTable(battle, 0);
    for (const [name, posting] of Object.entries({ ...puzzle.own, ...puzzle.enemy }))
      this.post(battle, this.idOf(name), posting, hand);
    for (let unit = 0; unit < battle.unitCount; unit++) {
      if (battle.presence(unit) !== Presence.Waiting) continue;
      thin(battle, unit, 0);
      battle.setPresence(unit, Presence.Lost);
    }
    const turn = battle.field.lastTurn - puzzle.turnsLeft;
    const active = puzzle.enemyCharges === undefined ? 0 : 1;
    battle.firstPlayer = turn % 2 === 1 ? active : opponent(active);
    battle.turn = turn - 1;
    battle.push(Procedure.Turn);
    run(battle);
    const faults = game.faults(this.state);
    if (faults.length > 0)
      throw new Error(`The puzzle "${puzzle.name}" is not a legal position: ${faults.join("; ")}.`);
    return turn;
  }

  private post(battle: Battle, unit: UnitId, posting: Posting, hand: number): void {
    const { at: [x, y] = [0, 0], facing = 180 * battle.owner(unit), against } = posting;
    battle.setWounds(unit, posting.hurt);
    if (posting.in !== undefined) {
      join(battle, unit, this.idOf(posting.in));
      return;
    }
    thin(battle, unit, posting.left ?? battle.models(unit));
    battle.setFiles(unit, Math.min(battle.files(unit), battle.size(unit)));
    const { width, depth } = battle.field;
    const front = new Box().set(
      width / 2 + hand * x * INCH,
      depth / 2 + y * INCH,
      toBearing(hand * facing * DEGREE),
      0,
      0,
    );
    if (against !== undefined) {
      battle.footprint(this.idOf(against), front);
      front.shift(0, front.halfDepth).set(front.x, front.y, toBearing(front.facing + HALF_TURN), 0, 0);
    }
    battle.place(unit, formUpBehindFront(battle, unit, battle.size(unit), battle.files(unit), front));
    battle.setPresence(unit, Presence.Standing);
    if (posting.fleeing) battle.gain(unit, Status.Fleeing);
    if (against !== undefined) engage(battle, unit, this.idOf(against), Face.Front);
  }

  private note(action: Action): void {
    const order = orderOf(action) === Order.Bombard ? Order.Shoot : orderOf(action);
    this.given.add(`${order} ${unitOf(action)} ${NONE}`);
    this.given.add(`${order} ${unitOf(action)} ${this.game.features.object(this.state, action)}`);
  }

  private holds(battle: Battle, condition: Condition): boolean {
    const unit = this.idOf(condition.unit);
    const other = condition.other === undefined ? NONE : this.idOf(condition.other);
    const gave = (order: Order): boolean => this.given.has(`${order} ${unit} ${other}`);
    const host = battle.host(unit);
    const isFree = battle.isStanding(host) && !battle.isEngaged(host) && !battle.is(host, Status.Fleeing);
    switch (condition.verb) {
      case "charges":
        return gave(Order.Charge);
      case "refrains":
        return !gave(Order.Charge);
      case "flees":
        return gave(Order.Flee);
      case "stands":
        return !gave(Order.Flee);
      case "shoots":
        return gave(Order.Shoot);
      case "safe":
        return isFree && chanceOfCharge(battle, other, host) < UNLIKELY;
      case "faces":
        return isFree && (!battle.isStanding(other) || chargedFace(battle, other, host) === Face.Front);
      case "threatens":
        return isFree && (!battle.isStanding(other) || chanceOfCharge(battle, host, other) >= LIKELY);
      case "joins":
        return host === other;
      case "leaves":
        return host !== other && isFree;
    }
  }
}

/** The champion is the last to fall, and the standard bearer the last but one. */
function thin(battle: Battle, unit: UnitId, models: number): void {
  battle.setModels(unit, models);
  for (const status of [Status.HasChampion, Status.HasStandard, Status.HasMusician].slice(models))
    battle.lose(unit, status);
  recount(battle, unit);
}

function chanceOfCharge(battle: Battle, unit: UnitId, target: UnitId): number {
  const isAble = battle.isStanding(unit) && whyNotChargeTarget(battle, unit, target) === null;
  return isAble ? chanceToCharge(battle, unit, gapBetween(battle, unit, target)) : 0;
}
