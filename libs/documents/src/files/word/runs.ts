import { child, type Element, within } from './package.js';
import { isOn, property, type Styles } from './styles.js';

export interface TextRun {
  kind: 'text';
  text: string;
  size: number;
  bold: boolean;
  italic: boolean;
  underlined: boolean;
  raised: boolean;
  run: Element;
  /** The run's child that gives the text. */
  element: Element;
}

/** What a paragraph shows, in order. */
export type Shown =
  | TextRun
  | { kind: 'note'; part: 'footnote' | 'endnote'; id: string; hasOwnMark: boolean }
  /** `rendered` is where Word last broke the page itself. */
  | { kind: 'page'; rendered: boolean }
  | { kind: 'box'; content: Element }
  | { kind: 'picture'; id: string };

const CHARACTERS: Record<string, string> = { tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' };
/** Deleted and moved-away text, properties, and the copy of a drawing that is kept for older programs. */
const NOT_SHOWN = new Set(['del', 'moveFrom', 'pPr', 'rPr', 'sdtPr', 'Fallback']);
const UNITS_IN_AN_INCH: Record<string, number> = { emu: 914_400, pt: 72, in: 1, cm: 2.54, mm: 25.4, px: 96 };

/** A logo, a seal or a signature is smaller than any passage that could be read. */
function couldHoldText(drawing: Element): boolean {
  const { cx, cy } = within(drawing, 'extent')[0]?.attributes ?? {};
  const style = cx ? `width:${cx}emu;height:${cy}emu` : (within(drawing, 'shape')[0]?.attributes.style ?? '');
  const [width = 0, height = 0] = ['width', 'height'].map((side) => {
    const [, amount, unit = ''] = new RegExp(`(?:^|;)\\s*${side}:([\\d.]+)([a-z]+)`).exec(style) ?? [];
    return Number(amount) / (UNITS_IN_AN_INCH[unit] ?? NaN);
  });
  return width * height >= 9 || (width >= 4 && height >= 0.75);
}

function drawn(drawing: Element): Shown[] {
  const boxes = within(drawing, 'txbxContent').map((content): Shown => ({ kind: 'box', content }));
  if (boxes.length > 0 || !couldHoldText(drawing)) return boxes;
  return within(drawing, 'blip', 'imagedata').map(({ attributes }) => ({
    kind: 'picture',
    id: attributes.embed ?? attributes.id ?? '',
  }));
}

/** Reads paragraphs in order, since a field can open in one and close in another. */
export class Runs {
  /** For each open field, whether its code has ended and its result begun. */
  private readonly fields: boolean[] = [];

  constructor(private readonly styles: Styles) {}

  of(paragraph: Element, parent = paragraph): Shown[] {
    return parent.children.flatMap((element) => {
      if (NOT_SHOWN.has(element.name)) return [];
      return element.name === 'r' ? this.ofRun(element, paragraph) : this.of(paragraph, element);
    });
  }

  private ofRun(run: Element, paragraph: Element): Shown[] {
    const sets = this.styles.ofRun(run, paragraph);
    const hidden = isOn(sets, 'vanish');
    const look = {
      size: Number(property(sets, 'sz') ?? 20) / 2,
      bold: isOn(sets, 'b'),
      italic: isOn(sets, 'i'),
      underlined: (property(sets, 'u') ?? 'none') !== 'none',
      raised: property(sets, 'vertAlign') === 'superscript' || Number(property(sets, 'position')) >= 4,
    };
    return run.children.flatMap((element): Shown | Shown[] => {
      const { name, attributes } = element;
      if (attributes.fldCharType === 'begin') this.fields.push(false);
      if (attributes.fldCharType === 'separate') this.fields.splice(-1, 1, true);
      if (attributes.fldCharType === 'end') this.fields.pop();
      if (hidden || this.fields.includes(false)) return [];
      if (name === 'lastRenderedPageBreak' || (name === 'br' && attributes.type === 'page'))
        return { kind: 'page', rendered: name !== 'br' };
      if (name === 'footnoteReference' || name === 'endnoteReference') {
        const hasOwnMark = /^(?:1|true)$/.test(attributes.customMarkFollows ?? '');
        return {
          kind: 'note',
          part: name === 'endnoteReference' ? 'endnote' : 'footnote',
          id: attributes.id ?? '',
          hasOwnMark,
        };
      }
      if (name === 'AlternateContent') return drawn(child(element, 'Choice') ?? element);
      if (name === 'drawing' || name === 'pict' || name === 'object') return drawn(element);
      const text = name === 't' ? element.text.replace(/[\f\r\n]/g, ' ') : CHARACTERS[name];
      return text ? { kind: 'text', text, ...look, run, element } : [];
    });
  }
}
