import { KERNEL_BYTES } from "./generated/kernel-bytes.js";

const FLOATS_PER_VECTOR = 4;
const FLOATS_PER_PAGE = 16_384;
/** How far past the end of a row the kernel may look. */
const FLOATS_READ_PAST = 16;
export const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

/** What assembly/dense.ts exports. */
interface Routines {
  dense(
    input: number,
    weights: number,
    bias: number,
    output: number,
    rows: number,
    inputs: number,
    outputs: number,
    floor: number,
    list: number,
  ): void;
  accumulate(from: number, to: number, count: number, weight: number): void;
  update(from: number, to: number, count: number): number;
}

/** Floats in the kernel's memory. `at` is their `byteOffset`, which is slow to ask an array for. */
export interface Span {
  readonly floats: Float32Array;
  readonly at: number;
}

let compiled: WebAssembly.Module | undefined;

/** The least whole number of SIMD vectors that holds `floats`, in floats. */
export function padded(floats: number): number {
  return Math.ceil(floats / FLOATS_PER_VECTOR) * FLOATS_PER_VECTOR;
}

/** The SIMD kernel with a memory of its own. That memory never grows, which would detach the views into it. */
export class Kernel {
  readonly routines: Routines;
  private readonly memory: WebAssembly.Memory;
  private used = 0;

  constructor(floats: number) {
    compiled ??= new WebAssembly.Module(KERNEL_BYTES);
    this.memory = new WebAssembly.Memory({ initial: Math.ceil((floats + FLOATS_READ_PAST) / FLOATS_PER_PAGE) });
    this.routines = new WebAssembly.Instance(compiled, { env: { memory: this.memory } }).exports as unknown as Routines;
  }

  /** Zeroed. */
  allocate(count: number): Span {
    const at = this.used * FLOAT_BYTES;
    this.used += padded(count);
    return { floats: new Float32Array(this.memory.buffer, at, count), at };
  }
}
