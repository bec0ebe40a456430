import { Controller, Get } from '@nestjs/common';
import { AuditList, Conversation, ConversationList, HistoryQuery, StoredAudit, StoredTurn } from '#contracts';
import { oneLine } from '#contracts/wording';
import { Database, type Sql } from '#platform/database';
import {
  Id,
  InMatter,
  Input,
  Operation,
  SignedIn,
  type Caller,
  type MatterCaller,
} from '../../platform/index.js';
import { drewOnRestricted, turnsWithheld } from '../documents/index.js';
import { readMatter } from '../matters/index.js';
import { Announcer } from './announcer.js';
import {
  listAudits,
  listConversations,
  listTurns,
  readAudit,
  readConversation,
  readTurn,
  type TurnRow,
} from './history.repository.js';

/** Counsel's message may itself quote the document, as a search for a phrase does. */
const WITHHELD = '(Withheld with a restricted document)';

/** Counsel's own conversations. Of a colleague's on the same matter, only the audits are shown. */
@Controller('v1')
export class HistoryController {
  constructor(
    private readonly database: Database,
    private readonly announcer: Announcer,
  ) {}

  @Get('matters/:matter_id/conversations')
  @Operation({ summary: 'Your conversations in a matter', query: HistoryQuery, returns: ConversationList })
  async list(@InMatter() caller: MatterCaller, @Input() query: HistoryQuery): Promise<ConversationList> {
    const { rows, earlier } = await this.titled(caller, (sql) =>
      listConversations(sql, caller.matter_id, query),
    );
    const conversations = rows.map(({ turn_id, ...row }) => ({
      ...row,
      started_at: row.started_at.toISOString(),
      updated_at: row.updated_at.toISOString(),
    }));
    return { conversations, earlier };
  }

  @Get('matters/:matter_id/audits')
  @Operation({
    summary: "The `/audit` turns of all a matter's members",
    query: HistoryQuery,
    returns: AuditList,
  })
  async audits(@InMatter() caller: MatterCaller, @Input() query: HistoryQuery): Promise<AuditList> {
    const { rows, earlier } = await this.titled(caller, (sql) => listAudits(sql, caller.matter_id, query));
    return { audits: rows.map((row) => ({ ...row, accepted_at: row.accepted_at.toISOString() })), earlier };
  }

  @Get('matters/:matter_id/audits/:turn_id')
  @Operation({ summary: "A colleague's `/audit` turn, or any of your own", returns: StoredAudit })
  async audit(@InMatter() caller: MatterCaller, @Id('turn_id') id: string): Promise<StoredAudit> {
    const row = await this.database.as(caller, (sql) => readAudit(sql, caller.firm_id, caller.matter_id, id));
    // It is read with the reader's rights, and the log names the reader.
    const turn = await this.stored({ ...row, user_id: caller.user_id });
    return { ...turn, user_id: row.user_id, asked_by: row.asked_by };
  }

  @Get('conversations/:conversation_id')
  @Operation({
    summary: 'The latest turns of one of your conversations, with their outcomes',
    query: HistoryQuery,
    returns: Conversation,
  })
  async conversation(
    @SignedIn() caller: Caller,
    @Id('conversation_id') id: string,
    @Input() query: HistoryQuery,
  ): Promise<Conversation> {
    const { matter_id, rows, earlier } = await this.database.as(caller, async (sql) => ({
      ...(await readConversation(sql, caller.firm_id, id)),
      ...(await listTurns(sql, caller.firm_id, id, query)),
    }));
    const turns: StoredTurn[] = [];
    for (const row of rows.reverse()) turns.push(await this.stored(row));
    return { conversation_id: id, matter_id, turns, earlier };
  }

  @Get('turns/:turn_id')
  @Operation({ summary: 'One of your turns, with its outcome', returns: StoredTurn })
  async turn(@SignedIn() caller: Caller, @Id('turn_id') id: string): Promise<StoredTurn> {
    return this.stored(await this.database.as(caller, (sql) => readTurn(sql, caller.firm_id, id)));
  }

  /** A page of one of the matter's lists, in which each row is titled by a turn's message. */
  private async titled<Row extends { turn_id: string; title: string }>(
    caller: MatterCaller,
    list: (sql: Sql) => Promise<{ rows: Row[]; earlier: number | null }>,
  ) {
    const { rows, earlier } = await this.database.as(caller, async (sql) => {
      await readMatter(sql, caller.matter_id);
      return list(sql);
    });
    const ids = rows.map(({ turn_id }) => turn_id);
    const withheld = await turnsWithheld(this.database.reader(caller), caller.matter_id, ids);
    const titleOf = ({ turn_id, title }: Row) => (withheld.has(turn_id) ? WITHHELD : oneLine(title));
    return { rows: rows.map((row) => ({ ...row, title: titleOf(row) })), earlier };
  }

  private async stored({ text, attachments, ending, ...turn }: TurnRow): Promise<StoredTurn> {
    const { id: turn_id, conversation_id, matter_id, channel } = turn;
    const accepted_at = turn.accepted_at.toISOString();
    // Counsel is signed in here, so the answer is shown as on the panel, whatever its first channel.
    const outcome = ending && (await this.announcer.outcomeOf({ ...turn, channel: 'panel' }, ending, 'read'));
    if (await drewOnRestricted(this.database.reader(turn), matter_id, turn_id)) text = WITHHELD;
    return { turn_id, conversation_id, matter_id, channel, text, attachments, accepted_at, outcome };
  }
}
