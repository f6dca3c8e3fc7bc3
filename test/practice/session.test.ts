import { describe, expect, test } from "vitest";
import { luckOf } from "../../src/practice/luck.js";
import { type Step, stepSchema } from "../../src/practice/saved-game.js";
import { give, KNIGHTS, playOn, savedOf, sessionOf, storedAs } from "./sessions.js";

const IN_COMBAT = KNIGHTS.replace("phase: moves", "phase: shooting").replace(
  "{ at: [30, 25] }",
  "{ against: Greatswords, has: charged }",
);

test("a stored battle opens to the same position, whatever its seed now is", () => {
  const session = sessionOf(savedOf());
  playOn(session, () => session.game.turn(session.state) > 5);
  const again = sessionOf({
    ...storedAs(session),
    seed: "another",
    steps: session.steps.map((step) => stepSchema.parse(step)),
  });
  expect(again.state).toEqual(session.state);
  expect(again.steps).toHaveLength(session.steps.length);
});

test("a battle that no longer replays keeps its log, and goes on from where it stood", () => {
  const session = sessionOf(savedOf());
  playOn(session, () => session.game.turn(session.state) > 2 && session.umpire.read(session.state).phase === "moves");
  const steps = session.steps.map((step, at): Step => (at === 3 ? { ...step, print: 0 } : step));
  const again = sessionOf({ ...storedAs(session), steps });
  expect(again.steps.slice(0, -1)).toEqual(JSON.parse(JSON.stringify(steps)));
  expect(again.steps.at(-1)?.words).toContain("goes on from where it stood");
  expect(again.summary.scene.blocks.map(({ models }) => models)).toEqual(
    session.summary.scene.blocks.map(({ models }) => models),
  );
  playOn(again);
  expect(sessionOf(storedAs(again)).state).toEqual(again.state);
});

test("an order that is taken back and given again meets the same dice", () => {
  const session = sessionOf(savedOf(KNIGHTS.replace("phase: moves", "phase: shooting")));
  give(session, "Handgunners", "Shoot");
  const [, shot] = session.steps;
  expect(shot.lines.find(({ roll }) => roll)?.roll).toMatchObject({
    purpose: "to hit",
    target: 5,
    why: "BS 3, -1 for range, cover or the target",
  });
  session.undo();
  expect([session.steps.length, session.summary.isHelped]).toEqual([1, true]);
  give(session, "Handgunners", "Shoot");
  expect(session.steps[1]).toEqual(shot);
});

describe("real dice", () => {
  test("are asked for one roll at a time, as faces or as successes", () => {
    const session = sessionOf(savedOf(KNIGHTS.replace("phase: moves", "phase: shooting"), true));
    give(session, "Handgunners", "Shoot");
    expect(session.wanted?.roll).toMatchObject({ purpose: "to hit", faces: Array(10).fill(1) });
    expect(() => session.answerDice({ faces: "6 6" })).toThrow("That is 2 dice, and the roll has 10.");
    expect(() => session.answerDice({ faces: "6 6 7" })).toThrow('and not "7"');
    session.answerDice({ faces: "6,5 5 1111 2 3 4" });
    expect(session.wanted?.roll).toMatchObject({
      purpose: "to wound",
      faces: [1, 1, 1],
      why: "Strength 4 against Toughness 3",
    });
    session.answerDice({ successes: 2 });
    expect([session.wanted, session.umpire.read(session.state).north["Chaos Marauders"].models]).toEqual([null, 15]);
    expect(luckOf(session.steps, 0).rows).toEqual([
      {
        heading: "To hit",
        unit: "passed",
        dice: 10,
        got: 3,
        expected: expect.closeTo(3.33),
        band: expect.closeTo(2.92),
      },
    ]);
  });

  test.each([
    [0, 0],
    [9, 1],
    [2, 5],
    [14, 0],
  ])("a combat can be entered as %i wounds against %i, and the break test is still rolled", (taken, dealt) => {
    const session = sessionOf(savedOf(IN_COMBAT, true));
    const idOf = (name: string) => session.game.units.findIndex((unit) => unit.name === name);
    while (!session.wanted?.atRisk.includes(idOf("Greatswords"))) {
      if (session.wanted !== null) session.answerDice({ faces: "1".repeat(session.wanted.roll.faces.length) });
      else if (session.game.validate(session.state, new Int32Array(6)) === null) session.order([0, 0, 0, 0, 0, 0]);
      else session.autoOrder();
    }
    if (taken === 0)
      expect(() => session.answerDice({ wounds: { [idOf("Chaos Knights")]: 11 } })).toThrow("No dice were found");
    session.answerDice({ wounds: { [idOf("Greatswords")]: taken, [idOf("Chaos Knights")]: dealt } });
    expect(session.wanted?.roll.purpose).toBe("break");
    session.answerDice({ faces: "1".repeat(session.wanted?.roll.faces.length ?? 0) });
    const { south, north } = session.umpire.read(session.state);
    expect([south.Greatswords.models ?? 30, north["Chaos Knights"].models ?? 10]).toEqual([30 - taken, 10 - dealt]);
  });
});

describe("a correction", () => {
  test("moves and thins one unit, and the phase goes on", () => {
    const session = sessionOf(savedOf(KNIGHTS));
    give(session, "Handgunners", "Halt");
    const position = session.umpire.read(session.state);
    session.correct({
      ...position,
      south: { ...position.south, Greatswords: { at: [20, 12], facing: 45, files: 5, models: 19 } },
    });
    expect(session.summary.scene.blocks[0]).toMatchObject({ facing: 45, files: 5, models: 20 });
    const ready = new Set(
      session.umpire.prompt(session.state).offers.map(({ unit }) => session.game.units[unit]?.name),
    );
    expect([ready.has("Greatswords"), ready.has("Handgunners")]).toEqual([true, false]);
    expect(sessionOf(storedAs(session)).state).toEqual(session.state);
  });

  test("that cannot be is refused, and changes nothing", () => {
    const session = sessionOf(savedOf(KNIGHTS));
    const [position, before] = [session.umpire.read(session.state), session.state.slice()];
    expect(() => session.correct({ ...position, south: { ...position.south, Greatswords: { at: [30, 27] } } })).toThrow(
      "Greatswords overlaps Chaos Knights",
    );
    expect([session.state, session.steps.length]).toEqual([before, 1]);
  });
});

test("a deployment that is played again has every unit where it stood, whoever placed the last", () => {
  for (const seed of ["a", "b", "c", "d"]) {
    const session = sessionOf({ ...savedOf(), seed });
    const { game } = session;
    playOn(session, () => game.turn(session.state) > 0);
    const steps = session.steps.slice(0, session.summary.deployedAt ?? 0);
    const again = sessionOf({ ...storedAs(session), seed: "other", steps });
    expect(game.draw(again.state)).toEqual(game.draw(session.state));
  }
});
