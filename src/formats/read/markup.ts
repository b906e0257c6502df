/** Streams HTML or XML through a visitor. It builds no DOM, fetches nothing and runs nothing. */

import { Parser } from 'htmlparser2';
import { checkElements, checkNesting, checkRawLength } from './document.ts';

export type Attributes = Readonly<Record<string, string>>;

/** Its name has no namespace prefix, since a file may choose any. In XML, nor have its attributes' names. */
export interface Element {
  readonly name: string;
  readonly attributes: Attributes;
  readonly children: (Element | string)[];
}

export interface Visitor {
  /** To skip an element is to hear no more of it. One that is collected comes whole to `collected`. */
  open(name: string, attributes: Attributes): 'enter' | 'skip' | 'collect';
  close?(name: string): void;
  text?(text: string): void;
  comment?(text: string): void;
  collected(element: Element): void;
}

const MOST_COLLECTED = 500_000;

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Where an element has both `id` and `r:id`, the one with a prefix is kept. */
function localAttributes(attributes: Attributes): Attributes {
  const local: Record<string, string> = {};
  for (const name in attributes) {
    if (name.includes(':') || !(name in local)) local[localName(name)] = attributes[name] ?? '';
  }
  return local;
}

export function walk(source: string, syntax: 'html' | 'xml', visitor: Visitor): void {
  const xmlMode = syntax === 'xml';
  const collecting: Element[] = [];
  let collected = 0;
  let depth = 0;
  let skippedAt: number | undefined;
  const collect = (child: Element | string): void => {
    checkElements(++collected, MOST_COLLECTED);
    collecting.at(-1)?.children.push(child);
  };

  const parser = new Parser(
    {
      onopentag(name, written) {
        checkNesting(++depth);
        if (skippedAt !== undefined) return;
        const attributes = xmlMode ? localAttributes(written) : written;
        const action = collecting.length > 0 ? 'collect' : visitor.open(xmlMode ? localName(name) : name, attributes);
        if (action === 'skip') skippedAt = depth;
        if (action !== 'collect') return;
        const element = { name: localName(name), attributes, children: [] };
        collect(element);
        collecting.push(element);
      },
      onclosetag(name) {
        const element = collecting.pop();
        if (element && collecting.length === 0) {
          collected = 0;
          visitor.collected(element);
        } else if (!element && skippedAt === undefined) {
          visitor.close?.(xmlMode ? localName(name) : name);
        }
        if (skippedAt === depth--) skippedAt = undefined;
      },
      ontext(text) {
        if (collecting.length > 0) collect(text);
        else if (skippedAt === undefined) visitor.text?.(text);
      },
      oncomment(text) {
        if (collecting.length === 0 && skippedAt === undefined) visitor.comment?.(text);
      },
    },
    { xmlMode },
  );
  parser.write(source);
  if (xmlMode && depth > 0) throw new SyntaxError('The XML ends before its last element does.');
  parser.end();
}

/** The first element of a short document, whole. */
export function parse(source: string, syntax: 'html' | 'xml'): Element | undefined {
  let root: Element | undefined;
  walk(source, syntax, {
    open: () => (root ? 'skip' : 'collect'),
    collected: (element) => {
      root = element;
    },
  });
  return root;
}

export function childrenOf(element: Element | undefined, name?: string): Element[] {
  const elements = element?.children.filter((child) => typeof child !== 'string') ?? [];
  return name ? elements.filter((child) => child.name === name) : elements;
}

/** Follows a path of names down from an element. */
export function childAt(element: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((parent, name) => childrenOf(parent, name)[0], element);
}

/** The outermost elements that pass a test, the element itself included. */
export function findAll(element: Element | undefined, test: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  const visit = (node: Element): void => {
    if (test(node)) found.push(node);
    else childrenOf(node).forEach(visit);
  };
  if (element) visit(element);
  return found;
}

export function findNamed(element: Element | undefined, name: string): Element[] {
  return findAll(element, (node) => node.name === name);
}

export function textIn(node: Element | string): string {
  const text = typeof node === 'string' ? node : node.children.map(textIn).join('');
  checkRawLength(text);
  return text;
}
