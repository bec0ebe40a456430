import { Global, Module } from '@nestjs/common';
import { FirmSlots } from './firm-slots.js';
import { CallServices } from './paid-calls.js';
import { Prices } from './prices.js';
import { Replies } from './replies.js';

@Global()
@Module({ providers: [CallServices, FirmSlots, Prices, Replies], exports: [CallServices, Prices] })
export class CallsModule {}
