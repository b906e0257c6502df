/** Puts a wrong choice into the form of the answer, so that grammar does not tell them apart. */

import { indefiniteArticle } from './articles.ts';
import { inflected } from './tagged.ts';

export type Article = '' | 'a' | 'the';

export interface Naming {
  readonly article: Article;
  /** Without its article, and with the capitals that it has in the middle of a sentence. */
  readonly core: string;
  readonly plural: boolean;
}

export function splitArticle(text: string): [Article, string] {
  const [, article = '', core = text] = /^(an?|the) (.+)$/i.exec(text) ?? [];
  return [article && article.toLowerCase() === 'the' ? 'the' : article ? 'a' : '', core];
}

export function withArticle(article: Article, core: string): string {
  if (article !== 'a') return article ? `the ${core}` : core;
  return `${indefiniteArticle(core)} ${core}`;
}

/** A term in the answer's number and with its article, or nothing where English does not allow that. */
export function inFormOf(answer: Naming, term: Naming): string | undefined {
  const counted = term.plural || term.article === 'a';

  if (answer.plural === term.plural) {
    if (answer.article === 'a' && !counted) return undefined;
    if (answer.article === '' && !answer.plural && term.article !== '') return undefined;
    return withArticle(answer.article, term.core);
  }
  // Only the last word is inflected, which is wrong for "law of demand".
  if (!counted || term.core.includes(' of ') || (!answer.plural && answer.article === '')) return undefined;
  const core = inflected(term.core, answer.plural);
  return core === term.core ? undefined : withArticle(answer.article, core);
}
