import { Controller, Get } from '@nestjs/common';
import { EXCLUDED_TOOLS, TOOL_NAMES, ToolList, TOOLS, type ToolName, type ToolStatus } from '#contracts';
import { Settings } from '#platform/service';
import { Operation } from '../../../platform/index.js';
import { missingSource } from './needs.js';

@Controller('v1/tools')
export class ToolsController {
  constructor(private readonly settings: Settings) {}

  @Get()
  @Operation({ summary: 'Each tool, as live, unavailable or excluded', returns: ToolList })
  list(): ToolList {
    const excluded = Object.entries(EXCLUDED_TOOLS).map(([name, reason]): ToolStatus => ({
      name,
      status: 'excluded',
      reason,
    }));
    return { tools: [...TOOL_NAMES.map((name) => this.statusOf(name)), ...excluded] };
  }

  private statusOf(name: ToolName): ToolStatus {
    const need = TOOLS[name].needs;
    const missing = need && missingSource(this.settings, need.vendor);
    if (!missing) return { name, status: 'live' };
    return need.without
      ? { name, status: 'live', reason: `${need.without} ${missing}` }
      : { name, status: 'unavailable', reason: missing };
  }
}
