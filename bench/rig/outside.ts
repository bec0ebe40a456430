import { readFormInput } from '../../test/simulators/kanoon/search.js';
import { docOf, rowOf } from '../../test/simulators/kanoon/render.js';
import { eventsOf, PROVIDERS } from '../../test/simulators/model-wire.js';
import { startModel, type ModelRequest, type ScriptedModel } from '../../test/simulators/model.js';
import { startVendorServer, type Received, type VendorServer } from '../../test/simulators/vendor-server.js';
import { caseNamedIn, caseWithId, authorityOf, FILLER, recordIdOf, recordOf } from './authorities.js';

export type Vendor = VendorServer<Received, never> & { setJudgmentBytes(bytes: number): void };

/** Indian Kanoon's wire. It works a case out from its name, so its own cost stays small and flat. */
export async function startVendor(): Promise<Vendor> {
  let reasons = '';
  const answer = ({ url }: Received) => {
    const id = /^\/doc\/(\d+)/.exec(url)?.[1];
    if (id) {
      const reply = docOf(recordOf(caseWithId(id))) as { doc: string };
      return { body: { ...reply, doc: reply.doc.replace('</pre>', `</pre>${reasons}`) } };
    }
    const formInput = new URLSearchParams(url.split('?')[1]).get('formInput') ?? '';
    const number = caseNamedIn(formInput);
    const docs = number === undefined ? [] : [rowOf(recordOf(number), readFormInput(formInput))];
    return { body: { docs, found: docs.length > 0 ? '1 - 1 of 1' : 'No matching results' } };
  };
  const setJudgmentBytes = (bytes: number) => {
    reasons = '';
    for (let number = 1; reasons.length < bytes; number++)
      reasons += `<p id="p_${number}">${number}. ${FILLER.repeat(6)}</p>\n`;
  };
  setJudgmentBytes(40_000);
  const server = await startVendorServer({ read: (received) => received, answer, faults: {} });
  return Object.assign(server, { setJudgmentBytes });
}

export const questionAbout = (number: number): string => `Please look up ${authorityOf(number)}.`;

export const COMMENT =
  'The row above shows what the source holds under that name. Read the judgment itself before you rely ' +
  'on it, and compare its facts with those of this matter. I can look for later decisions that refer to it.';

const { body, end } = eventsOf({ text: COMMENT.split(/(?<= )/) }, PROVIDERS.openai);
const STREAMED_COMMENT = [...body, ...end].join('');

export type Model = ScriptedModel & { first?: ModelRequest };

/** Calls one tool, and then comments a word at a time, but only if the tool's result names the right record. */
export async function startTwoLegModel(): Promise<Model> {
  const model: Model = await startModel(
    (request) => {
      model.first ??= request;
      const number = caseNamedIn(request.asked) ?? NaN;
      const [result] = request.results;
      if (result === undefined)
        return { calls: [{ tool: 'verify_citation', arguments: { citation: authorityOf(number) } }] };
      return result.includes(recordIdOf(number)) ? { raw: STREAMED_COMMENT } : 'Wrong result.';
    },
    { record: false },
  );
  return model;
}
