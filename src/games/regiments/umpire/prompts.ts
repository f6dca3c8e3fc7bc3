/** Each question as it is put to a person, with every answer that the rules allow. */

import { actionOf, numberField, range, setting } from "../../../core/offers.js";
import type { Offer, Prompt } from "../../../core/umpire.js";
import { Order } from "../actions.js";
import type { Battle } from "../battle.js";
import type { Wording } from "../display/wording.js";
import { isSpellInHand } from "../magic/dispelling.js";
import { spellInHand } from "../magic/resolution.js";
import { reactingTo } from "../movement/charge-reaction.js";
import { MOST_AIMING } from "../state/combat-state.js";
import { NONE, Phase, Question, type UnitId } from "../state/vocabulary.js";
import { gapBetween, inchesOf } from "../table/measure.js";
import { offerChoiceOfSpells, offerDispels, offerSpells } from "./magic-offers.js";
import { offerCombatReform, offerDeployment, offerMoves, offerPlace, offerTurn } from "./move-offers.js";
import { Offering } from "./offering.js";
import { offerShots } from "./shot-offers.js";

const HEADINGS: Readonly<Record<Question, readonly [title: string, help: string]>> = {
  [Question.Deploy]: ["Deploy", "Pick a unit, then put it down in your zone."],
  [Question.DeclareCharge]: ["Declare charges", "Pick a unit, then its target."],
  [Question.React]: ["Charge reaction", ""],
  [Question.Redirect]: ["Redirect the charge?", "Its target has fled."],
  [Question.MoveCharger]: ["Move chargers", "Choose the charge to roll next."],
  [Question.FreeReform]: ["Reform", "Click where it should face."],
  [Question.Move]: ["Remaining moves", "Drag a unit to where its front should go."],
  [Question.Shoot]: ["Shooting", "Pick a unit, then its target."],
  [Question.ChooseCombat]: ["Close combat", "Choose the combat to fight next."],
  [Question.Pursue]: ["Pursue?", ""],
  [Question.CombatReform]: ["Combat reform", ""],
  [Question.UsePower]: ["Use an item or a power?", ""],
  [Question.Cast]: ["Magic", "Pick a wizard, a spell and its target."],
  [Question.Dispel]: ["Dispel?", ""],
  [Question.ChooseSpells]: ["Choose spells", ""],
  [Question.SpellChoice]: ["While the spell is cast", ""],
  [Question.Challenge]: ["Issue a challenge?", ""],
  [Question.AnswerChallenge]: ["A challenge", ""],
  [Question.MakeWay]: ["Make way?", ""],
  [Question.RandomMove]: ["Random movement", "Click where it should head."],
  [Question.CounterCharge]: ["Counter-charge?", ""],
  [Question.Arrive]: ["Reinforcements", "Put the unit down where it comes on."],
  [Question.FirstTurn]: ["First turn", ""],
  [Question.FollowUp]: ["Follow up?", ""],
  [Question.AimBlows]: ["Aim blows", ""],
  [Question.PlaceObjective]: ["Place an objective", "Click where the marker should go."],
  [Question.MagicWindow]: ["Dispel?", ""],
  [Question.Chase]: ["Pursue?", "The enemy has withdrawn."],
};

/** Orders that are whole by themselves, and those that are whole with one number. */
const BARE = [
  Order.Flee,
  Order.MoveCharger,
  Order.Fight,
  Order.Restrain,
  Order.Challenge,
  Order.Refuse,
  Order.Withdraw,
];
const NUMBERED = [Order.StandAndShoot, Order.Pursue, Order.Use, Order.MakeWay, Order.Enter, Order.FollowUp];
const FACES_OF_DIE = 6;
const SELDOM_MATTER = [Question.MoveCharger, Question.ChooseCombat, Question.AimBlows];

function offerAims(offering: Offering, unit: UnitId): void {
  const base = actionOf(Order.Aim, unit);
  const open = (slot: number, most: number): number[] =>
    range(0, most + 1).filter((count) => offering.allows(base, setting("", slot, count).add));
  const posts = ["At the champion", "At the standard bearer", "At the musician"];
  const leanings = ["Where it is best", "Always", "Never"];
  offering.add("Aim blows", base, [
    ...posts.map((label, post) => numberField(label, 2 + post, open(2 + post, MOST_AIMING))),
    { label: "At characters", settings: open(5, 2).map((value) => setting(leanings[value], 5, value)), usual: 0 },
  ]);
}

function offerParticular(offering: Offering, unit: UnitId, spokesman: UnitId): void {
  const { question } = offering.battle;
  if (question === Question.Deploy) offerDeployment(offering, unit);
  else if (question === Question.Arrive) offerPlace(offering, unit);
  else if (question === Question.Move) offerMoves(offering, unit);
  else if (question === Question.Shoot) offerShots(offering, unit);
  else if (question === Question.FreeReform || question === Question.RandomMove) offerTurn(offering, unit);
  else if (question === Question.CombatReform) offerCombatReform(offering, unit);
  else if (question === Question.AimBlows) offerAims(offering, unit);
  else if (question === Question.ChooseSpells) offerChoiceOfSpells(offering, unit);
  else if (question === Question.PlaceObjective)
    offering.add("Place the marker", actionOf(Order.Choose, unit), [], "aim");
  else if (question === Question.Cast || question === Question.Dispel) {
    if (question === Question.Cast) offerSpells(offering, unit);
    offerDispels(offering, unit, spokesman);
  } else offering.addTargeted(question === Question.Redirect ? "Redirect" : "Charge", Order.Charge, unit);
}

function offerTo(offering: Offering, unit: UnitId, spokesman: UnitId): void {
  const { battle, offers } = offering;
  const before = offers.length;
  offerParticular(offering, unit, spokesman);
  for (const order of BARE) offering.addPlain(actionOf(order, unit));
  const chooses = battle.question !== Question.ChooseSpells && offers.length === before;
  for (const order of chooses ? [...NUMBERED, Order.Choose] : NUMBERED)
    for (const number of range(NONE, Math.max(battle.bodyCount, FACES_OF_DIE + 1)))
      offering.addPlain(actionOf(order, unit, number));
  // A unit that can do nothing else need not be told to do nothing.
  if (offers.length > before || battle.askedAbout === unit) offering.addPlain(actionOf(Order.Hold, unit), true);
}

function helpFor(battle: Battle, names: readonly string[]): string {
  const { question, askedAbout, active, toMove } = battle;
  if (question === Question.React) {
    const charger = reactingTo(battle);
    return `Charged by ${names[charger]}, from ${inchesOf(gapBetween(battle, charger, askedAbout))}.`;
  }
  if (question !== Question.Cast && question !== Question.Dispel) return HEADINGS[question][1];
  const pools = `${battle.pool(active)} power dice and ${battle.pool(active === 0 ? 1 : 0)} dispel dice are left.`;
  const threat = isSpellInHand(battle) && toMove !== active ? `${spellInHand(battle).name} has been cast.` : "";
  return `${threat || HEADINGS[question][1]} ${pools}`.trim();
}

function isWhole({ fields, pointer }: Offer): boolean {
  return pointer === null && fields.every(({ settings }) => settings.length === 1);
}

export function promptOf(battle: Battle, wording: Wording): Prompt {
  const { question, askedAbout, phase } = battle;
  const player = battle.toMove === 0 ? 0 : 1;
  const offering = new Offering(battle, wording);
  const units = askedAbout === NONE ? range(battle.firstUnit(player), battle.endUnit(player)) : [askedAbout];
  const general = battle.generals[player];
  const spokesman =
    general !== NONE && battle.models(general) > 0
      ? general
      : (units.find((unit) => battle.isStanding(unit)) ?? units[0]);
  // Characters who stand in units come last, as they seldom have orders of their own.
  const isJoined = (unit: UnitId): number => +(battle.host(unit) !== unit);
  for (const unit of units.toSorted((a, b) => isJoined(a) - isJoined(b))) offerTo(offering, unit, spokesman);
  offering.addPlain(actionOf(Order.Done), true, NONE);
  const { offers } = offering;
  const moves = phase === Phase.Vanguard ? "Vanguard moves" : phase === Phase.Reserve ? "Reserve moves" : null;
  const isSettingUp =
    question === Question.Deploy &&
    !offers.some(({ action }) => action[0] === Order.Deploy || action[0] === Order.Join);
  return {
    title: isSettingUp ? "Before deployment" : (question === Question.Move && moves) || HEADINGS[question][0],
    help: isSettingUp ? "" : helpFor(battle, wording.names),
    about: askedAbout,
    offers,
    isTrivial: SELDOM_MATTER.includes(question) || (offers.length === 1 && isWhole(offers[0])),
  };
}
