import { defineConfig } from "vite";

/** Bundles the practice app's page, beside its worker. */
export default defineConfig({
  logLevel: "warn",
  root: "src/web/play",
  build: {
    outDir: "../../../dist/app",
    emptyOutDir: false,
    target: "es2023",
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { output: { entryFileNames: "app.js", assetFileNames: "app[extname]" } },
  },
});
