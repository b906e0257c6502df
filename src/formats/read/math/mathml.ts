import { childrenOf, type Element, textIn } from '../markup.ts';
import {
  type Expression,
  fenced,
  fraction,
  NotationError,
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

const NOTHING: Expression = { text: '' };

export function readMathML(math: Element): string | undefined {
  return written(() => read(math));
}

function read(element: Element): Expression {
  const { name, attributes } = element;
  const children = childrenOf(element);
  const part = (index: number): Expression => (children[index] ? read(children[index]) : NOTHING);
  switch (name) {
    case 'mi':
    case 'mn':
    case 'mo':
      return children.length > 0 ? row(children.map(read)) : token(textIn(element).trim());
    case 'mtext':
    case 'ms':
      return { text: textIn(element) };
    case 'mspace':
      return { text: Number.parseFloat(attributes.width ?? '') > 0.1 ? ' ' : '' };
    case 'math':
    case 'mrow':
    case 'mstyle':
    case 'mpadded':
    case 'mtd':
      return children.length > 0 ? row(children.map(read)) : { text: textIn(element) };
    case 'menclose':
      return enclosed(row(children.map(read)), attributes.notation ?? 'longdiv');
    case 'semantics':
    case 'maction':
      return part(0);
    case 'mphantom':
    case 'none':
    case 'annotation':
    case 'annotation-xml':
      return NOTHING;
    case 'mfrac':
      return (Number.parseFloat(attributes.linethickness ?? '') === 0 ? stack : fraction)(part(0), part(1));
    case 'msqrt':
      return root(row(children.map(read)));
    case 'mroot':
      return root(part(0), part(1));
    case 'msub':
      return scripted(part(0), part(1));
    case 'msup':
      return scripted(part(0), undefined, part(1));
    case 'msubsup':
      return scripted(part(0), part(1), part(2));
    case 'munder':
      return underOver(part(0), part(1));
    case 'mover':
      return underOver(part(0), undefined, part(1));
    case 'munderover':
      return underOver(part(0), part(1), part(2));
    case 'mmultiscripts':
      return multiscripts(children);
    case 'mfenced':
      return fenced(attributes.open ?? '(', children.map(read), attributes.separators ?? ', ', attributes.close ?? ')');
    case 'mtable':
      return table(
        children.map((line) =>
          childrenOf(line)
            .slice(line.name === 'mlabeledtr' ? 1 : 0)
            .map(read),
        ),
      );
    default:
      throw new NotationError();
  }
}

/** A box or a line around something changes its value only as a bar, a root or a division. */
function enclosed(inside: Expression, notation: string): Expression {
  if (notation === 'top') return underOver(inside, undefined, { text: '‾' });
  if (notation === 'radical') return root(inside);
  if (notation.includes('longdiv')) throw new NotationError();
  return inside;
}

/** A base, pairs of lower and upper scripts after it, then `mprescripts` and the pairs before it. */
function multiscripts(children: readonly Element[]): Expression {
  const [base, ...scripts] = children;
  let result = base ? read(base) : NOTHING;
  let attach = scripted;
  for (let index = 0; index < scripts.length; index += 2) {
    if (scripts[index]?.name === 'mprescripts') {
      attach = prescripted;
      index++;
    }
    const [lower, upper] = scripts.slice(index, index + 2).map(read);
    result = attach(result, lower, upper);
  }
  return result;
}
