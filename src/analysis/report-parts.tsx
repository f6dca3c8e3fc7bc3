/** The pieces that a report's sections are made of. */
import type { ComponentChildren, JSX } from "preact";
import { makeListText } from "../content/list-text.js";
import type { Estimate } from "../core/stats.js";
import { figure, hasInterval, interval, type Sign } from "./wording.js";

interface EstimateProps {
  readonly estimate: Estimate;
  readonly decimals?: number;
  readonly sign?: Sign;
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="card">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

export function HeadlineFigure({ estimate, decimals, sign }: EstimateProps): JSX.Element {
  return (
    <p class="headline-figure">
      <b>{figure(estimate.mean, decimals, sign)}</b>{" "}
      <span>
        {hasInterval(estimate) ? `95% interval ${interval(estimate, decimals, sign)}` : "one pair gives no interval"}
      </span>
    </p>
  );
}

export function EstimateCell({ estimate, decimals, sign }: EstimateProps): JSX.Element {
  return (
    <td>
      {figure(estimate.mean, decimals, sign)}
      {hasInterval(estimate) && <small> {interval(estimate, decimals, sign)}</small>}
    </td>
  );
}

export function Table({ columns, children }: { columns: readonly string[]; children: ComponentChildren }): JSX.Element {
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function Bullets({ lines }: { lines: readonly string[] }): JSX.Element {
  return (
    <ul>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function WarningSection({
  title = "Warnings",
  warnings,
}: {
  title?: string;
  warnings: readonly string[];
}): JSX.Element | null {
  if (warnings.length === 0) return null;
  return (
    <section id="warnings">
      <h2>{title}</h2>
      <Bullets lines={warnings} />
    </section>
  );
}

/** Names and values, and then the line that repeats the games, if there is one. */
export function Facts({
  facts,
  commandLine,
}: {
  facts: Readonly<Record<string, string>>;
  commandLine: string;
}): JSX.Element {
  return (
    <>
      <dl class="facts">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {commandLine !== "" && (
        <>
          <p class="aside">To repeat it:</p>
          <pre>{commandLine}</pre>
        </>
      )}
    </>
  );
}

/** A list to copy into a file. */
export function ListText({ title, file }: { title: string; file: object }): JSX.Element {
  return (
    <details>
      <summary>{title}</summary>
      <pre>{makeListText(file)}</pre>
    </details>
  );
}

export interface Swatch {
  readonly name: string;
  readonly colour: string;
  /** Drawn as a line and not a square. */
  readonly line?: boolean;
}

export function Swatches({ swatches }: { swatches: readonly Swatch[] }): JSX.Element {
  return (
    <ul class="swatches">
      {swatches.map(({ name, colour, line }) => (
        <li key={name}>
          <i class={line ? "line" : undefined} style={{ background: colour }} />
          {name}
        </li>
      ))}
    </ul>
  );
}
