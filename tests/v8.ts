/**
 * V8 optimises every wasm function that has run for a moment, on other threads. With both cores busy, that costs a short
 * test more than its model does. This has it optimise only the hottest, such as the matrix products. Benchmarks go without.
 */
export const OPTIMISE_LESS = '--wasm-tiering-budget=200000000';
