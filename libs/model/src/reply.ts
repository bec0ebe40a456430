import { isObject, wellFormed, type Tokens, type WrittenCall } from '#contracts';

export interface Reply {
  text: string;
  /** Absent when the provider sent none. */
  reasoning?: string;
  /** As the model wrote them. Their arguments may not parse. */
  calls: WrittenCall[];
  /** The output limit or the provider's filter stopped the model before it had finished. */
  cutOff: boolean;
}

/** Hears a reply as it is written. The text has passed no guard. */
export interface Listener {
  text(piece: string): void;
  reasoning(piece: string): void;
  /** The reply has turned out to hold a tool call. Heard once. */
  calling(): void;
}

interface OpenCall extends WrittenCall {
  id: unknown;
  index: unknown;
}

const CUT_OFF = new Set(['length', 'max_tokens', 'content_filter', 'insufficient_system_resource']);
const LONGEST_TOOL_NAME = 200;

/** Puts raw chunks together, trusting no field to be present or of its documented type. */
export class ReplyAssembler {
  finish?: string;
  tokens?: Tokens;
  /** Characters written so far, of every kind. */
  size = 0;
  private text = '';
  private reasoning?: string;
  private readonly calls: OpenCall[] = [];

  constructor(private readonly listener?: Listener) {}

  add(chunk: Record<string, unknown>): void {
    // Some providers send running totals, so the last report is the whole.
    if (isObject(chunk.usage)) this.tokens = tokensOf(chunk.usage) ?? this.tokens;
    const choice: unknown = Array.isArray(chunk.choices) ? chunk.choices[0] : undefined;
    if (!isObject(choice)) return;
    if (isObject(choice.delta)) this.addDelta(choice.delta);
    this.finish = textOf(choice.finish_reason) || this.finish;
  }

  reply(): Reply {
    return {
      text: wellFormed(this.text),
      reasoning: this.reasoning && wellFormed(this.reasoning),
      calls: this.calls.map((call) => ({
        tool: wellFormed(call.tool.slice(0, LONGEST_TOOL_NAME)),
        arguments: wellFormed(call.arguments),
      })),
      cutOff: CUT_OFF.has(this.finish ?? ''),
    };
  }

  private addDelta(delta: Record<string, unknown>): void {
    // DeepSeek and llama.cpp use the first name; vLLM, Ollama and OpenRouter the second, or both.
    const thought = textOf(delta.reasoning_content) || textOf(delta.reasoning);
    if (thought || delta.reasoning_content === '') this.reasoning = (this.reasoning ?? '') + thought;
    if (thought) this.listener?.reasoning(thought);
    const words = textOf(delta.content) || textOf(delta.refusal);
    this.text += words;
    if (words) this.listener?.text(words);
    this.size += thought.length + words.length;
    if (Array.isArray(delta.tool_calls)) for (const part of delta.tool_calls) this.addCallPart(part);
  }

  private addCallPart(part: unknown): void {
    if (!isObject(part) || !isObject(part.function)) return;
    const { id, index, function: named } = part;
    const tool = textOf(named.name);
    const written = isObject(named.arguments) ? JSON.stringify(named.arguments) : textOf(named.arguments);
    this.size += tool.length + written.length;
    const open = this.calls.findLast((call) => index == null || call.index === index);
    if (open && continues(open, id, tool)) {
      open.tool ||= tool;
      open.arguments += written;
    } else if (this.calls.push({ id, index, tool, arguments: written }) === 1) this.listener?.calling();
  }
}

/** Ollama has sent calls with no id and one index for all, so only a second name tells of a second call. */
function continues(open: OpenCall, id: unknown, tool: string): boolean {
  if (!tool || !open.tool) return true;
  if (tool !== open.tool || (id && id !== open.id)) return false;
  return open.arguments === '' ? Boolean(id) : !open.arguments.trimEnd().endsWith('}');
}

function tokensOf(usage: Record<string, unknown>): Tokens | undefined {
  const input = countOf(usage.prompt_tokens);
  const output = countOf(usage.completion_tokens);
  // Zeros are a placeholder: no prompt is empty, and pricing them would record a paid call as free.
  if (!input || output === undefined) return undefined;
  const detail = (group: unknown, key: string) => (isObject(group) ? countOf(group[key]) : undefined);
  const cached =
    detail(usage.prompt_tokens_details, 'cached_tokens') ?? countOf(usage.prompt_cache_hit_tokens) ?? 0;
  const reasoning = detail(usage.completion_tokens_details, 'reasoning_tokens') ?? 0;
  // A provider that leaves reasoning out of the completion still counts it in the total, and bills it.
  const billed = Math.max(output, (countOf(usage.total_tokens) ?? 0) - input, reasoning);
  return { input, cached: Math.min(cached, input), output: billed, reasoning };
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

function countOf(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}
