import { Module } from '@nestjs/common';
import { FramesController } from './frames/frames.controller.js';
import { InsightsController } from './insights/insights.controller.js';

@Module({ controllers: [FramesController, InsightsController] })
export class VegaModule {}
