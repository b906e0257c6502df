/** Flags that several commands share. */

import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_SETTINGS, LONGEST, ORDERS, type Order, SHORTEST, WIDEST_BEAM } from '../decode/settings.ts';
import { STYLES, type Style } from '../model/model.ts';

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function modelOption(): Option {
  return new Option('--model <file>', 'write with this exported model or pack folder');
}

export function lengthOption<Word extends string>(words: readonly Word[], description: string): Option {
  return new Option(`--length <N|${words.join('|')}>`, description).default('auto').argParser((value): unknown => {
    if (words.includes(value as Word)) return value;
    if (/^\d+$/.test(value)) return wholeNumber(SHORTEST, LONGEST)(value);
    throw new InvalidArgumentError(
      `It must be a number from ${SHORTEST} to ${LONGEST}, or one of ${words.join(', ')}.`,
    );
  });
}

export interface SearchFlags {
  readonly order?: Order;
  readonly style?: Style;
  readonly beam: number;
  readonly seed: number;
  readonly slotsPerStep: number;
  readonly check?: boolean;
  readonly multiSentence?: boolean;
  readonly model?: string;
}

export function withSearchFlags(command: Command): Command {
  const { beam, seed, slotsPerStep } = DEFAULT_SETTINGS;
  return command
    .addOption(new Option('--order <order>', 'the order in which slots are filled').choices(ORDERS))
    .addOption(new Option('--style <style>', 'classroom unless given').choices(STYLES))
    .option('--beam <N>', 'beam width', wholeNumber(1, WIDEST_BEAM), beam)
    .option('--seed <N>', 'seeds the random order and all sampling', wholeNumber(0, 2 ** 32 - 1), seed)
    .option('--slots-per-step <N>', 'with --order confident', wholeNumber(1, LONGEST), slotsPerStep)
    .option('--check', 'judge and check more candidates (the default unless --order is given)')
    .option('--no-check', 'take the best of the search as it is')
    .option('--multi-sentence', 'write questions that need two sentences')
    .addOption(modelOption())
    .hook('preAction', (self) => {
      const flags = self.opts<SearchFlags>();
      if (flags.slotsPerStep > 1 && flags.order !== 'confident')
        self.error('error: --slots-per-step needs --order confident');
    });
}

/** Naming an order asks for that search alone, as the papers define it. */
export function checks(flags: SearchFlags): boolean {
  return flags.check ?? flags.order === undefined;
}
