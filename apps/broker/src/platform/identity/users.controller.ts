import { randomUUID } from 'node:crypto';
import { Controller, Get, Patch, Post } from '@nestjs/common';
import { ROLES, User, UserChange, UserInvitation, UserList, type NewEvent } from '#contracts';
import { comparable } from '#contracts/matter-changes';
import { appendEvents, Database, emailKey, isEmail, LOCAL_ISSUER } from '#platform/database';
import { Issuer } from '#platform/oidc/issuer';
import { Id, Input, Operation, SignedIn } from '../http/operation.js';
import { Problem } from '#contracts/problem-error';
import type { Caller } from './caller.js';
import { addColleague, listUsers, readUser, setDisabled, setRole } from './users.repository.js';

/** A firm's users. Each change is logged in the name of the admin who made it. */
@Controller('v1/users')
export class UsersController {
  constructor(
    private readonly database: Database,
    private readonly issuer: Issuer,
  ) {}

  @Get()
  @Operation({ summary: "Your firm's users", roles: ROLES, returns: UserList })
  async list(@SignedIn() caller: Caller): Promise<UserList> {
    const users = await this.database.as(caller, listUsers);
    const names = users.map(({ name }) => comparable(name));
    const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
    const showsEmail = ({ name }: User) => caller.role === 'admin' || isShared(comparable(name));
    return { users: users.map((user) => (showsEmail(user) ? user : { ...user, email: undefined })) };
  }

  @Post()
  @Operation({
    summary: 'Add a user to your firm',
    roles: ['admin'],
    body: UserInvitation,
    returns: User,
    statuses: [201],
    refuses: ['CONFLICT'],
  })
  add(@SignedIn() admin: Caller, @Input() invitation: UserInvitation): Promise<User> {
    const { role = 'counsel' } = invitation;
    const name = invitation.name.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    const identity = identityOf(invitation, this.issuer.url);
    return this.database.as(admin, async (sql) => {
      const user_id = await addColleague(sql, { ...identity, name, role });
      if (!user_id)
        throw new Problem(
          'CONFLICT',
          'Somebody signs in that way already. If they are disabled, enable them.',
        );
      await appendEvents(sql, { firm_id: admin.firm_id }, { type: 'user.added', facts: { user_id, role } });
      return readUser(sql, user_id);
    });
  }

  @Patch(':user_id')
  @Operation({
    summary: "Change another user's role, or disable or enable them",
    roles: ['admin'],
    body: UserChange,
    returns: User,
    refuses: ['CONFLICT'],
  })
  change(@SignedIn() admin: Caller, @Id('user_id') user_id: string, @Input() to: UserChange): Promise<User> {
    const { role, disabled } = to;
    if (user_id === admin.user_id)
      throw new Problem('CONFLICT', 'Only another admin can change your role or disable you.');
    return this.database.as(admin, async (sql) => {
      const events: NewEvent[] = [];
      const former_role = role && (await setRole(sql, user_id, role));
      if (role && former_role)
        events.push({ type: 'user.role_changed', facts: { user_id, role, former_role } });

      const revoked = disabled === undefined ? undefined : await setDisabled(sql, user_id, disabled);
      for (const facts of revoked ?? []) events.push({ type: 'gateway.token_revoked', facts });
      if (revoked) events.push({ type: disabled ? 'user.disabled' : 'user.enabled', facts: { user_id } });

      await appendEvents(sql, { firm_id: admin.firm_id }, ...events);
      return readUser(sql, user_id);
    });
  }
}

function identityOf({ email, subject }: UserInvitation, issuer: string | undefined) {
  if (!issuer) {
    if (email)
      throw new Problem('INVALID', 'Your firm has no sign-in service to vouch for an email address.');
    return { issuer: LOCAL_ISSUER, subject: subject?.trim() ?? randomUUID() };
  }
  if (subject && !email) return { issuer, subject: subject.trim() };
  if (!email || subject) throw new Problem('INVALID', 'Give either their email address or their subject.');
  if (!isEmail(emailKey(email))) throw new Problem('INVALID', 'Give one address, such as asha@example.com.');
  return { issuer, email: emailKey(email) };
}
