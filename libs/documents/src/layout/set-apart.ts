import { quantile } from './printed.js';
import { LEAST_INDENT, type Setting } from './quotations.js';
import { endsInStop, opensWithLabel } from './wording.js';

/** In points. One tab is how a typist opens any paragraph. */
const MORE_THAN_A_TAB = 45;
/** In points. Further in than this stand only dates and signatures. */
const DEEPEST = 220;

/** Tells the author's own numbered and lettered points from a number that comes out of another's text. */
class OwnPoints {
  private main = 0;
  private last = 0;

  has(text: string): boolean {
    const number = parseInt(text);
    return opensWithLabel(text) && [NaN, 1, this.main, this.main + 1, this.last + 1].includes(number);
  }

  add(text: string, atMargin: boolean): void {
    if (!opensWithLabel(text) || !/^\d/.test(text)) return;
    this.last = parseInt(text);
    if (atMargin) this.main = this.last;
  }
}

/** Marks the paragraphs that stand apart both from the body before them and from most of the paper. */
export function markApart(settings: readonly Setting[]): void {
  const prose = settings.filter(({ paragraph }) => paragraph.role === 'body' && !paragraph.continues);
  const wrapped = prose.filter(({ edge }) => edge !== undefined);
  const usual = {
    edge: quantile(wrapped, 0.5, ({ edge = 0 }) => edge),
    first: quantile(wrapped, 0.5, ({ first }) => first),
    framed: quantile(prose, 0.5, ({ framed }) => Number(framed === true)) > 0,
  };
  const standsApart = ({ edge = -Infinity, first, framed }: Setting, body: Setting): boolean =>
    (framed === true && !usual.framed) ||
    (first - usual.edge < DEEPEST &&
      (edge - Math.max(usual.edge, body.edge ?? 0) >= LEAST_INDENT ||
        first - Math.max(usual.first, usual.edge, body.first) >= MORE_THAN_A_TAB));

  const points = new OwnPoints();
  let body: Setting | undefined;
  for (const setting of settings) {
    const { paragraph } = setting;
    const { role, text, continues } = paragraph;
    if (continues || role === 'quotation') continue;
    const isProse = role === 'body' || endsInStop(text);
    if (body && isProse && standsApart(setting, body) && !points.has(text)) paragraph.apart = true;
    else if (role === 'body' || !body) {
      points.add(text, setting.first - usual.first < LEAST_INDENT);
      body = setting;
    }
  }
}
