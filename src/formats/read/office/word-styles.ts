/** Word's formatting, which a run or a paragraph has of its own or takes from a chain of styles. */

import type { Format, Role } from '../blocks.ts';
import { childAt, childrenOf, type Element } from '../markup.ts';

/** Only what is stated, so that one set of properties can be laid over another. */
export interface Properties {
  bold?: boolean;
  italic?: boolean;
  underlined?: boolean;
  highlighted?: boolean;
  hidden?: boolean;
  struck?: boolean;
  struckTwice?: boolean;
  align?: string;
  /** In half-points above the baseline. */
  position?: number;
  font?: string;
  /** From 0. Body text is 9. */
  outlineLevel?: number;
  listId?: string;
  listLevel?: number;
  /** In twentieths of a point. */
  indent?: number;
  isContents?: boolean;
}

const SWITCHES: Readonly<Record<string, keyof Properties>> = {
  b: 'bold',
  i: 'italic',
  u: 'underlined',
  highlight: 'highlighted',
  vanish: 'hidden',
  strike: 'struck',
  dstrike: 'struckTwice',
};
const LONGEST_CHAIN = 20;
/** A quarter of an inch, the least by which one level of a list is set in from another. */
const INDENT_STEP = 360;

/** What a `rPr` or a `pPr` states. */
function stated(element: Element | undefined): Properties {
  const properties: Properties = {};
  for (const child of childrenOf(element)) {
    const { name, attributes } = child;
    const { val = '' } = attributes;
    const key = SWITCHES[name];
    if (key) Object.assign(properties, { [key]: !/^(?:0|false|off|none)$/.test(val) });
    else if (name === 'vertAlign') properties.align = val;
    else if (name === 'position') properties.position = Number(val);
    else if (name === 'outlineLvl') properties.outlineLevel = Number(val);
    else if (name === 'numId') properties.listId = val;
    else if (name === 'ilvl') properties.listLevel = Number(val);
    else if (name === 'numPr') Object.assign(properties, stated(child));
    else if (name === 'ind' && (attributes.left ?? attributes.start)) {
      properties.indent = Number(attributes.left ?? attributes.start);
    } else if (name === 'rFonts' && (attributes.ascii ?? attributes.hAnsi ?? attributes.asciiTheme)) {
      properties.font = attributes.asciiTheme ?? attributes.ascii ?? attributes.hAnsi;
    }
  }
  return properties;
}

/** What the name of a built-in style says. Files use the English names in every language. */
function implied(name: string): Properties {
  const [, kind, digit] =
    /^(title|heading|toc|list ?bullet|list ?number|hyperlink|strong|emphasis) ?(\d)?$/.exec(name.toLowerCase()) ?? [];
  const level = Number(digit ?? 1) - 1;
  if (kind === 'title' || kind === 'heading') return { outlineLevel: level };
  if (kind === 'toc') return { isContents: true };
  if (kind === 'hyperlink') return { underlined: false };
  if (kind === 'strong' || kind === 'emphasis') return { [kind === 'strong' ? 'bold' : 'italic']: true };
  return kind ? { listId: name, listLevel: level } : {};
}

export class WordStyles {
  readonly #styles: ReadonlyMap<string | undefined, Element>;
  readonly #resolved = new Map<string, Properties>();
  /** By a list's id and level. */
  readonly #indents = new Map<string, number | undefined>();

  constructor(styles: Element | undefined, numbering: Element | undefined) {
    this.#styles = new Map(childrenOf(styles, 'style').map((style) => [style.attributes.styleId, style]));
    const definitions = new Map(
      childrenOf(numbering, 'abstractNum').map((list) => [
        list.attributes.abstractNumId,
        childrenOf(list, 'lvl').slice(0, 9),
      ]),
    );
    for (const list of childrenOf(numbering, 'num')) {
      for (const level of definitions.get(childAt(list, 'abstractNumId')?.attributes.val) ?? []) {
        this.#indents.set(`${list.attributes.numId} ${level.attributes.ilvl}`, stated(childAt(level, 'pPr')).indent);
      }
    }
  }

  /** Of a `pPr` or a `rPr`, with those of the style that it names. */
  properties(element: Element): Properties {
    const style = childAt(element, element.name === 'pPr' ? 'pStyle' : 'rStyle')?.attributes.val;
    const own = stated(element);
    if (!style) return own;
    // A style's indent gives way to that of the paragraph's own list.
    return { ...this.#style(style), ...(own.listId && { indent: undefined }), ...own };
  }

  #style(id: string, depth = 0): Properties {
    const known = this.#resolved.get(id);
    if (known || depth > LONGEST_CHAIN) return known ?? {};
    const style = this.#styles.get(id);
    const base = childAt(style, 'basedOn')?.attributes.val;
    const properties = {
      ...(base && this.#style(base, depth + 1)),
      ...stated(childAt(style, 'pPr')),
      ...stated(childAt(style, 'rPr')),
      ...implied(childAt(style, 'name')?.attributes.val ?? id),
    };
    this.#resolved.set(id, properties);
    return properties;
  }

  roleOf({ outlineLevel = 9, listId = '0', listLevel = 0, indent }: Properties): Role {
    if (outlineLevel < 9) return { heading: outlineLevel + 1 };
    if (listId === '0') return {};
    // Bullets under a numbered item are often a list of their own, which only its indent shows to be inside.
    const steps = Math.round((indent ?? this.#indents.get(`${listId} ${listLevel}`) ?? 0) / INDENT_STEP);
    return { isItem: true, depth: 100 * listLevel + (steps || 0) };
  }
}

export function isLeftOut({ hidden, struck, struckTwice, isContents }: Properties): boolean {
  return Boolean(hidden || struck || struckTwice || isContents);
}

export function formatOf(properties: Properties, text: string): Format {
  const { bold, italic, underlined, highlighted, align, position = 0 } = properties;
  // A few characters that are moved by two points or more are a script too. Whole lines are moved for other reasons.
  const rise = Math.abs(position) >= 4 && /^\S{1,6}$/.test(text) && !/\p{L}{3}/u.test(text) ? position : 0;
  const script =
    align === 'superscript' || rise > 0 ? 'raised' : align === 'subscript' || rise < 0 ? 'lowered' : undefined;
  return { bold, emphasised: italic || underlined || highlighted, script };
}
