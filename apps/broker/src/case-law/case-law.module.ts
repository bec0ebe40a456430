import { Module } from '@nestjs/common';
import { LocalIndexModule } from '../local-index/local-index.module.js';
import { CaseLawTools } from './case-law.tools.js';

@Module({ imports: [LocalIndexModule], providers: [CaseLawTools] })
export class CaseLawModule {}
