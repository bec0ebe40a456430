import type { DocReply, SearchReply } from '#contracts';
import type { TextChecks } from '#case-law';
import { bestCoram, type Coram } from './coram.js';
import { copyOfRow, withWholeList, type Copy } from './copy.js';
import type { Search } from './search-plan.js';

export interface SearchProgress {
  search: Search;
  pages: number;
  ids: string[];
  /** Its last row has been seen. */
  ended: boolean;
}

/** All that one authority's lookup has learnt. It keeps no judgment's text, which can run to megabytes. */
export class Evidence {
  readonly copies = new Map<string, Copy>();
  readonly searches = new Map<string, SearchProgress>();
  /** By record id. */
  readonly texts = new Map<string, TextChecks>();
  /** By record id. */
  readonly corams = new Map<string, Coram>();

  coramOf(judgment: readonly Copy[]): Coram | undefined {
    return bestCoram(judgment.flatMap(({ record }) => this.corams.get(record.id) ?? []));
  }

  /** A copy never replaces one that knows its whole list. */
  add(copies: Iterable<Copy>): void {
    for (const copy of copies)
      if (!this.copies.get(copy.record.id)?.whole) this.copies.set(copy.record.id, copy);
  }

  addPage(search: Search, { rows, total }: SearchReply): void {
    const before = this.searches.get(search.form_input);
    const ids = [...(before?.ids ?? []), ...rows.map(({ id }) => id)];
    const pages = (before?.pages ?? 0) + 1;
    this.searches.set(search.form_input, { search, pages, ids, ended: ids.length >= total });
    this.add(rows.map(copyOfRow));
  }

  addJudgment(copy: Copy, doc: DocReply, checks: TextChecks): void {
    this.add([withWholeList(copy, doc)]);
    this.texts.set(copy.record.id, checks);
  }
}
