// What src/model uses of onnxruntime-web, from onnxruntime-node. The graph and the weights are the same.

import ort from 'onnxruntime-node';

export const { env, Tensor } = ort;

export const InferenceSession = {
  create: (graph, options) =>
    ort.InferenceSession.create(graph, { ...options, executionProviders: ['cpu'], intraOpNumThreads: 1 }),
};
