import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { breakingChanges } from './compatibility.js';
import type { Contracts } from './surface.js';

const PUBLISHED = { openapi: 'docs/openapi.json', asyncapi: 'docs/asyncapi.json' } as const;
const RELEASED = 'api/released.json';

type Published = Pick<Contracts, keyof typeof PUBLISHED>;

const textOf = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

/** The committed documents of one checkout, and its record of what has been released. */
export class ContractFiles {
  constructor(private readonly root: string) {}

  publish(current: Published): void {
    for (const [path, text] of this.published(current)) this.write(path, text);
  }

  release(current: Contracts): void {
    this.publish(current);
    this.write(RELEASED, textOf(current));
  }

  /** Nothing, if the documents are fresh and no released client would break. */
  faults(current: Contracts): string[] {
    const stale = this.published(current).filter(([path, text]) => this.read(path) !== text);
    const released = this.read(RELEASED);
    return [
      ...stale.map(([path]) => `${path} is stale. Run \`npm run contracts\`.`),
      ...(released
        ? breakingChanges(JSON.parse(released) as Contracts, current)
        : [`${RELEASED} is missing.`]),
    ];
  }

  private published(current: Published): [string, string][] {
    return (['openapi', 'asyncapi'] as const).map((name) => [PUBLISHED[name], textOf(current[name])]);
  }

  private read(path: string): string | undefined {
    const file = join(this.root, path);
    return existsSync(file) ? readFileSync(file, 'utf8').replaceAll('\r\n', '\n') : undefined;
  }

  private write(path: string, text: string): void {
    const file = join(this.root, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}
