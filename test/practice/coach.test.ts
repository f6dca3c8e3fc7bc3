import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { netsGuide } from "../../agents/neural.js";
import { parseModel } from "../../src/net/model.js";
import { Net } from "../../src/net/net.js";
import { Coach } from "../../src/practice/coach.js";
import { reviewOf } from "../../src/practice/review.js";
import type { Session } from "../../src/practice/session.js";
import { give, KNIGHTS, playOn, savedOf, sessionOf } from "./sessions.js";

const model = parseModel(readFileSync("models/regiments.json", "utf8"), "regiments");

function coachOf({ umpire, game }: Session): Coach {
  return new Coach(umpire, netsGuide(game, new Net(game, model, "regiments")), async () => undefined);
}

function planFor(session: Session, unit: string, label: string, draft: object) {
  const { umpire, state, game } = session;
  const [offer] = umpire
    .prompt(state)
    .offers.filter((each) => each.label === label && game.units[each.unit].name === unit);
  return umpire.plan(state, { offer, picks: [], ...draft });
}

test("a drag wheels and advances to the point, and says what is left and who could charge", () => {
  const session = sessionOf(savedOf(KNIGHTS));
  const { ghost, notes, words } = planFor(session, "Greatswords", "Move", { point: { x: 31, y: 19 } });
  const angle = ((ghost?.facing ?? 0) * Math.PI) / 180;
  const front = ghost && [ghost.x + (Math.sin(angle) * ghost.depth) / 2, ghost.y + (Math.cos(angle) * ghost.depth) / 2];
  expect(front).toEqual([expect.closeTo(31, 1), expect.closeTo(19, 1)]);
  expect(words).toMatch(/^Wheel \d+° right and march 2\.\d"$/);
  expect(notes).toEqual([
    expect.stringMatching(/^[34](\.\d)?" left\.$/),
    "Chaos Knights could charge its front there: 100%.",
  ]);
});

test("a drag that goes too far stops short and says why, and a typed distance is refused", () => {
  const session = sessionOf(savedOf(KNIGHTS));
  expect(planFor(session, "Handgunners", "Move", { point: { x: 58, y: 25 } })).toMatchObject({
    words: 'March 8"',
    notes: { 1: "No further: that is further than it can move." },
  });
  expect(planFor(session, "Handgunners", "Move", { amounts: { Inches: 9 } })).toMatchObject({
    action: null,
    refusal: "That is further than it can move.",
  });
});

test("the odds of a charge and of a spell are those of the dice", () => {
  const chanceIn = (session: Session, unit: string, label: string, draft = {}): number => {
    const [line] = session.umpire.odds(
      session.state,
      Int32Array.from(planFor(session, unit, label, draft).action ?? []),
    );
    return Number(/(\d+)%/.exec(line)?.[1]);
  };
  // Movement 4 needs 7 on two dice for 11", and a wizard of level 1 needs 4 on two dice for 5+.
  const charging = sessionOf(
    savedOf(KNIGHTS.replace("phase: moves", "phase: charges").replace("[30, 25]", "[30, 26.9]")),
  );
  expect(Math.abs(chanceIn(charging, "Greatswords", "Charge") - 58)).toBeLessThan(7);
  const casting = sessionOf(savedOf(KNIGHTS.replace("phase: moves", "phase: magic\ndice: [6, 3]")));
  expect(Math.abs(chanceIn(casting, "Battle Wizard", "Fireball (5+)") - 92)).toBeLessThan(5);
});

test("a hint turns a unit's front to the knights on its flank, and says so", async () => {
  const session = sessionOf(savedOf(KNIGHTS.replace("{ at: [30, 16] }", "{ at: [32, 14], facing: 90 }")));
  const advice = await coachOf(session).hint(session.state, 0, 1);
  expect(advice).toHaveLength(3);
  expect(advice[0].reason).toMatch(/turns its front to Chaos Knights|gets away from the charge of Chaos Knights/);
  expect(advice[0].chance).toBeGreaterThanOrEqual(advice[2].chance);
});

test("the review's worst decision is the one that turned a flank to knights in reach", async () => {
  const session = sessionOf(savedOf(KNIGHTS));
  give(session, "Great Cannon", "Halt");
  give(session, "Greatswords", "Reform", { point: { x: 60, y: 13.6 } });
  playOn(session);
  const { mistakes, course, decisions } = await reviewOf(session, coachOf(session), () => undefined);
  expect(decisions).toBeGreaterThan(8);
  expect(mistakes[0]).toMatchObject({
    step: 2,
    played: { reason: expect.stringContaining("lets Chaos Knights charge its flank") },
  });
  expect(course.at(-1)?.chance).toBe(session.game.outcome(session.state).result);
});
