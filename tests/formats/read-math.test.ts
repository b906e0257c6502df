import { expect, test } from 'vitest';
import { readDocument } from '../../src/formats/read/read.ts';
import { textAt } from '../../src/text/span.ts';
import { docxOf, paragraph, run } from './files.ts';

const read = (name: string, text: string) => readDocument(name, Buffer.from(text));

test.each([
  [String.raw`2\frac{1}{2}`, '2 1/2'],
  [String.raw`3 \times 10^{-8}\,\text{m}`, '3×10⁻⁸ m'],
  [String.raw`\frac{-b \pm \sqrt{b^2 - 4ac}}{2a}`, '(−b ± √(b² − 4ac))/(2a)'],
  [String.raw`E = \frac12 mv^2`, 'E = 1/2 mv²'],
  [String.raw`\frac{a}{b}c + 6 \div \frac{1}{2}`, '(a/b)c + 6÷(1/2)'],
  [String.raw`\frac{\frac{1}{2}}{3} + {\frac{2}{3}}^2`, '(1/2)/3 + (2/3)²'],
  [String.raw`\frac{\text{distance}}{\text{time}}`, 'distance/time'],
  [String.raw`\sqrt{2}x + \sqrt[3]{27} + \sqrt[n]{x}`, '√2 x + ∛27 + ⁿ√x'],
  [String.raw`x_{n+1} = x^{1/2} + e^{i\pi}`, 'xₙ₊₁ = x^(1/2) + e^(iπ)'],
  [String.raw`\Delta\theta = 30^\circ`, 'Δθ = 30°'],
  [String.raw`\log_2 8`, 'log₂ 8'],
  [String.raw`\sum_{i=1}^{n} i`, '∑ᵢ₌₁ⁿ i'],
  [String.raw`\ce{SO4^2-}`, 'SO₄²⁻'],
  [String.raw`0.\overline{3}`, '0.3\u0305'],
  [String.raw`\binom{5}{2}`, '(5 choose 2)'],
  [String.raw`\begin{pmatrix}1&2\\3&4\end{pmatrix}`, '(1, 2; 3, 4)'],
  ['50%', '50%'],
])('the TeX %s is read as %s', async (tex, expected) => {
  expect((await read('a.md', `So $${tex}$ it is.`)).text).toBe(`So ${expected} it is.`);
});

const MATHML = '<math><msup><mn>10</mn><mn>3</mn></msup></math>';

test.each([
  ['MathML', MATHML],
  ['MathML with a prefix', MATHML.replace(/<(\/?)/g, '<$1mml:')],
  ['KaTeX', `<span class="katex"><span>${MATHML}</span><span class="katex-html" aria-hidden="true">103</span></span>`],
  ['MathJax 3', `<mjx-container class="MathJax"><mjx-math aria-hidden="true">103</mjx-math>${MATHML}</mjx-container>`],
  [
    'MathJax 2',
    '<span class="MathJax_Preview">103</span><span class="MathJax"><nobr>103</nobr></span><script type="math/tex">10^3</script>',
  ],
  [
    'MathJax 2 on the clipboard',
    `<span class="MathJax_Preview"></span><span class="MathJax" data-mathml='${MATHML}'>103</span>`,
  ],
  ['MathJax that has not run', String.raw`\(10^3\)`],
  ['KaTeX that has not run', '<script src="katex.js"></script><span class="math inline">10^3</span>'],
  ['a copy for screen readers', `<span aria-hidden="true">103</span><span class="sr-only">${MATHML}</span>`],
  ['dollars', '$10^3$'],
  ['MediaWiki', `<span class="mwe-math-element"><span style="display:none">${MATHML}</span><img alt="10^3"></span>`],
  ['Moodle', '<img class="texrender" alt="10^{3}">'],
])('an equation in %s is read once', async (_, equation) => {
  expect((await read('a.html', `<p>It holds ${equation} litres for $5 or $6.`)).text).toBe(
    'It holds 10³ litres for $5 or $6.',
  );
});

/** `f(num(1)den(2))` stands for the elements of those names, with a run for each text. */
function omml(short: string): string {
  const open: string[] = [];
  const xml = short.replace(/(\w+)\(|\)|([^()\w]|\w+(?![\w(]))+/g, (text, name) => {
    if (name) open.push(name);
    return name ? `<m:${name}>` : text === ')' ? `</m:${open.pop()}>` : `<m:r><m:t>${text}</m:t></m:r>`;
  });
  return `<m:oMath>${xml}</m:oMath>`;
}

test.each([
  ['f(num(1)den(2))', '2 1/2'],
  ['×sSup(e(10)sup(-8))', '2×10⁻⁸'],
  ['+f(num(a+b)den(2c))', '2+(a + b)/(2c)'],
  ['rad(deg()e(x+1))', '2√(x + 1)'],
  ['sSubSup(e(SO)sub(4)sup(2-))', '2SO₄²⁻'],
  [' sPre(sub(6)sup(14)e(C))', '2 ¹⁴₆C'],
  ['sSup(e(d(e(x-1)))sup(2))', '2(x − 1)²'],
  ['func(fName(sin)e(θ))', '2sin θ'],
  ['nary(sub(0)sup(1)e(x))', '2∫₀¹ x'],
])('the Word equation %s after a 2 is read as %s', async (short, expected) => {
  expect((await readDocument('a.docx', docxOf(paragraph(run('2') + omml(short))))).text).toBe(expected);
});

test.each([
  ['a.md', String.raw`It is $\nosuchcommand{x}$ wide.`],
  ['a.html', 'It is <math><mlongdiv><mn>3</mn><mn>12</mn></mlongdiv></math> wide.'],
  ['a.html', 'It is <mjx-container><svg></svg></mjx-container> wide.'],
])('an equation that cannot be read is marked and named: %s %s', async (name, content) => {
  const { text, structure, notes } = await read(name, content);
  expect(text).toBe('It is [unreadable equation] wide.');
  expect(structure.unreadable.map((span) => textAt(text, span))).toEqual(['[unreadable equation]']);
  expect(notes).toEqual([expect.stringMatching(/^1 equation could not be read/)]);
});
