import { decimalsOf, deltaWords, findingsOf } from "../analysis/compare/findings.js";
import { type Comparison, type Metric, shownMetrics } from "../analysis/compare/result.js";
import { figure } from "../analysis/wording.js";
import { formatTable } from "./print.js";

/** Of those that gain, and again of those that lose. */
const MOST_UNITS_SHOWN = 4;

function table(heading: string, { base, variant }: Comparison, metrics: readonly Metric[]): string {
  const rows = metrics.map((metric) => [
    metric.label,
    ...[metric.base, metric.variant].map((value) => figure(value, decimalsOf(metric))),
    deltaWords(metric),
    metric.significant ? "found" : "",
  ]);
  return formatTable([[heading, base, variant, "Change (95% interval)", ""], ...rows], [1, 2]);
}

export function comparisonText(comparison: Comparison): string {
  const { headline, sentences, notices, caveat } = findingsOf(comparison);
  const { units, altered, games } = comparison;
  const extremes = units.filter((_, index) => index < MOST_UNITS_SHOWN || index >= units.length - MOST_UNITS_SHOWN);
  const tables =
    altered === 0 || games === 0
      ? []
      : [table("Figure", comparison, shownMetrics(comparison)), table("Damage dealt less taken", comparison, extremes)];
  const findings = [headline, ...sentences.map((sentence) => `  ${sentence}`)].join("\n");
  return [findings, ...tables, [...notices, caveat].join("\n")].join("\n\n");
}
