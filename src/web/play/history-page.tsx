import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameListing, Level } from "../../practice/saved-game.js";
import { ask, startGame } from "./api.js";
import { Button, percent, Trouble, titleOf } from "./controls.js";
import { Frame } from "./frame.js";
import { useAnswer, useAttempt } from "./hooks.js";
import { LEVEL_WORDS } from "./level-words.js";

function notesOn({ terms, parent, summary }: GameListing): string {
  return [
    terms.isRealTable && "real table",
    terms.isWatched && "watched",
    parent !== null && `from battle ${parent}`,
    summary?.isHelped && "with help",
  ]
    .filter(Boolean)
    .join(", ");
}

export function GameTable({
  games,
  actions,
}: {
  games: readonly GameListing[];
  actions?: (game: GameListing) => JSX.Element;
}): JSX.Element {
  return (
    <table class="games">
      <tbody>
        {games.map((game) => {
          const { id, started, armies, terms, pack, battle, summary } = game;
          const score = summary?.score ?? null;
          return (
            <tr key={id}>
              <td>
                <a href={`#/battle/${id}`}>
                  {id}. {armies[0]} against {armies[1]}
                </a>
                <div class="aside">
                  {new Date(started).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })} ·{" "}
                  {titleOf(battle)}, {pack} · {terms.level} {notesOn(game) && `· ${notesOn(game)}`}
                </div>
              </td>
              <td>
                {score === null
                  ? (summary?.caption ?? "Not begun")
                  : `${["Lost", "Drawn", "Won"][2 * score]}, ${summary?.points.join(" to ")}`}
              </td>
              {actions !== undefined && <td>{actions(game)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Record({ level, games }: { level: Level; games: readonly GameListing[] }): JSX.Element {
  const own = games.filter(
    ({ terms, summary }) => terms.level === level && !terms.isWatched && (summary?.score ?? null) !== null,
  );
  const count = (score: number, among = own): number => among.filter(({ summary }) => summary?.score === score).length;
  const unaided = own.filter(({ summary, parent }) => !summary?.isHelped && parent === null);
  return (
    <tr>
      <td>{titleOf(level)}</td>
      {[1, 0.5, 0].map((score) => (
        <td key={score}>{count(score)}</td>
      ))}
      <td>{own.length === 0 ? "" : percent((count(1) + count(0.5) / 2) / own.length)}</td>
      <td>{own.length === 0 ? "" : `${count(1, unaided)} of ${unaided.length}`}</td>
    </tr>
  );
}

export function HistoryPage(): JSX.Element {
  const [edition, setEdition] = useState(0);
  const { value: games, error: failure } = useAnswer(() => ask<GameListing[]>("GET", "games"), [edition]);
  const { error, attempt } = useAttempt();
  const actions = ({ id, terms, summary }: GameListing): JSX.Element => {
    const steps = summary?.deployedAt ?? null;
    const again = (isWatched: boolean) => (): void =>
      attempt(() => startGame({ parent: id, steps: steps ?? 1, terms: { ...terms, isWatched, isRealTable: false } }));
    const remove = (): void => {
      if (confirm(`Delete battle ${id} for good?`))
        attempt(() => ask("DELETE", `games/${id}`).then(() => setEdition(edition + 1)));
    };
    return (
      <div class="chips">
        <a class="button" href={`#/battle/${id}/review`}>
          Review
        </a>
        {steps !== null && <Button onClick={again(false)}>Replay the deployment</Button>}
        {steps !== null && <Button onClick={again(true)}>Hand it to the bot</Button>}
        <Button onClick={remove}>Delete</Button>
      </div>
    );
  };
  return (
    <Frame title="Your battles">
      <Trouble text={failure ?? error} />
      <table class="figures" aria-label="Results by level">
        <thead>
          <tr>
            {["Against the", "Won", "Drawn", "Lost", "Score", "Won without hints or undo"].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(Object.keys(LEVEL_WORDS) as Level[]).map((level) => (
            <Record key={level} level={level} games={games ?? []} />
          ))}
        </tbody>
      </table>
      <section>
        {games?.length === 0 ? <p>There are none yet.</p> : <GameTable games={games ?? []} actions={actions} />}
      </section>
    </Frame>
  );
}
