/** A hyphen at the end of a line may split "photo-synthesis" or belong to "well-known". The document is the dictionary. */

const COMPOUND_OPENINGS = /^(?:self|well|half|non|cross|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)$/;
const SUFFIXES = /^(?:ish|ness|ing|ings|sense|way|ways|es)$/;

type Joint = 'with space' | 'as is' | 'without hyphen';

/** Gives a function that says how one of these lines joins the next. */
export function lineJoiner(allLines: readonly string[]): (line: string, next: string) => Joint {
  const whole = allLines
    .join('\n')
    .toLowerCase()
    .replace(/(?<!\p{L})\p{L}+[-‐]\n\p{L}+/gu, ' ');
  const words = new Set(whole.match(/\p{L}+(?:-\p{L}+)*/gu));

  function keepsHyphen(head: string, tail: string): boolean {
    if (words.has(head + tail)) return false;
    if (words.has(`${head}-${tail}`) || head.includes('-') || tail.includes('-')) return true;
    if (COMPOUND_OPENINGS.test(head)) return !SUFFIXES.test(tail);
    return head.length > 3 && tail.length > 3 && words.has(head) && words.has(tail);
  }

  return (line, next) => {
    if (!/\S[-‐–—/]$/.test(line)) return 'with space';
    const head = /(\p{L}[\p{L}-]*)[-‐]$/u.exec(line.slice(-60))?.[1];
    const tail = /^\p{Ll}[\p{L}-]*/u.exec(next)?.[0];
    if (!head || !tail) return 'as is';
    // As in "pre- and post-war".
    if (/^(?:and|or)$/.test(tail) && !words.has(head.toLowerCase() + tail) && /^\S+ \S+-/.test(next))
      return 'with space';
    return keepsHyphen(head.toLowerCase(), tail.replace(/-$/, '')) ? 'as is' : 'without hyphen';
  };
}
