/**
 * Reads each export back with a parser that is not ours, into one form: a `prompt`, any `choices`, and what is marked
 * `right`. `expectMarks` then compares that with the same form taken from the editor.
 */

import assert from 'node:assert/strict';
import { parse as parseCsv } from 'csv-parse/sync';
import ExcelJS from 'exceljs';
import { XMLParser } from 'fast-xml-parser';
import { strFromU8, unzipSync } from 'fflate';
import { parse as parseGift } from 'gift-pegjs';
import { DomUtils, parseDocument } from 'htmlparser2';
import mammoth from 'mammoth';
import { unguardCell } from '../../src/formats/write/formula-guard.ts';
import { runFormScript } from './form-app.ts';
import { shownText } from './shown-text.ts';

const VERDICTS = ['True', 'False'];
const LISTS =
  'question answer subquestion item qtimetadatafield response_lid response_label respcondition varequal resource';

export const xml = new XMLParser({
  ignoreAttributes: false,
  parseTagValue: false,
  isArray: (name) => LISTS.split(' ').includes(name),
});

const oneLine = (text) => text.replace(/\s+/g, ' ').trim();
const pair = (term, definition) => `${oneLine(term)} ⇒ ${oneLine(definition)}`;
const all = (name, within) => DomUtils.getElementsByTagName(name, within);
const textOf = (element) => shownText(DomUtils.getInnerHTML(element));

/** Moodle's own reading of a short answer: a bare star is a wildcard. */
const asMoodleMatches = (answer: string) =>
  answer
    .split(/(?<!\\)\*/)
    .map((part) => part.replaceAll('\\*', '*'))
    .join('(anything)');

/** gift-pegjs leaves its own stand-ins for escaped characters in the right side of a pair. */
const restored = (text) => text.replace(/&&(\d{3});/g, (_, code) => String.fromCharCode(Number(code)));

export async function rowsOf(bytes, first, columns) {
  const [sheet] = (await new ExcelJS.Workbook().xlsx.load(Buffer.from(bytes))).worksheets;
  const rows = sheet.getRows(first, sheet.rowCount - first + 1) ?? [];
  return rows.map((row) => [...columns].map((column) => row.getCell(column).value));
}

export function qtiOf(bytes) {
  const files = unzipSync(bytes);
  const open = (name: string) => xml.parse(strFromU8(files[name]));
  const [quiz, settings] = open('imsmanifest.xml').manifest.resources.resource;
  const items = open(quiz.file['@_href']).questestinterop.assessment.section.item ?? [];
  const metadata = ({ itemmetadata }) =>
    Object.fromEntries(itemmetadata.qtimetadata.qtimetadatafield.map((each) => [each.fieldlabel, each.fieldentry]));
  return {
    type: quiz['@_type'],
    settings: open(settings.file['@_href']).quiz,
    items: items.map((item) => ({ ...item, ...metadata(item) })),
  };
}

export async function paperOf(format, bytes) {
  return format === 'print' ? strFromU8(bytes) : (await mammoth.convertToHtml({ buffer: Buffer.from(bytes) })).value;
}

/** Marks the first sheet of a paper by the first key, as a teacher would: by number and by letter. */
export function markPaper(html) {
  const page = parseDocument(html);
  const keyStart = all('h1', page).find((heading) => textOf(heading).startsWith('Answer key'));
  const isInKey = (element) => Boolean(DomUtils.compareDocumentPosition(element, keyStart) & 4);
  const entries = all('li', page).filter(
    (entry) =>
      entry.parent.name === 'ol' &&
      !all('td', page)
        .concat(all('li', page))
        .some((outer) => outer !== entry && all('li', outer.children).includes(entry)),
  );
  const [asked, keyed] = [entries.filter((entry) => !isInKey(entry)), entries.filter(isInKey)];
  assert.equal(keyed.length, asked.length);
  const opening = ({ children }) =>
    textOf(children[0].name === 'p' ? children[0] : { children: children.filter(({ name }) => name !== 'ol') });
  const unmarked = (text) => text.replace(/\s\[\d+\smarks?\]$/, '');
  return asked.map((entry, n) => {
    const prompt = unmarked(opening(entry));
    const key = unmarked(opening(keyed[n]));
    const table =
      all('table', entry)[0] ?? (entry.next ? undefined : entry.parent.next?.name === 'table' && entry.parent.next);
    if (table) {
      const rows = all('tr', table).map((row) => all('td', row).map(textOf));
      const terms = rows.map((cells) => (cells.length > 2 ? cells[1] : cells[0].replace(/^_+ +/, '')));
      return {
        prompt,
        right: key.split(', ').map((name, row) => pair(terms[row], rows[name.charCodeAt(0) - 65].at(-1))),
      };
    }
    const choices = all('li', entry.children).map(textOf);
    if (choices.length === 0) return { prompt, right: [key] };
    const right = choices[key.charCodeAt(0) - 65];
    assert.equal(key.slice(3), right);
    return { prompt, choices, right: [right] };
  });
}

const byPlace = (prompt, cells, places) => {
  const choices = cells.filter(Boolean);
  return { prompt, choices, right: places.map((place) => choices[place - 1]) };
};

const READERS = {
  gift: (bytes) =>
    (strFromU8(bytes) ? parseGift(strFromU8(bytes)) : [])
      .filter(({ type }) => type !== 'Description')
      .map(({ type, stem: { text: prompt }, choices = [], matchPairs, isTrue, globalFeedback }) => {
        if (type === 'TF') return { prompt, choices: VERDICTS, right: [isTrue ? 'True' : 'False'] };
        if (type === 'Matching')
          return { prompt, right: matchPairs.map((each) => pair(restored(each.subanswer), each.subquestion.text)) };
        if (type === 'Essay') return { prompt, right: [globalFeedback?.text ?? ''] };
        assert(choices.every(({ weight }) => weight === null));
        const right = choices.filter(({ isCorrect }) => isCorrect).map(({ text }) => text.text);
        return type === 'MC'
          ? { prompt, choices: choices.map(({ text }) => text.text), right }
          : { prompt, right: right.map(asMoodleMatches) };
      }),

  moodle: (bytes) =>
    (xml.parse(strFromU8(bytes)).quiz.question ?? [])
      .filter((question) => question['@_type'] !== 'description')
      .map(({ '@_type': type, questiontext, answer = [], subquestion, graderinfo }) => {
        const prompt = shownText(questiontext.text);
        const right = answer.filter((each) => each['@_fraction'] === '100').map(({ text }) => text);
        if (type === 'truefalse')
          return { prompt, choices: VERDICTS, right: right.map((text) => ({ true: 'True', false: 'False' })[text]) };
        if (type === 'matching')
          return { prompt, right: subquestion.map((each) => pair(each.answer[0].text, shownText(each.text))) };
        if (type === 'essay') return { prompt, right: [shownText(graderinfo.text)] };
        if (type === 'shortanswer') return { prompt, right: right.map(asMoodleMatches) };
        return { prompt, choices: answer.map(({ text }) => shownText(text)), right: right.map(shownText) };
      }),

  qti: (bytes) =>
    qtiOf(bytes)
      .items.filter(({ question_type }) => question_type !== 'text_only_question')
      .map(({ question_type: type, presentation, resprocessing, itemfeedback }) => {
        const text = ({ material: { mattext } }) =>
          mattext['@_texttype'] === 'text/html' ? shownText(mattext['#text']) : mattext['#text'];
        const prompt = text(presentation);
        const scoring = resprocessing.respcondition
          .filter(({ setvar }) => setvar)
          .flatMap(({ conditionvar }) => conditionvar.varequal);
        const rightIn = (list) =>
          list.render_choice.response_label
            .filter((label) =>
              scoring.some((value) => value['@_respident'] === list['@_ident'] && value['#text'] === label['@_ident']),
            )
            .map(text);
        if (type === 'essay_question') return { prompt, right: [itemfeedback ? text(itemfeedback.flow_mat) : ''] };
        if (type === 'short_answer_question') return { prompt, right: scoring.map((value) => value['#text']) };
        const lists = presentation.response_lid;
        if (type === 'matching_question')
          return { prompt, right: lists.map((list) => pair(rightIn(list).join(), text(list))) };
        return { prompt, choices: lists[0].render_choice.response_label.map(text), right: rightIn(lists[0]) };
      }),

  kahoot: async (bytes) =>
    (await rowsOf(bytes, 9, 'BCDEFH')).map(([prompt, ...cells]) => byPlace(prompt, cells.slice(0, 4), [cells[4]])),

  wayground: async (bytes) =>
    (await rowsOf(bytes, 3, 'ABHKCDEFG')).map(([prompt, type, place, explanation, ...options]) => {
      if (type === 'Multiple Choice') return byPlace(prompt, options, [place]);
      return { prompt, right: type === 'Open-Ended' ? [explanation ?? ''] : options.filter(Boolean) };
    }),

  blooket: (bytes) =>
    parseCsv(Buffer.from(bytes), { from: 3 }).map(([, prompt, ...cells]) => {
      const { choices, right } = byPlace(prompt, cells.slice(0, 4), cells[5].split(','));
      return cells[7] === 'typing' ? { prompt, right } : { prompt, choices, right };
    }),

  forms(bytes) {
    const read = [];
    for (const { type, Title, Choices, GeneralFeedback } of runFormScript(strFromU8(bytes)).items) {
      const right = Choices?.filter(({ isRight }) => isRight).map(({ text }) => text);
      const prompt = /^\d+\. (.*)/s.exec(Title)?.[1];
      if (type === 'addListItem') read.at(-1).right.push(pair(right.join(), Title));
      else if (type === 'addMultipleChoiceItem') read.push({ prompt, choices: Choices.map(({ text }) => text), right });
      else if (type === 'addSectionHeaderItem') read.push({ prompt, right: [] });
      else read.push({ prompt, feedback: GeneralFeedback?.Text ?? '' });
    }
    return read.filter(({ right }) => right?.length !== 0);
  },

  html: (bytes) =>
    all('fieldset', parseDocument(strFromU8(bytes))).map((fieldset) => {
      const prompt = textOf(all('legend', fieldset)[0]).replace(/^\d+\. | \[\d+ marks\]$/g, '');
      const key = JSON.parse(fieldset.attribs['data-key']);
      const labels = all('label', fieldset);
      if (all('select', fieldset).length > 0) {
        const termIn = (label, value) => textOf(all('option', label).find(({ attribs }) => attribs.value === value));
        return {
          prompt,
          right: labels.map((label, n) => pair(termIn(label, key[n][0]), DomUtils.textContent(label.children[0]))),
        };
      }
      if (labels.length > 0) return byPlace(prompt, labels.map(textOf), [Number(key[0][0]) + 1]);
      return { prompt, right: key[0] ?? [textOf(all('b', fieldset)[0])] };
    }),

  csv(bytes) {
    const rows = parseCsv(Buffer.from(bytes), { bom: true, columns: true, cast: unguardCell }).filter(
      ({ number }) => number,
    );
    return [...new Set(rows.map(({ number }) => number))].map((number) => {
      const own = rows.filter((row) => row.number === number);
      const [{ kind, question, cloze, answer, accepted, ...cells }] = own;
      if (kind === 'matching') return { right: own.map((row) => pair(row.answer, row.question)) };
      const choices = kind === 'truefalse' ? VERDICTS : [1, 2, 3, 4].map((n) => cells[`choice ${n}`]).filter(Boolean);
      const right = [answer, ...accepted.split('\n')].filter(Boolean);
      return { prompt: kind === 'blank' ? cloze : question, choices: choices.length > 0 ? choices : undefined, right };
    });
  },

  json: (bytes) =>
    JSON.parse(strFromU8(bytes)).questions.map(({ kind, question: prompt, answer, accepted = [], choices, pairs }) => ({
      prompt,
      choices: kind === 'truefalse' ? VERDICTS : choices,
      right: pairs?.map(({ term, definition }) => pair(term, definition)) ?? [answer, ...accepted],
    })),

  print: async (bytes) => markPaper(await paperOf('print', bytes)),
  docx: async (bytes) => markPaper(await paperOf('docx', bytes)),
};

export const CARD_READERS = {
  anki: (bytes) =>
    parseCsv(Buffer.from(bytes), { delimiter: '\t', comment: '#', comment_no_infix: true }).map((note) =>
      note.map(shownText),
    ),
  quizlet: (bytes) => parseCsv(Buffer.from(bytes), { delimiter: '\t', quote: false }),
};

/** What a format holds of a question on screen, where that is less than all. */
function narrowed(format, { kind, prompt, choices, right, pairs }) {
  const isTyped = kind === 'short' || kind === 'blank';
  const isPaper = format === 'print' || format === 'docx';
  if (pairs)
    return {
      prompt: format === 'csv' ? undefined : prompt,
      right: pairs.map(({ term, definition }) => pair(term, definition)),
    };
  if (isPaper && kind !== 'choice') return { prompt, right: [right[0] || 'Answers will vary.'] };
  if (format === 'forms' && !choices) return { prompt, feedback: right[0] };
  if (format === 'kahoot' && isTyped) return { prompt, right: right.slice(0, 1) };
  if (format === 'html' && !right[0])
    return { prompt, right: right.length > 1 ? right.slice(1) : ['answers will vary'] };
  return { prompt, choices, right: right.slice(0, { blooket: 4, wayground: 5 }[format]) };
}

function tidied({ prompt, choices, right = [] }) {
  return {
    prompt: prompt && oneLine(prompt).replace(/_{3,}/g, '_____'),
    choices: choices?.map(oneLine),
    right: right.map(oneLine).filter(Boolean).sort(),
  };
}

function cardsOf({ kind, prompt, choices, right, pairs }) {
  if (pairs) return pairs.map(({ term, definition }) => [term, definition]);
  if (kind === 'truefalse') return [[`True or false? ${prompt}`, right[0]]];
  const lettered = choices?.map((choice, place) => `${'ABCD'[place]}. ${choice}`) ?? [];
  return [[[prompt, ...lettered].join(' '), lettered[choices?.indexOf(right[0])] ?? right[0]]];
}

/** `screen` is what `onScreen` gives. Every question must be in the file and marked as shown, or be listed as left out. */
export async function expectMarks(format, { bytes, leftOut }, screen) {
  assert(leftOut.every(({ reason }) => reason));
  const held = screen.filter(({ id }) => !leftOut.some((each) => each.id === id));
  if (format in CARD_READERS) {
    const sides = (card) => card.map((side) => oneLine(side).replace(/^False\. .*/, 'False'));
    return assert.deepEqual(CARD_READERS[format](bytes).map(sides), held.flatMap(cardsOf).map(sides));
  }
  let read = await READERS[format](bytes);
  // These two also hold unfinished questions, which nobody is marked on.
  if (format === 'json') read = read.filter((_, n) => screen[n].number);
  const finished = held.filter(({ number }) => number);
  const expected = finished.map((shown) => narrowed(format, shown));
  for (const [n, { feedback }] of expected.entries()) {
    if (feedback) assert(oneLine(read[n].feedback).startsWith(oneLine(`Answer: ${feedback}`)));
    if (format !== 'kahoot' || finished[n].choices) continue;
    // Its added choices are not on screen, but none may be an answer that the screen accepts.
    assert.equal(read[n].choices.filter((choice) => finished[n].right.map(oneLine).includes(choice)).length, 1);
    read[n].choices = undefined;
  }
  assert.deepEqual(read.map(tidied), expected.map(tidied));
}
