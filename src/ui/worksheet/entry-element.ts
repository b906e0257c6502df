import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Editor } from '../../worksheet/editor.ts';
import { LightElement } from '../shared/element.ts';
import { actionButton } from './action-button.ts';

declare global {
  interface HTMLElementEventMap {
    'aw-item-move': CustomEvent<{ id: string; by: 1 | -1 }>;
    'aw-item-delete': CustomEvent<{ id: string; name: string }>;
  }
}

/** Another tab's keystroke brings fresh copies of all the items. Only the one that differs is drawn again. */
export const byValue = {
  attribute: false,
  hasChanged: (a: unknown, b: unknown): boolean => a !== b && JSON.stringify(a) !== JSON.stringify(b),
};

/** A row of the worksheet, which can be moved and deleted: a question or a section's heading. */
export abstract class EntryElement extends LightElement {
  @property({ attribute: false }) editor!: Editor;
  @property({ attribute: false }) isFirst = false;
  @property({ attribute: false }) isLast = false;

  protected renderPlacing(id: string, name: string): TemplateResult {
    return html`
      <span class="ws-placing">
        ${actionButton('Move up', () => this.send('aw-item-move', { id, by: -1 }), !this.isFirst, 'up')}
        ${actionButton('Move down', () => this.send('aw-item-move', { id, by: 1 }), !this.isLast, 'down')}
        ${actionButton('Delete', () => this.send('aw-item-delete', { id, name }), true, 'trash')}
      </span>
    `;
  }
}
