import { Module } from '@nestjs/common';
import { DocumentsModule } from '../documents/documents.module.js';
import { BriefInTurns } from './brief-in-turns.js';
import { BriefController } from './brief.controller.js';
import { Briefs } from './briefs.js';
import { ChangeChecker } from './change-checker.js';
import { ProposalsController } from './proposals.controller.js';
import { Proposals } from './proposals.js';
import { Attempts } from './requests/attempts.js';
import { Drafting } from './requests/drafting.js';
import { DraftsConsumer } from './requests/drafts.consumer.js';
import { FrameRequests } from './requests/frame-requests.js';
import { Steps } from './requests/steps.js';

@Module({
  imports: [DocumentsModule],
  controllers: [BriefController, ProposalsController, DraftsConsumer],
  providers: [Briefs, Proposals, ChangeChecker, BriefInTurns, FrameRequests, Steps, Drafting, Attempts],
})
export class BriefModule {}
