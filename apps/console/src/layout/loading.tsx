import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../api/refusal.js';
import { Fault } from './notices.js';

export interface Load<T> {
  value?: T;
  fault?: string;
  /** Loads again. The value stays on show, even if that fails, and so does whatever is being typed into it. */
  reload: () => void;
}

/** What was loaded for other `inputs` is never given: it could be another matter's. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Load<T> {
  const subject = useMemo(() => Symbol(), inputs);
  const [round, setRound] = useState(0);
  const [last, setLast] = useState<{ subject: symbol; value?: T; fault?: string }>();
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLast({ subject, value }),
      (error: unknown) =>
        wanted &&
        setLast((was) => ({ ...(was?.subject === subject && was), subject, fault: messageOf(error) })),
    );
    return () => void (wanted = false);
  }, [subject, round]);
  return { ...(last?.subject === subject && last), reload: () => setRound((count) => count + 1) };
}

export function Loaded<T>({ from, children }: { from: Load<T>; children: (value: T) => ComponentChildren }) {
  const { value, fault, reload } = from;
  return (
    <>
      <Fault retry={reload}>{fault}</Fault>
      {value === undefined ? !fault && <Working>Loading…</Working> : <>{children(value)}</>}
    </>
  );
}

export interface Progress {
  doing: string;
  done?: number;
  total?: number;
}

export function Working({ children }: { children: ComponentChildren }) {
  return (
    <p class="working" role="status">
      {children}
    </p>
  );
}

export function ProgressBar({ doing, done = 0, total }: Progress) {
  return (
    <div class="progress">
      <Working>{total ? `${doing}: ${done} of ${total}` : `${doing}…`}</Working>
      {total ? <progress value={done} max={total} aria-label={doing} /> : null}
    </div>
  );
}
