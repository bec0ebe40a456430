import { Module } from '@nestjs/common';
import { CheckpointsController } from './checkpoints.controller.js';
import { Checkpoints } from './checkpoints.js';
import { EventsController } from './events.controller.js';
import { LogExports } from './log-exports.js';
import { Pages } from './pages.js';
import { SpendController } from './spend.controller.js';

@Module({
  controllers: [CheckpointsController, EventsController, SpendController],
  providers: [Checkpoints, LogExports, Pages],
})
export class LogModule {}
