/** Long enough for a browser that asks where to save. */
const LINK_LIFE_MS = 60_000;

export function downloadFile(contents: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}
