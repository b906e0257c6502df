/** The term bank and the judge's weights. Import this on demand, so that they stay out of the first download. */

export { default as confusable } from './confusable.json' with { type: 'json' };
export { default as definitions } from './definitions.json' with { type: 'json' };
export { default as glossaries } from './glossaries.json' with { type: 'json' };
export { default as weights } from './judge.weights.json' with { type: 'json' };
export { default as phrases } from './phrases.json' with { type: 'json' };
export { default as synonyms } from './synonyms.json' with { type: 'json' };
