import { Module } from '@nestjs/common';
import { RuntimeModule } from '#platform/service';
import { AnswersConsumer } from './answers.consumer.js';
import { FirmSlots } from './calls/firm-slots.js';
import { PaidCalls } from './calls/paid-calls.js';
import { Prices } from './calls/prices.js';
import { Replies } from './calls/replies.js';
import { Workers } from './calls/workers.js';
import { JobRunner } from './job-runner.js';
import { JobRepository } from './job.repository.js';
import { Jobs } from './jobs.js';
import { DatabaseModule } from '../platform/index.js';

@Module({
  imports: [DatabaseModule, RuntimeModule],
  controllers: [AnswersConsumer],
  providers: [FirmSlots, JobRepository, JobRunner, Jobs, PaidCalls, Prices, Replies, Workers],
  exports: [JobRepository, Jobs, PaidCalls],
})
export class EngineModule {}
