import { defineConfig } from "vite";

/** Bundles the practice app's worker. It starts from the built engine, which is several times faster than its source. */
export default defineConfig({
  logLevel: "warn",
  build: {
    outDir: "dist/app",
    copyPublicDir: false,
    minify: false,
    target: "es2023",
    lib: { entry: "dist/src/web/play/worker.js", formats: ["es"], fileName: () => "worker.js" },
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
