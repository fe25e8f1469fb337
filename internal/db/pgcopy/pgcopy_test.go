package pgcopy

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"

	"perceptrail/internal/db/dbtest"
)

func TestMain(m *testing.M) { os.Exit(dbtest.Main(m)) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var sameBits = cmp.Comparer(func(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) })

// connect returns a connection with pgx's own codecs, to a database with one table, t.
func connect(t *testing.T, columns string) *pgx.Conn {
	t.Parallel()
	conn, err := pgx.Connect(t.Context(), dbtest.Empty(t))
	check(t, err)
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	_, err = conn.Exec(t.Context(), `CREATE TABLE t (`+columns+`)`)
	check(t, err)
	return conn
}

func expectTable[T any](t *testing.T, conn *pgx.Conn, want []T) {
	t.Helper()
	rows, _ := conn.Query(t.Context(), `SELECT * FROM t ORDER BY 1`)
	got, err := pgx.CollectRows(rows, pgx.RowToStructByPos[T])
	check(t, err)
	if diff := cmp.Diff(want, got, sameBits); diff != "" {
		t.Errorf("-want +got:\n%.2000s", diff)
	}
}

func TestEveryKindOfFieldArrivesUnchanged(t *testing.T) {
	conn := connect(t, `a smallint, b integer, c bigint, d float8, e text, f float8[], g integer[], h text`)
	type row struct {
		A int16
		B int32
		C int64
		D float64
		E string
		F []float64
		G []int32
		H *string
	}
	want := []row{
		{math.MinInt16, math.MinInt32, math.MinInt64, math.Copysign(0, -1), "", nil, nil, nil},
		{-1, -1, -1, 5e-324, "\\N\t\n", []float64{}, []int32{}, nil},
		{math.MaxInt16, math.MaxInt32, math.MaxInt64, math.Inf(1), "感知机", []float64{0.1, -math.MaxFloat64}, []int32{0, 6}, nil},
	}
	var rows Rows
	for _, r := range want {
		rows = rows.Row(8).Int16(r.A).Int32(r.B).Int64(r.C).Float(r.D).Text(r.E).Floats(r.F).Indices(r.G).Null()
	}
	check(t, Copy(t.Context(), conn.PgConn(), "t", rows))
	want[2].G = []int32{1, 7}
	expectTable(t, conn, want)
	RegisterArrayCodecs(conn.TypeMap())
	expectTable(t, conn, want)
}

func TestAStreamTakesArraysLongerThanAChunk(t *testing.T) {
	conn := connect(t, `n integer, f float8[], i integer[]`)
	type row struct {
		N int32
		F []float64
		I []int32
	}
	want, random := []row{{0, nil, nil}, {1, []float64{}, []int32{}}, {N: 2}, {3, []float64{1}, []int32{-1}}}, rand.New(rand.NewPCG(1, 2))
	for range chunkBytes / 4 {
		want[2].F, want[2].I = append(want[2].F, random.NormFloat64()), append(want[2].I, random.Int32())
	}
	stream, rows := Start(t.Context(), conn.PgConn(), "t"), NewChunk()
	defer stream.Abort()
	for _, r := range want {
		var err error
		*rows = rows.Row(3).Int32(r.N)
		rows, err = stream.SendFloats(rows, r.F)
		check(t, err)
		rows, err = stream.SendInts(rows, r.I)
		check(t, err)
	}
	check(t, stream.Finish(rows))
	expectTable(t, conn, want)
}

func TestAStreamReportsTheServersRefusal(t *testing.T) {
	conn := connect(t, `n integer CONSTRAINT positive CHECK (n > 0)`)
	stream := Start(t.Context(), conn.PgConn(), "t")
	defer stream.Abort()
	if err := stream.Finish(new(Rows{}.Row(1).Int32(0))); err == nil || !strings.Contains(err.Error(), "positive") {
		t.Errorf("got %v, want the constraint's error", err)
	}
}

func TestAnAbortedStreamStoresNothing(t *testing.T) {
	conn := connect(t, `n integer`)
	other, err := pgx.ConnectConfig(t.Context(), conn.Config())
	check(t, err)
	defer other.Close(t.Context())
	stream := Start(t.Context(), other.PgConn(), "t")
	_, err = stream.Send(new(Rows{}.Row(1).Int32(1)))
	check(t, err)
	stream.Abort()
	_, err = conn.Exec(t.Context(), `BEGIN; LOCK t; COMMIT`) // Waits for the end of the COPY.
	check(t, err)
	expectTable(t, conn, []struct{ N int32 }{})
}

func TestTheCodecsTakeOnlyPlainLists(t *testing.T) {
	conn := connect(t, `n integer`)
	RegisterArrayCodecs(conn.TypeMap())
	var floats []float64
	var ints []int32
	check(t, conn.QueryRow(t.Context(), `SELECT $1::float8[] || 3::float8, $2::integer[] || 3`, []float64{0.5}, []int32{-2}).Scan(&floats, &ints))
	if !slices.Equal(floats, []float64{0.5, 3}) || !slices.Equal(ints, []int32{-2, 3}) {
		t.Errorf("got %v and %v", floats, ints)
	}
	for _, array := range []string{"{1,NULL}", "{{1},{2}}", "[0:1]={1,2}"} {
		for kind, target := range map[string]any{"float8": &floats, "integer": &ints} {
			if err := conn.QueryRow(t.Context(), `SELECT '`+array+`'::`+kind+`[]`).Scan(target); err == nil {
				t.Errorf("%s was read as a list of %s", array, kind)
			}
		}
	}
}
