import type { JSX } from "preact";
import { Card } from "../report-parts.js";
import { counted, percent } from "../wording.js";
import { GROUND_COLUMNS, GROUND_ROWS, type Ground } from "./ground.js";

function GroundMap({ title, cells, colour }: { title: string; cells: readonly number[]; colour: string }): JSX.Element {
  const total = cells.reduce((sum, value) => sum + value, 0);
  const most = Math.max(...cells);
  const beyond = cells.slice(cells.length / 2).reduce((sum, value) => sum + value, 0);
  const summary = total === 0 ? "nowhere" : `${percent(beyond / total)} in the enemy's half`;
  return (
    <figure class="density">
      <svg viewBox={`0 0 ${GROUND_COLUMNS} ${GROUND_ROWS}`} role="img" aria-label={`${title}: ${summary}`}>
        {[...cells.keys()]
          .filter((cell) => cells[cell] > 0)
          .map((cell) => (
            <rect
              key={cell}
              x={cell % GROUND_COLUMNS}
              y={GROUND_ROWS - 1 - Math.floor(cell / GROUND_COLUMNS)}
              width={1}
              height={1}
              fill={colour}
              opacity={(cells[cell] / most).toFixed(2)}
            />
          ))}
        <path d={`M0 ${GROUND_ROWS / 2}H${GROUND_COLUMNS}`} />
      </svg>
      <figcaption>
        <b>{title}</b>: {summary}
      </figcaption>
    </figure>
  );
}

export function GroundMaps({ grounds: all }: { grounds: readonly Ground[] }): JSX.Element | null {
  const grounds = all.filter(({ games }) => games > 0);
  if (grounds.length === 0) return null;
  return (
    <section id="ground">
      <h2>Where they fight and die</h2>
      <p class="aside">
        The table from above, with their own edge at the bottom. Darker squares saw more turns of close combat, or more
        points lost to any cause.
      </p>
      <div class="cards">
        {grounds.map(({ label, games, fights, deaths }) => (
          <Card key={label} title={`${label}, in ${counted(games, "game")}`}>
            <div class="density-maps">
              <GroundMap title="Fights" cells={fights} colour="var(--first)" />
              <GroundMap title="Losses" cells={deaths} colour="var(--second)" />
            </div>
          </Card>
        ))}
      </div>
    </section>
  );
}
