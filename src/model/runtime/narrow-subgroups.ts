/**
 * A workaround. In onnxruntime-web 1.31, attention over 32 or more tokens takes a subgroup to be at least 8 wide, and
 * is silently wrong where it is narrower, as on Chromium's software adapter. With no subgroups it takes another path.
 *
 * The runtime asks for its device by itself, and does not run on one that it is handed, so its request is amended.
 * This file can go when tests/browser/model.spec.ts passes without it.
 */

const NARROWEST = 8;

export async function withoutNarrowSubgroups<T>(createSession: () => Promise<T>): Promise<T> {
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = function (descriptor = {}) {
    if ((this.info?.subgroupMinSize ?? 0) >= NARROWEST) return requestDevice.call(this, descriptor);
    const requiredFeatures = [...(descriptor.requiredFeatures ?? [])].filter((name) => !name.includes('subgroup'));
    return requestDevice.call(this, { ...descriptor, requiredFeatures });
  };
  try {
    return await createSession();
  } finally {
    GPUAdapter.prototype.requestDevice = requestDevice;
  }
}
