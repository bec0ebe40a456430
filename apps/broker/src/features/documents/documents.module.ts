import { Module } from '@nestjs/common';
import { RuntimeModule } from '#platform/service';
import { DatabaseModule } from '../../platform/index.js';
import { Attachments } from './attachments.js';
import { DocumentBytes } from './bytes/document-bytes.js';
import { LinksController } from './delivery/links.controller.js';
import { Links } from './delivery/links.js';
import { DocumentsController } from './documents.controller.js';
import { RestrictionController } from './restriction/restriction.controller.js';
import { MatterDraftsController } from './upload/matter-drafts.controller.js';
import { UploadsController } from './upload/uploads.controller.js';
import { Uploads } from './upload/uploads.js';

@Module({
  imports: [DatabaseModule, RuntimeModule],
  controllers: [
    DocumentsController,
    LinksController,
    MatterDraftsController,
    RestrictionController,
    UploadsController,
  ],
  providers: [Attachments, DocumentBytes, Links, Uploads],
  exports: [Attachments, DocumentBytes, Links],
})
export class DocumentsModule {}
