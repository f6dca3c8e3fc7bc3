import { expect, test } from "vitest";
import type { Offer } from "../../src/core/umpire.js";
import { Order } from "../../src/games/regiments/actions.js";
import { BATTLES, decisionsOf, umpireOf } from "./tables.js";

/** Whether the offer's fields can be set to give the action, leaving aside the numbers that its pointer fills in. */
function covers({ action, fields, pointer }: Offer, wanted: Int32Array): boolean {
  if (action[0] !== wanted[0] || (action[1] !== wanted[1] && wanted[0] !== Order.Dispel)) return false;
  if (pointer !== null || wanted[0] === Order.CombatReform) return true;
  const sums = fields.reduce(
    (all, { settings }) => all.flatMap((sum) => settings.map(({ add }) => sum.map((word, slot) => word + add[slot]))),
    [[...action]],
  );
  // A march to join a unit is ordered where it is needed, and the army's dispel may be put in anyone's name.
  const ignored = wanted[0] === Order.Join ? 4 : 1;
  return sums.some((sum) => sum.every((word, slot) => word === wanted[slot] || slot === ignored));
}

test.each(BATTLES)(
  "whatever the bot could order has a control, and every plan is legal or says why not: %j",
  (choice) => {
    const umpire = umpireOf(choice);
    const { game } = umpire;
    const uncovered = new Set<string>();
    let planned = 0;
    for (const { state, candidates } of decisionsOf(umpire, 1)) {
      const before = state.slice();
      const { offers, title } = umpire.prompt(state);
      // A unit with nothing to do is not asked to do nothing.
      const wanted = candidates.filter(([order]) => order !== Order.Hold || !offers.some(({ unit }) => unit < 0));
      for (const action of wanted)
        if (!offers.some((offer) => covers(offer, action)))
          uncovered.add(`${title}: ${game.describeAction(state, action)} [${action}]`);
      for (const offer of offers.filter(({ unit }) => unit === candidates[0][1])) {
        const plan = umpire.plan(state, {
          offer,
          picks: [],
          point: { x: 10 + ((7 * planned) % 50), y: 4 + ((3 * planned) % 40) },
        });
        planned++;
        if (plan.action === null) expect(plan.refusal, offer.label).toMatch(/^[A-Z].*\.$/);
        else expect(game.validate(state, Int32Array.from(plan.action)), offer.label).toBeNull();
      }
      expect(umpire.tape(state, candidates[0])).not.toMatch(/undefined|NaN|"/);
      expect(
        state.every((word, at) => word === before[at]),
        title,
      ).toBe(true);
    }
    expect([...uncovered]).toEqual([]);
    expect(planned).toBeGreaterThan(200);
  },
);
