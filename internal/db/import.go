package db

import (
	"context"
	"encoding/hex"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db/pgcopy"
)

// Import is a dataset that is ready to be stored.
type Import struct {
	Name   string
	Source string
	Draft  *dataset.Draft
	// Progress, if not nil, is told how many samples have been sent.
	Progress func(samples int)
	// AlsoLast is for a job that starts from a model, whose settings depend on the samples.
	AlsoLast bool
}

// Tx is a transaction that queues work on a dataset.
type Tx struct{ tx pgx.Tx }

// Transact runs do in a transaction.
func (db *DB) Transact(ctx context.Context, do func(Tx) error) error {
	return db.transact(ctx, func(tx pgx.Tx) error { return do(Tx{tx}) })
}

// Import stores the next version of a dataset, unless the latest has the same
// content, and returns that version's id. If also is not nil it runs in the same
// transaction, before the samples are sent unless in.AlsoLast is set. On any error nothing is stored.
func (db *DB) Import(ctx context.Context, in Import, also func(tx Tx, datasetID int64) error) (id int64, created bool, err error) {
	d := in.Draft
	err = db.transact(ctx, func(tx pgx.Tx) error {
		err := tx.QueryRow(ctx, `SELECT id, created FROM perceptron.begin_import($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, nullif($14, 0))`,
			in.Name, d.Samples, d.Features, d.FeatureNames, d.Classes, d.ClassCounts,
			d.Sparse, d.Values, d.LabelRuns, d.Encoding, in.Source, hex.EncodeToString(d.Digest), d.GroupedBy, d.Groups).Scan(&id, &created)
		if err == nil && also != nil && (!in.AlsoLast || !created) {
			err = also(Tx{tx}, id)
		}
		if err != nil || !created {
			return err
		}
		if err := copyVocabularies(ctx, tx, d.Encoding); err != nil {
			return err
		}
		err = copySamples(ctx, tx, d.Sparse, func(each func(*dataset.Sample) error) error { return d.Each(ctx, each) }, in.Progress)
		if err != nil || !in.AlsoLast {
			return err
		}
		return also(Tx{tx}, id)
	})
	if !created {
		err = db.confirm(ctx, err)
	}
	return id, created, err
}

func textOrNull(w pgcopy.Rows, text string, present bool) pgcopy.Rows {
	if present {
		return w.Text(text)
	}
	return w.Null()
}

func copySamples(ctx context.Context, tx pgx.Tx, sparse bool, samples SampleSource, progress func(samples int)) error {
	stream := pgcopy.Start(ctx, tx.Conn().PgConn(), `perceptron.samples (sample, line, label, key, group_key, features, indices)`)
	defer stream.Abort()
	rows, sent := pgcopy.NewChunk(), 0
	err := samples(func(s *dataset.Sample) (err error) {
		sent++
		w := rows.Row(7).Int32(int32(sent)).Int64(s.Line).Text(s.Label)
		w = textOrNull(textOrNull(w, s.Key, s.HasKey), s.Group, s.HasGroup)
		if sparse {
			*rows = w.Floats(orEmpty(s.Values)).Indices(orEmpty(s.Indices))
		} else {
			*rows = w.Floats(s.Values).Null()
		}
		if rows.Full() {
			rows, err = stream.Send(rows)
			if progress != nil {
				progress(sent)
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	return stream.Finish(rows)
}
