// pdf.js's character maps as one module, so that they are one file of the offline copy, loaded when a font needs one.
const MAPS = import.meta.glob<string>('../../node_modules/pdfjs-dist/cmaps/*.bcmap', {
  query: '?url&inline',
  import: 'default',
  eager: true,
  exhaustive: true,
});

export function characterMap(filename: string): Uint8Array {
  const url = Object.entries(MAPS).find(([path]) => path.endsWith(`/${filename}`))?.[1];
  if (!url) throw new Error(`There is no character map called ${filename}.`);
  // The page's security policy forbids fetching a data URL.
  return Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (character) => character.charCodeAt(0));
}
