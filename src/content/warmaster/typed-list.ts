/** Lists as text: the army selector's export, lines such as "5x Halberdiers", or a table with one unit a row. */
import { InputError } from "../../core/input-error.js";
import { nameKey, quote, sameName, series } from "../names.js";
import { Place } from "../place.js";
import { type Army, findUnit, keyIn, unitNamed } from "./army.js";
import { resolveUnit, SIZE_STEP, upgradesOpenTo } from "./list.js";
import type { Pack } from "./pack.js";
import { type Entry, MOST_ENTRIES } from "./schemas.js";

const MOST_FAULTS_SHOWN = 30;
const POINTS = String.raw`(?:points?|pts?\.?)`;
/** A whole number, with any mark between its thousands. */
const FIGURE = String.raw`\d{1,3}(?:[,.' ]\d{3})+(?!\d)|\d+`;
/** No unit costs this little, so a bare number up to it is a count. */
const MOST_BARE_COUNT = 20;
const SECTION = /^(characters?|units?|troops|infantry|cavalry|chariots|artillery|monsters|machines|heroes|wizards)$/i;
const COLUMNS = {
  name: /^(unit|unit ?name|name|troop|troops|entry)$/,
  count: /^(count|qty|quantity|number|no|units|amount|#)$/,
  options: /^(option|upgrade|item|magic ?item|mount|extra)s?$/,
  points: /^(points|pts|cost|total|total ?points)$/,
  army: /^army$/,
};

interface Line {
  readonly place: Place;
  readonly text: string;
  readonly count: number;
  /** The count was written, and is not 1 for want of any. */
  readonly isCounted: boolean;
  readonly name: string;
  readonly options: readonly string[];
  readonly points: number | null;
  /** How far it is set in. A line that is set in further than a unit's may be an upgrade for that unit. */
  readonly depth: number;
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

function wholeOf(figure: string): number {
  return Number(figure.replace(/\D/g, ""));
}

function splitOptions(text: string): string[] {
  return text
    .split(/[,;+]|\s(?:and|&)\s|[)\]]\s*[([]/i)
    .map((each) => each.trim().replace(/^(with|on|w\/)\s+(an?\s+)?/i, ""))
    .filter((each) => /[\p{L}\p{N}]/u.test(each) && !/^(none|n\/a)$/i.test(each));
}

function readLine(text: string, place: Place): Line {
  let rest = text.trim().replace(/[,;:\s]+$/, "");
  const take = (pattern: string): string | undefined => {
    const match = new RegExp(pattern, "iu").exec(rest);
    if (match !== null) rest = `${rest.slice(0, match.index)} ${rest.slice(match.index + match[0].length)}`.trim();
    return match?.slice(1).find((group) => group !== undefined);
  };
  const isBulleted = take(String.raw`^([-*•+]\s|[-*•](?=\p{L})|\d+[.)]\s)`) !== undefined;
  // The selector pads its prices on the left, which does not set the line in.
  const margin = take(String.raw`^(\d+)\s*${POINTS}?\s+-\s+(?=\d)|^(\d+)\s*${POINTS}\s+-\s`);
  let price =
    margin ?? take(String.raw`[(\[]\s*(-?\d+)\s*${POINTS}?\s*[)\]]|[-:=@,]?\s*(\d+)\s*${POINTS}$|\s[=@]\s*(\d+)$`);
  let count = take(String.raw`^(\d+)\s*[x×*]\s*(?=\p{L})|^[x×](\d+)\s|[\s(][x×]\s*(\d+)\)?(?=[\s,]|$)(?![^(]*\))`);
  const [leading, trailing] = [String.raw`^(\d+)[-,;:\s]+`, String.raw`[-,;:\s]+(\d+)$`];
  const [first, last, lastButOne] = [leading, trailing, trailing].map(take);
  for (const bare of [first, lastButOne, last]) {
    if (bare === undefined) continue;
    const isCount = count === undefined && (Number(bare) <= MOST_BARE_COUNT || text.trim().startsWith(`${bare} `));
    if (!isCount && price !== undefined) throw place.error(`${bare} is neither the count nor the points of this line.`);
    [count, price] = isCount ? [bare, price] : [count, bare];
  }
  const options = [take(String.raw`[(\[](.*)[)\]]`), take(String.raw`(?:[,;:+\t]|\s(?:-|with|on|w/)\s)(.*)$`)];
  return {
    place,
    text: text.trim(),
    count: Number(count ?? 1),
    isCounted: count !== undefined,
    name: rest,
    options: options.flatMap((each) => splitOptions(each ?? "")),
    points: price === undefined ? null : Number(price),
    depth: margin === undefined ? text.search(/\S/) + Number(isBulleted) : 0,
  };
}

function isAnyUnit({ name, place }: Line, pack: Pack): boolean {
  return pack.ids().some((id) => findUnit(pack.army(id, place), name) !== undefined);
}

/** What stands above the heading of an army or a table and is no unit is the list's title. */
function takeTitle(sheet: Sheet, isTitle: (line: Line) => boolean): void {
  for (const line of sheet.lines.splice(0)) {
    if (!isTitle(line)) sheet.lines.push(line);
    else if (sheet.label === undefined) sheet.label = line.text.replace(/[,;\s]+$/, "").slice(0, 100);
    else sheet.notes.push(line.place.describe(`${quote(line.text)} is taken as part of the title.`));
  }
}

/** The selector's heading has the points spent. A round number is the size of the game. */
function takeSize(figure: string | undefined, sheet: Sheet): void {
  if (figure !== undefined) sheet[wholeOf(figure) % SIZE_STEP === 0 ? "size" : "total"] = wholeOf(figure);
}

/** Takes in a line that gives a size, a total or a break point, and says whether it was one. */
function readFigures(text: string, sheet: Sheet): boolean {
  const closing = /^(\d+)\s*-\s*\d+\s*\/\s*(\d+)$/.exec(text);
  const total = new RegExp(String.raw`^total\b\D*(${FIGURE})`, "i").exec(text);
  const size = new RegExp(String.raw`^(${FIGURE})\s*${POINTS}$|^${POINTS}\s*:\s*(${FIGURE})$`, "i").exec(text);
  const breaking = /(?:^|[\s,(])break\s*point\D*(\d+)/i.exec(text);
  const [spent, breaks] = [closing?.[1] ?? total?.[1], closing?.[2] ?? breaking?.[1]];
  if (spent !== undefined) sheet.total = wholeOf(spent);
  if (breaks !== undefined) sheet.breakPoint = Number(breaks);
  takeSize(size?.[1] ?? size?.[2], sheet);
  return (spent ?? breaks ?? size) !== null;
}

/** Takes in a line that names the army, and says whether it was one. */
function readHeading(text: string, sheet: Sheet, pack: Pack, place: Place): boolean {
  if (/^warmaster( revolution)?[\s\d.v]*$/i.test(text)) return true;
  const figure = new RegExp(FIGURE).exec(text)?.[0];
  // "2 Goblins" is a unit, though an army has that name.
  const isSelectors = /^\D+, \d+ points$/.test(text);
  if (figure !== undefined && !isSelectors && (wholeOf(figure) < SIZE_STEP || /^\d+\s+-\s+\d/.test(text))) return false;
  const bare = text
    .replace(new RegExp(String.raw`(${FIGURE})\s*${POINTS}?|\b(army|list|warmaster|revolution)\b`, "gi"), " ")
    .replace(/[^\p{L}]+/gu, " ")
    .trim();
  if (bare === "" || (sheet.army !== undefined && sheet.lines.length > 0)) return false;
  const army = pack.idOf(bare);
  if (army === undefined) return false;
  const isPlain = figure === undefined;
  const isLate = sheet.army !== undefined || sheet.lines.some((line) => isAnyUnit(line, pack));
  if (isPlain && isLate && isAnyUnit(readLine(text, place), pack)) return false;
  sheet.army = army;
  takeSize(figure, sheet);
  // The selector puts the list's own name, which may be anything, above the army's.
  const isLabel = isSelectors && sheet.lines.length === 1;
  takeTitle(sheet, (line) => (isLabel && !line.isCounted) || !isAnyUnit(line, pack));
  return true;
}

function cellsOf(row: string, separator: string): string[] {
  const cell = new RegExp(`[${separator}](?: *"((?:[^"]|"")*)" *|([^${separator}]*))`, "g");
  const inner = separator === "|" ? row.trim().replace(/^\||\|$/g, "") : row;
  return [...`${separator}${inner}`.matchAll(cell)].map(([, quoted, plain]) =>
    (quoted?.replaceAll('""', '"') ?? plain).trim(),
  );
}

type RowReader = (row: string, place: Place) => void;

/** If the line heads a table, what reads the rows under it. */
function tableUnder(heading: string, sheet: Sheet, pack: Pack, at: Place): RowReader | null {
  const separator = ["\t", "|", ";", ","].find((each) => heading.includes(each));
  if (separator === undefined) return null;
  const written = cellsOf(heading, separator);
  const titles = written.map((title) =>
    title
      .toLowerCase()
      .replace(/[.:*]+$|\s*\(.*\)$/g, "")
      .replace(/[_-]/g, " "),
  );
  const named = titles.includes("unit") ? titles.indexOf("unit") : titles.findIndex((each) => COLUMNS.name.test(each));
  if (named < 0) return null;
  takeTitle(sheet, (line) => !isAnyUnit(line, pack));
  const counted = titles.findIndex((title) => COLUMNS.count.test(title));
  const columns = titles.map((title, index) => {
    const column = Object.entries(COLUMNS).find(([, pattern]) => pattern.test(title))?.[0];
    return (column === "name" && index !== named) || (column === "count" && index !== counted) ? undefined : column;
  });
  const unread = new Set<number>();
  return (row, place) => {
    const cells = cellsOf(row, separator);
    if (cells.join() === written.join()) return;
    if (row.split('"').length % 2 === 0) throw place.error("a quoted cell is not closed. Keep each row on one line.");
    if (cells.slice(titles.length).some(Boolean))
      throw place.error(
        `this row has ${cells.length} cells, and the heading has ${titles.length}. Put quotes round a cell that holds ${quote(separator)}.`,
      );
    for (const [index, cell] of cells.entries()) {
      if (cell === "" || columns[index] !== undefined || unread.has(index)) continue;
      unread.add(index);
      sheet.notes.push(at.describe(`column ${written[index] ? quote(written[index]) : index + 1} is not read.`));
    }
    const under = (column: keyof typeof COLUMNS): string[] =>
      cells.filter((each, index) => !/^-*$/.test(each) && columns[index] === column);
    const figure = (column: "count" | "points"): number | null => {
      const text = under(column).at(-1);
      if (text === undefined) return null;
      const whole = column === "count" ? String.raw`\d+` : FIGURE;
      const match = new RegExp(String.raw`^[x×]?(${whole})([.,]00?)?\s*([x×]|${POINTS})?$`, "i").exec(text);
      if (match === null) throw place.error(`the ${column} must be a whole number, not ${quote(text)}.`);
      return wholeOf(match[1]);
    };
    for (const army of under("army").map((each) => pack.army(each, place).reference)) {
      sheet.army ??= army;
      if (army !== sheet.army) throw place.error(`a list is of one army, not ${sheet.army} and ${army}.`);
    }
    const [name] = under("name");
    const isTotal = cells.some((cell) => /^(grand )?total\b/i.test(cell));
    if (!isTotal && name === undefined && under("count").length + under("options").length > 0)
      throw place.error("this row names no unit.");
    if (isTotal || name === undefined) sheet.total = figure("points") ?? sheet.total;
    else if (!readFigures(cells.join(" ").trim(), sheet)) {
      const line = readLine(name, place);
      const count = figure("count");
      if (count !== null && line.isCounted && count !== line.count)
        throw place.error(`this row has two counts, ${line.count} and ${count}.`);
      sheet.lines.push({
        ...line,
        count: count ?? line.count,
        isCounted: line.isCounted || count !== null,
        options: [...line.options, ...under("options").flatMap(splitOptions)],
        points: figure("points") ?? line.points,
        depth: 0,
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
    const row = raw.replaceAll("**", "");
    if (!/[\p{L}\p{N}]/u.test(row) || /^\s*(\/\/|"?sep=|```)/.test(row)) return;
    if (row.length > 1000) throw place.error("this line is too long to be part of a list.");
    if (row.includes("jsonPath=")) throw place.error("the selector's links are not read. Paste its text list.");
    const isComment = /^\s*#+(?!\s*[,;|\t])/.test(row);
    const bare = row.trim().replace(/^#+\s*|[,;\t]+$/g, "");
    if (isComment) {
      // A Markdown heading may name the army.
      if (sheet.army === undefined && sheet.lines.length === 0) readHeading(bare, sheet, pack, place);
      return;
    }
    if (readRow !== null) return readRow(row, place);
    readRow = tableUnder(row, sheet, pack, place);
    if (readRow === null && !readFigures(bare, sheet) && !readHeading(bare, sheet, pack, place))
      sheet.lines.push(readLine(row, place));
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

/** The brackets of "Mikata (Ronin & Monks)" are part of its name, and hold no options. */
function withWholeName(line: Line, army: Army): Line {
  const own = splitOptions(/\((.*)\)/.exec(army.units[findUnit(army, line.name) ?? ""]?.name ?? "")?.[1] ?? "");
  return { ...line, options: line.options.filter((option) => !own.some((each) => sameName(each, option))) };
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
  tryAll(sheet.lines, (written) => {
    const line = withWholeName(written, army);
    const { name, count, options, place } = line;
    const isUnit = findUnit(army, name) !== undefined;
    const isBare = !line.isCounted && options.length === 0;
    if (isBare && SECTION.test(name) && (!isUnit || line.text.endsWith(":"))) return;
    if (count === 0) return void notes.push(place.describe(`${name} has a count of 0, and is left out.`));
    if (entries.length + count > MOST_ENTRIES)
      throw place.error(`a list has up to ${MOST_ENTRIES} units and characters.`);
    const above = prices.at(-1);
    const [first] = above?.entries ?? [];
    const isUnder = above !== undefined && line.depth > above.line.depth;
    // A swap has a unit's name. It is an upgrade only when it is set in under a unit that can take it.
    const isSwap =
      isUnder && upgradesOpenTo(army, entries[first].entry.unit, []).includes(keyIn(army.upgrades, name) ?? "");
    if (isSwap || (!isUnit && isOption(name))) {
      if (options.length > 0) throw place.error(`put ${series([name, ...options], "and")} on a line each.`);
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
      const isForEach = keyIn(army.upgrades, option.name) !== undefined && !option.isCounted;
      if (option.options.length > 0) throw place.error(`put commas between the options in ${quote(option.text)}.`);
      handOut({ ...option, count: isForEach ? count : option.count }, own);
    }
  });
  tryAll(loose, (line) => {
    handOut(line, [...entries.keys()]);
    notes.push(line.place.describe(`${line.name} go with the first units that can take them.`));
  });
  return list;
}
