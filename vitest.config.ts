import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** These replace modules or globals, so each needs a worker to itself. */
const MOCKING = ["test/agents/search.test.ts", "test/training/*.test.ts"];

const shared = { testTimeout: 120_000, hookTimeout: 120_000 };

const built = (path: string): string => fileURLToPath(new URL(`dist/src/${path}`, import.meta.url));

export default defineConfig({
  // Whole games are played by the engine as it ships, which is several times faster than its source is here. The tests
  // of single rules import those from the source. Both must know bad input by one class.
  resolve: {
    alias: [
      { find: /^.*\/games\/index\.js$/, replacement: built("games/index.js") },
      { find: /^.*\/input-error\.js$/, replacement: built("core/input-error.js") },
    ],
  },
  test: {
    // By default one core is left idle, which on a machine with two doubles the wait.
    maxWorkers: "100%",
    server: { deps: { external: [/\/dist\/src\//] } },
    experimental: { fsModuleCache: true },
    projects: [
      // Loading the engine and the armies takes longer than most files' tests, so the files share one load.
      {
        extends: true,
        test: { ...shared, name: "shared", include: ["test/**/*.test.ts"], exclude: MOCKING, isolate: false },
      },
      { extends: true, test: { ...shared, name: "isolated", include: MOCKING } },
    ],
  },
});
