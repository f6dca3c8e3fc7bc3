import type { Player } from "./player.js";

/** Plays Warmaster through the page: one order a turn, and every charge that initiative allows. */
export class Commander {
  /** What the page said of each order before it was rolled. */
  readonly chances: string[] = [];
  private orderedIn = "";

  constructor(private readonly player: Player) {}

  async answer(title: string): Promise<void> {
    const { player } = this;
    const { page } = player;
    const unit = page.getByRole("group", { name: "Units" }).getByRole("button").first();
    if (title === "Deploy") return player.press(player.button("Set up the rest for me"));
    if (title === "Move" && (await this.move())) return;
    const isOrdering = title === "Orders" && this.orderedIn !== (await player.caption());
    if ((isOrdering || title === "Initiative") && (await unit.count()) > 0) {
      await unit.click();
      if (isOrdering) {
        this.orderedIn = await player.caption();
        this.chances.push(await page.locator(".verdict").getByText("to be received").innerText());
      }
      if ((await page.locator(".drafting").count()) > 0 && (await player.confirm())) return;
    }
    const plain = page.locator(".plain-orders button");
    const ending = page.locator(".ending button");
    await player.press(
      (await ending.count()) > 0
        ? ending.first()
        : (await plain.count()) > 0
          ? plain.first()
          : player.button("Do this for me"),
    );
  }

  /** Drags the first unit in hand, with any brigade, up the table. */
  private async move(): Promise<boolean> {
    const { player } = this;
    const name = await player.page.getByRole("group", { name: "Units" }).getByRole("button").first().innerText();
    const { x, y } = (await player.blocks(0)).find((block) => block.name === name);
    await player.drag([x, y], [x, Math.min(115, y + 25)]);
    if ((await player.page.locator(".drafting").count()) === 0 || !(await player.confirm())) return false;
    player.given.push(`dragged ${name}`);
    return true;
  }
}
