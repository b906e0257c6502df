export function logSoftmax(logits: Float32Array): Float32Array {
  const peak = logits.reduce((most, logit) => Math.max(most, logit), Number.NEGATIVE_INFINITY);
  const total = peak + Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit - peak), 0));
  return logits.map((logit) => logit - total);
}

/** A softmax in float32 rounds anything smaller to zero. */
const LEAST_PROBABILITY = 1e-38;

export function logProbability(probability: number): number {
  return Math.log(Math.max(probability, LEAST_PROBABILITY));
}

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));
