import { InputError } from "../../core/input-error.js";
import type { Store } from "../../harness/store.js";
import { checkPagePath, writePage } from "../page-file.js";
import { reviveEstimates } from "../revive.js";
import { renderComparison } from "./page.js";
import { COMPARISON_FORMAT, type Comparison } from "./result.js";

/** Writes the report of the comparison that a run is part of. Null if it is part of none, or of one that was killed. */
export function writeStudyReport(store: Store, run: number | undefined, out: string): Comparison | null {
  const { study } = store.run(run);
  const result = study === null || study === undefined ? null : store.study(study).result;
  const comparison = reviveEstimates<Comparison>(result ?? {});
  if (comparison.format === undefined) return null;
  if (comparison.format !== COMPARISON_FORMAT)
    throw new InputError(`Study ${study} needs a newer Sandtable to report on it.`);
  checkPagePath(out, store.path);
  writePage(out, renderComparison(comparison));
  return comparison;
}
