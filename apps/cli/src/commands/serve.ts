import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Argument, type Command } from 'commander';
import { SERVICES, type Service } from '#contracts';
import { SETTINGS, type Setting } from '#platform/service/settings';
import { givenSettings, loadEnvironment, SETTING_NAMES } from '#stack/environment';
import { succeedOnInterrupt } from '../exit.js';
import { RUNNING_FLAGS } from '#platform/node-flags';
import { serviceEntry } from '#stack/service-launch';

/** Turns this process into the service, which keeps only the settings that are its own. */
async function runAsService(service: Service): Promise<never> {
  const environment = { ...loadEnvironment() };
  for (const name of SETTING_NAMES) {
    const own = (SETTINGS[name] as Setting<unknown>).services.includes(service);
    for (const key of [name, `${name}_FILE`]) {
      if (own && environment[key] !== undefined) process.env[key] = environment[key];
      else Reflect.deleteProperty(process.env, key);
    }
  }
  for (const flag of RUNNING_FLAGS) setFlagsFromString(flag);
  // A command exits at once on these signals, but a service must finish its work first.
  for (const signal of ['SIGINT', 'SIGTERM']) process.removeAllListeners(signal);
  await import(pathToFileURL(serviceEntry(service)).href);
  return new Promise(() => undefined);
}

export function define(command: Command): void {
  command
    .description('run one service against your own Postgres and NATS, until SIGTERM')
    .addArgument(
      new Argument('<service>', '`streams` brings back lost streams').choices([...SERVICES, 'streams']),
    )
    .action(async (service: Service | 'streams') => {
      if (service !== 'streams') return runAsService(service);
      succeedOnInterrupt();
      const { keepStreamsForever } = await import('../deployment/streams.js');
      return keepStreamsForever(givenSettings(loadEnvironment()));
    });
}
