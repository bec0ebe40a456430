import { Global, Module } from '@nestjs/common';
import { FirmSlots } from './firm-slots.js';
import { CallServices } from './paid-calls.js';
import { Prices } from './prices.js';
import { Reservations } from './reservations.js';

@Global()
@Module({ providers: [CallServices, FirmSlots, Prices, Reservations], exports: [CallServices, Prices] })
export class CallsModule {}
