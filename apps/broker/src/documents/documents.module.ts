import { Module } from '@nestjs/common';
import { Pins } from './pins.js';

@Module({ providers: [Pins], exports: [Pins] })
export class DocumentsModule {}
