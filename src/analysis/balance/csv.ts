/** A study's figures as one sheet. */
import type { Estimate } from "../../core/stats.js";
import { BYTE_ORDER_MARK, csvLine, type Row } from "../rows.js";
import type { ArmiesResult } from "./armies/armies.js";
import type { ListResult } from "./list/result.js";
import type { PointsResult } from "./points/result.js";
import type { BalanceResult } from "./result.js";

const DECIMALS = 4;

function rounded(value: number | undefined): number | null {
  return value !== undefined && Number.isFinite(value) ? Number(value.toFixed(DECIMALS)) : null;
}

function columns(name: string, estimate: Estimate | null | undefined): Row {
  return {
    [name]: rounded(estimate?.mean),
    [`${name}_low`]: rounded(estimate?.low),
    [`${name}_high`]: rounded(estimate?.high),
  };
}

function priceRows({ units, options, findings, proposal }: PointsResult): Row[] {
  return [...units, ...options].map((price) => ({
    id: price.id,
    kind: price.kind,
    army: price.army,
    name: price.name,
    for: price.takers.join(", "),
    points: price.points,
    ...columns("fair", price.fair),
    verdict: price.verdict,
    usual: price.usual,
    lists: price.lists,
    games: price.games,
    depends_on_size: Number(price.dependsOnSize),
    small: price.sizes[0]?.models ?? null,
    ...columns("fair_small", price.sizes[0]?.fair),
    large: price.sizes[1]?.models ?? null,
    ...columns("fair_large", price.sizes[1]?.fair),
    proposed: proposal?.changes.find(({ id }) => id === price.id)?.to ?? null,
    confirmation: findings.find(({ subject }) => subject === price.id)?.confirmation?.verdict ?? null,
    unsimulated: price.unsimulated.join(", "),
    provisional: price.provisional.join(", "),
  }));
}

function armyRows({ ratings, matrix }: ArmiesResult): Row[] {
  return [
    ...ratings.map((rating) => ({
      kind: "rating",
      army: rating.id,
      opponent: null,
      games: rating.games,
      ...Object.assign(
        {},
        ...(["score", "levelled", "elo", "first", "second", "south", "north"] as const).map((key) =>
          columns(key, rating[key]),
        ),
      ),
    })),
    ...matrix.map(({ army, opponent, games, score, levelled }) => ({
      ...{ kind: "matchup", army, opponent, games },
      ...(games > 0 && { ...columns("score", score), ...columns("levelled", levelled) }),
    })),
  ];
}

function listRows({ matchups, units, swaps }: ListResult): Row[] {
  return [
    ...matchups.map(({ opponent, games, score, margin }) => ({
      ...{ kind: "matchup", name: opponent, games },
      ...columns("score", score),
      ...columns("margin", margin),
    })),
    ...units.map(({ name, models, points, dealt, conceded, earns }) => ({
      ...{ kind: "unit", name, models, points },
      ...columns("dealt", dealt),
      ...columns("conceded", conceded),
      ...columns("earns", earns),
    })),
    ...swaps.map(({ changes, games, points, score, margin, helps }) => ({
      ...{ kind: "swap", name: changes.join("; "), games, points, helps: Number(helps) },
      ...columns("score", score),
      ...columns("margin", margin),
    })),
  ];
}

export function csvOf(result: BalanceResult): string {
  const own =
    result.kind === "points" ? priceRows(result) : result.kind === "armies" ? armyRows(result) : listRows(result);
  const { pack, agent, seed } = result;
  const keys = [...new Set(own.flatMap(Object.keys))];
  const lines = own.map((row) => csvLine([...keys.map((key) => row[key] ?? null), pack, agent, seed]));
  return BYTE_ORDER_MARK + csvLine([...keys, "pack", "agent", "seed"]) + lines.join("");
}
