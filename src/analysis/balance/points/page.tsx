import type { JSX } from "preact";
import type { Estimate } from "../../../core/stats.js";
import { Bullets, Card, EstimateCell, ListText, Swatches, Table } from "../../report-parts.js";
import { counted, figure, percent } from "../../wording.js";
import { isMispriced, type Price } from "../fair-prices.js";
import { PRICE_COLOURS, RatioChart, WorthChart } from "./charts.js";
import type { PointsResult, Proposal } from "./result.js";
import {
  decimalsOf,
  doubtOf,
  fairText,
  isWorthless,
  listed,
  nameOf,
  proposalSentences,
  ratioOf,
  surelyOffBy,
} from "./wording.js";

/** Of each verdict. */
const EXTREMES_DRAWN = 8;
/** With more armies than this, each one's table starts folded. */
const MOST_ARMIES_OPEN = 2;

function byRatio(prices: readonly Price[]): Price[] {
  return prices.toSorted((a, b) => ratioOf(b) - ratioOf(a));
}

function WorthCell({ fair, price }: { fair: Estimate; price: Price }): JSX.Element {
  if (isWorthless(fair)) return <td>{fairText(fair, price)}</td>;
  return <EstimateCell estimate={fair} decimals={decimalsOf(price)} />;
}

function PriceTable({ about, prices }: { about: string; prices: readonly Price[] }): JSX.Element {
  return (
    <Table columns={[about, "Price", "Worth", "Taken as", "Lists", "Verdict"]}>
      {byRatio(prices).map((price) => (
        <tr key={price.id} class={isMispriced(price) ? "found" : undefined}>
          <th scope="row">
            {nameOf(price)}
            {price.takers.length > 2 && <small>{price.takers.join(", ")}</small>}
            {doubtOf(price) !== null && <small>{doubtOf(price)}</small>}
          </th>
          <td>{listed(price.points)}</td>
          {price.lists === 0 ? <td>never fielded</td> : <WorthCell fair={price.fair} price={price} />}
          <td>{price.usual}</td>
          <td>{figure(price.lists)}</td>
          <td>
            <i class="dot" style={{ background: PRICE_COLOURS[price.verdict] }} />
            {price.verdict}
          </td>
        </tr>
      ))}
    </Table>
  );
}

function Overview({ units, tolerance }: PointsResult): JSX.Element | null {
  const known = units.filter(({ lists, points }) => lists > 0 && points > 0);
  const surest = (verdict: Price["verdict"]): Price[] =>
    known
      .filter((price) => price.verdict === verdict)
      .toSorted((a, b) => surelyOffBy(b) - surelyOffBy(a))
      .slice(0, EXTREMES_DRAWN);
  const extremes = known.length === 1 ? known : byRatio([...surest("underpriced"), ...surest("overpriced")]);
  if (known.length === 0) return null;
  return (
    <section id="worth">
      <h2>Price against worth</h2>
      <p class="aside">
        Worth is the price at which a unit would do its army as much good as an ordinary purchase. "Fair" means within{" "}
        {percent(tolerance)} of its price.
      </p>
      <Swatches swatches={Object.entries(PRICE_COLOURS).map(([name, colour]) => ({ name, colour }))} />
      <div class="cards">
        {known.length > 1 && (
          <Card title="Every unit">
            <WorthChart prices={known} />
          </Card>
        )}
        {extremes.length > 0 && (
          <Card title={known.length === 1 ? known[0].name : "The surest large errors"}>
            <RatioChart prices={extremes} />
          </Card>
        )}
      </div>
    </section>
  );
}

function Sizes({ units }: PointsResult): JSX.Element | null {
  const sized = units.filter(({ dependsOnSize, sizes }) => dependsOnSize || (units.length === 1 && sizes.length > 0));
  if (sized.length === 0) return null;
  return (
    <section id="sizes">
      <h2>{sized[0].dependsOnSize ? "Where worth depends on size" : "Worth by size, with no clear difference"}</h2>
      <Table columns={["Unit", "Price", "Small unit", "Worth a model", "Large unit", "Worth a model "]}>
        {sized.map((price) => {
          const [small, large] = price.sizes;
          return (
            <tr key={price.id}>
              <th scope="row">
                {price.name} <small>{price.army}</small>
              </th>
              <td>{listed(price.points)}</td>
              <td>{small.models}</td>
              <WorthCell fair={small.fair} price={price} />
              <td>{large.models}</td>
              <WorthCell fair={large.fair} price={price} />
            </tr>
          );
        })}
      </Table>
    </section>
  );
}

function Proposed({ proposal }: { proposal: Proposal }): JSX.Element {
  const { changes, check } = proposal;
  const leads = check === null ? [] : [["old", check.old] as const, ["new", check.new] as const];
  return (
    <section id="proposal">
      <h2>The proposed prices</h2>
      <Bullets lines={proposalSentences(proposal)} />
      {changes.length > 0 && (
        <details>
          <summary>{counted(changes.length, "change")}</summary>
          <Table columns={["Price", "From", "To"]}>
            {changes.map(({ id, name, from, to }) => (
              <tr key={id}>
                <th scope="row">
                  {name} <small>{id}</small>
                </th>
                <td>{listed(from)}</td>
                <td>{listed(to)}</td>
              </tr>
            ))}
          </Table>
        </details>
      )}
      {leads.map(([prices, { lists }]) => (
        <details key={prices}>
          <summary>The best lists under the {prices} prices</summary>
          {lists.map(({ army, score, file }, search) => (
            <ListText key={`${search}`} title={`${army}, which scored ${figure(score, 2)}`} file={file} />
          ))}
        </details>
      ))}
    </section>
  );
}

export function PriceSections({ result }: { result: PointsResult }): JSX.Element {
  const { armies, proposal } = result;
  return (
    <>
      <Overview {...result} />
      {proposal !== null && <Proposed proposal={proposal} />}
      <section id="prices">
        <h2>Every price</h2>
        <p class="aside">
          Each is for one of what is bought, troops or an option, when as many are taken as the table says.
        </p>
        {armies.map(({ id, name }) => {
          const [units, options] = [result.units, result.options].map((prices) =>
            prices.filter(({ army }) => army === id),
          );
          return (
            <details key={id} open={armies.length <= MOST_ARMIES_OPEN}>
              <summary>
                {name}: {figure(units.filter(isMispriced).length)} of {counted(units.length, "unit")} mispriced
              </summary>
              <div class="cards">
                <Card title="Units">
                  <PriceTable about="Unit" prices={units} />
                </Card>
                {options.length > 0 && (
                  <Card title="Options">
                    <PriceTable about="Option" prices={options} />
                  </Card>
                )}
              </div>
            </details>
          );
        })}
      </section>
      <Sizes {...result} />
    </>
  );
}
