/** What differs between two Warmaster packs, once each is applied in full. */
import { knobRowsOf } from "../pack-layers.js";
import { Place } from "../place.js";
import type { Difference } from "../rulebook.js";
import { knobsSchema } from "./knobs.js";
import type { Pack } from "./pack.js";

type Section = Readonly<Record<string, object | undefined>>;

export function knobWords(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object" || value === null) return String(value ?? "none");
  const parts = Array.isArray(value)
    ? value.map(knobWords)
    : Object.entries(value).map(([key, each]) => `${key} ${knobWords(each)}`);
  return parts.join(", ") || "none";
}

function withoutBlanks(fields: object): object {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => knobWords(value) !== "none"));
}

function sectionDifferences(section: string, before: Section, after: Section): Difference[] {
  return Object.keys({ ...before, ...after }).flatMap((name) => {
    const [was, now] = [before[name], after[name]] as (Record<string, unknown> | undefined)[];
    if (was === undefined || now === undefined)
      return [{ section, name, change: now ? `new: ${knobWords(withoutBlanks(now))}` : "gone" }];
    const changes = Object.keys({ ...was, ...now })
      .filter((key) => knobWords(was[key]) !== knobWords(now[key]))
      .map((key) => `${key} ${knobWords(was[key])} → ${knobWords(now[key])}`);
    return changes.length === 0 ? [] : [{ section, name, change: changes.join("; ") }];
  });
}

function unitsOf(pack: Pack): Section {
  const armies = pack.ids().map((id) => pack.army(id, new Place(id)));
  return Object.fromEntries(
    armies.flatMap(({ id: army, units, prices }) =>
      Object.entries(units).map(([id, unit]) => {
        const own = Object.entries(prices).filter(([key]) => key.startsWith(`${id}/`));
        return [
          `${army}/${id}`,
          { ...unit, ...Object.fromEntries(own.map(([key, points]) => [key.slice(id.length + 1), points])) },
        ];
      }),
    ),
  );
}

export function packDifferences(a: Pack, b: Pack): Difference[] {
  const knobs = knobRowsOf(b.layers, knobsSchema, b.rules).flatMap(({ knob, value, meaning }): Difference[] => {
    const before = a.rules[knob as keyof Pack["rules"]];
    const change = `${meaning}: ${knobWords(before)} → ${knobWords(value)}`;
    return before === value ? [] : [{ section: "Knobs", name: knob, change, a: before, b: value }];
  });
  return [
    ...knobs,
    ...sectionDifferences("Special rules", a.merged("specialRules"), b.merged("specialRules")),
    ...sectionDifferences("Magic items", a.items, b.items),
    ...sectionDifferences("Terrain", a.merged("terrainKinds"), b.merged("terrainKinds")),
    ...sectionDifferences("Units", unitsOf(a), unitsOf(b)),
  ];
}
