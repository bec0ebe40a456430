/** SQLSTATE classes for connections, rollbacks, resources and shutdowns, and the socket's own errors. */
const PASSING_CODE =
  /^(?:08|40|53|57P|25006|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|EAI_AGAIN|ENOTFOUND)/;
/** `pg` gives these no code. */
const PASSING_MESSAGE = /^Connection terminated|^timeout exceeded when trying to connect|is not queryable$/;

/** Whether the same work may succeed once Postgres is back. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    PASSING_CODE.test((error as NodeJS.ErrnoException).code ?? '') || PASSING_MESSAGE.test(error.message)
  );
}

export const DATABASE_AWAY = 'Vani cannot reach its database just now. Try again shortly.';
