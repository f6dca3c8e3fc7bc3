/** Reads a list as players post it and list builders print it. Every line is understood or reported. */
import { InputError } from "../../core/input-error.js";
import { isSlipFor, quote } from "../names.js";
import { Place } from "../place.js";
import type { UnitOption } from "../regiments/army-schema.js";
import type { Pack } from "../regiments/pack.js";
import { type Draft, type DraftEntry, type Mention, onLine } from "./draft.js";
import { checkGame, identifyArmy, mentionOf } from "./identify-army.js";
import { comesWith, isOnSale, mountNamed, nameUnder } from "./mount-parts.js";
import { namesOfArmy, type Phrasebook } from "./phrasebook.js";
import { findHead, type Head, isOneModel, readEntry, supposedName, whyNoUnit } from "./read-entries.js";
import { LARGEST_COUNT, type Reading, readOptions } from "./read-options.js";
import { readLine, type TextLine } from "./text-line.js";
import { figureOf, keyOf, longFormsOf, type Word } from "./words.js";

const MAX_LINES = 1000;
const LONGEST_LINE = 1000;
/** The army is looked for in this many lines from the top. */
const TITLE_LINES = 4;
/** A figure in a title is a size of game if it is round, and otherwise the list's total. */
const ROUND_POINTS = 50;
const SMALLEST_GAME = 500;
const SHORTEST_STEM = 4;
const LARGEST_CREW = 4;
const COMMAND_MODELS = 3;
const YEARS = { first: 2001, last: 2049 };

function figuresIn({ words, prices }: TextLine): number[] {
  const thousands = words.flatMap(({ text }) => (/^\d(\.\d+)?k$/i.test(text) ? [1000 * Number.parseFloat(text)] : []));
  return [...prices, ...thousands, ...words.flatMap((word) => figureOf(word)?.value ?? [])];
}

/** Whether it has a wizard's level, a battle standard, or a word that a unit's name opens with. */
function hasEntryWords({ words }: TextLine, unitNames: readonly string[]): boolean {
  const [first] = words;
  const opensAlike = unitNames.some((name) => keyOf(name).startsWith(first.key.slice(0, SHORTEST_STEM)));
  return (first.key.length >= SHORTEST_STEM && opensAlike) || words.some(({ key }) => /^(level\d|bsb)$/.test(key));
}

class PasteReader {
  readonly draft: Draft;
  /** The entry that options now belong to. It has no draft if its unit was not known. */
  private open: { readonly head: TextLine; readonly entry: DraftEntry | null } | null = null;
  /** The mount that deeper lines belong to. */
  private mount: { entry: DraftEntry; option: UnitOption; depth: number; isPriced: boolean } | undefined;
  private isInTitle = true;
  private hasNamedArmy = false;
  private readonly totals: { readonly points: number; readonly entry: DraftEntry | null | undefined }[] = [];

  constructor(
    private readonly path: string,
    private readonly book: Phrasebook,
  ) {
    this.draft = { army: book.army, entries: [], totals: [], faults: [], strangers: 0, notes: [] };
  }

  read(lines: readonly TextLine[]): Draft {
    let isInAppendix = false;
    for (const [index, line] of lines.entries()) {
      isInAppendix ||= line.kind === "appendix";
      if (line.kind === "total") this.takeTotal(line);
      else if (isInAppendix || line.kind === "aside") continue;
      else if (line.kind === "profile") this.takeProfile(line);
      else if (line.kind === "heading" && !this.isLordInPerson(line, lines[index + 1])) this.open = null;
      else if (!this.takeTitle(line)) this.takeLine(line);
    }
    // Where every entry is followed by a total, they are the entries' own.
    const { entries, totals } = this.draft;
    const areOwn = entries.length > 1 && entries.every((entry) => this.totals.some((total) => total.entry === entry));
    for (const [index, { points, entry }] of this.totals.entries()) {
      if (areOwn && entry && this.totals[index - 1]?.entry !== entry) entry.prices.push(points);
      else totals.push(points);
    }
    return this.draft;
  }

  private fault({ line }: TextLine, cause: string): void {
    this.draft.faults.push(onLine(this.path, line, cause));
  }

  /** A Dwarf army has a unit that is called what its category is. */
  private isLordInPerson(line: TextLine, next: TextLine | undefined): boolean {
    if (!/^lord\b/i.test(line.text) || line.bullet.includes("+") || findHead(line.words, this.book) === undefined)
      return false;
    const following = next === undefined ? undefined : findHead(next.words, this.book);
    return following?.units[0].data.category !== "lord";
  }

  private takeTotal(line: TextLine): void {
    const [points, limit] = figuresIn(line);
    if (points === undefined) return;
    if (this.isInTitle) this.takeTitleFigures(line);
    else this.totals.push({ points, entry: this.open?.entry });
    if (limit !== undefined && limit >= SMALLEST_GAME && limit % ROUND_POINTS === 0) this.draft.limit = limit;
  }

  private takeTitleFigures(line: TextLine): void {
    for (const points of figuresIn(line).filter((each) => each >= SMALLEST_GAME || line.prices.includes(each))) {
      const isYear = points >= YEARS.first && points <= YEARS.last && !line.prices.includes(points);
      // BattleScribe's "++ ... ++" holds what was spent.
      const isLimit =
        points % ROUND_POINTS === 0 &&
        points >= SMALLEST_GAME &&
        !line.bullet.startsWith("++") &&
        !/^total/i.test(line.text);
      if (isLimit) this.draft.limit ??= points;
      else if (!isYear && line.prices.includes(points)) this.draft.totals.push(points);
    }
  }

  private takeTitle(line: TextLine): boolean {
    if (!this.isInTitle) return false;
    const { army, unitNames } = this.book;
    const name = supposedName(line.words);
    const namesArmy = mentionOf(army, line.words) > 0;
    const isArmyAlone = namesOfArmy(army).some((each) => keyOf(each) === keyOf(name));
    const hasSizeOrPrice =
      line.prices.some((points) => points < SMALLEST_GAME) ||
      [line.words[0], line.words.at(-1)].some((word) => (figureOf(word)?.value ?? SMALLEST_GAME) < SMALLEST_GAME);
    // "Tomb Kings" is the army, and "Tomb King" its general.
    const isUnitExactly = unitNames.some((each) => each.toLowerCase() === name.toLowerCase());
    const isPlainlyTitle =
      line.bullet.startsWith("++") || (isArmyAlone && !isUnitExactly && !(this.hasNamedArmy && hasSizeOrPrice));
    if (!isPlainlyTitle) {
      if (findHead(line.uncategorised, this.book) !== undefined || findHead(line.words, this.book) !== undefined)
        return false;
      const isNearUnit = longFormsOf(name, unitNames).length > 0 || unitNames.some((each) => isSlipFor(name, each));
      const hasEntryFigures = hasSizeOrPrice && (line.prices.length > 0 || figuresIn(line).some((each) => each > 4));
      if (this.hasNamedArmy && !namesArmy && hasEntryWords(line, unitNames)) return false;
      if (isNearUnit || hasEntryFigures || (line.text.split(/[,;]/).length > 2 && !namesArmy)) return false;
      if (!namesArmy && figuresIn(line).length === 0)
        this.draft.notes.push(onLine(this.path, line.line, `${quote(line.text)} is read as a title.`));
    }
    this.hasNamedArmy ||= namesArmy;
    this.takeTitleFigures(line);
    return true;
  }

  /** A row of characteristics may be all that shows a mount or a champion. */
  private takeProfile(line: TextLine): void {
    const entry = this.open?.entry;
    if (entry === null || line.words.length === 0) return;
    const reading = entry && readOptions(line.words, entry.unit, this.book, line.line);
    if (entry && reading?.faults.length === 0) {
      entry.mentions.push(...reading.mentions.filter(({ kind }) => kind !== "model" && kind !== "counted"));
    } else if (entry === undefined || findHead(line.words, this.book) !== undefined) {
      this.fault(
        line,
        `this row of characteristics needs a line above it, such as ${quote(`${supposedName(line.words)} (10, 100 pts)`)}.`,
      );
    } else
      this.draft.notes.push(
        onLine(this.path, line.line, `the profile of ${quote(supposedName(line.words))} is not read.`),
      );
  }

  /** Whether the line is set under the open entry, by its indent or by a bullet of another kind. */
  private isUnder({ indent, bullet }: TextLine): boolean {
    const head = this.open?.head;
    return (
      head !== undefined &&
      (indent > head.indent || (indent === head.indent && bullet !== "" && bullet !== head.bullet))
    );
  }

  private takeLine(line: TextLine): void {
    this.isInTitle = false;
    const words = findHead(line.uncategorised, this.book) === undefined ? line.words : line.uncategorised;
    const head = findHead(words, this.book);
    const entry = this.open?.entry;
    const reading = entry ? readOptions(line.words, entry.unit, this.book, line.line) : undefined;
    const isUnder = this.isUnder(line);

    if (entry && reading && isUnder && line.bullet.startsWith(".")) {
      if (this.takeMountParts(line, entry, reading) || this.takeSelection(line, entry, reading)) return;
    }
    if (entry && reading && this.continues(line, entry, reading, head)) {
      entry.unit = reading.unit;
      entry.mentions.push(...reading.mentions);
      entry.prices.push(...line.prices, ...reading.figures.map(({ value }) => value));
      for (const cause of reading.faults) this.fault(line, cause);
    } else if (head?.units.length === 1) {
      const read = readEntry(words, head, this.book, line);
      this.open = { head: line, entry: read.entry };
      const isDetachment =
        read.entry.mentions.some(({ kind }) => kind === "detachment") ||
        (line.bullet === "." && line.indent > 0 && read.entry.unit.data.attaches !== undefined);
      const parent = isDetachment ? this.draft.entries.at(-1) : undefined;
      (parent?.guests ?? this.draft.entries).push(read.entry);
      for (const cause of read.faults) this.fault(line, cause);
    } else if (!(entry === null && isUnder && head === undefined)) this.takeStranger(line, words);
  }

  /** A line of BattleScribe's that lists a mount's parts, either after its name and a colon or deeper below it. */
  private takeMountParts(line: TextLine, entry: DraftEntry, { mentions, faults }: Reading): boolean {
    const isBelow = this.mount?.entry === entry && line.bullet.length > this.mount.depth;
    if (!isBelow) {
      const option = mentions.map(({ name }) => mountNamed(name, entry.unit)).find((found) => found !== undefined);
      this.mount = option && { entry, option, depth: line.bullet.length, isPriced: line.prices.length > 0 };
    }
    if (this.mount === undefined || faults.length > 0) return false;
    const { option, isPriced } = this.mount;
    const parts = mentions.filter(({ name }) => mountNamed(name, entry.unit) === undefined);
    if (!isBelow) {
      const [first] = readOptions(wordsOfFirstPhrase(line.words), entry.unit, this.book).mentions;
      if (mountNamed(first?.name, entry.unit) === undefined || !/^[^,:]*:/.test(line.text)) return false;
      entry.mentions.push(mentions[0]);
      entry.prices.push(...line.prices);
    }
    // What the mount does not offer is its own kit, unless a price is left over for it. Free crew are not extra crew.
    const prices = line.prices.length - (isPriced && !isBelow ? 1 : 0);
    const offered = parts.filter((part) => !comesWith(option, part));
    const isListedFree = (part: Mention): boolean => isPriced && prices === 0 && isOnSale(option, part.name);
    const bought = prices > offered.length ? parts : offered.filter((part) => !isListedFree(part));
    entry.mentions.push(...bought.map((part) => ({ ...part, name: nameUnder(option, part.name) })));
    return true;
  }

  /** A line of BattleScribe's that holds the entry's models, known by their price. */
  private takeSelection(line: TextLine, entry: DraftEntry, reading: Reading): boolean {
    const { data } = entry.unit;
    const count = figureOf(line.words[0])?.value ?? 1;
    const [price = 0] = line.prices;
    const name = wordsOfFirstPhrase(line.words);
    const named = readOptions(name, entry.unit, this.book).mentions;
    const isCrew = named.length === 0 && reading.faults.length === 0 && price === 0;
    if (isCrew && Object.keys(data.options).length + Object.keys(data.allowances).length === 0) return true;
    const isSized = (entry.models ?? 1) > 1 || entry.mentions.some(({ kind }) => kind === "model");
    const isPricedAsModels = count >= data.minModels && data.points > 0 && price >= count * data.points;
    if (isSized || !isPricedAsModels || named.some(({ kind }) => kind !== "model")) return false;
    if (isOneModel(data) && named.length === 0 && findHead(name, this.book)?.units[0] !== entry.unit) return false;
    const rest = readOptions(line.words.slice(name.length), entry.unit, this.book, line.line);
    entry.mentions.push({ kind: "model", name: data.name, line: line.line, count }, ...rest.mentions);
    for (const cause of rest.faults) this.fault(line, cause);
    return true;
  }

  private continues(line: TextLine, entry: DraftEntry, { mentions, faults }: Reading, head: Head | undefined): boolean {
    const isUnder = this.isUnder(line);
    const [first] = mentions;
    const opening = readOptions(wordsOfFirstPhrase(line.words), entry.unit, this.book);
    // "30 Gors" and "18 Chaos Warriors" are units, though a chariot has a Gor and the army has that name.
    const isIdle = opening.faults.length + opening.mentions.length === 0;
    const count = figureOf(line.words[0])?.value ?? 0;
    const least = head?.units[0].data.minModels ?? LARGEST_COUNT;
    if (isIdle && ((head !== undefined && !isUnder) || count >= Math.max(least, LARGEST_CREW + 1))) return false;
    if (head === undefined)
      return faults.length === 0 || isUnder || (opening.faults.length === 0 && first !== undefined);
    if (faults.length > 0 || first === undefined) return faults.length === 0;
    if (mentions.some(({ kind }) => kind === "detachment")) return false;
    // "20x Halberdier" under a unit with no size is its models, and anywhere else a second unit.
    if (first.kind === "model") {
      if (isAnotherSize(entry, first.count) && head.units.includes(entry.unit)) return false;
      const isUnsized =
        !isOneModel(entry.unit.data) &&
        (entry.models ?? 1) === 1 &&
        (isUnder || entry.unit.data.minModels > 1) &&
        entry.mentions.every(({ kind }) => kind !== "model");
      return (
        (isUnder && (line.prices.length === 0 || line.indent > 0)) ||
        (isUnsized && first.count !== undefined && (isUnder || line.prices.length === 0))
      );
    }
    // "General" and "3 Kroxigor" are both units and options.
    const isGeneral = line.words[0].key === "general" && isOneModel(entry.unit.data) && figuresIn(line).length === 0;
    // Where options go on the unit's own line, "General, Griffon" is a unit.
    const hasOwnOptions = entry.mentions.some((mention) => mention.line === entry.line);
    return isUnder || (isGeneral && (mentions.length === 1 || !hasOwnOptions));
  }

  private takeStranger(line: TextLine, words: readonly Word[]): void {
    this.fault(line, whyNoUnit(words, this.book));
    this.draft.strangers++;
    this.open = { head: line, entry: null };
  }
}

/** A unit's models may be counted again under it, with or without its three command models. Any other number is a second unit. */
function isAnotherSize({ models = 1 }: DraftEntry, count: number | undefined): boolean {
  return models > 1 && count !== undefined && (count > models || count < models - COMMAND_MODELS);
}

function wordsOfFirstPhrase(words: readonly Word[]): readonly Word[] {
  const start = words.findIndex((word) => figureOf(word) === undefined);
  const end = words.findIndex(({ after }, index) => index > start && after !== null);
  return end < 0 ? words : words.slice(0, end);
}

export function readPastedText(path: string, text: string, pack: Pack): Draft {
  const lines: TextLine[] = [];
  for (const [index, raw] of text.split("\n").entries()) {
    if (raw.trim() === "") continue;
    if (raw.length > LONGEST_LINE) {
      throw new InputError(
        onLine(path, index + 1, `this line has over ${LONGEST_LINE} characters. Put each unit on its own line.`),
      );
    }
    if (lines.push(readLine(raw, index + 1)) > MAX_LINES)
      throw new InputError(`${path}: a list has at most ${MAX_LINES} lines.`);
  }
  const plain = lines.filter(({ kind }) => kind === "plain");
  const titles = plain.slice(0, TITLE_LINES);
  for (const { text, line } of titles) checkGame(text, pack, new Place(path, () => line));
  const book = identifyArmy(
    path,
    titles.map(({ words }) => words),
    plain.map((line) => line.uncategorised),
    pack,
  );
  return new PasteReader(path, book).read(lines);
}
