import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { REPORT_FORMATS, reportFormatOf, writeReport, type Audit } from '#reports';
import { Failure, reasonOf, WrongCall } from './failure.js';

/** Checks `--out` before anything is paid for, and gives the way to write it. */
export async function reportFile(path: string, audited: string): Promise<(audit: Audit) => Promise<void>> {
  const format = reportFormatOf(path);
  if (!format) throw new WrongCall(`--out must end in one of: .${Object.keys(REPORT_FORMATS).join(', .')}.`);
  const [target, source] = await Promise.all(
    [path, audited].map((file) => stat(file).catch(() => undefined)),
  );
  if (target && target.ino === source?.ino && target.dev === source.dev)
    throw new WrongCall('--out names the file that is being audited. Give the report another name.');
  if (target?.isDirectory()) throw new WrongCall(`--out names a folder. Give the report a file's name.`);
  const refuse = (error: unknown) => {
    throw new Failure(`The report cannot be written to ${path}: ${reasonOf(error)}`);
  };
  await access(target ? path : dirname(path), constants.W_OK).catch(refuse);
  return async (audit) => writeFile(path, await writeReport(format, audit), { mode: 0o600 }).catch(refuse);
}
