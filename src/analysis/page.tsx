/** What every exported page shares: one file that holds its styles, its script and its data. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { ComponentChildren, JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { packagePath } from "../harness/package-path.js";
import { RECORDING_ID, type Recording, VIEWER_ID } from "./recording.js";

/** Reads what Vite made of src/web. */
function bundled(file: string): string {
  try {
    return readFileSync(packagePath(`dist/viewer/${file}`), "utf8");
  } catch (cause) {
    throw new Error('The replay viewer has not been built. Run "npm run build".', { cause });
  }
}

/** With no "<" in it, nothing that a user has named can end the script element or open a comment. */
function inlineJson(data: unknown): string {
  return JSON.stringify(data).replaceAll("<", "\\u003c");
}

/** Where the viewer appears. A page has at most one. */
export function Battle({ recording }: { recording: Recording }): JSX.Element {
  return (
    <>
      <div id={VIEWER_ID} />
      <noscript>Stepping through the battle needs JavaScript. {recording.result}</noscript>
      <script type="application/json" id={RECORDING_ID} dangerouslySetInnerHTML={{ __html: inlineJson(recording) }} />
    </>
  );
}

/** Several battles for one viewer. Any button on the page whose `data-battle` is the number of one shows it. */
export function BattleChoice({
  battles,
}: {
  battles: readonly { caption: string; recording: Recording }[];
}): JSX.Element {
  return (
    <>
      <div class="choices">
        {battles.map(({ caption }, index) => (
          <button key={caption} type="button" class="watch" data-battle={index} aria-pressed={index === 0}>
            Example {index + 1}
          </button>
        ))}
      </div>
      {battles.map(({ caption }, index) => (
        <p key={caption} data-caption={index} hidden={index > 0}>
          {caption}
        </p>
      ))}
      <Battle recording={battles[0].recording} />
      {battles.slice(1).map(({ caption, recording }, index) => (
        <script
          key={caption}
          type="application/json"
          id={`${RECORDING_ID}-${index + 2}`}
          dangerouslySetInnerHTML={{ __html: inlineJson(recording) }}
        />
      ))}
    </>
  );
}

function Credit(): JSX.Element {
  return (
    <footer>
      Made by Sandtable. The shipped unit profiles and prices are from{" "}
      <a href="https://github.com/BSData/whfb">BSData</a>, the work of Vincent Goede, Don Thorpe, Fade, Maetco, Mazik,
      Spartacusbob and its other contributors. Warhammer and its names belong to Games Workshop, who do not endorse
      this. The data of the pack t9a is adapted from <cite>Fantasy Battles: The 9th Age</cite> army books and Paths of
      Magic, by <a href="http://www.the-ninth-age.com/">The 9th Age</a>; it has been modified, and is not endorsed by
      them. The Warmaster lists are by the Warmaster Revolution Rules Committee and community, by way of David Susco's{" "}
      <a href="https://github.com/dsusco/wm-selector">Warmaster Army Selector</a>. Warmaster is by Rick Priestley, and
      belongs to Games Workshop.
    </footer>
  );
}

export function renderPage(title: string, body: ComponentChildren): string {
  const script = bundled("viewer.js");
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:`;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Sandtable`}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: bundled("viewer.css") }} />
      </head>
      <body>
        {body}
        <Credit />
        <script dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
