import { variantsOf } from './make/variants.ts';
import type { ItemContent } from './worksheet.ts';

/** A capital "A" may be no article: "A minor". */
const withoutArticle = (text: string): string => text.trim().replace(/^(?:[Tt]he|an?) +/, '');

function plainVariants(answer: string): string[] {
  const bare = withoutArticle(answer);
  return [...(bare === answer.trim() ? [] : [bare]), ...variantsOf(answer.trim(), undefined)];
}

/** The fields to change when the teacher types a new answer: the old one's plain variants give way to its own. */
export function retypedAnswer(item: ItemContent, answer: string): Pick<ItemContent, 'answer' | 'accepted'> {
  const stale = new Set([item.answer, ...plainVariants(item.answer)].map(withoutArticle));
  const kept = item.accepted.filter((variant) => !stale.has(withoutArticle(variant)));
  return { answer, accepted: [...new Set([...kept, ...plainVariants(answer)])] };
}
