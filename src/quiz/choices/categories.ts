/** Tells a process from a person or a substance, so that a definition of one is not offered for another. */

import { stem } from '../../english/words.ts';
import type { Meanings } from '../meanings.ts';

/** The nouns with which definitions commonly start. */
const NOUNS = {
  process: `process movement change transfer flow loss release growth spread shift use act response reaction exchange rise
    fall increase decrease drop breakdown removal uptake transport cycle event series step stage phase method technique
    procedure practice effort treatment therapy behavior activity way struggle conflict war attack test study`,
  condition: `condition state situation disease disorder illness infection cancer syndrome lack shortage fear feeling sense
    difficulty failure problem period time era relationship`,
  idea: `idea belief theory view principle doctrine philosophy approach perspective model concept claim rule law policy plan
    program agreement treaty system statement explanation prediction science branch field style movement study set
    knowledge awareness tendency ability right`,
  measure: `measure amount number rate ratio share percentage value level total sum quantity unit distance volume mass
    difference price cost tax payment income money force energy pressure temperature speed time point ability tendency`,
  people: `person people individual member worker farmer leader ruler soldier settler supporter group organization party
    class society community population government institution firm business nation country family`,
  organism:
    'organism animal plant creature species microbe bacteria bacterium fungus fungi virus invertebrate group population',
  substance: `substance molecule compound chemical protein enzyme hormone element atom ion particle gas liquid fluid solid
    material mixture solution sugar acid lipid carbohydrate mineral rock pigment`,
  part: `structure part organ organelle cell tissue membrane layer bone muscle nerve gland vessel tube fiber sac joint cavity
    opening region area portion network segment section site channel connection`,
  place: 'place region area zone land layer body object star planet cloud landform surface point line boundary path',
  device: 'device tool machine instrument object vehicle ship weapon document graph diagram curve table good product',
} as const;
export type Category = keyof typeof NOUNS;

const LISTS = Object.entries(NOUNS).map(([category, nouns]) => ({
  category: category as Category,
  nouns: nouns.split(/\s+/),
  stems: new Set(nouns.split(/\s+/).map(stem)),
}));

/** Most nouns have one. An unlisted noun goes by its ending, or else by the listed one that is nearest in meaning. */
export function categoriesOf(noun: string, meanings: Meanings): Category[] {
  const listed = LISTS.filter(({ stems }) => stems.has(stem(noun)));
  if (listed.length > 0) return listed.map(({ category }) => category);
  if (/...(?:[ts]ions?|sis|ing|ments?)$/.test(noun)) return ['process'];
  const nearness = LISTS.map(({ nouns }) => Math.max(...nouns.map((other) => meanings.closeness(noun, other))));
  return LISTS.filter((_, at) => nearness[at] === Math.max(...nearness)).map(({ category }) => category);
}
