import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { get } from '../api/http.js';
import { Refusal } from '../api/refusal.js';
import { Empty } from '../layout/index.js';
import { session } from '../sign-in/session.js';
import { forget } from '../state/forget.js';
import { useListener } from './address.js';

const LOOK_EVERY_MS = 3000;

/** Shows a matter's page only while the user is on the matter. An outage clears nothing. */
export function WhileOnMatter({ id, children }: { id: string; children: ComponentChildren }) {
  const [closed, setClosed] = useState(false);
  const look = () => {
    if (document.hidden || session.lapsed) return;
    get(`/v1/matters/${id}/members`).then(
      () => setClosed(false),
      (error: unknown) => error instanceof Refusal && error.status === 404 && setClosed(true),
    );
  };
  useListener(document, 'visibilitychange', look);
  useEffect(() => {
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [id]);
  useEffect(() => void (closed && forget(id)), [closed]);
  if (!closed) return <>{children}</>;
  return (
    <div class="page" role="alert">
      <Empty title="You are not on this matter">A colleague who is on it can add you.</Empty>
    </div>
  );
}
