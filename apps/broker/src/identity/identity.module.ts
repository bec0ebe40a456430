import { Global, Module } from '@nestjs/common';
import { Authenticator } from './authenticator.js';
import { MeController } from './me.controller.js';
import { SignInGuard } from './sign-in.guard.js';

@Global()
@Module({ controllers: [MeController], providers: [Authenticator, SignInGuard], exports: [Authenticator] })
export class IdentityModule {}
