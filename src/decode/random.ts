/** Seeded draws, so that a seed names a question. */

export type Random = () => number;

/** Uniform on [0, 1): a Weyl sequence through MurmurHash3's finaliser. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed | 0, 0x2545f491);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** Top-p sampling: one of the fewest likeliest options that together hold `share` of the weight. */
export function drawFromNucleus<T>(
  options: readonly T[],
  weightOf: (option: T) => number,
  share: number,
  random: Random,
): T | undefined {
  const ranked = options.map((option) => ({ option, weight: weightOf(option) })).sort((a, b) => b.weight - a.weight);
  const wanted = share * ranked.reduce((sum, { weight }) => sum + weight, 0);
  const running: number[] = [];
  for (const { weight } of ranked) {
    if ((running.at(-1) ?? 0) >= wanted && running.length > 0) break;
    running.push((running.at(-1) ?? 0) + weight);
  }
  const drawn = random() * (running.at(-1) ?? 0);
  return ranked[running.findIndex((sum) => sum >= drawn)]?.option;
}
