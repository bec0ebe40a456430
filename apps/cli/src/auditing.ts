import type { AuditResult, AuditRow, TurnCompleted, Unavailable } from '#contracts';
import { Failure } from './failure.js';
import type { Session } from './session.js';
import { runTurn } from './turn.js';

/** Audits a text through the running stack. An audit that gives no rows did not run, and is a `Failure`. */
export async function audit(
  session: Session,
  text: string,
  matter_id: string,
): Promise<TurnCompleted & { rows: AuditRow[] }> {
  const turn = await runTurn(session, { text: `/audit ${text}`, matter_id });
  const finding = turn.findings.find(({ tool }) => tool === 'citation_audit');
  const result = finding?.result as AuditResult | Unavailable | undefined;
  if (result && 'rows' in result) return { ...turn, rows: result.rows };
  throw new Failure(`Nothing was checked. ${result?.reason ?? turn.body}`);
}
