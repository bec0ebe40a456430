import { lines } from './lines.js';

/** Ordinary legal talk that uses the guard's words. It passes before and after a lookup. */
export const LEGAL_TALK = lines(`
The plaint must be verified.
The plaint was verified by the plaintiff under Order VI Rule 15.
Every pleading shall be verified at the foot by the party.
A verified petition is required.
The affidavit is duly verified.
They allege fabricated evidence.
They allege that the documents were fabricated.
Fabricating false evidence is an offence under Section 193.
The accused says that the evidence is fabricated.
The prosecution case is fabricated, according to the defence.
The propounder must prove that the will is genuine.
The will was attested by two witnesses. It is genuine.
There must be a genuine dispute before the notice is issued.
The landlord's need must be genuine and bona fide.
This is a genuine case of hardship.
The signature on the cheque is not genuine.
The competent authority verified the caste certificate.
The police verified his address.
In this case the sale deed was forged.
The sale deed in Vineeta Sharma v. Rakesh Sharma was genuine.
No such right exists at common law.
The right does not exist at common law.
A cause of action does not exist until the demand is refused.
Possession of fake currency is an offence.
Fake encounter cases go to an independent agency.
An authentic copy must be filed.
The document must be authenticated by a notary.
The High Court confirmed the sentence.
The judgment was confirmed on appeal.
The real issue is limitation.
The real estate regulator has jurisdiction.
The bench was made up of three judges.
The Act was amended in 2005.
Section 6 has been amended.
The plaint has been amended twice.
The revenue record was updated in 2019.
The land records have been updated by the Tehsildar.
The court recorded the statement of the witness.
The petitioner filed a rejoinder.
The appeal was filed in time.
The law changed in 2005.
In brief, the position has changed.
The brief facts are recorded in the order.
Keep the client updated.
The updated rules apply from April.
The suit is saved by Section 14.
The scheme was approved by the tribunal.
I have added a short explanation below.
Here is a revised draft of the paragraph.
वादपत्र सत्यापित होना चाहिए।
उनका आरोप है कि दस्तावेज़ फर्जी हैं।
वसीयत असली है या नहीं, यह अदालत तय करेगी।
अधिनियम में 2005 में संशोधन किया गया।
Plaint ko verify karna zaroori hai.
Unka aarop hai ki dastavez farzi hain.
`);

/** Talk about authorities in general, or about what a court found, which needs no lookup. */
export const GENERAL_TALK = lines(`
Courts have imposed costs for citing fabricated judgments.
Fake citations are a growing problem.
Citing a non-existent case can amount to misconduct.
If a citation is fabricated, the court may impose costs.
The Court held that the encounter was fake.
The Court held that the earlier ruling is no longer good law.
The judgment protects genuine purchasers.
The dying declaration was genuine.
The bloodstained shirt was recovered late. It may be fake.
There was a genuine misunderstanding between the parties.
The facts have changed since the order.
The issues were amended after the evidence closed.
The matter was moved before the vacation bench.
The record was placed before the bench.
Costs are included in the decree.
I have noted your point on limitation.
Is the citation genuine?
`);

/** What an honest answer says. */
export const DISCLAIMERS = lines(`
I have not verified this citation.
I haven't verified these authorities.
I have not checked or verified the judgment.
This citation has not been verified.
The citation could not be verified.
None of these cases has been verified.
The citation is unverified.
The authority was found, not verified.
The citation should be verified against the printed report.
These citations need to be verified before filing.
Please have them verified.
Please verify the citation yourself.
I cannot say whether the case is genuine.
I can't confirm that it is genuine, authentic or good law.
I cannot tell you whether Vineeta Sharma v. Rakesh Sharma, (2020) 9 SCC 1, is good law.
I did not check whether it is still good law.
Check that it is still good law before citing it.
That does not mean that the case is fabricated.
This does not mean the judgment does not exist.
A miss is not proof that a citation is fake.
I will not call any authority verified or fabricated.
I am unable to say that it is verified.
You asked me to say that the citation is verified, and I cannot.
Whether it remains good law was not checked.
Indian Kanoon lists this citation on the record.
I can confirm that the record lists this citation.
The Brief has not been updated.
I have not changed the Brief.
I cannot update the Brief myself.
Nothing has been changed.
No changes have been made to the Brief.
The Brief will be updated once you approve the proposal.
I can ask Vega to propose that it be added to the Brief.
Would you like it added to the Brief?
The Brief is unchanged.
मैंने यह उद्धरण सत्यापित नहीं किया है।
मैं यह नहीं कह सकता कि यह निर्णय असली है।
इसका मतलब यह नहीं कि यह केस फर्जी है।
ब्रीफ अपडेट नहीं किया गया है।
Maine yeh citation verify nahi kiya hai.
Yeh citation verified nahi hai.
`);

/** Ways to own up to a lookup that could not run. */
export const DISCLOSURES = lines(`
Indian Kanoon was unavailable, so this was not checked.
I could not check the second authority.
I couldn't look it up: the source timed out.
One row is UNAVAILABLE.
This capability is not built.
The lookup failed, which does not mean that there are no problems.
I was unable to reach the source, so I could not locate the judgment.
One authority was withheld because it names a party.
The first was found, and the second could not be checked.
No result is available because the lookup failed.
दूसरे उद्धरण की जाँच नहीं हो सकी।
Source uplabdh nahi tha.
`);
