import type { Authority } from '#case-law';
import type { PageAccount } from './audited-file.js';
import type { CallFailure, Usage, Vendor } from './calls.js';
import type { Event } from './event.js';
import type { Channel, JobFailure, ToolFinding } from './gateway.js';
import type { LegOutput, RejectionRule } from './legs.js';
import type { McpCall } from './mcp.js';
import type { AuditRow } from './tools/audit-row.js';
import type { BriefContext } from './tools/brief.js';
import type { ProvisionRow } from './tools/provision-row.js';
import type { ToolName } from './tools/registry.js';

/** Pinned when a turn starts, so that a later change of settings cannot change its fold. */
export interface TurnLimits {
  authorities: number;
  tool_legs: number;
  calls_per_leg: number;
  corrections: number;
}

/** Something that a turn missed or could not check. Code words it, and not the model. */
export interface Gap {
  /** As counsel gave it. */
  authority?: string;
  says: string;
}

/** All that later turns of a conversation see of an earlier one. */
export interface Recap {
  turn_id: string;
  asked: string;
  /** Guarded prose, or after a lookup the comments that were shown. */
  answered: string;
  /** Each result as the model may see it, cut short. */
  results: { tool: ToolName; shown: string }[];
  record_ids: string[];
  document_ids: string[];
  gaps?: Gap[];
  /** The authorities that it found and that an earlier turn had not. */
  found?: string[];
}

export interface Attachment {
  document_id: string;
  name: string;
  /** Of a long file, only its opening. */
  text: string;
  /** Which of its pages were not checked, so that an audit of part of a file does not pass for one of all of it. */
  warnings: string[];
  /** What the broker read in the whole file. Without it, `text` is whole and is read with counsel's message. */
  reading?: {
    /** Where the file starts in all that counsel handed over, which is what the authorities' offsets count in. */
    start: number;
    characters: number;
    account: PageAccount;
    authorities: Authority[];
    provisions?: ProvisionRow[];
  };
}

/** What a turn is given when it starts, besides counsel's message. */
export interface TurnContext {
  matter: { reference: string; title: string; forum?: string; case_reference?: string; scratch: boolean };
  brief?: BriefContext;
  attachments: Attachment[];
  /** Oldest first. */
  earlier: Recap[];
}

export type ScrubDecision = 'ALLOWED' | 'NARROWED' | 'REFUSED' | 'DISCLOSED';

export interface CallFacts {
  call_id: string;
  vendor: Vendor;
  endpoint: string;
  /** The intent that a lookup serves. A model leg has none. */
  intent?: number;
  /** That intent's tool. */
  tool?: ToolName;
  /** Numbers the distinct requests of an intent, and ties a scrub decision to its attempts. */
  lookup?: number;
  /** Set for a model leg. */
  leg?: number;
  /** Set for a draft of Vega's: how many were refused before it. */
  corrections?: number;
  /** Set for a draft of Vega's: whether the firm's own Vega was asked. */
  own_vega?: boolean;
}

export interface CostFacts extends CallFacts, Omit<Usage, 'charged'> {
  /** Only a `known` cost has `paise`. */
  certainty: 'known' | 'possibly_charged' | 'unpriced';
  paise: number | null;
  /** What was held against the budgets for this call, and is now given back or spent. */
  reserved_paise: number;
  /** Paise a call, or paise a million tokens of each kind. */
  price: Record<string, number> | null;
  cache_hit: boolean;
  failure?: CallFailure['code'];
  /** It holds no secret, and no word of the matter. */
  reason?: string;
  retryable?: boolean;
  /** SHA-256 of the typed reply, which lives in the cache and not in the log. */
  reply_digest?: string;
  /** For a draft of the built-in Vega's. */
  model?: string;
  prompt_version?: string;
}

export interface Spend {
  paise: number;
  unpriced_calls: number;
}

/** The events that a turn's state is folded from. Its stream may hold others, such as `document.read`. */
export type TurnEvent =
  | Event<
      'turn.requested',
      {
        conversation_id: string;
        channel?: Channel;
        gateway: string;
        deadline: string;
        attachments: string[];
        mcp?: Omit<McpCall, 'arguments'>;
      },
      { text: string; arguments?: object }
    >
  | Event<
      'turn.started',
      { frame_version: number; today: string; model: string | null; limits: TurnLimits },
      TurnContext
    >
  | Event<
      'leg.completed',
      {
        call_id: string;
        leg: number;
        model: string;
        prompt_version: string;
        prompt_digest: string;
        prompt_bytes: number;
        output: LegOutput['kind'];
        /** The documents whose text the prompt held. */
        document_ids: string[];
      },
      { output: LegOutput; reasoning?: string }
    >
  | Event<'leg.failed', { leg: number; failure: CallFailure['code']; retryable: boolean }, { reason: string }>
  | Event<'draft.rejected', { leg: number; rule: RejectionRule }, { draft: string; reason: string }>
  | Event<
      'intent.emitted',
      {
        intent: number;
        tool: ToolName;
        round: number;
        raised_by: 'model' | 'command';
        frame_version: number;
      },
      { written: string; arguments: object }
    >
  | Event<
      'result.recorded',
      { intent: number; tool: ToolName; status: 'OK' | 'UNAVAILABLE'; calls: number } & Spend,
      { result: object }
    >
  | Event<
      'scrub.decided',
      {
        intent: number;
        tool: ToolName;
        lookup: number;
        vendor: Vendor;
        decision: ScrubDecision;
        terms: { id: string; kind: string }[];
      },
      { key: string | null; sent: string | null }
    >
  // What the local index holds of the authorities that an answer with no lookup names.
  | Event<'index.consulted', { rows: number }, { rows: AuditRow[] }>
  | Event<
      'call.started',
      CallFacts & {
        attempt: number;
        reserved_paise: number;
        bytes: number;
        model?: string;
        document_ids?: string[];
      }
    >
  // A request that was not sent, because a budget, the deadline or the vendor's failures stopped it.
  | Event<'call.refused', Omit<CallFacts, 'call_id'> & { failure: CallFailure['code']; reason: string }>
  | Event<'cost.recorded', CostFacts>
  | Event<
      'turn.completed',
      Spend & { written_by: 'model' | 'code'; bytes: number; document_ids: string[] },
      { body: string; findings: ToolFinding[]; intent?: object }
    >
  // The message is written by code and quotes nobody, so it can be a fact.
  | Event<'turn.failed', Spend & JobFailure>;
