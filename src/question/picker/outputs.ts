/** What the picker's network is trained to say of a candidate. */
export type Output =
  /** A teacher might highlight it. */
  | 'asked'
  /** It is among the three or four answers that a quiz on its paragraph would have. */
  | 'quiz'
  /** A glossary of the text would list it. */
  | 'term'
  /** The share of the writer's questions about it that would be usable. */
  | 'usable';

/** Most candidates are not asked, in a quiz or terms. Training sees this share of those, which raises all the odds. */
export const NEGATIVES_KEPT = 0.2;
