import { Global, Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { Executors } from '../tools/executors.js';
import { Intents } from '../tools/intents.js';
import { ToolsController } from '../tools/tools.controller.js';
import { Admission } from './admission.js';
import { Announcer } from './announcer.js';
import { AnswersConsumer } from './answers.consumer.js';
import { HistoryController } from './history.controller.js';
import { History } from './history.js';
import { Runs } from './runs.js';
import { TurnExtensions } from './turn-extensions.js';
import { RunServices } from './turn-run.js';
import { TurnStart } from './turn-start.js';
import { TurnStop } from './turn-stop.js';
import { TurnStore } from './turn-store.js';
import { TurnsConsumer } from './turns.consumer.js';
import { TurnsController } from './turns.controller.js';

@Global()
@Module({
  imports: [DiscoveryModule],
  controllers: [AnswersConsumer, HistoryController, ToolsController, TurnsConsumer, TurnsController],
  providers: [
    Admission,
    Announcer,
    Executors,
    History,
    Intents,
    Runs,
    RunServices,
    TurnExtensions,
    TurnStart,
    TurnStop,
    TurnStore,
  ],
  exports: [Announcer, TurnExtensions, TurnStore],
})
export class TurnsModule {}
