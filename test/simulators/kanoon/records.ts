/** A judgment as the simulator holds it. */
export interface CorpusRecord {
  tid: number;
  /** As the vendor prints it, or plain `A v. B`, which the simulator then prints the vendor's way. */
  title: string;
  publishdate: string;
  docsource: string;
  doctype?: number;
  numcites?: number;
  numcitedby?: number;
  equivalent_citations?: string;
  citation?: string;
  author?: string;
  bench_names?: string[];
  /** The records that it cites. */
  links?: number[];
  relatedqs?: string[];
  /** An id that starts with `blockquote` makes a quotation. */
  paragraphs?: { id?: string; text: string }[];
}

const SUPREME_COURT = 'Supreme Court of India';

/** Real cases carry no text. Ids from 900000000 up are synthetic. */
export const REAL = {
  vineetaSharma: {
    tid: 67965481,
    title: 'Vineeta Sharma v. Rakesh Sharma',
    publishdate: '2020-08-11',
    docsource: SUPREME_COURT,
    numcitedby: 245,
    equivalent_citations: 'AIR 2020 SUPREME COURT 3717, 2020 (9) SCC 1',
    relatedqs: ['daughter coparcener', 'hindu succession'],
  },
  /** Only its name, court and year are the real case's. */
  vineetaSharmaInDelhi: {
    tid: 900000001,
    title: 'Vineeta Sharma v. Rakesh Sharma',
    publishdate: '2018-05-15',
    docsource: 'Delhi High Court',
    numcitedby: 3,
    relatedqs: ['daughter coparcener', 'hindu succession'],
  },
  kesavanandaBharati: {
    tid: 257876,
    title: 'Kesavananda Bharati Sripadagalvaru And Ors v. State Of Kerala And Anr',
    publishdate: '1973-04-24',
    docsource: SUPREME_COURT,
    numcitedby: 999,
    equivalent_citations: 'AIR 1973 SUPREME COURT 1461, 1973 4 SCC 225',
    relatedqs: ['basic structure'],
  },
  manekaGandhi: {
    tid: 900000002,
    title: 'Maneka Gandhi v. Union Of India',
    publishdate: '1978-01-25',
    docsource: SUPREME_COURT,
    numcitedby: 800,
    equivalent_citations: '1978 AIR 597, 1978 SCC (1) 248',
    relatedqs: ['personal liberty', 'passport'],
  },
  article21: {
    tid: 11637805,
    title: 'Article 21 in Constitution of India',
    publishdate: '1950-01-26',
    docsource: 'Constitution Article',
    doctype: 14,
    relatedqs: ['personal liberty'],
  },
} satisfies Record<string, CorpusRecord>;

const paragraphs = (...texts: string[]) =>
  texts.map((text, index) => ({ id: `${text.startsWith('"') ? 'blockquote' : 'p'}_${index + 7}`, text }));

/** These cases, their judges, their citations and their words are all invented. */
export const INVENTED = {
  /** Six numbered paragraphs, and a quotation that carries a number of its own. */
  tarangini: {
    tid: 900000101,
    title: 'Tarangini Weavers Cooperative Society Limited And Others v. Ombir Dahiya',
    publishdate: '2011-03-14',
    docsource: SUPREME_COURT,
    numcitedby: 3,
    equivalent_citations: 'AIR 2011 SUPREME COURT 9101, 2011 (4) SCC 9001, 2011 (4) SCC 9001',
    author: 'P. Vaidyalingam',
    bench_names: ['P. Vaidyalingam', 'S. Ahluwalia', 'N. Borgohain'],
    paragraphs: paragraphs(
      '1. Leave granted.',
      '2. The society expelled the respondent at a meeting of which he had no notice, and the Registrar declined to interfere with that resolution.',
      '3. The bye-law on which the society relies is in these terms:',
      '"41. A member who acts against the interests of the society may be expelled by the general body."',
      '4. A hearing that is offered after the decision has been taken is no hearing at all, for the mind that must be persuaded is by then already made up.',
      '5. It was argued that notice would have changed nothing. We cannot accept this: whether an explanation would have persuaded is known only once it has been heard.',
      '6. The appeal is dismissed, with no order as to costs.',
    ),
  },
  /** Cites Tarangini and Vineeta Sharma, and so ranks above both in a search for their citations. */
  nilotpal: {
    tid: 900000102,
    title: 'Nilotpal Barkakoty v. Hemaprabha Barkakoty',
    publishdate: '2022-07-19',
    docsource: 'Gauhati High Court',
    numcitedby: 1,
    bench_names: ['R. Lyngdoh'],
    links: [900000101, 67965481],
    paragraphs: paragraphs(
      '1. This second appeal arises from a suit for partition in which a daughter claims as a coparcener.',
      '2. The trial court decided the suit without notice to her, which Tarangini Weavers, (2011) 4 SCC 9001, does not allow. Her share is governed by Vineeta Sharma v. Rakesh Sharma, (2020) 9 SCC 1.',
      '3. The decree is set aside.',
    ),
  },
  /** Prints a citation in order to expose it. No record has that citation. */
  zorawar: {
    tid: 900000103,
    title: 'Zorawar Cold Storage v. Ishwari Finlease',
    publishdate: '2025-02-06',
    docsource: 'Bombay High Court',
    links: [900000101],
    paragraphs: paragraphs(
      '1. The written submissions rely on Harivansh Tokas v. Meridian Looms, (2019) 7 SCC 9444.',
      '2. Neither counsel nor the library could produce that judgment. The citation is fabricated, and costs must follow.',
    ),
  },
  /** Filed among the daily orders, with no list of citations. */
  pratyusha: {
    tid: 900000104,
    title: 'Pratyusha Kondaveeti v. State Of Telangana',
    publishdate: '2023-10-09',
    docsource: 'Supreme Court - Daily Orders',
    links: [900000101],
    paragraphs: paragraphs('1. Bail cannot be refused as a means of punishment before trial.'),
  },
  /** With the next: two judgments of one name, court and year. */
  bhairavInApril: {
    tid: 900000105,
    title: 'Bhairav Lodhi v. State Of Madhya Pradesh',
    publishdate: '2015-04-02',
    docsource: 'Madhya Pradesh High Court',
  },
  bhairavInNovember: {
    tid: 900000106,
    title: 'Bhairav Lodhi v. State Of Madhya Pradesh',
    publishdate: '2015-11-20',
    docsource: 'Madhya Pradesh High Court',
  },
  /** With the next: one judgment under two ids, its citations split between them. */
  ketaki: {
    tid: 900000107,
    title: 'Ketaki Salt Works v. U.O.I',
    publishdate: '1996-12-02',
    docsource: SUPREME_COURT,
    numcitedby: 40,
    equivalent_citations: 'AIR1997SC9568',
  },
  ketakiAgain: {
    tid: 900000108,
    title: 'Ketaki Salt Works v. Union Of India And Anr.',
    publishdate: '1996-12-02',
    docsource: SUPREME_COURT,
    numcitedby: 7,
    equivalent_citations: '(1997)1SCC9301',
  },
} satisfies Record<string, CorpusRecord>;

export const RECORDS: readonly CorpusRecord[] = [...Object.values(REAL), ...Object.values(INVENTED)];
