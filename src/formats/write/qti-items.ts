/** Each kind of question as a QTI 1.2 item, with the metadata by which Canvas knows its type. */

import type { Listed } from '../../worksheet/outline.ts';
import type { MatchingQuestion } from '../../worksheet/question.ts';
import { asHtml, type Markup, markup } from './markup.ts';
import { promptWithBank, sentenceOf } from './writer.ts';

interface Response {
  readonly type: string;
  readonly answerIds: readonly string[];
  readonly presentation: Markup;
  readonly conditions: readonly Markup[];
}

const TYPED = markup`
          <response_str ident="response1" rcardinality="Single">
            <render_fib><response_label ident="answer1" rshuffle="No"/></render_fib>
          </response_str>`;

const SHOW_FEEDBACK = markup`
          <respcondition continue="Yes">
            <conditionvar><other/></conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb"/>
          </respcondition>`;

function material(text: string): Markup {
  return markup`<material><mattext texttype="text/html">${`<p>${asHtml(text)}</p>`}</mattext></material>`;
}

function plainMaterial(text: string): Markup {
  return markup`<material><mattext texttype="text/plain">${text}</mattext></material>`;
}

function metadata(fields: Readonly<Record<string, string | number>>): Markup {
  const rows = Object.entries(fields).map(
    ([label, entry]) => markup`
            <qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`,
  );
  return markup`
        <itemmetadata>
          <qtimetadata>${rows}
          </qtimetadata>
        </itemmetadata>`;
}

function fullMarksFor(values: readonly string[]): Markup {
  return markup`
          <respcondition continue="No">
            <conditionvar>${values.map((value) => markup`<varequal respident="response1">${value}</varequal>`)}</conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>`;
}

function list(ident: string, lead: Markup | '', ids: readonly string[], options: readonly Markup[]): Markup {
  const labels = options.map(
    (option, place) => markup`
              <response_label ident="${ids[place] ?? ''}">${option}</response_label>`,
  );
  return markup`
          <response_lid ident="${ident}" rcardinality="Single">${lead}
            <render_choice>${labels}
            </render_choice>
          </response_lid>`;
}

const idsOf = (id: string, answers: readonly unknown[]): string[] => answers.map((_, place) => `${id}_${place + 1}`);

function oneOf(id: string, type: string, options: readonly Markup[], right: number): Response {
  const answerIds = idsOf(id, options);
  const conditions = [fullMarksFor(answerIds.slice(right, right + 1))];
  return { type, answerIds, presentation: list('response1', '', answerIds, options), conditions };
}

/** Each definition has a list of all the terms, and earns its share of the marks. */
function matching(id: string, { pairs, order }: MatchingQuestion): Response {
  const termIds = idsOf(`${id}_term`, pairs);
  const terms = pairs.map(({ term }) => plainMaterial(term));
  const answerIds = idsOf(id, pairs);
  const lists = order.map((pair) =>
    list(`response_${answerIds[pair]}`, plainMaterial(pairs[pair]?.definition ?? ''), termIds, terms),
  );
  const conditions = order.map(
    (pair) => markup`
          <respcondition>
            <conditionvar><varequal respident="response_${answerIds[pair] ?? ''}">${termIds[pair] ?? ''}</varequal></conditionvar>
            <setvar action="Add" varname="SCORE">${(100 / pairs.length).toFixed(2)}</setvar>
          </respcondition>`,
  );
  return { type: 'matching_question', answerIds, presentation: markup`${lists}`, conditions };
}

function responseOf(id: string, question: Listed): Response {
  switch (question.kind) {
    case 'choice':
      return oneOf(id, 'multiple_choice_question', question.choices.map(material), question.right);
    case 'truefalse':
      return oneOf(id, 'true_false_question', ['True', 'False'].map(plainMaterial), question.isTrue ? 0 : 1);
    case 'matching':
      return matching(id, question);
    case 'open': {
      const conditions = [
        markup`\n          <respcondition continue="No"><conditionvar><other/></conditionvar></respcondition>`,
      ];
      return { type: 'essay_question', answerIds: [], presentation: TYPED, conditions };
    }
    default: {
      const conditions = [fullMarksFor(question.answers)];
      return { type: 'short_answer_question', answerIds: idsOf(id, question.answers), presentation: TYPED, conditions };
    }
  }
}

export function questionItem(id: string, question: Listed): Markup {
  const { type, answerIds, presentation, conditions } = responseOf(id, question);
  const fields = { question_type: type, points_possible: question.marks, original_answer_ids: answerIds.join(',') };
  const feedback = (question.kind === 'open' && question.answer) || sentenceOf(question);
  return markup`
      <item ident="${id}" title="Question ${question.number ?? ''}">${metadata(fields)}
        <presentation>
          ${material(promptWithBank(question))}${presentation}
        </presentation>
        <resprocessing>
          <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>${feedback && SHOW_FEEDBACK}${conditions}
        </resprocessing>${feedback && markup`\n        <itemfeedback ident="general_fb"><flow_mat>${material(feedback)}</flow_mat></itemfeedback>`}
      </item>`;
}

export function textItem(id: string, text: string): Markup {
  return markup`
      <item ident="${id}" title="">${metadata({ question_type: 'text_only_question', points_possible: 0 })}
        <presentation>${material(text)}</presentation>
      </item>`;
}
