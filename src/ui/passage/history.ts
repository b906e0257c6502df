import { textAt } from '../../text/span.ts';
import type { Splice } from '../../text/splice.ts';

const MOST_STEPS = 200;

/** Takes one edit back: the splice that reverses it, and whatever else it changed. */
export interface Step<State> {
  readonly splice: Splice;
  readonly state: State;
}

/** The splice that reverses `splice`. `text` is the text before it. */
export function inverseOf(splice: Splice, text: string): Splice {
  return { start: splice.start, end: splice.start + splice.text.length, text: textAt(text, splice) };
}

/** Undo and Redo for a passage. The editor's own would know only the part in view, and none of the spans. */
export class History<State> {
  readonly #steps: Record<'undo' | 'redo', Step<State>[]> = { undo: [], redo: [] };
  #isTyping = false;

  /** A run of typed characters, or of deleted ones, is one step. */
  record(step: Step<State>): void {
    const { undo } = this.#steps;
    const { start, end, text } = step.splice;
    const isKeystroke = end - start === 1 || (end === start && text.length === 1);
    const last = undo.at(-1);
    const joined = last && this.#isTyping && isKeystroke ? joinSplices(last.splice, step.splice) : undefined;
    if (last && joined) undo.splice(-1, 1, { ...last, splice: joined });
    else if (undo.push(step) > MOST_STEPS) undo.shift();
    this.#isTyping = isKeystroke;
    this.#steps.redo = [];
  }

  /** `apply` takes a step, and returns the one that reverses it. Says whether there was a step to take. */
  travel(direction: 'undo' | 'redo', apply: (step: Step<State>) => Step<State>): boolean {
    const step = this.#steps[direction].pop();
    this.#isTyping = false;
    if (step) this.#steps[direction === 'undo' ? 'redo' : 'undo'].push(apply(step));
    return step !== undefined;
  }
}

/** One splice that reverses two neighbouring edits of the same kind. */
function joinSplices(earlier: Splice, later: Splice): Splice | undefined {
  const wasDeletion = ({ start, end }: Splice): boolean => start === end;
  if (!later.text && !wasDeletion(earlier) && later.start === earlier.end) return { ...earlier, end: later.end };
  if (!wasDeletion(earlier) || !wasDeletion(later)) return undefined;
  if (later.start === earlier.start) return { ...later, text: earlier.text + later.text };
  return later.start + later.text.length === earlier.start ? { ...later, text: later.text + earlier.text } : undefined;
}
