/**
 * Spell generation. The frame's first argument is the wizard in hand. Its second is the spells that he may still pick, and
 * then a bit for each page that he has swapped.
 */
import type { Action } from "../../../core/action.js";
import { Order, orderOf } from "../actions.js";
import type { Battle } from "../battle.js";
import type { Answering } from "../chapter.js";
import { moment } from "../compile/library.js";
import { term } from "../compile/terms.js";
import { rollBelow } from "../deeds/targets.js";
import { rouse } from "../effects/powers.js";
import { PageFlag } from "../state/magic-state.js";
import { NONE, Procedure, Question, type UnitId } from "../state/vocabulary.js";
import type { Options } from "../tactics/options.js";
import { rollOut } from "../units/rolls.js";
import type { Spell, SpellLore } from "./spell.js";
import { Step } from "./steps.js";
import { isLoremaster, isWizard, learnGifts, levelOf, loresOf, openLoresOf, pageOf, spellOn } from "./wizards.js";

const EXTRA_SPELLS = term("extraSpells");
const FIXED_SPELLS = term("fixed-spells");
const CHOOSES_SPELLS = term("chooses-spells");
const CHOSEN_SPELLS = term("chosenSpells");
const RANDOM_LORE = term("random-lore");
const OPEN_LORES = term("openLores");
const CASTING_TOKENS = term("castingTokens");
const EXTRA_TOKENS = term("extraTokens");
const SPELLS_ROLLED = moment("spells-rolled");

const HIGHEST_LEVEL = 9;
/** A point of a spell's rating, in victory points. */
const POINTS_PER_RATING = 10;

const wantedOf = (action: Action): number => action[2];
/** The spell given up for a signature spell. It is stored plus 1, so that 0 is none. */
const givenUpOf = (action: Action): number => action[3] - 1;

/** Pushes the work of generating spells, which comes before deployment. */
export function beginSpellGeneration(battle: Battle): void {
  if (!battle.spellbook.needsWinds) return;
  battle.push(Procedure.Magic, NONE);
  battle.step = Step.NextWizard;
}

/** The higher levels go first, as they have most use for the choice. */
function nextWizard(battle: Battle, last: UnitId): UnitId {
  const rank = (unit: UnitId): number => (HIGHEST_LEVEL - levelOf(battle, unit)) * battle.unitCount + unit;
  let next = NONE;
  for (let unit = 0; unit < battle.unitCount; unit++) {
    if (!isWizard(battle, unit) || battle.troops[unit].role === "spare") continue;
    if ((last === NONE || rank(unit) > rank(last)) && (next === NONE || rank(unit) < rank(next))) next = unit;
  }
  return next;
}

/** Whether a wizard may come to know a spell: of those that are rolled, an army has each only once. */
function isFree(battle: Battle, wizard: UnitId, spell: Spell, isSwap = false): boolean {
  for (let page = 0; page < battle.pageCount; page++) {
    const other = battle.pageCaster(page);
    // One spell may be in two of his lores.
    if (other === wizard && spellOn(battle, page).name === spell.name) return false;
    if (battle.pageSpell(page) !== spell.id) continue;
    const isRival = battle.owner(other) === battle.owner(wizard) && !battle.pageIs(page, PageFlag.Given);
    if (isRival && !isSwap) return false;
  }
  return true;
}

function rollsSpells(battle: Battle, wizard: UnitId): boolean {
  const { terms } = battle.troops[wizard];
  return terms[FIXED_SPELLS] === 0 && terms[CHOOSES_SPELLS] === 0 && !isLoremaster(battle, wizard);
}

function hasFreeSignature(battle: Battle, wizard: UnitId): boolean {
  return battle.rules.magic.hasFreeSignature && rollsSpells(battle, wizard);
}

function hasSignature({ spells }: SpellLore): boolean {
  return spells.some(({ data }) => data.signature);
}

/** What he may choose at a step: a numbered spell, one to swap in, the one that he knows for nothing, or the first of a lore. */
function onOffer(battle: Battle, wizard: UnitId, step: Step): Spell[] {
  if (step === Step.PickLore) return openLoresOf(battle, wizard).flatMap(({ spells }) => spells.slice(0, 1));
  const offered: Spell[] = [];
  const isSwap = step === Step.SwapSpells;
  const swaps = isSwap ? battle.troops[wizard].effects.flatMap(({ swapsFor = [] }) => swapsFor) : [];
  const signatures = step !== Step.PickSpells;
  const isClosed = isSwap && hasFreeSignature(battle, wizard);
  for (const lore of loresOf(battle, wizard)) {
    // In a lore with no signature spell, the first is the one that is known for nothing.
    const first = step === Step.PickSignature && !hasSignature(lore) ? lore.numbered[0] : null;
    for (const spell of lore.spells) {
      const isUsual = !isClosed && !spell.data.unrolled && spell.data.signature === signatures;
      if ((isUsual || spell === first || swaps.includes(spell.name)) && isFree(battle, wizard, spell, signatures))
        offered.push(spell);
    }
  }
  return offered;
}

/** A wizard's pages lie together, so no two of them share a bit. */
function bitOf(page: number): number {
  return 1 << (page % 30);
}

function swappable(battle: Battle, wizard: UnitId): number[] {
  const pages: number[] = [];
  for (let page = 0; page < battle.pageCount; page++) {
    const isRolled = battle.pageCaster(page) === wizard && !battle.pageIs(page, PageFlag.Given);
    if (isRolled && (battle.second & bitOf(page)) === 0 && !spellOn(battle, page).data.signature) pages.push(page);
  }
  return pages;
}

function prepare(battle: Battle, wizard: UnitId): void {
  const { terms } = battle.troops[wizard];
  const { battleLores } = battle.spellbook;
  if (terms[RANDOM_LORE] && terms[OPEN_LORES] === 0)
    battle.setRolledLore(wizard, rollBelow(battle, battleLores.length, "which lore"));
  battle.setCastingTokens(wizard, rollOut(battle, "tokens", terms[CASTING_TOKENS]) + terms[EXTRA_TOKENS]);
  learnGifts(battle, wizard);
}

/** One who knows the first spell for nothing rolls each 1 again. */
function rollSpell(battle: Battle, wizard: UnitId, lore: SpellLore): Spell | undefined {
  const skipsFirst = hasFreeSignature(battle, wizard) && !hasSignature(lore);
  let roll = battle.dice.total("spell", 1);
  while (roll === 1 && skipsFirst) roll = battle.dice.total("spell", 1);
  return lore.numbered[roll - 1];
}

/** Returns how many he may pick. */
function rollSpells(battle: Battle, wizard: UnitId): number {
  const { terms } = battle.troops[wizard];
  if (terms[FIXED_SPELLS] || isLoremaster(battle, wizard)) return 0;
  const lores = loresOf(battle, wizard);
  const count = levelOf(battle, wizard) + terms[EXTRA_SPELLS];
  if (terms[CHOOSES_SPELLS]) return count;
  let picks = Math.min(count, terms[CHOSEN_SPELLS]);
  for (let i = picks; i < count; i++) {
    const spell = rollSpell(battle, wizard, lores[i % lores.length]);
    if (spell !== undefined && isFree(battle, wizard, spell)) battle.addPage(wizard, spell.id, 0);
    else picks++;
  }
  return picks;
}

function announceSpells(battle: Battle, wizard: UnitId): void {
  if (battle.listener === null) return;
  const pages = Array.from({ length: battle.pageCount }, (_, page) => page);
  const names = pages.filter((page) => battle.pageCaster(page) === wizard).map((page) => spellOn(battle, page).name);
  battle.listener({
    kind: "rule",
    rule: "Spells",
    unit: wizard,
    detail: `{target} knows ${names.join(", ") || "none"}`,
  });
}

function beginPicks(battle: Battle): void {
  battle.second = rollSpells(battle, battle.first);
  battle.step = Step.PickSpells;
}

function beginWizard(battle: Battle): void {
  prepare(battle, battle.first);
  if (hasFreeSignature(battle, battle.first)) battle.step = Step.PickSignature;
  else beginPicks(battle);
}

export function resumeGeneration(battle: Battle): void {
  const wizard = battle.first;
  if (battle.step === Step.NextWizard) {
    if (wizard !== NONE) announceSpells(battle, wizard);
    battle.first = nextWizard(battle, wizard);
    if (battle.first === NONE) {
      battle.pop();
      for (let unit = 0; unit < battle.unitCount; unit++) rouse(battle, unit, SPELLS_ROLLED);
      return;
    }
    if (battle.troops[battle.first].terms[OPEN_LORES] && openLoresOf(battle, battle.first).length > 1) {
      battle.step = Step.PickLore;
      battle.ask(battle.owner(battle.first), Question.ChooseSpells, battle.first);
    } else beginWizard(battle);
  } else if (battle.step === Step.PickSignature) {
    const free = onOffer(battle, wizard, Step.PickSignature);
    if (free.length > 1) battle.ask(battle.owner(wizard), Question.ChooseSpells, wizard);
    else {
      for (const { id } of free) battle.addPage(wizard, id, 0);
      beginPicks(battle);
    }
  } else if (battle.step === Step.PickSpells) {
    const free = battle.second === 0 ? [] : onOffer(battle, wizard, Step.PickSpells);
    if (free.length > battle.second) battle.ask(battle.owner(wizard), Question.ChooseSpells, wizard);
    else {
      for (const { id } of free) battle.addPage(wizard, id, 0);
      battle.second = 0;
      battle.step = Step.SwapSpells;
    }
  } else if (swappable(battle, wizard).length > 0 && onOffer(battle, wizard, Step.SwapSpells).length > 0)
    battle.ask(battle.owner(wizard), Question.ChooseSpells, wizard);
  else battle.step = Step.NextWizard;
}

/** A spell that is hard to cast is worth less to a lesser wizard. */
function meritOf(battle: Battle, wizard: UnitId, spell: Spell): number {
  const strain = Math.max(0, spell.versions[0].value - 9 - 2 * levelOf(battle, wizard)) / 2;
  return spell.isSimulated ? POINTS_PER_RATING * Math.max(0.1, spell.data.rating - strain) : 0;
}

/** The mean of its spells, of which those that a friend has taken are no use. */
function meritOfLore(battle: Battle, wizard: UnitId, { spells }: SpellLore): number {
  const open = spells.filter((spell) => isFree(battle, wizard, spell, spell.data.signature));
  return open.reduce((sum, spell) => sum + meritOf(battle, wizard, spell), 0) / spells.length;
}

export const CHOOSE_SPELLS: Answering = {
  whyNot(battle: Battle, action: Action): string | null {
    const wizard = battle.first;
    const isSwap = battle.step === Step.SwapSpells;
    if (isSwap && orderOf(action) === Order.Hold) return null;
    if (orderOf(action) !== Order.Choose) return "he must choose a spell";
    if (action[4] !== 0 || action[5] !== 0) return "the numbers that the order does not use must be 0";
    if (!onOffer(battle, wizard, battle.step).some(({ id }) => id === wantedOf(action)))
      return "he cannot have that spell";
    if (!isSwap) return givenUpOf(action) === NONE ? null : "he gives up no spell for it";
    return swappable(battle, wizard).includes(pageOf(battle, wizard, givenUpOf(action)))
      ? null
      : "he must give up a spell that he has rolled";
  },
  carryOut(battle: Battle, action: Action): void {
    const wizard = battle.first;
    if (orderOf(action) === Order.Hold) battle.step = Step.NextWizard;
    else if (battle.step === Step.PickLore) {
      battle.setRolledLore(wizard, openLoresOf(battle, wizard).indexOf(battle.spellbook.spells[wantedOf(action)].lore));
      beginWizard(battle);
    } else if (battle.step === Step.SwapSpells) {
      const page = pageOf(battle, wizard, givenUpOf(action));
      battle.writePage(page, wizard, wantedOf(action), 0);
      battle.second |= bitOf(page);
    } else {
      battle.addPage(wizard, wantedOf(action), 0);
      if (battle.step === Step.PickSignature) beginPicks(battle);
      else battle.second--;
    }
  },
  suggest(battle: Battle, options: Options): void {
    const wizard = battle.first;
    const isSwap = battle.step === Step.SwapSpells;
    if (isSwap) options.addLegal(0, Order.Hold, wizard);
    for (const spell of onOffer(battle, wizard, battle.step)) {
      const merit =
        battle.step === Step.PickLore ? meritOfLore(battle, wizard, spell.lore) : meritOf(battle, wizard, spell);
      if (!isSwap) options.addLegal(merit, Order.Choose, wizard, spell.id);
      for (const page of isSwap ? swappable(battle, wizard) : []) {
        const old = spellOn(battle, page);
        options.addLegal(merit - meritOf(battle, wizard, old), Order.Choose, wizard, spell.id, old.id + 1);
      }
    }
  },
  describe({ spellbook: { spells }, step }: Battle, action: Action): string {
    if (step === Step.PickLore) return `takes ${spells[wantedOf(action)].lore.name} as his lore`;
    if (orderOf(action) === Order.Hold) return "keeps his spells";
    const instead = givenUpOf(action) === NONE ? "" : ` in place of ${spells[givenUpOf(action)].name}`;
    return `takes ${spells[wantedOf(action)].name}${instead}`;
  },
};
