import { indefiniteArticle } from '../english/articles.ts';
import { capitalised } from '../english/words.ts';
import { tidy } from '../text/clean.ts';
import type { Span } from '../text/span.ts';
import { GAP } from './worksheet.ts';

/** Words that tie a sentence to the one before it, which the student does not see. */
const LINK =
  /^(?:(?:However|Therefore|Thus|Hence|Indeed|Instead|Also|Moreover|Furthermore|Additionally|Conversely|Similarly|Likewise|Meanwhile|Consequently|Finally|Ultimately|Nevertheless|For (?:example|instance)|In (?:addition|fact|short|contrast|other words|turn)|As a result|On the other hand),|But|And|Yet) /;

/** A stand-in for the gap while the sentence is tidied. No text holds it, since it is not a character. */
const MARK = '\uffff';

/** The sentence with a gap in the answer's place. */
export function clozeOf(text: string, sentence: Span, answer: Span): string {
  const marked = tidy(text.slice(sentence.start, answer.start) + MARK + text.slice(answer.end, sentence.end));
  const alone = LINK.test(marked) ? capitalised(marked.replace(LINK, '')) : marked;
  // "An" would tell the answer's first letter.
  return alone
    .replace(/_{3,}/g, '…')
    .replace(new RegExp(`(?<=^|\\s)([Aa])n? (?=${MARK})`), '$1(n) ')
    .replace(MARK, GAP);
}

/** A gap as a teacher may type it. */
export const TYPED_GAP = /_{3,}/;

/** The whole sentence again, with these words in its gap. */
export function withGapFilled(cloze: string, words: string): string {
  return cloze.replace(/(?:\b([Aa])\(n\) )?_{3,}/, (_, article: string | undefined, at: number) => {
    if (article) return `${article}${indefiniteArticle(words).slice(1)} ${words}`;
    return at === 0 && !/^\p{Ll}+\p{Lu}/u.test(words) ? capitalised(words) : words;
  });
}
