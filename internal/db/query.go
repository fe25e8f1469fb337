package db

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"

	"perceptrail/internal/dataset"
)

// ReadQuery runs a user's query, read-only, and hands its rows to read. Unless
// the query orders them itself they come in the order of the key column, which
// is given by name or number, and then of the other columns; so the same rows
// always make the same dataset.
func (db *DB) ReadQuery(ctx context.Context, query, key string, read func(*dataset.Source) error) error {
	return db.readQuery(ctx, query, &key, read)
}

// ReadQueryUnsorted is ReadQuery with the rows in the order in which the query gives them.
func (db *DB) ReadQueryUnsorted(ctx context.Context, query string, read func(*dataset.Source) error) error {
	return db.readQuery(ctx, query, nil, read)
}

func (db *DB) readQuery(ctx context.Context, query string, sortKey *string, read func(*dataset.Source) error) error {
	query = strings.TrimRight(query, "; \t\r\n")
	return pgx.BeginTxFunc(ctx, db.pool, pgx.TxOptions{AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'`); err != nil {
			return err
		}
		description, err := tx.Conn().PgConn().Prepare(ctx, "", query, nil)
		if err != nil {
			return fmt.Errorf("--query: %w", err)
		}
		columns := slices.Clone(description.Fields)
		names := make([]string, len(columns))
		for i, column := range columns {
			names[i] = column.Name
		}
		if sortKey != nil && len(columns) > 0 && !ordersItself(query) {
			query = ordered(query, columns, names, *sortKey)
		}
		var moneyScale int
		if err := tx.QueryRow(ctx, `SELECT scale(0::money::numeric)`).Scan(&moneyScale); err != nil {
			return err
		}
		// Text results, so that a type unknown to pgx is still a cell.
		rows, _ := tx.Query(ctx, query, pgx.QueryExecModeExec)
		defer rows.Close()
		cells := make([]any, len(columns))
		source := dataset.FromRows("the query", names, func() ([]any, error) {
			if !rows.Next() {
				if rows.Err() != nil {
					return nil, rows.Err()
				}
				return nil, io.EOF
			}
			for i, text := range rows.RawValues() {
				cells[i] = cell(columns[i].DataTypeOID, text)
			}
			return cells, nil
		})
		for i, column := range columns {
			if column.DataTypeOID == moneyOID {
				source.SetMoney(i, moneyScale)
			}
		}
		return read(source)
	})
}

// moneyOID is the type money, which pgx has no name for.
const moneyOID = 790

func cell(oid uint32, text []byte) any {
	switch {
	case text == nil:
		return nil
	case oid == pgtype.BoolOID:
		return text[0] == 't'
	case oid == pgtype.DateOID || oid == pgtype.TimestampOID || oid == pgtype.TimestamptzOID:
		for _, layout := range []string{time.DateOnly, time.DateTime, time.DateTime + "-07"} {
			if t, err := time.Parse(layout, string(text)); err == nil {
				return t
			}
		}
	}
	return string(text)
}

// ordered wraps a query so that its rows have one order in every database.
func ordered(query string, columns []pgconn.FieldDescription, names []string, key string) string {
	numeric := []uint32{pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID, pgtype.Float4OID, pgtype.Float8OID, pgtype.NumericOID}
	var aliases, keys []string
	for i, column := range columns {
		alias := fmt.Sprint("c", i+1)
		aliases = append(aliases, alias)
		if !slices.Contains(numeric, column.DataTypeOID) {
			alias += `::text COLLATE "C"`
		}
		keys = append(keys, alias)
	}
	first := dataset.FindColumn(names, key)
	if key == "" {
		first = slices.IndexFunc(names, dataset.IsKeyName)
	}
	if first >= 0 {
		keys = slices.Insert(keys, 0, keys[first])
	}
	return fmt.Sprintf("SELECT * FROM (\n%s\n) q(%s) ORDER BY %s", query, strings.Join(aliases, ", "), strings.Join(keys, ", "))
}
