/** QTI 1.2 as Canvas reads it: a zip of a manifest, the questions, and Canvas's own settings for the quiz. */

import { strToU8, zipSync } from 'fflate';
import { hasFixedOrder } from '../../worksheet/letters.ts';
import { type Listed, totalMarks } from '../../worksheet/outline.ts';
import { asHtml, type Markup, markup, xmlFile } from './markup.ts';
import { questionItem, textItem } from './qti-items.ts';
import { numbered, type Outline, sectionText, unmarkable, type Writer } from './writer.ts';

export const writer: Writer = {
  objection: unmarkable,
  notes({ questions }, { shuffle }) {
    const fixed = shuffle ? inFixedOrder(questions) : [];
    if (fixed.length === 0) return [];
    return [
      `Canvas shuffles all choices or none. Those of ${numbered(fixed)} refer to each other, so none are shuffled.`,
    ];
  },
  write(outline, { shuffle = false }) {
    const id = identify(assessment('', outline).source);
    const shuffles = shuffle && inFixedOrder(outline.questions).length === 0;
    const files = {
      'imsmanifest.xml': strToU8(xmlFile(manifest(id))),
      [`${id}/${id}.xml`]: strToU8(xmlFile(assessment(id, outline))),
      [`${id}/assessment_meta.xml`]: strToU8(xmlFile(settings(id, outline, shuffles))),
    };
    // With a fixed date, the same quiz is the same file.
    return zipSync(files, { mtime: new Date(2000, 0, 1) });
  },
};

function inFixedOrder(questions: readonly Listed[]): Listed[] {
  return questions.filter((question) => question.kind === 'choice' && hasFixedOrder(question.choices));
}

/** Canvas may overwrite a quiz that has the same identifier, so it is a hash (FNV-1a) of the content. */
function identify(content: string): string {
  let hash = 0x811c9dc5;
  for (const byte of strToU8(content)) hash = Math.imul(hash ^ byte, 0x01000193);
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

function settings(id: string, { title, instructions = '', questions }: Outline, shuffles: boolean): Markup {
  return markup`
<quiz identifier="${id}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title>${title}</title>
  <description>${asHtml(instructions)}</description>
  <quiz_type>assignment</quiz_type>
  <points_possible>${totalMarks(questions)}</points_possible>
  <shuffle_answers>${String(shuffles)}</shuffle_answers>
  <allowed_attempts>1</allowed_attempts>
</quiz>`;
}

function assessment(id: string, { title, groups }: Outline): Markup {
  const items = groups.flatMap((group, place) => [
    ...(sectionText(group) ? [textItem(`${id}_section${place}`, sectionText(group))] : []),
    ...group.questions.map((question) => questionItem(`${id}_${question.number}`, question)),
  ]);
  return markup`
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
  <assessment ident="${id}" title="${title}">
    <section ident="root_section">${items}
    </section>
  </assessment>
</questestinterop>`;
}
