import { TurnAccepted, TurnCompleted, TurnDelta, TurnFailed, TurnProgress, TurnReset } from './gateway.js';
import { FrameProposalFailed, FrameProposed } from './vega.js';

/** All that a gateway can hear on a turn's subjects. */
export const GATEWAY_EVENTS = [
  TurnAccepted,
  TurnDelta,
  TurnReset,
  TurnProgress,
  TurnCompleted,
  TurnFailed,
  FrameProposed,
  FrameProposalFailed,
] as const;
export type GatewayEvent = InstanceType<(typeof GATEWAY_EVENTS)[number]>;
