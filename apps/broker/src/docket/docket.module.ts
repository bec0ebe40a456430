import { Module } from '@nestjs/common';
import { DocketTools } from './docket-tools.js';
import { Hearings } from './hearings.js';

@Module({ providers: [DocketTools, Hearings] })
export class DocketModule {}
