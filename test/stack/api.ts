import { randomUUID } from 'node:crypto';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const SAMPLES = { uuid: randomUUID(), date: '2026-01-01' };

/** Says what in a value breaks a schema of this document. Unlike a client, it objects to undeclared fields. */
export function validatorFor(document) {
  const closed = JSON.parse(JSON.stringify(document.components.schemas), (_, value) =>
    value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value,
  );
  const ajv = addFormats(new Ajv2020({ strict: false, inlineRefs: false, code: { optimize: false } }));
  ajv.addSchema({ components: { schemas: closed } }, 'api');
  return (schema, value) => {
    const references = schema.oneOf ?? [schema];
    const checks = references.map(({ $ref }) => ajv.getSchema(`api${$ref}`));
    if (checks.some((check) => check(value))) return [];
    return checks.flatMap(({ errors }) =>
      errors.map(
        ({ instancePath, message, params }) => `${instancePath} ${message} ${JSON.stringify(params)}`,
      ),
    );
  };
}

/** A client that knows only what the broker's own OpenAPI document tells it. */
export async function documentedApi(url) {
  const document = await (await fetch(`${url}/v1/openapi.json`)).json();
  const faultsOf = validatorFor(document);
  const resolve = (node) =>
    node.$ref?.split('/').reduce((at, key) => (key === '#' ? at : at[key]), document) ?? node;

  /** The least that a schema accepts, with `known` values for the fields that have their names. */
  function sample(node, known) {
    const schema = resolve((node.oneOf ?? node.anyOf)?.[0] ?? node);
    if (schema.enum) return schema.enum[0];
    if (schema.type === 'array')
      return Array.from({ length: schema.minItems ?? 0 }, () => sample(schema.items, known));
    if (schema.type === 'string') return SAMPLES[schema.format] ?? 'a'.repeat(schema.minLength ?? 1);
    if (schema.type !== 'object') return schema.type === 'boolean' ? false : schema.minimum;
    const fields = (schema.required ?? []).map((key) => [
      key,
      known[key] ?? sample(schema.properties[key], known),
    ]);
    return Object.fromEntries(fields);
  }

  /** Calls a route with a valid request. `faults` says how the reply departs from the document. */
  async function call(route, token, known) {
    let path = route.path;
    const query = new URLSearchParams();
    for (const { name, in: place, required, schema } of route.parameters) {
      const value = known[name] ?? sample(schema, known);
      if (place === 'path') path = path.replace(`{${name}}`, value);
      else if (required || name === 'matter_id') query.set(name, value);
    }
    const [mediaType, taken] = Object.entries(route.requestBody?.content ?? {})[0] ?? [];
    const response = await fetch(`${url}${path}?${query}`, {
      method: route.method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(taken && { 'content-type': mediaType }),
      },
      body: taken && (taken.schema ? JSON.stringify(sample(taken.schema, known)) : 'An invented note.'),
    });
    const { status, headers } = response;
    const text = await response.text();
    return { status, headers, text, faults: departures(route, response, text) };
  }

  function departures(route, { status, headers }, text) {
    const declared = route.responses[status] ?? (status >= 400 && route.responses.default);
    if (!declared) return [`${status} is not declared`];
    const { content } = resolve(declared);
    if (!content) return text ? ['a body is not declared'] : [];
    const mediaType = headers.get('content-type')?.split(';')[0];
    const reply = content[mediaType] ?? content['application/octet-stream'];
    if (!reply) return [`${mediaType} is not declared`];
    if (reply.schema) return faultsOf(reply.schema, JSON.parse(text));
    return reply['x-events'] ? sseEvents(text).flatMap((event) => faultsOf(reply['x-events'], event)) : [];
  }

  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([verb, operation]) => {
      const method = verb.toUpperCase();
      return { ...operation, method, path, name: `${method} ${path}` };
    }),
  );
  return { document, routes, call, route: (name) => routes.find((route) => route.name === name) };
}

export function sseEvents(text) {
  return [...text.matchAll(/^data: (.*)$/gm)].map(([, json]) => JSON.parse(json));
}
