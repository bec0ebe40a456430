import { Module } from '@nestjs/common';
import { RuntimeModule } from '#platform/service';
import { EngineModule } from '../../engine/engine.module.js';
import { Executors } from './tools/executors.js';
import { Intents } from './intents.js';
import { ToolsController } from './tools/tools.controller.js';
import { Admission } from './admission.js';
import { Announcer } from './announcer.js';
import { Capacity } from './capacity.js';
import { HistoryController } from './history.controller.js';
import { Previews } from './previews.js';
import { SentTurns } from './sent-turns.js';
import { TurnExtensions } from './turn-extensions.js';
import { TurnJob } from './turn-job.js';
import { TurnStart } from './turn-start.js';
import { TurnRepository } from './turn.repository.js';
import { TurnsConsumer } from './turns.consumer.js';
import { TurnsController } from './turns.controller.js';
import { DatabaseModule, IdentityModule } from '../../platform/index.js';
import { ProtectionModule } from '../protection/index.js';

@Module({
  imports: [DatabaseModule, EngineModule, IdentityModule, ProtectionModule, RuntimeModule],
  controllers: [HistoryController, ToolsController, TurnsConsumer, TurnsController],
  providers: [
    Admission,
    Announcer,
    Executors,
    Intents,
    Capacity,
    Previews,
    SentTurns,
    TurnJob,
    TurnExtensions,
    TurnStart,
    TurnRepository,
  ],
  exports: [Executors, SentTurns, TurnExtensions],
})
export class TurnsModule {}
