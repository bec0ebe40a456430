import { Text } from '../fields.js';
import { NoParameters, Unavailable, type Tool } from './tool.js';

export class CauseListParameters {
  @Text({ optional: true, max: 40, about: 'YYYY-MM-DD, today or tomorrow' }) date?: string;
}

export const docketTools = {
  next_hearing: {
    purpose: "This matter's next date, from each source that has one.",
    family: 'docket',
    parameters: NoParameters,
    result: Unavailable,
  },
  case_status: {
    purpose: "This matter's stage, bench, last order and next date on the docket.",
    family: 'docket',
    parameters: NoParameters,
    result: Unavailable,
  },
  cause_list: {
    purpose: "This matter's listing: court room, item number, bench.",
    family: 'docket',
    parameters: CauseListParameters,
    result: Unavailable,
  },
} as const satisfies Record<string, Tool>;
