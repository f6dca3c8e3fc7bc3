/** Two units alone on a table, played by the real engine through one charge, one volley or one combat. */
import type { Fight, FightTerms, Trial } from "../../content/fight.js";
import type { RegimentsContent } from "../../content/regiments/resolved.js";
import { ActionList, newAction } from "../../core/action.js";
import { HALF_TURN, QUARTER_TURN, toBearing } from "../../core/angles.js";
import { Box, INCH } from "../../core/box.js";
import type { Dice } from "../../core/dice.js";
import { GAME_OVER, newState, type Player, type State } from "../../core/game.js";
import { Fire, Order, orderOf, write } from "./actions.js";
import type { Battle } from "./battle.js";
import { engage } from "./combat/contacts.js";
import { moment } from "./compile/library.js";
import { announce } from "./effects/powers.js";
import { run, setTable } from "./engine.js";
import type { BattleEvent } from "./events.js";
import { movesAtRandom } from "./movement/pace.js";
import { Regiments } from "./regiments.js";
import { Face, Mark, NONE, Phase, Presence, Procedure, Question, Status, type UnitId } from "./state/vocabulary.js";
import { openPhase, openTurn } from "./turn.js";
import { formUpBehindFront } from "./units/formation.js";

const FACES = { front: Face.Front, flank: Face.Right, rear: Face.Rear } as const;
const FIRES = { single: Fire.Single, volley: Fire.Volley, multiple: Fire.Multiple } as const;
const PLAYERS = [0, 1] as const;

function newTrial(): Trial {
  const unhurt = {
    wounds: 0,
    slain: 0,
    hacked: 0,
    broke: false,
    panicked: false,
    destroyed: false,
    caught: false,
    won: false,
  };
  return { sides: [{ ...unhurt }, { ...unhurt }], rounds: 0, reached: false, refusal: null };
}

export class Encounter {
  private readonly game: Regiments;
  private readonly terms: FightTerms;
  private readonly opening: State;
  private readonly state: State;
  private readonly battle: Battle;
  private readonly action = newAction();
  private readonly candidates = new ActionList();
  private trial = newTrial();
  private isTallying = true;
  private isHacking = false;
  private hasOrdered = false;

  constructor(
    { content, terms }: Fight<RegimentsContent>,
    private readonly dice: Dice,
  ) {
    this.game = new Regiments(content, 0);
    this.terms = terms;
    this.state = newState(this.game);
    dice.listener = (event) => this.hear(event as BattleEvent);
    this.battle = this.game.playing(this.state, dice);
    setTable(this.battle, 0);
    this.arrange((content.battle.width * INCH) / 2, (content.battle.depth * INCH) / 2);
    this.opening = this.state.slice();
  }

  play(): Trial {
    this.state.set(this.opening);
    this.game.playing(this.state, this.dice);
    [this.trial, this.isTallying, this.hasOrdered] = [newTrial(), true, false];
    this.announce("battle-start");
    this[this.terms.action]();
    for (const player of PLAYERS) {
      const side = this.trial.sides[player];
      if (this.unitOf(player) === NONE) side[side.broke || side.panicked ? "caught" : "destroyed"] = true;
    }
    return this.trial;
  }

  private arrange(x: number, y: number): void {
    const { battle, terms } = this;
    const face = terms.action === "melee" ? FACES[terms.facing] : Face.Front;
    const [a, b] = PLAYERS.map((player) => battle.host(battle.firstUnit(player)));
    const stand = (unit: UnitId, box: Box): void => {
      battle.place(unit, box);
      battle.setPresence(unit, Presence.Standing);
    };
    const formed = (unit: UnitId): Box =>
      formUpBehindFront(battle, unit, battle.size(unit), battle.files(unit), new Box().set(x, y, 0, 0, 0));
    stand(a, formed(a));
    const { halfWidth, halfDepth } = formed(b);
    const beyond = Math.round(terms.distance * INCH) + (face === Face.Right ? halfWidth : halfDepth);
    stand(b, new Box().set(x, y + beyond, toBearing(HALF_TURN - face * QUARTER_TURN), halfWidth, halfDepth));
    battle.firstPlayer = terms.action === "melee" && terms.charging === "b" ? 1 : 0;
  }

  /** The body that stands for a side, which may be a rider who has outlived his mount. */
  private unitOf(player: Player): UnitId {
    const { battle } = this;
    for (let unit = battle.firstUnit(player); unit < battle.endUnit(player); unit++) {
      if (battle.isStanding(unit)) return unit;
    }
    return NONE;
  }

  private melee(): void {
    const { battle, terms } = this;
    engage(battle, this.unitOf(0), this.unitOf(1), FACES[terms.facing]);
    const rounds = terms.rounds === "all" ? battle.field.lastTurn : terms.rounds;
    while (this.trial.rounds < rounds && this.areFighting()) {
      this.isTallying = true;
      openTurn(battle);
      this.announce("turn-start");
      if (this.trial.rounds++ === 0 && terms.charging !== null) battle.gain(this.unitOf(battle.active), Status.Charged);
      openPhase(battle, Phase.Combat);
      this.announce("combat-start");
      this.resolve(Procedure.CombatPhase);
      this.announce("turn-end");
    }
    const dead = PLAYERS.map((player) => this.unitOf(player) === NONE && !this.trial.sides[player].broke);
    // A side that is wiped out loses, whatever the scores.
    if (dead.includes(true)) for (const player of PLAYERS) this.trial.sides[player].won = !dead[player];
  }

  private areFighting(): boolean {
    return PLAYERS.every((player) => {
      const unit = this.unitOf(player);
      return unit !== NONE && this.battle.isEngaged(unit) && !this.trial.sides[player].broke;
    });
  }

  private shoot(): void {
    const { battle } = this;
    openTurn(battle);
    if (this.terms.moved) battle.mark(this.unitOf(0), Mark.Moved);
    openPhase(battle, Phase.Shooting);
    this.announce("shooting-start");
    this.resolve(Procedure.Shooting);
    if (!this.hasOrdered)
      this.trial.refusal = "it cannot shoot: the target is out of range, or it may not move and fire";
  }

  private charge(): void {
    openTurn(this.battle);
    if (movesAtRandom(this.battle, this.unitOf(0))) {
      this.resolve(Procedure.CompulsoryMoves);
      return;
    }
    this.resolve(Procedure.DeclareCharges);
    this.resolve(Procedure.MoveChargers);
    if (!this.hasOrdered) this.trial.refusal = "it cannot declare the charge: the target is beyond its longest charge";
  }

  private announce(name: Parameters<typeof moment>[0]): void {
    announce(this.battle, moment(name));
    this.playOn();
  }

  private resolve(procedure: Procedure): void {
    this.battle.push(procedure);
    this.playOn();
  }

  private playOn(): void {
    run(this.battle);
    while (this.battle.toMove !== GAME_OVER) {
      if (!this.choose()) this.game.script(this.state, this.action);
      this.game.apply(this.state, this.action, this.dice);
    }
  }

  /** Writes the answer that the fight's terms call for, and returns false where they leave it to the script. */
  private choose(): boolean {
    const { question, askedAbout } = this.battle;
    const isOpening = question === Question.Shoot || question === Question.DeclareCharge;
    if (isOpening && this.hasOrdered) return this.offer(Order.Done) === null;
    if (isOpening) {
      this.hasOrdered = true;
      return (question === Question.Shoot ? this.orderShots() : this.orderCharge()) || this.offer(Order.Done) === null;
    }
    if (question === Question.Pursue)
      return this.offer(Order.Pursue, askedAbout, this.unitOf(this.battle.enemyOf(askedAbout))) === null;
    // The units keep the formation and the facing that they were given.
    const keepsStill =
      question === Question.React || question === Question.CombatReform || question === Question.RandomMove;
    return keepsStill && this.offer(Order.Hold, askedAbout) === null;
  }

  private orderCharge(): boolean {
    const refusal = this.offer(Order.Charge, this.unitOf(0), this.unitOf(1));
    if (refusal !== null) this.trial.refusal = `it cannot declare the charge: ${refusal}`;
    return refusal === null;
  }

  private orderShots(): boolean {
    const [a, b] = [this.unitOf(0), this.unitOf(1)];
    // A cannon could be ordered to shoot grapeshot, but a ball is often better.
    if (this.battle.troops[a].missiles.some(({ deed, isBreath }) => deed !== null && !isBreath) && this.aim())
      return true;
    const refusal = this.offer(Order.Shoot, a, b, FIRES[this.terms.fire]);
    if (refusal === null) return true;
    if (this.offer(Order.Shoot, a, b, Fire.Single) === null) {
      this.trial.refusal = `it fires single shots: ${refusal}`;
      return true;
    }
    if (this.aim()) return true;
    this.trial.refusal = `it cannot shoot: ${refusal}`;
    return false;
  }

  /** Writes the shot that the script would take, if it would take any. */
  private aim(): boolean {
    this.game.candidates(this.state, this.candidates);
    for (let index = 0; index < this.candidates.length; index++) {
      this.action.set(this.candidates.at(index));
      if (orderOf(this.action) !== Order.Done && orderOf(this.action) !== Order.Hold) return true;
    }
    return false;
  }

  /** Writes an order, and returns why the engine would refuse it, or null. */
  private offer(order: Order, unit = 0, ...numbers: number[]): string | null {
    return this.game.validate(this.state, write(this.action, order, unit, ...numbers));
  }

  private hear(event: BattleEvent): void {
    const { sides } = this.trial;
    if (event.kind === "rule" && event.rule === "Free Hack") this.isHacking = true;
    else if (event.kind === "move" || event.kind === "turn") this.isHacking = false;
    else if (event.kind === "wounds" && this.isHacking) sides[this.battle.owner(event.unit)].hacked += event.wounds;
    else if (event.kind === "wounds" && this.isTallying) {
      const side = sides[this.battle.owner(event.unit)];
      side.wounds += event.wounds;
      side.slain += event.slain;
    } else if (event.kind === "result") {
      this.isTallying = false;
      sides[0].won = event.margin > 0 || event.tieWinner === 0;
      sides[1].won = event.margin < 0 || event.tieWinner === 1;
    } else if (event.kind === "test") {
      const side = sides[this.battle.owner(event.unit)];
      if (event.test === "break") side.broke = !event.passed;
      else if (event.test === "panic" || event.test === "terror") side.panicked = !event.passed;
    } else if (event.kind === "charge") this.trial.reached ||= this.terms.action === "charge";
  }
}
