import { createInterface } from 'node:readline';

/** A message for each line. One that ends in a backslash goes on in the next. */
export async function* pipedMessages(input: NodeJS.ReadableStream): AsyncGenerator<string, void> {
  let begun = '';
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    if (line.endsWith('\\')) begun += `${line.slice(0, -1)}\n`;
    else {
      yield begun + line;
      begun = '';
    }
  }
  if (begun) yield begun;
}
