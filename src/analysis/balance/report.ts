import { InputError } from "../../core/input-error.js";
import type { StudyRecord } from "../../harness/records.js";
import type { Store } from "../../harness/store.js";
import { checkPagePath, writePage } from "../page-file.js";
import { reviveEstimates } from "../revive.js";
import { sampleBattle, THIS_ENGINE } from "../sample-battle.js";
import { renderBalance } from "./page.js";
import type { BalanceResult } from "./result.js";
import { BALANCE_FORMAT } from "./study.js";

/** What a study found. Its figures need no engine. */
export function storedBalance({ id, result }: StudyRecord): BalanceResult {
  const stored = reviveEstimates<Partial<BalanceResult>>(result ?? {});
  if (stored.format === undefined)
    throw new InputError(
      `Study ${id} has not come to a result. If it is not still running, "sandtable resume" goes on with it.`,
    );
  if (stored.format !== BALANCE_FORMAT) throw new InputError(`Study ${id} needs a newer Sandtable to report on it.`);
  return stored as BalanceResult;
}

export function writeBalanceReport(store: Store, result: BalanceResult, out: string): void {
  checkPagePath(out, store.path);
  const samples = result.findings.map(
    ({ example }) => example && sampleBattle(store, store.run(example.run), example.game, THIS_ENGINE),
  );
  writePage(out, renderBalance(result, samples));
}
