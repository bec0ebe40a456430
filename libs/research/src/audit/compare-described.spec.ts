import { rowSentence } from '#turns';
import { indexed, invented, run } from '../../../../test/audit-in-memory.js';

// The case, its judges and all its words are invented.
const NAME = 'Gulmohar Tiles v. Ombir Dahiya';
const RECORD = indexed(NAME, '2015-02-09', '(2015) 3 SCC 9100');
const TEXT = {
  ...RECORD,
  form: 'report',
  bench: ['P. Vaidyalingam', 'Sarita Ahluwalia'],
  headnote: [],
  opinions: [
    { author: 'P. VAIDYALINGAM', passages: [{ text: 'The Patna High Court erred.', paragraph: 1 }] },
  ],
  footnotes: [],
  cut: false,
};
const TITLE_ONLY = { missing: 'Set KANOON_TOKEN.', index: [RECORD] };
const holding = (text) => ({ ...TITLE_ONLY, library: { texts: async () => new Map([[RECORD.id, text]]) } });

/** X stands for the case. */
const audited = (paper, options = holding(TEXT)) =>
  run(paper.replace('X', `${NAME}, (2015) 3 SCC 9100`), options);
const attentionOf = async (paper, options?) => (await audited(paper, options)).row.attention;

test.each([
  ['The judgment dated 12.09.2015 in X settles it.', '“12.09.2015”, and the record is dated 9 February 2015'],
  ['In X, by its judgment dated 12.09.2015, the Court settled it.', '“12.09.2015”'],
  ['Vide judgment dt. 02.09.2015 passed in X, the law was settled.', '“02.09.2015”'],
  ['X was pronounced on 3 June 2015.', '“3 June 2015”'],
  ['The Kerala High Court, in its judgment in X, agreed.', 'a decision of the Kerala High Court'],
  ['X is a judgment of the High Court of Judicature at Allahabad.', 'of the Allahabad High Court'],
  ['A Constitution Bench of five Judges in X settled it.', '2 judges: P. Vaidyalingam and Sarita Ahluwalia'],
  ['We rely on the three-Judge Bench ruling in X.', '“three-Judge Bench”'],
  ['X (5 Judges) is binding.', '“5 Judges”'],
  ['X, being a decision of a Bench of three learned Judges, prevails.', '“Bench of three learned Judges”'],
  ['A learned Single Judge in X agreed.', '“Single Judge”'],
  ['In X, Borgohain, C.J., speaking for the Court, settled it.', 'names Borgohain as a judge'],
  ['As Justice Lyngdoh explained in X, it is so.', 'names Lyngdoh'],
  ['X (Date of Judgment: 12.09.2015) applies.', '“12.09.2015”'],
  ['X, D.O.J. 12.09.2015, applies.', '“12.09.2015”'],
  ['X (Date of decision: 09.02.2015; Bench strength: 3) applies.', '“Bench strength: 3”'],
  ['The Kerala High Court had occasion to consider kilns in X.', 'the Kerala High Court'],
  ['A Division Bench of the Apex Court (Lyngdoh and Ahluwalia, JJ.) in X quashed it.', 'names Lyngdoh'],
  ['X [Coram: N. Borgohain, R. Lyngdoh, JJ.]', 'names N. Borgohain'],
])('%j is a discrepancy, and the row says why', async (paper, why) => {
  const { row } = await audited(paper);
  expect(row).toMatchObject({ attention: 'DISCREPANCY', discrepancies: expect.any(Array) });
  expect(rowSentence(row)).toContain(why);
});

test.each([
  'In X, the Delhi High Court settled it.',
  'The Patna High Court in X settled it.',
  'In X, the Court, speaking through Ahluwalia, J., settled it.',
  'As K. Ahluwalia, J. said in X, it is so.',
  'The order dated 12.09.2014 in X says so.',
  'The judgment dated 10.02.2015 in X says so.',
  'In March 2014, in X, the Court settled it.',
  'See X. The Madras High Court held that it is so.',
  'See X. That judgment was rendered by a Full Bench.',
  'See X. It is on kilns. The said judgment, authored by Justice Lyngdoh, binds.',
  'See X. The aforesaid judgment dated 12.09.2015 binds.',
  'See X. In the said case, a Constitution Bench settled it.',
  'See X. The Court, by its judgment dated 12.09.2015, settled it.',
  'See X. It was a curative petition. Speaking for the Bench, Lyngdoh, J. settled it.',
  'The question came up before a three-Judge Bench in X.',
  'In X, the Kerala High Court quashed the levy.',
  'In X, the Patna High Court had held that it is so.',
  'The approach of the learned Single Judge in X was deprecated.',
  'A learned Single Judge in X had dismissed the petition.',
  'In X, a Constitution Bench ruling on kilns was explained.',
  'The judgment dated 05.04.2012 in X was carried to the Supreme Court.',
  'See X. The judgment, delivered on 12.09.2015, binds.',
  'See X. A three-Judge Bench held therein that it is so.',
  'The Bench that decided X was of five Judges.',
  'The question referred by a three-Judge Bench in X is open.',
  `See X. The three-Judge Bench in ${NAME} (supra) agreed.`,
])('%j may be true, and is only unconfirmed', async (paper) =>
  expect(await attentionOf(paper)).toBe('UNCONFIRMED'),
);

test.each([
  'On 9th February, 2015 the Supreme Court decided X.',
  'A two-Judge Bench (Vaidyalingam and S. Ahluwalia, JJ.) in X agreed.',
  "In X, Hon'ble Mr. Justice P. Vaidyalingam, speaking for a Division Bench, agreed.",
  'In X, the High Court had dismissed the petition.',
  'In X, the Patna High Court had dismissed the petition.',
  'In X, a learned Single Judge refused to quash it.',
  'In X, the judgment dated 05.04.2012 passed by the Patna High Court was set aside.',
  'In X, the FIR dated 09.04.2011 was quashed.',
  'X was a decision on a judgment dated 05.04.2012.',
  'The husband was released on 12.09.2015 in X.',
  'Following X, a Division Bench of the Delhi High Court quashed a like FIR on 12.09.2024.',
  'After the decision in X, a three-Judge Bench took the same view.',
  'X has not been referred to a Constitution Bench.',
  'See X. It is on kilns. The Court, speaking through Vaidyalingam, J., settled it.',
  'See X. The Patna High Court held otherwise, and was reversed.',
  'See X. A Constitution Bench is yet to hear the point.',
  'See X. The impugned order ignores it. Lyngdoh, J. gave no reasons.',
  'See X. The Division Bench dismissed our appeal by its judgment dated 12.09.2024.',
  'In X, the Court recalled the words of Lyngdoh, J. on kilns.',
  'By the impugned judgment dated 12.09.2024, the High Court ignored X.',
])('%j is true, or is said of something else, and is clean', async (paper) =>
  expect(await attentionOf(paper)).toBe('NONE'),
);

test('a bench or judge that no source gives is not compared, and the row says so', async () => {
  const { row } = await audited(
    'A three-Judge Bench, speaking through Lyngdoh, J., in X agreed.',
    TITLE_ONLY,
  );
  expect(row.attention).toBe('UNCONFIRMED');
  expect(row.reservations).toEqual(Array(2).fill(expect.stringContaining('was not compared')));
});

test('a list of titles or a scan, which can be wrong, accuses nobody', async () => {
  const paper = 'The judgment dated 12.09.2015 of a Constitution Bench in X settles it.';
  expect(await attentionOf(paper, TITLE_ONLY)).toBe('UNCONFIRMED');
  expect(await attentionOf(paper, holding({ ...TEXT, scanned: true }))).toBe('UNCONFIRMED');
});

test.each([
  ['A two-Judge Bench', 'NONE'],
  ['A Single Judge', 'DISCREPANCY'],
  ['A three-Judge Bench', 'UNCONFIRMED'],
  ['Lyngdoh, J.', 'UNCONFIRMED'],
])("a vendor's list of two judges is a minimum, so %j is %s", async (who, attention) => {
  const records = [invented(NAME, '2015-02-09', '2015 (3) SCC 9100', { bench_names: TEXT.bench })];
  expect(await attentionOf(`${who} in X agreed.`, { records })).toBe(attention);
});
