package db

import "context"

// Kind is a kind of thing that a user can refer to. Its value is the query that lists them.
type Kind string

// The kinds, each with the newest first.
const (
	KindJob     Kind = `SELECT id::text, state || ' on ' || (SELECT name FROM perceptron.datasets d WHERE d.id = dataset_id), id FROM perceptron.jobs`
	KindModel   Kind = `SELECT job_id::text, 'model', job_id FROM perceptron.models`
	KindName    Kind = `SELECT name, 'model of job ' || job_id, id FROM perceptron.current_names`
	KindSearch  Kind = `SELECT id::text, 'search', id FROM perceptron.searches`
	KindDataset Kind = `SELECT name, 'dataset', max(id) FROM perceptron.datasets GROUP BY name
		UNION ALL SELECT name || '@' || version, samples || ' samples', id FROM perceptron.datasets WHERE strpos($1, '@') > 0`
)

// Reference is a name or a number that stands for something stored.
type Reference struct{ Text, Description string }

// References returns the newest 200 references of a kind that start with prefix.
func (db *DB) References(ctx context.Context, kind Kind, prefix string) ([]Reference, error) {
	return allRows[Reference](ctx, db.pool, `
		SELECT text, description FROM (`+string(kind)+`) r(text, description, id) WHERE starts_with(text, $1) ORDER BY id DESC LIMIT 200`, prefix)
}
