package web

import (
	"net/http"
	"testing"
	"time"
)

// copyJobs fills the database with 100,000 jobs. They are copies of job 1's rows, with no log, under other figures and names.
const copyJobs = `
	ALTER TABLE perceptron.tasks DISABLE TRIGGER USER;
	ALTER TABLE perceptron.results DISABLE TRIGGER USER;
	ALTER TABLE perceptron.model_names DISABLE TRIGGER USER;
	CREATE TEMP TABLE t ON COMMIT DROP AS SELECT tasks.*, n FROM perceptron.tasks, generate_series(4, 100000) n WHERE id = 1;
	UPDATE t SET id = n, name = 'model-' || n % 1000, submitted_by = 'user' || n % 20, updates = n * 37 % 9973,
		finished_at = started_at + n * 31 % 7919 * interval '1 ms';
	CREATE TEMP TABLE r ON COMMIT DROP AS SELECT results.*, n FROM perceptron.results, generate_series(4, 100000) n WHERE job_id = 1;
	UPDATE r SET job_id = n, holdout_accuracy = n * 41 % 1009 / 1009.0, auc = n * 43 % 1013 / 1013.0;
	ALTER TABLE t DROP n;
	ALTER TABLE r DROP n;
	INSERT INTO perceptron.tasks SELECT * FROM t;
	INSERT INTO perceptron.results SELECT * FROM r;
	INSERT INTO perceptron.model_names (name, job_id, set_by) SELECT name, id, submitted_by FROM t WHERE id % 10 = 0;
	ANALYZE perceptron.tasks, perceptron.results, perceptron.model_names`

// BenchmarkManyJobs times the server's answers with 100,000 jobs stored.
func BenchmarkManyJobs(b *testing.B) {
	s := newSite(b)
	s.trainThree()
	_, err := s.DB.Pool().Exec(b.Context(), copyJobs)
	check(b, err)
	for _, c := range []struct{ name, path string }{
		{"newest", "/"},
		{"no-match", "/?submitter=nobody"},
		{"by-name", "/?name=textbook"},
		{"by-accuracy", "/?sort=accuracy"},
		{"by-duration", "/?dataset=book&state=succeeded&sort=duration"},
		{"by-name-and-auc", "/?name=model&sort=auc"},
		{"last-page", "/?sort=accuracy&skip=99975"},
		{"compare", "/compare?jobs=1,2,50000,99999"},
		{"models", "/models"},
	} {
		b.Run(c.name, func(b *testing.B) {
			measure(b, func() time.Duration {
				start := time.Now()
				s.get(c.path, http.StatusOK)
				return time.Since(start)
			})
		})
	}
}
