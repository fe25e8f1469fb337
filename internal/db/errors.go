package db

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// SQLSTATE codes.
const (
	invalidParameter      = "22023"
	uniqueViolation       = "23505"
	readOnlyTransaction   = "25006"
	unknownStatement      = "26000"
	insufficientPrivilege = "42501"
	duplicateStatement    = "42P05"
	syntaxError           = "42601"
	undefinedColumn       = "42703"
	datatypeMismatch      = "42804"
	noDataFound           = "P0002"
	rowLost               = "PT002"
	undefinedTable        = "42P01"
)

// Error is a fault with a next step for the user.
type Error struct{ Message, Next string }

func (e *Error) Error() string { return e.Message }

// Hint names the next step.
func (e *Error) Hint() string { return e.Next }

// DamageError says that what is stored is not what was written.
type DamageError struct{ Message string }

func (e *DamageError) Error() string { return e.Message }

// Damaged returns a *DamageError.
func Damaged(format string, args ...any) error { return &DamageError{fmt.Sprintf(format, args...)} }

// asDamage recognises a value that cannot be read, such as a null in an array, as damage.
func asDamage(table string, err error) error {
	if unreadable, ok := errors.AsType[pgx.ScanArgError](err); ok {
		return Damaged("%s: %s holds a value that no program stores: %v", table, unreadable.FieldName, unreadable.Err)
	}
	return err
}

// Describe returns an error's text for a user, and the next step if it has one.
func Describe(err error) (message, hint string) {
	message = err.Error()
	if failed, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		// pgx lists every address and TLS mode that it tried, a line each.
		lines := strings.Split(failed.Unwrap().Error(), "\n")
		message = strings.Replace(message, failed.Error(), "cannot connect to the database: "+strings.TrimSpace(lines[len(lines)-1]), 1)
		hint = "check the database URL, and that the server is up"
	}
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		text := pgErr.Message
		if pgErr.Detail != "" {
			text += ": " + pgErr.Detail
		}
		message = strings.ReplaceAll(message, pgErr.Error(), text)
		if pgErr.Hint != "" {
			hint = pgErr.Hint
		} else if pgErr.Code == unknownStatement || pgErr.Code == duplicateStatement {
			hint = "behind a pooler in transaction mode, add default_query_exec_mode=cache_describe to the database URL"
		}
	}
	if hinted, ok := errors.AsType[interface {
		error
		Hint() string
	}](err); ok {
		hint = hinted.Hint()
	}
	return message, hint
}

// RefusedArgument returns the name of the argument that an SQL function
// refused, with which the message begins.
func RefusedArgument(err error) (name string, ok bool) {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	if !ok || pgErr.Code != invalidParameter || pgErr.ColumnName == "" {
		return "", false
	}
	return pgErr.ColumnName, true
}

// NotFound reports whether err says that there is no such dataset, job, search or model.
func NotFound(err error) bool {
	_, removed := errors.AsType[*RemovedError](err)
	return removed || code(err) == noDataFound
}

// NoServer reports whether err says that nothing listens at the database's address.
func NoServer(err error) bool {
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	return connecting && (errors.Is(err, syscall.ENOENT) || errors.Is(err, syscall.ECONNREFUSED))
}

// IsTransient reports whether err comes from the state of the network or the
// server, so that the same request can succeed later.
func IsTransient(err error) bool {
	if state := code(err); state != "" {
		// Connections, rollbacks, resources, an operator's or the system's doing;
		// a lock not had, a read-only server, a transaction idle too long.
		return slices.Contains([]string{"08", "40", "53", "57", "58"}, state[:2]) ||
			slices.Contains([]string{"55P03", "25006", "25P03", "25P04"}, state)
	}
	// pgconn.SafeToRetry is no sign: it is also true of a message that is too large to send.
	_, network := errors.AsType[net.Error](err)
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	return network || connecting || errors.Is(err, pgconn.ErrConnClosed) ||
		errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, context.DeadlineExceeded)
}

// Forbidden reports whether err says that the role lacks a right.
func Forbidden(err error) bool { return code(err) == insufficientPrivilege }

// ReadOnly reports whether err says that the role, the transaction or the server may not write.
func ReadOnly(err error) bool { return Forbidden(err) || code(err) == readOnlyTransaction }

func code(err error) string {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr.Code
	}
	return ""
}
