import { readFacts } from '../facts/facts.js';
import { findConflicts } from './conflicts.js';

/** Each text is a document. */
async function conflicts(texts, topic?) {
  const pages = texts.map((text, index) => ({
    text,
    document_id: `${index}`,
    page: 1,
    name: '',
    ocr: false,
  }));
  const found = await findConflicts(readFacts(pages), topic);
  return found.conflicts.map(({ first, second }) => `${first.written} | ${second.written}`);
}

test.each([
  ['The agreement was executed on 12.03.2021.', 'The parties signed the contract on 15th March 2021.'],
  ['The Supply Agreement dated 12.03.2021 binds them.', 'The written agreement was signed on 15.03.2021.'],
  ['On 4.5.2021 the goods were delivered at the godown.', 'The consignment was received on 9 May 2021.'],
  ['The goods were delivered on 4.5.2021.', 'Delivery took place on 9 May 2021.'],
  ['The buyer paid an advance of Rs. 12,50,000/-.', 'Only ₹10 lakh was received as advance.'],
  ['The plaintiff paid Rs. 12,50,000/- to the defendant.', 'The plaintiff paid ₹10 lakh to the defendant.'],
  ['The plaintiff paid Rs. 5 lakh on 1.2.2021.', 'A payment of Rs. 4 lakh was made on 1st February 2021.'],
  ['The notice dated 1.2.2021 was served on 5.2.2021.', 'The notice was received on 9.2.2021.'],
  ['The monthly rent is Rs. 45,000.', 'Rent was agreed at Rs. 54,000 per month.'],
  ['Interest runs at 18% per annum.', 'The agreed rate of interest was 12 per cent.'],
  ['Invoice No. 417 is for Rs. 90,000.', 'The amount of invoice no. 417 was Rs. 70,000.'],
  ['Cheque No. 004512 for Rs. 2 lakh was given.', 'He gave cheque no. 004521 for Rs. 2,00,000/-.'],
  ['The boiler was switched off on 3.1.2022.', 'They switched off the boiler on 7.1.2022.'],
  ['The seller supplied 500 MT of wheat.', 'Only 450 tonnes of wheat were supplied.'],
  ['Date of accident: 04.07.2020\nPlace: Karnal', 'The accident occurred on 14.07.2020 near Karnal.'],
  ['अनुबंध दिनांक 12.03.2021 को निष्पादित हुआ।', 'The agreement is dated 21.03.2021.'],
  ['The price is Rs. 5,00,000/- (Rupees Six Lakh only).', ''],
  [
    'The Plaintiff paid a sum of Rs. 12,50,000/- to the Defendant on 12.03.2021 towards the sale consideration.',
    'It is denied that any sum above Rs. 10,00,000/- was paid towards the sale consideration on 12th March 2021.',
  ],
  [
    'The termination notice was issued on 12.03.2021.',
    'The notice of termination was issued on 18th March 2021.',
  ],
  ['The lease was terminated on 1.4.2022.', 'The tenancy was terminated with effect from 30 April 2022.'],
  ['The invoice amount was Rs. 4,50,000.', 'The invoice was for ₹5.4 lakh.'],
  ['The invoice is dated 02.05.2022.', 'The invoice was raised on 12 May 2022.'],
  ['The cheque was dishonoured on 5.6.2022.', 'The cheque bounced on 15.6.2022 for want of funds.'],
  ['The plot measures 2,400 sq. ft.', 'The plot has an area of 2,100 square feet.'],
  ['The meeting was held on 3 March 2020 at Pune.', 'The meeting took place on 5.3.2020.'],
  ['The inspection was carried out on 10.10.2023.', 'The officer inspected the premises on 12.10.2023.'],
  ['The total contract value is Rs. 2 crore.', 'The contract was worth Rs. 1,80,00,000/-.'],
  [
    'The loan of Rs. 5 lakh was advanced on 1.1.2019.',
    'The complainant lent Rs. 7,00,000 on 1st January 2019.',
  ],
  ['The warehouse fire broke out on 7.7.2021.', 'A fire occurred at the warehouse on 9th July 2021.'],
  ['The notice period is 30 days.', 'The contract requires notice of 60 days.'],
  ['The security deposit of Rs. 3 lakh was paid.', 'A refundable deposit of Rs. 2 lakh was paid.'],
  ['The advance payment was made on 12.03.2021.', 'The advance was paid on 21 March 2021.'],
  ['Possession was handed over on 1.6.2019.', 'He took possession on 1.8.2019.'],
  ['The cheque was returned unpaid on 5.6.2022.', 'The cheque was dishonoured on 15.6.2022.'],
  ['The purchase order was placed on 4.1.2021.', 'The purchase order dated 14.01.2021 was accepted.'],
  ['The lease deed was executed on 1.4.2019.', 'The parties signed the lease on 15.04.2019.'],
  ['The grant (Exh. 9) is dated 7.4.1943.', 'The grant is dated 17.04.1944.'],
  ['It was on 26.11.2015 that the mill was sealed.', 'The mill was sealed on 16.11.2015.'],
  ['Lorry No. DL-3C-4521 hit the scooter.', 'The scooter was hit by lorry No. DL-3C-4512.'],
  [
    'Trading brought in 40 per cent of the mill’s revenue.',
    'Some 70 per cent of the mill’s revenue came from trading.',
  ],
  ['The firm, which the Board had wound up, did not file a revision.', 'The firm filed a revision.'],
  ['The defendant paid the rent.', 'The defendant never paid the rent.'],
  ['The buyer paid Rs. 5 lakh on 1.2.2021.', 'The buyer never paid any amount.'],
  ['A notice was served on the tenant.', 'No notice was served.'],
  ['The defendant signed the agreement.', 'It is denied that the defendant signed the agreement.'],
  ['The Letter of Intent was withdrawn on 2.1.2019.', 'The Board withdrew the LOI on 12.2.2019.'],
  ['The builder put up 237 rehabilitation tenements.', 'The builder put up 273 tenements.'],
  ['The driver was aged 42 at the accident.', 'The driver was 32 years old at the accident.'],
  ['The hospital had no ventilator.', 'The hospital had a ventilator.'],
  ['The cheque was issued on 4.5.2021.', 'The cheque was issued on 4.5.2022.'],
  ['The settlement was for Rs. 95 lakh.', 'The dispute was settled for Rs. 85 lakh.'],
  ['The number of posts advertised was 549.', 'The Board advertised 459 posts.'],
  ['The yard measures 780 sq. meters.', 'The yard measures 870 square metres.'],
  ['The guard declined to sign the register.', 'The guard signed the register.'],
  ['The builder sought an extension.', 'At no time did the builder seek an extension.'],
  ['The mason completed the wall by 12.03.2014.', 'The wall was completed on 30 June 2014.'],
  [
    'Respondent No. 2 was engaged as a pump operator at the Kelwa depot on 3.8.2015.',
    'It is submitted that the workman joined the Kelwa depot on 13 October 2015.',
  ],
  ['The goods were delivered.', 'The seller did not deliver the goods.'],
  ['किराये का भुगतान किया गया।', 'किराये का भुगतान नहीं किया गया।'],
])('%j may conflict with %j', async (...texts) => {
  expect(await conflicts(texts)).toHaveLength(1);
});

test.each([
  ['The agreement is dated 12.03.2021.', 'The agreement was signed on 12th March 2021.'],
  [
    'The advance was Rs. 12,50,000/- (Rupees Twelve Lakh Fifty Thousand only).',
    'An advance of ₹12.5 lakh was paid.',
  ],
  ['The agreement was signed on 12.03.2021.', 'The agreement was terminated on 1.9.2021.'],
  ['The notice is dated 1.2.2021.', 'The notice was served on 5.2.2021.'],
  ['The advance was Rs. 2 lakh.', 'The price was Rs. 9 lakh.'],
  ['The first instalment was Rs. 2 lakh.', 'The second instalment was Rs. 3 lakh.'],
  ['He paid Rs. 5 lakh on 1.2.2021.', 'He paid Rs. 3 lakh on 5.6.2021.'],
  ['Invoice No. 417 is for Rs. 90,000.', 'Invoice No. 418 is for Rs. 70,000.'],
  ['See the letter dated 1.2.2021.', 'See the letter dated 5.2.2021.'],
  ['The sale deed is dated 1.2.2011.', 'The gift deed is dated 5.2.2015.'],
  ['The agreement is dated 1.2.2021.', 'The supplementary agreement is dated 5.6.2021.'],
  ['Rent for March was Rs. 45,000.', 'Rent for April was Rs. 47,000.'],
  ['Date: 1.2.2021', 'Date: 5.2.2021'],
  ['Verified at Delhi on 1.2.2021.', 'Verified at Delhi on 5.6.2021.'],
  ['LEGAL NOTICE\nDated: 1.2.2021', 'The price is Rs. 5 lakh.'],
  ['Under the agreement the price was Rs. 9 lakh.', 'Under the agreement a fee of Rs. 10,000 was payable.'],
  ['The plaintiff was born on 1.2.1970.', 'The defendant was born on 5.6.1982.'],
  ['The plaintiff, aged 45 years, resides at Delhi.', 'The defendant, aged 52 years, resides at Delhi.'],
  ['The agreement dated 12.03.2021 was breached on 5.8.2021.', 'The agreement was signed on 12 March 2021.'],
  ['The agreement was signed on 12 March 2021.', 'On 5.8.2021 the defendant breached the agreement.'],
  ['The agreement was signed on 12 March 2021.', 'The plaintiff wrote on 5.8.2021 about the agreement.'],
  [
    'The agreement was signed on 12 March 2021.',
    'Under the agreement, the plaintiff visited the site on 5.8.2021.',
  ],
  ['The loan was Rs. 5 lakh.', 'He repaid Rs. 1 lakh of the loan.'],
  ['The price is Rs. 50 lakh.', 'He paid Rs. 10 lakh towards the price.'],
  ['Listed on 3.4.2024 for arguments.', 'Listed on 8.5.2024 for arguments.'],
  ['Goods were to be delivered by 1.4.2021.', 'The goods were delivered on 9.4.2021.'],
  ['Suit No. 1672 of 2019 was filed on 1.2.2019.', 'Suit No. 1672/2019 was filed on 1.2.2019.'],
  ['The defendant paid the rent.', 'The defendant never paid the deposit.'],
  ['The plaintiff paid the rent.', 'The defendant never paid the rent.'],
  ['Respondent No. 1 paid the rent.', 'The rent was paid.'],
  ['The rent was paid.', 'It is not denied that the rent was paid.'],
  ['The rent was paid.', 'That does not mean that the rent was not paid.'],
  ['The rent of the shop is Rs. 18,000.', 'The rent of the godown is Rs. 42,000.'],
  ['The appeal was dismissed on 18.10.1982.', 'By an order dated 20.11.2015 it was dismissed.'],
  ['Cheque No. 731 was dishonoured.', 'Cheque No. 732 was dishonoured.'],
  ['The firm issued a no objection certificate.', 'The firm issued the certificate.'],
  ['The rent was paid.', 'If the rent was not paid, the lease ends.'],
])('%j does not conflict with %j', async (...texts) => {
  expect(await conflicts(texts)).toEqual([]);
});

test('a topic keeps the pairs that bear on it, in any of its words', async () => {
  const texts = [
    'The goods were delivered on 4.5.2021. An advance of Rs. 2 lakh was paid.',
    'The goods were delivered on 9.5.2021. The advance was Rs. 3 lakh.',
  ];
  expect(await conflicts(texts, 'date of delivery')).toEqual(['4.5.2021 | 9.5.2021']);
  expect(await conflicts(texts, 'payments')).toEqual(['Rs. 2 lakh | Rs. 3 lakh']);
  expect(await conflicts(texts, 'amounts')).toEqual(['Rs. 2 lakh | Rs. 3 lakh']);
  expect(await conflicts(texts, 'possession')).toEqual([]);
});

test('pleadings and affidavits that repeat one another give each conflict once', async () => {
  const paid = (sum) => `The plaintiff paid an advance of Rs. ${sum} lakh on 15.03.2021.`;
  const texts = [
    `${paid(21)} The plaintiff wrote to the defendant on 1.10.2021 and 19.10.2021.`,
    `It is denied that the advance was Rs. 21 lakh. ${paid(15)} The defendant wrote to the plaintiff on 12.8.2021.`,
    `I say that ${paid(21)}`,
    `I say that ${paid(15)}`,
  ];
  const found = await conflicts(texts, 'amounts');
  expect(found.map((pair) => pair.split(' | ').sort())).toEqual([['Rs. 15 lakh', 'Rs. 21 lakh']]);
  expect(await conflicts(texts, 'dates')).toEqual([]);
});

test('other work gets a turn while facts are compared', async () => {
  let waited = true;
  const found = conflicts(['He paid the rent.', 'He never paid the rent.']);
  setImmediate(() => (waited = false));
  expect(await found).toHaveLength(1);
  expect(waited).toBe(false);
});

test('a paper, what was done under it and the answer to it each have their own day', async () => {
  const texts = [
    'The Plaintiff paid an advance on 15.03.2021. On 12.03.2021 the parties executed a Supply Agreement, under which the Defendant was to deliver the rice. The Plaintiff sent a legal notice on 10.06.2021, which was served on 14.06.2021.',
    'The Defendant supplied the rice on 25.05.2021, and spent Rs. 85,000 on freight. The Defendant duly replied to the legal notice on 28.06.2021.',
  ];
  expect(await conflicts(texts)).toEqual([]);
});

test('two denials of one act are two conflicts', async () => {
  const texts = [
    'He paid the rent. He paid the deposit.',
    'He never paid the rent. He did not pay the deposit.',
  ];
  expect(await conflicts(texts)).toEqual(['paid | never paid', 'paid | not pay']);
});

test('a ledger is a series, and hides no conflict after it', async () => {
  const ledger = Array.from({ length: 150 }, (_, index) => `Loose stones weighed ${index + 1} kg.`).join(' ');
  const found = await conflicts([ledger, 'The advance was Rs. 2 lakh.', 'The advance was Rs. 3 lakh.']);
  expect(found).toEqual(['Rs. 2 lakh | Rs. 3 lakh']);
});

test('a document that repeats both values means two things, and one that gives either once may have slipped', async () => {
  const [first, second] = ['1.2.2021', '5.2.2021'].map((day) => `The sale deed is dated ${day}. `);
  expect(await conflicts([first + second + first + second])).toEqual([]);
  expect(await conflicts([first + second + first])).toHaveLength(1);
});

test("a paragraph's number with no full stop counts nothing", async () => {
  const closing = 'Pending applications, if any, stand disposed of.';
  expect(await conflicts([`30 ${closing}`, `4 ${closing}`])).toEqual([]);
  expect(
    await conflicts(['30 cartons were damaged in transit.', '4 cartons were damaged in transit.']),
  ).toHaveLength(1);
});
