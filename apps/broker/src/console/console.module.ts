import { Module } from '@nestjs/common';
import { Issuer } from './issuer.js';
import { Pages } from './pages.js';
import { SignInController } from './sign-in.controller.js';

@Module({ controllers: [SignInController], providers: [Issuer, Pages] })
export class ConsoleModule {}
