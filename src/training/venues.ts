import { USUAL } from "../content/content.js";
import { loadField, MAIN_PACKS } from "../content/field.js";
import { type Content, loadScenario } from "../content/index.js";
import { nodeFiles } from "../content/node-files.js";
import { Rng } from "../core/rng.js";
import { createGame } from "../games/index.js";
import { hasArmyOf, type Plan } from "./plan.js";
import type { Venue } from "./worker.js";

/** Most people meet a game's usual scenario first, and its games cost half as much as a drawn battle's. */
const USUAL_SHARE = 0.4;

export interface Venues {
  readonly training: Venue;
  /** One battle of it. */
  readonly sample: Content;
  /** Where the finished net is measured, with a name for each. */
  readonly trials: readonly (readonly [string, Venue])[];
}

/** A scenario or two lists fix the battle. Otherwise battles are drawn, under one pack or the main ones. Bad input is thrown. */
export function venuesOf({ rules, scenario, lists, heldOut }: Plan): Venues {
  if (scenario !== null || lists !== null) {
    const choice = { rules: rules ?? undefined, scenario: scenario ?? undefined, lists: lists ?? undefined };
    const content = loadScenario(choice, nodeFiles);
    return { training: { content }, sample: content, trials: [[content.scenario, { content }]] };
  }
  const field = { packs: rules === null ? MAIN_PACKS : [rules], heldOut };
  const sample = loadField(field, nodeFiles).draw(new Rng(1));
  const drawn = (side: "open" | "held-out", usualShare = 0): Venue => ({
    field,
    side,
    usual: USUAL[sample.game].scenario,
    usualShare,
  });
  const trials: [string, Venue][] = [["Drawn battles", drawn("open")]];
  if (heldOut.length > 0) {
    // Any fault is better found now than after the training.
    loadField(field, nodeFiles, "held-out").draw(new Rng(1));
    trials.push(["Drawn battles of the held-out armies", drawn("held-out")]);
  }
  const usual = USUAL[sample.game];
  if (rules !== null && rules !== usual.pack) return { training: drawn("open"), sample, trials };
  const content = loadScenario({ scenario: usual.scenario }, nodeFiles);
  const isOpen = !hasArmyOf(createGame(content, 0).units, heldOut);
  return {
    training: drawn("open", isOpen ? USUAL_SHARE : 0),
    sample,
    trials: [...trials, [content.scenario, { content }]],
  };
}
