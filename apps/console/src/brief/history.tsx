import type { Brief, FrameHistory, FrameVersion } from '#contracts';
import { SECTIONS } from '#contracts/sections';
import { capitalised, counted } from '#turns/markdown';
import { get, send } from '../api/http.js';
import { ActionButton, Caution, Empty, Loaded, useGet, useLoad } from '../layout/index.js';
import { hrefTo } from '../shell/address.js';
import { spelledMoment } from '../text/figures.js';
import { Diff, ItemText } from './item.js';

const WHAT_WAS_DONE: Record<FrameVersion['kind'], (version: FrameVersion) => string> = {
  approved: () => 'approved Vega’s proposal',
  edited: () => 'edited the Brief',
  restored: ({ restored_version }) => `restored version ${restored_version}`,
};

/** An earlier version, whole and not to be edited. */
export function EarlierVersion({ matterId, version }: { matterId: string; version: string }) {
  const query = { frame_version: version };
  const brief = useGet<Brief>(`/v1/matters/${matterId}/brief`, { query, once: true });
  return (
    <Loaded from={brief}>
      {({ frame_version, sections }) => (
        <>
          <Caution>You are reading version {frame_version}. Nothing has been restored.</Caution>
          {SECTIONS.filter((section) => sections[section].length > 0).map((section) => (
            <section class="brief-section" aria-label={capitalised(section)}>
              <h3>{capitalised(section)}</h3>
              <ol>
                {sections[section].map((item) => (
                  <li>
                    <ItemText {...item} />
                  </li>
                ))}
              </ol>
            </section>
          ))}
        </>
      )}
    </Loaded>
  );
}

export function History({ matterId, current }: { matterId: string; current: number }) {
  const route = `/v1/matters/${matterId}/brief`;
  const history = useLoad(() => get<FrameHistory>(`${route}/history`), [route, current]);
  const restore = (frame_version: number) =>
    send('POST', `${route}/restore`, { base_frame_version: current, frame_version });
  if (current === 0) return <Empty title="The Brief has no history yet" />;
  return (
    <Loaded from={history}>
      {({ versions }) =>
        versions.toReversed().map((version) => (
          <section key={version.frame_version} class="brief-section">
            <div class="page-head">
              <h3>Version {version.frame_version}</h3>
              {version.frame_version < current && (
                <div class="buttons">
                  <a
                    class="button quiet"
                    href={hrefTo(['matters', matterId, 'brief', 'history', version.frame_version])}
                  >
                    Read version {version.frame_version}
                  </a>
                  <ActionButton
                    class="quiet"
                    confirm={`Bring back version ${version.frame_version}? The later versions stay in the history.`}
                    does={() => restore(version.frame_version)}
                  >
                    Restore version {version.frame_version}
                  </ActionButton>
                </div>
              )}
            </div>
            <p>
              {version.by} {WHAT_WAS_DONE[version.kind](version)}, {spelledMoment(version.at)}.
            </p>
            <details open={version.frame_version === current}>
              <summary>{counted(version.changes.length, 'change')}</summary>
              {version.changes.map((change) => (
                <div class="change">
                  <strong>{change.summary}</strong>
                  <Diff change={change} />
                </div>
              ))}
            </details>
          </section>
        ))
      }
    </Loaded>
  );
}
