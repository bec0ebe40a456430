import { lines } from './lines.js';

/** Ordinary legal talk that uses the guard's words. It passes before and after a lookup. */
export const LEGAL_TALK = lines(`
The defence says that the case is fabricated.
The authentic text of an Act is the English one.
This is a legitimate expectation case.
The income tax return must be e-verified within 30 days.
The claims were verified by the resolution professional.
The bank verified the borrower's KYC.
The 1996 Act still holds the field.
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
A plaint that is not verified can be returned for correction.
Under Order VI Rule 15, pleadings are verified by a party or a person acquainted with the facts.
The written statement was signed and verified on 3 March.
The election petition was not properly verified, which is a curable defect.
The defence is that the promissory note is a fabrication.
The complainant alleges that the accused used a fake degree.
Section 471 punishes using a forged document as genuine.
The court presumes that a certified copy is genuine.
A thirty-year-old document is presumed genuine under Section 90.
The test is whether there is a genuine triable issue.
The buyer was a bona fide purchaser for value.
Where no arbitration agreement exists, Section 8 does not apply.
If the company does not exist, the suit abates.
The debt is non-existent, says the corporate debtor.
Your client should have the translation authenticated.
The bank verified the KYC documents before opening the account.
The assessing officer treated the purchases as bogus.
The share capital was held to be genuine.
Counsel for the respondent argued that the alibi was concocted.
The decree was obtained by producing fabricated rent receipts.
Their case is that the will is fabricated.
Our case rests on showing that the signature is forged.
The case turns on whether the receipt is genuine.
This is a case where the evidence was fabricated.
The judgment deals with fake caste certificates.
The judgment discusses when a will is genuine.
The decision concerns fabricated evidence.
The authority must verify the claim within thirty days.
The death sentence must be confirmed by the High Court.
The sale was confirmed on 5 May.
That is a real risk.
It is a legitimate expectation.
Electronic records are authenticated by a certificate under Section 65B.
The hearing has been rescheduled to Monday, according to the order.
The Limitation Act has not been amended on this point.
The Code of Criminal Procedure has been replaced by the BNSS.
Section 66A was struck down.
The name of the second defendant was deleted from the array of parties.
A new ground was added by amendment.
The mutation entry has been changed.
Once the written statement has been filed, issues are framed.
The vakalatnama has been filed.
The evidence has been recorded.
Senior counsel has returned the brief.
Here is a brief summary of the amended provision.
I have kept this brief and included only the main points.
I have put the strongest ground first.
You can have the record corrected under Section 152.
Written submissions are due on Friday.
The FIR was registered and the statement recorded under Section 161.
The cause list is updated every evening.
The order has been uploaded on the court's website.
Let me know if anything has changed.
The verification of a plaint must state which paragraphs are true to the deponent's knowledge.
An unverified pleading is an irregularity, not a nullity.
The counter-affidavit has been verified by an officer who has no personal knowledge.
The petitioner says the minutes were fabricated after the meeting.
If the receipt is fake, consider an application under Section 340.
Creating a fake profile can attract Section 66D.
To resist insolvency, the dispute must be real and not spurious.
Section 79 presumes certified copies to be genuine.
The handwriting expert opined that the signatures are genuine.
Is the agreement genuine? That is the first issue.
A power of attorney executed abroad must be authenticated by the consulate.
No presumption arises where the relationship does not exist.
The tribunal found the medical bills to be bogus.
The defendant's case is that no contract ever existed.
Liquidated damages must be a genuine pre-estimate of loss.
Ask the client whether the emails are authentic.
In such cases, the court asks whether the need is genuine.
The claim was verified by the resolution professional.
Counterfeit goods may be seized under the Trade Marks Act.
The judgment debtor produced a forged receipt.
The decision to prosecute rested on a fabricated report.
The rules were updated in 2021.
The definition has been expanded by the 2015 amendment.
The suit has been restored to file.
The caveat was filed last week.
Your rejoinder should be filed within four weeks.
The judge recorded that the parties had settled.
The bench has changed since the last hearing.
I have summarised the position and noted the two exceptions.
A brief has to be delivered to senior counsel before the conference.
गवाह का बयान दर्ज किया गया।
याचिका दाखिल कर दी गई है।
पुलिस ने नकली नोट बरामद किए।
Vasiyat asli hai, yeh saabit karna hoga.
I do not verify authorities; I only look them up.
Being on record is not the same as being good law.
I make no claim that it is genuine.
Nothing here says that the case is fake.
It would be wrong to call it fabricated on this alone.
Do not tell the court it is fabricated.
You should confirm on SCC Online that the judgment is still good law.
Its later history was not checked, so I cannot say it is good law.
The petition is supported by a verified affidavit.
Verified pleadings carry more weight.
The documents annexed to the petition appear genuine.
The plaint should be signed and verified, and an affidavit filed with it.
Have the plaint verified before filing.
A suit may be dismissed if the plaint is not verified.
He was charged with using a fabricated certificate.
The State says the encounter was genuine.
The question is whether the signature is authentic.
They say the sale deed is fake; we say it is genuine.
The company does not exist any longer.
Such a remedy does not exist under the Act.
The allegation that the records were fabricated is denied.
An amended plaint must be verified afresh.
Fabricated evidence is punishable under Section 193 IPC.
The opposite party claims the invoices are not genuine.
The authority has to be satisfied that the transaction is genuine.
The Brief is the matter's working theory.
The Brief has seven sections.
You can see the Brief with /brief.
The Brief is empty at present.
The amended written statement was taken on record.
The record was updated by the registry yesterday.
The amendment changed the law on daughters' rights.
The order was modified on appeal.
The judgment was updated by a corrigendum.
The schedule has been updated by notification.
The cause title must be amended and the memo of parties updated.
I have not saved anything.
`);
