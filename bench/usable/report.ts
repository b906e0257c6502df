/** The table of figures. A highlight that got no question counts as one with no usable question. */

import { median } from '../../src/benchmark/median.ts';
import { isSchool } from './dev-set.ts';
import type { Ratings } from './ratings.ts';
import { type Row, SLIDER_LENGTHS } from './systems.ts';

/** A row whose shown questions all have ratings. `usable` says which of them are. */
type Rated = Row & { readonly usable: readonly boolean[] };

const Z = 1.96;
const percent = (share: number): string => (100 * share).toFixed(0);

/** With Wilson's interval. */
function shareOf<Each>(all: readonly Each[], counts: (each: Each) => unknown): string {
  const [hits, n] = [all.filter(counts).length, all.length];
  if (n === 0) return '';
  const centre = (hits + Z ** 2 / 2) / (n + Z ** 2);
  const margin = (Z * Math.sqrt((hits * (n - hits)) / n + Z ** 2 / 4)) / (n + Z ** 2);
  return `${percent(hits / n)}% (${percent(Math.max(0, centre - margin))} to ${percent(centre + margin)}), ${hits} of ${n}`;
}

function meanOf(values: readonly number[]): string {
  const n = values.length;
  if (n < 2) return '';
  const mean = values.reduce((sum, value) => sum + value, 0) / n;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (n - 1);
  return `${mean.toFixed(1)} ± ${(Z * Math.sqrt(variance / n)).toFixed(1)}`;
}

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
  const columns = [...systems.values()].map((rows) => figures(rows, ratings));
  const header = ['Measure', ...systems.keys()];
  const body = Object.keys(columns[0] ?? {}).map((name) => [name, ...columns.map((column) => column[name])]);
  return [header, header.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
