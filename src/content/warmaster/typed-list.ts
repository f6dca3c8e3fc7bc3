/** Lists as text: the army selector's export, lines such as "5x Halberdiers", or a table with one unit a row. */
import { InputError } from "../../core/input-error.js";
import { nameKey, quote, series } from "../names.js";
import { Place } from "../place.js";
import { type Army, findUnit, keyIn, unitNamed } from "./army.js";
import { resolveUnit, upgradesOpenTo } from "./list.js";
import type { Pack } from "./pack.js";
import { type Entry, MOST_ENTRIES } from "./schemas.js";

const MOST_FAULTS_SHOWN = 30;
const POINTS = String.raw`(?:points?|pts?\.?)`;
const COLUMNS = {
  name: /^(unit|unit name|name|troop|troops|entry)$/,
  count: /^(count|qty|quantity|number|no|units|amount|#)$/,
  options: /^(option|upgrade|item|magic item|mount|extra)s?$/,
  points: /^(points|pts|cost|total|total points)$/,
  army: /^army$/,
};

interface Line {
  readonly place: Place;
  readonly count: number;
  readonly name: string;
  readonly options: readonly string[];
  readonly points: number | null;
  /** It is an upgrade for some of the units above it. */
  readonly isUnder: boolean;
}

interface Sheet {
  army?: string;
  label?: string;
  total: number | null;
  /** The size of the game, and the break point, as the text gives them. */
  size?: number;
  breakPoint?: number;
  readonly lines: Line[];
  readonly notes: string[];
}

export interface TypedList extends Omit<Sheet, "army" | "lines"> {
  readonly army: Army;
  readonly entries: { readonly entry: Entry; readonly place: Place }[];
  /** What each line says that its entries cost together. */
  readonly prices: { readonly line: Line; readonly entries: number[] }[];
}

function splitOptions(text: string): string[] {
  return text
    .split(/[,;+]|\s(?:and|&)\s/i)
    .map((each) => each.trim().replace(/^(with|on|w\/)\s+(an?\s+)?/i, ""))
    .filter((each) => /\p{L}/u.test(each));
}

function readLine(text: string, place: Place): Line {
  let rest = text.trim();
  let points: number | null = null;
  const take = (pattern: string): string | undefined => {
    const match = new RegExp(pattern, "iu").exec(rest);
    if (match !== null) rest = `${rest.slice(0, match.index)} ${rest.slice(match.index + match[0].length)}`.trim();
    return match?.slice(1).find((group) => group !== undefined);
  };
  const isBulleted = take(String.raw`^([-*•+])\s`) !== undefined;
  const price =
    take(String.raw`^(\d+)\s*${POINTS}?\s+-\s`) ??
    take(String.raw`[(\[]\s*(-?\d+)\s*${POINTS}?\s*[)\]]|[-:=@,]?\s*(\d+)\s*${POINTS}$|\s[-=@]\s*(\d+)$`);
  if (price !== undefined) points = Number(price);
  const count = take(String.raw`^(\d+)\s*[x×*]\s*(?=\p{L})|^(\d+)\s|^[x×](\d+)\s|\s[x×]\s*(\d+)(?=\s|$)`);
  const options = [take(String.raw`[(\[](.*)[)\]]`), take(String.raw`(?:[,:+]|\s(?:-|with|on|w/)\s)(.*)$`)];
  const isUnder = isBulleted || /^\s/.test(text);
  return {
    place,
    count: Number(count ?? 1),
    name: rest,
    options: options.flatMap((each) => splitOptions(each ?? "")),
    points,
    isUnder,
  };
}

/** Takes in a line that names the army or gives a total, and says whether it was one. */
function readHeading(text: string, sheet: Sheet, pack: Pack): boolean {
  const closing = /^(\d+)\s*-\s*\d+\s*\/\s*(\d+)$/.exec(text);
  const total = new RegExp(String.raw`^total\b\D*(\d+)|^(\d+)\s*${POINTS}$`, "i").exec(text);
  const breaking = /^break\s*point\D*(\d+)/i.exec(text);
  if (closing ?? total) sheet.total = Number(closing?.[1] ?? total?.[1] ?? total?.[2]);
  if (closing ?? breaking) sheet.breakPoint = Number(closing?.[2] ?? breaking?.[1]);
  if (closing ?? total ?? breaking) return true;
  if (/^warmaster( revolution)?[\s\d.v]*$/i.test(text)) return true;
  if (/^(characters?|units?|troops|infantry|cavalry|artillery|monsters|machines|heroes):$/i.test(text)) return true;
  const figure = /\d[\d,]{2,}/.exec(text)?.[0];
  const bare = text.replace(
    new RegExp(String.raw`\d[\d,]*\s*${POINTS}?|\b(army|list|warmaster|revolution)\b`, "gi"),
    " ",
  );
  const army =
    sheet.army === undefined && !/^\d+\s*[x×]/i.test(text)
      ? pack.idOf(bare.replace(/[^\p{L}]+/gu, " ").trim() || text)
      : undefined;
  if (army === undefined) return false;
  sheet.army = army;
  // The selector's heading has the points spent. A round number is taken as the size of the game too.
  if (figure !== undefined) sheet.total = Number(figure.replaceAll(",", ""));
  if (sheet.total !== null && sheet.total % 250 === 0) [sheet.size, sheet.total] = [sheet.total, null];
  return true;
}

function cellsOf(row: string, separator: string): string[] {
  const cell = /(?:^|\${separator})(?: *"((?:[^"]|"")*)" *|([^${separator}]*))/g;
  const inner = separator === "|" ? row.trim().replace(/^\||\|$/g, "") : row;
  return [...(inner.startsWith(separator) ? ` ${inner}` : inner).matchAll(cell)].map(([, quoted, plain]) =>
    (quoted?.replaceAll('""', '"') ?? plain).trim(),
  );
}

type RowReader = (row: string, place: Place) => void;

/** If the line heads a table, what reads the rows under it. */
function tableUnder(heading: string, sheet: Sheet, at: Place): RowReader | null {
  const separator = ["\t", "|", ";", ","].find((each) => heading.includes(each));
  const titles =
    separator === undefined ? [] : cellsOf(heading, separator).map((title) => title.toLowerCase().replace(/\.$/, ""));
  if (separator === undefined || !titles.some((title) => COLUMNS.name.test(title))) return null;
  const unknown = titles.filter((title) => title !== "" && !Object.values(COLUMNS).some((each) => each.test(title)));
  if (unknown.length > 0)
    sheet.notes.push(at.describe(`the columns ${series(unknown.map(quote), "and")} are not read.`));
  return (row, place) => {
    const cells = cellsOf(row, separator);
    if (cells.slice(titles.length).some(Boolean))
      throw place.error(
        `this row has ${cells.length} cells, and the heading has ${titles.length}. Put quotes round a cell that holds ${quote(separator)}.`,
      );
    const under = (column: keyof typeof COLUMNS): string[] =>
      cells.filter((each, index) => each !== "" && COLUMNS[column].test(titles[index]));
    const figure = (column: "count" | "points"): number | null => {
      const text = under(column).at(-1);
      if (text !== undefined && !/^\d+([.,]0+)?x?$/i.test(text))
        throw place.error(`the ${column} must be a whole number, not ${quote(text)}.`);
      return text === undefined ? null : Number.parseInt(text, 10);
    };
    const [name] = under("name");
    sheet.army ??= under("army")[0];
    if (name === undefined || /^total/i.test(name)) sheet.total = figure("points") ?? sheet.total;
    else {
      const line = readLine(name, place);
      const options = [...line.options, ...under("options").flatMap(splitOptions)];
      sheet.lines.push({
        ...line,
        count: figure("count") ?? line.count,
        options,
        points: figure("points"),
        isUnder: false,
      });
    }
  };
}

/** Every line is tried, so that one run shows all that needs mending. */
function tryAll<T>(parts: Iterable<T>, attempt: (part: T) => void): void {
  const faults: string[] = [];
  for (const part of parts) {
    try {
      attempt(part);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length > 0) throw new InputError([...new Set(faults)].slice(0, MOST_FAULTS_SHOWN).join("\n"));
}

function readSheet(path: string, text: string, pack: Pack): Sheet {
  const sheet: Sheet = { total: null, lines: [], notes: [] };
  const rows = text
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[–—−]/g, "-")
    .split("\n");
  let readRow: RowReader | null = null;
  tryAll(rows.entries(), ([index, raw]) => {
    const place = new Place(path, () => index + 1);
    const row = raw.replace(/\*\*|^#+\s/g, "");
    if (!/[\p{L}\p{N}]/u.test(row) || /^\s*(\/\/|sep=|```)/.test(row)) return;
    if (row.length > 1000) throw place.error("this line is too long to be part of a list.");
    if (readRow !== null) return readRow(row, place);
    readRow = tableUnder(row, sheet, place);
    if (readRow !== null) return;
    const hadArmy = sheet.army !== undefined;
    if (!readHeading(row.trim().replace(/[,;\t]+$/, ""), sheet, pack)) sheet.lines.push(readLine(row, place));
    // The selector puts the list's own name above the army's.
    else if (!hadArmy && sheet.army !== undefined && index > 0 && sheet.lines.length === 1) {
      sheet.label = rows
        .find((each) => each.trim() !== "")
        ?.trim()
        .slice(0, 100);
      sheet.lines.length = 0;
    }
  });
  return sheet;
}

/** The army that has most of the units, if the text names none. */
function armyOf({ army, lines, notes }: Sheet, pack: Pack, place: Place): Army {
  if (army !== undefined) return pack.army(army, place);
  const armies = pack.ids().map((id) => pack.army(id, place));
  const known = armies.map((each) => lines.filter(({ name }) => findUnit(each, name) !== undefined).length);
  const best = armies.filter((_, index) => known[index] === Math.max(...known));
  if (best.length > 1) {
    const guess =
      best.length < armies.length
        ? ` It could be ${series(
            best.map(({ name }) => name),
            "or",
          )}.`
        : "";
    throw place.error(`the list does not say which army it is.${guess} Put the army's name on its first line.`);
  }
  notes.push(place.describe(`the list names no army, and is taken to be ${best[0].name}.`));
  return best[0];
}

export function readTypedList(path: string, text: string, pack: Pack): TypedList {
  const sheet = readSheet(path, text, pack);
  const top = new Place(path);
  if (sheet.lines.length === 0) throw top.error("the list has no units.");
  const army = armyOf(sheet, pack, top);
  const list: TypedList = { ...sheet, army, entries: [], prices: [] };
  const { entries, prices, notes } = list;
  const isOption = (name: string): boolean =>
    keyIn(army.upgrades, name) !== undefined ||
    Object.keys(pack.items).some((item) => nameKey(`the ${item}`).endsWith(nameKey(name)));

  /** Gives an upgrade to the first of some entries that can still take it. */
  function handOut({ name, count, place }: Line, among: readonly number[]): void {
    let [left, refusal]: [number, unknown] = [count, place.error(`there is no unit for ${name}.`)];
    for (const { entry } of among.map((index) => entries[index])) {
      if (left === 0) return;
      try {
        resolveUnit({ ...entry, options: [...entry.options, name] }, army, pack, place);
        entry.options.push(name);
        left--;
      } catch (error) {
        refusal = error;
      }
    }
    if (left > 0) throw left < count ? place.error(`there are too few units for ${count} ${name}.`) : refusal;
  }

  const loose: Line[] = [];
  tryAll(sheet.lines, (line) => {
    const { name, count, options, place, isUnder } = line;
    if (count < 1 || entries.length + count > MOST_ENTRIES)
      throw place.error(`a list has from 1 to ${MOST_ENTRIES} units and characters.`);
    const above = prices.at(-1);
    const [first] = above?.entries ?? [];
    const isUnit = findUnit(army, name) !== undefined;
    // A swap has a unit's name. It is an upgrade only under a unit that can take it, where units are not set in too.
    const isSwap =
      isUnder &&
      above?.line.isUnder === false &&
      upgradesOpenTo(army, entries[first].entry.unit, []).includes(keyIn(army.upgrades, name) ?? "");
    if (isSwap || (!isUnit && isOption(name))) {
      if (above !== undefined && (isUnder || army.upgrades[keyIn(army.upgrades, name) ?? ""]?.kind !== "stand"))
        handOut(line, above.entries);
      else loose.push(line);
      return;
    }
    const unit = unitNamed(army, name, place);
    const own = Array.from({ length: count }, () => entries.push({ entry: { unit, options: [] }, place }) - 1);
    prices.push({ line, entries: own });
    // In "3x Knights (Battle Banner)" one has the banner, as an army can have only one.
    for (const option of options.map((each) => readLine(each, place))) {
      const isForEach =
        keyIn(army.upgrades, option.name) !== undefined &&
        !/^\d/.test(options.find((each) => each.includes(option.name)) ?? "");
      handOut({ ...option, count: isForEach ? count : option.count }, own);
    }
  });
  tryAll(loose, (line) => {
    handOut(line, [...entries.keys()]);
    notes.push(line.place.describe(`${line.name} go with the first units that can take them.`));
  });
  return list;
}
