/** It goes by the first sound, not the first letter: "an hour", "a unit". */
export function indefiniteArticle(words: string): 'a' | 'an' {
  const vowelSound = /^(?:[aeio]|u(?!\.|ni|s[eu]|r[ai]|ti)|hour|hon[eo]|heir|X-)/i.test(words);
  return vowelSound && !/^(?:eu|one\b)/i.test(words) ? 'an' : 'a';
}
