/** IEEE half precision. Float16Array can replace this file once Node 20 and 22 are no longer supported. */

const SIGN = 0x8000;
const INFINITY = 0x7c00;

let table: Float32Array | undefined;

/** The value of every bit pattern. */
export function halfValues(): Float32Array {
  table ??= Float32Array.from({ length: 1 << 16 }, (_, bits) => {
    const exponent = (bits & INFINITY) >> 10;
    const fraction = bits & 0x3ff;
    const sign = bits & SIGN ? -1 : 1;
    if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
    return sign * (exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24);
  });
  return table;
}

/** Rounds finite values to the nearest half. One that is too large becomes the largest. */
export function toHalves(values: Float32Array): Uint16Array {
  const words = new Uint32Array(values.buffer, values.byteOffset, values.length);
  const halves = new Uint16Array(values.length);
  for (let i = 0; i < words.length; i++) {
    const word = words[i] ?? 0;
    const magnitude = Math.abs(values[i] ?? 0);
    // Rounding up may carry out of the fraction and into the exponent, which is just what it should do.
    const normal = (((word & 0x7fffffff) + 0x1000) >>> 13) - (112 << 10);
    const bits = magnitude < 2 ** -14 ? Math.round(magnitude * 2 ** 24) : Math.min(normal, INFINITY - 1);
    halves[i] = ((word >>> 16) & SIGN) | bits;
  }
  return halves;
}
