import { OneOf, type Shape } from './fields.js';

/** What every message on NATS starts with. */
export class Message {
  @OneOf([1]) v!: 1;
}

/** A message class. Its static `type` is the value of the `type` field on the wire. */
export type MessageShape<T extends Message = Message> = Shape<T> & { readonly type: string };
