export function resolve(specifier, context, next) {
  return next(specifier === 'onnxruntime-web' ? new URL('./runtime.mjs', import.meta.url).href : specifier, context);
}
