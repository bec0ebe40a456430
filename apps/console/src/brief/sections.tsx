import type { Brief, ChangeDraft, FrameItem, Section } from '#contracts';
import { SECTIONS } from '#contracts/sections';
import { capitalised } from '#turns/markdown';
import { send } from '../api/http.js';
import { ActionButton, Button, Caution, Field, Form } from '../layout/index.js';
import { drafts, useDraft } from '../state/drafts.js';
import { ItemText } from './item.js';

/** An item as it stood when counsel began to edit it. */
interface Opened {
  section: Section;
  text: string;
  version: number;
}

/** The edits that counsel has open. Each is kept when the page is left, and when its item is removed. */
function useEditor(matterId: string, { frame_version: version }: Brief) {
  const keyOf = (name: string) => `${matterId}/brief/${name}`;
  const [opened = {}, setOpened] = useDraft<Record<string, Opened>>(keyOf('opened'));
  const others = (name: string) =>
    Object.entries(drafts.get(keyOf('opened')) ?? {}).filter(([each]) => each !== name);
  return {
    version,
    opened,
    keyOf,
    open: (name: string, section: Section, text = '') =>
      setOpened({ ...Object.fromEntries(others(name)), [name]: { section, text, version } }),
    close: (name: string) => {
      setOpened(Object.fromEntries(others(name)));
      drafts.set(keyOf(name), undefined);
    },
    edit: (change: ChangeDraft, base_frame_version = version) =>
      send('POST', `/v1/matters/${matterId}/brief/edits`, { base_frame_version, changes: [change] }),
  };
}
type Editor = ReturnType<typeof useEditor>;

export function Sections({ matterId, brief }: { matterId: string; brief: Brief }) {
  const editor = useEditor(matterId, brief);
  const present = new Set(SECTIONS.flatMap((section) => brief.sections[section].map(({ id }) => id)));
  return SECTIONS.map((section) => {
    const title = capitalised(section);
    const items = brief.sections[section];
    // A new item is opened under its section's name, and a removed one stays open under its id.
    const additions = Object.entries(editor.opened).filter(
      ([name, opened]) => opened.section === section && !present.has(name),
    );
    return (
      <section key={section} class="brief-section" aria-label={title}>
        <div class="page-head">
          <h3>{title}</h3>
          <Button class="quiet" aria-label={`Add to ${title}`} onClick={() => editor.open(section, section)}>
            Add
          </Button>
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
                editor={editor}
              />
            ))}
          </ol>
        )}
        {additions.map(([name, opened]) => (
          <Addition key={name} name={name} opened={opened} editor={editor} />
        ))}
      </section>
    );
  });
}

function Addition({ name, opened, editor }: { name: string; opened: Opened; editor: Editor }) {
  const { section, text } = opened;
  const close = () => editor.close(name);
  return (
    <Form
      draft={editor.keyOf(name)}
      submit="Add to the Brief"
      does={(value) => editor.edit({ op: 'add', section, text: value('text') }).then(close)}
      cancel={close}
    >
      {name !== section && (
        <Caution>
          This item was removed while you were editing it. You can add your words as a new one.
        </Caution>
      )}
      <Field label={`New in ${capitalised(section)}`} name="text" initial={text} rows={3} required focused />
    </Form>
  );
}

interface ItemProps {
  item: FrameItem;
  name: string;
  section: Section;
  above?: FrameItem;
  editor: Editor;
}

function Item({ item, name, section, above, editor }: ItemProps) {
  const editing = editor.opened[item.id];
  const open = () => editor.open(item.id, section, item.text);
  const close = () => editor.close(item.id);
  const change = (draft: ChangeDraft) => {
    // The Brief can reload under an open form. If this item's words changed, the first save is refused as stale.
    const base = editing && editing.text !== item.text ? editing.version : editor.version;
    open();
    return editor.edit({ item_id: item.id, ...draft }, base).then(close);
  };
  return (
    <li>
      {editing ? (
        <Form
          draft={editor.keyOf(item.id)}
          submit="Save"
          does={(value) => change({ op: 'replace', text: value('text') })}
          cancel={close}
        >
          <Field label={name} name="text" initial={item.text} rows={4} required focused />
          <div class="buttons">
            {above && (
              <ActionButton
                class="quiet"
                does={() => editor.edit({ op: 'move', item_id: item.id, section, ahead_of: above.id })}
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
          <ItemText {...item} />
          <Button class="quiet" aria-label={`Edit ${name}`} onClick={open}>
            Edit
          </Button>
        </div>
      )}
    </li>
  );
}
