import { html, nothing, type TemplateResult } from 'lit';
import type { WriteOptions } from '../../formats/write/write.ts';
import type { Worksheet } from '../../worksheet/worksheet.ts';

export type Options = Required<WriteOptions>;
type Name = keyof Options;

const usesLetter = /-(?:US|CA|MX|PH)\b/.test(navigator.language);

export const DEFAULT_OPTIONS: Options = {
  parts: 'both',
  versions: 1,
  paper: usesLetter ? 'Letter' : 'A4',
  withPassage: false,
  paragraphNumbers: true,
  marks: true,
  support: false,
  shuffle: false,
  termsOnly: false,
};

interface Control {
  readonly label: string;
  readonly hint?: string;
  /** A control with none is a switch. */
  readonly values?: readonly (readonly [string | number, string])[];
  /** Whether it makes a difference to this worksheet, given the other options. */
  readonly matters?: (options: Options, sheet: Worksheet) => boolean;
}

const canHavePassage = ({ parts }: Options, { passages }: Worksheet): boolean => passages.length > 0 && parts !== 'key';

const CONTROLS: Readonly<Record<Name, Control>> = {
  parts: {
    label: 'Parts',
    values: [
      ['both', 'Student sheet and answer key'],
      ['sheet', 'Student sheet'],
      ['key', 'Answer key'],
    ],
  },
  versions: {
    label: 'Versions',
    values: [
      [1, 'One'],
      [2, 'A and B, shuffled'],
      [3, 'A to C, shuffled'],
      [4, 'A to D, shuffled'],
    ],
  },
  paper: {
    label: 'Paper',
    values: [
      ['A4', 'A4'],
      ['Letter', 'US Letter'],
    ],
  },
  withPassage: {
    label: 'Include the passage',
    matters: (options, sheet) => canHavePassage(options, sheet) && !options.support,
  },
  paragraphNumbers: {
    label: 'Number its paragraphs',
    matters: (options, sheet) => canHavePassage(options, sheet) && options.withPassage && !options.support,
  },
  marks: { label: 'Show marks and a total' },
  support: {
    label: 'Support version',
    hint: 'Large print, three choices, and the passage with the paragraph to look in.',
  },
  shuffle: { label: 'Shuffle the choices for each student' },
  termsOnly: {
    label: 'Only terms and definitions',
    matters: (_, { items }) => items.some(({ kind }) => kind === 'matching'),
  },
};

/** The options that a format takes, with the others at their defaults. One that is hidden has no effect. */
export function optionsInEffect(names: readonly Name[], chosen: Options, sheet: Worksheet): Options {
  const only = (kept: readonly Name[]): Options => ({
    ...DEFAULT_OPTIONS,
    ...Object.fromEntries(kept.map((name) => [name, chosen[name]])),
  });
  return only(names.filter((name) => CONTROLS[name].matters?.(only(names), sheet) ?? true));
}

export function optionControls(
  names: readonly Name[],
  options: Options,
  sheet: Worksheet,
  set: (options: WriteOptions) => void,
): (TemplateResult | typeof nothing)[] {
  return names.map((name) => {
    const { label, hint, values, matters } = CONTROLS[name];
    if (matters && !matters(options, sheet)) return nothing;
    if (values) {
      const pick = ({ target }: Event) => set({ [name]: values[(target as HTMLSelectElement).selectedIndex]?.[0] });
      const list = values.map(
        ([value, text]) => html`<option value=${value} ?selected=${value === options[name]}>${text}</option>`,
      );
      return html`<div class="field"><label for="ws-${name}">${label}</label><select id="ws-${name}" @change=${pick}>${list}</select></div>`;
    }
    return html`
      <div class="ws-switch">
        <label class="choice">
          <input type="checkbox" role="switch" .checked=${options[name] === true} @change=${() => set({ [name]: !options[name] })} /> ${label}
        </label>
        ${hint ? html`<p class="hint">${hint}</p>` : nothing}
      </div>
    `;
  });
}
