import { Module } from '@nestjs/common';
import { FramesController } from './frames/frames.controller.js';

@Module({ controllers: [FramesController] })
export class VegaModule {}
