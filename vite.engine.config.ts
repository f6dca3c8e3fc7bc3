import { defineConfig, type Plugin } from "vite";
import { foldConstants } from "./scripts/engine/fold-constants.js";
import { inlineCalls } from "./scripts/engine/inline-calls.js";

/**
 * V8 folds a call to a `const` into its caller, but looks up and checks an import or a function declaration every time.
 * That adds up over the engine's many small functions. So the bundle declares each of its top-level functions and
 * classes as a `const`, with the functions first, where their declarations would have been hoisted to.
 */
const constantFunctions: Plugin = {
  name: "constant-functions",
  renderChunk(code) {
    const functions: string[] = [];
    const rest = code.replace(/^function ([\w$]+)\([\s\S]*?^\}$/gm, (whole, name) => {
      functions.push(`const ${name} = ${whole};`);
      return "";
    });
    return `${functions.join("\n")}\n${rest.replace(/^var ([\w$]+) = class\b/gm, "const $1 = class")}`;
  },
};

/** Joins the compiled engine into one module, in place. It starts from what `tsc` wrote, where enums are already numbers. */
export default defineConfig({
  logLevel: "warn",
  plugins: [constantFunctions, { name: "inline-calls", renderChunk: (code) => foldConstants(inlineCalls(code)) }],
  build: {
    outDir: "dist/src/games",
    emptyOutDir: false,
    copyPublicDir: false,
    minify: false,
    target: "es2023",
    lib: { entry: "dist/src/games/index.js", formats: ["es"], fileName: () => "index.js" },
    rolldownOptions: {
      // Callers know bad input by this class, so the engine must not have a copy of its own.
      external: (id) => id.endsWith("/core/input-error.js"),
      checks: { bundlerTimings: false },
      makeAbsoluteExternalsRelative: false,
      output: { topLevelVar: false, paths: () => "../core/input-error.js" },
    },
  },
});
