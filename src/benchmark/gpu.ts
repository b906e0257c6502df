/** What a decoding step asks of the GPU. Unlike a time, it is the same on a software adapter as on a real one. */

import type { Model } from '../model/model.ts';
import { beamSteps } from '../model/probe.ts';
import { Tokenizer } from '../text/tokenizer.ts';
import { piecesOf, windowAround } from '../text/window.ts';
import { ANSWER, PASSAGE } from './passage.ts';

export interface GpuWork {
  dispatches: number;
  readBacks: number;
  readBackBytes: number;
}

async function counted(work: () => Promise<unknown>): Promise<GpuWork> {
  const counts = { dispatches: 0, readBacks: 0, readBackBytes: 0 };
  const { dispatchWorkgroups, dispatchWorkgroupsIndirect } = GPUComputePassEncoder.prototype;
  const { mapAsync } = GPUBuffer.prototype;
  GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...given) {
    counts.dispatches++;
    return dispatchWorkgroups.apply(this, given);
  };
  GPUComputePassEncoder.prototype.dispatchWorkgroupsIndirect = function (...given) {
    counts.dispatches++;
    return dispatchWorkgroupsIndirect.apply(this, given);
  };
  GPUBuffer.prototype.mapAsync = function (...given) {
    counts.readBacks++;
    counts.readBackBytes += this.size;
    return mapAsync.apply(this, given);
  };
  try {
    await work();
    return counts;
  } finally {
    Object.assign(GPUComputePassEncoder.prototype, { dispatchWorkgroups, dispatchWorkgroupsIndirect });
    Object.assign(GPUBuffer.prototype, { mapAsync });
  }
}

/** A step of three beams, on a model that runs on WebGPU. */
export async function countStep(model: Model): Promise<GpuWork> {
  const window = windowAround(new Tokenizer(model.vocabulary), PASSAGE, ANSWER, model.limits);
  const reading = await model.read(piecesOf(window.tokens), window.answer, 'one-sentence');
  const writer = reading.begin([]);
  try {
    const [, step = []] = beamSteps(model);
    return await counted(() => writer.predict(step));
  } finally {
    writer.dispose();
    reading.dispose();
  }
}
