/** Work that could not be done, for a reason that the user can act on. It ends the command with exit 1. */
export class Failure extends Error {
  override readonly name = 'Failure';
  readonly exitCode: number = 1;
}

/** A command that was called wrongly. */
export class WrongCall extends Failure {
  override readonly exitCode = 2;
}

const FILE_TROUBLES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** A file error in words, without its path. */
function fileTrouble(error: unknown): string | undefined {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return message.startsWith(`${code}:`) ? FILE_TROUBLES[code] : undefined;
}

/** Some of Node's network errors have a code and no message. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code, path } = error as NodeJS.ErrnoException;
  const trouble = fileTrouble(error);
  if (trouble) return path ? `${trouble} (${path})` : trouble;
  return error.message || (code ?? error.name);
}

/** Says which server a failure came from. */
export async function using<T>(server: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw new Failure(`${server} cannot be used: ${reasonOf(cause)}`, { cause });
  }
}

export function unreadableFile(name: string, error: unknown): Failure {
  return new Failure(`${name} cannot be read: ${fileTrouble(error) ?? reasonOf(error)}.`);
}
