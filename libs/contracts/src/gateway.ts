import { Delivery } from './documents.js';
import { Amount, Flag, Int, Json, Nested, OneOf, Text, Uuid } from './fields.js';
import { Message, withType } from './message.js';
import { TOOL_NAMES, type ToolName } from './tools/registry.js';
import { FAILURE_CODES, type FailureCode } from './problem.js';

const GATEWAY_CHANNELS = ['panel', 'whatsapp', 'cli'] as const;
/** Only the broker itself sends a turn on `mcp`. */
export const CHANNELS = [...GATEWAY_CHANNELS, 'mcp'] as const;
export type Channel = (typeof CHANNELS)[number];

/** The most that one WhatsApp message holds. */
export const PART_CHARS = 4096;

/** Counsel's message, as HTTP takes it. */
export class TurnInput {
  @Uuid({ about: 'Chosen by the sender. Sending it again replays the outcome.' }) turn_id!: string;
  @Uuid() conversation_id!: string;
  @Uuid() matter_id!: string;
  @OneOf(GATEWAY_CHANNELS) channel!: Channel;
  @Text({ blank: true }) text!: string;
  @Uuid({ optional: true, list: { max: 20 }, about: 'Ids of uploaded documents.' }) attachments?: string[];
}

export class TurnRequested extends TurnInput {
  static readonly type = 'turn.requested';
  @OneOf([1]) v!: 1;
  @OneOf([TurnRequested.type]) type!: typeof TurnRequested.type;
  @Text({ blank: true, max: 16_384, about: "Counsel's JWT, or a gateway token." }) token!: string;
}

/** What every event sent to a gateway starts with. */
export class TurnMessage extends Message {
  @Uuid() turn_id!: string;
}

export class TurnAccepted extends withType(TurnMessage, 'turn.accepted') {
  @Text({ about: 'ISO 8601. The turn ends by then.' }) deadline!: string;
}

export class TurnDelta extends withType(TurnMessage, 'turn.delta') {
  @OneOf(['answer', 'thinking']) stream!: 'answer' | 'thinking';
  @Text({ blank: true }) text!: string;
  @Int() leg!: number;
  @Int() seq!: number;
}

export class TurnReset extends withType(TurnMessage, 'turn.reset') {}

export class TurnProgress extends withType(TurnMessage, 'turn.progress') {
  @OneOf(TOOL_NAMES) tool!: ToolName;
  @Int() done!: number;
  @Int() total!: number;
}

export class ToolFinding {
  @OneOf(TOOL_NAMES) tool!: ToolName;
  @Json() result!: object;
}

export class TurnCompleted extends withType(TurnMessage, 'turn.completed') {
  @Text({ about: 'Markdown. It replaces the deltas.' }) body!: string;
  @Nested(() => ToolFinding, { list: {} }) findings!: ToolFinding[];
  @Amount({ about: 'The known spend.' }) paise!: number;
  @Int({ about: 'Calls that are unpriced or possibly charged, and so not in `paise`.' })
  unpriced_calls!: number;
  @Json({ optional: true, about: 'The request made of Vega.' }) intent?: object;
  @Nested(() => Delivery, { optional: true, about: 'How to fetch a document. Never stored.' })
  delivery?: Delivery;
  @Text({ optional: true, list: {}, max: PART_CHARS, about: 'For whatsapp: the body as plain text.' })
  parts?: string[];
  @Flag({ optional: true, about: 'It was too large for NATS, so `findings` is empty. HTTP gives all of it.' })
  abridged?: boolean;
}

export class TurnFailed extends withType(TurnMessage, 'turn.failed') {
  @OneOf(FAILURE_CODES) code!: FailureCode;
  @Text() message!: string;
  @Flag() retryable!: boolean;
  @Amount({ optional: true, about: 'The known spend. A turn that was never accepted has none.' })
  paise?: number;
  @Int({ optional: true, about: 'Calls that are unpriced or possibly charged, and so not in `paise`.' })
  unpriced_calls?: number;
}

export type JobFailure = Pick<TurnFailed, 'code' | 'message' | 'retryable'>;

export type TurnOutcome = TurnCompleted | TurnFailed;
