import { afterEach, expect, test, vi } from 'vitest';
import { NO_STRUCTURE } from '../../src/text/structure.ts';
import { SuggestionController } from '../../src/ui/passage/suggestion-controller.ts';

afterEach(() => vi.useRealTimers());

test('suggestions follow the two-sentence switch, and each kind is asked for once', async () => {
  vi.useFakeTimers();
  const text = 'Yoga is an old discipline. It started in India.';
  const [yoga, india] = [
    { start: 0, end: 4 },
    { start: 41, end: 46 },
  ];
  const suggest = vi.fn(async ({ twoSentences }) => [twoSentences ? india : yoga]);
  const generator = { suggest, languageNote: async () => undefined };
  const suggestions = new SuggestionController({ requestUpdate: () => undefined }, generator, async () => undefined);
  for (const twoSentences of [false, true, false]) {
    suggestions.read({ text, structure: NO_STRUCTURE }, { start: 0, end: text.length }, twoSentences);
    await vi.runAllTimersAsync();
    expect(suggestions.spans).toEqual([twoSentences ? india : yoga]);
  }
  expect(suggest).toHaveBeenCalledTimes(2);
});
