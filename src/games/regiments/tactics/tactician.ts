import { type Action, type ActionList, newAction } from "../../../core/action.js";
import { DEGREE, turnBetween } from "../../../core/angles.js";
import { INCH } from "../../../core/box.js";
import { angleOf, deployFacing, deployX, deployY, distanceOf, legOf, Order, orderOf, unitOf } from "../actions.js";
import type { Battle } from "../battle.js";
import { QUESTIONS } from "../chapters.js";
import { Question } from "../state/vocabulary.js";
import { suggestOtherTargets } from "./charges.js";
import { Options } from "./options.js";
import { TENTHS } from "./shots.js";

/** The most candidates offered for one decision. */
const CANDIDATES = 16;

/** How much merit stands for one point, where a tactic does not reckon in points. */
const MERIT_OF_A_POINT: Readonly<Partial<Record<Question, number>>> = {
  [Question.Shoot]: TENTHS,
  [Question.Dispel]: TENTHS,
  [Question.MagicWindow]: TENTHS,
  [Question.Deploy]: 10,
  [Question.ChooseCombat]: 50,
  [Question.MoveCharger]: INCH,
};

/** Moves that differ by less than these are one idea, and only the better is listed. */
const SAME_ANGLE = 5 * DEGREE;
const SAME_LENGTH = 0.6 * INCH;

function isMuchLike(a: Action, b: Action): boolean {
  const order = orderOf(a);
  if (order !== orderOf(b) || unitOf(a) !== unitOf(b)) return false;
  if (order === Order.Advance)
    return (
      legOf(a) === legOf(b) &&
      Math.abs(angleOf(a) - angleOf(b)) < SAME_ANGLE &&
      Math.abs(distanceOf(a) - distanceOf(b)) < SAME_LENGTH
    );
  return (
    order === Order.Glide &&
    Math.abs(deployX(a) - deployX(b)) + Math.abs(deployY(a) - deployY(b)) < 2 * SAME_LENGTH &&
    Math.abs(turnBetween(deployFacing(a), deployFacing(b))) < 2 * SAME_ANGLE
  );
}

function isMuchLikeAny(action: Action, listed: ActionList): boolean {
  for (let i = 0; i < listed.length; i++) if (isMuchLike(action, listed.at(i))) return true;
  return false;
}

/** Answers each question as a club player would, and lists the other answers that are worth a thought. */
export class Tactician {
  private readonly options = new Options();
  private readonly first = newAction();

  constructor(private readonly battle: Battle) {}

  /** Returns the answer's merit. */
  script(out: Action): number {
    const { battle, options } = this;
    QUESTIONS[battle.question].suggest(battle, options.begin(false));
    const best = options.takeBest(battle);
    if (best === null) throw new Error("The script found no legal answer.");
    for (let word = 0; word < out.length; word++) out[word] = best[word];
    return options.meritTaken;
  }

  candidates(out: ActionList): void {
    const { battle, options, first } = this;
    const merit = this.script(first);
    out.clear();
    out.add(first);
    // Charges are weighed one unit at a time while the script has one to make.
    if (battle.question === Question.DeclareCharge && orderOf(first) === Order.Charge)
      suggestOtherTargets(battle, unitOf(first), options.begin(true));
    else QUESTIONS[battle.question].suggest(battle, options.begin(true));
    const par = options.meritOf(first) ?? merit;
    const scale = MERIT_OF_A_POINT[battle.question] ?? 1;
    while (out.length < CANDIDATES) {
      const action = options.takeBest(battle);
      if (action === null) return;
      if (!isMuchLikeAny(action, out)) out.add(action, (par - options.meritTaken) / scale);
    }
  }
}
