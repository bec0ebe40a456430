import { Global, Module } from '@nestjs/common';
import { Authenticator } from './authenticator.js';
import { MeController } from './me.controller.js';
import { MembersController } from './members.controller.js';
import { SignInGuard } from './sign-in.guard.js';
import { UsersController } from './users.controller.js';

@Global()
@Module({
  controllers: [MeController, MembersController, UsersController],
  providers: [Authenticator, SignInGuard],
  exports: [Authenticator],
})
export class IdentityModule {}
