import type { Run } from './blocks.ts';
import { subscript, superscript } from './superscripts.ts';

/** Writes raised and lowered runs, equations and pictures as plain text, each of which depends on its neighbours. */
export function flatten(formatted: readonly Run[]): Run[] {
  const runs = joinScripts(formatted);
  const flat: Run[] = [];
  for (let index = 0, run = runs[0]; run; run = runs[++index]) {
    const before = flat.at(-1)?.text.slice(-12) ?? '';
    const [next, third] = [runs[index + 1], runs[index + 2]];
    const after = next?.text.slice(0, 12) ?? '';
    let { text } = run;
    if (run.script === 'raised' && /^[/⁄]$/.test(after) && third?.script === 'lowered') {
      text = `${/\d$/.test(before) ? ' ' : ''}${text}/${third.text}`;
      index += 2;
    } else if (run.script === 'raised') {
      text = raise(text, before, after);
    } else if (run.script === 'lowered') {
      text = subscript(text);
    } else if (run.kind === 'equation') {
      // Without the space, two and a half would be twenty-one halves.
      if (/\d$/.test(before) && /^\d+\//.test(text)) text = ` ${text}`;
      if (/\/\w+$/.test(text) && /^[\p{L}\d]/u.test(after)) text = `${text} `;
    } else if (run.kind === 'picture') {
      const standsForWords = /[\p{L}\d,=(] *$/u.test(before) && /^ *[\p{Ll}.,;=)]/u.test(after);
      if (!standsForWords && !/\d$|= ?$/.test(before)) text = ' ';
    }
    flat.push({ ...run, text });
  }
  return flat;
}

/** An exponent is often several runs, such as a minus in one font and a letter in italics. */
function joinScripts(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (run.script && last?.script === run.script) joined[joined.length - 1] = { ...last, text: last.text + run.text };
    else joined.push(run);
  }
  return joined;
}

function raise(text: string, before: string, after: string): string {
  if (/^(?:st|nd|rd|th)[\s.,]*$/i.test(text) && /(?:\d|\bn)$/.test(before)) return text;
  const isDegree = /^[oO]\s*$/.test(text) && /\d ?$/.test(before);
  return isDegree || (text === '0' && /\d ?$/.test(before) && /^[CF]\b/.test(after))
    ? `°${text.slice(1)}`
    : superscript(text);
}
