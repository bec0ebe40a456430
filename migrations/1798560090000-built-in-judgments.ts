import pg from 'pg';
import type { QueryRunner } from 'typeorm';
import { SqlMigration, sqlOf } from '#platform/database';

/** Merges the built-in table into the index, so what was synced or imported keeps its id and gains citations. */
export class BuiltInJudgments1798560090000 extends SqlMigration {
  protected readonly sql = '';

  override async up(runner: QueryRunner): Promise<void> {
    await super.up(runner);
    const { addJudgments, builtInJudgments } = await import('#local-index');
    const client = (await runner.connect()) as pg.Client;
    // The index compares days as text, and TypeORM's connection would give them as instants.
    client.setTypeParser(pg.types.builtins.DATE, String);
    const sql = sqlOf(
      async (statement, values = []) => (await client.query<object>(statement, [...values])).rows,
    );
    await addJudgments(sql, builtInJudgments());
  }
}
