package main

import (
	"fmt"
	"strings"
	"testing"
)

const secret = "secret-key-"

// withSecrets trains linear, kernel and text models, named so, on rows whose keys start with secret.
func (s *system) withSecrets() {
	s.exec(`CREATE TABLE people AS SELECT '` + secret + `' || n AS id, n % 7 AS x, n % 5 AS y, 'we like item ' || n % 7 AS words, n % 7 > 3 OR n % 11 = 0 AS label FROM generate_series(1, 120) n`)
	s.train("--query", "SELECT id, x, y, label FROM people", "--name", "linear", "--holdout", 0.2, "--epochs", 2, "--bins", 2, "--pairs")
	s.train("query", "--name", "kernel", "--holdout", 0.2, "--epochs", 2, "--kernel", "rbf", "--preset", "textbook")
	s.train("--query", "SELECT id, words, label FROM people", "--text", "words", "--name", "text", "--epochs", 2)
}

func TestAScorerPredictsAndReadsReasons(t *testing.T) {
	s := newSystem(t)
	s.withSecrets()
	scorer := s.as("scorer")
	s.exec(`GRANT CREATE ON SCHEMA public TO PUBLIC`)
	for _, model := range []string{"linear", "text"} {
		for _, command := range [][]string{{"predict", "--probabilities"}, {"model", "explain"}, {"model", "explain", "--by-feature"}} {
			s.equal(model, s.ctl(command, model, "--query", "TABLE people"), scorer.ctl(command, model, "--query", "TABLE people"))
		}
		scorer.ctl("predict", model, "--query", "TABLE people", "--into", "scores")
		scorer.ctl("model", "show", model)
		const query = `SELECT concat(perceptron.predict_row($1::text, j), perceptron.probability_row($1, j, 'true'), r) FROM people p, to_jsonb(p) j, perceptron.reasons_row($1, j) r LIMIT 9`
		s.equal(model, column[string](s, query, model), column[string](scorer, query, model))
	}
	scorer.ctl("model", "list")
	scorer.refuses(1, "kernel", "predict", "kernel", "--query", "TABLE people")
	for _, command := range []string{"model explain linear --sample 1", "model explain linear --features 1,2 --by-sample", "predict linear query@1", "job updates 1", "job suspects 1"} {
		scorer.refuses(1, "permission denied", strings.Fields(command))
	}
	scorer.refuses(1, "kernel", "model", "export", "kernel")
}

func TestAScorerReadsNoSampleThroughAnyRelationOrFunction(t *testing.T) {
	s := newSystem(t)
	s.withSecrets()
	scorer, reader := s.as("scorer"), s.as("reader")
	s.equal("functions that would lend the owner's rights", []string{}, column[string](scorer, `
		SELECT proname::text FROM pg_proc WHERE pronamespace::regnamespace::text LIKE 'perceptron%' AND prosecdef AND has_function_privilege(oid, 'EXECUTE')`))
	// A view reads with its owner's rights.
	s.equal("relations that hold or show samples or logs", []string{}, column[string](scorer, `
		WITH RECURSIVE private(oid) AS (
			SELECT ('perceptron.' || name)::regclass::oid FROM unnest('{samples, updates, epochs, snapshots, checkpoints, checkpoint_parts, evaluations}'::text[]) name
			UNION SELECT r.ev_class FROM private p JOIN pg_depend d ON d.refobjid = p.oid JOIN pg_rewrite r ON r.oid = d.objid)
		SELECT oid::regclass::text FROM private WHERE has_any_column_privilege(oid, 'SELECT')`))

	// Each function is called for each model, with a likely value of each type for the arguments that have no default.
	var leaks []string
	for job := 1; job <= 2; job++ {
		for _, source := range column[string](s, `
			SELECT oid::regclass::text FROM pg_class WHERE relnamespace = 'perceptron'::regnamespace AND relkind IN ('r', 'v') AND $1 = 1
			UNION ALL
			SELECT format('perceptron.%I(%s)', proname, (
				SELECT string_agg(format('(%s)::%s', CASE type::regtype::text
					WHEN 'bigint' THEN $1::text WHEN 'text' THEN quote_literal($1) WHEN 'integer' THEN '1' WHEN 'double precision[]' THEN '''{1,2}'''
					WHEN 'jsonb' THEN '''{"x": 1, "y": 2}''' WHEN 'perceptron.predictor' THEN 'perceptron.predictor(1)' ELSE 'NULL' END, type::regtype), ', ' ORDER BY n)
				FROM unnest(proargtypes::oid[]) WITH ORDINALITY a(type, n) WHERE n <= pronargs - pronargdefaults))
			FROM pg_proc WHERE pronamespace = 'perceptron'::regnamespace AND prokind = 'f'`, job) {
			if scorer.reveals(source) {
				t.Errorf("a scorer reads a sample from %s", source)
			}
			if reader.reveals(source) {
				leaks = append(leaks, source)
			}
		}
	}
	for _, source := range []string{"samples", "influence((1)", "influence((2)", "influence_row((2)", "suspects((1)", "holdout((2)"} {
		if !strings.Contains(strings.Join(leaks, " "), "perceptron."+source) {
			t.Errorf("the walk does not reach a sample through %s, even for a reader", source)
		}
	}
}

// reveals reports whether the rows of a relation or a function call, or its error, hold a sample's key.
func (s *system) reveals(source string) bool {
	var rows string
	err := s.conn.QueryRow(s.Context(), `SELECT coalesce(string_agg(r::text, ' '), '') FROM `+source+` r`).Scan(&rows)
	return strings.Contains(fmt.Sprint(rows, err), secret)
}
