import { unsimulatedIn } from "../rulebook.js";
import type { Knobs } from "./knobs.js";
import { listProblems } from "./list-problems.js";
import { type ArmyList, kindsInPlay, type RegimentsContent, terrainTitle } from "./resolved.js";
import { withAttached } from "./unit-words.js";

/** What a user should know before trusting a result: the rules that are left out, and why the list is illegal. */
export function warningsAbout(list: ArmyList, rules: Knobs): string[] {
  const unsimulated = unsimulatedIn(list);
  const problems = listProblems(list, rules, list.pointsLimit ?? list.points);
  return [
    ...(unsimulated.length > 0 ? [`${list.name}: not simulated: ${unsimulated.join(", ")}`] : []),
    ...(problems.length > 0 ? [`${list.name} is not a legal list: ${problems.join("; ")}`] : []),
    ...(list.cautions ?? []).map((caution) => `${list.name}: ${caution}`),
  ];
}

function bringsForests({ units }: ArmyList): boolean {
  const effects = units.flatMap(withAttached).flatMap((unit) => unit.effects);
  return effects.some(({ traits, plantsForests }) => plantsForests !== undefined || traits?.includes("army-forest"));
}

function terrainWarnings({ battle, terrainKinds, lists }: RegimentsContent): string[] {
  return kindsInPlay(battle, terrainKinds, lists.some(bringsForests))
    .filter(({ status }) => status !== "simulated")
    .map(({ name, status, note }) => {
      const lack = status === "partial" ? "only partly simulated" : "not simulated";
      return `${battle.name} can have ${terrainTitle(name)}, which is ${lack}${note === null ? "" : `: ${note}`}`;
    });
}

export function contentWarnings(content: RegimentsContent): string[] {
  const ofLists = new Set(content.lists.flatMap((list) => warningsAbout(list, content.rules)));
  return [...ofLists, ...terrainWarnings(content)];
}
