import { expect, test } from 'vitest';
import { ScopeForm } from '../../src/ui/worksheet/quiz-scope.ts';

const BODY = 'A river carries sand and mud from the hills, and drops them where it slows down near the sea. ';
const passage = { title: '', text: `Deltas\n\n${BODY.repeat(2)}\n\nBends\n\n${BODY.repeat(2)}` };
const [DELTA, SILT, MEANDER, SEA] = ['delta', 'silt', 'meander', 'sea'].map((term) => ({
  term,
  ticked: term !== 'sea',
}));

function open() {
  const form = new ScopeForm(passage);
  form.keyTerms = [DELTA, SILT, MEANDER, SEA];
  return form;
}

const named = (form, count) => form.scope(count).terms.map(({ term }) => term);

test('a list that is left alone asks for what one click does', () => {
  expect(open().scope(10)).toEqual(new ScopeForm(passage).scope(10));
});

test('the teacher’s terms come first, and the ticked ones follow once they all fit', () => {
  const form = open();
  form.tick(SILT, false);
  form.tick(SEA, true);
  form.type('Meander: a bend');
  expect([named(form, 2), named(form, 3)]).toEqual([
    ['Meander', 'sea'],
    ['Meander', 'delta', 'sea'],
  ]);
  form.tick(SEA, false);
  expect(form.scope(3).excludedTerms).toEqual(['silt']);
  form.type('silt');
  expect(form.scope(3).excludedTerms).toEqual([]);
});

test('what was chosen outlasts a correction to the passage, and does not carry over to another', () => {
  const form = open();
  form.tick(SILT, false);
  form.type('estuary');
  form.leftOut.add(form.sections[0]);
  const text = passage.text.replace('sand', 'fine sand');
  expect(new ScopeForm({ title: '', text }, form).scope(1)).toEqual({
    sections: [{ start: text.indexOf('Bends'), end: text.length }],
    terms: [{ term: 'estuary', definition: '' }],
    excludedTerms: ['silt'],
  });
  expect(new ScopeForm({ title: '', text: 'Etna erupts.' }, form).scope(1)).toEqual({ terms: [], excludedTerms: [] });
});
