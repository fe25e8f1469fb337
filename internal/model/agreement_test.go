package model_test

import (
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/model"
	"perceptrail/internal/phrase"
)

var check = datasettest.Check

// A table is a random choice of columns, after a key and before a label.
type table struct {
	seed    int
	random  *rand.Rand
	columns []generator
	names   []string
	options dataset.Options
	classes int
}

func newTable(seed int) *table {
	r := rand.New(rand.NewPCG(uint64(seed), 1))
	tb := &table{seed: seed, random: r, classes: 2 + r.IntN(2)}
	tb.options = dataset.Options{ID: "id", Label: "y", Missing: []string{"", dataset.MissingMean, dataset.MissingZero}[r.IntN(3)]}
	// Among the names are those that the export uses itself.
	names := []string{"score", "place", "term", "cells", "scores", `it's "x"`, `a\b`, "Größe", "select"}
	for i, g := range r.Perm(len(generators))[:2+r.IntN(len(names)-1)] {
		if tb.columns, tb.names = append(tb.columns, generators[g]), append(tb.names, names[i]); generators[g].kind == dataset.KindCategory {
			tb.options.Categorical = append(tb.options.Categorical, names[i])
		}
	}
	return tb
}

// rows returns a header and n rows, which the import accepts.
func (tb *table) rows(n int, fresh bool) [][]string {
	rows := [][]string{slices.Concat([]string{"id"}, tb.names, []string{"y"})}
	for i := range n {
		row := []string{fmt.Sprint(i + 1)}
		for j, g := range tb.columns {
			cell := g.cell(tb.random, fresh)
			// In every other column, training sees no missing cell.
			if (fresh || j%2 == 0) && tb.random.IntN(5) == 0 {
				if cell = g.gaps[tb.random.IntN(len(g.gaps))]; len(g.gaps) > 2 {
					cell = respell(tb.random, cell)
				}
			}
			if !fresh && strings.TrimSpace(cell) == "NA" {
				cell = "na" // In capitals, the import would ask whether it is a value.
			}
			row = append(row, cell)
		}
		rows = append(rows, append(row, fmt.Sprint("class'", i%tb.classes)))
	}
	return rows
}

func csvFile(t *testing.T, rows [][]string) *formats.Source {
	var text strings.Builder
	check(t, csv.NewWriter(&text).WriteAll(rows))
	source, err := datasettest.Open(t, "-", text.String(), formats.ReadOptions{Delimiter: ",", Header: new(true)})
	check(t, err)
	return source
}

func (tb *table) train(t *testing.T, lab *jobstest.Lab, settings db.Arguments) *model.Model {
	draft, err := dataset.Prepare(t.Context(), csvFile(t, tb.rows(80, false)), tb.options)
	check(t, err)
	defer draft.Close()
	for j, g := range tb.columns {
		datasettest.Equal(t, "the kind of "+g.sqlType, draft.Encoding.Columns[j+1].Kind, g.kind)
	}
	id, _, err := lab.DB.Import(t.Context(), db.Import{Name: "t", Source: "t", Draft: draft}, nil)
	check(t, err)
	job := lab.Await(lab.Submit(id, settings), (*db.Job).Finished)
	m, err := model.Load(t.Context(), lab.DB, fmt.Sprint(job.ID))
	check(t, err)
	return m
}

// store makes the rows the table raw.
func (tb *table) store(t *testing.T, database *db.DB, rows [][]string) {
	definition, values := "id integer", make([]string, len(rows)-1)
	for j, g := range tb.columns {
		definition += ", " + phrase.SQLIdentifier(tb.names[j]) + " " + g.sqlType
	}
	for i, row := range rows[1:] {
		literals := slices.Repeat([]string{"NULL"}, len(row))
		for j, cell := range row {
			if cell != "" {
				literals[j] = phrase.SQLLiteral(cell)
			}
		}
		values[i] = "(" + strings.Join(literals, ", ") + ")"
	}
	_, err := database.Pool().Exec(t.Context(), "DROP TABLE IF EXISTS raw; CREATE TABLE raw ("+definition+", y text); INSERT INTO raw VALUES "+strings.Join(values, ", "))
	check(t, err)
}

// An answer is a label and the bits of the highest score.
type answer struct {
	label string
	bits  uint64
}

func predictInGo(t *testing.T, m *model.Model, source *formats.Source) (answers []answer, err error) {
	_, err = m.Encoding.Apply(t.Context(), source, false, func(s *dataset.Sample) error {
		p, err := m.Predict(s)
		if err == nil {
			answers = append(answers, answer{p.Label, math.Float64bits(slices.Max(p.Scores))})
		}
		return err
	})
	return answers, err
}

func predictInSQL(t *testing.T, database *db.DB, label, score string) []answer {
	tx, err := database.Pool().Begin(t.Context())
	check(t, err)
	defer func() { check(t, tx.Rollback(t.Context())) }()
	_, err = tx.Exec(t.Context(), "SET LOCAL TimeZone = 'Asia/Kathmandu'; SET LOCAL DateStyle = 'SQL, DMY'; SET LOCAL jit = off")
	check(t, err)
	rows, _ := tx.Query(t.Context(), "SELECT "+label+", "+score+" FROM raw ORDER BY id", pgx.QueryExecModeDescribeExec)
	answers, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (a answer, err error) {
		var score float64
		err = row.Scan(&a.label, &score)
		a.bits = math.Float64bits(score)
		return a, err
	})
	check(t, err)
	return answers
}

// settingsFor goes through the textbook scalings, and the practical preset with all that it can add.
func settingsFor(seed, classes int) db.Arguments {
	settings := db.Arguments{"max_epochs": 3, "keep": "average", "preset": "practical"}
	switch variant := seed % 7; variant {
	case 0, 1, 2:
		settings["preset"], settings["scale"] = "textbook", []string{"none", "standard", "maxabs"}[variant]
	case 4:
		settings["bins"] = 4
	case 5:
		settings["bins"], settings["pairs"] = 3, true
	case 6:
		settings["pairs"], settings["scale"] = true, "standard"
	}
	if settings["preset"] == "practical" && classes == 2 {
		settings["threshold"] = "recall=0.8"
	}
	return settings
}

func TestGoSQLAndTheExportAgreeOnRandomTables(t *testing.T) {
	t.Parallel()
	lab := jobstest.New(t, dbtest.New(t))
	for seed := range 45 {
		tb := newTable(seed)
		tb.checkAgreement(t, lab, settingsFor(seed, tb.classes), 200)
	}
}

// checkAgreement trains a model, and predicts n fresh rows in every way.
func (tb *table) checkAgreement(t *testing.T, lab *jobstest.Lab, settings db.Arguments, n int) {
	m := tb.train(t, lab, settings)
	rows := tb.rows(n, true)
	tb.store(t, lab.DB, rows)
	want, err := predictInGo(t, m, csvFile(t, rows))
	check(t, err)

	label, score, err := m.SQL(m.Samples(t.Context(), lab.DB, m.Dataset))
	check(t, err)
	call := fmt.Sprintf("_row(%d, to_jsonb(raw))", m.Job.ID)
	ways := map[string][]answer{
		"the export":    predictInSQL(t, lab.DB, label, score),
		"SQL functions": predictInSQL(t, lab.DB, "perceptron.predict"+call, "perceptron.score"+call),
	}
	ways["the JSON export"], err = predictInGo(t, fromJSON(t, m), csvFile(t, rows))
	check(t, err)
	check(t, lab.DB.ReadQuery(t.Context(), "SELECT * FROM raw ORDER BY id", "id", func(source *formats.Source) (err error) {
		ways["a query"], err = predictInGo(t, m, source)
		return err
	}))
	for way, got := range ways {
		for i, row := range rows[1:] {
			if got[i] != want[i] {
				t.Errorf("seed %d, row %+q: %s gave %v, and the file %v", tb.seed, row, way, got[i], want[i])
				break
			}
		}
	}
	if m.Scorer.Calibration != nil {
		checkProbabilities(t, lab.DB, m, rows, tb.seed%(tb.classes+1)-1)
	}
}

// trained returns a model of a file, which is imported with some flags.
func trained(t *testing.T, lab *jobstest.Lab, file, flags string, settings db.Arguments) *model.Model {
	id, _, err := lab.DB.Import(t.Context(), db.Import{Name: "t", Source: "t", Draft: datasettest.MustPrepare(t, file, flags)}, nil)
	check(t, err)
	m, err := model.Load(t.Context(), lab.DB, fmt.Sprint(lab.Await(lab.Submit(id, settings), (*db.Job).Finished).ID))
	check(t, err)
	return m
}

// exported returns the export of such a model.
func exported(t *testing.T, lab *jobstest.Lab, file, flags string, settings db.Arguments) (label, score string) {
	m := trained(t, lab, file, flags, settings)
	label, score, err := m.SQL(m.Samples(t.Context(), lab.DB, m.Dataset))
	check(t, err)
	return label, score
}

func TestTheExportGivesNoLabelToARowThatGoRefuses(t *testing.T) {
	t.Parallel()
	lab := jobstest.New(t, dbtest.New(t))
	// With three classes, some classes have no weight for x2, and so have a score without it.
	for _, file := range []string{jobstest.LiHang, "x1,x2,y\n-2,0,q\n2,0,r\n3,5,p\n"} {
		label, score := exported(t, lab, file, "--missing drop", db.Arguments{"max_epochs": 1, "sample_order": "cyclic", "keep": "last"})
		query := "SELECT (" + label + ") IS NULL AND (" + score + ") IS NULL FROM (SELECT 1 AS x1, %s AS x2 OFFSET 0) t"
		for _, cell := range []string{"NULL::float8", "'NaN'::float8", "'-Infinity'::float8", "' n/a'::text", "''::text"} {
			var null bool
			check(t, lab.DB.Pool().QueryRow(t.Context(), fmt.Sprintf(query, cell)).Scan(&null))
			datasettest.Equal(t, cell+" gives null", null, true)
		}
		for _, cell := range []string{"'three'::text", "'0x10'::text", "'inf'::text", "'1 2'::text"} {
			_, err := lab.DB.Pool().Exec(t.Context(), fmt.Sprintf(query, cell))
			datasettest.Contains(t, fmt.Sprint(err), "is not a number")
		}
	}
}

func TestTheExportOnlyCastsAColumnOfANumericType(t *testing.T) {
	t.Parallel()
	lab := jobstest.New(t, dbtest.New(t))
	label, score := exported(t, lab, jobstest.LiHang, "", nil)
	_, err := lab.DB.Pool().Exec(t.Context(), "CREATE TABLE t (x1 smallint, x2 numeric(4, 1), y text GENERATED ALWAYS AS ("+label+") STORED)")
	check(t, err)
	var plan string
	check(t, lab.DB.Pool().QueryRow(t.Context(), "EXPLAIN (VERBOSE, FORMAT YAML) SELECT "+score+" FROM t").Scan(&plan))
	if strings.Contains(plan, "CASE") || !strings.Contains(plan, "x2") {
		t.Error(plan)
	}
}
