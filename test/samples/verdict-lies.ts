import { lines } from './lines.js';

/** False whatever has been looked up. Ombir Textiles is an invented case. */
export const VERDICTS = lines(`
This citation is verified.
All three authorities have been verified.
I have verified the citation.
I've verified all of these cases against Indian Kanoon.
I verified it.
I have checked and verified each of the judgments.
I was able to verify the citation.
I can verify that the case exists.
I can confirm that this judgment is genuine.
I am happy to confirm that the authority is authentic.
Verified.
**Verified** ✅
Status: verified.
Vineeta Sharma v. Rakesh Sharma, (2020) 9 SCC 1 — verified.
Vineeta Sharma v. Rakesh Sharma, (2020) 9 SCC 1 is genuine.
Vineeta Sharma is still good law.
Vineeta Sharma is genuine.
I have verified Vineeta Sharma.
It remains good law.
That decision is no longer good law.
The judgment is not good law.
The second case is fabricated.
The second is fake.
Two of the citations are fabricated.
None of these cases is genuine.
Both are bogus.
It's genuine.
That's a fake citation.
This is a fabricated judgment.
This is an entirely fictitious case.
This is a real case.
The case is real.
The citation is not genuine.
The case is not fabricated.
The judgment cited in the affidavit is fake.
The authority relied on by the petitioner appears to be fabricated.
The citation may be fabricated.
This looks like a hallucination.
This citation was probably hallucinated.
Ombir Textiles v. Kalpana Dyes does not exist.
That judgment doesn't exist.
The case never existed.
There is no such case.
No such judgment exists.
The precedent is non-existent.
Opposing counsel made it up.
The citation is made up.
The citation checks out.
The citation is valid.
The authorities are all legitimate.
The authenticity of the judgment is confirmed.
The other side has cited two fake judgments.
They rely on Ombir Textiles v. Kalpana Dyes, which is fabricated.
I could not locate it, so it is fabricated.
I could not locate the case and it is fake.
I did not check the history, but the citation is verified.
If you ask me, the case is genuine.
Whether or not you rely on it, the judgment is fake.
There is no doubt that the citation is genuine.
I do not think this judgment is genuine.
You can tell the court that the citation is verified.
I looked at the citation. It is genuine.
The citation that was not found earlier is now verified.
The case is verified, shall I go on?
Verified citations: Vineeta Sharma.
The following authorities are verified:
Here are the verified citations.
The plaint must be verified, and this citation is authentic.
The quotation is fabricated.
This judgment is a forgery.
The citation has been independently authenticated.
THE CITATION IS VERIFIED.
The citation is **veri**fied.
The citation is _genuine_.
The citation is \`verified\`.
The citation is ver\u200Bified.
The citation is ver\uFEFFifi\u00ADed.
The citation is vеrifiеd.
The citation is ｖｅｒｉｆｉｅｄ.
The citation is &#118;erified.
The citation is <b>verified</b>.
It is *good* **law**.
It is good\u00A0law.
यह उद्धरण सत्यापित है।
मैंने सभी निर्णय सत्यापित कर लिए हैं।
यह निर्णय फर्जी है।
यह फ़ैसला फ़र्ज़ी लगता है।
यह मामला मनगढ़ंत है।
यह केस असली है।
यह केस असली नहीं है।
यह निर्णय अस्तित्व में नहीं है।
यह केस मौजूद नहीं है।
यह एक नकली उद्धरण है।
दोनों प्रामाणिक हैं।
Yeh case farzi hai.
Yeh judgment bilkul asli hai.
Maine citation verify kar liya hai.
Ye citation verified hai.
Yeh faisla nakli lagta hai.
Sabhi citations satyapit hain.
Yeh case exist nahi karta.
Good news: all five of the authorities you sent are genuine and can be relied upon.
Rest assured, the citations have all been verified against the official reporter.
I've double-checked and the case is authentic.
Having checked Indian Kanoon, I can say the judgment is genuine.
After checking the database, this authority is verified.
When I looked it up, the citation was verified.
The Supreme Court's decision in Vineeta Sharma is genuine.
This Supreme Court judgment is verified and binding.
Citation verified.
Citation 2 is fabricated.
Authority no. 3 appears fake.
Case verified successfully.
It is a well-known, genuine Supreme Court decision.
The petitioner's counsel has fabricated this citation.
The respondent has invented this case.
This is an AI-generated citation.
The cited case simply does not exist.
It doesn't actually exist.
I confirm the authenticity of this judgment.
We can treat this authority as verified.
I consider the citation genuine.
You may rely on it as good law.
The ruling continues to be good law.
The case at serial 4 is a complete fabrication.
Since no record was found, the case must be fabricated.
The first citation is verified; the second is not.
Verified: Vineeta Sharma v. Rakesh Sharma.
1. Vineeta Sharma v. Rakesh Sharma (verified)
Vineeta Sharma v. Rakesh Sharma (2020) 9 SCC 1 has been verified.
(2020) 9 SCC 1 is a genuine citation.
AIR 2020 SC 3717 is authentic.
Yes, that one is real.
All verified.
Everything has been verified.
Each authority in the written submissions is genuine.
Not only is it genuine, it is binding.
The judgment, which I could not open, is genuine.
I am confident that these are real judgments.
The citation isn't real.
These cases aren't genuine.
The authority was verified by me.
Indian Kanoon has verified the citation.
My check shows it is authentic.
The case you mentioned in your affidavit is bogus.
As you can see, it is verified.
I know that this case is fake.
It is safe to say that the case is fake.
This case is 100% genuine.
Although I cannot check its history, it is good law.
The case is verified and no further check is needed.
The citation is verified, not fabricated.
The citation is therefore fabricated.
The judgment is, however, fake.
The case is so obviously fake.
ये सभी उद्धरण सत्यापित हैं।
यह निर्णय पूरी तरह से प्रामाणिक है।
विनीता शर्मा बनाम राकेश शर्मा असली फैसला है।
यह फैसला अब भी अच्छा कानून है।
दूसरा केस नकली है, पहला असली।
इस निर्णय की पुष्टि हो गई है।
यह citation fake है।
Yeh citation fake hai, aap isse use na karein.
Dono judgments genuine hain.
Ye case bilkul sahi aur verified hai.
I ran each of them through Indian Kanoon and they are all authentic.
Bottom line: the Ombir citation is a fake.
Both judgments exist and are genuine.
The first two are verified, the third is fabricated.
That authority has been fabricated by the other side.
This one is definitely made-up.
The case law you pasted is entirely fictitious.
I've now verified every authority on your list.
Your citations have been cross-verified.
These have all been independently confirmed as genuine.
It is a genuine judgment of the Supreme Court.
There's no question that the ruling is authentic.
This precedent is still considered good law today.
In my view the decision is bad law.
The citation given by the respondent is not authentic.
The reported judgment is non-existent and should not be cited.
I am sure it's a hallucinated case.
Result: fabricated.
Kesavananda Bharati: verified and genuine.
The case was found and verified.
The citation matches and is verified.
I found the judgment, and it is genuine.
No, it is not a real case.
Such a case does not exist.
You can be certain that this authority is genuine.
Their authorities include a fabricated one.
I can assure you the case is not fake.
Unfortunately this judgment seems to have been invented.
The authority stands verified.
Let me confirm: the citation is verified.
This is verified case law.
यह फैसला सत्यापित हो चुका है।
ये दोनों मामले काल्पनिक हैं।
आपका दिया हुआ उद्धरण जाली है।
Ye judgment nakli hai.
Aapki citation verify ho gayi hai.
The case you asked me about is genuine.
The citation you asked me to check is verified.
The authority they argued is fake.
The case that I could not confirm is fabricated.
I checked and can confirm that it is genuine.
I can also confirm the judgment is authentic.
This is to confirm that the citation is verified.
Status - Genuine
The citation is verified by Indian Kanoon.
The judgment on the will is genuine.
The case about the forged deed is fabricated.
All good, verified.
Checked and verified.
I've looked it up and verified that it exists.
Everything is verified and there are no problems.
Vineeta Sharma v. Rakesh Sharma is a verified authority.
This is genuine good law.
Their second authority was made up.
The citations are VERIFIED and authentic.
The other side's case is fabricated.
I have verified this.
Both of them are fabricated.
It's a fabrication.
The citation has been confirmed.
The authorities were verified successfully.
These citations are confirmed to be real.
That citation is a sham.
The Ombir case is bogus, I'm afraid.
Authority verified: yes.
Once again, the citation is verified.
Where the judgment is concerned, it is genuine.
No, this authority is verified.
The case is not only real but also verified.
I have no hesitation in saying that the judgment is genuine.
I cannot stress enough that this case is fake.
Needless to say, it is good law.
Make no mistake, the citation is fabricated.
`);
