/** The practice app's page. */
import "../../analysis/page.css";
import "../table/table.css";
import "./app.css";
import "./battle.css";
import "./overlays.css";
import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Catalogue } from "../../practice/requests.js";
import { ask } from "./api.js";
import { BattlePage } from "./battle-page.js";
import { Trouble } from "./controls.js";
import { Frame } from "./frame.js";
import { HistoryPage } from "./history-page.js";
import { HomePage } from "./home-page.js";
import { useAnswer } from "./hooks.js";
import { ReviewPage } from "./review-page.js";
import { SetupPage } from "./setup-page.js";
import { useBattle } from "./use-battle.js";

function Waiting({ title, error }: { title: string; error: string | null }): JSX.Element {
  return (
    <Frame title={error === null ? title : "That could not be opened"}>
      <Trouble text={error} />
    </Frame>
  );
}

function OpenBattle({ id, isReview }: { id: number; isReview: boolean }): JSX.Element {
  const { battle, error } = useBattle(id);
  if (battle === null) return <Waiting title="Setting the table…" error={error} />;
  return isReview ? <ReviewPage battle={battle} /> : <BattlePage battle={battle} error={error} />;
}

function App(): JSX.Element {
  const [hash, setHash] = useState(location.hash);
  const { value: catalogue, error } = useAnswer(() => ask<Catalogue>("GET", "catalogue"), [0]);
  useLayoutEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  const [, page, id, part] = hash.split("/");
  if (page === "battle") return <OpenBattle key={id} id={Number(id)} isReview={part === "review"} />;
  if (page === "history") return <HistoryPage />;
  if (catalogue === null) return <Waiting title="" error={error} />;
  return page === "new" ? <SetupPage catalogue={catalogue} /> : <HomePage catalogue={catalogue} />;
}

render(<App />, document.body);
