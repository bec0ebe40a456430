import type { MatterCopy, MatterDocument } from '#contracts';
import { anyChecked, bestOf } from '../binding/text-checks.js';
import { checkText, findJudgments, isCopyOf, textOfCompiled, type TextChecks } from '#case-law';
import { parseCaseName } from '#case-law/names/case-name';
import { distinctiveWords } from '#case-law/names/party';
import { bindingOf, type Lookup } from './lookup.js';

export interface MatterFile extends Pick<MatterDocument, 'id' | 'name' | 'unread_pages'> {
  pages: string[];
}

/** The matter's own documents, less those that are restricted and the paper under audit. */
export interface MatterFiles {
  /** The files that hold any of these words, one at a time. */
  mentioning(words: readonly string[]): AsyncIterable<MatterFile>;
  logRead(copy: MatterCopy): void;
}

export interface MatterChecks extends TextChecks {
  copy: MatterCopy;
}

/** The longest word of each party is the least likely to be abbreviated or common. */
export function wordsToSeek(name: string): string[] {
  return parseCaseName(name).flatMap((party) => {
    const words = (distinctiveWords(party).join(' ') || party).match(/\p{L}+/gu) ?? [];
    return words.sort((a, b) => b.length - a.length).slice(0, 1);
  });
}

/** Checks paragraphs and quotations that no source could, against judgments among the matter's documents. */
export async function checkMatterCopies(files: MatterFiles, lookups: readonly Lookup[]): Promise<void> {
  const wanted = lookups.flatMap((lookup) => {
    if (!lookup.needsText) return [];
    const { question, evidence } = lookup;
    const { judgment } = bindingOf(lookup);
    const made = judgment?.flatMap(({ record }) => evidence.texts.get(record.id) ?? []) ?? [];
    const name = question.name ?? judgment?.[0].record.title;
    return name && !made.some(anyChecked) ? { lookup, name } : [];
  });
  if (wanted.length === 0) return;

  const words = [...new Set(wanted.flatMap(({ name }) => wordsToSeek(name)))];
  for await (const file of files.mentioning(words))
    for (const judgment of findJudgments(file.pages)) {
      const asking = wanted.filter(({ lookup, name }) => isCopyOf(judgment, { ...lookup.authority, name }));
      if (asking.length === 0) continue;
      const { first_page, last_page } = judgment;
      const copy = { document_id: file.id, name: file.name, first_page, last_page };
      // An unread page just after the last line that was read may be this judgment's end.
      const cut = file.unread_pages.some((page) => first_page <= page && page <= last_page + 1);
      const text = textOfCompiled(judgment, cut);
      files.logRead(copy);
      for (const { lookup } of asking) {
        const checks = { ...checkText(lookup.authority, text), copy };
        lookup.matterChecks = bestOf(lookup.matterChecks ? [lookup.matterChecks, checks] : [checks]);
      }
    }
}
