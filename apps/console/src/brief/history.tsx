import type { FrameHistory, FrameVersion } from '#contracts';
import { counted } from '#turns/markdown';
import { get, send } from '../api/http.js';
import { ActionButton } from '../layout/actions.js';
import { Loaded, useLoad } from '../layout/loading.js';
import { Empty } from '../layout/notices.js';
import { spelledMoment } from '../text/figures.js';
import { Diff } from './item.js';

const DEEDS: Record<FrameVersion['kind'], (version: FrameVersion) => string> = {
  approved: () => 'approved Vega’s proposal',
  edited: () => 'edited the Brief',
  restored: ({ restored_version }) => `restored version ${restored_version}`,
};

export function History({
  route,
  current,
  onChange,
}: {
  route: string;
  current: number;
  onChange: () => void;
}) {
  const history = useLoad(() => get<FrameHistory>(`${route}/history`), [route, current]);
  const restore = (frame_version: number) =>
    send('POST', `${route}/restore`, { base_frame_version: current, frame_version }).finally(onChange);
  if (current === 0) return <Empty title="The Brief has no history yet" />;
  return (
    <Loaded from={history}>
      {({ versions }) =>
        versions.toReversed().map((version) => (
          <section key={version.frame_version} class="brief-section">
            <div class="page-head">
              <h3>Version {version.frame_version}</h3>
              {version.frame_version < current && (
                <ActionButton
                  class="quiet"
                  confirm={`Bring back version ${version.frame_version}? The later versions stay in the history.`}
                  does={() => restore(version.frame_version)}
                >
                  Restore version {version.frame_version}
                </ActionButton>
              )}
            </div>
            <p>
              {version.by} {DEEDS[version.kind](version)}, {spelledMoment(version.at)}.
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
