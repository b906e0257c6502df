import { Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { checkLength, MAX_BYTES, ReadError, type ReadResult } from './document.ts';
import { readHtml } from './html.ts';

type Parts = Record<string, Uint8Array>;

const STYLES = ["p[style-name='Title'] => h1:fresh", ...[1, 2, 3].map((level) => `p[style-name='toc ${level}'] => !`)];
const BACK_LINK = /<a href="#(?:foot|end)note-ref-\d+">↑<\/a>/g;
/** Deflate packs at most about 1,000 to 1, so one step of this size unpacks to no more than 16 MB. */
const STEP = 16 * 1024;

export async function readWord(bytes: Uint8Array): Promise<ReadResult> {
  try {
    refuseBomb(bytes);
    const parts = unpackText(bytes);
    const html = await convert(parts);
    return readHtml(html.replace(BACK_LINK, ''));
  } catch (cause) {
    if (cause instanceof ReadError) throw cause;
    throw new ReadError('This Word file is damaged. Open it in Word, save it again, and try the new copy.', { cause });
  }
}

function isText(name: string): boolean {
  return /\.(xml|rels)$/i.test(name);
}

function checkUnpacked(size: number): void {
  if (size > MAX_BYTES) {
    throw new ReadError('This file unpacks to more than 50 MB of text. Split it into chapters, and open one of them.');
  }
}

/** A zip can lie about its sizes, so this counts what really comes out, and stops at the limit. */
function refuseBomb(bytes: Uint8Array): void {
  let size = 0;
  const zip = new Unzip((file) => {
    if (!isText(file.name)) return;
    file.ondata = (_error, chunk) => {
      size += chunk?.length ?? 0;
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    zip.push(bytes.subarray(at, at + STEP));
    checkUnpacked(size);
  }
}

/** Everything but the pictures. Mammoth takes many seconds over a long file, so its length is checked first. */
function unpackText(bytes: Uint8Array): Parts {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isText(name)) size += originalSize;
      checkUnpacked(size);
      return isText(name);
    },
  });
  const body = Object.entries(parts).find(([name]) => /^word\/document\d*\.xml$/.test(name))?.[1];
  if (!body) throw new ReadError('This is not a Word document. Save it as .docx, .pdf or .txt, and open that.');

  let characters = 0;
  for (const [, text = ''] of new TextDecoder().decode(body).matchAll(/<w:t(?: [^<>]*)?>([^<]*)/g)) {
    characters += text.length;
    checkLength(characters);
  }
  return parts;
}

async function convert(parts: Parts): Promise<string> {
  const file = zipSync(parts, { level: 0 });
  // Mammoth's build for Node looks for `buffer`, and its build for browsers for `arrayBuffer`.
  const input = { buffer: file, arrayBuffer: file.buffer as ArrayBuffer };
  const { value } = await mammoth.convertToHtml(input, {
    styleMap: STYLES,
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  });
  return value;
}
