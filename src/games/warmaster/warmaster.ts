import type { WarmasterContent } from "../../content/warmaster/resolved.js";
import { type Action, type ActionList, newAction } from "../../core/action.js";
import type { Dice, GameEvent } from "../../core/dice.js";
import {
  type Features,
  GAME_OVER,
  type Game,
  type Outcome,
  type Player,
  type State,
  type UnitInfo,
} from "../../core/game.js";
import type { Rng } from "../../core/rng.js";
import type { Scene } from "../../core/scene.js";
import type { Scripts } from "../../core/script.js";
import { compile } from "./compile.js";
import { captionOf, sceneOf, sideName } from "./display/scene.js";
import { actionWords, eventWords } from "./display/wording.js";
import { faultsOf } from "./faults.js";
import { featuresOf } from "./features.js";
import { beginDeployment, setTable } from "./setup/deployment.js";
import { stateSizeOf } from "./state/position.js";
import { Mark, Question, Step } from "./state/vocabulary.js";
import { Table } from "./table.js";
import { evaluate } from "./tactics/evaluation.js";
import { Mind } from "./tactics/mind.js";
import { candidates, importanceOf, importanceToCome, script } from "./tactics/tactician.js";
import { TUNED } from "./tactics/tuned.js";
import { dials, NOVICE, type Setting, settingOf, V1 } from "./tactics/weights.js";
import { answer, run, whyNotAnswer } from "./turn.js";
import { outcomeOf, writeUnitResults } from "./victory.js";

const PHASES = 4;

/** Warmaster Revolution, as a pack sets it. `docs/warmaster-rulings.md` lists the rulings that it makes and the rules that it leaves out. */
export class Warmaster implements Game {
  readonly id = "warmaster";
  readonly stateSize: number;
  readonly sides: readonly [string, string];
  readonly units: readonly UnitInfo[];
  readonly features: Features;
  readonly scripts: Scripts;
  private readonly table: Table;
  private readonly mind: Mind;
  private readonly setting = settingOf(TUNED);
  private readonly scratch = newAction();

  constructor(content: WarmasterContent, southList: 0 | 1) {
    const table = new Table(compile(content, southList));
    this.table = table;
    this.mind = new Mind(table);
    this.stateSize = stateSizeOf(table.troops.length);
    this.sides = [sideName(table, 0), sideName(table, 1)];
    this.units = table.troops.map(({ player, unit: { id }, name, stands, points, entry }) => ({
      player,
      id,
      name,
      models: stands,
      points,
      entry,
    }));
    this.features = featuresOf((state) => this.thinking(state));
    this.scripts = {
      dials: dials(),
      current: TUNED,
      frozen: { v1: V1, novice: NOVICE },
      make: (weights) => {
        const setting = settingOf(weights);
        return (state, out) => script(this.thinking(state, setting), out);
      },
    };
  }

  /** The one `Table`, pointed at a state. */
  at(state: State): Table {
    this.table.state = state;
    return this.table;
  }

  /** The same, ready to roll. */
  playing(state: State, dice: Dice): Table {
    this.table.dice = dice;
    return this.at(state);
  }

  thinking(state: State, setting: Setting = this.setting): Mind {
    this.at(state);
    this.mind.weights = setting;
    return this.mind;
  }

  start(state: State, tableSeed: number, dice: Dice): void {
    const table = this.playing(state, dice);
    setTable(table, tableSeed);
    beginDeployment(table);
    run(table);
  }

  toMove(state: State): Player | typeof GAME_OVER {
    const table = this.at(state);
    return table.step === Step.Over ? GAME_OVER : table.toMove;
  }

  turn(state: State): number {
    return this.at(state).turn;
  }

  stage(state: State): number {
    const table = this.at(state);
    return PHASES * table.turn + table.phase;
  }

  turnOwner(state: State): Player {
    return this.at(state).active;
  }

  importance(state: State): number {
    return importanceOf(this.at(state));
  }

  importanceToCome(state: State, player: Player): number {
    return importanceToCome(this.at(state), player);
  }

  validate(state: State, action: Action): string | null {
    return whyNotAnswer(this.at(state), action);
  }

  apply(state: State, action: Action, dice: Dice): void {
    answer(this.playing(state, dice), action);
  }

  candidates(state: State, out: ActionList): void {
    candidates(this.thinking(state), this.scratch, out);
  }

  script(state: State, out: Action): void {
    script(this.thinking(state), out);
  }

  evaluate(state: State, player: Player): number {
    return evaluate(this.thinking(state), player);
  }

  outcome(state: State): Outcome {
    return outcomeOf(this.at(state));
  }

  unitResults(state: State, out: Int32Array): void {
    writeUnitResults(this.at(state), out);
  }

  /** All that is ever hidden is which units the enemy has committed to scouting, until both have chosen. */
  determinize(state: State, player: Player, rng: Rng, out: State): void {
    out.set(state);
    const table = this.at(out);
    if (table.question !== Question.Scout) return;
    for (const [unit, troop] of table.troops.entries()) {
      if (troop.player === player) continue;
      table.unmark(unit, Mark.Aside);
      if (troop.player < table.cursor && troop.character && rng.below(2) === 0) table.mark(unit, Mark.Aside);
    }
  }

  faults(state: State): string[] {
    return faultsOf(this.at(state));
  }

  draw(state: State): Scene {
    return sceneOf(this.at(state));
  }

  caption(state: State): string {
    return captionOf(this.at(state));
  }

  describeAction(state: State, action: Action): string {
    return actionWords(this.at(state), action);
  }

  describeEvent(event: GameEvent): string {
    return eventWords(this.table, event);
  }
}
