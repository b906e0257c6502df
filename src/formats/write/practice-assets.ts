/** The practice page's style and script. They are the same for every worksheet, and hold none of its text. */

export const STYLE = `
:root { color-scheme: light dark; --page: #f6f4ee; --card: #fffefb; --ink: #22262a; --muted: #5f6368; --line: #8f8b80; --accent: #17645a; --good: #1d6a3c; --bad: #a52a22; }
@media (prefers-color-scheme: dark) { :root { --page: #15181a; --card: #1d2124; --ink: #e8e6e0; --muted: #a3a9ae; --line: #747c83; --accent: #79cfbd; --good: #8ad4a2; --bad: #f5a59d; } }
* { box-sizing: border-box; }
body { max-width: 44rem; margin: 0 auto; padding: 1rem 1rem 4rem; background: var(--page); color: var(--ink); font: 1.0625rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, h3 { line-height: 1.25; }
p, legend, label { white-space: pre-line; }
article, fieldset { min-width: 0; margin: 1rem 0; padding: 1rem; border: 0; border-left: 4px solid transparent; border-radius: 0.6rem; background: var(--card); }
legend { float: left; width: 100%; margin-bottom: 0.5rem; padding: 0; font-weight: 600; }
legend + * { clear: both; }
label { display: flex; align-items: baseline; gap: 0.6rem; padding: 0.45rem 0; }
label.pair { flex-direction: column; gap: 0.2rem; }
input, select, textarea, button { max-width: 100%; font: inherit; accent-color: var(--accent); }
input[type=radio] { flex: none; }
input[type=text], select, textarea { padding: 0.5rem; border: 1px solid var(--line); border-radius: 0.4rem; background: var(--card); color: inherit; }
input[type=text], textarea { width: 100%; }
button { margin: 0 0.5rem 0.5rem 0; padding: 0.7rem 1.2rem; border: 1px solid var(--accent); border-radius: 0.5rem; background: var(--accent); color: var(--card); cursor: pointer; }
button[type=reset] { background: none; color: var(--accent); }
small, .note, blockquote { color: var(--muted); font-weight: 400; }
.bank { padding: 0.6rem 1rem; border: 1px solid var(--line); border-radius: 0.6rem; text-align: center; }
blockquote { margin: 0.4rem 0 0; padding-left: 0.8rem; border-left: 2px solid var(--line); }
details p, .result { margin: 0.5rem 0 0; }
summary { margin-top: 0.5rem; color: var(--accent); cursor: pointer; }
.result, #score { font-weight: 600; }
.result:empty, .scripted:not(.marked) details, .marked summary, body:not(.scripted) button { display: none; }
.right { border-color: var(--good); } .right .result { color: var(--good); }
.wrong { border-color: var(--bad); } .wrong .result { color: var(--bad); }
`;

// Phones turn quotation marks curly and end a line with a full stop, neither of which a student should lose a mark for.
export const SCRIPT = String.raw`
const form = document.querySelector('form');
const score = document.getElementById('score');
const questions = Array.from(form.querySelectorAll('fieldset'));
const plain = (text) => text.normalize().toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, ' ').trim().replace(/(.)\.$/, '$1');

function mark(question) {
  const key = JSON.parse(question.dataset.key);
  const fields = question.querySelectorAll('input[type=text], input:checked, select');
  const right = key.filter((answers, n) => fields[n] && answers.map(plain).includes(plain(fields[n].value))).length;
  const marks = Number(question.dataset.marks);
  const partly = right > 0 ? right + ' of ' + key.length + ' right.' : '✗ Not right.';
  question.className = key.length === 0 ? '' : right === key.length ? 'right' : 'wrong';
  question.querySelector('.result').textContent = key.length === 0 ? 'Check this one yourself.' : right === key.length ? '✓ Right.' : partly;
  return { earned: right * marks, possible: key.length * marks };
}

function showAnswers(shown) {
  document.body.classList.toggle('marked', shown);
  for (const answer of form.querySelectorAll('details')) answer.open = shown;
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const results = questions.map(mark);
  const sum = (name) => results.reduce((total, result) => total + result[name], 0);
  showAnswers(true);
  score.textContent = sum('possible') > 0 ? 'You scored ' + sum('earned') + ' out of ' + sum('possible') + '.' : 'Compare your answers with those shown.';
  score.scrollIntoView({ block: 'center' });
});

form.addEventListener('reset', () => {
  for (const question of questions) question.className = question.querySelector('.result').textContent = '';
  showAnswers(false);
  score.textContent = '';
  scrollTo(0, 0);
});

// Enter in one answer would otherwise show all the others.
form.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && event.target.matches('input')) event.preventDefault();
});

document.body.classList.add('scripted');
`;
