import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { wrongOf } from '../../worksheet/derive.ts';
import type { Editor } from '../../worksheet/editor.ts';
import { setWrong } from '../../worksheet/edits.ts';
import { distinct, isFilled, isSameAnswer } from '../../worksheet/typed-text.ts';
import { type Item, WRONG_CHOICES } from '../../worksheet/worksheet.ts';
import { messageOf } from '../shared/notice.ts';

interface Host extends Pick<ReactiveControllerHost, 'requestUpdate'> {
  readonly item: Item;
  readonly editor: Editor;
}

const NONE = 'No other good wrong choice was found. Type one of your own.';

const askedIn = ({ question, answer }: Item): string => JSON.stringify([question, answer]);

/** One question's spare choices. They are found at the first swap, and are not stored. */
export class SpareChoices {
  /** The wrong choice that was swapped last, and that the others on offer would replace. */
  place: number | undefined;
  isFinding = false;
  /** Choices that were swapped out join the end, so that swapping again goes round them all. */
  #found: { readonly asked: string; readonly choices: readonly string[] } | undefined;
  readonly #host: Host;
  readonly #find: (item: Item) => Promise<readonly string[]>;
  readonly #say: (text: string) => void;

  constructor(host: Host, find: (item: Item) => Promise<readonly string[]>, say: (text: string) => void) {
    this.#host = host;
    this.#find = find;
    this.#say = say;
  }

  get offered(): string[] {
    const item = this.#item;
    if (this.#found?.asked !== askedIn(item)) return [];
    const taken = [item.answer, ...item.accepted, ...wrongOf(item)];
    return this.#found.choices.filter((choice) => !taken.some((other) => isSameAnswer(other, choice)));
  }

  /** `place` counts the wrong choices only. Without `choice`, the next spare goes in. */
  async swap(place: number, choice?: string): Promise<void> {
    const old = wrongOf(this.#item)[place] ?? '';
    this.place = place;
    if (!(await this.#load()) || (wrongOf(this.#item)[place] ?? '') !== old) return;
    const spare = choice ?? this.offered[0];
    if (!spare || !this.#found) return this.#say(NONE);
    const kept = this.#found.choices.filter((other) => other !== old);
    this.#found = { ...this.#found, choices: distinct([...kept, old].filter(isFilled)) };
    this.#host.editor.edit(this.#item.id, setWrong(this.#item, place, spare));
    this.#say(isFilled(old) ? `Swapped “${old}” for “${spare}”.` : `Added “${spare}”.`);
  }

  /** Puts spares in the empty places, as one step to undo. */
  async fill(): Promise<void> {
    this.place = undefined;
    if (!(await this.#load())) return;
    const { offered } = this;
    if (offered.length === 0) return this.#say(NONE);
    const shown = wrongOf(this.#item);
    const places = Array.from({ length: Math.max(WRONG_CHOICES, shown.length) }, (_, place) => shown[place] ?? '');
    const wrong = places.map((choice) => (isFilled(choice) ? choice : (offered.shift() ?? '')));
    this.#host.editor.edit(this.#item.id, { wrong });
    this.#say(`The wrong choices are now ${wrong.filter(isFilled).join(', ')}.`);
  }

  /** The chips are not keyed, so the one that is pressed keeps the focus as it takes the next choice. `name` is the letter of the choice at `place`. */
  render(name: string): TemplateResult | typeof nothing {
    const { offered, place } = this;
    if (place === undefined || !name || offered.length === 0) return nothing;
    const chip = (choice: string) =>
      html`<button class="chip" aria-label="Use “${choice}” as ${name}" @click=${() => this.swap(place, choice)}>${choice}</button>`;
    return html`<div class="ws-spares" role="group" aria-label="Spare choices"><span class="hint">Spare choices for ${name}</span>${offered.map(chip)}</div>`;
  }

  /** The host's own copy lags behind the editor until the next render. */
  get #item(): Item {
    return this.#host.editor.item(this.#host.item.id) ?? this.#host.item;
  }

  /** Says whether there is a list for the question as it now stands. */
  async #load(): Promise<boolean> {
    const item = this.#item;
    const asked = askedIn(item);
    if (this.isFinding) return false;
    if (!isFilled(item.answer)) this.#say('Type the answer first.');
    else if (this.#found?.asked !== asked) {
      this.isFinding = true;
      this.#host.requestUpdate();
      try {
        this.#found = { asked, choices: await this.#find(item) };
      } catch (error) {
        this.#say(messageOf(error));
      }
      this.isFinding = false;
      this.#host.requestUpdate();
    }
    return this.#found?.asked === askedIn(this.#item);
  }
}
