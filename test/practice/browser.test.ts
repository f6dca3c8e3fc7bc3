import { readFileSync } from "node:fs";
import { type Browser, chromium, type Route } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { findChromium } from "../web/chromium.js";
import { Commander } from "./commander.js";
import { Player, Server } from "./player.js";
import { KNIGHTS } from "./sessions.js";

const executablePath = findChromium();
const title = `the practice app in Chromium${executablePath === undefined ? " (skipped: none on the PATH or in CHROMIUM_PATH)" : ""}`;

describe.skipIf(executablePath === undefined)(title, { timeout: 180_000 }, () => {
  const server = new Server("fixed");
  let browser: Browser;
  beforeAll(async () => {
    [browser] = await Promise.all([chromium.launch({ executablePath }), server.start()]);
  });
  afterAll(() => Promise.all([browser?.close(), server.remove()]));

  /** The test fails if the page logs anything but what is `expected`, or asks another server for anything. */
  async function open(hash = "", expected = /^$/): Promise<Player> {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, hasTouch: true });
    const trouble: string[] = [];
    page.setDefaultTimeout(40_000);
    page.on("console", (message) => expected.test(message.text()) || trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on(
      "request",
      (request) => request.url().replace("blob:", "").startsWith(server.url) || trouble.push(request.url()),
    );
    onTestFinished(async () => {
      await page.close();
      expect(trouble).toEqual([]);
    });
    await page.addInitScript(() => location.port === "" || localStorage.setItem("sandtable-pace", '"At once"'));
    // The page draws the table's seed, and the server the dice's.
    await page.route(/api\/(table|games)$/, (route) =>
      route.continue({
        postData: route
          .request()
          .postData()
          ?.replace(/"tableSeed":\d+/, '"tableSeed":1'),
      }),
    );
    await page.goto(server.url + hash);
    return new Player(page);
  }

  async function openPosition(text: string, expected?: RegExp): Promise<Player> {
    const player = await open("", expected);
    await player.page
      .getByLabel("Open a position file")
      .setInputFiles({ name: "mine.yaml", mimeType: "text/plain", buffer: Buffer.from(text) });
    await player.question();
    return player;
  }

  test("a whole battle, with a dragged move, a charge, a spell, a reload and the review", async () => {
    const player = await open("#/new");
    const { page } = player;
    await page.getByLabel("Battle", { exact: true }).selectOption({ label: "Small field" });
    await page.getByLabel("Opponent").selectOption({ index: 0 });
    await page
      .getByRole("region", { name: "The bot's army" })
      .getByLabel("List")
      .selectOption({ label: "Orcs and goblins starter" });
    const own = page.getByRole("region", { name: "Your army" });
    await player.button("Paste", own).click();
    await own
      .getByLabel("Pasted list")
      .fill(
        "Empire\nCaptain of the Empire\nBattle Wizard Lord, Lore of Life\n30 Halberdiers\n25 Greatswords\n8 Knightly Orders\n8 Reiksguard Knights",
      );
    await player.button("Read it").click();
    await own.getByText("25 Greatswords").last().waitFor();
    await player.button("Clear the table").click();
    await player.button("Start the battle").click();

    for (let question = await player.question(); question !== "Deploy"; question = await player.question())
      await player.answer(question ?? "");
    await player.button("Halberdiers").click();
    await player.drag([24, 20], [24, 16]);
    await page.getByRole("alert").getByText("It would be outside the deployment zone.").waitFor();
    await player.drag([24, 16], [24, 8]);
    expect(await player.confirm()).toBe(true);

    await player.playUntil((caption) => caption.startsWith("Turn 2"));
    const table = async () => [
      await player.question(),
      await player.steps(),
      await player.caption(),
      await player.blocks(0),
      await player.blocks(1),
    ];
    const before = await table();
    await page.reload();
    expect(await table()).toEqual(before);
    await player.playUntil(() => false);
    for (const order of [/^dragged /, /^Charge /, /^Casts /])
      expect(player.given).toContainEqual(expect.stringMatching(order));

    await page.getByText("Review the battle").click();
    await page.getByRole("heading", { name: "Luck and decisions" }).waitFor({ timeout: 150_000 });
    expect(await page.locator(".chart svg").count()).toBe(3);
    const { body } = await server.ask("GET", `games/${/\d+/.exec(new URL(page.url()).hash)}`);
    await page.getByText(body.seed).waitFor();
    await player.button("Play this deployment again").click();
    await player.question();
    expect(await player.caption()).toMatch(/^Turn 1/);
    await page.goto(`${server.url}#/history`);
    await page.getByRole("row", { name: /^Recruit( 0)* 1 / }).waitFor();
  });

  test("a whole battle of Warmaster, with an order's chance, a dragged brigade and a charge", async () => {
    const player = await open("#/new");
    const { page } = player;
    await page.getByLabel("Rules").selectOption({ label: "warmaster" });
    await page.getByLabel("Opponent").selectOption({ index: 0 });
    await page.getByRole("region", { name: "Your army" }).getByText("Marauders").first().waitFor();
    await player.button("Start the battle").click();
    const commander = new Commander(player);
    for (let title = await player.question(); title !== null; title = await player.question())
      await commander.answer(title);
    expect(commander.chances).toContainEqual(expect.stringMatching(/^\d+% to be received: \d+ or less/));
    for (const order of [/orders .*needs \d+ or less/, /^dragged/, /: charge /])
      expect(player.given).toContainEqual(expect.stringMatching(order));
    expect(await player.caption()).toMatch(/Victory|draw/);
  });

  test.each(["t9a", "house"])("a turn under %s", async (pack) => {
    const player = await open("#/new");
    const { page } = player;
    await page.getByLabel("Rules").selectOption({ label: pack });
    await page.getByLabel("Opponent").selectOption({ index: 0 });
    await player.button("Start the battle").click();
    // Every unit may have charged in the first turn.
    const hasDragged = () => player.given.some((order) => order.startsWith("dragged "));
    await player.playUntil((caption) => /^Turn [2-6]/.test(caption) && hasDragged());
    expect(player.given).toContainEqual(expect.stringMatching(/^dragged /));
    expect((await server.ask("GET", "games")).body[0].pack).toBe(pack);
  });

  test("the list editor attaches a detachment, and prices it", async () => {
    const { page } = await open("#/new");
    const own = page.getByRole("region", { name: "Your army" });
    await own.getByRole("button", { name: "Edit" }).click();
    const points = async () => Number(await own.locator(".total b").innerText());
    const before = await points();
    const entry = own.locator("details", { has: page.locator("summary", { hasText: "Halberdiers" }) });
    await entry.locator("summary").click();
    await entry.getByLabel("Attach a unit").selectOption({ label: "Handgunners (9)" });
    await expect.poll(points, { timeout: 20_000 }).toBe(before + 5 * 9);
    await entry.getByRole("button", { name: "Remove Handgunners" }).click();
    await expect.poll(points, { timeout: 20_000 }).toBe(before);
  });

  test("on a tablet, one finger drags a unit and two zoom the table", async () => {
    const player = await openPosition(KNIGHTS);
    await player.page.setViewportSize({ width: 820, height: 1180 });
    const table = player.page.locator(".tabletop .ground");
    const width = async () => (await table.boundingBox())?.width ?? 0;
    await expect.poll(width).toBeLessThan(820);
    const own = async () => (await player.blocks(0)).filter(({ name }) => name === "Handgunners")[0];
    const { x, y } = await own();
    await player.touch([[x, y]], [[x, y + 3]]);
    expect(await player.confirm()).toBe(true);
    await expect.poll(async () => (await own()).y).toBeGreaterThan(y + 1);

    const before = await width();
    await player.touch(
      [
        [8, 40],
        [14, 40],
      ],
      [
        [5, 40],
        [17, 40],
      ],
    );
    await expect.poll(width).toBeGreaterThan(1.5 * before);

    const panel = player.page.locator(".side .upper");
    await player.page.setViewportSize({ width: 820, height: 500 });
    await panel.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    const scrolled = () => panel.evaluate((element) => element.scrollTop);
    expect(await scrolled()).toBeGreaterThan(0);
    await player.button("Options").click();
    await expect.poll(scrolled).toBe(0);
  });

  test("orders given while the server is dead are saved when it is back, even after a reload", async () => {
    const player = await openPosition(KNIGHTS, /ERR_CONNECTION/);
    const { page } = player;
    await page.locator("[data-saving=saved]").waitFor();
    await server.kill();
    await player.button("Handgunners").click();
    await player.press(player.button("Halt"));
    await page.getByText("Your orders are kept in this browser").waitFor();
    const url = page.url();
    await page.goto("about:blank");
    await server.start();
    await page.goto(url);
    await page.getByRole("list", { name: "Log" }).getByText("Handgunners: halt").waitFor();
  });

  test("at a real table: a hint, an edit, a saved file, typed dice and names that stay text", async () => {
    const name = "<img src=x onerror=alert(1)>";
    const player = await openPosition(
      KNIGHTS.replace("{ unit: Handgunners,", `{ unit: Handgunners, name: "${name}",`).replace(
        /(\n {2}|in: )Handgunners/g,
        `$1"${name}"`,
      ),
    );
    const { page } = player;
    await player.button("Hint").click();
    await expect.poll(() => page.locator(".advice").count(), { timeout: 60_000 }).toBe(3);

    await player.button("Position").click();
    await page.getByRole("heading", { name: "Edit the position" }).waitFor();
    await player.drag([58, 29], [56, 25]);
    await page.getByLabel("Models left").fill("12");
    await page.getByLabel("Phase").selectOption({ label: "Shooting" });
    const [download] = await Promise.all([page.waitForEvent("download"), player.button("Save as a file").click()]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(
      /Chaos Marauders: \{at: \[56, 24\], facing: 180, files: 5, models: 12\}/,
    );
    await player.press(player.button("Play on from here"));

    await player.button(name, page.getByRole("group", { name: "Units" })).click();
    await page.getByText(/Chaos Marauders: [\d.]+ wounds on average/).waitFor();
    await page.keyboard.press("Enter");
    await page.getByLabel("The faces").fill("6 6 1 1 1 1 1 1 1 1");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: /Roll 2 dice/ }).waitFor();
    await page.getByLabel("Or how many passed").fill("2");
    await player.press(player.button("Enter the number"));
    await page.getByRole("button", { name: "Chaos Marauders, 10 strong, ready" }).waitFor();
    expect(await page.locator("img").count()).toBe(0);
    await page.keyboard.press("z");
    await page.getByRole("button", { name: "Chaos Marauders, 12 strong, ready" }).waitFor();
  });

  test("keys and dice that are typed before the page has drawn its next frame all count", async () => {
    const player = await openPosition(KNIGHTS.replace("phase: moves", "phase: shooting"));
    const { page } = player;
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await player.button("Handgunners", page.getByRole("group", { name: "Units" })).click();
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: /Roll 10 dice/ }).waitFor();
    await page.keyboard.type("6611111111\n");
    await page.getByRole("heading", { name: /Roll 2 dice/ }).waitFor();
    expect(await page.getByLabel("The faces").inputValue()).toBe("");
    await page.getByLabel("Or how many passed").fill("2");
    await page.clock.resume();
    await player.press(player.button("Enter the number"));
    await page.getByRole("button", { name: "Chaos Marauders, 15 strong, ready" }).waitFor();
    expect(await page.locator(".log .heading").allTextContents()).toEqual(["Setting up", "Turn 4, Empire: shooting"]);
  });

  test("a list that is chosen while other rules are loading is kept", async () => {
    const { page } = await open("#/new");
    const list = page.getByRole("region", { name: "The bot's army" }).getByLabel("List");
    await list.waitFor();
    const held = new Promise<Route>((resolve) => page.route(/api\/pack$/, resolve));
    await page.getByLabel("Rules").selectOption({ label: "whfb8.5" });
    const request = await held;
    await list.selectOption({ label: "Skaven 2000" });
    await request.continue();
    await page.getByRole("button", { name: "Start the battle", disabled: false }).waitFor();
    expect(await page.getByLabel("Rules").locator(":checked").innerText()).toBe("whfb8.5");
    expect(await list.locator(":checked").innerText()).toBe("Skaven 2000");
  });
});
