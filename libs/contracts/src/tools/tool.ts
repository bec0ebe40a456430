import { OneOf, Text, type Shape } from '../fields.js';

/** Decides when a tool is offered, and which phase follows its result. */
export type ToolFamily = 'case_law' | 'resolver' | 'record' | 'evidence' | 'docket' | 'brief';

export interface Tool {
  /** What the model is told. Every word is paid for on every leg. */
  purpose: string;
  family: ToolFamily;
  parameters: Shape;
  result: Shape;
  /** Must be its leg's only call, and ends the turn. */
  terminal?: true;
}

export class NoParameters {}

/** The result of any tool that could not answer. It has exactly these two keys. */
export class Unavailable {
  @OneOf(['UNAVAILABLE']) status!: 'UNAVAILABLE';
  @Text() reason!: string;
}

export function unavailable(reason: string): Unavailable {
  return { status: 'UNAVAILABLE', reason };
}

export function isUnavailable(result: object): result is Unavailable {
  return 'status' in result && result.status === 'UNAVAILABLE';
}

export const NOT_BUILT = unavailable('This capability is not built.');
