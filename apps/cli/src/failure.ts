/** Work that could not be done, for a reason that the user can act on. It ends the command with exit 1. */
export class Failure extends Error {
  override readonly name = 'Failure';
  readonly exitCode: number = 1;
}

/** A command that was called wrongly. */
export class WrongCall extends Failure {
  override readonly exitCode = 2;
}

/** Some of Node's network errors have a code and no message. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.message || ((error as NodeJS.ErrnoException).code ?? error.name);
}
