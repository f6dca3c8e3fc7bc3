/** How the list rules of two packs differ. */
import { stringify } from "yaml";
import { sameName, series } from "../names.js";
import type { Pack } from "../regiments/pack.js";
import type { Difference } from "../rulebook.js";
import { type Meter, metersOf, writtenFor } from "./meters.js";
import { OFF } from "./schema.js";

/** More changed rules than this in a meter are only named, and more for one army are only counted. */
const MOST_QUOTED = 20;

function shown(value: unknown): string {
  const text = stringify(value, { collectionStyle: "flow", lineWidth: 0, aliasDuplicateObjects: false });
  return text.trim().replace(/"(\d+)":/g, "$1:");
}

function changesOf(before: Record<string, unknown>, after: Record<string, unknown>): [string, string][] {
  return Object.keys({ ...before, ...after }).flatMap((id): [string, string][] => {
    const [a, b] = [before, after].map((side) => (side[id] === undefined ? undefined : shown(side[id])));
    if (a === b) return [];
    return [[id, a === undefined ? `new: ${b}` : b === undefined ? "gone" : `${a} → ${b}`]];
  });
}

/** An army's switching off of a rule for all is one of its own. */
function ownRules(meter: Meter, army: string | undefined): Record<string, unknown> {
  const held = new Set(writtenFor(meter, army));
  const own = meter.written.filter((rule) => rule.army === army);
  const standing = own.filter((rule) => held.has(rule) || (army !== undefined && rule.value === OFF));
  return Object.fromEntries(standing.map(({ id, value }) => [id, value]));
}

function meterDifferences(before: Meter, after: Meter): Difference[] {
  const section = `List rules: ${after.settings.title ?? before.settings.title ?? after.id}`;
  const armies = new Set([undefined, ...[...before.written, ...after.written].map(({ army }) => army)]);
  const settings = changesOf(before.settings, after.settings).filter(([name]) => name !== "title");
  const byArmy = [...armies].map((army) => ({
    who: army ?? "all armies",
    changes: changesOf(ownRules(before, army), ownRules(after, army)),
  }));
  const isShort = byArmy.flatMap(({ changes }) => changes).length <= MOST_QUOTED;
  const rules = byArmy.flatMap(({ who, changes }): [string, string][] => {
    if (isShort || changes.length === 0) return changes.map(([id, change]) => [`${who}: ${id}`, change]);
    const verb = before.written.length === 0 ? "new" : after.written.length === 0 ? "gone" : "changed";
    const ids = changes.map(([id]) => id);
    return [[who, `${verb}: ${ids.length > MOST_QUOTED ? `${ids.length} rules` : `rules for ${series(ids, "and")}`}`]];
  });
  return [...settings, ...rules].map(([name, change]) => ({ section, name, change }));
}

export function listRuleDifferences(a: Pack, b: Pack): Difference[] {
  const sides = [a, b].map(({ layers }) => metersOf(layers));
  return [...new Set(sides.flat().map(({ id }) => id))].flatMap((id) => {
    const [before, after] = sides.map(
      (meters) => meters.find((meter) => sameName(meter.id, id)) ?? { id, settings: {}, written: [] },
    );
    return meterDifferences(before, after);
  });
}
