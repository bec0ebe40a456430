import { Controller, Get, HttpCode, Post } from '@nestjs/common';
import { AuthorizationAddress, AuthorizationQuery, IssuedTokens, SignInWays, TokenGrant } from '#contracts';
import { Settings } from '#service';
import { Input, Operation } from '../http/operation.js';
import { Authenticator } from '../identity/authenticator.js';
import { Issuer } from './issuer.js';

@Controller('console/sign-in')
export class SignInController {
  constructor(
    private readonly settings: Settings,
    private readonly issuer: Issuer,
    private readonly authenticator: Authenticator,
  ) {}

  @Get()
  @Operation({ summary: 'How the console can sign a user in', roles: 'anyone', returns: SignInWays })
  ways(): SignInWays {
    return { link: this.settings.get('VANI_LOCAL_ISSUER_KEY') !== undefined, oidc: this.issuer.configured };
  }

  @Get('authorization')
  @Operation({
    summary: 'Where the console sends a user to sign in',
    roles: 'anyone',
    query: AuthorizationQuery,
    returns: AuthorizationAddress,
  })
  async authorization(@Input() query: AuthorizationQuery): Promise<AuthorizationAddress> {
    return { url: await this.issuer.authorizationUrl(query) };
  }

  @Post('token')
  @HttpCode(200)
  @Operation({
    summary: "Redeem the console's code or refresh token",
    roles: 'anyone',
    body: TokenGrant,
    returns: IssuedTokens,
  })
  async token(@Input() grant: TokenGrant): Promise<IssuedTokens> {
    const tokens = await this.issuer.redeem(grant);
    await this.authenticator.signIn(tokens.access_token);
    return tokens;
  }
}
