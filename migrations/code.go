package migrations

import (
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

var (
	//go:embed code/*.sql
	codeFiles embed.FS
	//go:embed replace/before.sql
	beforeCode string
	//go:embed replace/after.sql
	afterCode string

	// Hashes have no order, so `go generate` adds a line to this file whenever the code
	// has changed, and the number of lines tells older code from newer.
	//go:embed revisions.txt
	revisions string

	currentCode = readCode()
	definition  = regexp.MustCompile(`(?m)^(?:CREATE OR REPLACE (?:FUNCTION|VIEW) |CALL pg_temp\.create_or_extend_type\(')perceptron\.(\w+)`)
)

type file struct{ name, text string }

// code is the functions, views, types and triggers, as files in the order in which they run.
type code []file

func readCode() (c code) {
	// Embedded files can always be read.
	names, _ := fs.Glob(codeFiles, "code/*.sql")
	for _, name := range names {
		text, _ := codeFiles.ReadFile(name)
		c = append(c, file{name, string(text)})
	}
	return c
}

func (c code) text() string {
	var all strings.Builder
	for _, f := range c {
		all.WriteString(f.text)
	}
	return all.String()
}

func (c code) hash() string {
	sum := sha256.New()
	for _, f := range c {
		sum.Write([]byte(f.text))
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// install replaces the database's code with c.
func (c code) install(ctx context.Context, tx pgx.Tx) error {
	if _, err := tx.Exec(ctx, beforeCode); err != nil {
		return fmt.Errorf("remove the old functions: %w", err)
	}
	rows, _ := tx.Query(ctx, `SELECT name, dependents FROM in_use ORDER BY 1, 2`)
	inUse, err := pgx.CollectRows(rows, pgx.RowToStructByPos[usedObject])
	if err != nil {
		return err
	}
	for _, f := range c {
		if _, err := tx.Exec(ctx, f.text); err != nil {
			return fmt.Errorf("apply %s: %w", f.name, blame(err, inUse))
		}
	}
	if _, err := tx.Exec(ctx, afterCode); err != nil {
		return fmt.Errorf("drop what is obsolete: %w", blame(err, inUse))
	}
	var names []string
	for _, match := range definition.FindAllStringSubmatch(c.text(), -1) {
		names = append(names, match[1])
	}
	_, err = tx.Exec(ctx, `UPDATE perceptron.code SET revision = $1, hash = $2, names = $3`, Current.Revision, c.hash(), names)
	if err == nil {
		_, err = tx.Exec(ctx, fixBackslashes)
	}
	return err
}

// A function's body is parsed in its caller's session, where standard_conforming_strings may be off.
const fixBackslashes = `DO $$ DECLARE f regprocedure; BEGIN
	FOR f IN SELECT oid FROM pg_proc, perceptron.code
		WHERE pronamespace = 'perceptron'::regnamespace AND proname = ANY (names) AND strpos(prosrc, chr(92)) > 0
	LOOP
		EXECUTE format('ALTER FUNCTION %s SET standard_conforming_strings = on', f);
	END LOOP;
END $$`

// usedObject is a function, view or type that could not be dropped, because of its dependents.
type usedObject struct{ Name, Dependents string }

// blame adds to PostgreSQL's refusal to change an object the names of those that depend on it.
func blame(err error, inUse []usedObject) error {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return err
	}
	var dependents []string
	for _, object := range inUse {
		if regexp.MustCompile(`perceptron\.` + object.Name + `\b`).MatchString(refusal.Message + " " + refusal.Hint) {
			dependents = append(dependents, strings.Split(object.Dependents, "\n")...)
		}
	}
	if dependents != nil {
		refusal.Detail = strings.Join(dependents, "; ")
	}
	if dependents != nil || refusal.Code == dependentObjects {
		refusal.Hint = "drop your own objects that are named here, run `ctl db migrate` again, and then create them anew"
	}
	return err
}
