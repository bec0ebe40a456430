/**
 * Ways of spelling one sound. Each group's members stand for one another; `-` is nothing at all, and
 * `a:b,c` lets a stand for b or c without letting b stand for c. Capitals come from `indic.ts`, but for
 * I, an upright stroke that may be i or l.
 */
const SAME = `
  a,aa i,ee,ii,y u,oo,uu au,ou,ow,aw ai,ay,ei,ey,ae v,w f,ph,ff j,z,jh x,ks,ksh,xs,xh k,q,ck,kh,kk,kkh
  b,bh,bb c,ch,chh,cch,cc d,dh,dd,ddh g,gh,gg j,jj l,ll m,mm n,nn p,pp r,rr s,sh,ss t,th,tt,tth,tht y,yy z,zz
  ngh:mh,Mh,MhA,mha,Mgh iy:i ay:oy ia:ya,iya iy,aiy,ayy hri,ri qui:ki,qi que:q,k tch:ch,chh,chchh
  A:-,a,aa,e,o,u M:n,m,ng,nn,ny K:k,g,h,kh,gh,c,q,ck C:s,ch,sh,j,c,chh,z,zh,jh T:t,d,th,dh P:p,b,bh,f,ph
  V:-,a,e,i,o,u,A W:v,w,o,u,oo,au,ou Y:y,i,ee,e,ai,ei,ay,ey H:h,a,e
  KK:k,kh,g CC:ch,s TT:t,th,d PP:p x:Ksh,TC,TCu,kAs ksh:TC,TCu,kkh jM:gy,gn,dny,jn
  I:i,l,ll,y,ee,1,|,! 1:i,l |:i,l,1,- !:i,l,- @:a,- $:s,- 0:o 3:e 4:a 5:s 7:t 8:b 9:g`;

/**
 * How English wrote the same sounds, which many names keep: Cauvery, Mysore, Ghose, Currimbhoy, Chatterjee.
 * A u before a doubled letter is a short a, as in Cuttack. A c is a k only before a vowel, or SCR would be S. Kr.
 */
const ANGLICISED = `
  ca:ka co:ko cu:ku coo:ku cudd:kad cull:kal curr:kar cutt:kat
  auv:av ore:ur,uru,oor ose:osh bhoy:bhai ubb:ab uck:ak udd:ad ugg:ag ull:al umm:am unn:an urr:ar utt:at,ath
  erj:opadhya nerj:ndopadhya,ndyopadhya gul:gopadhya charjee:charya charji:charya`;

/** Spellings that are often one name, and now and then two: Varma and Verma, but Kamal and Kamla. */
const NEAR = `
  a:-,e,u,o,ah e:i,ee,ai,ay,ey,ei,ie,ae i:ie,ey,l o:u,oo,au,ou,ow u:ou b:v,w o:v,w u:v,w
  er:ra,r ar:ra rish:rs,rush ris:rs,rus rit:rt,rut rip:rp,rup rid:rd,rud n:m m:rn w:vv d:cl c:k,s s:z l:zh h:- y:- ngh:nh,ng gy:jn,gn,dny ksh:ch,chh
  ds:des dm:dem dc:dec a:au,aw ark:irc ea:i,ee eu:yu ya:ja yo:jo yu:ju`;

/** What else changes when English is written by ear in an Indic script, or one such script in another. */
const BY_EAR = `
  a,e,i,o,u,A,ai,ea,ie,y e:- i:- u:-,yu,iu,ew,ue o:oa,aa,oe ee:e,ea ai:igh,aya,ayA,iy,ye ia:iyA,iA,e r:d
  Mh:h aM:a eM:e iM:i oM:o il:l ir:r
  ri:r,ru j:g,s,dg,y,d sh:ti,ci,si,ssi,ch,c ch:t,tch,k,s kv:qu v:wh,bh,u t:d x:gj,k,kAsh k:g,c,cq p:b s:h`;

export interface Respelling {
  /** What the text has, and what the term has in its place. */
  seen: string;
  listed: string;
  slips: 0 | 1;
}

function respellings(table: string, slips: 0 | 1): Respelling[] {
  return table
    .trim()
    .split(/\s+/)
    .flatMap((group) => {
      const [ours = [], theirs = ours] = group.split(':').map((side) => side.replaceAll('-', '').split(','));
      return ours.flatMap((one) =>
        theirs.flatMap((other) => [
          { seen: one, listed: other, slips },
          { seen: other, listed: one, slips },
        ]),
      );
    })
    .filter(({ seen, listed }) => seen !== listed);
}

/** Respellings by the first letter that they need in the text; those that need none are under every letter. */
function byFirstLetter(all: Respelling[]): (letter: string) => readonly Respelling[] {
  // Of two entries for one pair, the earlier and cheaper is kept.
  const unique = [...new Map(all.toReversed().map((one) => [`${one.seen} ${one.listed}`, one])).values()];
  const fitting = (letter: string) => unique.filter(({ seen }) => !seen || seen.charAt(0) === letter);
  const table = new Map([...new Set(unique.map(({ seen }) => seen.charAt(0)))].map((l) => [l, fitting(l)]));
  return (letter) => table.get(letter) ?? table.get('') ?? [];
}

const IN_LATIN = [...respellings(SAME + ANGLICISED, 0), ...respellings(NEAR, 1)];

export interface Leniency {
  respellingsOf: (letter: string) => readonly Respelling[];
  /** How many slips a word of this many letters may hold. */
  slipsIn: (length: number) => number;
}

export const WITHIN_LATIN: Leniency = {
  respellingsOf: byFirstLetter(IN_LATIN.filter(({ seen, listed }) => !/[AMKCTPVWYH]/.test(seen + listed))),
  slipsIn: (length) => (length < 3 ? 0 : length < 7 ? 1 : 2),
};

export const ACROSS_SCRIPTS: Leniency = {
  respellingsOf: byFirstLetter([...IN_LATIN, ...respellings(BY_EAR, 1)]),
  slipsIn: (length) => Math.min(Math.ceil(length / 2), 5),
};

const SHORT_FORMS = `mohammad,mohammed,muhammad,mohamed,mohd,md kumar,kr prasad,pd chaudhary,chowdhury,choudhry
  syed,sayyed,saiyed,sayed sheikh,shaikh,sk corporation,corpn,corp company,co limited,ltd private,pvt
  brothers,bros government,govt association,assn international,intl manufacturing,mfg engineering,engg
  industries,inds department,deptt,dept commissioner,commr cooperative,coop road,rd street,st sector,sec`;

const OTHER_FORMS = new Map(
  SHORT_FORMS.split(/\s+/).flatMap((group) =>
    group.split(',').map((form) => [form, group.split(',')] as const),
  ),
);

/** A word and its customary short or long forms. */
export const formsOf = (word: string): readonly string[] => OTHER_FORMS.get(word) ?? [word];

const INITIALS_BY_EAR = new Map(
  Object.entries({
    V: 'aeiou',
    W: 'vw',
    K: 'kgchq',
    C: 'scj',
    T: 'td',
    P: 'pbf',
    k: 'kcq',
    s: 'sc',
    j: 'jzgyd',
    b: 'bvw',
    v: 'vwb',
    e: 'ea',
    a: 'aio',
    i: 'ie',
    o: 'oa',
    y: 'yuj',
    p: 'pf',
  }),
);
const INITIALS_IN_LATIN = new Map(Object.entries({ v: 'vw', w: 'vw', z: 'jz', f: 'fp', q: 'kq', I: 'il' }));

/** The letters that could stand as a word's initial. */
export function initialsOf(word: string, indic: boolean): string[] {
  const letter = word.charAt(0);
  return [...((indic ? INITIALS_BY_EAR : INITIALS_IN_LATIN).get(letter) ?? letter.toLowerCase())];
}
