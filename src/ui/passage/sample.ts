const TEXT = `In the year 79, Mount Vesuvius erupted above the Bay of Naples. The volcano had been quiet for centuries, and farmers grew grapes and olives in the rich soil on its slopes. Few of them knew that the mountain was dangerous.

The eruption buried the Roman town of Pompeii under several metres of ash and pumice. Pliny the Younger watched the cloud from across the bay and compared its shape to a pine tree. His two letters to the historian Tacitus are the only eyewitness account that survives.

The ash preserved the town because it kept out air and moisture. When excavations began in 1748, workers found streets, shops and painted walls much as their owners had left them. In 1863, Giuseppe Fiorelli poured plaster into hollows in the ash and revealed the shapes of the people who had died there.

Vesuvius last erupted in 1944. Today, scientists watch the volcano day and night, because about three million people live close to it.`;

const ANSWER = 'Giuseppe Fiorelli';
const start = TEXT.indexOf(ANSWER);

/** What the first visit shows. Its question is written on the spot, like any other. */
export const SAMPLE = {
  title: 'The town under the ash',
  text: TEXT,
  highlight: { start, end: start + ANSWER.length },
};
