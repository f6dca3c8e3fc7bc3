/** A charge or a pursuit is planned when it is checked. This spares planning it again when it is made. */
import { type Action, newAction, sameAction } from "../../../core/action.js";
import type { Table } from "../table.js";
import { line } from "./battle-line.js";

class LastPlan {
  private table: Table | null = null;
  private plan = -1;
  private state = new Int32Array(0);
  private readonly action = newAction();

  /** Passes a refusal on. With none, the plan is remembered. */
  keep(table: Table, action: Action, refusal: string | null): string | null {
    this.table = refusal === null ? table : null;
    if (refusal !== null) return refusal;
    if (this.state.length !== table.state.length) this.state = new Int32Array(table.state.length);
    this.state.set(table.state);
    this.action.set(action);
    this.plan = line.plans;
    return null;
  }

  isFor(table: Table, action: Action): boolean {
    if (this.table !== table || this.plan !== line.plans || !sameAction(this.action, action)) return false;
    this.table = null;
    return table.hasLayoutOf(this.state);
  }
}

export const lastPlan = new LastPlan();
