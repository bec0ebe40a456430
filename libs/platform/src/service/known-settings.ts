import { KEYED_VENDORS } from '#contracts/source-registry';
import { SERVICES, type Service } from '#contracts/subjects';
import {
  amount,
  credential,
  listOf,
  matching,
  oneOf,
  pngFile,
  privateKey,
  text,
  url,
  whole,
  type Setting,
} from './setting.js';
import { SOURCE_SETTINGS } from './source-settings.js';

type Table = Record<string, Setting<unknown>>;
const BROKER = ['broker'] as const;
const EGRESS = ['egress'] as const;
const MODEL_USERS = ['brain', 'vega'] as const;
const web = url('http', 'https');

/** A whole number with a default. It is the broker's, unless the entry says otherwise. */
const limit = (fallback: string, about: string, least = 1) =>
  ({ services: BROKER, read: whole(least), fallback, about }) as const;
const address = (about: string) => ({ services: BROKER, read: web, about });
const price = (about: string) => ({ services: BROKER, read: amount, about });
const words = (about: string) => ({ services: BROKER, read: text, about });
const secret = (services: readonly Service[], about: string) =>
  ({ services, secret: true, read: credential, about }) as const;

const servers = {
  VANI_HOME: { services: [], read: text, about: 'Where the local stack keeps its data. Default: ~/.vani.' },
  DATABASE_URL: {
    services: BROKER,
    secret: true,
    read: url('postgres', 'postgresql'),
    about: 'Your own Postgres.',
  },
  VANI_DATABASE_CONNECTIONS: limit('10', 'Pool size. The heartbeat has one more.', 2),
  NATS_URL: {
    services: SERVICES,
    secret: true,
    read: listOf(url('nats', 'tls')),
    about: 'Your own NATS, with user and password. Commas separate the nodes of a cluster.',
  },
  VANI_NATS_SHARED_LOGIN: {
    services: [],
    read: oneOf('yes', 'no'),
    fallback: 'no',
    about: "Let the local stack's services share the login in NATS_URL on another machine's server.",
  },
  VANI_NATS_CA: { services: SERVICES, read: text, about: 'Path of the CA certificate for NATS over TLS.' },
  VANI_NATS_REPLICAS: {
    services: [],
    read: whole(1, 5),
    fallback: '1',
    about: 'Copies of each stream. Set 3 for a cluster that must outlive a node.',
  },
  VANI_HTTP_HOST: { services: BROKER, read: text, fallback: '127.0.0.1', about: 'Where the API listens.' },
  VANI_HTTP_PORT: { services: BROKER, read: whole(0, 65535), fallback: '8080', about: 'Its port.' },
  VANI_PUBLIC_URL: address('The address of the API as users reach it, for links.'),
  VANI_LOG_LEVEL: {
    services: SERVICES,
    read: oneOf('debug', 'info', 'warn', 'error'),
    fallback: 'info',
    about: 'The least level that process logs keep.',
  },
} as const satisfies Table;

const deployment = {
  VANI_URL: {
    services: [],
    read: web,
    about: "A deployment's API. When it is set, commands use that deployment and start no stack.",
  },
  VANI_TOKEN: secret([], 'Your sign-in token for it.'),
  VANI_OPERATOR_KEY: {
    services: [],
    secret: true,
    read: privateKey,
    about: 'In place of a token: the private half of VANI_LOCAL_ISSUER_KEY, as a JWK.',
  },
  VANI_FIRM: {
    services: [],
    read: text,
    about: 'The firm that the operator works in, by name or id, if the deployment has several.',
  },
  VANI_BROKER_PASSWORD: secret([], "The password that `vani migrate` gives the broker's database login."),
  VANI_METRICS_PORT: {
    services: SERVICES,
    read: whole(1, 65535),
    about: 'Serves /healthz, /readyz and /metrics. The local stack picks one for each service.',
  },
  VANI_METRICS_HOST: { services: SERVICES, read: text, fallback: '127.0.0.1', about: 'Where that listens.' },
  VANI_PROXY_URL: address(
    'A proxy through which the broker reaches the sign-in issuer and the object store.',
  ),
} as const satisfies Table;

const signIn = {
  VANI_OIDC_ISSUER: address('The `iss` of your sign-in tokens.'),
  VANI_OIDC_JWKS_URL: address("The issuer's public keys. Default: where the issuer says that they are."),
  VANI_OIDC_AUDIENCE: {
    services: BROKER,
    read: text,
    fallback: 'vani',
    about: "The `aud` that the issuer's bearer JWTs must carry.",
  },
  VANI_OIDC_CLIENT_ID: words(
    "The console's client at that issuer. Its redirect URI is VANI_PUBLIC_URL, ending in a slash.",
  ),
  VANI_OIDC_CLIENT_SECRET: secret(BROKER, "That client's secret, if it has one."),
  VANI_OIDC_SCOPE: words(
    'The scopes that the console asks for. Default: `openid`, with `email` and `offline_access` if offered.',
  ),
  VANI_LOCAL_ISSUER_KEY: words("The local issuer's public key, as a JWK. The local stack sets it."),
} as const satisfies Table;

const model = {
  VANI_MODEL: {
    services: ['broker', ...MODEL_USERS],
    read: text,
    about: 'The model. Unset, Vani runs with none.',
  },
  OPENAI_BASE_URL: {
    services: MODEL_USERS,
    read: web,
    fallback: 'https://api.openai.com/v1',
    about: 'Any compatible endpoint.',
  },
  OPENAI_API_KEY: secret(MODEL_USERS, 'Its key, if it needs one.'),
  VANI_MODEL_SILENCE_MS: { ...limit('60000', 'The longest gap between chunks.'), services: MODEL_USERS },
  VANI_MODEL_CONCURRENCY: { ...limit('64', 'Calls at once, a copy.'), services: MODEL_USERS },
  VANI_MODEL_OUTPUT_TOKENS: {
    ...limit('8192', 'The most that one call may write.'),
    services: ['broker', ...MODEL_USERS],
  },
  VANI_MODEL_INPUT_PAISE: price('Price of a million input tokens.'),
  VANI_MODEL_CACHED_PAISE: price('Price of a million cached input tokens. Default: the input price.'),
  VANI_MODEL_OUTPUT_PAISE: price('Price of a million output tokens, reasoning included.'),
} as const satisfies Table;

const vendors = {
  VANI_SOURCES: {
    services: BROKER,
    read: listOf(oneOf(...KEYED_VENDORS)),
    fallback: KEYED_VENDORS.join(),
    about: 'The vendors that egress has keys for, or `none`. The local stack sets it.',
  },
  ...SOURCE_SETTINGS,
  KANOON_LOGO: {
    services: BROKER,
    read: pngFile,
    about: "The path of Indian Kanoon's logo, as a PNG, for the console and reports.",
  },
  VANI_VENDOR_TIMEOUT_MS: { ...limit('30000', 'For one whole attempt.'), services: EGRESS },
  VANI_VENDOR_CONCURRENCY: { ...limit('96', 'Calls at once, a copy.'), services: EGRESS },
  VANI_FIRM_CONCURRENCY: limit(
    '48',
    "One firm's vendor calls at once, a copy. Keep it below the setting above.",
  ),
  VANI_CALL_ATTEMPTS: { services: BROKER, read: whole(1, 10), fallback: '3', about: 'Attempts at one call.' },
  VANI_RETRY_MS: {
    services: BROKER,
    read: whole(1),
    about: 'The first pause between attempts. Unset, it is 10 s for Indian Kanoon and 0.5 s for the rest.',
  },
} as const satisfies Table;

const limits = {
  VANI_MAX_MESSAGE_CHARS: limit('250000', 'Characters in one message.'),
  VANI_MAX_BODY_BYTES: {
    services: BROKER,
    read: whole(1024),
    about: 'Bytes in a JSON request. Default: enough for the longest message, however it is escaped.',
  },
  VANI_USER_REQUESTS_A_MINUTE: limit('30000', "One user's HTTP requests, a copy. 0 is no limit.", 0),
  VANI_USER_TURNS_A_MINUTE: limit('15000', "One user's new turns by any gateway, a copy. 0 is no limit.", 0),
  VANI_STRANGER_REQUESTS_A_MINUTE: limit(
    '300',
    "One address's requests with no valid token, a copy. 0 is no limit.",
    0,
  ),
  VANI_TRUSTED_PROXIES: {
    services: BROKER,
    read: matching(
      /^(?:(?:loopback|uniquelocal|[\da-fA-F]*[.:][\da-fA-F.:]+(?:\/\d+)?)(?: *, *(?!$)|$))+$/,
      'IP addresses, CIDR ranges, loopback or uniquelocal, with commas',
    ),
    about:
      'Proxies whose X-Forwarded-For gives that address: IPs, CIDR ranges, `loopback` or `uniquelocal`, with commas.',
  },
  VANI_MAX_AUTHORITIES: limit('2000', 'Authorities in one audit.'),
  VANI_MAX_TOOL_LEGS: limit('6', 'Legs of a turn that may call tools.'),
  VANI_MAX_CALLS_PER_LEG: limit('8', 'Tool calls in one leg.'),
  VANI_MAX_CORRECTIONS: limit('2', 'Corrected drafts in a leg, before code writes the answer.', 0),
  VANI_MAX_TURN_PAISE: limit('40000', 'Spend in one turn.', 0),
  VANI_MAX_MATTER_DAY_PAISE: limit('200000', 'Spend on one matter in a day.', 0),
  VANI_MAX_OPEN_TURNS: limit('2000', 'Turns that one copy of the broker runs at once.'),
  VANI_MAX_FIRM_TURNS: limit('1000', "One firm's share of those."),
  VANI_MAX_OPEN_CHARS: limit(
    '20000000',
    "Characters of counsel's messages in those turns, together. One firm may have half.",
  ),
  VANI_DRAIN_MS: limit(
    '5000',
    'How long a stopping broker lets its turns finish before it hands them on.',
    0,
  ),
  VANI_VEGA_DEADLINE_MS: limit('86400000', 'How long a request for a change to the Brief waits for Vega.'),
  VANI_MAX_VEGA_REQUESTS: limit('20', "One matter's requests that Vega has yet to answer."),
  VANI_TURN_DEADLINE_MS: limit('900000', 'From acceptance to the end of a turn.'),
} as const satisfies Table;

const documents = {
  VANI_MAX_DOCUMENT_BYTES: limit('104857600', 'The size of one document.'),
  VANI_MAX_DOCUMENT_PAGES: limit('5000', 'Pages in one document.'),
  VANI_DOCUMENT_READERS: limit('2', 'Files that one copy of the broker reads at once, each in a process.'),
  VANI_DOCUMENT_READ_MS: limit('300000', 'Time to read one file, besides OCR.'),
  VANI_DOCUMENT_READ_MB: limit('1024', 'Memory to read one file.'),
  VANI_OCR_MS: limit(
    '300000',
    "Time for one page's OCR, after which it counts as unread. 0 turns OCR off.",
    0,
  ),
  VANI_S3_URL: address(
    "An S3-compatible bucket's address, for documents' bytes. Unset, they go in Postgres.",
  ),
  VANI_S3_REGION: { services: BROKER, read: credential, fallback: 'ap-south-1', about: 'Its region.' },
  VANI_S3_ACCESS_KEY_ID: { services: BROKER, read: credential, about: 'Its access key.' },
  VANI_S3_SECRET_ACCESS_KEY: secret(BROKER, "That key's secret."),
} as const satisfies Table;

const log = {
  VANI_CHECKPOINT_KEY: {
    services: BROKER,
    secret: true,
    read: matching(/^\S{32,}$/, 'at least 32 random characters, such as `openssl rand -hex 32` gives'),
    about:
      "The secret that signs the log's checkpoints. Keep it out of the database. The local stack makes one.",
  },
  VANI_CHECKPOINT_FORMER_KEYS: {
    services: BROKER,
    read: listOf(matching(/^[\w-]{43}$/, 'public keys, as `vani log checkpoint` prints them')),
    fallback: 'none',
    about: 'The public keys of earlier secrets, whose checkpoints are still believed.',
  },
  VANI_CHECKPOINT_MS: limit('60000', 'How often the broker signs what has been logged since.', 100),
} as const satisfies Table;

export const SETTING_GROUPS = {
  Servers: servers,
  Deployment: deployment,
  'Sign-in': signIn,
  Model: model,
  Vendors: vendors,
  'Event log': log,
  Limits: limits,
  Documents: documents,
};

export const SETTINGS = {
  ...servers,
  ...deployment,
  ...signIn,
  ...model,
  ...vendors,
  ...log,
  ...limits,
  ...documents,
};
