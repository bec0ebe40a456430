import { Controller, Get, Post } from '@nestjs/common';
import {
  AuthorizationAddress,
  AuthorizationQuery,
  IssuedTokens,
  SignInWays,
  SignOut,
  TokenGrant,
} from '#contracts';
import { Issuer } from '#platform/oidc/issuer';
import { Settings } from '#platform/service';
import { Input, Operation } from '../http/operation.js';
import { Problem } from '#contracts/problem-error';
import { Sessions } from '../identity/sessions.js';

@Controller('console')
export class SignInController {
  constructor(
    private readonly settings: Settings,
    private readonly issuer: Issuer,
    private readonly sessions: Sessions,
  ) {}

  @Get('sign-in')
  @Operation({ summary: 'How the console can sign a user in', roles: 'anyone', returns: SignInWays })
  ways(): SignInWays {
    return { link: this.settings.get('VANI_LOCAL_ISSUER_KEY') !== undefined, oidc: this.issuer.hasClient };
  }

  @Get('sign-in/authorization')
  @Operation({
    summary: 'Where the console sends a user to sign in',
    roles: 'anyone',
    query: AuthorizationQuery,
    returns: AuthorizationAddress,
  })
  async authorization(@Input() query: AuthorizationQuery): Promise<AuthorizationAddress> {
    return { url: await this.issuer.authorizationUrl(query) };
  }

  @Post('sign-in/token')
  @Operation({
    summary: "Begin a session with the issuer's code, or renew one",
    roles: 'anyone',
    body: TokenGrant,
    returns: IssuedTokens,
  })
  token(@Input() { code, code_verifier, refresh_token }: TokenGrant): Promise<IssuedTokens> {
    if (code && code_verifier) return this.sessions.begin(code, code_verifier);
    if (refresh_token) return this.sessions.renew(refresh_token);
    throw new Problem('INVALID', 'Give code and code_verifier, or refresh_token.');
  }

  @Post('sign-out')
  @Operation({ summary: "End a session's token or a JWT for good", roles: 'anyone', body: SignOut })
  signOut(@Input() { token }: SignOut): Promise<void> {
    return this.sessions.end(token);
  }
}
