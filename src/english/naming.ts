/** A name or term apart from its article. */

import { indefiniteArticle } from './articles.ts';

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
