import fc from 'fast-check';
import { datedEvents, firstDateIn } from '../dates/list-of-dates.js';
import { readFacts } from './facts.js';

const page = (text, number = 1, name = 'plaint.txt') => ({
  text,
  page: number,
  name,
  document_id: name,
  ocr: false,
});

async function factsOf(...pages) {
  const facts = [];
  for await (const fact of readFacts(pages)) facts.push(fact);
  return facts;
}

async function eventsOf(pages, topic?) {
  return datedEvents(await factsOf(...pages), topic);
}

test('a sentence gives its dates, amounts, affirmations and denials', async () => {
  const facts = await factsOf(page('He paid Rs. 5 lakh on 1.2.2021, but the goods were never delivered.'));
  expect(facts.map(({ kind, value, head }) => [kind, value, head])).toEqual([
    ['statement', 'affirmed', 'payment'],
    ['amount', '50000000', 'payment'],
    ['date', '2021-02-01', 'payment'],
    ['statement', 'denied', 'delivery'],
  ]);
});

test('a sentence is read across a page break, and pinned where its date stands', async () => {
  const [event] = await eventsOf([
    page('4. That the notice was served'),
    page('on 5.2.2021. It was ignored.', 2),
  ]);
  expect(event).toMatchObject({
    date: '2021-02-05',
    event: 'The notice was served on 5.2.2021.',
    passages: [{ pin: { page: 2, quote: 'on 5.2.2021.' } }],
  });
});

test('events come in order, each once, with a differing date beside it', async () => {
  const events = await eventsOf([
    page(
      'The goods were delivered on 4.5.2021. The firm was formed in 2009. The agreement was signed on 12.03.2021.',
    ),
    page(
      'The agreement dated 12th March 2021 is admitted. The goods were delivered on 9.5.2021.',
      1,
      'reply.txt',
    ),
    page('Dated: 01.06.2021', 1, 'notice.txt'),
  ]);
  expect(
    events.map(({ date, event, passages, differing }) => [date, event, passages.length, differing[0]?.date]),
  ).toEqual([
    ['2009', 'The firm was formed in 2009.', 1, undefined],
    ['2021-03-12', 'The agreement was signed on 12.03.2021.', 2, undefined],
    ['2021-05-04', 'The goods were delivered on 4.5.2021.', 1, '2021-05-09'],
    ['2021-05-09', 'The goods were delivered on 9.5.2021.', 1, '2021-05-04'],
    ['2021-06-01', 'notice.txt bears this date.', 1, undefined],
  ]);
});

test("a table's row of figures is not taken for the document's own date", async () => {
  expect(await eventsOf([page('414196 23.09.2016')])).toMatchObject([{ event: '414196 23.09.2016' }]);
});

test('a topic keeps the events that mention it, by a word or by a year', async () => {
  const pages = [page('The goods were supplied on 4.5.2021. The rent was paid on 1.1.2022.')];
  expect(await eventsOf(pages, 'delivery')).toMatchObject([{ date: '2021-05-04' }]);
  expect(await eventsOf(pages, '2022')).toMatchObject([{ date: '2022-01-01' }]);
});

test.each([
  ['12.03.2021: Signed, after 1.1.2020.', '2021-03-12'],
  ['March 2021: Signed.', '2021-03'],
  ['2009: Formed, and wound up on 1.1.2020.', '2009'],
  ['Signed.', undefined],
])('the date of the item %j is %s', (text, date) => expect(firstDateIn(text)).toBe(date));

test('every pin is on its page, whatever the text', async () => {
  const word = fc.constantFrom(
    ...'paid|never|no|that|and|which|it|dated|rent|of|the|Rs. 500|(|1.2.2021|in 2009|No. 12|.|;| – |\n\n|भुगतान|नहीं'.split(
      '|',
    ),
  );
  const text = fc.array(word, { maxLength: 40 }).map((words) => words.join(' '));
  const holds = async (texts) => {
    for (const { passage, sentence, written } of await factsOf(
      ...texts.map((each, at) => page(each, at + 1)),
    )) {
      expect(texts[passage.pin.page - 1]).toContain(passage.pin.quote);
      expect(sentence).toContain(written);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(text, { maxLength: 3 }), holds), { seed: 1, numRuns: 200 });
});
