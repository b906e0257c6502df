/** Makes the browser's own Print give the student's sheet, and never the editor with its answers. */

import { partsOf } from '../../formats/write/handout.ts';
import { PAPER_STYLE, pageRules, paperBody, writer } from '../../formats/write/print.ts';
import { select } from '../../formats/write/select.ts';
import type { WriteOptions } from '../../formats/write/write.ts';
import type { Worksheet } from '../../worksheet/worksheet.ts';

/** `current` is asked at the moment of printing, which waits for nothing. With no questions, the page prints as it is. */
export function printAsStudentSheet(current: () => { sheet: Worksheet; options: WriteOptions }): void {
  const paper = Object.assign(document.createElement('div'), { className: 'ws-paper' });
  // The page's styles stay out of a shadow root, but `@page` rules count only outside it.
  const root = paper.attachShadow({ mode: 'open' });
  const rules = paper.appendChild(document.createElement('style'));
  const prepare = (): void => {
    const { sheet, options: chosen } = current();
    const options = { ...chosen, parts: 'sheet' } as const;
    const { outline } = select(sheet, writer, options);
    if (outline.questions.length === 0) return;
    const parts = partsOf(outline, options);
    rules.textContent = pageRules(parts, options.paper);
    root.innerHTML = `<style>${PAPER_STYLE}</style>${paperBody(parts, options).source}`;
    document.body.append(paper);
  };
  let isAnnounced = false;
  addEventListener('beforeprint', () => {
    isAnnounced = true;
    prepare();
  });
  addEventListener('afterprint', () => {
    isAnnounced = false;
    paper.remove();
  });
  // For a browser that sends neither. Chromium flips this query while it lays the pages out, when nothing may change.
  matchMedia('print').addEventListener('change', ({ matches }) => {
    if (isAnnounced) return;
    if (matches) prepare();
    else paper.remove();
  });
}
