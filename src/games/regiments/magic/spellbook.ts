import { unknownName } from "../../../content/names.js";
import type { Deed as DeedData, Effect } from "../../../content/regiments/effect.js";
import {
  COMMON_LORE,
  isLoreNamed,
  isSpellNamed,
  type Lore,
  type LoreSpell,
  parseSpellName,
} from "../../../content/regiments/lores.js";
import type { ListUnit } from "../../../content/regiments/resolved.js";
import { FAR } from "../../../core/box.js";
import { InputError } from "../../../core/input-error.js";
import { type Library, moment } from "../compile/library.js";
import type { Post } from "../compile/roster.js";
import { inches } from "../compile/rules.js";
import { Quality, qualityBit } from "../compile/terms.js";
import type { Deed } from "../deeds/deed.js";
import { templateIn } from "../shooting/templates.js";
import {
  Aim,
  type Attribute,
  Binding,
  type MiscastRow,
  type Spell,
  type SpellLore,
  type Targeting,
  type Version,
} from "./spell.js";
import { targetingOf, typeOfSpell } from "./tags.js";

export { spareSlots } from "./spare-slots.js";

const PHASE_MOMENTS = [moment("before-winds"), moment("magic-start"), moment("magic-end")];
const NOTHING: DeedData[] = [];

function deedOrNull(data: readonly DeedData[], name: string, library: Library): Deed | null {
  return data.length === 0 ? null : library.deeds(data, name);
}

function compileVersions(name: string, data: LoreSpell, library: Library): Version[] {
  const versions: Version[] = [];
  for (const given of [data, ...data.boosts]) {
    const { value, range = data.range, width = data.width, remainsInPlay = data.remainsInPlay, choice } = given;
    const deeds = given.do?.length ? given.do : (data.do ?? NOTHING);
    const deed = library.deeds(deeds, name);
    const targeting = targetingOf(data, given);
    const { aim, onFriends } = targeting;
    const isAimedAlike = (other: Targeting): boolean => other.aim === aim && other.onFriends === onFriends;
    const twin = versions.findLast((other) => other.deed === deed && isAimedAlike(other) && other.value <= value);
    versions.push({
      index: versions.length,
      label: `${name} (${choice === undefined ? "" : `${choice}, `}${value}+)`,
      value,
      range: range === undefined ? FAR : inches(range),
      remainsInPlay: remainsInPlay || data.type === "vortex",
      radius: inches((width ?? 0) / 2),
      deed,
      template: aim === Aim.Template || aim === Aim.Direction ? templateIn(deeds, library, name) : null,
      worth: given.worth ?? data.worth ?? 0,
      coveredTo: twin === undefined || aim === Aim.All ? -1 : twin.range,
      isStronger:
        value > data.value &&
        choice === undefined &&
        data.choice === undefined &&
        range === data.range &&
        (given.target ?? data.target) === data.target &&
        given.tags === undefined,
      // An object that opens with a spread gets a shape of its own, which V8 is slow to read.
      ...targeting,
    });
  }
  return versions;
}

function compileSpell(id: number, name: string, data: LoreSpell, lore: SpellLore, library: Library): Spell {
  const type = typeOfSpell(data);
  const versions = compileVersions(name, data, library);
  const { maxDice } = library.rules.magic;
  return {
    id,
    name,
    lore,
    data,
    type,
    maxDice: Math.min(maxDice, data.maxDice ?? maxDice),
    lastingValue: (versions.find(({ remainsInPlay }) => remainsInPlay) ?? versions[0]).value,
    versions,
    isSimulated: data.status !== "unsimulated",
    isMissile: type === "missile",
    isDamaging: type === "missile" || type === "direct",
    remainsInPlay: versions.some(({ remainsInPlay }) => remainsInPlay),
    eachPhase: deedOrNull(data.eachPhase, name, library),
    isRangedFromTerrain: data.rangeFrom.length > 0,
    onFriends: versions[0].onFriends,
    intoCombat: versions[0].intoCombat,
    only: data.only === undefined ? null : library.filter(data.only),
    caster: data.caster === undefined ? null : library.filter(data.caster),
    binding: Binding.None,
    spends: null,
  };
}

function compileAttribute({ attribute }: Lore, library: Library): Attribute | null {
  if (attribute === undefined) return null;
  const { name, types, casting, choose } = attribute;
  return {
    name,
    types,
    casting:
      casting === undefined
        ? null
        : { applies: library.filter(casting.if), add: library.quantity(casting.add), easier: casting.easier },
    eachTarget: deedOrNull(attribute.eachTarget, name, library),
    deed: deedOrNull(attribute.do, name, library),
    choose: choose === undefined ? null : library.targets(choose),
    isCompulsory: attribute.compulsory,
    rerollsOnes: attribute.rerollsOnes,
    worth: attribute.worth,
  };
}

function effectsOf(unit: ListUnit): Effect[] {
  return [unit, ...unit.weapons, ...unit.missiles, ...unit.parts].flatMap((owner) => owner.effects);
}

function bindingKey(text: string, { source, item, once }: Effect): string {
  return [text, source, item, once].join("|");
}

/** The spells that can be cast in a battle. A bound spell is a spell of its own, made from one of a lore. */
export class Spellbook {
  readonly spells: Spell[] = [];
  readonly lores: SpellLore[] = [];
  readonly battleLores: SpellLore[] = [];
  readonly miscasts: readonly MiscastRow[];
  /** Whether anyone could have a use for power dice or dispel dice. */
  readonly needsWinds: boolean;
  /** Whether the game is so large that the winds, and the limits on dice, are doubled. */
  readonly isGrand: boolean;
  private readonly bound = new Map<string, Spell>();

  constructor(roster: readonly Post[], library: Library) {
    // Terrain brings in lores that nobody may have, so this is settled before their powers are known.
    const isHeeded = PHASE_MOMENTS.some((at) => library.isHeeded[at] === 1);
    const gifts = [
      ...roster.flatMap(({ unit }) => effectsOf(unit)),
      ...library.enchantments.flatMap(({ effects }) => effects),
    ];
    for (const lore of library.content.lores) this.addLore(lore, library);
    this.miscasts = this.lores.find(({ name }) => name === COMMON_LORE)?.miscasts ?? [];
    const units = [...roster.map(({ unit }) => unit), ...Object.values(library.content.forms)];
    for (const effect of [...units.flatMap(effectsOf), ...library.enchantments.flatMap(({ effects }) => effects)])
      for (const text of effect.boundSpells ?? []) this.bind(text, effect);
    this.needsWinds = isHeeded || gifts.some(({ wizardLevel, boundSpells }) => wizardLevel ?? boundSpells);
    const from = library.rules.knobs["magic.grandWindsFrom"];
    this.isGrand = from > 0 && library.content.lists.some((list) => (list.pointsLimit ?? list.points) >= from);
  }

  loreNamed(name: string): SpellLore | undefined {
    return this.lores.find((lore) => isLoreNamed(lore, name));
  }

  spellNamed(text: string): Spell {
    const { lore, spell } = parseSpellName(text);
    const spells = this.lores.filter((each) => lore === null || isLoreNamed(each, lore)).flatMap((each) => each.spells);
    const found = spells.find(({ name, data }) => isSpellNamed(name, data, spell));
    if (found !== undefined) return found;
    const known = spells.map(({ name }) => name);
    throw new InputError(unknownName("spell", spell, known));
  }

  boundSpell(text: string, effect: Effect): Spell | undefined {
    return this.bound.get(bindingKey(text, effect));
  }

  private addLore(data: Lore, library: Library): void {
    const qualities = (data.attribute?.qualities ?? []).reduce((bits, name) => bits | qualityBit(name), 0);
    const lore: SpellLore = {
      id: this.lores.length,
      name: data.name,
      aliases: data.aliases,
      replaces: data.replaces,
      spells: [],
      numbered: [],
      qualities: qualities | Quality.Spell | Quality.Magical,
      attribute: compileAttribute(data, library),
      miscasts: data.miscasts.map(({ upTo, name, do: deeds }) => ({ upTo, name, deed: library.deeds(deeds, name) })),
    };
    this.lores.push(lore);
    if (data.battle) this.battleLores.push(lore);
    for (const [name, each] of Object.entries(data.spells)) {
      const spell = compileSpell(this.spells.length, name, each, lore, library);
      this.spells.push(spell);
      lore.spells.push(spell);
      if (!each.signature && !each.unrolled) lore.numbered.push(spell);
    }
  }

  private bind(text: string, effect: Effect): void {
    if (this.boundSpell(text, effect) !== undefined) return;
    const plain = this.spellNamed(text);
    const [basic] = plain.versions;
    const { powerLevel } = parseSpellName(text);
    // The boosts of a spell that no wizard can roll are further power levels.
    const isOnlyBound = powerLevel === null && plain.data.unrolled;
    const spell: Spell = {
      ...plain,
      id: this.spells.length,
      lastingValue: powerLevel ?? plain.lastingValue,
      versions: plain.versions
        .filter((version) => version.value === basic.value || isOnlyBound)
        .map((version, index) => ({
          ...version,
          index,
          value: powerLevel ?? version.value,
          label: version.label.replace(/\d+\+\)$/, `bound, ${powerLevel ?? version.value}+)`),
        })),
      binding: effect.item === undefined ? Binding.Innate : Binding.Item,
      spends: effect.once ? (effect.source ?? "") : null,
    };
    this.spells.push(spell);
    this.bound.set(bindingKey(text, effect), spell);
  }
}

export function compileSpellbook(roster: readonly Post[], library: Library): Spellbook {
  return new Spellbook(roster, library);
}
