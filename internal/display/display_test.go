package display

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"github.com/jackc/pgx/v5/pgtype"

	"perceptrail/internal/db"
)

func TestARowIsWrittenAsJSONInOrder(t *testing.T) {
	type inner struct{ JobID int }
	row := struct {
		Z float64
		inner
		Tagged  *int `db:"a"`
		Timeout db.Interval
		Skipped int `json:"-"`
	}{Z: math.Inf(-1), inner: inner{7}, Timeout: db.Interval{Interval: pgtype.Interval{Microseconds: 60e6}}}
	got, err := json.Marshal(Of(row).With("list", All([]inner(nil))))
	if want := `{"z":"-Infinity","job_id":7,"a":null,"timeout":"1m0s","list":[]}`; err != nil || string(got) != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestFormats(t *testing.T) {
	type row struct {
		Same, Other []float64
	}
	for _, c := range [][2]string{
		{Percent(0.99999), "99.9%"},
		{Percent(1), "100.0%"},
		{List(make([]int, 1002), 2, func(x any) string { return fmt.Sprint(x) }), "0, 0, … 1,000 more"},
		{fmt.Sprint(Varying(All([]row{{[]float64{1}, nil}, {[]float64{1}, []float64{2}}}), "same", "other")), "[other]"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
