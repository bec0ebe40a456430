import { wordSet } from '../text/patterns.js';

/** An "and" that may part two names, since it is not the one in "and Others". */
export const AND_A_NAME = /,?\sand\s(?!Ors|Anr|Others|Another)(?=\p{Lu})/gu;

/** Lower-case words that a name may hold, but neither opens nor closes with. */
export const JOINING_WORDS = wordSet(`of and & for the through thr thru by its his her @ alias urf
  w/o s/o d/o rep represented - एवं और व`);

/** Lower-case words inside a name that may also open it when capitalised, as in "De Beers". */
export const PARTICLES = wordSet('de des da du van von bin al el ul ud');

/** Lower-case words that may close a name. */
export const CLOSING_WORDS =
  wordSet(`others other another ors anr anrs etc ltd limited pvt co lrs dead deceased minor
  m/s state union india`);

/** Words whose full stop ends no sentence. */
export const ABBREVIATIONS =
  wordSet(`mr mrs ms dr smt shri sri sh km kum mst prof capt col lt maj gen brig adv pt st m/s
  messrs co corp corpn ltd pvt inc bros ors anr anrs etc govt dept deptt secy commr comr asst asstt addl dy jt pr distt dist
  assn asso admn engg mfg univ intl nat natl devt dev auth exch ins coop op supdt rly mohd md kr pd sk ch rep thr thru lr lrs retd
  regd no nos ex hon mgt mgmt ind inds transp elec edu cent comm sec sr jr gram soc hsg constn intnl tmt mt rev spl insp
  sau sou mis mostt pres tech asson ser reg gov agri mun cen exc dir min comp invt fin contr secr
  prin lko`);

/** Abbreviations that as often close a name, and the sentence with it. */
export const FINAL_ABBREVIATIONS = wordSet('ors anr anrs etc ltd inc lrs');

/** Words of a sentence or heading, which are in no name even when capitalised. */
export const PROSE_WORDS =
  wordSet(`in see compare cf also per vide following follows followed relying relied rely relies
  citing cited cites cite contra but however further furthermore moreover similarly likewise thus hence therefore
  accordingly again recently later earlier thereafter subsequent subsequently finally lastly firstly secondly thirdly although though while
  perhaps indeed instead yet nevertheless nonetheless meanwhile otherwise besides until unless despite whilst
  whereas since because if when where wherein whether what which who whom why how is are was were has have had does did
  can could would should shall must not on at to from with under as into upon about after before between against like unlike
  this that these those it we you they he she my our your their there here then now both either neither nor or so such only even
  please pls plz kindly check verify confirm find read refer referred reference references ref audit explain summarise summarize tell me
  held holds observed decided reported dated titled namely viz eg ie supra ibid id scc scr insc para paras paragraph paragraphs
  case cases judgment judgments judgement judgements decision decisions ruling rulings authorities citation citations
  precedent precedents list note notes overruled overruling approved affirmed affirming applied applying distinguished
  distinguishing considered discussed quoted quoting reiterated yes ok okay hi hello thanks regarding including still
  good says say said mean means apply applies argues contends submits upheld upholds look pull get give show difference
  ipc crpc cpc bns bnss
  में ने के की का को से पर है हैं था कि तथा देखें मामले वाद प्रकरण निर्णय द्वारा अनुसार`);

/** The sentence words that are also capitalised after a semicolon or in mid-sentence. */
export const BRINGS_IN =
  wordSet(`see compare cf also per vide following citing contra but however further similarly on at
  this that these para paras paragraph paragraphs case cases judgment judgments judgement judgements decision decisions
  ruling citation note ref supra ibid id held`);

/** Subjects under which a list files its citations, where a short name might stand. */
export const TOPICS =
  wordSet(`bail fir arrest quashing limitation jurisdiction maintainability maintenance injunction
  arbitration evidence sentencing delay condonation interpretation doctrine principle burden proof review`);

/** What a heading compares, as in "Lease vs Licence". */
export const CONCEPTS =
  wordSet(`lease licence license tenancy sale gift mortgage pledge charge lien agreement contract indemnity guarantee
  void voidable murder culpable homicide theft extortion robbery cheating breach kidnapping abduction intention motive
  knowledge common object civil criminal liability appeal revision seat venue mediation conciliation litigation tax fee
  capital revenue expenditure receipt income avoidance evasion old new regime law fact equity ratio obiter decidendi dicta
  mandatory directory substantive procedural prospective retrospective right rights duty duties fundamental directive
  principles privacy liberty security penalty damages liquidated possession ownership custody judicial regular anticipatory
  discharge acquittal cognizable non res judicata estoppel waiver employee contractor nominee heir`);

/** Words for a forum, an office or a rank, which a paper also refers back to with "supra". */
export const OFFICES =
  wordSet(`court courts martial inquiry enquiry tribunal board committee commission authority forum council general
  summary district field medical selection review appeal appellate release invaliding screening promotion departmental
  disciplinary competent commanding presiding investigating chief officer lieutenant lt major maj colonel col brigadier brig
  captain capt commander gen of the`);

/** Authors whose names stand for their textbooks, which a paper also refers back to with "supra". */
export const TEXTBOOKS = wordSet(
  `mulla halsbury craies maxwell bennion seervai salmond chitty phipson wigmore gpsingh`,
);

/** Words that can stand beside "versus" or before "case" without naming a decision. */
export const NOT_A_PARTY =
  wordSet(`section sections sec article articles art rule rules order chapter part schedule clause
  ground grounds issue point question item para paragraph footnote annexure exhibit table volume vol form class grade phase act code ipc crpc cpc bns bnss bsa fir bail
  petitioner petitioners respondent respondents appellant appellants plaintiff plaintiffs defendant defendants applicant
  applicants accused complainant prosecution defence assessee claimant client counsel court bench tribunal supreme high apex
  honble states constitution division full sc hc air scc scr neutral equivalent no nos sl sr name title year date page the of and a an
  other said same present instant aforesaid above
  january february march april may june july august september october november december`);
