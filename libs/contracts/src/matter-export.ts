import { MatterDocument } from './documents.js';
import { Int, Json, Nested, Text, Uuid } from './fields.js';
import { Matter } from './matter.js';

/** All that a matter holds, but for its log and its documents' files, which have routes of their own. */
export class MatterExport {
  @Nested(() => Matter) matter!: Matter;
  @Json({ list: {} }) members!: object[];
  @Json({ list: {} }) hearings!: object[];
  @Json() brief!: object;
  @Json({ list: {} }) proposals!: object[];
  @Nested(() => MatterDocument, { list: {} }) documents!: MatterDocument[];
  @Json({ list: {} }) insights!: object[];
}

export class MatterErased {
  @Uuid() matter_id!: string;
  @Text() erased_at!: string;
  @Int() turns!: number;
  @Int() documents!: number;
}
