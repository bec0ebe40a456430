import type { Matter, Me, Member, MemberList, UserList } from '#contracts';
import { capitalised } from '#turns/markdown';
import { get, send } from '../api/http.js';
import { ActionButton, Choice, Form, Loaded, useLoad } from '../layout/index.js';
import { goTo } from '../shell/address.js';
import { namesOf } from '../text/distinct.js';

export function Members({ matter, me }: { matter: Matter; me: Me }) {
  const route = `/v1/matters/${matter.id}/members`;
  const people = useLoad(() => Promise.all([get<MemberList>(route), get<UserList>('/v1/users')]), [route]);
  const remove = async ({ user_id }: Member) => {
    await send('DELETE', `${route}/${user_id}`);
    if (user_id === me.user_id) goTo(['matters']);
  };
  return (
    <section class="card stack" aria-label="Members">
      <h2>Members</h2>
      <p class="aside">Only they can open this matter.</p>
      <Loaded from={people}>
        {([{ members }, { users }]) => {
          const names = namesOf(users);
          const others = users.filter(
            ({ user_id, role, disabled }) =>
              role !== 'auditor' && !disabled && !members.some((each) => each.user_id === user_id),
          );
          return (
            <>
              <ul class="lines">
                {members.map((member) => (
                  <li key={member.user_id}>
                    <div>
                      <strong>{names[member.user_id]}</strong>{' '}
                      {member.user_id === me.user_id && <span class="tag">You</span>}
                      <small>{member.disabled ? 'Can no longer sign in' : capitalised(member.role)}</small>
                    </div>
                    {members.length > 1 && (
                      <ActionButton
                        class="quiet"
                        label={`Remove ${names[member.user_id]}`}
                        confirm={`Take ${names[member.user_id]} off this matter? Their work in progress on it stops.`}
                        does={() => remove(member)}
                      >
                        Remove
                      </ActionButton>
                    )}
                  </li>
                ))}
              </ul>
              {others.length > 0 && (
                <Form
                  key={members.length}
                  class="inline-form"
                  submit="Add"
                  does={(value) => send('PUT', `${route}/${value('user')}`)}
                >
                  <Choice
                    label="Add a colleague"
                    name="user"
                    required
                    among={[
                      ['', 'Choose…'],
                      ...others.map(({ user_id, name }) => [user_id, names[user_id] ?? name] as const),
                    ]}
                  />
                </Form>
              )}
            </>
          );
        }}
      </Loaded>
    </section>
  );
}
