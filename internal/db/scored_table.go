package db

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"

	"perceptrail/internal/phrase"
)

// ScoredColumns are those of a table of predictions, after its key.
var ScoredColumns = []string{"prediction", "probability", "job_id"}

// A QueryColumn is a column of a user's query.
type QueryColumn struct {
	Name string
	Type CellType
}

// CellType says what the values of a column are, as far as that matters to an exported expression.
type CellType int

// The CellTypes.
const (
	OtherCells CellType = iota
	TextCells
	BooleanCells
	IntegerCells
	NumberCells // double precision or numeric
	RealCells
)

var cellTypes = map[uint32]CellType{
	pgtype.TextOID: TextCells, pgtype.VarcharOID: TextCells, pgtype.BoolOID: BooleanCells, pgtype.Int2OID: IntegerCells, pgtype.Int4OID: IntegerCells,
	pgtype.Int8OID: IntegerCells, pgtype.Float8OID: NumberCells, pgtype.NumericOID: NumberCells, pgtype.Float4OID: RealCells,
}

// QueryColumns returns the columns of a user's query, without running it.
func (db *DB) QueryColumns(ctx context.Context, query string) (columns []QueryColumn, err error) {
	err = pgx.BeginTxFunc(ctx, db.pool, pgx.TxOptions{AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) error {
		shape, err := describeQuery(ctx, tx, query)
		for _, c := range shape.columns {
			columns = append(columns, QueryColumn{c.Name, cellTypes[c.DataTypeOID]})
		}
		return err
	})
	return columns, err
}

// A Scoring adds a model's predictions for the rows of a query to a table, which it creates if need be.
type Scoring struct {
	Job     int64
	Query   string
	Table   string // as SQL names it
	Key     int    // the query's column, from 0, or −1 for none
	KeyName string // in the table
}

// Scored says what a Scoring did.
type Scored struct {
	Table      string
	Rows       int64
	Created    bool
	InDatabase bool
}

func (s *Scoring) columns() string {
	if s.Key < 0 {
		return strings.Join(ScoredColumns, ", ")
	}
	return phrase.SQLIdentifier(s.KeyName) + ", " + strings.Join(ScoredColumns, ", ")
}

// findTable resolves the table's name, and makes another Scoring that would create it wait.
func (s *Scoring) findTable(ctx context.Context, tx pgx.Tx) (scored Scored, err error) {
	var schema string
	err = tx.QueryRow(ctx, `
		SELECT (SELECT string_agg(quote_ident(part), '.' ORDER BY n) FROM unnest(parts) WITH ORDINALITY p(part, n)), coalesce(parts[cardinality(parts) - 1], current_schema(), '')
		FROM parse_ident($1) parts`, s.Table).Scan(&scored.Table, &schema)
	if err != nil {
		return scored, fmt.Errorf("--into: %w", err)
	}
	if schema == "perceptron" || schema == "perceptron_queue" || strings.HasPrefix(schema, "pg_temp") {
		return scored, &Error{"--into cannot write to the schema " + schema, "name a schema of your own, as in public.scores"}
	}
	const missing = `SELECT to_regclass($1) IS NULL`
	if scored.Created, err = one[bool](ctx, tx, missing, scored.Table); err != nil || !scored.Created {
		return scored, err
	}
	_, err = tx.Exec(ctx, `SELECT pg_advisory_xact_lock(hashtextextended('perceptron table ' || $1, 0))`, schema+strings.TrimPrefix(scored.Table, schema+"."))
	if err == nil {
		// Only a lock on a relation makes the session forget that it found no such table.
		scored.Created, err = one[bool](ctx, tx, missing+` FROM perceptron.code`, scored.Table)
	}
	return scored, err
}

// ErrNotScored says that the server could not work out some prediction, and that nothing was written.
var ErrNotScored = errors.New("the database could not score the rows")

// thenReadOnly ends a statement that may write, but whose query may not. The server checks the
// statement's own writing when it starts, and works out an offset before it asks for any row.
const thenReadOnly = ` OFFSET CASE WHEN pg_catalog.set_config('transaction_read_only', 'on', true) IS NOT NULL THEN 0 END`

// runWithQueryReadOnly runs a statement that ends in a SELECT. The user's query within it may not write.
func runWithQueryReadOnly(ctx context.Context, tx pgx.Tx, statement, query string) (pgconn.CommandTag, error) {
	run := func(sql string) *pgconn.Result {
		return tx.Conn().PgConn().ExecParams(ctx, sql, nil, nil, nil, nil).Read()
	}
	var last *pgconn.Result
	for _, step := range []string{
		`SET LOCAL jit = off`, // Compiling a long expression takes longer than running it.
		// A trial finds what would write before any row is asked for, such as FOR UPDATE.
		`SAVEPOINT trial`, `SET TRANSACTION READ ONLY`, "SELECT * FROM (\n" + query + "\n) q LIMIT 0", `ROLLBACK TO trial`, `RELEASE trial`,
		`EXPLAIN (FORMAT JSON) ` + statement,
	} {
		if last = run(step); last.Err != nil {
			return last.CommandTag, last.Err
		}
	}
	// The server lets no function write in a parallel plan. thenReadOnly would rule that plan out, and cost two fifths of the time (bench/run scoring).
	if !bytes.Contains(last.Rows[0][0], []byte(`"Node Type": "Gather`)) {
		statement += thenReadOnly
	}
	last = run(statement)
	return last.CommandTag, last.Err
}

// ScoreInDatabase runs a Scoring as one statement, in which the user's query is read-only. predictions
// turns that query into one for the key, if there is one, the prediction and the probability.
func (db *DB) ScoreInDatabase(ctx context.Context, s *Scoring, predictions func(query string) string) (scored Scored, err error) {
	err = db.transact(ctx, func(tx pgx.Tx) error {
		shape, err := describeQuery(ctx, tx, s.Query)
		if err != nil {
			return err
		}
		if scored, err = s.findTable(ctx, tx); err != nil {
			return err
		}
		statement := "INSERT INTO %s (%s)"
		if scored.Created {
			statement = "CREATE TABLE %s (%s) AS"
		}
		statement = fmt.Sprintf(statement+" SELECT *, %d::bigint FROM (%s) predictions", scored.Table, s.columns(), s.Job, predictions(shape.query))
		tag, err := runWithQueryReadOnly(ctx, tx, statement, shape.query)
		scored.Rows, scored.InDatabase = tag.RowsAffected(), true
		// A bad value; a query that cannot be a subquery; an expression past the server's limits.
		if state := code(err); state != "" && (slices.Contains([]string{"22", "0A", "54"}, state[:2]) || state == syntaxError) {
			return ErrNotScored
		}
		return s.explain(scored, err)
	})
	if code(err) == readOnlyTransaction {
		// Either the query writes, or the table's defaults or triggers do, which CopyScores allows.
		return scored, ErrNotScored
	}
	return scored, err
}

// AddPrediction takes the prediction for the row of a query with that number, from 1. Numbers must ascend.
type AddPrediction func(row int64, prediction string, probability *float64) error

// CopyScores runs a Scoring with the predictions that predict makes for the rows of a spool.
func (db *DB) CopyScores(ctx context.Context, s *Scoring, rows *QuerySpool, predict func(AddPrediction) error) (scored Scored, err error) {
	err = db.transact(ctx, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, fixTimeSpelling); err != nil {
			return err
		}
		if scored, err = s.findTable(ctx, tx); err == nil && scored.Created {
			err = s.createTable(ctx, tx, scored.Table, rows.shape)
		}
		if err != nil {
			return err
		}
		reader, writer := io.Pipe()
		written := make(chan error, 1)
		go func() {
			err := s.writeScores(bufio.NewWriterSize(writer, 64<<10), rows.rows(), predict)
			writer.CloseWithError(err)
			written <- err
		}()
		tag, err := tx.Conn().PgConn().CopyFrom(ctx, reader, fmt.Sprintf("COPY %s (%s) FROM STDIN", scored.Table, s.columns()))
		reader.CloseWithError(io.ErrClosedPipe)
		if fault := <-written; fault != nil && !errors.Is(fault, io.ErrClosedPipe) {
			return fault
		}
		scored.Rows = tag.RowsAffected()
		return s.explain(scored, err)
	})
	return scored, err
}

func (s *Scoring) createTable(ctx context.Context, tx pgx.Tx, table string, shape queryShape) error {
	columns := "prediction text, probability float8, job_id bigint"
	if s.Key >= 0 {
		key := shape.columns[s.Key]
		keyType, err := one[string](ctx, tx, `SELECT format_type($1, $2)`, key.DataTypeOID, key.TypeModifier)
		if err != nil {
			return err
		}
		columns = phrase.SQLIdentifier(s.KeyName) + " " + keyType + ", " + columns
	}
	_, err := tx.Exec(ctx, fmt.Sprintf("CREATE TABLE %s (%s)", table, columns), pgx.QueryExecModeExec)
	return s.explain(Scored{Table: table}, err)
}

var copyEscapes = strings.NewReplacer(`\`, `\\`, "\t", `\t`, "\n", `\n`, "\r", `\r`)

// writeScores writes COPY's text format. It takes each key from the query's own row, so that it keeps its spelling.
func (s *Scoring) writeScores(w *bufio.Writer, next nextRow, predict func(AddPrediction) error) error {
	var cells [][]byte
	var read int64
	err := predict(func(row int64, prediction string, probability *float64) (err error) {
		line := w.AvailableBuffer()
		for ; s.Key >= 0 && read < row; read++ {
			if cells, err = next(); err != nil {
				return err
			}
		}
		if s.Key >= 0 && cells[s.Key] == nil {
			line = append(line, "\\N\t"...)
		} else if s.Key >= 0 {
			line = append(append(line, copyEscapes.Replace(string(cells[s.Key]))...), '\t')
		}
		if line = append(append(line, copyEscapes.Replace(prediction)...), '\t'); probability == nil {
			line = append(line, `\N`...)
		} else {
			line = strconv.AppendFloat(line, *probability, 'g', -1, 64)
		}
		_, err = w.Write(append(strconv.AppendInt(append(line, '\t'), s.Job, 10), '\n'))
		return err
	})
	if err != nil {
		return err
	}
	return w.Flush()
}

// explain adds the next step to an error in writing the table.
func (s *Scoring) explain(scored Scored, err error) error {
	if err == nil {
		return nil
	}
	switch message, _ := Describe(err); code(err) {
	case undefinedColumn:
		return &Error{message, fmt.Sprintf("nothing was written; %s needs the columns %s", scored.Table, s.columns())}
	case datatypeMismatch:
		return &Error{message, "nothing was written; prediction must be text, probability and job_id numbers, and the key of the type that it has in the query"}
	case uniqueViolation:
		return &Error{message, "nothing was written; --into only adds rows, so delete the old ones first, or use a table without that constraint"}
	case insufficientPrivilege:
		return &Error{message, "nothing was written; the role needs SELECT on the query's tables, and INSERT on the table or else CREATE on its schema"}
	}
	return err
}
