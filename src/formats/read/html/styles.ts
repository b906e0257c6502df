/** The little of CSS that changes what a page says: what is hidden, struck out, raised or set in a symbol font. */

import type { Attributes } from '../markup.ts';

export type Style = Readonly<Record<string, string>>;

const PROPERTY =
  /(?:^|[;\s])(display|visibility|white-space|vertical-align|text-decoration|font-(?:weight|style|family)|mso-(?:list|hide))(?:-line)?\s*:([^;!]*)/g;
const ONE_CLASS = /^([a-z][a-z\d]*)?\.([\w-]+)$/i;

function declarations(css: string): Style {
  return Object.fromEntries(
    Array.from(css.toLowerCase().matchAll(PROPERTY), ([, name, value]) => [name, value?.trim()]),
  );
}

/** Knows the rules that select by one class, which is how word processors write their pages. */
export class StyleSheet {
  readonly #rules = new Map<string, Style>();
  /** Classes that some other rule displays, such as a tab's when it is open. Their text is kept. */
  readonly #sometimesShown = new Set<string>();

  add(css: string): void {
    const selectors: string[] = [];
    const plain = css.replace(/\/\*[\s\S]*?(?:\*\/|$)|<!--|-->/g, '');
    for (const [, text = '', brace] of plain.matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === '{') selectors.push(text.slice(text.lastIndexOf(';') + 1));
      else if (brace) this.#addRule(selectors.pop() ?? '', declarations(text), selectors.length > 0);
    }
  }

  #addRule(selectors: string, style: Style, isConditional: boolean): void {
    if (Object.keys(style).length === 0) return;
    for (const selector of selectors.split(',').map((one) => one.trim())) {
      if (ONE_CLASS.test(selector) && !isConditional) {
        this.#rules.set(selector, { ...this.#rules.get(selector), ...style });
      }
      if ((style.display ?? 'none') === 'none' && style.visibility !== 'visible') continue;
      for (const [, name = ''] of selector.matchAll(/\.((?:[\w-]|\\.)+)/g)) {
        this.#sometimesShown.add(name.replaceAll('\\', ''));
      }
    }
  }

  styleOf(tag: string, attributes: Attributes): Style {
    const classes = this.#rules.size > 0 ? (attributes.class?.split(/\s+/) ?? []) : [];
    const style: Record<string, string> = {};
    for (const name of classes) Object.assign(style, this.#rules.get(`.${name}`), this.#rules.get(`${tag}.${name}`));
    if (classes.some((name) => this.#sometimesShown.has(name))) Object.assign(style, { display: '', visibility: '' });
    return attributes.style ? Object.assign(style, declarations(attributes.style)) : style;
  }
}
