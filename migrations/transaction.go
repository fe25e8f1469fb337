package migrations

import "github.com/jackc/pgx/v5"

// LocalSettings is the first statement of each of our transactions. It lifts the time limits that
// a server may set for its applications, since an import, a checkpoint or a deletion takes as long
// as its data needs, and it keeps numbers exact in text and JSON.
//
// The settings end with the transaction, so a pooler cannot hand them to another client.
// current_setting is null for transaction_timeout before PostgreSQL 17.
const LocalSettings = `SELECT count(set_config(name, value, true)) FROM (VALUES
	('statement_timeout', '0'), ('lock_timeout', '0'), ('idle_in_transaction_session_timeout', '0'), ('transaction_timeout', '0'),
	('extra_float_digits', '3')) wanted(name, value)
WHERE current_setting(name, true) <> value`

// SetSyntax makes the server read our SQL as it is written, whatever its defaults are. These
// settings must hold before a statement is parsed, and poolers keep both for each client.
func SetSyntax(config *pgx.ConnConfig) {
	config.RuntimeParams["client_encoding"] = "UTF8"
	config.RuntimeParams["standard_conforming_strings"] = "on"
}
