import type { ArmiesResult } from "./armies/armies.js";
import type { ListResult } from "./list/result.js";
import type { PointsResult } from "./points/result.js";

export type BalanceResult = PointsResult | ArmiesResult | ListResult;

export function caveatOf({ agent, confirmAgent }: BalanceResult): string {
  const advice = confirmAgent === null ? " --confirm tries the findings with a stronger one." : "";
  return `These figures are only as true as the bot that played the games: ${agent}, on both sides.${advice}`;
}
