// AssemblyScript, compiled by scripts/build-kernel.mjs. Pointers are byte offsets to 32-bit floats.

/** A listed input is its value, and then the address of its weights. */
const LISTED_BYTES: usize = 8;

/** Over half of all inputs are 0, so the others are listed first. They are found 64 at a time, as the bits of a mask. */
function listInputs(input: usize, inputs: usize, weights: usize, outputBytes: usize, list: usize): usize {
  const zeros = i32x4.splat(0);
  let end = list;
  for (let first: usize = 0; first < inputs; first += 64) {
    const count = min<usize>(64, inputs - first);
    const from = input + (first << 2);
    let mask: u64 = 0;
    // This may read up to 15 floats past the row, which the mask then drops.
    for (let done: usize = 0; done < count; done += 16) {
      const at = from + (done << 2);
      const low = i16x8.narrow_i32x4_s(i32x4.eq(v128.load(at, 0), zeros), i32x4.eq(v128.load(at, 16), zeros));
      const high = i16x8.narrow_i32x4_s(i32x4.eq(v128.load(at, 32), zeros), i32x4.eq(v128.load(at, 48), zeros));
      mask |= u64(i8x16.bitmask(i8x16.narrow_i16x8_s(low, high))) << u64(done);
    }
    for (mask = ~mask & (u64.MAX_VALUE >> u64(64 - count)); mask !== 0; mask &= mask - 1) {
      const index = usize(ctz(mask));
      store<u32>(end, load<u32>(from + (index << 2)));
      store<usize>(end, weights + (first + index) * outputBytes, 4);
      end += LISTED_BYTES;
    }
  }
  return end;
}

/**
 * For each of `rows` rows, output = max(floor, bias + input x weights). A floor of 0 is a ReLU, and minus infinity
 * leaves the layer linear. `weights` holds `outputs` floats for each input, and `outputs` is a multiple of 4.
 * `list` is scratch space for two floats an input.
 */
export function dense(
  input: usize,
  weights: usize,
  bias: usize,
  output: usize,
  rows: usize,
  inputs: usize,
  outputs: usize,
  floor: f32,
  list: usize,
): void {
  const outputBytes = outputs << 2;
  const floors = f32x4.splat(floor);
  for (let row: usize = 0; row < rows; row++) {
    const end = listInputs(input + row * (inputs << 2), inputs, weights, outputBytes, list);
    const to = output + row * outputBytes;
    let column: usize = 0;
    // Thirty-two outputs at a time: eight independent sums keep the adders busy while each waits for its last result.
    for (; column + 128 <= outputBytes; column += 128) {
      let a = v128.load(bias + column, 0);
      let b = v128.load(bias + column, 16);
      let c = v128.load(bias + column, 32);
      let d = v128.load(bias + column, 48);
      let e = v128.load(bias + column, 64);
      let f = v128.load(bias + column, 80);
      let g = v128.load(bias + column, 96);
      let h = v128.load(bias + column, 112);
      for (let at = list; at < end; at += LISTED_BYTES) {
        const x = v128.load32_splat(at);
        const weight = load<usize>(at, 4) + column;
        a = f32x4.add(a, f32x4.mul(x, v128.load(weight, 0)));
        b = f32x4.add(b, f32x4.mul(x, v128.load(weight, 16)));
        c = f32x4.add(c, f32x4.mul(x, v128.load(weight, 32)));
        d = f32x4.add(d, f32x4.mul(x, v128.load(weight, 48)));
        e = f32x4.add(e, f32x4.mul(x, v128.load(weight, 64)));
        f = f32x4.add(f, f32x4.mul(x, v128.load(weight, 80)));
        g = f32x4.add(g, f32x4.mul(x, v128.load(weight, 96)));
        h = f32x4.add(h, f32x4.mul(x, v128.load(weight, 112)));
      }
      v128.store(to + column, f32x4.pmax(a, floors), 0);
      v128.store(to + column, f32x4.pmax(b, floors), 16);
      v128.store(to + column, f32x4.pmax(c, floors), 32);
      v128.store(to + column, f32x4.pmax(d, floors), 48);
      v128.store(to + column, f32x4.pmax(e, floors), 64);
      v128.store(to + column, f32x4.pmax(f, floors), 80);
      v128.store(to + column, f32x4.pmax(g, floors), 96);
      v128.store(to + column, f32x4.pmax(h, floors), 112);
    }
    for (; column + 64 <= outputBytes; column += 64) {
      let a = v128.load(bias + column, 0);
      let b = v128.load(bias + column, 16);
      let c = v128.load(bias + column, 32);
      let d = v128.load(bias + column, 48);
      for (let at = list; at < end; at += LISTED_BYTES) {
        const x = v128.load32_splat(at);
        const weight = load<usize>(at, 4) + column;
        a = f32x4.add(a, f32x4.mul(x, v128.load(weight, 0)));
        b = f32x4.add(b, f32x4.mul(x, v128.load(weight, 16)));
        c = f32x4.add(c, f32x4.mul(x, v128.load(weight, 32)));
        d = f32x4.add(d, f32x4.mul(x, v128.load(weight, 48)));
      }
      v128.store(to + column, f32x4.pmax(a, floors), 0);
      v128.store(to + column, f32x4.pmax(b, floors), 16);
      v128.store(to + column, f32x4.pmax(c, floors), 32);
      v128.store(to + column, f32x4.pmax(d, floors), 48);
    }
    for (; column < outputBytes; column += 16) {
      let sum = v128.load(bias + column);
      for (let at = list; at < end; at += LISTED_BYTES) {
        sum = f32x4.add(sum, f32x4.mul(v128.load32_splat(at), v128.load(load<usize>(at, 4) + column)));
      }
      v128.store(to + column, f32x4.pmax(sum, floors));
    }
  }
}

/** Adds `weight` times each of `count` floats, a multiple of 4, to those at `to`. */
export function accumulate(from: usize, to: usize, count: usize, weight: f32): void {
  const weights = f32x4.splat(weight);
  for (let at: usize = 0; at < count << 2; at += 16) {
    v128.store(to + at, f32x4.add(v128.load(to + at), f32x4.mul(weights, v128.load(from + at))));
  }
}

/** Copies `count` floats, and says whether any of them was not there already. */
export function update(from: usize, to: usize, count: usize): bool {
  let differences = i32x4.splat(0);
  let at: usize = 0;
  for (; at + 16 <= count << 2; at += 16) {
    const fresh = v128.load(from + at);
    differences = v128.or(differences, v128.xor(fresh, v128.load(to + at)));
    v128.store(to + at, fresh);
  }
  for (; at < count << 2; at += 4) {
    differences = v128.or(differences, i32x4.splat(load<i32>(from + at) ^ load<i32>(to + at)));
    store<i32>(to + at, load<i32>(from + at));
  }
  return v128.any_true(differences);
}
