import type { JSX } from "preact";
import type { Catalogue } from "../../practice/requests.js";
import type { GameListing } from "../../practice/saved-game.js";
import { ask, freshTableSeed, startGame, upload } from "./api.js";
import { Button, FileButton, Trouble } from "./controls.js";
import { Frame } from "./frame.js";
import { GameTable } from "./history-page.js";
import { useAnswer, useAttempt } from "./hooks.js";

const MOST_UNFINISHED = 5;

export function HomePage({ catalogue: { first, usual } }: { catalogue: Catalogue }): JSX.Element {
  const { error, isBusy, attempt } = useAttempt();
  const games = useAnswer(() => ask<GameListing[]>("GET", "games"), [0]).value ?? [];
  const unfinished = games.filter(({ summary }) => (summary?.score ?? null) === null).slice(0, MOST_UNFINISHED);
  const { rules, battle, lists, level } = first;
  const begin = (): Promise<void> =>
    startGame({
      rules,
      battle,
      tableSeed: freshTableSeed(),
      lists: [{ shipped: lists[0] }, { shipped: lists[1] }],
      terms: { level, isRealTable: false, isWatched: false },
    });
  const open = async (file: File): Promise<void> =>
    startGame({ ...(await upload(file)), terms: { level: usual.level, isRealTable: true, isWatched: false } });
  return (
    <Frame title="Fight a battle, and come away better">
      <div class="doors">
        <article>
          <h2>A first battle</h2>
          <p>750 points of Empire against the Orcs, on a small table, with a gentle opponent.</p>
          <Button isChief isOff={isBusy} onClick={() => attempt(begin)}>
            Start a first battle
          </Button>
        </article>
        <article>
          <h2>Your own</h2>
          <p>
            Choose the rules, the battle, the opponent and both lists. Play on the screen, or with miniatures and real
            dice.
          </p>
          <a class="button" href="#/new">
            Set up a battle
          </a>
        </article>
        <article>
          <h2>A saved position</h2>
          <p>Go on from a position file, as at a real table. You are the south army.</p>
          <FileButton onFile={(file) => attempt(() => open(file))}>Open a position file</FileButton>
        </article>
      </div>
      <Trouble text={error} />
      {unfinished.length > 0 && (
        <section>
          <h2>Unfinished</h2>
          <GameTable games={unfinished} />
        </section>
      )}
    </Frame>
  );
}
