/** V8's flags hold for the whole process, so the command line sets them and the library does not. */
import { setFlagsFromString } from "node:v8";

function allowInlining(each: number, inAll: number): void {
  setFlagsFromString(`--max-inlined-bytecode-size=${each}`);
  setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${inAll}`);
}

export function suitV8ToEngine(): void {
  // The engine's loops are short, so unrolling the first pass of each only bloats it: without that it compiles and runs faster.
  setFlagsFromString("--no-turbo-loop-peeling");
  // Its rules are many small functions, which gain from about twice V8's usual allowance for inlining.
  allowInlining(800, 2000);
  // Left alone, each thread's heap may grow fourfold between collections, although little of it is live.
  setFlagsFromString("--heap-growing-percent=30");
}

/** Each new army meets rules that the compiled code did not expect. With little inlined, little is compiled again. */
export function suitV8ToManyArmies(): void {
  allowInlining(100, 300);
  // Compiling battle after battle makes garbage so fast that a tight heap spends a tenth of the time on marking it.
  setFlagsFromString("--heap-growing-percent=150");
  // The rules of an army that has not been met for a while are needed again soon.
  setFlagsFromString("--no-flush-bytecode");
}
