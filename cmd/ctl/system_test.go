package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"
	"github.com/rogpeppe/go-internal/testscript"

	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs"
)

func TestMain(m *testing.M) {
	testscript.Main(dbtest.Wrap(m), map[string]func(){"ctl": main})
}

const root = "../../"

// system is a database with a worker, and a user of both.
type system struct {
	*testing.T
	url  string
	conn *pgx.Conn
}

func newSystem(t *testing.T) *system {
	t.Parallel()
	s := connectTo(t, dbtest.New(t))
	startWorker(t, s.url)
	return s
}

func connectTo(t *testing.T, url string) *system {
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return &system{T: t, url: url, conn: conn}
}

func startWorker(t testing.TB, url string) {
	worker, err := jobs.New(jobs.Config{URL: dbtest.Pooled(url), Queues: []string{"default"}, Concurrency: 2, Memory: 4 << 30, Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	done := make(chan error)
	go func() { done <- worker.Run(t.Context()) }()
	t.Cleanup(func() {
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
}

func (s *system) try(args ...any) (stdout, stderr string, code int) {
	words := []string{"--database-url", dbtest.Pooled(s.url)}
	for _, arg := range args {
		if more, ok := arg.([]string); ok {
			words = append(words, more...)
		} else {
			words = append(words, fmt.Sprint(arg))
		}
	}
	var out, errOut bytes.Buffer
	code = run(s.Context(), words, strings.NewReader(""), &out, &errOut)
	return out.String(), errOut.String(), code
}

func (s *system) ctl(args ...any) string {
	s.Helper()
	stdout, stderr, code := s.try(args...)
	if code != 0 {
		s.Fatalf("ctl %v: exit %d\n%s%s", args, code, stdout, stderr)
	}
	return stdout
}

// refuses demands an exit code, and some words in the message.
func (s *system) refuses(want int, words string, args ...any) {
	s.Helper()
	if stdout, stderr, code := s.try(args...); code != want || !strings.Contains(stdout+stderr, words) {
		s.Errorf("ctl %v: exit %d, want %d with %q\n%s%s", args, code, want, words, stdout, stderr)
	}
}

func decode[T any](s *system, args ...any) (value T) {
	s.Helper()
	if err := json.Unmarshal([]byte(s.ctl(append(args, "--json")...)), &value); err != nil {
		s.Fatal(err)
	}
	return value
}

// train returns the job's id.
func (s *system) train(args ...any) int64 {
	s.Helper()
	return decode[struct{ ID int64 }](s, append([]any{"train"}, args...)...).ID
}

func (s *system) exec(sql string, args ...any) {
	s.Helper()
	if _, err := s.conn.Exec(s.Context(), sql, args...); err != nil {
		s.Fatalf("%s: %v", sql, err)
	}
}

func (s *system) sqlRefuses(words, sql string, args ...any) {
	s.Helper()
	if _, err := s.conn.Exec(s.Context(), sql, args...); err == nil || !strings.Contains(err.Error(), words) {
		s.Errorf("%s: got %v, want an error with %q", sql, err, words)
	}
}

func column[T any](s *system, sql string, args ...any) []T {
	s.Helper()
	rows, _ := s.conn.Query(s.Context(), sql, args...)
	values, err := pgx.CollectRows(rows, pgx.RowTo[T])
	if err != nil {
		s.Fatalf("%s: %v", sql, err)
	}
	return values
}

func value[T any](s *system, sql string, args ...any) T {
	s.Helper()
	values := column[T](s, sql, args...)
	if len(values) != 1 {
		s.Fatalf("%s: %d rows", sql, len(values))
	}
	return values[0]
}

func (s *system) equal(what string, want, got any) {
	s.Helper()
	sameBits := cmp.Comparer(func(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) })
	if diff := cmp.Diff(want, got, sameBits); diff != "" {
		s.Errorf("%s: -want +got:\n%.2000s", what, diff)
	}
}

func (s *system) file(name, content string) string {
	path := filepath.Join(s.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		s.Fatal(err)
	}
	return path
}

// blobs returns overlapping classes, with a third of the values 0, as CSV and as LIBSVM.
func blobs(samples, features, classes int) (csv, libsvm string) {
	random := rand.New(rand.NewPCG(uint64(samples), uint64(features)))
	var table, sparse strings.Builder
	table.WriteString("id")
	for j := range features {
		fmt.Fprint(&table, ",f", j+1)
	}
	table.WriteString(",label\n")
	for i := range samples {
		class := random.IntN(classes)
		fmt.Fprint(&table, "k", i)
		fmt.Fprint(&sparse, class)
		for j := range features {
			var x float64
			if random.IntN(3) > 0 || i == 0 {
				x = float64(j+1) * (random.NormFloat64() + float64((class+j)%classes))
				fmt.Fprint(&sparse, " ", j+1, ":", x)
			}
			fmt.Fprint(&table, ",", x)
		}
		fmt.Fprint(&table, ",", class, "\n")
		sparse.WriteString("\n")
	}
	return table.String(), sparse.String()
}

// everyKind trains one job of each kind, and returns their ids by their flags. Datasets and jobs get the same ids in every new database.
func (s *system) everyKind() map[string]int64 {
	for i, name := range []string{"two", "four"} {
		csv, libsvm := blobs(120, 13, 2*(i+1))
		s.ctl("dataset", "import", s.file(name, csv))
		s.ctl("dataset", "import", s.file(name+".svm", libsvm))
	}
	narrow, _ := blobs(120, 2, 3)
	s.ctl("dataset", "import", s.file("narrow", narrow))
	ids := map[string]int64{}
	for _, flags := range []string{
		"two --learning-rate 0.1 --name base --scale standard",
		"two --order shuffle --keep best --margin 2 --holdout 0.25",
		"two --order restart --mistake sign --no-bias --keep average",
		"two --order random --init random --init-bias 0.3 --class-weight balanced --keep average --holdout 0.2",
		"two --form dual --learning-rate 0.3",
		"two --kernel poly --degree 3 --scale maxabs --keep best",
		"two --from base --keep last",
		"two.svm --learning-rate 0.7 --scale maxabs --init random --name sparse-base",
		"two.svm --from sparse-base --keep average",
		"two.svm --kernel rbf --gamma 0.001",
		"four --order shuffle --scale standard --class-weight balanced --holdout 0.2",
		"four --keep last",
		"four --mistake rival --margin 3 --keep best --class-weight balanced",
		"four.svm --mistake rival --kernel poly --order shuffle",
		"four --kernel rbf --scale standard --keep average",
		"four.svm --scale maxabs --learning-rate 0.1",
	} {
		ids[flags] = s.train(strings.Fields(flags), "--epochs", 25, "--preset", "textbook")
	}
	for _, flags := range []string{
		"two --threshold recall=0.9 --holdout 0.2 --split last",
		"two.svm --bins 3 --threshold f1",
		"narrow --bins 2 --pairs",
	} {
		ids[flags] = s.train(strings.Fields(flags), "--epochs", 12, "--relative-margin", 5)
	}
	return ids
}

func corpus(t *testing.T, name string) string {
	folder := os.Getenv("PERCEPTRAIL_CORPUS")
	if folder == "" {
		t.Skip("PERCEPTRAIL_CORPUS does not name the folder of public datasets")
	}
	return filepath.Join(folder, name)
}
