import type { GivenSettings } from '#stack/environment';
import { Failure, using } from '#stack/failure';

const MEANINGS = {
  DATABASE_URL: "the database owner's URL",
  NATS_URL: "the NATS admin's URL",
  VANI_BROKER_PASSWORD: "a password for the broker's database login",
  VANI_CHECKPOINT_KEY:
    'the secret with which the broker signs the log. To verify without it, give --public-key',
  VANI_URL: "the deployment's address",
};

export function needed(given: GivenSettings, name: keyof typeof MEANINGS): string {
  const value = given[name];
  if (!value) throw new Failure(`This command needs ${name}: ${MEANINGS[name]}.`);
  return value;
}

export const usingServer = <T>(url: 'DATABASE_URL' | 'NATS_URL', work: () => Promise<T>): Promise<T> =>
  using(`The server at ${url}`, work);
