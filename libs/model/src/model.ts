import { createParser } from 'eventsource-parser';
import OpenAI from 'openai';
import { isObject, readJson, type CallFailure, type Prompt, type Usage } from '#contracts';
import type { Settings } from '#service';
import { faultOf, FAULTS, type Fault } from './failures.js';
import { ReplyAssembler, type Listener, type Reply } from './reply.js';

export interface ModelOptions {
  name: string;
  baseUrl: string;
  apiKey?: string;
  silenceMs: number;
  outputTokens: number;
}

export interface AskOptions {
  listener?: Listener;
  /** Epoch milliseconds after which nobody wants the reply. */
  deadline?: number;
}

export type Attempt = { usage: Usage } & (
  { reply: Reply; failure?: undefined } | { failure: CallFailure; reply?: undefined }
);

/** Only the usage can follow a finish reason, and counsel should not wait a minute for it. */
const USAGE_WAIT_MS = 2000;
/** Far more than any tokeniser packs, so only an endpoint that ignores the output limit gets there. */
const MOST_CHARS_A_TOKEN = 32;
const MOST_CHARS = 1_000_000;

/** A streaming model behind any OpenAI-compatible endpoint. */
export class Model {
  readonly name: string;
  private readonly client: OpenAI;
  private readonly outputLimit: Record<string, number>;

  constructor(private readonly options: ModelOptions) {
    const { name, baseUrl, apiKey, outputTokens } = options;
    this.name = name;
    this.client = new OpenAI({
      baseURL: baseUrl,
      // The package insists on a key, and a self-hosted endpoint may have none.
      apiKey: apiKey ?? 'none',
      defaultHeaders: apiKey ? undefined : { Authorization: null },
      maxRetries: 0,
      timeout: 2 ** 31 - 1,
      // Its debug log holds prompts.
      logLevel: 'off',
      // A redirect would take matter text to an address that nobody configured.
      fetchOptions: { redirect: 'manual' },
    });
    // OpenAI's reasoning models refuse the old name, and DeepSeek and Ollama know no other.
    const openai = /(^|\.)(openai\.com|azure\.com)$/.test(new URL(baseUrl).hostname);
    this.outputLimit = { [openai ? 'max_completion_tokens' : 'max_tokens']: outputTokens };
  }

  /** Undefined when no model is configured. */
  static from(settings: Settings): Model | undefined {
    const name = settings.get('VANI_MODEL');
    if (name === undefined) return undefined;
    return new Model({
      name,
      baseUrl: settings.get('OPENAI_BASE_URL'),
      apiKey: settings.get('OPENAI_API_KEY'),
      silenceMs: settings.get('VANI_MODEL_SILENCE_MS'),
      outputTokens: settings.get('VANI_MODEL_OUTPUT_TOKENS'),
    });
  }

  /** One paid attempt. It never throws and never retries, so that each attempt has its own cost record. */
  async ask(prompt: Prompt, { listener, deadline = Infinity }: AskOptions = {}): Promise<Attempt> {
    const began = performance.now();
    const assembler = new ReplyAssembler(listener);
    const { status, fault } = await this.stream(prompt, assembler, deadline);
    const seen = { duration_ms: Math.round(performance.now() - began), http_status: status };
    if (!fault)
      return { usage: { ...seen, charged: 'yes', tokens: assembler.tokens }, reply: assembler.reply() };
    // A running total from a stream that broke is less than the bill, so it is not reported as known.
    const { charged, ...failure } = fault;
    return { usage: { ...seen, charged }, failure };
  }

  private async stream(
    { messages, tools }: Prompt,
    assembler: ReplyAssembler,
    deadline: number,
  ): Promise<{ status?: number; fault?: Fault }> {
    const { silenceMs, outputTokens } = this.options;
    const mostChars = Math.min(outputTokens * MOST_CHARS_A_TOKEN, MOST_CHARS);
    const abort = new AbortController();
    let stopped: Fault | undefined;
    const stop = (fault: Fault) => {
      stopped ??= fault;
      abort.abort();
    };
    let silence = setTimeout(stop, silenceMs, FAULTS.silent);
    let status: number | undefined;
    let heard = false;

    // A comment line is no event, so a proxy's keep-alives cannot hide a model that has stalled.
    const events = createParser({
      onEvent: ({ data }) => {
        if (stopped || data === '' || data.startsWith('[DONE]')) return;
        const chunk = readJson(data);
        if (!isObject(chunk)) return stop(FAULTS.garbled);
        heard = true;
        const finished = assembler.finish !== undefined;
        assembler.add(chunk);
        if (chunk.error || assembler.finish === 'error') stop(FAULTS.broken);
        else if (assembler.size > mostChars) stop(FAULTS.runaway);
        else if (Date.now() > deadline) stop(FAULTS.late);
        else if (assembler.finish === undefined) silence.refresh();
        else if (!finished) {
          clearTimeout(silence);
          silence = setTimeout(() => abort.abort(), Math.min(silenceMs, USAGE_WAIT_MS));
        }
      },
    });

    try {
      const response = await this.client.chat.completions
        .create(
          {
            model: this.name,
            messages,
            // An empty list is refused.
            ...(tools.length > 0 && { tools }),
            ...this.outputLimit,
            stream: true,
            stream_options: { include_usage: true },
          },
          { signal: abort.signal },
        )
        .asResponse();
      status = response.status;
      const decoder = new TextDecoder();
      for await (const bytes of (response.body ?? []) as AsyncIterable<Uint8Array>)
        events.feed(decoder.decode(bytes, { stream: true }));
      if (assembler.finish === undefined) stopped ??= heard ? FAULTS.dropped : FAULTS.garbled;
    } catch (error) {
      const { status: refusal, ...fault } = faultOf(error);
      status ??= refusal;
      if (assembler.finish === undefined) stopped ??= fault;
    } finally {
      clearTimeout(silence);
    }
    return { status, fault: stopped };
  }
}
