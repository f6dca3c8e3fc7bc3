import type { ArmyName } from "../../../content/market.js";
import type { Estimate } from "../../../core/stats.js";
import type { Price } from "../fair-prices.js";
import type { Conclusions, StudyHead } from "../study.js";

export interface PriceChange {
  readonly id: string;
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

/** How the lists that searches found fared against ordinary ones, on fresh games. Each search is one observation. */
export interface Lead {
  readonly score: Estimate;
  readonly margin: Estimate;
  readonly lists: readonly {
    readonly army: string;
    readonly score: number;
    readonly margin: number;
    readonly file: object;
  }[];
}

export interface ProposalCheck {
  readonly games: number;
  readonly old: Lead;
  readonly new: Lead;
  /** The old lead less the new. */
  readonly narrowing: { readonly score: Estimate; readonly margin: Estimate };
}

export interface Proposal {
  readonly file: string;
  readonly changes: readonly PriceChange[];
  /** Null if nothing changed, or if the study was stopped. */
  readonly check: ProposalCheck | null;
}

export interface PointsBody extends Conclusions {
  readonly kind: "points";
  /** Those that were priced. */
  readonly armies: readonly ArmyName[];
  readonly opponents: readonly string[];
  readonly tolerance: number;
  /** The games and pairs of lists that the prices rest on. */
  readonly pricingGames: number;
  readonly matchups: number;
  /** Victory points of margin for each point spent. */
  readonly pointWorth: Estimate;
  readonly units: readonly Price[];
  readonly options: readonly Price[];
  readonly proposal: Proposal | null;
}

export type PointsResult = StudyHead & PointsBody;
