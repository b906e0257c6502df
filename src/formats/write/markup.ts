/** XML and HTML from templates in which every value is text, unless it is itself markup. */

import type { Run } from './readings.ts';

export class Markup {
  constructor(readonly source: string) {}
}

type Value = string | number | Markup | readonly Markup[];

export function markup(strings: TemplateStringsArray, ...values: Value[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...values.map(render)));
}

function render(value: Value): string {
  if (value instanceof Markup) return value.source;
  return typeof value === 'object' ? value.map(render).join('') : escapeText(String(value));
}

function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}

/** HTML that shows this text. Put in an XML template, it is escaped a second time, as Moodle and Canvas expect. */
export function asHtml(text: string): string {
  return escapeText(text).replaceAll('\n', '<br>');
}

export function withBold(runs: readonly Run[]): Markup {
  return markup`${runs.map(({ text, bold }) => (bold ? markup`<strong>${text}</strong>` : markup`${text}`))}`;
}

export function xmlFile(root: Markup): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root.source.trim()}\n`;
}
