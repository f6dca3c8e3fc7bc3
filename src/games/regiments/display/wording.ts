import type { Action } from "../../../core/action.js";
import { DEGREE, turnBetween } from "../../../core/angles.js";
import { INCH } from "../../../core/box.js";
import type { RollEvent } from "../../../core/dice.js";
import {
  angleOf,
  deployX,
  deployY,
  distanceOf,
  faceOf,
  filesOf,
  fireOf,
  Leg,
  legOf,
  Order,
  orderOf,
  targetOf,
  unitOf,
} from "../actions.js";
import type { Battle } from "../battle.js";
import { QUESTIONS } from "../chapters.js";
import type { BattleEvent, Score } from "../events.js";
import { reformsFreely } from "../movement/remaining-moves.js";
import { Face, NONE, Question, type UnitId } from "../state/vocabulary.js";
import { gapBetween } from "../table/measure.js";

const FACES = ["front", "right flank", "rear", "left flank"];
const DIRECTIONS = ["forwards", "right", "back", "left"];
const FIRE = ["", " with a volley", " with multiple shots", " with a sniper's aim"];
const FAILURES = { short: "falls short of", "no room": "has no room to reach", gone: "finds nothing left of" } as const;
const FATES = {
  slain: "wiped out",
  "run down": "run down",
  "fled the table": "fled the table",
  "left out": "left out of the battle",
} as const;
const ANIMOSITY = {
  behaves: "behave",
  brawls: "brawl with the nearest mob, and both lose the turn",
  squabbles: "squabble, and must charge if they can",
  surges: "surge forward, and must charge if they can",
  "is quelled": "have their heads knocked together",
} as const;
const ATTACKS = {
  models: ["attack"],
  champion: ["attack", " by the champion"],
  mounts: ["attack", " by mounts"],
  crew: ["attack", " by crew"],
  stomps: ["Stomp"],
  shots: ["shot"],
  "impact hits": ["Impact Hit"],
  breath: ["hit", " of breath"],
};
const HOLDS: Partial<Record<Question, string>> = {
  [Question.Deploy]: "stay out of the battle",
  [Question.DeclareCharge]: "no charge",
  [Question.Redirect]: "no redirect",
  [Question.Move]: "halt",
  [Question.Shoot]: "hold fire",
  [Question.FreeReform]: "keep formation",
  [Question.CombatReform]: "keep formation",
};
const ENDINGS: Partial<Record<Question, string>> = {
  [Question.DeclareCharge]: "charges",
  [Question.Move]: "moves",
  [Question.Shoot]: "shots",
};

function inches(length: number): string {
  return `${Number((length / INCH).toFixed(1))}"`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function turned(angle: number): string {
  return `${Math.round(Math.abs(angle) / DEGREE)}° ${angle > 0 ? "right" : "left"}`;
}

/** The winner's first. */
function rollOffScores({ scores, southBonus, winner }: Extract<BattleEvent, { kind: "roll-off" }>): string {
  const shown = [southBonus, -southBonus].map((bonus, player) => `${scores[player]}${bonus > 0 ? `+${bonus}` : ""}`);
  return `${shown[winner]} to ${shown[1 - winner]}`;
}

function terms(score: Score): string {
  const total = score.wounds + score.charge + score.ranks + score.standards + score.position + (score.other ?? 0);
  const parts = Object.entries(score).flatMap(([name, value]) =>
    value === 0 ? [] : [`${name === "position" ? "flank or rear" : name} ${value}`],
  );
  return parts.length === 0 ? "0" : `${total} (${parts.join(", ")})`;
}

/** Puts actions and events into words. Lines open with the unit's name and a colon, so that no verb has to agree with it. */
export class Wording {
  readonly names: readonly string[];

  constructor(
    private readonly battle: Battle,
    private readonly sides: readonly string[],
  ) {
    const { troops } = battle;
    const isShared = (name: string): boolean => troops.filter((troop) => troop.name === name).length > 1;
    this.names = troops.map(({ name, player }) =>
      isShared(name) ? `${name} (${player === 0 ? "south" : "north"})` : name,
    );
  }

  action(action: Action): string {
    const subject = orderOf(action) === Order.Done ? this.sides[this.battle.toMove] : this.names[unitOf(action)];
    return `${subject}: ${this.order(action)}`;
  }

  /** What follows the name. */
  order(action: Action): string {
    const { battle } = this;
    const own = QUESTIONS[battle.question].describe?.(battle, action, (unit) => this.names[unit]);
    return own ?? (orderOf(action) === Order.Done ? `no more ${ENDINGS[battle.question]}` : this.usualOrder(action));
  }

  event(event: BattleEvent | RollEvent): string {
    switch (event.kind) {
      case "roll":
        return this.roll(event);
      case "roll-off":
        return `Roll-off for ${event.purpose}: won by ${this.sides[event.winner]}, ${rollOffScores(event)}`;
      case "turn":
        return `Turn ${event.turn}: ${this.sides[event.player]}`;
      case "result":
        return `Combat result: ${this.sides[0]} ${terms(event.scores[0])}, ${this.sides[1]} ${terms(event.scores[1])}; ${this.verdict(event.margin, event.tieWinner)}`;
      default:
        return this.battle.isUnit(event.unit) ? `${this.names[event.unit]}: ${this.ruling(event)}` : this.ruling(event);
    }
  }

  private verdict(margin: number, tieWinner?: number): string {
    if (tieWinner !== undefined) return `won by ${this.sides[tieWinner]}, by its musician`;
    return margin === 0 ? "a draw" : `won by ${this.sides[margin > 0 ? 0 : 1]}, by ${Math.abs(margin)}`;
  }

  private roll({ purpose, faces, target, counts }: RollEvent): string {
    const needs = target === 0 ? "" : counts === "each" ? ` (${target}+)` : ` (${target} or less)`;
    return `${purpose[0].toUpperCase()}${purpose.slice(1)}${needs}: ${faces.join(" ")}`;
  }

  private ruling(event: Extract<BattleEvent, { unit: UnitId }>): string {
    switch (event.kind) {
      case "test": {
        const { doubleOnePasses } = this.battle.rules;
        if (event.leadership < 2 && !doubleOnePasses) return `${event.test} test failed, as no roll could pass it`;
        const needed = event.leadership <= 2 && doubleOnePasses ? "a double 1" : `${event.leadership} or less`;
        return `${event.test} test ${event.passed ? "passed" : "failed"}, needing ${needed}`;
      }
      case "animosity":
        return `Animosity: they ${ANIMOSITY[event.result]}`;
      case "charge-roll":
        return `charge range ${inches(event.range)}, for ${inches(event.distance)}`;
      case "forced-charge":
        return `must charge ${this.names[event.target]}`;
      case "charge":
        if (event.isAssault) return `assault the building held by ${this.names[event.target]}`;
        return `charge home on the ${FACES[event.face]} of ${this.names[event.target]}`;
      case "failed-charge":
        return `the charge ${FAILURES[event.cause]} ${this.names[event.target]}`;
      case "move":
        return `${event.manner.slice(0, -1)} ${inches(event.distance)}`;
      case "leaves-table":
        return "pursue off the table";
      case "returns":
        return "return to the table";
      case "attacks": {
        const [noun, by = ""] = ATTACKS[event.by];
        return `${counted(event.count, noun)}${by} on ${this.names[event.target]}`;
      }
      case "wounds":
        return event.wounds === event.slain
          ? `${event.slain} slain`
          : `${counted(event.wounds, "wound")}, ${event.slain} slain`;
      case "last-stand":
        return "the standard is taken in a last stand";
      case "lost":
        return event.fate === "slain" && this.battle.troops[event.unit].character ? "killed" : FATES[event.fate];
      case "steadfast":
        return "steadfast";
      case "rule":
        return `${event.rule}: ${event.detail.replace("{target}", () => this.names[event.target ?? event.unit])}`;
    }
  }

  private usualOrder(action: Action): string {
    const { battle, names } = this;
    const unit = unitOf(action);
    switch (orderOf(action)) {
      case Order.Deploy:
        return `deploy ${filesOf(action)} wide at ${inches(deployX(action))} east, ${inches(deployY(action))} north`;
      case Order.Join:
        return `deploy with ${names[targetOf(action)]}`;
      case Order.Charge:
        return `${battle.question === Question.Redirect ? "redirect at" : "charge"} ${names[targetOf(action)]}, ${inches(gapBetween(battle, battle.host(unit), targetOf(action)))} away`;
      case Order.StandAndShoot:
        return `stand and shoot${FIRE[fireOf(action)]}`;
      case Order.Flee:
        return "flee";
      case Order.MoveCharger:
        return `roll the charge on ${names[battle.target(unit)]}`;
      case Order.Advance:
        return this.advance(action);
      case Order.Sidestep:
        return `step ${inches(distanceOf(action))} ${DIRECTIONS[faceOf(action)]}`;
      case Order.Reform: {
        const angle = turnBetween(battle.facing(unit), angleOf(action));
        const isSwift = legOf(action) & Leg.More && battle.question === Question.Move && !reformsFreely(battle, unit);
        return `${isSwift ? "swift reform" : "reform"} ${filesOf(action)} wide${angle === 0 ? "" : `, turning ${turned(angle)}`}`;
      }
      case Order.Shoot:
        return `shoot at ${names[targetOf(action)]}${FIRE[fireOf(action)]}`;
      case Order.Fight:
        return "fight next";
      case Order.Pursue:
        return targetOf(action) === NONE ? "overrun" : `pursue ${names[targetOf(action)]}`;
      case Order.Restrain:
        return "restrain";
      case Order.CombatReform:
        return `combat reform ${filesOf(action)} wide${faceOf(action) === Face.Front ? "" : `, turning to the ${FACES[faceOf(action)]}`}`;
      default:
        return HOLDS[battle.question] ?? "hold";
    }
  }

  private advance(action: Action): string {
    const angle = angleOf(action);
    const pace = legOf(action) & Leg.March ? "march" : "advance";
    const wheel =
      angle === 0 ? "" : `${this.battle.size(unitOf(action)) === 1 ? "pivot" : "wheel"} ${turned(angle)} and `;
    return `${wheel}${pace} ${inches(distanceOf(action))}`;
  }
}
