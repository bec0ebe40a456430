import { Day, Text } from './fields.js';

/** A hearing date as counsel records it on a matter. */
export class NewHearing {
  @Day() date!: string;
  @Text({ optional: true, blank: true, max: 300, about: 'What it is listed for.' }) purpose?: string;
}

export interface Hearing {
  id: string;
  date: string;
  purpose: string | null;
  /** A user's name. */
  recorded_by: string;
  /** The day in India. */
  recorded_on: string;
}
