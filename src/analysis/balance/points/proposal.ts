/** New prices as a pack, and a check of them on fresh games. */
import { existsSync, realpathSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { stemOf } from "../../../content/files.js";
import type { Market } from "../../../content/market.js";
import { nodeFiles } from "../../../content/node-files.js";
import { InputError } from "../../../core/input-error.js";
import { writePage } from "../../page-file.js";
import { counted } from "../../wording.js";
import { isMispriced, type Price, temperedPrices } from "../fair-prices.js";
import { runningMeanOf } from "../outcomes.js";
import type { Inquiry } from "../study.js";
import { leadOfBestLists } from "./best-lists.js";
import type { Scope } from "./design.js";
import type { PriceChange, Proposal, ProposalCheck } from "./result.js";
import { nameOf } from "./wording.js";

/** Each search is one observation of the lead, so there must be enough for an interval. */
const LEAST_SEARCHES = 8;
/** Absorbs the rounding of a product such as 0.2 x 15. */
const ROUNDING = 1e-9;

export interface ProposalRequest {
  readonly file: string;
  /** Prices are multiples of this. */
  readonly step: number;
  /** The most that a price may change, as a share of it. */
  readonly cap?: number;
  readonly games: number;
}

/** Fails now if the proposal could not be a pack of these armies, or would overwrite what it extends. */
export function checkProposal(market: Market, armies: readonly string[], { file }: ProposalRequest): void {
  if (!/\.ya?ml$/i.test(file))
    throw new InputError(`--propose writes a pack, so name a file that ends in .yaml, not ${file}.`);
  if (existsSync(file) && market.sources(armies).some((source) => realpathSync(source) === realpathSync(file)))
    throw new InputError(`--propose would overwrite ${file}, which this study reads. Name another file.`);
  const stranger = armies.find((army) => !market.canReprice(army));
  if (stranger !== undefined)
    throw new InputError(
      `--propose: ${stranger} is not an army of the pack ${market.pack}. Name its file under "armies" in a pack first.`,
    );
}

/** Only what is shown to be mispriced changes. It never becomes free, and rounding never takes it past the cap. */
export function changesOf(
  prices: readonly Price[],
  { step, cap = Infinity }: Pick<ProposalRequest, "step" | "cap">,
): PriceChange[] {
  const tempered = temperedPrices(prices);
  return prices.filter(isMispriced).flatMap((price) => {
    const { id, points } = price;
    const least = Math.max(1, Math.ceil((points * (1 - cap)) / step - ROUNDING));
    const most = Math.floor((points * (1 + cap)) / step + ROUNDING);
    const to = step * Math.min(most, Math.max(least, Math.round((tempered.get(id) ?? points) / step)));
    const isTheRightWay = price.verdict === "underpriced" ? to > points : to < points;
    return isTheRightWay && least <= most ? [{ id, name: nameOf(price), from: points, to }] : [];
  });
}

function baseOf({ packPath }: Market, file: string): string {
  if (nodeFiles.shipped("pack").includes(packPath)) return stemOf(packPath);
  const path = relative(realpathSync(dirname(resolve(file))), packPath).replaceAll("\\", "/");
  return path.startsWith(".") ? path : `./${path}`;
}

async function check(
  inquiry: Inquiry,
  scope: Scope,
  prices: readonly Price[],
  changes: readonly PriceChange[],
  request: ProposalRequest,
): Promise<ProposalCheck | null> {
  const {
    campaign,
    request: { market },
  } = inquiry;
  const priced = [...new Set(prices.map(({ army }) => army))];
  const rounds = Math.ceil(LEAST_SEARCHES / priced.length);
  const armies = Array.from({ length: rounds }, () => priced).flat();
  const before = campaign.games;
  const onProgress = campaign.announce("Searching for the best lists under the old prices and the new", request.games);
  const common = { scope, armies, worths: temperedPrices(prices), games: request.games / 2, onProgress };
  const listed = new Map(prices.map(({ id, points }) => [id, points]));
  const old = await leadOfBestLists(inquiry, { ...common, stage: "old prices", market, prices: listed });
  if (campaign.isStopped) return null;
  const repriced = market.under(resolve(request.file));
  const proposed = await leadOfBestLists(inquiry, {
    ...common,
    stage: "new prices",
    market: repriced,
    prices: new Map([...listed, ...changes.map(({ id, to }) => [id, to] as const)]),
  });
  if (campaign.isStopped) return null;
  const fallOf = (key: "score" | "margin"): ProposalCheck["narrowing"]["score"] =>
    runningMeanOf(
      old.lists.map((list, index) => list[key] - proposed.lists[index][key]).filter(Number.isFinite),
    ).estimate();
  return {
    games: campaign.games - before,
    old,
    new: proposed,
    narrowing: { score: fallOf("score"), margin: fallOf("margin") },
  };
}

export async function propose(
  inquiry: Inquiry,
  scope: Scope,
  prices: readonly Price[],
  request: ProposalRequest,
): Promise<Proposal> {
  const { market, agent, seed } = inquiry.request;
  const { file } = request;
  const changes = changesOf(prices, request);
  const about = `Prices for ${market.pack} from ${counted(inquiry.campaign.games, "game")} played by ${agent}, with seed ${seed}.`;
  writePage(
    file,
    market.priceList(baseOf(market, file), about, new Map(changes.map(({ id, to }) => [id, to]))),
    "the pack",
  );
  return { file, changes, check: changes.length === 0 ? null : await check(inquiry, scope, prices, changes, request) };
}
