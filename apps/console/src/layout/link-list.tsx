import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Loaded, useGet } from './loading.js';
import { Button } from './notices.js';

interface Entry {
  id: string;
  href: string;
  title: string;
  note: string;
}

interface LinkListProps<Page> {
  route: string;
  entriesOf: (page: Page) => Entry[];
  none: string;
  current?: string;
  before?: number;
}

/** A button that gives way to its children, which load nothing until then. */
export function OnRequest({ label, children }: { label: string; children: ComponentChildren }) {
  const [wanted, setWanted] = useState(false);
  if (wanted) return <>{children}</>;
  return <Button onClick={() => setWanted(true)}>{label}</Button>;
}

/** A list of links that is read from the latest back, a page at a time. */
export function LinkList<Page extends { earlier: number | null }>(props: LinkListProps<Page>) {
  const { route, entriesOf, none, current, before } = props;
  const { value, ...load } = useGet<Page>(route, { query: { before } });
  return (
    <Loaded from={{ ...load, value: value && { entries: entriesOf(value), earlier: value.earlier } }}>
      {({ entries, earlier }) => (
        <>
          {entries.length > 0 ? (
            <ul class="ledger">
              {entries.map(({ id, href, title, note }) => (
                <li key={id}>
                  <a class="entry" href={href} aria-current={id === current}>
                    <span class="opening">{title}</span>
                    <small>{note}</small>
                  </a>
                </li>
              ))}
            </ul>
          ) : (
            before === undefined && <p class="aside">{none}</p>
          )}
          {earlier !== null && (
            <OnRequest label="Look further back">
              <LinkList {...props} before={earlier} />
            </OnRequest>
          )}
        </>
      )}
    </Loaded>
  );
}
