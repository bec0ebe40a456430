import { useState } from 'preact/hooks';
import type { Brief, ChangeDraft, FrameItem, Section } from '#contracts';
import { ActionButton, Form } from '../layout/actions.js';
import { Field } from '../layout/fields.js';
import { ItemNotes } from './item.js';

export const SECTION_TITLES: Record<Section, string> = {
  summary: 'Summary',
  issues: 'Issues',
  facts: 'Facts',
  chronology: 'Chronology',
  authorities: 'Authorities',
  relief: 'Relief',
  strategy: 'Strategy',
};

type Edit = (change: ChangeDraft) => Promise<void>;

export function Sections({ brief, edit }: { brief: Brief; edit: Edit }) {
  return (Object.keys(SECTION_TITLES) as Section[]).map((section) => (
    <BriefSection key={section} section={section} items={brief.sections[section]} edit={edit} />
  ));
}

function BriefSection({ section, items, edit }: { section: Section; items: FrameItem[]; edit: Edit }) {
  const [adding, setAdding] = useState(false);
  const title = SECTION_TITLES[section];
  return (
    <section class="brief-section" aria-label={title}>
      <div class="page-head">
        <h3>{title}</h3>
        <button type="button" class="quiet" aria-label={`Add to ${title}`} onClick={() => setAdding(true)}>
          Add
        </button>
      </div>
      {items.length > 0 && (
        <ol>
          {items.map((item, index) => (
            <Item
              key={item.id}
              item={item}
              name={`${title} ${index + 1}`}
              section={section}
              above={items[index - 1]}
              edit={edit}
            />
          ))}
        </ol>
      )}
      {adding && (
        <Form
          submit="Add to the Brief"
          does={(value) => edit({ op: 'add', section, text: value('text') }).then(() => setAdding(false))}
          cancel={() => setAdding(false)}
        >
          <Field label={`New in ${title}`} name="text" rows={3} required focused />
        </Form>
      )}
    </section>
  );
}

interface ItemProps {
  item: FrameItem;
  name: string;
  section: Section;
  above?: FrameItem;
  edit: Edit;
}

function Item({ item, name, section, above, edit }: ItemProps) {
  const [editing, setEditing] = useState(false);
  const close = () => setEditing(false);
  const change = (draft: ChangeDraft) => edit({ item_id: item.id, ...draft }).then(close);
  return (
    <li>
      {editing ? (
        <Form submit="Save" does={(value) => change({ op: 'replace', text: value('text') })} cancel={close}>
          <Field label={name} name="text" initial={item.text} rows={4} required focused />
          <div class="buttons">
            {above && (
              <ActionButton
                class="quiet"
                does={() => edit({ op: 'move', item_id: item.id, section, ahead_of: above.id })}
              >
                Move up
              </ActionButton>
            )}
            <ActionButton class="quiet" does={() => change({ op: 'remove' })}>
              Remove from the Brief
            </ActionButton>
          </div>
        </Form>
      ) : (
        <div class="item">
          <div class="stack close-set">
            <p class="item-text">{item.text}</p>
            <ItemNotes {...item} />
          </div>
          <button type="button" class="quiet" aria-label={`Edit ${name}`} onClick={() => setEditing(true)}>
            Edit
          </button>
        </div>
      )}
    </li>
  );
}
