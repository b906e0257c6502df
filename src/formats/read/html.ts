/** A web page's prose. It streams through a parser, so it needs no DOM, fetches nothing and runs nothing. */

import { Parser } from 'htmlparser2';
import { checkLength, type ReadResult } from './document.ts';
import { subscript, superscript } from './superscripts.ts';

type Attributes = Readonly<Record<string, string>>;

const names = (list: string) => new Set(list.split(' '));
const BLOCKS = names(
  'address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table td th tr ul',
);
const NOT_PROSE = names(
  'annotation audio button canvas dialog iframe nav noscript object rp rt script select style svg template textarea ' +
    'video xml',
);
const NOT_PROSE_ROLES = names('banner contentinfo dialog doc-backlink doc-noteref doc-pagebreak navigation search');
const NOT_PROSE_CLASSES = /(?:^|\s)(?:mw-editsection|navbox|noprint|sr-only|visually-hidden)(?:\s|$)/;

interface Block {
  readonly text: string;
  readonly isHeading: boolean;
  readonly inMain: boolean;
}

export function readHtml(html: string): ReadResult {
  const page = new Page();
  new Parser(page).end(html);
  // A page that marks its main content has said what is menu and what is not.
  const main = page.blocks.filter((block) => block.inMain);
  const blocks = main.length > 0 ? main : page.blocks;
  const heading = blocks.slice(0, 3).find((block) => block.isHeading);
  return {
    title: heading?.text ?? squeeze(page.title),
    text: blocks.map((block) => block.text).join('\n\n'),
    notes: [],
  };
}

/** What holds for the text inside an element. */
interface Context {
  readonly name: string;
  readonly skipped: boolean;
  readonly inMain: boolean;
  readonly inHeading: boolean;
  readonly inPre: boolean;
  readonly inSup: boolean;
  /** Where the element's own text begins in the block being gathered. */
  readonly start: number;
}

const OUTSIDE: Context = {
  name: '',
  skipped: false,
  inMain: false,
  inHeading: false,
  inPre: false,
  inSup: false,
  start: 0,
};

class Page {
  readonly blocks: Block[] = [];
  title = '';
  private readonly open: Context[] = [];
  private pieces: string[] = [];
  private characters = 0;

  private get context(): Context {
    return this.open.at(-1) ?? OUTSIDE;
  }

  onopentag(name: string, attributes: Attributes): void {
    const outer = this.context;
    if (BLOCKS.has(name) && !outer.skipped) this.endBlock();
    if (name === 'br' && !outer.skipped) this.pieces.push('\n');
    const isNoteLink = name === 'a' && outer.inSup && (attributes.href ?? '').includes('#');
    this.open.push({
      name,
      skipped: outer.skipped || isNoteLink || name === 'footer' || isHidden(name, attributes),
      inMain: outer.inMain || name === 'main' || attributes.role === 'main',
      inHeading: outer.inHeading || name === 'h1' || name === 'h2',
      inPre: outer.inPre || name === 'pre',
      inSup: outer.inSup || name === 'sup',
      start: this.pieces.length,
    });
  }

  ontext(text: string): void {
    const { name, skipped, inPre } = this.context;
    if (skipped) return;
    if (name === 'title') this.title += text;
    else this.pieces.push(inPre ? text : text.replaceAll('\n', ' '));
  }

  onclosetag(): void {
    const { name, skipped, start } = this.context;
    if (!skipped && (name === 'sup' || name === 'sub')) {
      const text = this.pieces.splice(start).join('');
      this.pieces.push(name === 'sub' ? subscript(text) : superscript(text, this.pieces.slice(-4).join('')));
    }
    if (!skipped && BLOCKS.has(name)) this.endBlock();
    this.open.pop();
  }

  onend(): void {
    this.endBlock();
  }

  private endBlock(): void {
    const { inHeading, inMain } = this.context;
    const lines = this.pieces.join('').split('\n').map(squeeze);
    this.pieces = [];
    // Two line breaks in a row are how many pages end a paragraph.
    for (const paragraph of lines.join('\n').split(/\n{2,}/)) {
      const text = inHeading ? squeeze(paragraph) : paragraph.trim();
      if (text) this.blocks.push({ text, isHeading: inHeading, inMain });
      this.characters += text.length;
    }
    checkLength(this.characters);
  }
}

function isHidden(name: string, attributes: Attributes): boolean {
  return (
    NOT_PROSE.has(name) ||
    NOT_PROSE_ROLES.has(attributes.role ?? '') ||
    NOT_PROSE_CLASSES.test(attributes.class ?? '') ||
    ('hidden' in attributes && attributes.hidden !== 'until-found') ||
    /display\s*:\s*none|mso-list\s*:\s*ignore/i.test(attributes.style ?? '')
  );
}

function squeeze(text: string): string {
  return text
    .replace(/[\u00ad\u200b\ufeff\p{Co}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}
