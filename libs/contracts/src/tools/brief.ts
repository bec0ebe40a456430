import { Int, OneOf, Text, Uuid } from '../fields.js';
import { SECTIONS, type Section } from '../sections.js';
import type { Tool } from './tool.js';

export const SCOPES = [...SECTIONS, 'whole'] as const;
export type Scope = (typeof SCOPES)[number];

/** The Brief as a turn sees it. */
export interface BriefContext {
  frame_version: number;
  sections: Partial<Record<Section, { text: string; authorities?: { text: string; note: string }[] }[]>>;
  /** Recent requests, so that none that is pending or rejected is taken for a change. */
  requests: { instruction: string; scope: Scope; status: string }[];
}

export class FrameUpdateParameters {
  @Text({ max: 4000, about: 'The change counsel asked for' }) instruction!: string;
  @OneOf(SCOPES) scope!: Scope;
}

export class FrameUpdateRequested extends FrameUpdateParameters {
  @Uuid() request_id!: string;
  @Uuid() matter_id!: string;
  @Int() base_frame_version!: number;
}

function readScopeAndInstruction(words: string): object | undefined {
  const [, named, instruction] = /^(\w+)\s*[:：]\s*(.+)/s.exec(words) ?? [];
  const scope = SCOPES.find((each) => each === named?.toLowerCase());
  return scope && { scope, instruction };
}

export const briefTools = {
  request_frame_update: {
    label: 'Request to Vega',
    purpose:
      'Ask Vega to propose a change to the Brief. Call it alone; it ends the turn and changes nothing.',
    family: 'brief',
    parameters: FrameUpdateParameters,
    result: FrameUpdateRequested,
    command: {
      names: ['vega'],
      takes: 'scope: instruction',
      does: `Ask Vega to propose a change to the Brief. The scopes are ${SCOPES.join(', ')}`,
      read: readScopeAndInstruction,
    },
    needs: { vendor: 'model', without: "Vega can only propose counsel's own words." },
    terminal: true,
  },
} as const satisfies Record<string, Tool>;
