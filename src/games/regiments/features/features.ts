/** What a net reads of a battle. Units and rules are described by what they do, and never by name. */

import type { Features, State } from "../../../core/game.js";
import type { Battle } from "../battle.js";
import { Presence } from "../state/vocabulary.js";
import { ACTION_NAMES, objectOf, subjectOf, writeActions } from "./actions.js";
import { GLOBAL_NAMES, writeGlobals } from "./globals.js";
import { Row } from "./row.js";
import { TieFeatures } from "./ties.js";
import { UNIT_NAMES, writeUnit } from "./units.js";

/** `at` gives the battle for a state, as the script sees it. */
export function featuresOf(at: (state: State) => Battle, armyPoints: number): Features {
  const row = new Row(armyPoints);
  const ties = new TieFeatures();
  return {
    globalNames: GLOBAL_NAMES,
    unitNames: UNIT_NAMES,
    actionNames: ACTION_NAMES,
    handed: ["x", "facingAcross", "rightwards", "endX"],
    observe(state, player, globals, units, present): void {
      const battle = at(state);
      writeGlobals(battle, player, armyPoints, row.open(globals, 0));
      ties.survey(battle);
      units.fill(0, 0, battle.unitCount * UNIT_NAMES.length);
      for (let unit = 0; unit < battle.unitCount; unit++) {
        present[unit] = battle.presence(unit) === Presence.Lost ? 0 : 1;
        if (present[unit] === 1) writeUnit(battle, player, unit, ties, row.open(units, unit * UNIT_NAMES.length));
      }
    },
    describe: (state, candidates, rows) => writeActions(at(state), candidates, row, rows),
    subject: (_, action) => subjectOf(action),
    object: (state, action) => objectOf(at(state), action),
  };
}
