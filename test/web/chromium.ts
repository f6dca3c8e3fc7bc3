import { findTool } from "../support/tools.js";

export function findChromium(): string | undefined {
  return findTool("Chromium", ["chromium", "chromium-browser", "google-chrome"], "CHROMIUM_PATH");
}
