from contextlib import closing

from tableside.storage.models import TABLES
from tableside.storage.opening import locate, migrate


def layout(db):
    """What the database itself says of its tables."""
    described = {}
    for table in set(db.get_tables()) - {"schema_migration"}:
        columns = [(one.name, one.data_type, one.null, one.primary_key) for one in db.get_columns(table)]
        # The primary key's own index is left out: SQLite needs none for a table that is kept in its order.
        key = db.get_primary_keys(table)
        indexes = sorted((one.columns, one.unique) for one in db.get_indexes(table) if one.columns != key)
        if db.param == "?":
            references = f"SELECT * FROM pragma_foreign_key_list('{table}')"
        else:
            references = (
                f"SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid = '{table}'::regclass"
            )
        described[table] = columns, indexes, sorted(db.execute_sql(references))
    return described


def test_the_models_make_the_tables_that_the_migrations_make(tmp_path, database):
    with closing(migrate(locate(tmp_path, database))) as connection, connection.db.bind_ctx(TABLES):
        db = connection.db
        migrated = layout(db)
        db.drop_tables(TABLES)
        db.create_tables(TABLES)
        assert layout(db) == migrated
        assert set(migrated) == {table._meta.table_name for table in TABLES}
