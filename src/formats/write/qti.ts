/** QTI 1.2 as Canvas reads it: a zip of a manifest, the questions, and Canvas's own settings for the quiz. */

import { strToU8, zipSync } from 'fflate';
import { choicesOf, type Item, promptOf, type Worksheet } from '../../worksheet/worksheet.ts';
import { asHtml, type Markup, markup, xmlFile } from './markup.ts';
import { rightPlace, typedAnswers, unmarkable, type Writer } from './writer.ts';

export const writer: Writer = {
  objection: unmarkable,
  write(worksheet) {
    const id = identify(worksheet);
    const files = {
      'imsmanifest.xml': strToU8(xmlFile(manifest(id))),
      [`${id}/${id}.xml`]: strToU8(xmlFile(assessment(id, worksheet))),
      [`${id}/assessment_meta.xml`]: strToU8(xmlFile(settings(id, worksheet))),
    };
    // With a fixed date, the same quiz is the same file.
    return zipSync(files, { mtime: new Date(2000, 0, 1) });
  },
};

/** Canvas may overwrite a quiz that has the same identifier, so it is a hash (FNV-1a) of the content. */
function identify({ title, items }: Worksheet): string {
  let hash = 0x811c9dc5;
  for (const byte of strToU8(JSON.stringify([title, items]))) hash = Math.imul(hash ^ byte, 0x01000193);
  return `askwright_${(hash >>> 0).toString(16)}`;
}

function manifest(id: string): Markup {
  return markup`
<manifest identifier="${id}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
  <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
  <organizations/>
  <resources>
    <resource identifier="${id}" type="imsqti_xmlv1p2">
      <file href="${id}/${id}.xml"/>
      <dependency identifierref="${id}_meta"/>
    </resource>
    <resource identifier="${id}_meta" type="associatedcontent/imscc_xmlv1p1/learning-application-resource" href="${id}/assessment_meta.xml">
      <file href="${id}/assessment_meta.xml"/>
    </resource>
  </resources>
</manifest>`;
}

function settings(id: string, { title, items }: Worksheet): Markup {
  return markup`
<quiz identifier="${id}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title>${title}</title>
  <description></description>
  <quiz_type>assignment</quiz_type>
  <points_possible>${items.length}</points_possible>
  <shuffle_answers>false</shuffle_answers>
  <allowed_attempts>1</allowed_attempts>
</quiz>`;
}

function assessment(id: string, { title, items }: Worksheet): Markup {
  return markup`
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
  <assessment ident="${id}" title="${title}">
    <section ident="root_section">${items.map((item, index) => question(item, `${id}_${index + 1}`, index + 1))}
    </section>
  </assessment>
</questestinterop>`;
}

function question(item: Item, id: string, number: number): Markup {
  const isChoice = item.kind === 'choice';
  const answers = isChoice ? choicesOf(item) : typedAnswers(item);
  const answerId = (place: number) => `${id}_${place + 1}`;
  const right = isChoice ? [answerId(rightPlace(item))] : answers;
  const fields = Object.entries({
    question_type: isChoice ? 'multiple_choice_question' : 'short_answer_question',
    points_possible: '1',
    original_answer_ids: answers.map((_, place) => answerId(place)).join(','),
  });
  return markup`
      <item ident="${id}" title="Question ${number}">
        <itemmetadata>
          <qtimetadata>${fields.map(field)}
          </qtimetadata>
        </itemmetadata>
        <presentation>
          ${material(promptOf(item))}${isChoice ? choiceResponse(answers, answerId) : TYPED_RESPONSE}
        </presentation>
        <resprocessing>
          <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
          <respcondition continue="No">
            <conditionvar>${right.map((value) => markup`<varequal respident="response1">${value}</varequal>`)}</conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
      </item>`;
}

function field([label, entry]: [string, string]): Markup {
  return markup`
            <qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;
}

function material(text: string): Markup {
  return markup`<material><mattext texttype="text/html">${`<p>${asHtml(text)}</p>`}</mattext></material>`;
}

function choiceResponse(choices: readonly string[], answerId: (place: number) => string): Markup {
  const labels = choices.map(
    (choice, place) => markup`
              <response_label ident="${answerId(place)}">${material(choice)}</response_label>`,
  );
  return markup`
          <response_lid ident="response1" rcardinality="Single">
            <render_choice>${labels}
            </render_choice>
          </response_lid>`;
}

const TYPED_RESPONSE = markup`
          <response_str ident="response1" rcardinality="Single">
            <render_fib><response_label ident="answer1" rshuffle="No"/></render_fib>
          </response_str>`;
