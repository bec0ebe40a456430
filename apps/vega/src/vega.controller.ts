import { Controller } from '@nestjs/common';
import { EventPattern } from '@nestjs/microservices';
import {
  envelopeOf,
  FrameDrafted,
  FrameRequest,
  InsightsRequested,
  InsightsWritten,
  lastingFailure,
  subjects,
  type CallFailure,
  type CallMessage,
  type Usage,
} from '#contracts';
import { Bus } from '#platform/bus';
import { Model } from '#platform/model';
import { Log, Settings } from '#platform/service';
import { FRAME_PROMPT_VERSION, framePrompt, readDraft } from './frames/frame-prompt.js';
import { proposeOwnWords } from './frames/own-words.js';
import { insightsPrompt, readInsights } from './insights/insights-prompt.js';

type Outcome<Answer> = Omit<Answer, keyof CallMessage | 'type'> & { usage: Usage };

const UNCHARGED: Usage = { duration_ms: 0, charged: 'no' };
const NO_MODEL = lastingFailure('NOT_CONFIGURED', 'VANI_MODEL is set for the broker and not for Vega.');

/** Each request gets at most one model call. The broker checks what comes back, and schedules any retry. */
@Controller()
export class VegaController {
  private readonly model?: Model;

  constructor(
    settings: Settings,
    private readonly bus: Bus,
    private readonly log: Log,
  ) {
    this.model = Model.from(settings);
  }

  @EventPattern(FrameRequest.type)
  async propose(request: FrameRequest): Promise<void> {
    const outcome = await this.draft(request);
    const answer = { ...envelopeOf(request), type: FrameDrafted.type, ...outcome };
    await this.bus.answer('vega', answer, subjects.frameDrafts('vega'));
    this.log.info('frame drafted', {
      ...logged(answer),
      request_id: request.request_id,
      endpoint: this.model ? 'chat.completions' : 'none',
      changes: outcome.changes?.length,
    });
  }

  @EventPattern(InsightsRequested.type)
  async read(request: InsightsRequested): Promise<void> {
    const answer = { ...envelopeOf(request), type: InsightsWritten.type, ...(await this.write(request)) };
    await this.bus.answer('vega', answer);
    this.log.info('insights written', { ...logged(answer), endpoint: 'chat.completions' });
  }

  private async draft(request: FrameRequest): Promise<Outcome<FrameDrafted>> {
    if (!this.model) return { usage: UNCHARGED, ...proposeOwnWords(request) };
    const { usage, reply, failure } = await this.model.ask(framePrompt(request));
    const stamp = { usage, model: this.model.name, prompt_version: FRAME_PROMPT_VERSION };
    return { ...stamp, ...(reply ? readDraft(reply) : { failure }) };
  }

  private async write({ pages }: InsightsRequested): Promise<Outcome<InsightsWritten>> {
    if (!this.model) return { usage: UNCHARGED, failure: NO_MODEL };
    const { usage, reply, failure } = await this.model.ask(insightsPrompt(pages));
    return { usage, ...(reply ? readInsights(reply) : { failure }) };
  }
}

function logged({ call_id, turn_id, usage, failure }: CallMessage & { usage: Usage; failure?: CallFailure }) {
  return {
    call_id,
    turn_id,
    duration_ms: usage.duration_ms,
    status: usage.http_status,
    failure: failure?.code,
  };
}
