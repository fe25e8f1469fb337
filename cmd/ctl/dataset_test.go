package main

import (
	"sync"
	"testing"
)

func TestImportsAtOnceMakeOneVersion(t *testing.T) {
	s := newSystem(t)
	table, _ := blobs(5000, 10, 2)
	path := s.file("same.csv", table)
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() { s.refuses(0, "same.csv@1", "dataset", "import", path) })
	}
	all.Wait()
	s.equal("samples", 5000, value[int](s, `SELECT count(*) FROM perceptron.samples`))
}

func TestAQueryGivesTheDigestOfTheFile(t *testing.T) {
	s := newSystem(t)
	s.exec(`CREATE TYPE colour AS ENUM ('red', 'blue');
		CREATE TABLE t (id bigint, x real, price numeric, paid boolean, colour colour, at date, label text);
		INSERT INTO t VALUES (10, 0.1, 2.50, true, 'red', '2026-01-02', 'b'), (9, 1e-7, 3, false, 'blue', '2026-01-03', 'a'), (11, 2, 0, true, NULL, '2026-01-04', 'a')`)
	digest := func(args ...any) string {
		return decode[struct{ Digest string }](s, append([]any{"dataset", "import"}, args...)...).Digest
	}
	want := digest(s.file("t.csv", "id,x,price,paid,colour,label\n9,1e-7,3,FALSE,blue,a\n10,0.1,2.5,TRUE,red,b\n11,2,0,TRUE,,a\n"))
	for _, query := range []string{
		`SELECT * FROM t;`, `SELECT x, price, paid, colour, at, id, label FROM t`, `TABLE t -- order by nothing`, `SELECT * FROM (SELECT * FROM t ORDER BY id DESC) s WHERE label NOT IN ('order by', $a$) order by $a$)`,
	} {
		s.equal(query, want, digest("--query", query, "--id", "ID", "--drop", "at"))
	}
	for _, query := range []string{`SELECT * FROM t ORDER /* by what? */ BY id DESC`, `(SELECT * FROM t ORDER BY id DESC)`} {
		digest("--query", query, "--id", "id", "--drop", "at")
		s.equal(query, []string{"11", "10", "9"}, column[string](s, `SELECT key FROM perceptron.samples WHERE dataset_id = perceptron.dataset_id('query') ORDER BY sample`))
	}
	s.refuses(1, "read-only", "dataset", "import", "--query", `WITH gone AS (DELETE FROM t RETURNING *) SELECT * FROM gone ORDER BY id`)
	s.refuses(1, "multiple commands", "dataset", "import", "--query", `COMMIT; DELETE FROM t`)
	s.refuses(1, "division by zero", "dataset", "import", "--query", `SELECT 1 / (id - 11) AS x, label FROM t ORDER BY id`)
	s.equal("rows", 3, value[int](s, `SELECT count(*) FROM t`))
}
