import { randomUUID } from 'node:crypto';
import type { Command } from 'commander';
import type { GatewayEvent } from '#contracts';
import { beforeExit } from '../exit.js';
import { WrongCall } from '../failure.js';
import { readText } from '../input.js';
import { matterOption, uuid } from '../options.js';
import { joinStack } from '../session.js';
import { renderMarkdown } from '../terminal/markdown.js';
import { columns, note, print, printJson, printRendered } from '../terminal/output.js';
import { Preview } from '../terminal/preview.js';
import { spendLine } from '../terminal/spend.js';
import { runTurn, showProgress } from '../turn.js';

interface Options {
  matter?: string;
  conversation?: string;
  json?: boolean;
}

/** A terminal sees the answer being written and then laid out. A pipe gets its Markdown, once it is final. */
function answerShower(): (event: GatewayEvent) => void {
  const preview = new Preview();
  beforeExit(() => preview.withdraw());
  return (event) => {
    if (event.type === 'turn.delta') return preview.add(event);
    preview.withdraw();
    showProgress(event);
    if (event.type !== 'turn.completed') return;
    if (process.stdout.isTTY) printRendered(renderMarkdown(event.body, columns()));
    else print(event.body);
    const { url } = (event.delivery ?? {}) as { url?: string };
    if (url && !event.body.includes(url)) print(`\n${url}`);
  };
}

async function messageOf(words: string[]): Promise<string> {
  if (words.join(' ') !== '-') return words.join(' ');
  const { text, warning } = await readText('-');
  if (warning) note(warning);
  return text;
}

function forShell(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export function define(command: Command): void {
  command
    .description('send one message; /help lists the slash commands')
    .argument('<text...>', 'the message; - is stdin')
    .addOption(matterOption())
    .option('--conversation <id>', 'go on with an earlier conversation, in the same matter', uuid)
    .option('--json', 'print the gateway events, a line each')
    .action(async (words: string[], { matter, conversation = randomUUID(), json }: Options) => {
      const text = await messageOf(words);
      if (!text.trim()) throw new WrongCall('The message is empty.');
      const session = await joinStack();
      const asking = { text, matter_id: await session.matterId(matter), conversation_id: conversation };
      const turn = await runTurn(session, asking, json ? printJson : answerShower());
      const inMatter = matter === undefined ? '' : ` --matter ${forShell(matter)}`;
      note(`\n${spendLine(turn)} To go on:\n  vani ask --conversation ${conversation}${inMatter} TEXT`);
    });
}
