/** Two units alone on a table, played by the real engine through one charge, one volley or one combat. */
import type { Fight, FightTerms, SideResult, Trial } from "../../content/fight.js";
import type { WarmasterContent } from "../../content/warmaster/resolved.js";
import { HALF_TURN, QUARTER_TURN, toBearing } from "../../core/angles.js";
import type { Dice, GameEvent } from "../../core/dice.js";
import { newState, type State } from "../../core/game.js";
import { Shape } from "./actions.js";
import { pursue, whyNotPursue } from "./combat/pursuit.js";
import { fightRound } from "./combat/round.js";
import type { TableEvent } from "./events.js";
import { charge, chargeReach, whyNotCharge } from "./movement/charge.js";
import { setTable } from "./setup/deployment.js";
import { driveBack } from "./shooting/drive-back.js";
import { targetOf, volley } from "./shooting/volley.js";
import { putLayout } from "./space/bodies.js";
import { settleContacts } from "./space/contact.js";
import { Layout } from "./space/layout.js";
import { CM, Mark, NONE, Phase, Presence } from "./state/vocabulary.js";
import type { Table } from "./table.js";
import { Warmaster } from "./warmaster.js";

const [A, B] = [0, 1];
const TURNS = { front: 0, flank: QUARTER_TURN, rear: HALF_TURN };
/** How far off a charger starts, when the fight gives no distance. */
const RUN_UP = 5 * CM;
const MOST_ROUNDS = 100;

const layout = new Layout();

function blankSide(): SideResult {
  return { wounds: 0, slain: 0, hacked: 0, broke: false, panicked: false, destroyed: false, caught: false, won: false };
}

export class Skirmish {
  private readonly game: Warmaster;
  private readonly terms: FightTerms;
  private readonly opening: State;
  private readonly state: State;

  constructor(
    { content, terms }: Fight<WarmasterContent>,
    private readonly dice: Dice,
  ) {
    this.game = new Warmaster(content, 0);
    this.terms = terms;
    this.opening = newState(this.game);
    this.state = newState(this.game);
    const table = this.game.playing(this.opening, dice);
    setTable(table, 0);
    table.turn = 1;
    const [a, b] = table.troops;
    const facing = toBearing(HALF_TURN + (terms.action === "melee" ? TURNS[terms.facing] : 0));
    const reach = facing % HALF_TURN === 0 ? b.halfDepth : b.stands * b.halfWidth;
    const gap = terms.action === "melee" ? 0 : CM * terms.distance;
    this.put(table, A, table.depth / 2 - a.halfDepth - (terms.charging === "a" ? RUN_UP : 0), 0);
    this.put(
      table,
      B,
      table.depth / 2 + gap + reach + (terms.charging === "b" && terms.facing === "front" ? RUN_UP : 0),
      facing,
    );
    settleContacts(table, A);
  }

  play(): Trial {
    const { terms, dice, state } = this;
    const trial: Trial = { sides: [blankSide(), blankSide()], rounds: 0, reached: false, refusal: null };
    state.set(this.opening);
    const table = this.game.playing(state, dice);
    dice.listener = (event: GameEvent): void => {
      const { kind, unit, amount } = event as TableEvent;
      if (kind === "hits") trial.sides[unit].wounds += amount;
      if (kind === "retreats" || kind === "driven") trial.sides[unit].broke = true;
      if (kind === "routed") trial.sides[unit].caught = true;
    };
    if (terms.action === "shoot") this.shoot(table, trial);
    else if (terms.action === "charge") trial.reached = whyNotCharge(table, A, B, chargeReach(table, A), true) === null;
    else this.fight(table, trial);
    for (const [unit, side] of trial.sides.entries()) {
      side.slain = table.troops[unit].stands - table.stands(unit);
      side.destroyed = !table.isStanding(unit) && !side.caught;
      side.panicked = table.isStanding(unit) && table.is(unit, Mark.Confused);
    }
    return trial;
  }

  private put(table: Table, unit: number, y: number, facing: number): void {
    table.setPresence(unit, Presence.Standing);
    putLayout(table, unit, layout.arrange(table, unit, table.width / 2, y, facing, Shape.Line));
  }

  private shoot(table: Table, trial: Trial): void {
    table.phase = Phase.Shooting;
    if (targetOf(table, A) === NONE) trial.refusal = "the target is out of range";
    volley(table, A, NONE);
    if (table.isStanding(B)) driveBack(table, B);
  }

  /** The winner pursues whenever he may, for as many rounds as were asked. */
  private fight(table: Table, trial: Trial): void {
    const { charging, rounds } = this.terms;
    const charger = charging === "a" ? A : B;
    table.phase = Phase.Command;
    if (charging !== null && table.isEngaged(charger)) table.mark(charger, Mark.Charged | Mark.Exposed);
    else if (charging !== null) {
      trial.refusal = whyNotCharge(table, charger, 1 - charger, table.width, true);
      if (trial.refusal === null) charge(table, charger, 1 - charger, NONE, true);
    }
    table.phase = Phase.Combat;
    trial.reached = true;
    trial.sides[1 - charger].won = !table.isStanding(charger);
    while (table.isEngaged(A) && trial.rounds < (rounds === "all" ? MOST_ROUNDS : rounds)) {
      fightRound(table, A);
      trial.rounds++;
      const { winner } = table;
      for (const [unit, side] of trial.sides.entries()) side.won = unit === winner;
      if (winner === NONE || whyNotPursue(table, winner, true) !== null) return;
      pursue(table, winner);
    }
  }
}
