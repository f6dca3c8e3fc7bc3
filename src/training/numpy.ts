import { closeSync, openSync, writeSync } from "node:fs";

/** The header is written last, once the rows are counted, so it has a fixed room. NumPy wants a multiple of 64. */
const HEADER_BYTES = 128;
const MAGIC = "\x93NUMPY\x01\x00";
const TYPES = { float32: ["<f4", Float32Array], int32: ["<i4", Int32Array] } as const;

/** An array in NumPy's .npy format, written a few rows at a time. */
export class NumpyFile {
  private readonly descriptor: number;
  private values = 0;

  /** `width` is null for a vector. */
  constructor(
    path: string,
    private readonly type: keyof typeof TYPES,
    private readonly width: number | null,
  ) {
    this.descriptor = openSync(path, "w");
    this.write(Buffer.alloc(HEADER_BYTES), 0);
  }

  /** Whole rows, one after another. */
  append(values: ArrayLike<number>): void {
    const array = new TYPES[this.type][1](values);
    this.write(new Uint8Array(array.buffer), HEADER_BYTES + this.values * array.BYTES_PER_ELEMENT);
    this.values += array.length;
  }

  close(): void {
    const { values, width } = this;
    const shape = width === null ? `${values},` : `${values / width}, ${width}`;
    const text = `{'descr': '${TYPES[this.type][0]}', 'fortran_order': False, 'shape': (${shape}), }`;
    const header = Buffer.from(`${`${MAGIC}..${text}`.padEnd(HEADER_BYTES - 1)}\n`, "latin1");
    header.writeUInt16LE(HEADER_BYTES - MAGIC.length - 2, MAGIC.length);
    try {
      this.write(header, 0);
    } finally {
      closeSync(this.descriptor);
    }
  }

  private write(bytes: Uint8Array, position: number): void {
    for (let done = 0; done < bytes.length; )
      done += writeSync(this.descriptor, bytes, done, bytes.length - done, position + done);
  }
}
