import { figureIn } from '../../english/numbers.ts';
import { mentions } from '../../english/words.ts';
import { hashedRandom } from '../hashed-random.ts';
import type { Setting } from './setting.ts';

/** A year from the text is near enough to be mistaken for the answer within this many. */
const NEAR_YEARS = 60;

/** "Five out of three" is not. */
function isPossible(choice: string): boolean {
  const [part, whole] = choice.split(/ out of (?:every )?| in every /).map((words) => figureIn(words)?.value);
  return part === undefined || whole === undefined || part < whole;
}

/**
 * The answer with other numbers in it, best first: the text's own, then near ones.
 * Those are drawn by chance from both sides, or the right one would always be in the middle.
 */
export function wrongNumbers({ written, answer, own, near }: Setting, question: string): string[] {
  const figure = figureIn(written);
  if (!figure) return [];
  const shape = figureIn(answer.core)?.shape;
  const fromText = near
    .filter((sentence) => sentence !== own)
    .flatMap(({ nouns }) => nouns.flatMap((phrase) => (phrase.sort === 'number' && figureIn(phrase.core)) || []))
    .filter((other) => other.shape === shape && other.notation === figure.notation && figure.contradicts(other.value))
    .map((other) => other.value)
    .filter((value) =>
      figure.isYear ? Math.abs(value - figure.value) <= NEAR_YEARS : Math.abs(Math.log(value / figure.value)) < 2,
    );
  const draw = (value: number): number => hashedRandom(value, answer.sentence.text);
  const nearby = figure.near.toSorted((a, b) => draw(a) - draw(b));
  // A sentence's other numbers may be right too, as the far end of "from 1877 to 1890" is.
  const taken = `${question} ${answer.sentence.text}`;
  return [...new Set([...fromText, ...nearby].map(figure.write))].filter(
    (choice) => !mentions(taken, choice) && isPossible(choice),
  );
}
