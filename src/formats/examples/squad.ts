/** Examples in SQuAD's JSON: nested as it was published, or a record a question as Hugging Face's datasets save it. */

import { z } from 'zod';
import { ReadError } from '../read/document.ts';
import { type ExampleSet, type RawExample, validate } from './example.ts';

// The page's content security policy forbids the code that Zod would generate.
z.config({ jitless: true });

const start = z.number().optional();
const Asked = z.object({
  question: z.string().default(''),
  answers: z
    .union([
      z.array(z.object({ text: z.string(), answer_start: start })),
      z
        .object({ text: z.array(z.string()), answer_start: z.array(start).default([]) })
        .transform((lists) => lists.text.map((text, i) => ({ text, answer_start: lists.answer_start[i] }))),
    ])
    .default([]),
});
const Nested = z.object({
  data: z.array(z.object({ paragraphs: z.array(z.object({ context: z.string(), qas: z.array(Asked) })) })),
});
const Flat = z.array(Asked.extend({ context: z.string() }));

export function readSquad(text: string): ExampleSet {
  const rawExamples = recordsIn(parse(text)).map(({ context, question, answers: [answer] }, i): RawExample => {
    // Python counts code points, and JavaScript UTF-16 units.
    const at = answer?.answer_start;
    const start = at && /[\ud800-\udbff]/.test(context) ? [...context].slice(0, at).join('').length : at;
    return { where: `Question ${i + 1}`, passage: context, question, answer: answer?.text ?? '', start };
  });
  return validate(rawExamples);
}

function parse(text: string): unknown {
  try {
    const lines = text.trim().split(/(?<=\})\s*\n(?=\{)/);
    return lines.length > 1 ? lines.map((line) => JSON.parse(line)) : JSON.parse(text);
  } catch (error) {
    throw new ReadError(`This JSON is damaged or cut short: ${(error as Error).message}.`);
  }
}

function recordsIn(json: unknown): z.infer<typeof Flat> {
  const result = Array.isArray(json) ? Flat.safeParse(json) : Nested.safeParse(json);
  if (!result.success) {
    const path = result.error.issues[0]?.path.join('.');
    throw new ReadError(`This JSON is not in SQuAD's form: “${path}” is missing or of the wrong kind.`);
  }
  if (Array.isArray(result.data)) return result.data;
  const paragraphs = result.data.data.flatMap((article) => article.paragraphs);
  return paragraphs.flatMap(({ context, qas }) => qas.map((asked) => ({ ...asked, context })));
}
