/** The page of any study of balance: its findings, its own figures, the table, the replays and how to repeat it. */
import type { JSX } from "preact";
import { BattleChoice, renderPage } from "../page.js";
import { Facts, WarningSection } from "../report-parts.js";
import type { Sample } from "../sample-battle.js";
import { figure } from "../wording.js";
import { ArmySections } from "./armies/page.js";
import { GroundMaps } from "./ground-maps.js";
import { ListSections } from "./list/page.js";
import { PriceSections } from "./points/page.js";
import { pointSentence } from "./points/wording.js";
import { type BalanceResult, caveatOf } from "./result.js";
import type { Finding } from "./study.js";

const TITLES = { points: "fair prices", armies: "army against army", list: "one list against a field" };

function FindingItem({
  finding,
  agent,
  battle,
}: {
  finding: Finding;
  agent: string | null;
  battle: number;
}): JSX.Element {
  const { text, doubt, confirmation } = finding;
  return (
    <li class={confirmation?.verdict === "does not hold" ? "refuted" : undefined}>
      <span>{text}</span>{" "}
      {battle >= 0 && (
        <button type="button" class="watch" data-battle={battle}>
          Watch an example
        </button>
      )}
      {confirmation !== null && (
        <small>
          <b>
            With {agent}: {confirmation.verdict}.
          </b>{" "}
          It found {confirmation.text}.
        </small>
      )}
      {doubt !== null && <small>{doubt}</small>}
    </li>
  );
}

function About({ result }: { result: BalanceResult }): JSX.Element {
  const { pack, battles, points, agent, confirmAgent, seed, games, seconds, study, commandLine } = result;
  const facts = {
    Pack: pack,
    Battles: battles.join(", "),
    ...(result.kind !== "list" && { "Size of game": `${figure(points)} points` }),
    Agent: confirmAgent === null ? agent : `${agent}, confirmed by ${confirmAgent}`,
    Seed: seed,
    Games: `${figure(games)}, in ${figure(seconds)} s`,
    Study: String(study),
  };
  return (
    <section>
      <h2>About the study</h2>
      <p class="aside">
        Intervals are 95%, each taken alone. Findings and verdicts allow for how many figures were looked at.
      </p>
      <Facts facts={facts} commandLine={commandLine} />
    </section>
  );
}

/** `samples` has the example of each finding, or why it cannot be shown. */
export function renderBalance(result: BalanceResult, samples: readonly (Sample | null)[]): string {
  const { headline, findings, warnings } = result;
  const battles = findings.flatMap(({ text, example }, finding) => {
    const sample = samples[finding];
    if (example === null || sample === null || "whyNot" in sample) return [];
    const caption = `${text} Run ${example.run}, game ${example.game}. ${example.caption}`;
    return [{ finding, caption, recording: sample.recording }];
  });
  const notices = [
    ...(result.status === "interrupted"
      ? ["This study was stopped early. The command that began it goes on with it."]
      : []),
    ...new Set(samples.flatMap((sample) => (sample !== null && "whyNot" in sample ? [sample.whyNot] : []))),
  ];
  const body = (
    <main>
      <header>
        <p class="eyebrow">
          Sandtable balance · {TITLES[result.kind]} · {result.pack}
        </p>
        <h1>{headline}</h1>
        <ol class="findings">
          {findings.map((finding, index) => (
            <FindingItem
              key={finding.text}
              finding={finding}
              agent={result.confirmAgent}
              battle={battles.findIndex((battle) => battle.finding === index)}
            />
          ))}
        </ol>
        <p class="aside">
          {result.kind === "points" && `${pointSentence(result)} `}
          {caveatOf(result)}
        </p>
        {notices.map((notice) => (
          <p key={notice} class="notice">
            {notice}
          </p>
        ))}
      </header>
      {result.kind === "points" && <PriceSections result={result} />}
      {result.kind === "armies" && <ArmySections result={result} />}
      {result.kind === "list" && <ListSections result={result} />}
      <GroundMaps grounds={result.grounds} />
      {battles.length > 0 && (
        <section id="examples">
          <h2>An example of each finding</h2>
          <p class="aside">Each is a clear case, and not the most extreme. One battle proves nothing by itself.</p>
          <BattleChoice battles={battles} />
        </section>
      )}
      <WarningSection warnings={warnings} />
      <About result={result} />
    </main>
  );
  return renderPage(headline, body);
}
