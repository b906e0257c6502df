export { draftItem } from './item.ts';
export { keyTerms } from './key-terms.ts';
export { makeQuiz, type ReplacementOptions, replacementQuestion } from './quiz.ts';
export * from './request.ts';
export { type RewriteOptions, rewrite } from './rewrite.ts';
export { type SpareChoicesRequest, spareChoices } from './spare-choices.ts';
export { textSections } from './text-sections.ts';
