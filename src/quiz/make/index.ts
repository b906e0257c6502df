export { draftItem } from './draft.ts';
export { makeQuiz } from './quiz.ts';
export * from './request.ts';
export { type RewriteOptions, rewrite } from './rewrite.ts';
