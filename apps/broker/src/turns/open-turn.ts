import type { Channel } from '#contracts';

/** A turn as it was accepted. Counsel and matter always come from here, never from a worker's message. */
export interface AcceptedTurn {
  firm_id: string;
  id: string;
  conversation_id: string;
  matter_id: string;
  user_id: string;
  gateway: string;
  channel: Channel;
  accepted_at: Date;
  deadline: Date;
}

/** A turn that this copy of the broker runs, for as long as its lease is the current one. */
export interface OpenTurn extends AcceptedTurn {
  lease: number;
}
