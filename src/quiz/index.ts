export { draftItem } from './item.ts';
export { makeQuiz } from './quiz.ts';
export * from './request.ts';
export { type RewriteOptions, rewrite } from './rewrite.ts';
