/** Libraries draw an equation with many small elements, and keep its source beside them. This reads the source. */

import { equation, type Run } from '../blocks.ts';
import { type Attributes, type Element, findAll, findNamed, parse, textIn } from '../markup.ts';
import { readMathML } from '../math/mathml.ts';
import { readOmml } from '../math/omml.ts';
import { DELIMITED_TEX, readTex, texIn } from '../math/tex.ts';

/** KaTeX, MathJax 2 and MediaWiki. */
const CONTAINER = /(?:^|\s)(?:katex|MathJax(?:_(?:CHTML|SVG|MathML|Preview))?|mwe-math-element)(?:\s|$)/;
/** Moodle, Canvas, WordPress and Sphinx show an equation as a picture, with its TeX as the alternative text. */
const TEX_PICTURE = /(?:^|\s)(?:texrender|equation_image|latex|tex|math|mwe-math-fallback-image-\w+)(?:\s|$)/;

export function isEquation(name: string, { class: classes = '', type = '', alt = '' }: Attributes): boolean {
  if (name === 'img') return TEX_PICTURE.test(classes) || /\\(?:frac|sqrt|times|displaystyle)\b/.test(alt);
  if (name === 'script') return type.startsWith('math/');
  return name === 'math' || name.endsWith(':math') || name === 'mjx-container' || CONTAINER.test(classes);
}

/** The text of an equation, or undefined if it cannot be read. */
export function readEquation(element: Element): string | undefined {
  const attribute = (name: string) => findAll(element, (node) => name in node.attributes)[0]?.attributes[name];
  const script = element.name === 'script' ? textIn(element) : undefined;
  const isTexScript = element.attributes.type?.startsWith('math/tex');
  const source = attribute('data-mathml') ?? (isTexScript ? undefined : script);
  const math = findNamed(element, 'math')[0] ?? parse(source ?? '', 'html');
  if (math) return readMathML(math);
  if (element.attributes.class === 'MathJax_Preview') return undefined;
  const tex = script ?? attribute('data-latex') ?? attribute('data-equation-content') ?? attribute('alt');
  return tex ? readTex(tex) : undefined;
}

/** A run's text and the equations that are typed in it, which a library would have drawn once the page was open. */
export function* splitAtTex(run: Run, loadsMathLibrary: boolean): Generator<Run> {
  const { text } = run;
  let done = 0;
  const search = /[$\\]/.test(text) ? new RegExp(DELIMITED_TEX, 'g') : undefined;
  for (let match = search?.exec(text); search && match; match = search.exec(text)) {
    const tex = texIn(match, loadsMathLibrary);
    if (tex === undefined) {
      search.lastIndex = match.index + 1;
    } else {
      yield { ...run, text: text.slice(done, match.index) };
      yield equation(readTex(tex));
      done = search.lastIndex;
    }
  }
  yield { ...run, text: text.slice(done) };
}

/** Word puts an equation on the clipboard inside a comment, and a picture of it after that. */
export function wordEquationIn(comment: string): { readonly text: string | undefined } | undefined {
  if (!comment.startsWith('[if gte msEquation')) return undefined;
  const source = comment.slice(comment.indexOf('>') + 1, comment.lastIndexOf('<![endif]'));
  // Closing an element of our own also closes any tag that Word's HTML leaves open.
  const math = parse(`<equation>${source.replaceAll('&nbsp;', ' ').replace(/\s+/g, ' ')}</equation>`, 'xml');
  return { text: math && readOmml(math) };
}
