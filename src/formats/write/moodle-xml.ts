import { choicesOf, type Item, promptOf } from '../../worksheet/worksheet.ts';
import { asHtml, type Markup, markup, xmlFile } from './markup.ts';
import { bankName, rightPlace, typedAnswers, unmarkable, type Writer } from './writer.ts';

export const writer: Writer = {
  objection: unmarkable,
  write: ({ items }) => xmlFile(markup`<quiz>${items.map(question)}\n</quiz>`),
};

/** In Moodle's short answers, a bare "*" matches anything. */
export function withoutWildcards(answer: string): string {
  return answer.replaceAll('*', '\\*');
}

/** Moodle puts a short answer's box in the place of a run of underscores, so a blank needs no type of its own. */
function question(item: Item, index: number): Markup {
  return markup`
  <question type="${item.kind === 'choice' ? 'multichoice' : 'shortanswer'}">
    <name><text>${bankName(item, index)}</text></name>
    <questiontext format="html"><text>${`<p>${asHtml(promptOf(item))}</p>`}</text></questiontext>
    <defaultgrade>1</defaultgrade>${item.kind === 'choice' ? choices(item) : shortAnswers(item)}
  </question>`;
}

function choices(item: Item): Markup {
  const answers = choicesOf(item).map((choice, place) =>
    answer(asHtml(choice), 'html', place === rightPlace(item) ? 100 : 0),
  );
  return markup`
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>ABCD</answernumbering>${answers}`;
}

function shortAnswers(item: Item): Markup {
  return markup`
    <usecase>0</usecase>${typedAnswers(item).map((text) => answer(withoutWildcards(text), 'plain_text', 100))}`;
}

function answer(text: string, format: string, fraction: number): Markup {
  return markup`
    <answer fraction="${fraction}" format="${format}"><text>${text}</text></answer>`;
}
