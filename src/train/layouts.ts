import type { Manifest } from '../model/pack/manifest.ts';
import { course } from './cached/course.ts';
import { fromBert } from './cached/from-bert.ts';
import type { Layout } from './layout.ts';
import { course as thesisCourse } from './thesis/course.ts';
import { fromBert as thesisFromBert } from './thesis/from-bert.ts';

export type LayoutName = Manifest['layout'];

export const LAYOUTS: Readonly<Record<LayoutName, Layout>> = {
  cached: { fromBert, course },
  thesis: { fromBert: thesisFromBert, course: thesisCourse },
};
