import type { Command } from 'commander';
import { defineEditing } from '../brief/editing.js';
import { defineProposals } from '../brief/proposals.js';
import { defineReading } from '../brief/reading.js';

export function define(command: Command): void {
  command
    .description("read and edit a matter's Brief, and decide on Vega's proposals")
    .addHelpText('after', '\nTo ask Vega: vani ask "/vega facts: <instruction>" --matter REF');
  defineReading(command);
  defineProposals(command);
  defineEditing(command);
}
