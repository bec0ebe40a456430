import { Module } from '@nestjs/common';
import { LegsController } from './legs.controller.js';

@Module({ controllers: [LegsController] })
export class BrainModule {}
