/** A web page's prose. */

import { assemble } from '../assemble.ts';
import { type Block, BlockList, equation, PICTURE, type Run } from '../blocks.ts';
import { checkRawLength, type ReadResult } from '../document.ts';
import { type Attributes, type Element, findNamed, textIn, type Visitor, walk } from '../markup.ts';
import { DELIMITED_TEX, readTex } from '../math/tex.ts';
import { withPlainLineEnds } from '../plain-text.ts';
import { subscript, superscript } from '../superscripts.ts';
import { fromSymbolFont } from '../symbols.ts';
import { audienceOf, BLOCKS, type Context, contextInside, isLeftOut } from './context.ts';
import { isEquation, readEquation, splitAtTex, wordEquationIn } from './equations.ts';
import { StyleSheet } from './styles.ts';

/** `findsTex` is false where the TeX was found before the HTML was written, so that an escaped `$` stays one. */
export function readHtml(html: string, { findsTex = true } = {}): ReadResult {
  const page = new Page(findsTex, /<(?:script|link)\b[^<>]{0,500}(?:mathjax|katex)/i.test(html));
  walk(html, 'html', page);
  page.flush();
  // A page that marks its main content has said what is menu and what is not.
  const { blocks } = page.list;
  const result = assemble(page.main.length > 0 ? page.main : blocks);
  return { ...result, title: result.title || page.title };
}

interface OpenElement {
  readonly context: Context;
  /** For a link to a place on the page: how long the text was when it opened. */
  readonly linkStart?: number;
}

class Page implements Visitor {
  readonly list = new BlockList();
  readonly main: Block[] = [];
  title = '';
  readonly #styles = new StyleSheet();
  readonly #open: OpenElement[] = [];
  /** The list items that have had their first paragraph. */
  readonly #begun = new WeakSet<object>();
  #block: Block | undefined;
  /** The parser gives a text in pieces, which part at each entity. */
  #text = '';
  /** What came just before, if the next element may be the same thing in another form. */
  #twin: { readonly of: 'eye' | 'ear' | 'drawn equation' | 'Word equation'; readonly text?: string } | undefined;

  constructor(
    private readonly findsTex: boolean,
    private readonly loadsMathLibrary: boolean,
  ) {}

  get #context(): Context {
    return this.#open.at(-1)?.context ?? { role: {}, format: {} };
  }

  open(name: string, attributes: Attributes): 'enter' | 'skip' | 'collect' {
    this.#flushText();
    const outer = this.#context;
    if (name === 'style' || name === 'title' || isEquation(name, attributes)) return 'collect';
    const style = this.#styles.styleOf(name, attributes);
    const context = contextInside(outer, name, attributes, style);
    const isPageLink = name === 'a' && attributes.href?.includes('#');
    const linkStart = isPageLink ? this.list.characters : this.#open.at(-1)?.linkStart;
    // A raised link to a place on the page is the mark of a note.
    const isNoteMark = context.format.script === 'raised' && linkStart === this.list.characters;
    if (isNoteMark || isLeftOut(name, attributes, style)) return 'skip';
    if (audienceOf(attributes) && !outer.inFraction) return 'collect';
    if (context.format.script && outer.format.script && (name === 'sup' || name === 'sub')) return 'collect';

    if (BLOCKS.has(name)) this.flush();
    if (name === 'br') this.#add({ text: '\n' });
    if (name === 'img') this.#addPicture(attributes);
    this.#open.push({ context, linkStart });
    return 'enter';
  }

  close(name: string): void {
    if (BLOCKS.has(name)) this.flush();
    else this.#flushText();
    this.#open.pop();
  }

  text(text: string): void {
    this.#text += text;
    checkRawLength(this.#text);
  }

  comment(comment: string): void {
    const found = wordEquationIn(comment);
    if (!found) return;
    this.#flushText();
    this.#add(equation(found.text));
    this.#twin = { of: 'Word equation' };
  }

  collected(element: Element): void {
    const { name, attributes } = element;
    const text = name === 'style' ? element.children.join('') : textIn(element);
    const audience = audienceOf(attributes);
    const isHiddenMath = audience === 'ear' && findNamed(element, 'math').length > 0;
    if (isHiddenMath || isEquation(name, attributes)) this.#addEquation(element);
    else if (name === 'style') this.#styles.add(text);
    else if (name === 'title') this.title ||= text.replace(/\s+/g, ' ').trim();
    else if (audience) this.#addForOneAudience(audience, text);
    // A script on a script, as in e to the x squared.
    else this.#add({ ...this.#context.format, text: (name === 'sup' ? superscript : subscript)(text) });
  }

  /** Ends the block that is being gathered. */
  flush(): void {
    this.#flushText();
    this.#settleEquation();
    this.#block = undefined;
  }

  #flushText(): void {
    if (!this.#text) return;
    const { format, font, keepsLines, inCode, isMath } = this.#context;
    // White space between a drawn equation and its script parts nothing.
    if (this.#twin?.of === 'drawn equation' && !this.#text.trim()) return;
    const lines = withPlainLineEnds(this.#text);
    const text = fromSymbolFont(keepsLines ? lines : lines.replaceAll('\n', ' '), font);
    this.#text = '';
    if (isMath && this.loadsMathLibrary && !DELIMITED_TEX.test(text)) this.#add(equation(readTex(text)));
    else if (inCode || !this.findsTex) this.#add({ ...format, text });
    else for (const run of splitAtTex({ ...format, text }, this.loadsMathLibrary)) this.#add(run);
  }

  #add(run: Run): void {
    if (run.text.trim() || this.#twin?.of === 'drawn equation') this.#settleEquation();
    const { role, inMain } = this.#context;
    this.#block ??= { ...role, isItem: role.isItem && !this.#begun.has(role), runs: [] };
    const wasEmpty = this.#block.runs.length === 0;
    this.list.add(this.#block, run);
    if (!wasEmpty || this.#block.runs.length === 0) return;
    if (role.isItem) this.#begun.add(role);
    if (inMain) this.main.push(this.#block);
  }

  #addPicture({ alt }: Attributes): void {
    if (this.#twin?.of === 'Word equation') this.#twin = undefined;
    else if (alt && /^\p{Extended_Pictographic}.{0,8}$/u.test(alt)) this.#add({ text: alt });
    else if (alt !== '') this.#add(PICTURE);
  }

  /** Alone, neither copy is text: one is decoration, the other a hint. Side by side, the one for the eye is. */
  #addForOneAudience(audience: 'eye' | 'ear', text: string): void {
    const other = this.#twin;
    const isPair = other?.of === (audience === 'eye' ? 'ear' : 'eye');
    if (isPair) this.#add({ text: (audience === 'eye' ? text : (other.text ?? '')).replace(/\s+/g, ' ') });
    else this.#settleEquation();
    this.#twin = isPair ? undefined : { of: audience, text };
  }

  /** MathJax 2 writes an equation up to three times: a preview, the drawing, and a script with its source. */
  #addEquation(element: Element): void {
    const text = readEquation(element);
    const isScript = element.name === 'script';
    const drawn = this.#twin?.of === 'drawn equation' ? this.#twin : undefined;
    if (drawn && (isScript || drawn.text === undefined)) this.#twin = undefined;
    if (element.name !== 'mjx-container' && element.attributes.class?.includes('MathJax')) {
      this.#settleEquation();
      this.#twin = { of: 'drawn equation', text };
      return;
    }
    const space = element.attributes.display === 'block' || element.attributes.display === 'true' ? ' ' : '';
    for (const run of [{ text: space }, equation(isScript ? (drawn?.text ?? text) : text), { text: space }])
      this.#add(run);
  }

  /** Something else has come, so a drawn equation has no script to wait for. */
  #settleEquation(): void {
    const twin = this.#twin;
    this.#twin = undefined;
    if (twin?.of === 'drawn equation') this.#add(equation(twin.text));
  }
}
