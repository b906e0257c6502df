/** The table of figures. A highlight that got no question counts as one with no usable question. */

import { median } from '../../src/benchmark/median.ts';
import { meanOf, shareOf, table } from '../figures.ts';
import { isSchool } from './dev-set.ts';
import type { Ratings } from './ratings.ts';
import { type Row, SLIDER_LENGTHS } from './systems.ts';

/** A row whose shown questions all have ratings. `usable` says which of them are. */
type Rated = Row & { readonly usable: readonly boolean[] };

function figures(rows: readonly Row[], ratings: Ratings): Record<string, string> {
  const rated = rows.flatMap((row): Rated[] => {
    const letters = row.shown.map(({ question }) => ratings({ ...row, question }));
    return letters.includes(undefined) ? [] : [{ ...row, usable: letters.map((letter) => letter === 'U') }];
  });
  const of = (measure: Row['measure']): Rated[] => rated.filter((row) => row.measure === measure);
  const firstIsUsable = ({ usable }: Rated): unknown => usable[0];
  const isGreen = ({ shown }: Row): unknown => shown[0]?.green;
  const [usual, paired] = [of('default'), of('two-sentences')];
  const [school, squad] = [true, false].map((wanted) => usual.filter(({ passage }) => isSchool(passage) === wanted));
  const pairedPassages = [...new Set(paired.map(({ passage }) => passage))];
  const offered = paired.filter(({ shown }) => shown.length > 0);
  const givesUsable = (passage: string): boolean => offered.some((row) => row.passage === passage && row.usable[0]);
  const slider = SLIDER_LENGTHS.flatMap((length) => {
    const shown = rows.filter(({ measure }) => measure === `slider-${length}`).flatMap((row) => row.shown);
    return [
      [`Slider at ${length}: usable`, shareOf(of(`slider-${length}`), firstIsUsable)],
      [`Slider at ${length}: tokens`, meanOf(shown.map(({ tokens }) => tokens))],
    ];
  });
  const slowdowns = rows.flatMap(({ milliseconds: time }) => (time ? time.judged / time.first : []));
  return {
    'The first question is usable': shareOf(usual, firstIsUsable),
    'The same, in school passages': shareOf(school ?? [], firstIsUsable),
    'The same, in SQuAD': shareOf(squad ?? [], firstIsUsable),
    'One of the three shown is usable': shareOf(usual, ({ usable }) => usable.includes(true)),
    'The first is marked green': shareOf(usual, isGreen),
    'Of those, usable': shareOf(usual.filter(isGreen), firstIsUsable),
    ...Object.fromEntries(slider),
    'Two sentences: passages that give a usable one': shareOf(pairedPassages, givesUsable),
    'Two sentences: of those offered, usable': shareOf(offered, firstIsUsable),
    'Time to the judged question over the first, median': slowdowns.length > 0 ? median(slowdowns).toFixed(1) : '',
    'Highlights left out for want of a rating': String(rows.length - rated.length),
  };
}

export function report(systems: ReadonlyMap<string, readonly Row[]>, ratings: Ratings): string {
  return table([...systems].map(([name, rows]) => [name, figures(rows, ratings)]));
}
