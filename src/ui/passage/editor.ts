/** The part of the passage in view, in CodeMirror. It reports what the teacher does, and its owner holds the state. */

import { insertNewline, standardKeymap } from '@codemirror/commands';
import { Annotation, EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, placeholder, type ViewUpdate } from '@codemirror/view';
import type { PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { contains, covering, type Span } from '../../text/span.ts';
import { spliceBetween } from '../../text/splice.ts';
import { NO_STRUCTURE } from '../../text/structure.ts';
import { LightElement } from '../shared/element.ts';
import { decorationsOf, type Mark } from './decorations.ts';
import type { Edit } from './passage-controller.ts';
import { moved } from './spans.ts';
import './editor.css';

/** Keys and touch handles have no "let go", so their selection counts once it has rested this many milliseconds. */
const SELECTION_REST = 250;

/** Marks a change that came from the owner, which need not be told of it. */
const fromOwner = Annotation.define<true>();
const decorate = StateEffect.define<DecorationSet>();
const decorations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(decorate))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Its properties' and events' spans are of the whole passage, of which `text` is the part from `offset` on. */
@customElement('aw-editor')
export class Editor extends LightElement {
  @property({ attribute: false }) text = '';
  @property({ attribute: false }) offset = 0;
  @property({ attribute: false }) structure = NO_STRUCTURE;
  @property({ attribute: false }) marks: readonly Mark[] = [];
  /** Where the caret goes when the owner changes the text. */
  @property({ attribute: false }) caret = 0;
  /** A click or Enter picks a sentence. */
  @property({ type: Boolean, reflect: true }) picking = false;
  readonly view = new EditorView({ extensions: this.#extensions() });
  #drawn: readonly unknown[] = [];
  #pointer = '';
  #mouseDown = false;
  #resting: ReturnType<typeof setTimeout> | undefined;

  get selection(): Span {
    const { from, to } = this.view.state.selection.main;
    return moved({ start: from, end: to }, this.offset);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('mouseup', this.#onMouseUp);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('mouseup', this.#onMouseUp);
  }

  override focus(): void {
    this.view.focus();
  }

  /** Scrolls the passage to its highlight, and leaves the page where it is. */
  revealAnswer(): void {
    const position = (this.marks.find(({ kind }) => kind === 'answer')?.start ?? -1) - this.offset;
    if (position < 0 || position > this.text.length) return;
    const { scrollDOM } = this.view;
    this.view.requestMeasure({
      read: (view) => view.coordsAtPos(position)?.top ?? view.documentTop + view.lineBlockAt(position).top,
      write: (top) => {
        const box = scrollDOM.getBoundingClientRect();
        if (top < box.top || top > box.bottom - this.view.defaultLineHeight)
          scrollDOM.scrollTop += top - box.top - box.height / 3;
      },
    });
  }

  protected override render(): HTMLElement {
    return this.view.dom;
  }

  protected override updated(changed: PropertyValues<this>): void {
    this.#showText(changed.has('offset'));
    if (changed.has('picking')) {
      // A selection that was made for one purpose must not be taken again for the other.
      this.view.dispatch({ selection: { anchor: this.view.state.selection.main.to } });
      if (this.picking) {
        this.focus();
        this.scrollIntoView({ block: 'nearest' });
      }
    }
    // Redrawing the words under a finger's selection would take its handles away.
    const held = this.#pointer === 'touch' && this.view.hasFocus && !this.view.state.selection.main.empty;
    this.toggleAttribute('selecting', held);
    if (!held) this.#decorate();
  }

  /** Only when something has changed, since a redraw would undo a selection that CodeMirror has yet to hear of. */
  #decorate(): void {
    const { doc } = this.view.state;
    const drawing = [doc, this.offset, this.structure, JSON.stringify(this.marks)];
    if (drawing.every((part, index) => part === this.#drawn[index])) return;
    this.#drawn = drawing;
    this.view.dispatch({ effects: decorate.of(decorationsOf(doc, this.offset, this.structure, this.marks)) });
  }

  #showText(isAnotherPart: boolean): void {
    const before = this.view.state.doc.toString();
    if (before === this.text) return;
    const { start, end, text } = spliceBetween(before, this.text);
    const caret = this.caret - this.offset;
    const isInView = caret >= 0 && caret <= this.text.length;
    const isAnotherText = isAnotherPart || !isInView || caret === 0 || text.length > this.text.length / 2;
    this.view.dispatch({
      changes: { from: start, to: end, insert: text },
      selection: { anchor: isInView ? caret : 0 },
      scrollIntoView: !isAnotherText,
      annotations: fromOwner.of(true),
    });
    if (isAnotherText) this.view.scrollDOM.scrollTop = 0;
  }

  #extensions(): Extension {
    const run = (act: () => void) => (): boolean => {
      act();
      return true;
    };
    const travel = (direction: 'undo' | 'redo') => run(() => this.send('aw-travel', direction));
    const pick = run(() => this.#select(this.selection));
    return [
      decorations,
      // Otherwise a carriage return would be dropped, and offsets would differ from the passage's.
      EditorState.lineSeparator.of('\n'),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Passage', 'aria-describedby': 'passage-help', tabindex: '0' }),
      placeholder('Paste or type a passage here, or drop a file on the page.'),
      keymap.of([
        { key: 'Enter', run: (view) => (this.picking ? pick() : insertNewline(view)), shift: insertNewline },
        { key: 'Escape', run: () => this.picking && run(() => this.send('aw-pick-second', false))() },
        { key: 'Mod-z', run: travel('undo'), shift: travel('redo') },
        { key: 'Mod-y', run: travel('redo') },
        ...standardKeymap,
      ]),
      EditorView.updateListener.of((update) => this.#onUpdate(update)),
      EditorView.domEventHandlers({
        pointerdown: ({ pointerType, button }) => {
          this.#pointer = pointerType;
          this.#mouseDown = pointerType === 'mouse' && button === 0;
          // A wait that the keys began would take the drag's selection before it is let go.
          if (this.#mouseDown) clearTimeout(this.#resting);
        },
        mousedown: (event) => this.#onMouseDown(event),
        click: (event) => this.#onClick(event),
        blur: () => {
          if (this.#resting !== undefined) this.#takeSelection();
        },
        // From the browser's own menus, or a shaken phone.
        beforeinput: ({ inputType }) =>
          inputType.startsWith('history') && travel(inputType === 'historyUndo' ? 'undo' : 'redo')(),
        copy: () => this.send('aw-copy', this.selection),
        cut: () => this.send('aw-copy', this.selection),
        paste: ({ clipboardData }) => this.#paste(clipboardData),
        dragstart: () => true,
        drop: ({ dataTransfer, x, y }, view) => {
          view.dispatch({ selection: { anchor: view.posAtCoords({ x, y }, false) } });
          return this.#paste(dataTransfer);
        },
      }),
    ];
  }

  #onUpdate({ changes, state, startState, transactions, selectionSet, focusChanged }: ViewUpdate): void {
    if (!changes.empty && !transactions.some((transaction) => transaction.annotation(fromOwner))) {
      // If the change is refused, the owner sets the old text again.
      this.text = state.doc.toString();
      const replaced: Span[] = [];
      changes.iterChangedRanges((start, end) => replaced.push({ start, end }));
      const { start, end } = replaced.reduce(covering);
      const text = state.sliceDoc(start, end + state.doc.length - startState.doc.length);
      this.send('aw-edit-passage', { ...moved({ start, end }, this.offset), text });
    }
    if (selectionSet && !this.#mouseDown) {
      clearTimeout(this.#resting);
      this.#resting = setTimeout(() => this.#takeSelection(), SELECTION_REST);
    }
    if ((selectionSet || focusChanged) && this.hasAttribute('selecting')) this.requestUpdate();
  }

  #paste(data: DataTransfer | null): boolean {
    if (data) this.send('aw-paste', data);
    return true;
  }

  #select(span: Span): void {
    clearTimeout(this.#resting);
    this.send('aw-select', span);
  }

  #takeSelection(): void {
    const { selection } = this;
    this.#resting = undefined;
    if (selection.end > selection.start) this.#select(selection);
  }

  /** A press inside a selection would drag its words elsewhere. With the selection gone, every drag highlights. */
  #onMouseDown({ shiftKey, x, y }: MouseEvent): void {
    if (this.#mouseDown && !shiftKey)
      this.view.dispatch({ selection: { anchor: this.view.posAtCoords({ x, y }, false) } });
  }

  readonly #onMouseUp = (): void => {
    if (!this.#mouseDown) return;
    this.#mouseDown = false;
    setTimeout(() => this.#takeSelection());
  };

  #onClick({ target, x, y }: MouseEvent): void {
    if (!this.view.state.selection.main.empty) return;
    const start = this.view.posAtCoords({ x, y }, false) + this.offset;
    const caret = { start, end: start };
    const suggested = (target as Element).closest('.suggestion') ? this.marks : [];
    const suggestion = suggested.find((mark) => mark.kind === 'suggestion' && contains(mark, caret));
    const picked = this.picking ? caret : suggestion;
    if (picked) this.#select(picked);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-editor': Editor;
  }
  interface HTMLElementEventMap {
    'aw-select': CustomEvent<Span>;
    'aw-edit-passage': CustomEvent<Edit>;
    'aw-travel': CustomEvent<'undo' | 'redo'>;
    'aw-copy': CustomEvent<Span>;
    'aw-paste': CustomEvent<DataTransfer>;
    'aw-pick-second': CustomEvent<boolean>;
  }
}
