/** How the page feels: whether the question follows a drag, and whether anything stalls the main thread. */

import type { Browser, Page } from '@playwright/test';
import { median } from '../src/benchmark/median.ts';
import { ANSWER, PASSAGE } from '../src/benchmark/passage.ts';
import { highlight, paste } from '../tests/browser/page.ts';
import { makeQuiz, openFile } from '../tests/browser/worksheet.ts';
import { docxOf, paragraph, run } from '../tests/formats/files.ts';
import { openApp, type Site } from './browser.ts';

const DRAG = { from: 6, to: 24, startMs: 2000, stepMs: 100 };
const FINISHED = '.question-main[data-phase=done]';
const CHAPTER_PARAGRAPHS = 60;

/** Runs in the page, where the timing is exact. A position counts if its own question is there at the next frame. */
async function drag({ from, to, startMs, stepMs }: typeof DRAG): Promise<number> {
  const start = performance.now() + startMs;
  let hits = 0;
  for (let length = from; length <= to; length++) {
    await new Promise((resolve) => setTimeout(resolve, start + (length - from) * stepMs - performance.now()));
    const slider = document.querySelector('aw-length-slider input') as HTMLInputElement;
    slider.value = String(length);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise(requestAnimationFrame);
    const phase = document.querySelector<HTMLElement>('.question-main')?.dataset.phase;
    if (phase === 'checking' || phase === 'done') hits++;
  }
  return hits / (to - from + 1);
}

async function dragAfterHighlight(page: Page): Promise<number> {
  await paste(page, PASSAGE);
  await highlight(page, PASSAGE.slice(ANSWER.start, ANSWER.end));
  const share = await page.evaluate(drag, DRAG);
  await page.waitForSelector(FINISHED);
  return share;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  args?: { name?: string };
}

/** From a trace, since a page is told only of tasks over 50 ms. */
async function longestTask(browser: Browser, page: Page, work: () => Promise<unknown>): Promise<number> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const main = events.filter(({ name, args }) => name === 'thread_name' && args?.name === 'CrRendererMain');
  const tasks = events.filter(
    (event) => event.name === 'RunTask' && main.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  if (tasks.length === 0) throw new Error('The trace holds no task of the main thread.');
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
}

async function visit(browser: Browser, site: Site) {
  const page = await openApp(browser, site);
  // A teacher has seen the sample's question by now, so the runtime's hot loops are compiled.
  await paste(page, PASSAGE);
  await highlight(page, 'milkweed');
  await page.waitForSelector(FINISHED);
  const hitRate = await dragAfterHighlight(page);

  await highlight(page, 'central Mexico');
  const dragging = await longestTask(browser, page, () => page.evaluate(drag, { ...DRAG, startMs: 1000 }));
  const buffer = Buffer.from(docxOf(paragraph(run(PASSAGE)).repeat(CHAPTER_PARAGRAPHS)));
  const chapter = { name: 'chapter.docx', mimeType: 'application/octet-stream', buffer };
  const importing = await longestTask(browser, page, async () => {
    await openFile(page, chapter);
    await page.waitForTimeout(500);
  });
  const quiz = await longestTask(browser, page, () => makeQuiz(page, { count: 3 }));
  await page.close();
  return { hitRate, dragging, importing, quiz };
}

export async function smoothness(browser: Browser, site: Site, runs: number) {
  const visits: Awaited<ReturnType<typeof visit>>[] = [];
  while (visits.length < runs) visits.push(await visit(browser, site));
  const of = (key: keyof (typeof visits)[number]): number => median(visits.map((seen) => seen[key]));
  const tasks = { dragging: of('dragging'), importing: of('importing'), quiz: of('quiz') };
  return {
    drag_hit_rate: of('hitRate'),
    longest_main_thread_task_ms: Math.max(...Object.values(tasks)),
    longest_task_ms_in: tasks,
  };
}
