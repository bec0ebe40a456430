import { SqlMigration } from '#platform/database';

/** A text can make a record, or add to one. What the lists of titles alone say of it is kept, to go back to. */
export class TextRemoval1798560120000 extends SqlMigration {
  protected readonly sql = `
    create table index_listings (
      judgment int primary key references index_judgments on delete cascade,
      -- Null while no list has the record.
      listed jsonb
    );
    call force_row_security('index_listings');
  `;
}
