import { readdirSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inNumber } from '../../src/english/inflection.ts';
import { figureIn } from '../../src/english/numbers.ts';
import { TaggedText } from '../../src/english/tagged-text.ts';
import { mentions } from '../../src/english/words.ts';
import { shown } from '../../src/quiz/choices/candidate.ts';
import { confusable, definitions, phrases } from '../../src/quiz/choices/data/index.ts';
import { loadKnowledge } from '../../src/quiz/choices/knowledge.ts';
import { withPronoun } from '../../src/quiz/choices/pronouns.ts';
import { propose } from '../../src/quiz/choices/propose.ts';
import { settingOf } from '../../src/quiz/choices/setting.ts';
import { keyOf } from '../../src/quiz/choices/term-bank.ts';
import { draftItem, spareChoices } from '../../src/quiz/index.ts';
import { ParsedText } from '../../src/text/parsed-text.ts';
import { GAP } from '../../src/worksheet/worksheet.ts';
import { marked, shippedEngine } from '../engine.ts';

const choicesOf = ({ wrong, place, answer }) => wrong.toSpliced(place, 0, answer);
const definitionOf = (term) => definitions.find((entry) => entry.startsWith(`${term}|`)).split('|')[1];

async function drafted(written, question = '') {
  const { text, span } = marked(written);
  return draftItem(await shippedEngine(), text, span, question, 'choice');
}
const wrongFor = async (written, question?) => (await drafted(written, question)).wrong;

/** All that the judge may choose from, so that a rule is tested whatever the judge's weights are. */
async function proposedFor(written, question) {
  const { text, span } = marked(written);
  const setting = settingOf(
    new TaggedText(new ParsedText(text)),
    span,
    await loadKnowledge((await shippedEngine()).reader),
  );
  return propose(setting, question).map((candidate) => shown(setting, candidate));
}

test('a person gets the other people of the text, and no place or thing', async () => {
  const wrong = await wrongFor(
    '«Anna Berg» built the mill. Tom Okoye ran the ferry to Oslo. Maria Lund sold flour. Peter Dahl kept bees.',
    'Who built the mill?',
  );
  expect(wrong.toSorted()).toEqual(['Maria Lund', 'Peter Dahl', 'Tom Okoye']);
});

test('fewer than three are given where there are not three good ones', async () => {
  const text = '«Anna Berg» built the mill. Tom Okoye ran the ferry to Oslo.';
  expect(await wrongFor(text, 'Who built the mill?')).toEqual(['Tom Okoye']);
});

test.each(['«The King»', 'The «King»'])(
  "a story's %s gets other roles, and no one who is called King",
  async (king) => {
    const proposed = await proposedFor(
      `${king} ordered a feast for the whole village. It was a happy day.`,
      'Who ordered a feast?',
    );
    expect(proposed.join('; ')).toMatch(/Prince/);
    expect(proposed.join('; ')).not.toMatch(/Mandela|Douglass|Parks|Malcolm|Pizza/);
  },
);

test('a place is not proposed for a person', async () => {
  const proposed = await proposedFor(
    'The Phoenicians sailed from the ports of Tyre and Sidon. Their settlers founded Carthage on the coast of North Africa. ' +
      '«Hiram Bingham» explored Machu Picchu in 1911. Arthur Evans dug up the palace of Knossos in 1900.',
    'Who explored Machu Picchu?',
  );
  expect(proposed).toContain('Arthur Evans');
  expect(proposed.join('; ')).not.toMatch(/Tyre|Sidon|Carthage|Knossos|Africa|Phoenicians/);
});

test.each([
  [
    'The planet «Mercury» lies nearest to the Sun, inside the orbit of Venus.',
    'Which planet is nearest?',
    /^(Venus|Earth|Mars|Jupiter|Saturn|Uranus|Neptune)$/,
  ],
  ['Old thermometers hold a liquid metal, «mercury».', 'Which metal do they hold?', /^[a-z]+$/],
])('a word with two meanings is matched by the one in %j', async (text, question, kind) => {
  const wrong = await wrongFor(text, question);
  expect(wrong).toHaveLength(3);
  for (const choice of wrong) expect(choice).toMatch(kind);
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
  ['The bill needs «two thirds» of the votes.', /^(one (tenth|fifth|quarter|third|half)|three quarters)$/],
  ['Spain signed «the 1819 treaty».', /^the 1[78]\d\d treaty$/],
  ['The layer is «2000 to 3000 kilometers» thick.', /^[4-9]000 to \d000 kilometers$/],
  ['Forest covers «one-fourth».', /^one-(third|fifth|sixth|seventh)$/],
  ['They signed it on «July 4, 1776».', /^July 4, 17\d\d$/],
  ['«Friction» slows a sled.', /^[A-Z][a-z]+$/],
  ['The nucleus of hydrogen is «a proton».', /^(an [aeiou]|a [^aeiou])[\w ]+[^s]$/],
  ['Blood leaves the heart through «arteries».', /^[a-z ]+s$/],
  ['PLANTS GIVE OFF «OXYGEN» BY DAY.', /^[A-Z ]+$/],
])('the choices for %s match it in form', async (written, form) => {
  const { wrong, answer } = await drafted(written);
  expect(new Set([answer, ...wrong]).size).toBe(4);
  for (const choice of wrong) expect(choice).toMatch(form);
});

test.each([
  ['a sibling in its list', 'The ships sailed to «Spain», France and Italy.', /France|Italy/],
  [
    'another item under its heading',
    '# Causes of the war\n\n- «Militarism»\n- Imperialism\n- Nationalism\n',
    /imperialism|nationalism/i,
  ],
  ['a part of its name', '«Anna Berg» built the mill. Berg later sold it to Tom Okoye.', /Berg/],
  ['its initials', 'They founded «the United Nations». Today the UN has many members.', /UN/],
  ['its known other name', 'The treaty favoured «Britain». England then rebuilt its navy.', /England/],
  ['its synonym', 'Low prices please «a consumer». A buyer then spends more, and a seller earns more.', /buyer/],
  [
    'its words in synonyms',
    '«The federal government» coins money. The national government has an army.',
    /national gov/,
  ],
  ['what the text equates it with', 'Leaves store «glucose». Glucose (dextrose) tastes sweet.', /dextrose/],
  ['its definition', 'Water surrounds «the solute». The dissolved substance is called the solute.', /dissolved/],
  [
    'what the text likens it to',
    'Like terrestrial biomes, «aquatic biomes» are shaped by light. Terrestrial ecosystems cover the land.',
    /terrestrial/,
  ],
])('%s is never proposed', async (_, written, right) => {
  const proposed = await proposedFor(written, '');
  expect(proposed.length).toBeGreaterThan(0);
  expect(proposed.join('; ')).not.toMatch(right);
});

test('a part is never as large as its whole', async () => {
  const wrong = await wrongFor('Of the adults, «four out of five» can swim.');
  expect(wrong.toSorted()).toEqual(['three out of five', 'two out of five']);
});

test.each([
  ['Mina felt «disgusted».', /^(anger|sadness|happiness)$/],
  ['Congress passed «the Food and Drug Act».', /^\w+( \w+)? and the /],
  ['X rays kill tumors «because of the effect they have on cells».', /because of (they|it) /],
])('no proposal for %j is of another form', async (written, wrongForm) => {
  expect((await proposedFor(written, '')).filter((choice) => wrongForm.test(choice))).toEqual([]);
});

test('a bound that the answer implies is never called wrong', async () => {
  const wrong = await wrongFor('The line ran for «over 200 miles».');
  expect(wrong).toHaveLength(3);
  for (const choice of wrong) expect(Number(/\d+/.exec(choice)[0])).toBeGreaterThan(200);
});

test('a thing that the question names, or that another sentence gives as its answer, is not proposed', async () => {
  const text = 'Ships from Lisbon reached «Brazil». Ships from Lisbon also reached Peru. Cuba grew sugar.';
  const proposed = await proposedFor(text, 'Which land south of Mexico did ships from Lisbon reach?');
  expect(proposed).toContain('Cuba');
  expect(proposed.join()).not.toMatch(/Peru|Mexico|Lisbon/);
});

test('a definition gets the definitions of other terms, whole, and none of them twice', async () => {
  const written =
    'Osmosis is «the movement of water across a membrane». Endocytosis is the uptake of large particles by a cell. ' +
    'Exocytosis is the release of waste from a vesicle. Mitosis is the division of a nucleus into two copies.';
  const proposed = await proposedFor(written, 'What is osmosis?');
  expect(proposed).toEqual(
    expect.arrayContaining([
      'the division of a nucleus into two copies',
      'the release of waste from a vesicle',
      'the uptake of large particles by a cell',
    ]),
  );
  expect(proposed).not.toContain(definitionOf('endocytosis'));
});

test('a list item gets the items under other subjects, and none under its own', async () => {
  const notes =
    '- Ribosomes\n  - «Make proteins from amino acids»\n  - Read messages from genes\n- Nucleus\n  - Contains the genetic code\n';
  const proposed = await proposedFor(notes, 'What do ribosomes do?');
  expect(proposed).toContain('Contain the genetic code');
  expect(proposed.join()).not.toMatch(/messages from genes/);
});

test('a definition in a list gets other definitions, and no item that merely says something of its subject', async () => {
  const proposed = await proposedFor(
    '## Layers\n\n- Crust: «the thin, rocky outer layer»\n- Inner core\n  - Stays solid because the pressure is so great\n',
    'What is the crust?',
  );
  expect(proposed.length).toBeGreaterThan(2);
  expect(proposed.join()).not.toMatch(/stays solid/i);
});

test('a Latin term is given no made-up plural', () => {
  for (const term of ['flagellum', 'pilus', 'trabecula']) expect(inNumber(term, true)).not.toMatch(/(?:um|use|a)s$/);
  expect(['nucleus', 'cell wall'].map((term) => inNumber(term, true))).toEqual(['nuclei', 'cell walls']);
});

test('a reason gets whole clauses after its opening word, and no fragment', async () => {
  const proposed = await proposedFor(
    'The town moved «because its river flooded the fields». Mines were few, but there are old shafts in the hills. ' +
      'The walls of the school were made of soft mud. The school closed because the roof fell in a storm.',
    'Why did the town move?',
  );
  expect(proposed).toContain('because the roof fell in a storm');
  for (const choice of proposed) expect(choice).toMatch(/^because (?!but|its the|the school were)\w+ \w+/);
});

test("an action takes the answer's form of verb", async () => {
  const proposed = await proposedFor(
    'The fox escaped «by digging a tunnel». The hare went to the orchard. The crow hides in a tree.',
    'How did the fox escape?',
  );
  expect(proposed).toEqual(expect.arrayContaining(['by going to the orchard', 'by hiding in a tree']));
  for (const choice of proposed) expect(choice).toMatch(/^by \w+ing\b/);
});

test('the only definition in a text gets those of neighbouring terms, and never its own in other words', async () => {
  const written = 'Osmosis is «the diffusion of water through a thin wall». Cells depend on it.';
  const proposed = await proposedFor(written, 'What is osmosis?');
  expect(proposed).toContain(definitionOf('active transport'));
  expect(proposed).not.toContain(definitionOf('osmosis'));
  expect(await wrongFor(written, 'What is osmosis?')).toHaveLength(3);
});

test('a definition gets none of another sort of thing, and none of its own class', async () => {
  const proposed = await proposedFor(
    'A counterculture is «a subculture that rejects common values». A subculture is a smaller group inside a society. ' +
      'Diffusion is the slow spread of ideas between peoples. A sect is a subculture with its own religion.',
    'What is a counterculture?',
  );
  expect(proposed).toContain('a subculture with its own religion');
  expect(proposed.join()).not.toMatch(/smaller group inside|slow spread/);
});

test('a plural definition gets plural ones', async () => {
  const proposed = await proposedFor('Quotas are «limits on the amount of imported goods».', 'What are quotas?');
  expect(proposed.length).toBeGreaterThan(3);
  for (const choice of proposed) expect(choice).not.toMatch(/^an? /);
});

test.each([
  ['Parliament taxed the colonies «to pay off its war debts».', 'Why did Parliament tax the colonies?', /^to \w+ /],
  ['Banks earn money «by lending out their deposits».', 'How do banks earn money?', /^by \w+ing /],
  ['The settlers left «because their crops had failed».', 'Why did the settlers leave?', /^because (?!.*\b(is|are)\b)/],
  [
    'Mina cried «because she had lost her doll». She went home.',
    'Why did Mina cry?',
    /^because (?!.*\b(he|his|him)\b)/,
  ],
])('the only reason in %j gets others of its form and about its length', async (written, question, form) => {
  const proposed = await proposedFor(written, question);
  const { span } = marked(written);
  expect(proposed.length).toBeGreaterThan(5);
  for (const choice of proposed) {
    expect(choice).toMatch(form);
    expect(Math.abs(Math.log2(choice.length / (span.end - span.start)))).toBeLessThanOrEqual(1);
  }
});

test.each([
  ['he had lost his way', 'she', true, 'she had lost her way'],
  ['he was all alone', 'they', true, 'they were all alone'],
  ['nobody would play with him', 'she', true, 'nobody would play with her'],
  ['it stores its food', 'they', false, 'they store their food'],
  ['they have thin walls', 'it', false, 'it has thin walls'],
  ['they broke the pot', 'she', false, 'she broke the pot'],
  ['he was a stranger', 'they', true, undefined],
  ['he felt lonely', 'it', true, undefined],
])('%j is said of "%s"', (phrase, pronoun, isPast, said) => {
  expect(withPronoun(phrase, pronoun, isPast)).toBe(said);
});

test('a term is proposed whole, as the text or the bank has it', async () => {
  const text = 'Cells pump «polar molecules». European merchants sold tropical fruit to Europeans.';
  const { bank, phrases } = await loadKnowledge((await shippedEngine()).reader);
  const isKnown = (choice) =>
    mentions(text, choice) ||
    phrases.entries.some(({ term }) => [true, false].some((plural) => inNumber(term.core, plural) === choice)) ||
    [bank.confusable, bank.glossaries].some((sets) =>
      [choice, inNumber(choice, false)].some((form) => sets.holding(keyOf(form)).length > 0),
    );
  const proposed = await proposedFor(text, 'What do cells pump?');
  expect(proposed.length).toBeGreaterThan(5);
  expect(proposed.filter((choice) => !isKnown(choice))).toEqual([]);
});

test('spare choices never repeat one that was shown, and run out', async () => {
  const { text, span } = marked('The largest planet is «Jupiter». It has many moons.');
  const request = { question: 'Which planet is the largest?', answer: 'Jupiter', text, span };
  const first = await spareChoices(await shippedEngine(), { ...request, count: 3 });
  const rest = await spareChoices(await shippedEngine(), {
    ...request,
    exclude: first.map((choice) => choice.toUpperCase()),
    count: 99,
  });
  expect(first).toHaveLength(3);
  expect(rest.length).toBeGreaterThan(2);
  expect(rest.length).toBeLessThan(99);
  expect(rest.filter((choice) => [...first, 'Jupiter'].includes(choice))).toEqual([]);
});

test.each([
  ['no passage', { question: 'Which organelle makes proteins?', answer: 'the ribosome' }, /^the [a-zG ]+$/],
  ['no passage and a capital', { question: 'Which gas do plants give off?', answer: 'Oxygen' }, /^[A-Z][a-z ]+$/],
  ['a year', { question: 'When did the war end?', answer: '1945' }, /^19\d\d$/],
  [
    'a passage that lacks it',
    { question: 'Which country is Lima in?', answer: 'Peru', text: 'Lima is a city.' },
    /^[A-Z]/,
  ],
  [
    'a span that is out of date',
    {
      question: 'Who kept bees?',
      answer: 'Peter Dahl',
      span: { start: 0, end: 9 },
      text: 'Anna Berg built the mill. Tom Okoye ran the ferry. Maria Lund sold flour. Peter Dahl kept bees.',
    },
    /^(Anna Berg|Tom Okoye|Maria Lund)$/,
  ],
])('an answer that the teacher typed gets choices, with %s', async (_, request, form) => {
  const choices = await spareChoices(await shippedEngine(), { ...request, count: 3 });
  expect(choices).toHaveLength(3);
  for (const choice of choices) expect(choice).toMatch(form);
});

test.each(['', ' ', '?!', '🌋'])('the answer %j has no spare choices', async (answer) => {
  expect(await spareChoices(await shippedEngine(), { question: 'What is it?', answer })).toEqual([]);
});

test('the term bank is well formed, and under 1 MB with the weights of the judge', () => {
  const folder = 'src/quiz/choices/data';
  expect(readdirSync(folder).reduce((sum, name) => sum + statSync(`${folder}/${name}`).size, 0)).toBeLessThan(1e6);
  const line = /^((person|place|name|role|quality|action)\|)?[^|]*\|[^|;]+(;[^|; ][^|;]*){2,}$/;
  expect(confusable.filter((set) => !line.test(set))).toEqual([]);
  const bySort = Object.values(phrases).flatMap(Object.entries);
  for (const [sort] of bySort) expect(sort).toMatch(/^(purpose|means|action|cause|(past )?(reason|result))$/);
  expect(bySort.flatMap(([, sets]) => sets).filter((set) => !line.test(set))).toEqual([]);
  expect(definitions.filter((entry) => !/^[^|;]+\|[^|;]+$/.test(entry))).toEqual([]);
  expect(confusable.length).toBeGreaterThan(3000);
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
