import { Parser } from 'htmlparser2';

/** What a browser would show of some HTML. A tag that came from a teacher's text would vanish here. */
export function shownText(html: string) {
  let text = '';
  new Parser({
    ontext: (piece) => (text += piece),
    onopentag: (name) => (text += name === 'br' ? '\n' : ''),
  }).end(html);
  return text;
}
