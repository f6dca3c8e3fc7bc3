/** Plays the app as a person would: by what is on the page, with the mouse. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { start } from "../cli/sandtable.js";

const FIXED_DICE = `--import=${new URL("fixed-dice.mjs", import.meta.url)}`;

export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), "sandtable-"));
  url = "";
  private running: ReturnType<typeof start> | undefined;

  constructor(private readonly dice: "fresh" | "fixed" = "fresh") {}

  /** It keeps its port when it is started again. */
  async start(): Promise<this> {
    const line = `play --no-open --json --port ${this.url === "" ? 0 : new URL(this.url).port}`;
    const running = start(this.folder, line, this.dice === "fixed" ? [FIXED_DICE] : []);
    this.running = running;
    this.url = await new Promise((resolve, reject) => {
      running.child.stdout.once("data", (line) => resolve(JSON.parse(line).url));
      running.done.then(({ stderr }) => reject(new Error(stderr)));
    });
    return this;
  }

  async kill(): Promise<void> {
    this.running?.child.kill("SIGKILL");
    await this.running?.done;
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  async ask(method: string, path: string, body?: unknown) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`${this.url}api/${path}`, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  }
}

export class Player {
  /** The orders that he has given, by the words on their buttons. */
  readonly given: string[] = [];

  constructor(readonly page: Page) {}

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name, exact: true }).first();
  }

  async steps(): Promise<number> {
    return Number(await this.page.locator(".battle").getAttribute("data-steps"));
  }

  /** The title of the next question that he has to answer, or null at the end of the battle. */
  async question(): Promise<string | null> {
    const heading = this.page.locator(".orders h2, .ending-card h2");
    const title = await heading.evaluate((each) => (each.closest(".orders") ? each.firstChild?.textContent : null));
    return title ?? null;
  }

  caption(): Promise<string> {
    return this.page.locator(".bar h1").innerText();
  }

  async press(button: Locator): Promise<void> {
    const before = await this.steps();
    this.given.push(await button.innerText());
    await button.click();
    await this.page.locator(`.battle:not([data-steps="${before}"])`).waitFor();
  }

  /** Where a point of the table is on the screen. */
  async screenAt(x: number, y: number): Promise<[number, number]> {
    const ground = this.page.locator(".tabletop .ground");
    const [box, width] = [await ground.boundingBox(), Number(await ground.getAttribute("width"))];
    if (box === null) throw new Error("The table is not on show.");
    return [box.x + (x * box.width) / width, box.y + box.height - (y * box.width) / width];
  }

  async blocks(side: number): Promise<{ name: string; x: number; y: number; isFree: boolean }[]> {
    const depth = Number(await this.page.locator(".tabletop .ground").getAttribute("height"));
    const found = await this.page
      .locator(`.tabletop .block.side-${side}`)
      .evaluateAll((all) => all.map((each) => [each.getAttribute("aria-label"), each.getAttribute("transform")]));
    return found.map(([label, transform]) => {
      const [x, y] = (transform?.match(/[\d.]+/g) ?? []).map(Number);
      return { name: label?.split(",")[0] ?? "", x, y: depth - y, isFree: label?.endsWith("ready") === true };
    });
  }

  async drag(from: [number, number], to: [number, number]): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(...(await this.screenAt(...from)));
    await mouse.down();
    await mouse.move(...(await this.screenAt(...to)), { steps: 3 });
    await mouse.up();
  }

  /** Puts a finger on each point of the table, and slides it to its partner. */
  async touch(from: [number, number][], to: [number, number][]): Promise<void> {
    const fingers = (points: [number, number][]) =>
      Promise.all(
        points.map(async (point, id) => {
          const [x, y] = await this.screenAt(...point);
          return { id, x, y };
        }),
      );
    const [first, last] = [await fingers(from), await fingers(to)];
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: first });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: last });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Gives the order that is being made, if it is legal, and says whether it was. */
  async confirm(): Promise<boolean> {
    const chief = this.page.locator(".drafting:not([data-planning]) .chief");
    await chief.waitFor();
    if (await chief.isDisabled()) return false;
    await this.press(chief);
    return true;
  }

  /** Drags each unit towards the nearest enemy. */
  async advance(): Promise<void> {
    const names = await this.page.getByRole("group", { name: "Units" }).getByRole("button").allInnerTexts();
    for (const { name, x, y } of (await this.blocks(0)).filter(
      (block) => names.includes(block.name) && !/Cannon|Gun|bow/.test(block.name),
    )) {
      if (!/moves$/.test((await this.question()) ?? "")) return;
      const [foe] = (await this.blocks(1)).sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
      const share = Math.min(1, 7 / Math.hypot(foe.x - x, foe.y - y));
      await this.drag([x, y], [x + share * (foe.x - x), y + share * (foe.y - y)]);
      if ((await this.page.locator(".drafting").count()) > 0 && (await this.confirm()))
        this.given.push(`dragged ${name}`);
    }
  }

  /** Answers one question: boldly where there is a charge, a shot or a spell to be had. */
  async answer(title: string): Promise<void> {
    const { page } = this;
    const unit = page.getByRole("group", { name: "Units" }).getByRole("button").first();
    if (title === "Deploy") return this.press(this.button("Set up the rest for me"));
    if (title === "Remaining moves" || title === "Reserve moves") {
      await this.advance();
      if ((await this.question()) !== title) return;
    } else if (["Declare charges", "Magic", "Shooting"].includes(title) && (await unit.count()) > 0) {
      await unit.click();
      if ((await page.locator(".drafting").count()) > 0 && (await this.confirm())) return;
    }
    const plain = page.locator(".plain-orders button");
    await this.press((await plain.count()) > 0 ? plain.last() : this.button(/^(Do this|Set up the rest) for me$/));
  }

  async playUntil(isDone: (caption: string) => boolean): Promise<void> {
    for (
      let title = await this.question();
      title !== null && !isDone(await this.caption());
      title = await this.question()
    )
      await this.answer(title);
  }
}
