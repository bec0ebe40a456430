import type { TurnDelta } from '#contracts';
import { renderMarkdown } from './markdown.js';
import { clearProgress, columns, oneLine, progress } from './output.js';

const REDRAW_MS = 40;

/**
 * An answer as it is written. A preview can be withdrawn, so only a terminal gets one, and never more
 * of it than fits the screen and can be erased.
 */
export class Preview {
  private answer = '';
  private thinking = '';
  private linesShown = 0;
  private redraw?: NodeJS.Timeout;

  add({ stream, text }: TurnDelta): void {
    if (!process.stdout.isTTY) return;
    if (stream === 'thinking') {
      this.thinking = (this.thinking + text).slice(-(columns() - 15));
      if (!this.answer) progress(`Thinking: ${oneLine(this.thinking)}`);
      return;
    }
    this.answer += text;
    this.redraw ??= setTimeout(() => this.draw(), REDRAW_MS);
  }

  withdraw(): void {
    this.answer = this.thinking = '';
    this.draw();
  }

  private draw(): void {
    clearTimeout(this.redraw);
    this.redraw = undefined;
    clearProgress();
    const room = Math.max(1, (process.stdout.rows || 24) - 2);
    const lines = this.answer ? renderMarkdown(this.answer, columns()).split('\n').slice(-room) : [];
    if (lines.length + this.linesShown === 0) return;
    const erase = this.linesShown > 0 ? `\x1b[${this.linesShown}F\x1b[J` : '';
    // With the terminal's own wrapping off, each line takes exactly one row.
    process.stdout.write(`${erase}\x1b[?7l${lines.map((line) => `${line}\n`).join('')}\x1b[?7h`);
    this.linesShown = lines.length;
  }
}
