/** Markdown as lessons are written in Obsidian, Jekyll, Pandoc and MkDocs. It is rendered to HTML, and that is read. */

import markdownIt, { type MarkdownIt, type Token } from 'markdown-it';
import container from 'markdown-it-container';
import footnote from 'markdown-it-footnote';
import mark from 'markdown-it-mark';
import sub from 'markdown-it-sub';
import sup from 'markdown-it-sup';
import { checkElements, checkLength, checkNesting, MAX_NESTING, type ReadResult } from './document.ts';
import { readHtml } from './html/html.ts';
import { DELIMITED_TEX, texIn } from './math/tex.ts';
import { withPlainLineEnds } from './plain-text.ts';

const MOST_TOKENS = 400_000;
/** Brackets or emphasis inside one another. Deeper ones stay as they are typed. */
const MOST_INLINE_NESTING = 10;

const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])([\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
/** Some editors keep pictures in the file itself, and those are no part of its length. */
const EMBEDDED_PICTURE = /data:image\/[\w+.-]+;base64,[\w+/=]+/g;
/** Code is matched so that it is passed over. A comment or a displayed equation may run across blank lines. */
const CODE_COMMENT_OR_EQUATION = /^ *(?:```[\s\S]*?```|~~~[\s\S]*?~~~)|`[^`\n]*`|(%%[\s\S]*?%%)|(\$\$ *\n[^$]*\$\$)/gm;
const CALLOUT = /^( *>[ >]{0,40})\[![\w-]+\][+-]?(.*)$/gm;
const ADMONITION = /^(?:!!!|\?\?\?\+?) [\w -]+(?:"(.*)")? *\n((?:(?: {4}|\t).*\n?|\n)*)/gm;

export function readMarkdown(markdown: string): ReadResult {
  const source = withPlainLineEnds(markdown.replace(EMBEDDED_PICTURE, 'picture'));
  const front = FRONT_MATTER.exec(source);
  const body = source.slice(front?.[0].length ?? 0);
  checkLength(body.length);
  const page = readHtml(createRenderer().render(simplify(body)), { findsTex: false });
  const title = /^title ?[:=](.*)/m.exec(front?.[2] ?? '')?.[1];
  return { ...page, title: title?.trim().replace(/^(["'])(.*)\1$/, '$2') || page.title };
}

/** Takes out comments, and rewrites the blocks that the parser would misread as CommonMark. */
function simplify(markdown: string): string {
  return markdown
    .replace(CODE_COMMENT_OR_EQUATION, (found, comment, math) => {
      if (comment) return '';
      return math ? found.replace(/\n[ >]*/g, ' ') : found;
    })
    .replace(CALLOUT, '$1$2\n$1')
    .replace(ADMONITION, (_, title = '', body) => `${title}\n\n${body.replace(/^(?: {4}|\t)/gm, '')}`);
}

function createRenderer(): MarkdownIt {
  const markdown = markdownIt({ html: true });
  const { escapeHtml } = markdown.utils;
  const { rules } = markdown.renderer;
  const asEquation = (tex: string) => `<img class="tex" alt="${escapeHtml(tex)}">`;

  markdown
    .use(mark)
    .use(sub)
    .use(sup)
    .use(footnote)
    .use(container, 'any', { validate: () => true });
  rules.container_any_open = (tokens, index) => `<div><p>${markdown.renderInline(fenceTitle(tokens[index]))}</p>`;
  // A note stays where it is written, as a paragraph.
  markdown.disable(['footnote_inline', 'footnote_ref', 'footnote_tail']);
  rules.footnote_reference_open = rules.footnote_reference_close = () => '';
  rules.image = () => '<img>'; // An empty `alt` would say that it is decoration.
  const { fence } = rules;
  rules.fence = (tokens, index, ...rest) => {
    const token = tokens[index];
    return token?.info === 'math' ? `<p>${asEquation(token.content)}</p>` : (fence?.(tokens, index, ...rest) ?? '');
  };

  const inline = (pattern: RegExp, render: (match: RegExpExecArray) => string | undefined = () => '') =>
    addInlineRule(markdown, pattern, render);
  // The plug-ins for these need an older markdown-it, or would take "{1, 2, 3}" for attributes.
  inline(DELIMITED_TEX, (match) => {
    const tex = texIn(match, true);
    return tex && asEquation(tex.replace(/^`(.*)`$/, '$1'));
  });
  inline(/(!?)\[\[([^[\]|\n]+)(?:\|([^[\]\n]*))?\]\](?!\()/, ([, embed, target = '', label]) =>
    embed ? '<img>' : escapeHtml(label || (/[^#/]+(?=#|$)/.exec(target.slice(-200))?.[0] ?? '')),
  );
  inline(/\{(?::[^{}\n]*|%[^{}]*%|(?: *(?:[.#][a-z][\w:-]*|[a-z-]{3,}=(?:"[^"{}]*"|[\w%]+))(?![\w%:-]))+ *)\}/i);
  inline(/\[([^[\]\n]+)\](?=\{[.#:])/, ([, text = '']) => markdown.renderInline(text));
  inline(/\^\[([^[\]]*)\]/, ([, note = '']) => ` (${markdown.renderInline(note)})`);
  // A task's box, and the name of one of Obsidian's blocks.
  inline(/^\[[ xX]\] |(?<=\s)\^[a-zA-Z\d-]{4,}$/);
  // In "a^2+b^2" and "~5-~10", the signs are no pair.
  inline(/([~^])(?=[^\s~^]{1,40}\1[-−]?\d|[^\s~^]{0,20}[\w)][-+=*/][\w(][^\s~^]{0,20}\1[\w(])/, ([sign]) => sign);
  inline(/\[\^[^[\]\s]{1,40}\]/); // A footnote's mark.
  markdown.core.ruler.after('block', 'markdown_in_html', ({ tokens }) => {
    for (const token of tokens.filter(holdsMarkdown)) Object.assign(token, { type: 'inline', children: [] });
  });
  limitSize(markdown);
  return markdown;
}

/** What follows the kind, as in "::: tip Remember this". */
function fenceTitle(token: Token | undefined): string {
  return (token?.info ?? '').replace(/^\s*(?:\{[^}]*\}|[\w-]*)\s*/, '').replace(/^\[(.*)\]$|:::+\s*$/, '$1');
}

/** CommonMark leaves the inside of a `<div>` or `<details>` alone, but people write Markdown there. */
function holdsMarkdown({ type, content }: Token): boolean {
  return type === 'html_block' && !/^<!--|<(?:script|style|pre|math)/i.test(content);
}

/** `render` gives the HTML for a match, or undefined to leave it to the other rules. */
function addInlineRule(
  markdown: MarkdownIt,
  pattern: RegExp,
  render: (match: RegExpExecArray) => string | undefined,
): void {
  const here = new RegExp(pattern, `${pattern.flags}y`);
  markdown.inline.ruler.before('escape', pattern.source, (state, silent) => {
    here.lastIndex = state.pos;
    const match = here.exec(state.src);
    const end = here.lastIndex;
    const html = match && end <= state.posMax ? render(match) : undefined;
    if (html === undefined) return false;
    if (!silent) state.push('html_inline', '', 0).content = html;
    state.pos = end;
    return true;
  });
}

function limitSize(markdown: MarkdownIt): void {
  const { block, inline, core } = markdown;
  // Past its own limit the block parser drops the rest of the file, so that is set above ours.
  markdown.set({ maxNesting: MAX_NESTING + 2 });
  // The inline parser's time is the text's length multiplied by this limit.
  core.ruler.after('block', 'inline_nesting', () => markdown.set({ maxNesting: MOST_INLINE_NESTING }));
  let tokens = 0;
  block.State = class extends block.State {
    override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
      checkElements(++tokens, MOST_TOKENS);
      checkNesting(this.level + nesting);
      return super.push(type, tag, nesting);
    }
  };
  inline.State = class extends inline.State {
    override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
      checkElements(++tokens, MOST_TOKENS);
      return super.push(type, tag, nesting);
    }
  };
}
