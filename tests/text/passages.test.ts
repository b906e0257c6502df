import { describe, expect, test } from 'vitest';
import { occurrences } from '../../src/text/find.ts';
import { snapToWords } from '../../src/text/highlight.ts';
import { looksEnglish } from '../../src/text/language.ts';
import { paragraphs } from '../../src/text/paragraphs.ts';
import { sentences } from '../../src/text/sentences.ts';
import { textAt } from '../../src/text/span.ts';
import { windowAround, withSentence } from '../../src/text/window.ts';
import { marked } from '../engine.ts';
import { tokenizer } from './tokenizer.ts';

const joined = (tokens) =>
  tokens
    .map(({ spaced, text }) => (spaced ? ' ' : '') + text)
    .join('')
    .trim();

describe('sentences', () => {
  test.each([
    [['Dr. J. R. Okoye of the U.S. Navy sailed 3.5 km, i.e. two miles.']],
    [['Oranges hold vitamin C.', 'The body cannot store it.']],
    [['See Fig. 3 for the map.', '"Is it far?" she asked.', '"No!"', 'They left.']],
    [['It opened in 1825.[4]', 'Trade grew.²', 'Towns did too.']],
    [['Lemons are rich in vitamin C.', 'James Lind tested them.', 'They lack vitamins A and D.', 'Fish has both.']],
    [['It began after World War I.', 'Germany paid.', 'Drake served Elizabeth I.', 'Spain feared Henry V.', 'Go on.']],
    [
      [
        'Ice melts at 273 K.',
        'Water boils at 100 °C.',
        'Steam rises 5 m.',
        'Solve for x.',
        'Ann got a B.',
        'Marks vary.',
      ],
    ],
    [['J. R. R. Tolkien met John F. Kennedy, the author F. Scott Fitzgerald and H. Wells in c. 1950.']],
    [['In 1905 A. Einstein wrote to M. Curie about E. coli (see p. 12).']],
  ])('%j', (expected) => {
    const text = expected.join(' ');
    expect(sentences(text).map((span) => textAt(text, span))).toEqual(expected);
  });

  test('headings and list items stand alone, without their bullets', () => {
    const text =
      'Parts of a cell\nEvery cell has several parts that work together:\n• the nucleus\n- the membrane\n2. The wall';
    expect(sentences(text).map((span) => textAt(text, span))).toEqual([
      'Parts of a cell',
      'Every cell has several parts that work together:',
      'the nucleus',
      'the membrane',
      'The wall',
    ]);
  });

  test('a line break after every line makes no paragraph, but a short last line does', () => {
    const first =
      'The Erie Canal was opened in 1825 by Governor\nClinton, and ran from Albany to the Great Lakes.\nIt cut costs.';
    const text = `${first}\nFarmers in Ohio could then sell their wheat in\nNew York.`;
    expect(paragraphs(text).map((span) => textAt(text, span))).toEqual([first, text.slice(first.length + 1)]);
  });
});

test.each([
  ['P«hotosynth»esis feeds plants.', 'Photosynthesis'],
  ['It is on« Sicily. »It smokes.', 'Sicily'],
  ['It weighs 1,«20»0 kg.', '1,200'],
  ['It cost «$3.5 million,» they said.', '$3.5 million'],
  ['About «40%» of it.', '40%'],
  ['The «Navy (USN») sailed.', 'Navy (USN)'],
  ['In the «U.S». it rains.', 'U.S.'],
  ['It opened in «1825.[4]» Trade grew.', '1825'],
  ["«NASA»'s probe", 'NASA'],
  ['🌋🌋 A «cafe»\u0301 in Sicily', 'cafe\u0301'],
  ['Plants use «photo»-\nsynthesis.', 'photo-\nsynthesis'],
  ['Well«, » then.', undefined],
  ['Noth«»ing.', undefined],
])('the highlight in %j snaps to %j', (written, expected) => {
  const { text, span } = marked(written);
  const snapped = snapToWords(text, span);
  expect(snapped && textAt(text, snapped)).toBe(expected);
});

describe('the window', () => {
  const read = (written, budget) => {
    const { text, span } = marked(written);
    return windowAround(tokenizer, text, span, budget);
  };

  test('takes whole sentences, earlier ones first, and stays in its paragraph', () => {
    const written = 'Far away.\n\nOne is here. Two is here. The «cat» sat. Four is here.';
    expect(joined(read(written, { window: 9, longestWindow: 20 }).tokens)).toBe('Two is here. The cat sat.');
    const { tokens, answer } = read(written, { window: 90, longestWindow: 90 });
    expect(joined(tokens)).toBe('One is here. Two is here. The cat sat. Four is here.');
    expect(joined(tokens.slice(answer.start, answer.end))).toBe('cat');
  });

  test('cuts an endless sentence around the answer', () => {
    const { tokens } = read(`${'red '.repeat(5000)}«cat» ${'blue '.repeat(5000)}`, { window: 4, longestWindow: 5 });
    expect(joined(tokens)).toBe('red red cat blue blue');
  });

  test('joins a distant sentence in the order of the passage', () => {
    const { text, span } = marked('One is here. Two is here. The «cat» sat.');
    const own = windowAround(tokenizer, text, span, { window: 0, longestWindow: 20 });
    const { tokens, answer } = withSentence(own, tokenizer.tokenize(text, sentences(text)[0]));
    expect(joined(tokens)).toBe('One is here. The cat sat.');
    expect(tokens[answer.start].text).toBe('cat');
  });
});

test('a typed answer is found as whole words, across line breaks and either form of an accent', () => {
  const text = 'In 1912, 12 ships and 1,12 boats met\nat the cafe\u0301; 12 left.';
  expect(occurrences(text, '12').map(({ start }) => start)).toEqual([9, text.lastIndexOf('12')]);
  expect(occurrences(text, 'MET AT THE CAFÉ').map((span) => textAt(text, span))).toEqual(['met\nat the cafe\u0301']);
  expect(occurrences(text, '(')).toEqual([]);
});

test.each([
  ['La capital de España es Madrid y tiene muchos habitantes.', false],
  ['北京是中国的首都。', false],
  ['Die Zelle ist die kleinste Einheit aller Lebewesen und kann sich teilen.', false],
  ['Ludwig van Beethoven wurde 1770 in Bonn geboren.', false],
  ['Die Sonne ist ein Stern.', false],
  ['Amsterdam is de hoofdstad van Nederland.', false],
  ['Water kookt bij 100 graden.', false],
  ['Ludwig van Beethoven met Johann Wolfgang von Goethe in Teplitz.', true],
  ['Simón Bolívar met José de San Martín in Guayaquil.', true],
  ['F = ma', true],
  ['Mitochondria release chemical energy inside eukaryotic cells.', true],
  ['Émilie du Châtelet translated the Principia in 1749.', true],
  ['THE NILE FLOWS NORTH THROUGH EGYPT.', true],
])('%s looks English: %s', (text, expected) => {
  expect(looksEnglish(text)).toBe(expected);
});
