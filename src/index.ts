/** The engine as a library, for Node and for bundlers. `askwright/node` adds what needs a disk. */

export { DEFAULT_SETTINGS, OPENINGS, type Opening, ORDERS, type Order, type Settings } from './decode/settings.ts';
export { ReadError } from './formats/read/document.ts';
export { readDocument } from './formats/read/read.ts';
export { writeWorksheet } from './formats/write/write.ts';
export { DeviceLostError, type Fault, type Model, STYLES, type Style } from './model/model.ts';
export { openModel } from './model/open.ts';
export { PackError } from './model/pack/errors.ts';
export { loadPack } from './model/pack/load.ts';
export type { Pack } from './model/pack/pack.ts';
export { urlSource } from './model/pack/url-source.ts';
export { type Asker, Engine, type OpenOptions, type SuggestOptions } from './question/engine.ts';
export { AskError, type Check, isSound, type Question, type Slot, type Suggestion } from './question/question.ts';
export { soundestNear } from './question/slider.ts';
export {
  DEFAULT_QUIZ,
  draftItem,
  type KeyTerm,
  keyTerms,
  makeQuiz,
  type QuizEvent,
  type QuizOptions,
  type ReplacementOptions,
  type RewriteOptions,
  replacementQuestion,
  rewrite,
  type SpareChoicesRequest,
  spareChoices,
  type TextOptions,
  type TextSection,
  textSections,
} from './quiz/index.ts';
export { occurrences } from './text/find.ts';
export type { Span } from './text/span.ts';
export type { Structure } from './text/structure.ts';
export type { Worksheet } from './worksheet/worksheet.ts';
