package db

import (
	"context"
	"encoding/hex"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/dataset"
)

// Import is a dataset that is ready to be stored.
type Import struct {
	Name   string
	Source string
	Draft  *dataset.Draft
	// Progress, if not nil, is told how many samples have been sent.
	Progress func(samples int)
}

// Tx is a transaction that queues work on a dataset.
type Tx struct{ tx pgx.Tx }

// Transact runs do in a transaction.
func (db *DB) Transact(ctx context.Context, do func(Tx) error) error {
	return db.transact(ctx, func(tx pgx.Tx) error { return do(Tx{tx}) })
}

// Import stores the next version of a dataset, unless the latest has the same
// content, and returns that version's id. If also is not nil it runs in the same
// transaction, before the samples are sent. On any error nothing is stored.
func (db *DB) Import(ctx context.Context, in Import, also func(tx Tx, datasetID int64) error) (id int64, created bool, err error) {
	d := in.Draft
	err = db.transact(ctx, func(tx pgx.Tx) error {
		err := tx.QueryRow(ctx, `SELECT id, created FROM perceptron.begin_import($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
			in.Name, d.Samples, d.Features, d.FeatureNames, d.Classes, d.ClassCounts,
			d.Sparse, d.Values, d.LabelRuns, d.Encoding, in.Source, hex.EncodeToString(d.Digest)).Scan(&id, &created)
		if err == nil && also != nil {
			err = also(Tx{tx}, id)
		}
		if err != nil || !created {
			return err
		}
		return copySamples(ctx, tx, in)
	})
	return id, created, err
}

func copySamples(ctx context.Context, tx pgx.Tx, in Import) error {
	stream := startCopy(ctx, tx.Conn().PgConn(), `perceptron.samples (sample, line, label, key, features, indices)`)
	defer stream.abort()
	rows, sent := newChunk(), 0
	err := in.Draft.Each(ctx, func(s *dataset.Sample) (err error) {
		sent++
		w := rows.row(6).int32(int32(sent)).int64(s.Line).text(s.Label)
		if s.HasKey {
			w = w.text(s.Key)
		} else {
			w = w.null()
		}
		if in.Draft.Sparse {
			*rows = w.floats(orEmpty(s.Values)).indices(orEmpty(s.Indices))
		} else {
			*rows = w.floats(s.Values).null()
		}
		if len(*rows) >= chunkBytes {
			rows, err = stream.send(rows)
			if in.Progress != nil {
				in.Progress(sent)
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	return stream.finish(rows)
}

// orEmpty returns a slice that is stored as an empty array where s would be null.
func orEmpty[T any](s []T) []T {
	if s == nil {
		return []T{}
	}
	return s
}
