import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/decode/settings.ts';
import { languageNote } from '../../src/question/language.ts';
import { wordF1 } from '../../src/text/english.ts';
import { textAt } from '../../src/text/span.ts';
import { marked, shippedEngine } from '../engine.ts';

async function open(written) {
  const { text, span } = marked(written);
  return (await shippedEngine()).open(text, span);
}

async function ask(written, settings = {}) {
  const asker = await open(written);
  const [best] = await asker.ask({ ...DEFAULT_SETTINGS, ...settings });
  asker.dispose();
  return best.question;
}

const CANAL = 'The Erie Canal joined the Hudson River to the Great Lakes. Its first boats carried flour to «New York».';

test('a highlight is a position, not a search for its text', async () => {
  const asker = await open('Ravi sold 12 apples on Monday. On Friday he picked «12» pears.');
  expect(asker.answer).toEqual({ start: 51, end: 53 });
  const [{ question }] = await asker.best(DEFAULT_SETTINGS);
  expect(question).toMatch(/pears|pick|Friday/);
});

test('after 3,000 words, a paragraph gives the question that it gives alone', async () => {
  const before = 'Rivers carry silt down to the sea every spring. Farmers plant rice there.\n\n'.repeat(240);
  expect(await ask(before + CANAL)).toBe(await ask(CANAL));
});

test.each(['🌋🌋 Mount Etna is on «Sicily».', 'A caf\u00e9 stands on «Sicily».', 'A cafe\u0301 stands on «Sicily».'])(
  'the highlight stays on its word in %s',
  async (written) => {
    expect(textAt(marked(written).text, (await open(written)).answer)).toBe('Sicily');
    expect(await ask(written)).toMatch(/Etna|caf\u00e9/);
  },
);

test('names keep their accents', async () => {
  const written = 'Émilie du Châtelet translated the Principia in «1749».';
  expect(await ask(written, { keep: ['emilie du chatelet'] })).toContain('Émilie du Châtelet');
});

test('copied pieces keep their case and spacing, at any length', async () => {
  const asker = await open("NASA's 1,200-kg probe (built for $3.5 million) measured CO₂ on «Venus».");
  const questions = [...(await asker.askLengths([8, 14, 22], DEFAULT_SETTINGS)).values()].flat().map((q) => q.question);
  const [kept] = await asker.ask({ ...DEFAULT_SETTINGS, keep: ['1,200 - kg probe'] });
  expect(kept.question).toContain('1,200-kg probe');
  expect(questions.length).toBeGreaterThanOrEqual(3);
  for (const question of questions) expect(question).not.toMatch(/1, 200|3\. 5|\$ |##|\[UNK\]|nasa|co₂| ' /);
});

test.each(['J. R. R. Tolkien', 'Bora Bora', '$1,000,000'])('the ban on repeats lets %s be copied', async (run) => {
  const written = 'J. R. R. Tolkien never saw Bora Bora, and left $1,000,000 in «1973».';
  expect(await ask(written, { keep: [run] })).toContain(run);
});

test('text pasted from a PDF gives the question that clean text gives', async () => {
  const clean = 'The first stage of photosynthesis needs chlorophyll. It takes place in «the thylakoids» of a leaf.';
  const pasted =
    'The ﬁrst stage of photo-\nsynthesis needs chloro\u00adphyll.[4]\nIt takes\u00a0place in «the thylakoids»\nof a leaf.';
  expect(await ask(pasted)).toBe(await ask(clean));
});

test('a list item is asked about alone, and capitals do not make the question shout', async () => {
  expect(await ask('Rivers\n• The Nile flows through «Egypt»\n• The Seine crosses Paris')).not.toMatch(/Seine|Paris|•/);
  const question = await ask('THE NILE FLOWS THROUGH «EGYPT» TO THE SEA.', { keep: ['the nile'] });
  expect(question).toContain('Nile');
  expect(question).not.toMatch(/[A-Z]{2}/);
});

test('a whole long sentence is an answer, even with no text around it', async () => {
  const crops = 'wheat from the northern plains, barley from the dry hills, rice from the wet valleys, ';
  const written = `«The farmers of the kingdom paid their taxes in ${crops.repeat(4)}and in days of work on the roads».`;
  expect(await ask(written)).toMatch(/[?.]$/);
});

describe('a plain message says what to highlight for', () => {
  test.each([
    ['a whole short sentence', '«Mitochondria make ATP».', /too little text/],
    ['one word in all', '«Mitochondria»', /too little text/],
    ['a whole paragraph', `«${'Cells need energy to live and to grow. '.repeat(15)}»`, /too long/],
    ['punctuation', 'Cells need energy«, »and water.', /no word/],
    ['nothing', 'Cells need «»energy.', /no word/],
  ])('%s', async (_, written, cause) => {
    const error = await open(written).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'AskError', message: expect.stringMatching(cause) });
    expect(error.message).toMatch(/Highlight just the answer/);
  });
});

test.each(['La capital de España es «Madrid» y tiene muchos habitantes.', '«北京»是中国的首都，也是一座很大的城市。'])(
  'another language is refused, and has no suggested answers: %s',
  async (written) => {
    await expect(open(written)).rejects.toThrow(/reads English/);
    expect(await (await shippedEngine()).suggest(marked(written).text)).toEqual([]);
  },
);

test('a text gets a note on its language only if none of it is English', () => {
  const spanish = 'La capital de España es Madrid y tiene muchos habitantes.';
  expect(languageNote(spanish)).toMatch(/reads English/);
  expect(['', `${spanish}\n\n${marked(CANAL).text}`].map(languageNote)).toEqual([undefined, undefined]);
});

test('each paragraph has its own language, and a short list item takes that of the text around it', async () => {
  const english = 'The great apes live in the forests of Africa and Asia, where they eat fruit and leaves.';
  const spanish = 'Los grandes simios viven en los bosques de «África», donde comen frutas y hojas durante el día.';
  await expect(open(`${english}\n\n${spanish}\n\n${english}`)).rejects.toThrow(/reads English/);
  expect((await open(`${english}\n• Pan troglodytes et «Pan paniscus» sensu lato\n\n${english}`)).answer).toBeDefined();
});

test('a sentence with an unreadable mark is not asked about, suggested or copied from', async () => {
  const [broken, whole] = ['Newton showed [unreadable equation] in «1687».', 'Newton was born in «1643».'];
  const plain = (written) => marked(written).text;
  await expect(open(`${broken} ${plain(whole)}`)).rejects.toThrow(/could not be read from the file/);
  expect(await ask(`${plain(broken)} ${whole}`)).toBe(await ask(whole));
  const text = `${plain(broken)} Isaac Newton was born in Lincolnshire in 1643.`;
  const starts = (await (await shippedEngine()).suggest(text)).map(({ start }) => start);
  expect(starts.length).toBeGreaterThan(0);
  expect(Math.min(...starts)).toBeGreaterThan(plain(broken).length);
});

test('a fraction is one word, and an exponent is not a further digit', async () => {
  expect((await open('Water covers about «7»/10 of the surface.')).answer).toEqual({ start: 19, end: 23 });
  expect([wordF1('10³', '103'), wordF1('CO₂', 'CO2')]).toEqual([0, 1]);
});

test('markup and special tokens in a passage stay text', async () => {
  const written = 'The tag <img src=x onerror=alert(1)> and the word [MASK] were typed by «Ravi», with =1+1 [SEP].';
  expect(await ask(written, { keep: ['[MASK]'] })).toContain('[MASK]');
});

test('"Another", five times, gives five different questions', async () => {
  const asker = await open(CANAL);
  const seen = [(await asker.ask(DEFAULT_SETTINGS))[0].question];
  for (let i = 0; i < 5; i++) seen.push((await asker.another(DEFAULT_SETTINGS, seen)).question);
  expect(new Set(seen).size).toBe(6);
});
