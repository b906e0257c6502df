/** Questions and answers in SQuAD's layout. */

import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import * as z from 'zod/mini';
import { decodeText } from '../../formats/read/bytes.ts';
import { ReadError } from '../../formats/read/document.ts';
import type { Span } from '../../text/span.ts';
import { requireFile } from '../input.ts';

export interface Example {
  readonly id: string;
  readonly context: string;
  readonly question: string;
  readonly answer: Span;
  /** Every person's wording of the answer. */
  readonly accepted: readonly string[];
  /** Examples with the same key are about the same sentence. Absent where the file does not group them. */
  readonly sentence: number | undefined;
  /** HotpotQA's supporting sentences. */
  readonly support: readonly Span[];
}

const Answer = z.object({ text: z.string(), answer_start: z.int() });
const Entry = z.object({
  id: z.coerce.string(),
  question: z.string(),
  answers: z.array(Answer),
  sentence: z.optional(z.int()),
  support: z.optional(z.array(z.tuple([z.int(), z.int()]))),
});
const Paragraph = z.object({ context: z.string(), qas: z.array(Entry) });
const Layout = z.object({ data: z.array(z.object({ paragraphs: z.array(Paragraph) })) });

/** The answer that most people gave, and of those the shortest. */
function agreed(answers: readonly z.infer<typeof Answer>[]): z.infer<typeof Answer> | undefined {
  const votes = (answer: z.infer<typeof Answer>): number =>
    answers.filter(({ text, answer_start }) => text === answer.text && answer_start === answer.answer_start).length;
  return answers.toSorted((a, b) => votes(b) - votes(a) || a.text.length - b.text.length)[0];
}

function examplesOf({ context, qas }: z.infer<typeof Paragraph>): Example[] {
  // The files count code points, and JavaScript counts UTF-16 units.
  const characters = Array.from(context);
  const offset = (codePoints: number): number => characters.slice(0, codePoints).join('').length;
  return qas.flatMap(({ id, question, answers, sentence, support = [] }) => {
    const answer = agreed(answers);
    if (!answer || answer.answer_start < 0) return [];
    const start = offset(answer.answer_start);
    const spans = support.map(([from, to]) => ({ start: offset(from), end: offset(to) }));
    const [span, accepted] = [{ start, end: start + answer.text.length }, answers.map(({ text }) => text)];
    return [{ id, context, question, answer: span, accepted, sentence, support: spans }];
  });
}

function parsed(path: string, bytes: Buffer): unknown {
  try {
    return JSON.parse(decodeText(bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes));
  } catch (cause) {
    throw new ReadError(`${path} is not JSON, or is cut short: ${(cause as Error).message}`, { cause });
  }
}

/** The questions whose answer is a span of their paragraph. */
export async function readExamples(path: string): Promise<Example[]> {
  await requireFile(path);
  const result = Layout.safeParse(parsed(path, await readFile(path)));
  if (!result.success) {
    const place = result.error.issues[0]?.path.join('.') || 'data';
    throw new ReadError(`${path} is not in SQuAD's layout: "${place}" is missing or of the wrong type.`);
  }
  const examples = result.data.data.flatMap(({ paragraphs }) => paragraphs.flatMap(examplesOf));
  if (examples.length === 0) throw new ReadError(`${path} holds no question whose answer is a span of its paragraph.`);
  return examples;
}
