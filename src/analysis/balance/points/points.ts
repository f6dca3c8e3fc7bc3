/** `balance points`: plays drawn lists in rounds, and prices what they bought. */

import { rngFrom } from "../../../harness/seeds.js";
import type { Store } from "../../../harness/store.js";
import { drawSample } from "../draws.js";
import { type Account, Evidence } from "../evidence.js";
import { unitExample } from "../examples.js";
import { isMispriced, type Price, Valuation } from "../fair-prices.js";
import { type Sighting, surveyGround } from "../ground.js";
import { conductStudy, type Finding, type Inquiry, type StudyRequest, trialOf } from "../study.js";
import { confirmPrice } from "./confirm.js";
import { armiesIn, drawPair, favourOf, pricedIn, type Scope, scheduleOf } from "./design.js";
import { checkProposal, type ProposalRequest, propose } from "./proposal.js";
import type { PointsBody, PointsResult } from "./result.js";
import { atTrialPrices, trialPricesOf } from "./trial-prices.js";
import { doubtOf, headlineOf, headlinePrices, priceSentence } from "./wording.js";

export interface PointsRequest extends StudyRequest, Scope {
  /** A price within this share of the truth is fair. */
  readonly tolerance: number;
  readonly propose?: ProposalRequest;
}

/**
 * Each round favours what the last left unsure, and is played at the prices found so far. The number of games is settled
 * beforehand, so no look at them stops play.
 */
export async function gatherEvidence(
  inquiry: Inquiry,
  request: PointsRequest,
  evidence: Evidence,
  ids: readonly string[],
): Promise<void> {
  const { market, focus, unit, tolerance } = request;
  const { gamesEach, rounds, games } = scheduleOf(request.games, evidence.accounts.size, ids.length);
  const onProgress = inquiry.campaign.announce("Playing drawn lists", games);
  let done = 0;
  for (const [round, count] of rounds.entries()) {
    const prices = round === 0 ? [] : new Valuation(evidence).prices(ids, tolerance);
    const favour = round === 0 || unit !== undefined ? undefined : favourOf(prices);
    // In a battle that points do not decide, an army may break by its cost, so a trial price would change the rules.
    const trial = trialPricesOf(market.goesByPoints ? prices : []);
    const first = done;
    const played = inquiry.campaign.play(
      "prices",
      count,
      (index) => {
        const number = first + index;
        const [a, b] = drawPair(market, request, favour, inquiry.rng("prices", number));
        const lists = [atTrialPrices(market, a, trial), atTrialPrices(market, b, trial)] as const;
        return inquiry.matchup(["prices", number], lists, Math.min(gamesEach, games - number * gamesEach));
      },
      onProgress,
    );
    for await (const matchup of played) evidence.add(matchup, [focus === undefined, true]);
    if (inquiry.campaign.isStopped) return;
    done += count;
  }
}

function sightingsOf(store: Store, { ware, runs }: Account): Sighting[] {
  return runs.map(({ run, list }) => {
    const { purchases } = store.matchup(run).rosters[list];
    return { run, list, entries: purchases.filter(({ id }) => id === ware.id).map(({ entry }) => entry) };
  });
}

async function findingsOf(
  inquiry: Inquiry,
  request: PointsRequest,
  valuation: Valuation,
  shown: readonly Price[],
): Promise<Pick<PointsBody, "findings" | "grounds">> {
  const { market } = request;
  const { campaign } = inquiry;
  const trial = trialOf(inquiry, shown.filter(isMispriced).length);
  const findings: Finding[] = [];
  const grounds = [];
  for (const price of shown) {
    const account = valuation.evidence.accounts.get(price.id);
    const sightings = account === undefined ? [] : sightingsOf(campaign.store, account);
    findings.push({
      subject: price.id,
      text: priceSentence(price, market.nameOf(price.army)),
      doubt: doubtOf(price),
      example: unitExample(campaign.store, sightings, price.fair.mean >= price.points),
      confirmation: trial && isMispriced(price) ? await confirmPrice(inquiry, request, valuation, price, trial) : null,
    });
    if (price.kind === "unit" && sightings.length > 0 && !campaign.isStopped)
      grounds.push(surveyGround(campaign.store, price.name, sightings));
  }
  if (grounds.length === 0 && !campaign.isStopped) {
    const runs = campaign.store.studyRuns(campaign.id);
    grounds.push(
      surveyGround(
        campaign.store,
        "All units",
        runs.map((run) => ({ run, list: 0 })),
      ),
    );
  }
  return { findings, grounds };
}

export function balancePoints(request: PointsRequest): Promise<PointsResult> {
  const { market, tolerance, field, unit, focus } = request;
  const armies = armiesIn(request);
  const priced = focus === undefined ? armies : [focus];
  if (request.propose !== undefined) checkProposal(market, priced, request.propose);
  // An army with no legal list is refused before anything is written.
  const rng = rngFrom("samples");
  const drawn = (field.length > 0 ? priced : armies).map((army) =>
    drawSample(market, { army, points: market.points, must: army === focus && unit !== undefined ? [unit] : [] }, rng),
  );
  const inputs = {
    sample: [drawn[0], field[0] ?? drawn[drawn.length - 1]] as const,
    armies,
    read: field.map(({ list }) => list),
  };

  return conductStudy("balance points", request, inputs, async (inquiry): Promise<PointsBody> => {
    const { campaign } = inquiry;
    const wares = armies.flatMap((army) => market.wares(army));
    const ids = wares.filter(pricedIn(request)).map(({ id }) => id);
    const evidence = new Evidence(wares, pricedIn(request), market.points);
    await gatherEvidence(inquiry, request, evidence, ids);
    const pricingGames = campaign.games;
    const valuation = new Valuation(evidence);
    const { pointWorth } = valuation;
    const prices = valuation.prices(ids, tolerance);
    const [units, options] = (["unit", "option"] as const).map((kind) => prices.filter((price) => price.kind === kind));
    const proposal =
      request.propose && !campaign.isStopped ? await propose(inquiry, request, prices, request.propose) : null;
    return {
      kind: "points",
      headline: headlineOf({ units, pointWorth }),
      ...(await findingsOf(inquiry, request, valuation, headlinePrices(units, options))),
      armies: priced.map((id) => ({ id, name: market.nameOf(id) })),
      opponents: field.length > 0 ? field.map(({ roster }) => roster.name) : request.armies,
      ...{ tolerance, pricingGames, matchups: evidence.matchups, pointWorth, units, options, proposal },
    };
  });
}
