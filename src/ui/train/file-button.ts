import { html, type TemplateResult } from 'lit';

interface Picking {
  readonly accept?: string;
  readonly folder?: boolean;
}

/** The input is emptied after each pick, so that picking the same file again, after an edit, fires another change. */
export function fileButton(
  label: TemplateResult,
  picking: Picking,
  picked: (files: [File, ...File[]]) => void,
): TemplateResult {
  const changed = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [first, ...rest] = input.files ?? [];
    input.value = '';
    if (first) picked([first, ...rest]);
  };
  return html`
    <label class="button">
      ${label}
      <input type="file" class="visually-hidden" accept=${picking.accept ?? ''} ?webkitdirectory=${picking.folder} @change=${changed} />
    </label>
  `;
}
