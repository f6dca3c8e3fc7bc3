import { type Content, loadScenario } from "../content/index.js";
import { loadField, MAIN_PACKS } from "../content/field.js";
import { nodeFiles } from "../content/node-files.js";
import { Rng } from "../core/rng.js";
import type { Plan } from "./plan.js";
import type { Venue } from "./worker.js";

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
  const training: Venue = { field, side: "open" };
  const trials: [string, Venue][] = [["Drawn battles", training]];
  const sample = loadField(field, nodeFiles).draw(new Rng(1));
  if (heldOut.length > 0) trials.push(["Drawn battles of the held-out armies", { field, side: "held-out" }]);
  if (rules === null) {
    const content = loadScenario({}, nodeFiles);
    trials.push([content.scenario, { content }]);
  }
  return { training, sample, trials };
}
