import { expect, test } from 'vitest';
import { midSentence } from '../../src/text/casing.ts';
import { sentences } from '../../src/text/sentences.ts';
import { spell } from '../../src/text/spelling.ts';
import { tokenizer } from './tokenizer.ts';

test.each([
  ['Émilie du Châtelet translated the Principia in 1749.', 'When did Émilie du Châtelet translate the Principia?'],
  ['E\u0301milie du Cha\u0302telet wrote.', 'What did Émilie du Châtelet do?'],
  ["NASA's 1,200-kg probe (built for $3.5 million) measured CO₂.", "Where did NASA's 1,200-kg probe measure CO₂?"],
  ["NASA's 1,200-kg probe (built for $3.5 million) measured CO₂.", 'What (built for $3.5 million) flew?'],
  ['J. R. R. Tolkien left $1,000,000.', 'When did J. R. R. Tolkien leave $1,000,000?'],
  ['Plants need light. Ravi grows them.', "What do Ravi's plants need?"],
  ['It will end. ” The oceans store heat.', 'What do the oceans store?'],
  ['… The oceans store heat.', 'What do the oceans store?'],
  ['Photosynthesis makes sugar.', 'What does photosynthesis make?'],
  ['Mount Etna is on Sicily.', 'Where is Mount Etna?'],
  ['The WHO is in Geneva.', 'Who is in Geneva?'],
  ['THE NILE FLOWS THROUGH EGYPT AND CARRIES DNA.', 'What flows through Egypt and carries DNA?'],
  ['She sang "Blue Moon" twice.', 'Who sang "Blue Moon"?'],
  ['She sang “Blue Moon” at the cell’s wall.', 'Who sang “Blue Moon” at the cell’s wall?'],
  ['iPhones are made in China.', 'iPhones are made where?'],
  ['Ice floats.', 'Explain why ice floats.'],
  ['Consider this: In 2015 it grew.', 'What grew in 2015?'],
  ['One planet is hot: Mercury has no air.', 'What does Mercury lack?'],
])('from %j it spells %j', (passage, question) => {
  const source = midSentence(passage, tokenizer.tokenize(passage), sentences(passage));
  expect(spell(tokenizer.encode(question), source, tokenizer.vocabulary).join('')).toBe(question);
});
