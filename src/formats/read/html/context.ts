/** What an element means for the text inside it. */

import type { Format, Role } from '../blocks.ts';
import type { Attributes } from '../markup.ts';
import { type SymbolFont, symbolFont } from '../symbols.ts';
import type { Style } from './styles.ts';

export interface Context {
  readonly role: Role;
  readonly format: Format;
  readonly font?: SymbolFont;
  readonly inMain?: boolean;
  readonly inLink?: boolean;
  readonly inCode?: boolean;
  /** Pandoc leaves TeX with no delimiters in an element of this class, for KaTeX to find. */
  readonly isMath?: boolean;
  readonly keepsLines?: boolean;
  /** In one of MediaWiki's fractions, whose signs are partly in text for screen readers. */
  readonly inFraction?: boolean;
}

const names = (list: string): ReadonlySet<string> => new Set(list.split(' '));

export const BLOCKS = names(
  'address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table td th tr ul',
);
const NOT_PROSE = names(
  'audio button canvas del dialog footer iframe nav noscript object rp rt s script select strike svg template ' +
    'textarea video xml',
);
const NOT_PROSE_ROLES = names('banner contentinfo dialog doc-backlink doc-noteref doc-pagebreak navigation search');
const NOT_PROSE_CLASSES =
  /(?:^|\s)(?:mw-editsection|mw-cite-backlink|navbox|noprint|headerlink|footnote-(?:ref|back)\w*|Mso(?:Foot|End)noteReference|sd(?:foot|end)note(?:anc|sym)|MsoToc\d)(?:\s|$)/;
const FOR_SCREEN_READERS = /(?:^|\s)(?:sr-only|visually-?hidden|screen-reader-text)(?:\s|$)/;
const EMPHASES = names('cite dfn dt em i mark u');

export function isLeftOut(name: string, attributes: Attributes, style: Style): boolean {
  return (
    NOT_PROSE.has(name) ||
    NOT_PROSE_ROLES.has(attributes.role ?? '') ||
    NOT_PROSE_CLASSES.test(attributes.class ?? '') ||
    ('hidden' in attributes && attributes.hidden !== 'until-found') ||
    style.display === 'none' ||
    style.visibility === 'hidden' ||
    style['mso-hide'] === 'all' ||
    style['mso-list'] === 'ignore' ||
    Boolean(style['text-decoration']?.includes('line-through'))
  );
}

/** A page may give something twice: once for the eye alone, and once for screen readers alone. */
export function audienceOf(attributes: Attributes): 'eye' | 'ear' | undefined {
  if (attributes['aria-hidden'] === 'true') return 'eye';
  return FOR_SCREEN_READERS.test(attributes.class ?? '') ? 'ear' : undefined;
}

export function contextInside(outer: Context, name: string, attributes: Attributes, style: Style): Context {
  const family = style['font-family'] ?? attributes.face;
  const inLink = outer.inLink || (name === 'a' && 'href' in attributes);
  return {
    role: roleInside(outer.role, name, attributes, style),
    format: formatInside(outer.format, name, style, inLink),
    font: family ? symbolFont(family) : outer.font,
    inLink,
    inMain: outer.inMain || name === 'main' || attributes.role === 'main',
    isMath: /^math (?:inline|display)$/.test(attributes.class ?? ''),
    inCode: outer.inCode || name === 'code' || name === 'pre',
    keepsLines: outer.keepsLines || name === 'pre' || style['white-space']?.startsWith('pre'),
    inFraction: outer.inFraction || /(?:^|\s)s?frac(?:\s|$)/.test(attributes.class ?? ''),
  };
}

function roleInside(outer: Role, name: string, attributes: Attributes, style: Style): Role {
  const ariaLevel = Number(attributes['aria-level']) || undefined;
  if (/^h[1-6]$/.test(name)) return { heading: Number(name[1]) };
  if (attributes.role === 'heading') return { heading: ariaLevel ?? 2 };
  if (attributes.class === 'MsoTitle' || (name === 'p' && /(?:^|\s)title(?:\s|$)/.test(attributes.class ?? ''))) {
    return { heading: 1 };
  }
  if (name === 'td' || name === 'th') return { isCell: true };
  if (name === 'ul' || name === 'ol') {
    // Google Docs writes each level as a list of its own, with the level in its class.
    const level = /\blst-kix_\w+-(\d)\b/.exec(attributes.class ?? '')?.[1];
    return { depth: level ? Number(level) + 1 : (outer.depth ?? 0) + 1 };
  }
  if (name === 'li')
    return { isItem: true, depth: ariaLevel ?? Number(attributes['data-aria-level'] ?? outer.depth ?? 1) };
  // Word writes a list as paragraphs.
  const wordLevel = /level(\d)/.exec(style['mso-list'] ?? '')?.[1];
  return wordLevel && !outer.isItem && !outer.heading ? { isItem: true, depth: Number(wordLevel) } : outer;
}

function formatInside(outer: Format, name: string, style: Style, inLink: boolean): Format {
  const weight = style['font-weight'];
  const align = style['vertical-align'];
  const isMarked =
    EMPHASES.has(name) || style['font-style'] === 'italic' || style['text-decoration']?.includes('underline');
  const isRaised = name === 'sup' || align === 'super';
  const isLowered = name === 'sub' || align === 'sub';
  return {
    bold:
      weight && weight !== 'inherit' ? /bold|[6-9]00/.test(weight) : outer.bold || name === 'b' || name === 'strong',
    emphasised: outer.emphasised || (isMarked && !inLink),
    script: outer.script ?? (isRaised ? 'raised' : isLowered ? 'lowered' : undefined),
  };
}
