"""The database: sessions, their logs, tokens and decks. It knows no game, and only it uses peewee."""
