/** The tagger takes many of these for plurals, and the term bank's words have no tags. */
const SINGULAR_IN_S =
  /(?:[siu'’]s|[st]ics|nomics)$|^(?:gas|bias|atlas|canvas|pancreas|lens|diabetes|herpes|rabies|measles|mumps|species|series|news|chaos|cosmos|asbestos|biceps|triceps)$/;
const PLURAL_WITHOUT_S = /(?:ae|bacteria|fungi|mitochondria|children|people|teeth|feet)$|^(?:wo)?men$/;

/** Whether a lower-case noun has a plural's form. */
export function looksPlural(noun: string): boolean {
  return noun.endsWith('s') ? !SINGULAR_IN_S.test(noun) : PLURAL_WITHOUT_S.test(noun);
}
