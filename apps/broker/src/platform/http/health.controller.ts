import { Controller, Get } from '@nestjs/common';
import { Bus } from '#platform/bus';
import { Health } from '#contracts';
import { Database } from '#platform/database';
import { recentlyFullDisk } from './full-disk.js';
import { Operation } from './operation.js';
import { Problem } from '#contracts/problem-error';

@Controller()
export class HealthController {
  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
  ) {}

  @Get('healthz')
  @Operation({ summary: 'Whether the process is alive', roles: 'anyone', unlimited: true, returns: Health })
  health(): Health {
    return { status: 'ok' };
  }

  @Get('readyz')
  @Operation({
    summary: 'Whether Postgres and NATS can be reached, and the disk has room',
    roles: 'anyone',
    unlimited: true,
    returns: Health,
    refuses: ['OVERLOADED', 'DISK_FULL'],
  })
  async readiness(): Promise<Health> {
    if (!this.bus.connected) throw new Problem('OVERLOADED', 'Vani cannot reach NATS just now.');
    const full = recentlyFullDisk();
    if (full) throw full;
    await this.database.ping();
    return { status: 'ok' };
  }
}
