package model_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"unicode"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/db/dbtest"
)

func TestSQLSpellsCellsAsGoDoes(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	var cells []string
	for _, cell := range slices.Concat(words, numbers, extremes, formats.MissingSpellings(), []string{"true", "false", "1,5", "--1", "-5e22", "1E-7", "123456789012345678901234567890"}) {
		for range 30 {
			cells = append(cells, respell(r, cell))
		}
	}
	for i := range 15_000 {
		// Few digits, or few bits, make the ties on which ways to print differ.
		sign := int64(1 - i%3)
		cells = append(cells, fmt.Sprint(r.Int64N(2e17)>>r.IntN(57)*sign, "e", r.IntN(60)-25),
			fmt.Sprintf("%.17e", math.Ldexp(float64(r.Int64N(1<<53)>>r.IntN(2)*sign), r.IntN(40)-10)))
	}
	conn, err := pgx.Connect(t.Context(), dbtest.New(t))
	check(t, err)
	defer conn.Close(t.Context())
	var got []string
	check(t, conn.QueryRow(t.Context(), `SELECT ARRAY(SELECT coalesce(perceptron.canonical(cell), '') FROM unnest($1::text[]) cell)`, cells).Scan(&got))
	for i, cell := range cells {
		if want := formats.Canonical(cell); got[i] != want {
			t.Fatalf("%+q is %+q in SQL, and %+q in Go", cell, got[i], want)
		}
	}
}

func TestSQLFoldsLetterCaseAsGoDoes(t *testing.T) {
	t.Parallel()
	var letters []rune
	for r := rune(1); r <= unicode.MaxRune; r++ {
		if r < 0x600 || unicode.SimpleFold(r) != r || formats.FoldLetter(r) != r {
			letters = append(letters, r)
		}
	}
	got := []rune(dbtest.Value[string](dbtest.Connect(t, dbtest.New(t)), `SELECT perceptron.fold_case($1)`, string(letters)))
	for i, r := range letters {
		if want := formats.FoldLetter(r); got[i] != want {
			t.Errorf("%U is %U in SQL, and %U in Go", r, got[i], want)
		}
	}
}
