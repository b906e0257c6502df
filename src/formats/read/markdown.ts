import MarkdownIt from 'markdown-it';
import { checkLength, type ReadResult } from './document.ts';
import { readHtml } from './html.ts';

const FRONT_MATTER = /^\s*---[ \t]*\n(?=[\w-]+:)([\s\S]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const FOOTNOTE_MARK = /\[\^[^\]\s]{1,40}\]:?/g;
/** Some editors keep pictures in the file itself, and those are no part of its length. */
const EMBEDDED_PICTURE = /data:image\/[\w+.-]+;base64,[\w+/=]+/g;

export function readMarkdown(markdown: string): ReadResult {
  const front = FRONT_MATTER.exec(markdown);
  const body = markdown
    .slice(front?.[0].length ?? 0)
    .replace(EMBEDDED_PICTURE, 'picture')
    .replace(FOOTNOTE_MARK, '');
  checkLength(body.length);
  const page = readHtml(new MarkdownIt({ html: true }).render(body));
  const title = /^title:[ \t]*(["']?)(.+?)\1[ \t]*$/m.exec(front?.[1] ?? '')?.[2];
  return { ...page, title: title ?? page.title };
}
