import { Flag, Int, Nested, OneOf, Text } from './fields.js';
import { ROW_STATUSES } from './tools/audit-row.js';
import { SECTIONS, type Section } from './sections.js';
import { Pin } from './tools/documents.js';

export const FRAME_LIMITS = { item_chars: 4000, changes: 100, items: 1000, chars: 500_000 } as const;

export const AUTHORITY_STATUSES = [...ROW_STATUSES, 'NOT_LOOKED_UP'] as const;

/** An authority that an item cites. The broker marks it, from the matter's own lookups. */
export class ItemAuthority {
  @Text() text!: string;
  @Flag({ about: 'A lookup ran to its end. `status` says what it found.' }) looked_up!: boolean;
  @OneOf(AUTHORITY_STATUSES) status!: (typeof AUTHORITY_STATUSES)[number];
  @Text({ about: 'The finding, as a sentence.' }) note!: string;
  @Text({ optional: true }) record_id?: string;
}

export class ItemPin extends Pin {
  @Text({ about: "The document's name when the pin was checked." }) document_name!: string;
}

export class FrameItem {
  @Text({ about: 'Stays with the item through rewordings, moves and restores.' }) id!: string;
  @Text() text!: string;
  @Nested(() => ItemPin, { list: {} }) pins!: ItemPin[];
  @Nested(() => ItemAuthority, { list: {} }) authorities!: ItemAuthority[];
}

const Items = () => Nested(() => FrameItem, { list: {} });

/** The Brief's content. */
export class Frame implements Record<Section, FrameItem[]> {
  @Items() summary!: FrameItem[];
  @Items() issues!: FrameItem[];
  @Items() facts!: FrameItem[];
  @Items() chronology!: FrameItem[];
  @Items() authorities!: FrameItem[];
  @Items() relief!: FrameItem[];
  @Items() strategy!: FrameItem[];
}

export const CHANGE_OPS = ['add', 'replace', 'remove', 'move'] as const;
export type ChangeOp = (typeof CHANGE_OPS)[number];

/** A change as Vega or counsel writes it. It is flat because small models fill in a union badly. */
export class ChangeDraft {
  @OneOf(CHANGE_OPS) op!: ChangeOp;
  @Text({ optional: true, blank: true, max: 40, about: 'For replace, remove and move' }) item_id?: string;
  @OneOf(SECTIONS, { optional: true, about: 'For add and move: where the item goes' }) section?: Section;
  @Text({ optional: true, blank: true, max: 40, about: 'For add and move: an item id. Default: the end' })
  ahead_of?: string;
  @Text({ optional: true, blank: true, max: FRAME_LIMITS.item_chars, about: 'For add and replace' })
  text?: string;
  @Nested(() => Pin, { optional: true, list: { max: 20 }, about: 'Left out, a replaced item keeps its own' })
  pins?: Pin[];
  @Text({ optional: true, list: { max: 20 }, max: 500, about: 'Any that the text does not itself cite' })
  authorities?: string[];
  @Text({ optional: true, blank: true, max: 1000, about: 'Why. Vega must give one' }) reason?: string;
}

export class ChangeDrafts {
  @Nested(() => ChangeDraft, { list: { min: 1, max: FRAME_LIMITS.changes } }) changes!: ChangeDraft[];
}

/** A checked change to one version. Any selection from a list of them can be applied without the rest. */
export class FrameChange {
  @Int({ min: 1, about: 'What a partial approval names.' }) number!: number;
  @OneOf(CHANGE_OPS) op!: ChangeOp;
  @Text() item_id!: string;
  @OneOf(SECTIONS, { about: 'For a move, where the item goes.' }) section!: Section;
  @Text({ optional: true, about: 'The item at whose place this one goes. Absent: the end.' })
  ahead_of?: string;
  @Text({ about: 'What happens, and where, in words.' }) summary!: string;
  @Nested(() => FrameItem, { nullable: true }) before!: FrameItem | null;
  @Nested(() => FrameItem, { nullable: true }) after!: FrameItem | null;
  @Text({ optional: true }) reason?: string;
}
