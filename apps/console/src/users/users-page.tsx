import type { Me, Role, SignInWays, User, UserList } from '#contracts';
import { capitalised } from '#turns/markdown';
import { send } from '../api/http.js';
import {
  ActionButton,
  Choice,
  Field,
  Form,
  Loaded,
  Status,
  useGet,
  type Choices,
  type Values,
} from '../layout/index.js';
import { useTitle } from '../shell/address.js';
import { namesOf } from '../text/distinct.js';

const ROLES: Record<Role, string> = {
  counsel: 'They work in the matters that they are on.',
  admin: 'They also manage users, and read the facts in the firm’s whole log.',
  auditor:
    'They read the facts in the firm’s whole log, and can open no matter, not even one that they are on.',
};
const ROLE_NAMES = Object.keys(ROLES) as Role[];
const ROLE_CHOICES: Choices = ROLE_NAMES.map((role) => [role, capitalised(role)]);

export function UsersPage({ me }: { me: Me }) {
  useTitle('Users');
  const list = useGet<UserList>('/v1/users');
  return (
    <div class="page wide stack">
      <div>
        <h1>Users</h1>
        <p class="aside">
          Each change is logged in your name. No role opens a matter: its members decide that.
        </p>
      </div>
      <div class="with-margin">
        <Loaded from={list}>
          {({ users }) => {
            const names = namesOf(users);
            return (
              <ul class="lines card" aria-label="Users">
                {users.map((user) => (
                  <UserLine
                    key={user.user_id}
                    user={user}
                    name={names[user.user_id] ?? user.name}
                    isMe={user.user_id === me.user_id}
                  />
                ))}
              </ul>
            );
          }}
        </Loaded>
        <NewUser />
      </div>
    </div>
  );
}

function UserLine({ user, name, isMe }: { user: User; name: string; isMe: boolean }) {
  const { user_id, role, email, disabled } = user;
  const change = (to: object) => () => send('PATCH', `/v1/users/${user_id}`, to);
  return (
    <li>
      <div>
        <strong>{name}</strong> {isMe && <span class="tag">You</span>}
        {disabled && <Status tone="unknown" glyph="lock" label="Disabled" />}
        <small>{[capitalised(role), email].filter(Boolean).join(' · ')}</small>
      </div>
      {!isMe && (
        <div class="buttons">
          {ROLE_NAMES.filter((other) => other !== role).map((other) => (
            <ActionButton
              key={other}
              class="quiet"
              label={`Make ${other}: ${name}`}
              confirm={`Make ${name} ${other}? ${ROLES[other]}`}
              does={change({ role: other })}
            >
              Make {other}
            </ActionButton>
          ))}
          <ActionButton
            class="quiet"
            label={`${disabled ? 'Enable' : 'Disable'} ${name}`}
            confirm={
              disabled
                ? `Let ${name} sign in again, to the matters that they were on?`
                : `Disable ${name}? Their sessions, tokens and running work end at once.`
            }
            does={change({ disabled: !disabled })}
          >
            {disabled ? 'Enable' : 'Disable'}
          </ActionButton>
        </div>
      )}
    </li>
  );
}

function NewUser() {
  const ways = useGet<SignInWays>('/console/sign-in', { once: true });
  const add = (value: Values) =>
    send('POST', '/v1/users', {
      name: value('name'),
      role: value('role'),
      email: value('email') || undefined,
      subject: value('subject') || undefined,
    });
  return (
    <section class="card stack" aria-label="Add a user">
      <h2>Add a user</h2>
      <Loaded from={ways}>
        {({ oidc }) => (
          <Form draft="new-user" submit="Add the user" does={add}>
            <Field label="Name" name="name" required />
            <Choice label="Role" name="role" among={ROLE_CHOICES} />
            {oidc ? (
              <>
                <Field label="Email" name="email" hint="The address of their account with your firm." />
                <Field
                  label="Or their subject"
                  name="subject"
                  hint="Only if Vani showed them one when they tried to sign in."
                />
              </>
            ) : (
              <p class="aside">
                Your firm has no sign-in service, so whoever runs Vani must give them a link to sign in.
              </p>
            )}
          </Form>
        )}
      </Loaded>
    </section>
  );
}
