import { InvalidArgumentError, Option } from 'commander';

export function matterOption(
  about = 'the matter, by its reference; without it, your scratch matter',
): Option {
  return new Option('--matter <ref>', about);
}

export function uuid(value: string): string {
  const id = value.trim().toLowerCase();
  if (!/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(id))
    throw new InvalidArgumentError('It must be a UUID.');
  return id;
}
