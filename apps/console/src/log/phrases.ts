import type { LoggedEvent, ScrubDecision, TurnEvent } from '#contracts';
import { counted, rupees } from '#turns/markdown';
import type { Look } from '../layout/notices.js';
import { spelledSize, spendOf } from '../text/figures.js';
import { nameIn, shortId, TOOL_LABELS, VENDOR_NAMES } from './names.js';

/** An event in words. `flag` is set on what an auditor should not pass over. */
export interface Phrase {
  step: string;
  text: string;
  flag?: Look & { label: string };
}

const alarm = (label: string) => ({ label, tone: 'alarm', glyph: 'triangle' }) as const;
const caution = (label: string) => ({ label, tone: 'caution', glyph: 'question' }) as const;
const spaced = (code: string) => code.toLowerCase().replaceAll('_', ' ');
const joined = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(', ');

const SCRUBS: Record<ScrubDecision, { did: string; flag?: Phrase['flag'] }> = {
  ALLOWED: { did: 'Allowed to go to' },
  NARROWED: { did: 'Allowed in part to go to', flag: caution('Narrowed') },
  REFUSED: { did: 'Kept from', flag: alarm('Refused') },
  DISCLOSED: { did: 'The CNR allowed to go to', flag: caution('Disclosed') },
};

type Phrased =
  TurnEvent | { type: 'document.read'; facts: { document_id: string; route: string; pages: number[] } };

const PHRASES: { [Event in Phrased as Event['type']]: (facts: Event['facts']) => Phrase } = {
  'turn.requested': ({ channel, attachments }) => ({
    step: 'Request',
    text: joined(
      channel ? `A message on the ${channel} channel` : 'A message',
      attachments.length > 0 && `with ${counted(attachments.length, 'document')}`,
    ),
  }),
  'turn.started': ({ model, frame_version }) => ({
    step: 'Start',
    text: joined(
      `At version ${frame_version} of the Brief`,
      model ? `with ${model} as the model` : 'with no model',
    ),
  }),
  'leg.completed': ({ leg, model, output, prompt_bytes }) => ({
    step: 'Model',
    text: `Leg ${leg}: ${model} was sent ${spelledSize(prompt_bytes)}, and gave ${spaced(output)}`,
  }),
  'leg.failed': ({ leg, failure }) => ({
    step: 'Model',
    text: `Leg ${leg}: ${spaced(failure)}`,
    flag: alarm('Failed'),
  }),
  'draft.rejected': ({ leg, rule }) => ({
    step: 'Guard',
    text: `The draft of leg ${leg}, by rule ${rule}`,
    flag: alarm('Rejected'),
  }),
  'document.read': ({ document_id, route, pages }) => ({
    step: 'Read',
    text: `${counted(pages.length, 'page')} of document ${shortId(document_id)}, for ${spaced(route)}`,
  }),
  'intent.emitted': ({ tool, raised_by }) => ({
    step: 'Intent',
    text: `${nameIn(TOOL_LABELS, tool)}, raised by ${raised_by === 'model' ? 'the model' : 'a command'}`,
  }),
  'scrub.decided': ({ decision, vendor, terms }) => ({
    step: 'Scrub',
    text: joined(
      `${SCRUBS[decision].did} ${VENDOR_NAMES[vendor]}`,
      terms.length > 0 && `hit ${[...new Set(terms.map(({ kind }) => spaced(kind)))].join(' and ')}`,
    ),
    flag: SCRUBS[decision].flag,
  }),
  'call.started': ({ vendor, endpoint, bytes, attempt }) => ({
    step: 'Call',
    text: joined(
      VENDOR_NAMES[vendor],
      endpoint,
      `${spelledSize(bytes)} sent`,
      attempt > 1 && `attempt ${attempt}`,
    ),
  }),
  'cost.recorded': ({ paise, certainty, cache_hit, duration_ms, http_status, failure }) => ({
    step: 'Cost',
    text: joined(
      paise === null ? `Unknown (${spaced(certainty)})` : rupees(paise),
      cache_hit ? 'from the cache' : `${duration_ms} ms`,
      http_status !== undefined && `HTTP ${http_status}`,
      failure && spaced(failure),
    ),
    flag: failure && alarm('Failed'),
  }),
  'result.recorded': ({ tool, status, calls, ...spend }) => ({
    step: 'Result',
    text: joined(nameIn(TOOL_LABELS, tool), counted(calls, 'call'), spendOf(spend)),
    flag: status === 'UNAVAILABLE' ? alarm('Unavailable') : undefined,
  }),
  'turn.completed': ({ written_by, ...spend }) => ({
    step: 'Answer',
    text: joined(`Written by ${written_by === 'model' ? 'the model' : 'code'}`, spendOf(spend)),
  }),
  'turn.failed': ({ code, message }) => ({
    step: 'End',
    text: message,
    flag: alarm(code === 'CANCELLED' ? 'Stopped' : 'Failed'),
  }),
};

const isBrief = (value: unknown) => typeof value !== 'object' && JSON.stringify(value).length < 32;

/** An event of any other type lists its short facts. */
export function phraseOf({ type, facts }: Pick<LoggedEvent, 'type' | 'facts'>): Phrase {
  if (Object.hasOwn(PHRASES, type)) return PHRASES[type as Phrased['type']](facts as never);
  const listed = Object.entries(facts).filter(([, value]) => isBrief(value));
  return {
    step: type,
    text: joined(...listed.map(([name, value]) => `${spaced(name)} ${String(value)}`)),
    flag: /denied|failed/.test(type) ? alarm(type.endsWith('denied') ? 'Denied' : 'Failed') : undefined,
  };
}
