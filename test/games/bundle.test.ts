import { expect, test } from "vitest";
import { inlineCalls } from "../../scripts/engine/inline-calls.js";
import { Regiments } from "../../src/games/regiments/regiments.js";
import { Warmaster } from "../../src/games/warmaster/warmaster.js";
import { packagePath } from "../../src/harness/package-path.js";
import { playThrough } from "./playthrough.js";
import { drawnBattle, PACKS } from "./regiments/drawn-battles.js";
import { drawnBattle as drawnWarmaster } from "./warmaster/battles.js";

test.each(PACKS)("the built engine plays %s as its source does", async (pack) => {
  const built = await import(/* @vite-ignore */ packagePath("dist/src/games/index.js"));
  for (const draw of [3, 12]) {
    const content = drawnBattle(draw, pack);
    const { lines } = playThrough(new Regiments(content, 0), draw);
    expect(playThrough(built.createGame(content, 0), draw).lines).toEqual(lines);
  }
});

test.each(["warmaster", "warmaster-2"])("the built engine plays %s as its source does", async (pack) => {
  const built = await import(/* @vite-ignore */ packagePath("dist/src/games/index.js"));
  for (const draw of [0, 1, 2, 3, 4]) {
    const content = drawnWarmaster(draw, pack);
    const { lines } = playThrough(new Warmaster(content, 0), draw);
    expect(playThrough(built.createGame(content, 0), draw).lines).toEqual(lines);
  }
});

const BATTLE = `
  const Base = class { state = [5, 6, 7]; at(i) { return this.state[i + 1]; } kind() { return "base"; }
    get first() { return this.state[0]; } set first(value) { this.state[0] = value; } };
  const Battle = class extends Base { kind() { const own = "own"; return own; } };`;

test.each([
  [
    "an argument that is used twice",
    "const twice = (a) => a + a; const f = () => { let n = 1; return [twice(n++), n]; };",
  ],
  ["an argument that is not used", "const one = (a) => 1; const f = () => { let n = 1; return [one(n++), n]; };"],
  [
    "arguments used out of order",
    "const less = (a, b) => b - a; const f = () => { let n = 1; return less(n, n += 4); };",
  ],
  ["nested calls", "const less = (a, b) => a - b; const f = () => less(less(9 + 0, 2 + 0), less(4 + 0, 1 + 0));"],
  [
    "a hidden constant",
    "const k = 2; const scaled = (a) => a * k; const f = () => { const k = 5; return scaled(k); };",
  ],
  ["a hidden function", "const g = () => 1; const f = () => { const g = () => 2; return g(); };"],
  [
    "a variable that the callee changes",
    "let n = 1; const bump = () => { n++; n++; return 0; }; const g = (a) => bump() + a; const f = () => g(n);",
  ],
  ["recursion", "const fib = (n) => n < 2 ? n : fib(n - 1) + fib(n - 2); const f = () => fib(9);"],
  ["a default value", "const half = (a) => a / 2; const f = (x = half(3 + 1), { y = half(x + 4) } = {}) => [x, y];"],
  [
    "accessors",
    `${BATTLE} const f = () => { const battle = new Battle(); battle.first += 2; return [battle.first, battle.at(1), battle.kind()]; };`,
  ],
])("inlining keeps the meaning of %s", (_, code) => {
  const run = (text: string) => new Function(`${text}; return f();`)();
  expect(run(inlineCalls(code))).toEqual(run(code));
});

test("inlining writes out accessors and one-line functions", () => {
  const code = inlineCalls(`${BATTLE} const next = (a) => a + 1; const f = (battle, i) => next(battle.at(i));`);
  expect(code.slice(code.indexOf("const f"))).not.toMatch(/next\(|\.at\(/);
});
