import OpenAI from 'openai';
import type { CallFailure, Prompt, Usage } from '#contracts';
import type { Settings } from '#service';
import { post } from './post.js';
import { ReplyAssembler, type Listener, type Reply } from './reply.js';
import { readStream } from './stream.js';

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
      fetch: post,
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
    const { silenceMs, outputTokens } = this.options;
    const mostChars = Math.min(outputTokens * MOST_CHARS_A_TOKEN, MOST_CHARS);
    const { status, fault } = await readStream((signal) => this.request(prompt, signal), assembler, {
      silenceMs,
      mostChars,
      deadline,
    });
    const seen = { duration_ms: Math.round(performance.now() - began), http_status: status };
    if (!fault)
      return { usage: { ...seen, charged: 'yes', tokens: assembler.tokens }, reply: assembler.reply() };
    // A running total from a stream that broke is less than the bill, so it is not reported as known.
    const { charged, ...failure } = fault;
    return { usage: { ...seen, charged }, failure };
  }

  private request({ messages, tools }: Prompt, signal: AbortSignal): Promise<Response> {
    const body = {
      model: this.name,
      messages,
      // An empty list is refused.
      ...(tools.length > 0 && { tools }),
      ...this.outputLimit,
      stream: true,
      stream_options: { include_usage: true },
    };
    // The package's own reader ends quietly when it is cut off, and throws on other providers' gaps.
    return this.client.chat.completions.create(body, { signal }).asResponse();
  }
}
