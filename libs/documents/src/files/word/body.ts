import type { Paragraph } from '../../layout/paragraphs.js';
import { usualSize } from '../../layout/printed.js';
import type { Setting } from '../../layout/quotations.js';
import type { Role } from '../../layout/reading.js';
import { endsSentence, isNoteLabel, noteKey, raise } from '../../layout/wording.js';
import { type Numbering, spell } from './numbering.js';
import { child, type Element, valueOf, within } from './package.js';
import { Runs, type Shown, type TextRun } from './runs.js';
import { isOn, type Properties, property, type Styles } from './styles.js';

const TWIPS_IN_A_POINT = 20;
const [TAB_POINTS, SPACE_POINTS] = [36, 3];
/** About what fits on one line. */
const ONE_LINE = 90;

export interface Parts {
  styles: Styles;
  numbering: Numbering;
  /** By kind and id, such as "footnote 2". */
  notes: Map<string, Element>;
}

/** The XML that some words came from. They start at `at`, which white space that was trimmed can make negative. */
export interface Origin extends Pick<TextRun, 'run' | 'element'> {
  at: number;
}

/** Whether a box holds some lines, and whether they open their paragraph. */
interface Place {
  inFrame: boolean;
  isFirst: boolean;
}

const blocksIn = (parent: Element): Element[] =>
  within(parent, 'p', 'tbl', 'altChunk', 'del').filter(({ name }) => name !== 'del');

function roleOf(names: string[], properties: Properties, runs: TextRun[]): Role {
  if (names.some((name) => /quot|block ?text/i.test(name))) return 'quotation';
  const text = runs
    .map((run) => run.text)
    .join('')
    .trim();
  const isStyled =
    names.some((name) => /^(?:heading|title|subtitle)/i.test(name)) ||
    Number(property(properties, 'outlineLvl')) < 9;
  const standsOut =
    runs.every(({ bold }) => bold) || (property(properties, 'jc') === 'center' && !endsSentence(text));
  return text.length <= 160 && (isStyled || standsOut) ? 'heading' : 'body';
}

function isFramed(properties: Properties): boolean {
  const borders = properties.map((set) => child(set, 'pBdr'));
  const side = property(borders, 'left') ?? property(borders, 'start') ?? 'none';
  // Text that is pasted from a web page brings a white shade with it.
  const shade = property(properties, 'shd', 'fill') ?? 'auto';
  return (
    !/^(?:none|nil)$/.test(side) || !/^(?:auto|f{6})$/i.test(shade) || property(properties, 'jc') === 'center'
  );
}

/** Lines that are broken and then indented by hand look like a paragraph of their own, and are read as one. */
function byIndent(shown: Shown[]): Shown[][] {
  const textAt = (at: number): string => (shown[at]?.kind === 'text' ? shown[at].text : '');
  const parts: Shown[][] = [[]];
  let isIndented = false;
  for (const [index, each] of shown.entries()) {
    const next = textAt(index + 1);
    if (textAt(index) === '\n' && next !== '\n' && /^(?:\t| {8})/.test(next) !== isIndented) {
      isIndented = !isIndented;
      const line = [index - 3, index - 2, index - 1].map(textAt).join('');
      if (endsSentence(line.trimEnd())) parts.push([]);
    }
    if (textAt(index) !== '\n' || parts.at(-1)?.length) parts.at(-1)?.push(each);
  }
  return parts;
}

/** Walks a document's body, and writes its paragraphs with the notes and text boxes of each after it. */
export class Body {
  readonly paragraphs: Paragraph[] = [];
  readonly settings: Setting[] = [];
  /** Each follows that many paragraphs. A part with no id is embedded, and not a picture. */
  readonly pictures: { id: string; page: number; after: number }[] = [];
  readonly origins = new Map<Paragraph, Origin[]>();
  page = 1;
  private pageIsEmpty = true;
  private rows = 0;
  private readonly noteCounts = { footnote: 0, endnote: 0 };
  private readonly typedMarks = new Map<string, Paragraph['marks'][number]>();
  private following: (() => void)[] = [];
  private readonly runs: Runs;

  constructor(private readonly parts: Parts) {
    this.runs = new Runs(parts.styles);
  }

  add(parent: Element, inFrame = false): void {
    const blocks = blocksIn(parent);
    const sections = [
      ...blocks.map((block) => child(child(block, 'pPr'), 'sectPr')),
      child(parent, 'sectPr'),
    ];
    let carried: Shown[] = [];
    for (const [index, block] of blocks.entries()) {
      if (block.name === 'tbl') this.addTable(block);
      else if (block.name === 'altChunk') this.addPicture('');
      else {
        carried = [...carried, ...this.runs.of(block)];
        // Where the end of a paragraph was deleted, its words run on into the next.
        if (child(child(child(block, 'pPr'), 'rPr'), 'del') && blocks[index + 1]?.name === 'p') continue;
        for (const [at, part] of byIndent(carried.splice(0)).entries())
          this.addParagraph(block, part, { inFrame, isFirst: at === 0 });
      }
      if (sections[index] && valueOf(sections.slice(index + 1).find(Boolean), 'type') !== 'continuous')
        this.turnPage(true);
    }
  }

  /** All that an element shows, as one paragraph that is not yet written. */
  flatten(parent: Element, role: Role): Paragraph {
    const paragraph: Paragraph = { page: this.page, role, text: '', marks: [] };
    for (const block of within(parent, 'p')) {
      const shown = this.runs.of(block).filter(({ kind }) => role === 'cell' || kind === 'text');
      const label = this.parts.numbering.next([
        child(block, 'pPr'),
        ...this.parts.styles.inheritedBy(block),
      ])?.label;
      paragraph.text += `${paragraph.text && '\n'}${label ? `${label} ` : ''}`;
      this.write(paragraph, shown);
    }
    return paragraph;
  }

  private turnPage(onlyIfUsed: boolean): void {
    if (onlyIfUsed && this.pageIsEmpty) return;
    this.page++;
    this.pageIsEmpty = true;
  }

  private addPicture(id: string): void {
    this.pictures.push({ id, page: this.page, after: this.paragraphs.length });
    this.pageIsEmpty = false;
  }

  private push(...paragraphs: Paragraph[]): void {
    for (const paragraph of paragraphs.filter(({ text }) => text)) {
      this.paragraphs.push(Object.assign(paragraph, { page: this.page }));
      this.pageIsEmpty = false;
    }
    for (const add of this.following.splice(0)) add();
  }

  private addTable(table: Element): void {
    for (const row of within(table, 'tr')) {
      if (child(child(row, 'trPr'), 'del')) continue;
      const cells = within(row, 'tc');
      // A table of one column, or one with tables in it, only frames its text.
      if (cells.length === 1 || within(row, 'tbl').length > 0) {
        for (const cell of cells) this.add(cell, cells.length === 1);
        continue;
      }
      const breaks = Math.max(0, ...cells.map((cell) => within(cell, 'lastRenderedPageBreak').length));
      if (breaks > 0) this.turnPage(true);
      const number = this.rows++;
      this.push(...cells.map((cell) => Object.assign(this.flatten(cell, 'cell'), { row: number })));
      for (let more = 1; more < breaks; more++) this.turnPage(false);
    }
  }

  private addParagraph(element: Element, shown: Shown[], { inFrame, isFirst }: Place): void {
    const { styles, numbering } = this.parts;
    const [own, inherited] = [child(element, 'pPr'), styles.inheritedBy(element)];
    const number = isFirst ? numbering.next([own, ...inherited]) : undefined;
    const properties = [own, number?.properties, ...inherited];
    if (isFirst && isOn(properties, 'pageBreakBefore')) this.turnPage(true);

    const texts = shown.filter((each) => each.kind === 'text');
    const runs = texts.filter(({ text, raised }) => text.trim() && !raised);
    const opening = texts.find(({ text }) => text.trim());
    const mark = opening?.raised ? this.typedMarks.get(noteKey(opening.text)) : undefined;
    const role = mark ? 'footnote' : roleOf(styles.namesOf(element), properties, runs);
    const indent = (side: string) => Number(property(properties, 'ind', side) ?? 0) / TWIPS_IN_A_POINT || 0;
    const edge = indent('left') || indent('start');
    const [typed = ''] = /^[\t \u00a0]*/.exec(texts.map(({ text }) => text).join('')) ?? [];
    const tabs = typed.split('\t').length - 1;
    const byHand = tabs * TAB_POINTS + (typed.length - tabs) * SPACE_POINTS;
    const first = edge + indent('firstLine') - indent('hanging') + byHand;
    const isOneLine = runs.reduce((sum, { text }) => sum + text.length, 0) < ONE_LINE;
    const look = {
      edge: isOneLine && first > edge ? undefined : edge,
      first,
      size: usualSize(runs),
      italic: runs.every(({ italic }) => italic),
      framed: inFrame || (indent('right') || indent('end')) >= TAB_POINTS / 2 || isFramed(properties),
    };

    let [from, continues] = [0, false];
    for (const [index, each] of [...shown, undefined].entries()) {
      if (each && each.kind !== 'page') continue;
      const part = shown.slice(from, index).filter((run) => !mark || run !== opening);
      const isLabelled =
        number?.label && !continues && part.some((run) => run.kind === 'text' && run.text.trim());
      const paragraph: Paragraph = {
        page: this.page,
        role,
        text: isLabelled ? `${number.label} ` : '',
        marks: [],
        ...(continues && { continues }),
      };
      this.write(paragraph, part);
      if (mark && !continues) mark.note = Object.assign(paragraph, { number: opening?.text.trim() });
      if (paragraph.text && !mark) this.settings.push({ paragraph, ...look });
      this.push(paragraph);
      if (each) this.turnPage(each.rendered);
      [from, continues] = [index + 1, continues || paragraph.text !== ''];
    }
  }

  private write(paragraph: Paragraph, shown: Shown[]): void {
    const origins = this.origins.get(paragraph) ?? [];
    this.origins.set(paragraph, origins);
    const addMark = (label: string) => {
      const start = paragraph.text.length;
      paragraph.text += raise(label);
      const mark: Paragraph['marks'][number] = { start, end: paragraph.text.length };
      paragraph.marks.push(mark);
      return mark;
    };
    for (let index = 0, each = shown[0]; each; each = shown[++index]) {
      if (each.kind === 'box') this.following.push(this.add.bind(this, each.content, true));
      else if (each.kind === 'picture') this.following.push(this.addPicture.bind(this, each.id));
      else if (each.kind === 'note') {
        const next = shown[index + 1];
        const own = each.hasOwnMark && next?.kind === 'text' ? next.text.trim() : '';
        if (own) index++;
        const number =
          own || spell(++this.noteCounts[each.part], each.part === 'endnote' ? 'lowerRoman' : 'decimal');
        const element = this.parts.notes.get(`${each.part} ${each.id}`);
        const note = element && Object.assign(this.flatten(element, 'footnote'), { number });
        addMark(number).note = note;
        if (note) this.following.push(() => this.paragraphs.push(Object.assign(note, { page: this.page })));
      } else if (each.kind === 'text') {
        let { text } = each;
        // Word may store the digits of one typed mark in runs of their own.
        for (
          let next = shown[index + 1];
          each.raised && next?.kind === 'text' && next.raised;
          next = shown[++index + 1]
        )
          text += next.text;
        if (each.raised && isNoteLabel(text.trim())) {
          this.typedMarks.set(noteKey(text), addMark(text.trim()));
          if (/\s$/.test(text)) paragraph.text += ' ';
        } else {
          paragraph.text += paragraph.text ? text : text.trimStart();
          const { run, element, italic, bold, underlined } = each;
          const end = paragraph.text.length;
          if (italic) (paragraph.italics ??= []).push({ start: end - text.length, end });
          if (bold || underlined) (paragraph.stressed ??= []).push({ start: end - text.length, end });
          if (element.name === 't') origins.push({ at: end - text.length, run, element });
        }
      }
    }
    paragraph.text = paragraph.text.trimEnd();
  }
}
