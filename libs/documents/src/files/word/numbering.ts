import { roman } from '../../values/roman.js';
import { child, type Element, valueOf } from './package.js';
import { type Properties, property } from './styles.js';

const LARGEST_SPELT = 4000;

export function spell(count: number, format = 'decimal'): string {
  if (format === 'none') return '';
  if (!/Letter|Roman/.test(format) || !(count >= 1 && count < LARGEST_SPELT)) return String(count);
  const spelt = format.endsWith('Letter')
    ? String.fromCharCode(65 + ((count - 1) % 26)).repeat(Math.ceil(count / 26))
    : roman(count);
  return format.startsWith('upper') ? spelt : spelt.toLowerCase();
}

/** Word does not store a paragraph's automatic number. It counts, and so does this. */
export class Numbering {
  private readonly parts: Map<string, Element>;
  private readonly counts = new Map<Element, (number | undefined)[]>();
  private readonly restarted = new Set<Element>();

  constructor(numbering: Element) {
    this.parts = new Map(
      numbering.children.map((part) => [
        `${part.name} ${part.attributes.numId ?? part.attributes.abstractNumId}`,
        part,
      ]),
    );
  }

  /** The next number for a paragraph with these properties, and the indents that come with it. */
  next(properties: Properties): { label: string; properties?: Element } | undefined {
    const sets = properties.map((set) => child(set, 'numPr'));
    const list = this.parts.get(`num ${property(sets, 'numId')}`);
    const shared = this.parts.get(`abstractNum ${valueOf(list, 'abstractNumId')}`);
    if (!list || !shared) return undefined;
    const at = (parent: Element, depth: number) =>
      parent.children.find(({ attributes }) => attributes.ilvl === String(depth));
    const levelAt = (depth: number) => child(at(list, depth), 'lvl') ?? at(shared, depth);
    const startAt = (depth: number) =>
      Number(valueOf(at(list, depth), 'startOverride') ?? valueOf(levelAt(depth), 'start') ?? 1);

    const depth = Number(property(sets, 'ilvl') ?? 0);
    const level = depth < 9 ? levelAt(depth) : undefined;
    if (!level) return undefined;
    const counts = (this.counts.get(shared) ?? []).slice(0, depth + 1);
    const override = at(list, depth);
    const restarts = override && child(override, 'startOverride') && !this.restarted.has(override);
    if (restarts) this.restarted.add(override);
    counts[depth] = (restarts ? undefined : counts[depth]) ?? startAt(depth) - 1;
    counts[depth] += 1;
    this.counts.set(shared, counts);
    const label = (valueOf(level, 'lvlText') ?? '').replace(/%(\d)/g, (_, place: string) => {
      const above = Number(place) - 1;
      return spell(counts[above] ?? startAt(above), valueOf(levelAt(above), 'numFmt'));
    });
    return { label: valueOf(level, 'numFmt') === 'bullet' ? '•' : label, properties: child(level, 'pPr') };
  }
}
