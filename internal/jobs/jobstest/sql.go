package jobstest

import (
	"math"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"
)

// Exec runs SQL that must succeed.
func (l *Lab) Exec(sql string, args ...any) {
	l.t.Helper()
	if _, err := l.DB.Pool().Exec(l.t.Context(), sql, args...); err != nil {
		l.t.Fatalf("%s: %v", sql, err)
	}
}

// Values returns the single column that a query selects.
func Values[T any](l *Lab, sql string, args ...any) []T {
	l.t.Helper()
	rows, _ := l.DB.Pool().Query(l.t.Context(), sql, args...)
	values, err := pgx.CollectRows(rows, pgx.RowTo[T])
	if err != nil {
		l.t.Fatalf("%s: %v", sql, err)
	}
	return values
}

// Equal fails the test unless two values are the same, with floats compared bit for bit.
func (l *Lab) Equal(what string, want, got any) {
	l.t.Helper()
	sameBits := cmp.Comparer(func(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) })
	if diff := cmp.Diff(want, got, sameBits); diff != "" {
		l.t.Errorf("%s: -want +got:\n%.2000s", what, diff)
	}
}
