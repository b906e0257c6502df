/** onnxruntime-web gives Node a global Worker. jax-js would then compile for shared memory that it does not have. */
export function forgetWorker() {
  delete globalThis.Worker;
}
