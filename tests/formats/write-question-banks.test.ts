import { XMLParser } from 'fast-xml-parser';
import { strFromU8, unzipSync } from 'fflate';
import { parse as parseGift } from 'gift-pegjs';
import { describe, expect, test } from 'vitest';
import { validateXML } from 'xmllint-wasm';
import { writeWorksheet } from '../../src/formats/write/write.ts';
import { choicesOf, type Item, promptOf } from '../../src/worksheet/worksheet.ts';
import { shownText } from './shown-text.ts';
import { forAwkwardWorksheets, item, oneLine, worksheetOf } from './worksheets.ts';

/** What a learning platform should hold after the import. */
function expected(item: Item) {
  const isChoice = item.kind === 'choice';
  return {
    prompt: promptOf(item),
    choices: isChoice ? choicesOf(item) : undefined,
    right: isChoice ? [item.answer] : [item.answer, ...item.accepted].map(oneLine),
  };
}

/** Moodle's own reading of a short answer: a bare star is a wildcard. */
const asMoodleMatches = (answer: string) =>
  answer
    .split(/(?<!\\)\*/)
    .map((part) => part.replaceAll('\\*', '*'))
    .join('(anything)');

const LISTS = ['question', 'answer', 'item', 'qtimetadatafield', 'response_label', 'varequal', 'resource'];
const xml = new XMLParser({
  ignoreAttributes: false,
  parseTagValue: false,
  isArray: (name) => LISTS.includes(name),
});

describe('GIFT', () => {
  test('reads back as it was written', () =>
    forAwkwardWorksheets('gift', (bytes, { items }) => {
      const read = parseGift(bytes.toString()).map(({ type, stem, choices }) => {
        const right = choices.filter((choice) => choice.isCorrect).map((choice) => choice.text.text);
        expect(choices.map((choice) => choice.weight)).toEqual(choices.map(() => null));
        return type === 'MC'
          ? { prompt: stem.text, choices: choices.map((choice) => choice.text.text), right }
          : { prompt: stem.text, choices: undefined, right: right.map(asMoodleMatches) };
      });
      // This parser squeezes white space.
      const squeezed = (value: unknown) => JSON.stringify(value, (_, v) => (typeof v === 'string' ? oneLine(v) : v));
      expect(squeezed(read)).toBe(squeezed(items.map(expected)));
    }));

  test('leaves out a short answer that would become a matching question', async () => {
    const items = [item({ answer: 'A -> B' }), item({ kind: 'choice', answer: 'A -> B' })];
    const { bytes, leftOut } = await writeWorksheet(worksheetOf(items), 'gift');
    expect(leftOut).toEqual([{ id: 'etna', number: 1, reason: expect.stringContaining('"->"') }]);
    expect(parseGift(strFromU8(bytes)).map(({ type }) => type)).toEqual(['MC']);
  });
});

test('Moodle XML reads back as it was written', () =>
  forAwkwardWorksheets('moodle', (bytes, { items }) => {
    const read = xml.parse(bytes).quiz.question.map((question) => {
      const isChoice = question['@_type'] === 'multichoice';
      const textOf = ({ text }) => (isChoice ? shownText(text) : asMoodleMatches(text));
      expect(question.name.text).toBeTruthy();
      return {
        prompt: shownText(question.questiontext.text),
        choices: isChoice ? question.answer.map(textOf) : undefined,
        right: question.answer.filter((answer) => answer['@_fraction'] === '100').map(textOf),
      };
    });
    expect(read).toEqual(items.map(expected));
  }));

test('QTI reads back as it was written, from the file that its manifest names', () =>
  forAwkwardWorksheets('qti', (bytes, { title, items }) => {
    const files = unzipSync(bytes);
    const open = (name: string) => xml.parse(strFromU8(files[name]));
    const [quiz, settings] = open('imsmanifest.xml').manifest.resources.resource;
    expect(quiz['@_type']).toBe('imsqti_xmlv1p2');
    expect(open(settings.file['@_href']).quiz.title).toBe(oneLine(title));

    const textOf = ({ material }) => shownText(material.mattext['#text']);
    const read = open(quiz.file['@_href']).questestinterop.assessment.section.item.map((question) => {
      const type = question.itemmetadata.qtimetadata.qtimetadatafield[0].fieldentry;
      const labels = question.presentation.response_lid?.render_choice.response_label;
      const right = question.resprocessing.respcondition.conditionvar.varequal.map((value) => value['#text']);
      expect(type).toBe(labels ? 'multiple_choice_question' : 'short_answer_question');
      return {
        prompt: textOf(question.presentation),
        choices: labels?.map(textOf),
        right: labels?.filter((label) => right.includes(label['@_ident'])).map(textOf) ?? right,
      };
    });
    expect(read).toEqual(items.map(expected));
  }));

test('libxml2 accepts every XML file, even when the text holds characters that XML forbids', async () => {
  const forbidden = 'a\0b\x08c\x0bd\ud800e\uffff <]]> & "';
  const fields = { question: forbidden, answer: forbidden, accepted: [`${forbidden}!`] };
  const worksheet = worksheetOf([item(fields), item({ ...fields, kind: 'choice' })], forbidden);
  const files = [(await writeWorksheet(worksheet, 'moodle')).bytes];
  for (const format of ['qti', 'docx', 'kahoot'] as const) {
    files.push(...Object.values(unzipSync((await writeWorksheet(worksheet, format)).bytes)));
  }
  const documents = files
    .filter((file) => file.length > 0)
    .map((file, n) => ({ fileName: `${n}.xml`, contents: file }));
  const { valid, rawOutput } = await validateXML({ xml: documents, normalization: 'format' });
  expect({ valid, rawOutput }).toEqual({ valid: true, rawOutput: '' });
});
