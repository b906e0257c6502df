/** The part of onnxruntime-web that is used. Its wasm and WebGPU builds both have it. */
export type Ort = Pick<typeof import('onnxruntime-web'), 'env' | 'InferenceSession' | 'Tensor'>;
