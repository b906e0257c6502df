import type { ItemContent } from './worksheet.ts';

/** A capital "A" may be no article: "A minor". */
const withoutArticle = (text: string): string => text.trim().replace(/^(?:[Tt]he|an?) +/, '');

const withoutAccents = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize('NFC');

/** The model's answers get richer ones, from a tagger that is too large to load for typing. */
function plainVariants(answer: string): string[] {
  const wordings = [answer.trim(), withoutArticle(answer)];
  return [...new Set([...wordings, ...wordings.map(withoutAccents)])].slice(1);
}

/** The fields to change when the teacher types a new answer: the old one's plain variants give way to its own. */
export function retypedAnswer(item: ItemContent, answer: string): Pick<ItemContent, 'answer' | 'accepted'> {
  const stale = new Set([item.answer, ...plainVariants(item.answer)].map(withoutArticle));
  const kept = item.accepted.filter((variant) => !stale.has(withoutArticle(variant)));
  return { answer, accepted: [...new Set([...kept, ...plainVariants(answer)])] };
}
