import { InputError } from "../../core/input-error.js";
import { unknownName } from "../names.js";
import type { Defined, Glossary } from "./glossary.js";
import { unitFrom } from "./inline-unit.js";
import { listEntrySchema, resolveEntry } from "./list-entry.js";
import { loresOf, namesUnder } from "./lores.js";
import type { Pack } from "./pack.js";
import type { ArmyList, BattlePlan, ListUnit, RegimentsContent } from "./resolved.js";
import type { Definitions } from "./rule-schema.js";
import { splitId } from "./unit-patch.js";
import { withAttached } from "./unit-words.js";

function formsNamedIn(value: unknown): string[] {
  return namesUnder(value, ["becomes", "form"]);
}

export { withAttached };

function resolveForm(
  { name, value, place }: Defined<Definitions["forms"][string]>,
  pack: Pack,
  glossary: Glossary,
): ListUnit {
  if (value.from === undefined) return unitFrom({ name, ...value }, pack, glossary, place);
  const [army, unit] = splitId(pack.armies, value.from, place.at("from"));
  const { models, files, options } = value;
  const entry = listEntrySchema.parse({ unit, name: value.name, models, files, options });
  return resolveEntry(entry, army, pack, place);
}

/** Looks up what the lists, and the terrain, refer to by name. */
export function resolveReferences(lists: readonly ArmyList[], pack: Pack): Pick<RegimentsContent, "lores" | "forms"> {
  const units = lists.flatMap((list) => list.units.flatMap(withAttached));
  const glossary = pack.armies.glossaryOf([
    ...lists.map(({ army }) => army),
    ...units.map(({ id }) => id.split("/")[0]),
  ]);
  const lores = loresOf([...units, ...pack.terrainKinds], glossary);
  const forms: Record<string, ListUnit> = {};
  const wanted = formsNamedIn([units, lores, pack.terrainKinds]);
  for (const name of wanted) {
    if (Object.hasOwn(forms, name)) continue;
    const form = glossary.findForm(name);
    if (form === undefined) throw new InputError(unknownName("form", name, glossary.formNames()));
    forms[name] = resolveForm(form, pack, glossary);
    wanted.push(...formsNamedIn(forms[name]));
  }
  return { lores, forms };
}

export function contentOf(
  scenario: string,
  pack: Pack,
  battle: BattlePlan,
  [a, b]: readonly ArmyList[],
): RegimentsContent {
  const { name, rules, terrainKinds } = pack;
  return {
    game: "regiments",
    scenario,
    pack: name,
    rules,
    terrainKinds,
    battle,
    ...resolveReferences([a, b], pack),
    lists: [a, b],
  };
}
