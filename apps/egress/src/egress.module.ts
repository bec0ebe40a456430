import { Module } from '@nestjs/common';
import { KanoonClient } from './kanoon/kanoon-client.js';
import { SourcesController } from './sources.controller.js';
import { Vendors } from './vendors/vendors.js';

@Module({ controllers: [SourcesController], providers: [Vendors, KanoonClient] })
export class EgressModule {}
