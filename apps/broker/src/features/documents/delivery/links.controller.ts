import { Controller, Get, Param, type StreamableFile } from '@nestjs/common';
import type { Delivery } from '#contracts';
import { DELIVERY_PATHS, notFound, Operation, SignedIn, type Caller } from '../../../platform/index.js';
import { DocumentBytes } from '../bytes/document-bytes.js';
import { fileReply } from './file-reply.js';
import { Links } from './links.js';

/** The guard refuses nobody here, since its 401 and 403 would tell denials apart. */
const OPENING = { roles: 'anyone', refusesAsNotFound: true, returns: ['application/octet-stream'] } as const;

@Controller()
export class LinksController {
  constructor(
    private readonly links: Links,
    private readonly bytes: DocumentBytes,
  ) {}

  @Get([`/v1${DELIVERY_PATHS.link}:token`, `${DELIVERY_PATHS.link}:token`])
  @Operation({ summary: "Open a document's link, with your own sign-in as the bearer token", ...OPENING })
  openLink(@Param('token') token: string, @SignedIn() caller?: Caller): Promise<StreamableFile> {
    return this.open('link', token, caller);
  }

  @Get(`${DELIVERY_PATHS.file}:token`)
  @Operation({
    summary: "Fetch a delivered file, with counsel's or the gateway's bearer token",
    gateways: true,
    ...OPENING,
  })
  fetchFile(@Param('token') token: string, @SignedIn() caller?: Caller): Promise<StreamableFile> {
    return this.open('file', token, caller);
  }

  /** Every denial is the same 404. */
  private async open(kind: Delivery['kind'], token: string, caller?: Caller): Promise<StreamableFile> {
    const document = await this.links.open(caller, kind, token);
    if (!caller || !document) throw notFound('link');
    return fileReply(document, await this.bytes.open(caller, document));
  }
}
