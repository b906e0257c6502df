/** Office Math Markup, the equations of Word and PowerPoint. */

import { childAt, childrenOf, type Element, findAll, textIn } from '../markup.ts';
import {
  type Expression,
  fenced,
  fraction,
  prescripted,
  root,
  row,
  scripted,
  stack,
  table,
  token,
  underOver,
  written,
} from './notation.ts';

export function readOmml(math: Element): string | undefined {
  return written(() => contents(math));
}

function contents(element: Element | undefined): Expression {
  return row(childrenOf(element).flatMap(read));
}

function read(element: Element): Expression[] {
  const { name } = element;
  if (name.endsWith('Pr') || name === 'del' || name === 'moveFrom') return [];
  return name === 'r' ? readRun(element) : [readObject(element)];
}

function readRun(run: Element): Expression[] {
  const isOff = ({ attributes }: Element) => /^(?:0|false|off)$/.test(attributes.val ?? '');
  const hiding = findAll(run, ({ name }) => ['del', 'vanish', 'strike', 'dstrike'].includes(name));
  if (!hiding.every(isOff)) return [];
  // On the clipboard, a run holds its text with no `t` element.
  const pieces = childrenOf(run, 't');
  const text = (pieces.length > 0 ? pieces : [run]).map(textIn).join('');
  return (text.match(/[\p{L}\p{M}]+|\d+(?:[.,]\d+)*|\s+|./gsu) ?? []).map(token);
}

function readObject(element: Element): Expression {
  const part = (name: string) => contents(childAt(element, name));
  const property = (name: string) => childAt(element, `${element.name}Pr`, name)?.attributes.val;
  const parts = () => childrenOf(element, 'e').map(contents);
  switch (element.name) {
    case 'f':
      return (property('type') === 'noBar' ? stack : fraction)(part('num'), part('den'));
    case 'rad':
      return root(part('e'), part('deg'));
    case 'sSub':
      return scripted(part('e'), part('sub'));
    case 'sSup':
    case 'sSubSup':
      return scripted(part('e'), part('sub'), part('sup'));
    case 'sPre':
      return prescripted(part('e'), part('sub'), part('sup'));
    case 'd':
      return fenced(property('begChr') ?? '(', parts(), property('sepChr') ?? '|', property('endChr') ?? ')');
    case 'nary':
      return row([scripted(token(property('chr') ?? '∫'), part('sub'), part('sup')), part('e')]);
    case 'func':
      return row([{ ...part('fName'), kind: 'prefix' }, part('e')]);
    case 'limLow':
      return underOver(part('e'), part('lim'));
    case 'limUpp':
      return underOver(part('e'), undefined, part('lim'));
    case 'acc':
      return underOver(part('e'), undefined, { text: property('chr') ?? '^' });
    case 'bar':
      return property('pos') === 'top' ? underOver(part('e'), undefined, { text: '‾' }) : part('e');
    case 'groupChr': {
      // A reaction's arrow is stored as a mark above or below its conditions.
      const arrow = token(property('chr') ?? '');
      return arrow.kind === 'operator' ? scripted(arrow, undefined, part('e')) : part('e');
    }
    case 'phant':
      return /^(?:0|false|off)$/.test(property('show') ?? '') ? { text: '' } : part('e');
    case 'm':
      return table(childrenOf(element, 'mr').map((line) => childrenOf(line, 'e').map(contents)));
    case 'eqArr':
      return table(parts().map(({ text }) => [{ text: text.replaceAll('&', '') }]));
    case 'oMathPara':
      return table(childrenOf(element, 'oMath').map((line) => [contents(line)]));
    default:
      return contents(element);
  }
}
