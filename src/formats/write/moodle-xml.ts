import { hasFixedOrder } from '../../worksheet/letters.ts';
import type { Group, Listed } from '../../worksheet/outline.ts';
import { asHtml, type Markup, markup, xmlFile } from './markup.ts';
import { moodlePrompt, withoutWildcards } from './moodle.ts';
import { bankName, sectionText, sentenceOf, unmarkable, type Writer } from './writer.ts';

const TYPES = {
  short: 'shortanswer',
  blank: 'shortanswer',
  choice: 'multichoice',
  truefalse: 'truefalse',
  matching: 'matching',
  open: 'essay',
} as const;

export const writer: Writer = {
  objection: unmarkable,
  write({ groups }, { shuffle = false }) {
    const all = groups.flatMap((group) => [
      ...description(group),
      ...group.questions.map((each) => question(each, shuffle)),
    ]);
    return xmlFile(markup`<quiz>${all}\n</quiz>`);
  },
};

function htmlField(name: string, text: string): Markup {
  return markup`
    <${name} format="html"><text>${text && `<p>${asHtml(text)}</p>`}</text></${name}>`;
}

function description(group: Group): Markup[] {
  const text = sectionText(group);
  if (!text) return [];
  return [
    markup`
  <question type="description">
    <name><text>${bankName(`(${text})`, group.questions[0]?.number)}</text></name>${htmlField('questiontext', text)}
  </question>`,
  ];
}

function question(asked: Listed, shuffle: boolean): Markup {
  const texts = [htmlField('questiontext', moodlePrompt(asked)), htmlField('generalfeedback', sentenceOf(asked))];
  return markup`
  <question type="${TYPES[asked.kind]}">
    <name><text>${bankName(asked.prompt, asked.number)}</text></name>${texts}
    <defaultgrade>${asked.marks}</defaultgrade>${answers(asked, shuffle)}
  </question>`;
}

function answers(asked: Listed, shuffle: boolean): Markup {
  switch (asked.kind) {
    case 'choice':
      return markup`
    <single>true</single>
    <shuffleanswers>${String(shuffle && !hasFixedOrder(asked.choices))}</shuffleanswers>
    <answernumbering>ABCD</answernumbering>${asked.choices.map((text, n) => answer(asHtml(text), 'html', n === asked.right))}`;
    case 'truefalse':
      return markup`${[true, false].map((value) => answer(String(value), 'moodle_auto_format', value === asked.isTrue))}`;
    case 'matching':
      // The terms go in the drop-down lists, which have no room for a definition.
      return markup`
    <shuffleanswers>true</shuffleanswers>${asked.pairs.map(
      ({ term, definition }) => markup`
    <subquestion format="html"><text>${asHtml(definition)}</text><answer><text>${term}</text></answer></subquestion>`,
    )}`;
    case 'open':
      // Moodle's own form offers boxes in steps of five lines.
      return markup`
    <responseformat>editor</responseformat>
    <responserequired>1</responserequired>
    <responsefieldlines>${Math.max(1, Math.ceil(asked.lines / 5)) * 5}</responsefieldlines>${htmlField('graderinfo', asked.answer)}`;
    default:
      return markup`
    <usecase>0</usecase>${asked.answers.map((text) => answer(withoutWildcards(text), 'plain_text', true))}`;
  }
}

function answer(text: string, format: string, isRight: boolean): Markup {
  return markup`
    <answer fraction="${isRight ? 100 : 0}" format="${format}"><text>${text}</text></answer>`;
}
