package db

import (
	"cmp"
	"context"
	"encoding/json"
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
	return db.runQuery(ctx, query, sortKey, func(shape queryShape, next nextRow) error { return read(shape.source(next)) })
}

// nextRow returns a row's cells as PostgreSQL writes them, valid until the next call, or io.EOF.
type nextRow func() ([][]byte, error)

// queryShape describes the rows of a user's query.
type queryShape struct {
	query      string // with nothing after its last word
	columns    []pgconn.FieldDescription
	names      []string
	moneyScale int
}

const fixTimeSpelling = `SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'`

// describeQuery also makes the transaction spell times in one way.
func describeQuery(ctx context.Context, tx pgx.Tx, query string) (shape queryShape, err error) {
	shape.query = strings.TrimRight(query, "; \t\r\n")
	if _, err := tx.Exec(ctx, fixTimeSpelling); err != nil {
		return shape, err
	}
	description, err := tx.Conn().PgConn().Prepare(ctx, "", shape.query, nil)
	if err != nil {
		return shape, fmt.Errorf("--query: %w", err)
	}
	shape.columns = slices.Clone(description.Fields)
	for _, column := range shape.columns {
		shape.names = append(shape.names, column.Name)
	}
	shape.moneyScale, err = one[int](ctx, tx, `SELECT scale(0::money::numeric)`)
	return shape, err
}

func (db *DB) runQuery(ctx context.Context, query string, sortKey *string, read func(queryShape, nextRow) error) error {
	return pgx.BeginTxFunc(ctx, db.pool, pgx.TxOptions{AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) error {
		shape, err := describeQuery(ctx, tx, query)
		if err != nil {
			return err
		}
		if query = shape.withJSONB(); sortKey != nil && len(shape.columns) > 0 && !ordersItself(shape.query) {
			query = ordered(query, shape.columns, shape.names, *sortKey)
		}
		// Text results, so that a type unknown to pgx is still a cell.
		rows, _ := tx.Query(ctx, query, pgx.QueryExecModeExec)
		defer rows.Close()
		return read(shape, func() ([][]byte, error) {
			if !rows.Next() {
				return nil, cmp.Or(rows.Err(), io.EOF)
			}
			return rows.RawValues(), nil
		})
	})
}

// withJSONB returns the query with its json columns as jsonb, which is how predict_row gets them from to_jsonb.
func (shape queryShape) withJSONB() string {
	var aliases, cells []string
	for i, column := range shape.columns {
		alias := fmt.Sprint("c", i+1)
		if aliases, cells = append(aliases, alias), append(cells, alias); column.DataTypeOID == pgtype.JSONOID {
			cells[i] += "::jsonb"
		}
	}
	if slices.Equal(aliases, cells) {
		return shape.query
	}
	return fmt.Sprintf("SELECT %s FROM (\n%s\n) q(%s)", strings.Join(cells, ", "), shape.query, strings.Join(aliases, ", "))
}

func (shape queryShape) source(next nextRow) *dataset.Source {
	cells := make([]any, len(shape.columns))
	source := dataset.FromRows("the query", slices.Clone(shape.names), func() ([]any, error) {
		row, err := next()
		for i, text := range row {
			cells[i] = cell(shape.columns[i].DataTypeOID, text)
		}
		return cells, err
	})
	for i, column := range shape.columns {
		if column.DataTypeOID == moneyOID {
			source.SetMoney(i, shape.moneyScale)
		}
	}
	return source
}

// moneyOID is the type money, which pgx has no name for.
const moneyOID = 790

func cell(oid uint32, text []byte) any {
	switch {
	case text == nil:
		return nil
	case oid == pgtype.BoolOID:
		return text[0] == 't'
	case oid == pgtype.JSONOID || oid == pgtype.JSONBOID:
		// A string gives its content, and null is missing. Any other value is its JSON.
		var content any
		if (text[0] == '"' || text[0] == 'n') && json.Unmarshal(text, &content) == nil {
			return content
		}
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
