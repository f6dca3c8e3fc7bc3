/** Wording and layout for the terminal. Results go to stdout through a command's `Output`; all else goes to stderr. */
import type { Estimate } from "../core/stats.js";
import { withoutPasswords } from "../harness/queue/address.js";

/** Names come from users' files, and a control character in one must not reach the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

/** A URL that was typed in the wrong place is quoted back in a complaint, and its password must not be. */
export function note(message: string): void {
  process.stderr.write(`${printable(withoutPasswords(message))}\n`);
}

export function warn(message: string): void {
  note(`Warning: ${message}`);
}

/** As in "12,345.6". */
export function formatNumber(value: number, decimals = 0): string {
  const text = value.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  return text.replace(/^-(?=[0.]+$)/, "");
}

/** As in "1 game" and "2,000 games". */
export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** As in "53.2%". */
export function formatPercent(share: number, decimals = 1): string {
  return `${formatNumber(100 * share, decimals)}%`;
}

/** As in "0.532 (0.517 to 0.547)". */
export function formatEstimate({ mean, low, high }: Estimate, decimals = 3): string {
  return `${formatNumber(mean, decimals)} (${formatNumber(low, decimals)} to ${formatNumber(high, decimals)})`;
}

/** Lines up rows in columns. The columns listed in `rightAligned` are for figures. */
export function formatTable(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  const pad = (cell: string, column: number): string =>
    rightAligned.includes(column) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** Joins words into a line that a POSIX shell would split the same way. */
export function shellWords(words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}
