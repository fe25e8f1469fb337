package migrations_test

import (
	"testing"

	"perceptrail/internal/db/dbtest"
)

func TestAnUpgradeFindsRepeatedKeysAndLeavesStoredJobsTheirSplit(t *testing.T) {
	s, _ := released(t)
	id := dbtest.Value[int64](s, `SELECT dataset_id FROM perceptron.samples JOIN perceptron.jobs USING (dataset_id) WHERE sample >= 50 AND indices IS NULL ORDER BY 1 LIMIT 1`)
	s.Exec(`SET session_replication_role = replica`)
	s.Exec(`UPDATE perceptron.datasets SET encoding = jsonb_insert(encoding, '{columns, 0}', '{"name": "user_id", "kind": "key"}') WHERE id = $1`, id)
	s.Exec(`UPDATE perceptron.samples SET key = nullif(sample % 25, sample)::text WHERE dataset_id = $1`, id)
	s.Exec(`RESET session_replication_role`)
	up(t, s.URL)
	// The first 24 samples have no key, and so are a group each.
	equal(t, "groups", []int{24 + 25}, dbtest.Values[int](s, `SELECT groups FROM perceptron.datasets WHERE grouped_by = '{user_id}'`))
	equal(t, "stored jobs", []string{"random"}, dbtest.Values[string](s, `SELECT DISTINCT split FROM perceptron.jobs`))
	job := dbtest.Value[int64](s, `SELECT perceptron.submit($1::bigint::text)`, id)
	equal(t, "a new job", "group", dbtest.Value[string](s, `SELECT split FROM perceptron.jobs WHERE id = $1`, job))
}
