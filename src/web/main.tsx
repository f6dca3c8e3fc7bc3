/** The script that pages inline: it finds the page's recordings and mounts the viewer on one at a time. */
import "../analysis/page.css";
import "../analysis/balance/balance.css";
import "./table/table.css";
import "./replay/viewer.css";
import { render } from "preact";
import { RECORDING_ID, type Recording, VIEWER_ID } from "../analysis/recording.js";
import { Viewer } from "./replay/viewer.js";

const recordings = document.querySelectorAll(`script[id^="${RECORDING_ID}"]`);
const buttons = document.querySelectorAll<HTMLElement>("button[data-battle]");
const mount = document.getElementById(VIEWER_ID);

function show(battle: number, within: HTMLElement): void {
  const recording: Recording = JSON.parse(recordings[battle].textContent ?? "");
  render(<Viewer key={battle} recording={recording} />, within);
  for (const caption of document.querySelectorAll<HTMLElement>("[data-caption]"))
    caption.hidden = Number(caption.dataset.caption) !== battle;
  for (const button of buttons)
    if (button.hasAttribute("aria-pressed"))
      button.setAttribute("aria-pressed", String(Number(button.dataset.battle) === battle));
}

if (recordings.length > 0 && mount !== null) {
  show(0, mount);
  if (location.hash.includes("step=")) mount.scrollIntoView();
  for (const button of buttons) {
    button.addEventListener("click", () => {
      // The address holds a place in the battle that is being left.
      history.replaceState(null, "", "#");
      show(Number(button.dataset.battle), mount);
      mount.closest("section")?.scrollIntoView();
    });
  }
}
