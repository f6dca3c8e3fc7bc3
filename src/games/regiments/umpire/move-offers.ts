/** The orders that put a unit somewhere. */

import { actionOf, numberField, range, setting } from "../../../core/offers.js";
import type { Field } from "../../../core/umpire.js";
import { Leg, Order } from "../actions.js";
import { mayMarch, mayMove, maySwiftReform, reformsFreely, spent } from "../movement/allowance.js";
import { whyNotSetOut } from "../movement/character-moves.js";
import { FORMATION_NAMES } from "../movement/formations.js";
import { glides } from "../movement/glide.js";
import { isUnderDrill } from "../movement/manoeuvres.js";
import { flies } from "../movement/pace.js";
import { mustJoin } from "../setup/deployment.js";
import { kindsOnOffer } from "../setup/own-terrain.js";
import { isPick, Stage } from "../setup/stage.js";
import { Mark, Phase, Question, type UnitId } from "../state/vocabulary.js";
import { whyNotLeaveBuilding } from "../table/buildings.js";
import { whyNotLeave } from "../units/joining.js";
import type { Offering } from "./offering.js";

const FLAGS = 4;
const TURNS = ["As it is", "To its right flank", "To its rear", "To its left flank"];
/** How far a combat reform may slide, in models. */
const MOST_SLIDE = 10;

function choiceOf(label: string, slot: number, choices: Readonly<Record<string, number>>, usual = 0): Field {
  return { label, settings: Object.entries(choices).map(([name, value]) => setting(name, slot, value)), usual };
}

function offerOnFoot(offering: Offering, unit: UnitId): void {
  const { battle } = offering;
  // A Vanguard unit must finish before the next begins, so its move is one leg unless the player says so.
  const then = choiceOf(
    "Then",
    FLAGS,
    { "It may move on": Leg.More, "It halts": Leg.Last },
    +(battle.phase === Phase.Vanguard),
  );
  const mayOrderMarch = mayMarch(battle, unit) && !battle.marked(unit, Mark.Marched);
  const pace = choiceOf("Pace", FLAGS, { "March if need be": 0, ...(mayOrderMarch && { March: Leg.March }) });
  const advance = actionOf(Order.Advance, unit);
  offering.add("Move", advance, [pace, then], "drag");
  offering.add(battle.size(unit) === 1 ? "Pivot" : "Wheel", advance, [pace, then], "face");
  if (spent(battle, unit) === 0 || isUnderDrill(battle))
    offering.add("Step back or aside", actionOf(Order.Sidestep, unit), [], "drag");
  if (offering.allows(advance, [0, 0, 0, 0, Leg.Back]))
    offering.add("Wheel backwards", actionOf(Order.Advance, unit, 0, 0, Leg.Back), [then], "face");
  const isPartOfMove = reformsFreely(battle, unit) || isUnderDrill(battle);
  const swift = choiceOf("Then", FLAGS, {
    "It halts": Leg.Last,
    ...(maySwiftReform(battle, unit) && { "Test to move on (swift reform)": Leg.More }),
  });
  if (isPartOfMove || battle.mover !== unit)
    offering.add(
      "Reform",
      actionOf(Order.Reform, unit),
      [offering.files(unit, 3), isPartOfMove ? then : swift],
      "face",
    );
  const forms = range(0, FORMATION_NAMES.length).filter((formation) => offering.allows([Order.Form, unit, formation]));
  const settings = forms.map((formation) => setting(FORMATION_NAMES[formation], 2, formation));
  const label = forms.length === 1 ? `Form ${settings[0].label.toLowerCase()}` : "Change formation";
  offering.add(label, actionOf(Order.Form, unit), [{ label: "Formation", settings, usual: 0 }, then]);
}

export function offerMoves(offering: Offering, unit: UnitId): void {
  const { battle } = offering;
  if (mayMove(battle, unit) && battle.isGarrison(unit)) {
    if (whyNotLeaveBuilding(battle, unit) === null)
      offering.add("Leave the building", actionOf(Order.Exit, unit), [offering.files(unit, 5)], "place");
  } else if (mayMove(battle, unit) && offering.allows([Order.Hold, unit])) {
    if (
      (glides(battle, unit) || battle.isUnformed(unit)) &&
      spent(battle, unit) === 0 &&
      battle.phase !== Phase.Vanguard
    )
      offering.add(flies(battle, unit) ? "Fly" : "Move freely", actionOf(Order.Glide, unit), [], "place");
    offerOnFoot(offering, unit);
  }
  if (!battle.troops[unit].character) return;
  offering.addTargeted("Join a unit", Order.Join, unit, [[], [0, 0, 0, 0, Leg.March]]);
  if (whyNotSetOut(battle, unit, Leg.Last) === null && whyNotLeave(battle, unit) === null)
    offering.add("Leave the unit", actionOf(Order.Leave, unit), [], "place");
}

export function offerDeployment(offering: Offering, unit: UnitId): void {
  const { battle } = offering;
  if (isPick(battle.step) || battle.step === Stage.Watchtower || !offering.allows([Order.Hold, unit])) return;
  if (battle.step === Stage.Terrain) {
    const settings = kindsOnOffer(battle).map((kind) => setting(battle.field.grounds[kind].title, 2, kind));
    offering.add("Place the terrain", actionOf(Order.Choose, unit), [{ label: "Kind", settings, usual: 0 }], "place");
    return;
  }
  offering.addTargeted("Deploy in a unit", Order.Join, unit);
  if (!mustJoin(battle, unit)) offerPlace(offering, unit);
}

export function offerPlace(offering: Offering, unit: UnitId): void {
  offering.add("Deploy", actionOf(Order.Deploy, unit), [offering.files(unit, 5)], "place");
}

/** A free reform, or the pivot before a random move. */
export function offerTurn(offering: Offering, unit: UnitId): void {
  const isPivot = offering.battle.question === Question.RandomMove;
  const files = isPivot ? numberField("Files", 3, [offering.battle.files(unit)]) : offering.files(unit, 3);
  offering.add(isPivot ? "Pivot" : "Reform", actionOf(Order.Reform, unit), [files], "face");
}

export function offerCombatReform(offering: Offering, unit: UnitId): void {
  const half = offering.battle.troops[unit].baseWidth / 2;
  const slides = range(-2 * MOST_SLIDE, 2 * MOST_SLIDE + 1).map((halves) =>
    setting(halves === 0 ? "No" : `${Math.abs(halves) / 2} files ${halves > 0 ? "right" : "left"}`, 4, halves * half),
  );
  offering.add("Combat reform", actionOf(Order.CombatReform, unit), [
    offering.files(unit, 3),
    { label: "Face", settings: TURNS.map((label, face) => setting(label, 2, face)), usual: 0 },
    { label: "Slide", settings: slides, usual: 2 * MOST_SLIDE },
  ]);
}
