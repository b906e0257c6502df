import temml from 'temml';
import { parse } from '../markup.ts';
import { readMathML } from './mathml.ts';

const LONGEST = 4000;

/** TeX between its delimiters. No alternative runs past its own opening delimiter, so a search takes linear time. */
export const DELIMITED_TEX = new RegExp(
  [
    String.raw`\$\$((?:[^$\\]|\\[^]){1,${LONGEST}})\$\$`,
    String.raw`\$((?:[^$\\]|\\[^]){1,${LONGEST}})\$(?!\d)`,
    String.raw`\\\(((?:[^\\]|\\[^()]){1,${LONGEST}})\\\)`,
    String.raw`\\\[((?:[^\\]|\\[^[\]]){1,${LONGEST}})\\\]`,
  ].join('|'),
);

const ONLY_IN_TEX = /\\[a-zA-Z]{2}|[\w})][_^][\w{\\+-]/;

/**
 * The TeX in a match of `DELIMITED_TEX`, unless the delimiters are prices or escaped brackets. `isExpected` says that
 * the document is of a kind in which `$x$` is an equation.
 */
export function texIn([, display, dollars, round, square]: RegExpExecArray, isExpected: boolean): string | undefined {
  const tex = display ?? dollars ?? round ?? square ?? '';
  const hasWords = /(?:^|\s)\p{L}{3,}[\s.,]|\s(?:or|to)\s/u.test(`${tex.replace(/\{[^{}]*\}/g, '')} `);
  if (display !== undefined) return isExpected || ONLY_IN_TEX.test(tex) || !hasWords ? tex : undefined;
  if (dollars !== undefined && /^\d/.test(tex) && (/\s$/.test(tex) || (hasWords && !tex.includes('\\'))))
    return undefined;
  if (ONLY_IN_TEX.test(tex)) return tex;
  if (square !== undefined) return tex.includes('=') ? tex : undefined;
  if (round !== undefined) return hasWords ? undefined : tex;
  return isExpected && (tex === tex.trim() || (tex.includes('=') && !hasWords)) ? tex : undefined;
}

/** The text of an equation, or undefined if it cannot be read. */
export function readTex(tex: string): string | undefined {
  if (tex.length > 2 * LONGEST) return undefined;
  let mathml: string;
  try {
    // In TeX a percent sign starts a comment, but "$50%$" was never meant so.
    const source = tex.replace(/(?<=\d ?)%/g, '\\%');
    mathml = temml.renderToString(source, { displayMode: true, throwOnError: true, maxExpand: 1000 });
  } catch {
    return undefined;
  }
  const math = parse(mathml, 'xml');
  return math && readMathML(math);
}
