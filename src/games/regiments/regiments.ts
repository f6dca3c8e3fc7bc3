import type { RegimentsContent } from "../../content/regiments/resolved.js";
import { ACTION_SIZE, type Action, type ActionList } from "../../core/action.js";
import { Dice, type GameEvent, type RollEvent } from "../../core/dice.js";
import type { Features, GAME_OVER, Game, Outcome, Player, State, UnitInfo } from "../../core/game.js";
import type { Rng } from "../../core/rng.js";
import type { Scene } from "../../core/scene.js";
import type { Scripts } from "../../core/script.js";
import { Battle } from "./battle.js";
import { WORDS } from "./chapters.js";
import { compile } from "./compile/compile.js";
import type { Troop } from "./compile/troop.js";
import { captionOf, sceneOf } from "./display/scene.js";
import { Wording } from "./display/wording.js";
import { dress } from "./effects/garb.js";
import { answer, run, setTable, whyNotAnswer } from "./engine.js";
import type { BattleEvent } from "./events.js";
import { faultsOf } from "./faults.js";
import { featuresOf } from "./features/features.js";
import { beginSpellGeneration } from "./magic/generation.js";
import { Procedure } from "./state/vocabulary.js";
import { dials, frozenWeights, Setting } from "./tactics/dials.js";
import { evaluate } from "./tactics/evaluation.js";
import { importanceOf, importanceToCome } from "./tactics/importance.js";
import { NOVICE } from "./tactics/novice.js";
import { Tactician } from "./tactics/tactician.js";
import { TUNED } from "./tactics/tuned.js";
import { stageOf } from "./turn.js";
import { outcomeOf, writeUnitResults } from "./victory.js";

function castOf(troops: readonly Troop[]): UnitInfo[] {
  const entryOf = (unit: number): number => {
    const { role, parent, player } = troops[unit];
    if (role === "entry") return unit - troops.findIndex((troop) => troop.player === player);
    return role === "spare" ? -1 : entryOf(parent);
  };
  return troops.map(({ player, id, name, models, points }, unit) => ({
    player,
    id,
    name,
    models,
    points,
    entry: entryOf(unit),
  }));
}

/**
 * Battles between ranked regiments, by the rules of Warhammer Fantasy 8th edition as a pack sets them.
 * `docs/rules.md` lists the rulings that it makes and the rules that it leaves out.
 */
export class Regiments implements Game {
  readonly id = "regiments";
  readonly stateSize: number;
  readonly sides: readonly [string, string];
  readonly units: readonly UnitInfo[];
  readonly features: Features;
  readonly scripts: Scripts;
  readonly wording: Wording;
  private readonly setting = new Setting(TUNED);
  private readonly battle: Battle;
  private readonly tactician: Tactician;
  private readonly armyPoints: number;

  constructor(content: RegimentsContent, southList: 0 | 1) {
    const compiled = compile(content, southList, WORDS);
    this.battle = new Battle(compiled, new Dice());
    this.stateSize = this.battle.stateSize;
    this.sides = compiled.sides;
    this.units = castOf(compiled.variants.plain);
    this.armyPoints = Math.max(1, this.units.reduce((sum, unit) => sum + unit.points, 0) / 2);
    this.tactician = new Tactician(this.battle);
    this.wording = new Wording(this.battle, this.sides);
    this.features = featuresOf((state) => this.thinking(state, this.setting), this.armyPoints);
    const current = { ...frozenWeights(), ...TUNED };
    this.scripts = {
      dials: dials(),
      current,
      frozen: { v1: frozenWeights(), novice: { ...frozenWeights(), ...NOVICE } },
      make: (weights) => {
        const setting = new Setting({ ...current, ...weights });
        return (state, out) => this.scriptWith(setting, state, out);
      },
    };
  }

  /** The one `Battle`, pointed at a state. */
  at(state: State): Battle {
    const { battle } = this;
    battle.state = state;
    if (battle.garb !== battle.garbInHand) dress(battle, false);
    return battle;
  }

  /** The same, as a script with these weights sees it. */
  private thinking(state: State, setting: Setting): Battle {
    const battle = this.at(state);
    battle.think(setting);
    return battle;
  }

  /** The same, with the script's usual weights. */
  scripted(state: State): Battle {
    return this.thinking(state, this.setting);
  }

  /** The same as it stands, for a listener in the middle of an action. */
  get battleInPlay(): Battle {
    return this.battle;
  }

  /** The same, ready to roll. */
  playing(state: State, dice: Dice): Battle {
    const battle = this.thinking(state, this.battle.frozen);
    battle.dice = dice;
    battle.listener = dice.listener;
    return battle;
  }

  start(state: State, tableSeed: number, dice: Dice): void {
    const battle = this.playing(state, dice);
    setTable(battle, tableSeed);
    battle.push(Procedure.Deployment);
    beginSpellGeneration(battle);
    run(battle);
  }

  toMove(state: State): Player | typeof GAME_OVER {
    return this.at(state).toMove;
  }

  turn(state: State): number {
    return this.at(state).turn;
  }

  stage(state: State): number {
    return stageOf(this.at(state));
  }

  turnOwner(state: State): Player {
    return this.at(state).active;
  }

  importance(state: State): number {
    return importanceOf(this.at(state).question);
  }

  importanceToCome(state: State, player: Player): number {
    return importanceToCome(this.at(state), player);
  }

  validate(state: State, action: Action): string | null {
    return action.length === ACTION_SIZE
      ? whyNotAnswer(this.thinking(state, this.battle.frozen), action)
      : `an action is ${ACTION_SIZE} integers`;
  }

  apply(state: State, action: Action, dice: Dice): void {
    answer(this.playing(state, dice), action);
  }

  candidates(state: State, out: ActionList): void {
    this.thinking(state, this.setting);
    this.tactician.candidates(out);
  }

  script(state: State, out: Action): void {
    this.scriptWith(this.setting, state, out);
  }

  private scriptWith(setting: Setting, state: State, out: Action): void {
    this.thinking(state, setting);
    this.tactician.script(out);
  }

  evaluate(state: State, player: Player): number {
    return evaluate(this.thinking(state, this.setting), player, this.armyPoints);
  }

  outcome(state: State): Outcome {
    return outcomeOf(this.at(state));
  }

  unitResults(state: State, out: Int32Array): void {
    writeUnitResults(this.at(state), out);
  }

  /** Nothing on the table is hidden. */
  determinize(state: State, _player: Player, _rng: Rng, out: State): void {
    out.set(state);
  }

  faults(state: State): string[] {
    return faultsOf(this.at(state));
  }

  draw(state: State): Scene {
    return sceneOf(this.at(state), this.sides);
  }

  caption(state: State): string {
    // Not `at`, which may recompile units under a rule that is half carried out.
    this.battle.state = state;
    return captionOf(this.battle, this.sides);
  }

  describeAction(state: State, action: Action): string {
    this.at(state);
    return this.wording.action(action);
  }

  describeEvent(event: GameEvent): string {
    return this.wording.event(event as BattleEvent | RollEvent);
  }
}
