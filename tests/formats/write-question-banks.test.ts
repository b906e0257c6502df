import { strFromU8 } from 'fflate';
import { parse as parseGift } from 'gift-pegjs';
import { describe, expect, test } from 'vitest';
import { writeWorksheet } from '../../src/formats/write/write.ts';
import { runFormScript } from './form-app.ts';
import { qtiOf, xml } from './read-back.ts';
import { shownText } from './shown-text.ts';
import { EVERY_KIND, item, section, worksheetOf } from './worksheets.ts';

const SENTENCE = 'Mount Etna is on Sicily.';
const ALL_OF_THEM = item({ kind: 'choice', wrong: ['Crete', 'Malta', 'None of the above'] });
const WITH_BANK = worksheetOf([
  section({ wordBank: true }),
  item({ kind: 'blank' }),
  item({ kind: 'blank', cloze: 'Lava cools into ___.', answer: 'basalt', accepted: [] }),
]);

describe('Moodle XML', () => {
  const questions = async (worksheet, options) =>
    xml.parse(strFromU8((await writeWorksheet(worksheet, 'moodle', options)).bytes)).quiz.question;

  test('has each kind’s type and marks, the sentence as feedback, and a blank wide enough to type in', async () => {
    const read = await questions(EVERY_KIND);
    expect(read.map((each) => [each['@_type'], each.defaultgrade, shownText(each.generalfeedback.text)])).toEqual([
      ['shortanswer', '1', SENTENCE],
      ['multichoice', '1', SENTENCE],
      ['shortanswer', '1', SENTENCE],
      ['truefalse', '1', SENTENCE],
      ['matching', '3', ''],
      ['essay', '4', SENTENCE],
    ]);
    expect(read[2].questiontext.text).toMatch(/on _{25}\./);
  });

  test('shuffles when asked to, but never choices that refer to each other', async () => {
    const worksheet = worksheetOf([item({ kind: 'choice' }), ALL_OF_THEM]);
    const shuffles = async (options) =>
      (await questions(worksheet, options)).map(({ shuffleanswers }) => shuffleanswers);
    expect([await shuffles({}), await shuffles({ shuffle: true })]).toEqual([
      ['false', 'false'],
      ['true', 'false'],
    ]);
  });

  test('gives each blank its word bank', async () => {
    expect(shownText((await questions(WITH_BANK))[0].questiontext.text)).toMatch(/\nWord bank: basalt \/ Sicily$/);
  });
});

describe('GIFT', () => {
  test('has the sentence as feedback and a wide blank, and says that it has no marks', async () => {
    const { bytes, notes } = await writeWorksheet(EVERY_KIND, 'gift');
    const read = parseGift(strFromU8(bytes));
    expect(read.slice(0, 4).map(({ globalFeedback }) => globalFeedback.text)).toEqual(Array(4).fill(SENTENCE));
    expect(read[2].stem.text).toMatch(/on _{25}\./);
    expect(notes).toEqual([expect.stringContaining('questions 5 and 6')]);
  });

  test('leaves out a short answer that would become a matching question', async () => {
    const items = [item({ answer: 'A -> B' }), item({ kind: 'choice', answer: 'A -> B', wrong: ['B'] })];
    const { bytes, leftOut } = await writeWorksheet(worksheetOf(items), 'gift');
    expect(leftOut).toMatchObject([{ id: 'etna', number: 1, reason: expect.stringContaining('"->"') }]);
    expect(parseGift(strFromU8(bytes)).map(({ type }) => type)).toEqual(['MC']);
  });
});

describe('QTI', () => {
  test('has each kind’s type and marks, their total, and the sentence as feedback', async () => {
    const { type, settings, items } = qtiOf((await writeWorksheet(EVERY_KIND, 'qti')).bytes);
    expect([type, settings.title, settings.points_possible]).toEqual(['imsqti_xmlv1p2', EVERY_KIND.title, '11']);
    expect(items.map((each) => `${each.question_type} ${each.points_possible}`)).toEqual([
      'short_answer_question 1',
      'multiple_choice_question 1',
      'short_answer_question 1',
      'true_false_question 1',
      'matching_question 3',
      'essay_question 4',
    ]);
    const [{ itemfeedback, resprocessing }] = items;
    expect(shownText(itemfeedback.flow_mat.material.mattext['#text'])).toBe(SENTENCE);
    expect(resprocessing.respcondition[0].displayfeedback['@_linkrefid']).toBe(itemfeedback['@_ident']);
  });

  test('shuffles when asked to, or says why not', async () => {
    const write = (worksheet) => writeWorksheet(worksheet, 'qti', { shuffle: true });
    expect(qtiOf((await write(EVERY_KIND)).bytes).settings.shuffle_answers).toBe('true');
    const { bytes, notes } = await write(worksheetOf([ALL_OF_THEM]));
    expect([qtiOf(bytes).settings.shuffle_answers, notes.length]).toEqual(['false', 1]);
  });
});

describe('Google Forms', () => {
  test('makes a quiz with the marks, the passage and the sentences, and says what must be marked by hand', async () => {
    const { bytes, notes } = await writeWorksheet(EVERY_KIND, 'forms', { withPassage: true });
    const form = runFormScript(strFromU8(bytes));
    expect(form).toMatchObject({
      title: EVERY_KIND.title,
      IsQuiz: true,
      logged: [expect.stringContaining('https://')],
    });
    expect(form.items[0].HelpText).toContain('Lava cools into basalt.');
    expect(form.items.reduce((sum, { Points = 0 }) => sum + Points, 0)).toBe(11);
    expect(form.items[2].FeedbackForIncorrect.Text).toBe(SENTENCE);
    expect(notes).toEqual([expect.stringContaining('questions 1 and 3')]);
  });

  test('makes a blank with a word bank a list that marks itself', async () => {
    const { bytes, notes } = await writeWorksheet(WITH_BANK, 'forms');
    const rights = runFormScript(strFromU8(bytes)).items.map(({ Choices }) => Choices.filter(({ isRight }) => isRight));
    expect([rights.flat().map(({ text }) => text), notes]).toEqual([['Sicily', 'basalt'], []]);
  });
});
