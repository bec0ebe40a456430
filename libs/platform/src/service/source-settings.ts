import type { Endpoint, ENDPOINTS, Source, SourceVendor } from '#contracts';
import { SOURCES } from '#contracts/source-registry';
import { amount, credential, url, whole, type Setting } from './setting.js';

type Declared = (typeof SOURCES)[SourceVendor];
/** The setting of that name, from each declaration that has one. */
type Named<Declaration, Key extends string> =
  Declaration extends Record<Key, infer One extends { name: string }> ? One : never;
type Table<Each extends { name: string }, Value> = { [One in Each as One['name']]: One & Setting<Value> };

function settingsOf({ token, baseUrl, cacheSeconds, endpoints }: Source) {
  return [
    token && { ...token, services: ['egress'], secret: true, read: credential },
    { ...baseUrl, services: ['egress'], read: url('http', 'https') },
    cacheSeconds && { ...cacheSeconds, services: ['broker'], read: whole(0) },
    ...Object.values(endpoints).map(({ paise }) => paise && { ...paise, services: ['broker'], read: amount }),
  ].filter((setting) => setting !== undefined);
}

/** The settings that the sources declare. */
export const SOURCE_SETTINGS = Object.fromEntries(
  Object.values(SOURCES)
    .flatMap(settingsOf)
    .map((setting) => [setting.name, setting]),
) as unknown as Table<Named<Declared, 'token'> | Declared['baseUrl'], string> &
  Table<Named<Declared, 'cacheSeconds'> | Named<(typeof ENDPOINTS)[Endpoint], 'paise'>, number>;
