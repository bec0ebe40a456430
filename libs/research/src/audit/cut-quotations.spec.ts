import { rowSentence } from '#turns';
import { invented, run } from '../../../../test/audit-in-memory.js';

// The case and all its words are invented.
const NAME = 'Gulmohar Tiles v. Ombir Dahiya';
const WORDS = 'the owner of a kiln is liable to pay the levy';

/** In both texts Q stands for the quoted words, and in counsel's X stands for the case. */
async function rowOf(sentence, paper = 'In X the Court held that “Q”.') {
  const paragraphs = ['1. Heard.', `2. ${sentence.replace('Q', WORDS)}`, '3. Allowed.'].map((text) => ({
    text,
  }));
  const records = [invented(NAME, '2015-02-09', '2015 (3) SCC 9100', { paragraphs })];
  return (await run(paper.replace('Q', WORDS).replace('X', `${NAME}, (2015) 3 SCC 9100`), { records })).row;
}

test.each([
  ['We are not even suggesting that because the Rules are silent, Q.', 'follow “not even suggesting that'],
  ['It would be a travesty of justice to hold that Q.', 'follow “travesty of justice to hold that”'],
  ['We should not be taken to have laid down that Q.', 'follow “not be taken'],
  ['By no stretch of imagination can it be held that Q.', 'follow “no stretch'],
  ['Nowhere does the Act say that Q.', 'follow “Nowhere'],
  ['To hold that Q would be to rewrite the Act.', 'follow “To hold that”'],
  ['We doubt very much whether Q.', 'follow “whether”'],
  ['Assuming, without deciding, that Q, the demand is late.', 'follow “Assuming'],
  ['It is only where the kiln is fired that Q.', 'follow “only where'],
  ['If the kiln was fired in that year, Q.', 'follow “If the kiln'],
  ['The view that Q does not commend itself to us.', 'followed by “not commend'],
  ['In our view Q except in a year of flood.', 'followed by “except in a year of flood”'],
  ['In our view Q only when it is fired.', 'followed by “only when it is fired”'],
  ['In our view Q, provided the kiln was fired.', 'followed by “provided the kiln'],
  ['In our view Q if he has had notice.', 'followed by “if he has had notice”'],
])('a quotation cut from %j is unconfirmed, and shows what it leaves off', async (sentence, shown) => {
  const row = await rowOf(sentence);
  expect(row.attention).toBe('UNCONFIRMED');
  expect(rowSentence(row)).toContain(shown);
});

test.each([
  'There can be no manner of doubt that Q.',
  'We see no reason to differ from the view that Q.',
  'The tenant is not liable, but Q.',
  'No notice being needed, Q.',
  'The tenant did not fire it and, therefore, Q.',
  'It is not so under the IPC. In our view Q.',
  'In our view Q, and the tenant is not.',
  'In our view Q. It is not so if he sold it.',
  'In our view Q, whether or not it was fired.',
  'In our view Q even if it was idle.',
  'In our view Q, since the tenant pays only when he is told to.',
])('a quotation cut from %j is clean', async (sentence) =>
  expect((await rowOf(sentence)).attention).toBe('NONE'),
);

test.each([
  ['It cannot be said that Q.', 'In X the Court declined to hold that “Q”.', 'NONE'],
  ['It cannot be said that Q.', 'In X the Court rejected the argument that “Q”.', 'NONE'],
  ['It cannot be said that Q.', 'It cannot be disputed that in X the Court held that “Q”.', 'UNCONFIRMED'],
  [
    'It cannot be said that Q.',
    'The appellant has no answer to X, where it was held that “Q”.',
    'UNCONFIRMED',
  ],
  ['In our view Q unless it was idle.', 'In X the Court held that, unless it was idle, “Q”.', 'NONE'],
  [
    'In our view Q only when the kiln is fired.',
    'In X the Court held that “Q” only when it is fired.',
    'NONE',
  ],
  ['In our view Q unless it was idle.', 'Only last year, in X the Court held that “Q”.', 'UNCONFIRMED'],
])(
  "counsel's sentence must itself supply what is left off %j: %j is %s",
  async (sentence, paper, attention) => expect((await rowOf(sentence, paper)).attention).toBe(attention),
);
