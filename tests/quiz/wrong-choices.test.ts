import fc from 'fast-check';
import { expect, test } from 'vitest';
import { figureIn } from '../../src/english/numbers.ts';
import { draftItem } from '../../src/quiz/index.ts';
import { GAP } from '../../src/worksheet/worksheet.ts';
import { marked, shippedEngine } from '../engine.ts';

const choicesOf = ({ wrong, place, answer }) => wrong.toSpliced(place, 0, answer);

async function drafted(written, question = 'What is it?') {
  const { text, span } = marked(written);
  return draftItem(await shippedEngine(), text, span, question, 'choice');
}
const wrongFor = async (written, question?) => (await drafted(written, question)).wrong;

test('a person gets the other people of the text, and no place or thing', async () => {
  const wrong = await wrongFor(
    '«Anna Berg» built the mill. Tom Okoye ran the ferry to Oslo. Maria Lund sold flour. Peter Dahl kept bees.',
  );
  expect(wrong.toSorted()).toEqual(['Maria Lund', 'Peter Dahl', 'Tom Okoye']);
});

test('fewer than three are given where there are not three good ones', async () => {
  expect(await wrongFor('«Anna Berg» built the mill. Tom Okoye ran the ferry to Oslo.')).toEqual(['Tom Okoye']);
});

test('a year gets near years, those of the text among them', async () => {
  const wrong = await wrongFor('The mill opened in «1851». It burned in 1873. The town dates from 1204.');
  expect(wrong).toHaveLength(3);
  expect(wrong).toContain('1873');
  for (const year of wrong) expect(Math.abs(year - 1851)).toBeLessThan(60);
});

test.each([
  ['The line ran for «35,000 miles».', /^\d{2},\d00 miles$/],
  ['The probe cost «$3.5 million».', /^\$\d\.\d million$/],
  ['Water covers «71%» of the globe.', /^\d\d?%$/],
  ['The castle has «four» towers.', /^(two|three|five|six|seven)$/],
  ['Trade grew in «the fifteenth century».', /^the \w+th century$/],
  ['The war ended «in 1648».', /^in 16\d\d$/],
  ['They signed it on «July 4, 1776».', /^July 4, 17\d\d$/],
  ['«Friction» slows a sled.', /^[A-Z][a-z]+$/],
  ['The nucleus of hydrogen is «a proton».', /^(an [aeiou]|a [^aeiou])\w+[^s]$/],
  ['Blood leaves the heart through «arteries».', /^[a-z ]+s$/],
  ['PLANTS GIVE OFF «OXYGEN» BY DAY.', /^[A-Z ]+$/],
])('the choices for %s match it in form', async (written, form) => {
  const { wrong, answer } = await drafted(written);
  expect(new Set([answer, ...wrong]).size).toBe(4);
  for (const choice of wrong) expect(choice).toMatch(form);
});

test.each([
  ['a sibling in its list', 'The ships sailed to «Spain», France and Italy.', /France|Italy/],
  ['a part of its name', '«Anna Berg» built the mill. Berg later sold it to Tom Okoye.', /Berg/],
  ['its initials', 'They founded «the United Nations». Today the UN has many members.', /UN/],
  ['its known other name', 'The treaty favoured «Britain». England then rebuilt its navy.', /England/],
  ['what the text equates it with', 'Leaves store «glucose». Glucose (dextrose) tastes sweet.', /dextrose/],
  ['a bound that it implies', 'The line ran for «over 200 miles».', /over (1\d\d|\d\d) /],
])('%s is never called wrong', async (_, written, right) => {
  const wrong = await wrongFor(written);
  expect(wrong.length).toBeGreaterThan(0);
  expect(wrong.join('; ')).not.toMatch(right);
});

test('a thing that the question names, or that another sentence gives as its answer, is no choice', async () => {
  const text = 'Ships from Lisbon reached «Brazil». Ships from Lisbon also reached Peru. Cuba grew sugar.';
  const wrong = await wrongFor(text, 'Which land south of Mexico did ships from Lisbon reach?');
  expect(wrong).toContain('Cuba');
  expect(wrong.join()).not.toMatch(/Peru|Mexico|Lisbon/);
});

test('a clause gets clauses, with its opening word', async () => {
  const wrong = await wrongFor(
    'The town moved «because the river flooded the fields». When the miners found silver, the streets filled. ' +
      'The school closed because the roof fell in a storm.',
  );
  expect(wrong).toContain('because the roof fell in a storm');
  for (const choice of wrong) expect(choice).toMatch(/^because \w+ \w+/);
});

test('the right choice stands in every place, and a right year is not always in the middle', async () => {
  const items = await Promise.all(
    Array.from({ length: 40 }, (_, i) => drafted(`The mill opened in «${1800 + i}».`, 'When did the mill open?')),
  );
  expect(new Set(items.map((item) => choicesOf(item).indexOf(item.answer))).size).toBe(4);
  expect(new Set(items.map((item) => choicesOf(item).sort().indexOf(item.answer))).size).toBe(4);
});

test('any quantity has three near values that are written differently from it and from each other', () => {
  const quantity = fc.tuple(fc.integer({ min: 1, max: 999 }), fc.integer({ min: -2, max: 5 }));
  const property = fc.property(quantity, ([digits, power]) => {
    const answer = `${(digits * 10 ** power).toLocaleString('en-US')} km`;
    const figure = figureIn(answer);
    const written = new Set(figure.near.map(figure.write));
    expect(written.has(answer)).toBe(false);
    expect(written.size).toBeGreaterThanOrEqual(3);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test.each([
  ['Energy comes from «the mitochondria».', 'mitochondria'],
  ['Energy comes from the «mitochondria».', 'the mitochondria'],
  ['Etna stands «on Sicily».', 'Sicily'],
  ['The castle has «four» towers.', '4'],
  ['The probe weighed «1,200» kg.', '1200'],
  ['«Marie Curie» found radium.', 'Curie'],
  ['The poem is by «Pablo Muñoz».', 'Pablo Munoz'],
  ['Cells burn «adenosine triphosphate» (ATP).', 'ATP'],
  ['Water covers «71%» of the globe.', '71 percent'],
])('%s also accepts "%s"', async (written, variant) => {
  const { accepted, answer } = await drafted(written);
  expect(accepted).toContain(variant);
  expect(accepted).not.toContain(answer);
});

test.each([
  ['Ravi sold 12 apples on Monday. On Friday he picked «12» pears.', `On Friday he picked ${GAP} pears.`],
  ['🌋🌋 Mount Etna is on «Sicily».', `🌋🌋 Mount Etna is on ${GAP}.`],
  ['However, plants need photo-\nsynthesis[4] to make «sugar».', `Plants need photosynthesis to make ${GAP}.`],
  ['The shell holds an «electron».', `The shell holds a(n) ${GAP}.`],
  ['Type «=1+1» or <img src=x> at the _____ prompt.', `Type ${GAP} or <img src=x> at the … prompt.`],
])('the gap is where the highlight is: %j', async (written, cloze) => {
  expect((await drafted(written)).cloze).toBe(cloze);
});

test('any highlight of any text makes an item with one gap and distinct choices', async () => {
  const words = ['the', 'Paris', '1,200', 'of', '(', '“', '$&', 'ran', 'CO₂', '—', '.', '\n', '🌋', '水', "it's", 'a'];
  const run = fc.array(fc.constantFrom(...words), { maxLength: 6 }).map((list) => list.join(' '));
  const answer = run.filter((text) => text.trim() !== '');
  const property = fc.asyncProperty(run, answer, run, async (before, highlight, after) => {
    const item = await drafted(`${before} «${highlight}» ${after}`);
    expect(item.cloze.split(GAP)).toHaveLength(2);
    expect(new Set(choicesOf(item)).size).toBe(item.wrong.length + 1);
    expect(item.place).toBeLessThanOrEqual(item.wrong.length);
  });
  await fc.assert(property, { seed: 5, numRuns: 100 });
});
