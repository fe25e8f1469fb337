package db

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"perceptrail/internal/dataset"
)

// A server process converts arrays an element at a time, more slowly than we take
// them. So a dataset is read in runs of samples, on several connections.
const (
	runValues = 1 << 17
	// sampleValues is what a sample's other fields count for, to bound a run of narrow ones.
	sampleValues = 16
	mostReaders  = 4
)

// sampleRun holds consecutive samples, checked for what the trainer relies on.
type sampleRun struct {
	first, last int
	samples     []dataset.Sample
	values      []float64
	indices     []int32
	filled      chan struct{}
}

// eachRun calls each with the runs in order. Beyond one connection, it takes only free ones.
func (db *DB) eachRun(ctx context.Context, d *Dataset, each func(*sampleRun) error) error {
	length := 1 + int(runValues/(sampleValues+max(d.StoredValues, 0)/int64(d.Samples)))
	runs, stat := (d.Samples+length-1)/length, db.pool.Stat()
	readers := max(1, min(runs, mostReaders, int(stat.MaxConns()-stat.AcquiredConns())))
	ring := make([]sampleRun, 2*readers)
	wanted := make(chan *sampleRun, len(ring))
	group, ctx := errgroup.WithContext(ctx)
	read := func(tx pgx.Tx) error { return readRuns(ctx, tx, d, wanted) }
	group.Go(func() error {
		return db.transact(ctx, func(tx pgx.Tx) error {
			for range readers - 1 {
				group.Go(func() error { return db.transactIfPossible(ctx, read) })
			}
			return read(tx)
		})
	})
	// A failure ends ctx, and so the readers; each runs here so that its caller can recover a panic.
	err := func() error {
		defer close(wanted)
		for asked, taken := 0, 0; taken < runs; taken++ {
			for ; asked < min(runs, taken+len(ring)); asked++ {
				run := &ring[asked%len(ring)]
				run.first, run.last, run.filled = asked*length+1, min((asked+1)*length, d.Samples), make(chan struct{})
				wanted <- run
			}
			run := &ring[taken%len(ring)]
			select {
			case <-run.filled:
			case <-ctx.Done():
				return context.Cause(ctx)
			}
			if err := each(run); err != nil {
				return err
			}
		}
		return nil
	}()
	return cmp.Or(group.Wait(), err)
}

// transactIfPossible does nothing if no transaction can be begun, as when the server has no connection to spare.
func (db *DB) transactIfPossible(ctx context.Context, do func(pgx.Tx) error) (err error) {
	_ = db.transact(ctx, func(tx pgx.Tx) error {
		err = do(tx)
		return err
	})
	return err
}

// readRuns fills the runs that it is given.
func readRuns(ctx context.Context, tx pgx.Tx, d *Dataset, wanted <-chan *sampleRun) error {
	classes := make(map[string]int, len(d.Classes))
	for class, label := range d.Classes {
		classes[label] = class
	}
	// Right after an import there are no statistics, and the planner might read the whole dataset for each run.
	_, err := tx.Exec(ctx, `SET LOCAL enable_sort = off; SET LOCAL jit = off; SET LOCAL statement_timeout = 0`)
	if err != nil {
		return err
	}
	for run := range wanted {
		if err := run.read(ctx, tx, d, classes); err != nil {
			return err
		}
		close(run.filled)
	}
	return nil
}

func (r *sampleRun) read(ctx context.Context, tx pgx.Tx, d *Dataset, classes map[string]int) error {
	// The first and last runs are open-ended, so that no stray row goes unseen.
	from, to := r.first, r.last
	if from == 1 {
		from = math.MinInt32
	}
	if to == d.Samples {
		to = math.MaxInt32
	}
	rows, _ := tx.Query(ctx, `
		SELECT sample, label, key, features, indices FROM perceptron.samples WHERE dataset_id = $1 AND sample BETWEEN $2 AND $3 ORDER BY sample`,
		pgx.QueryResultFormats{pgx.BinaryFormatCode}, d.ID, from, to)
	defer rows.Close()
	r.samples, r.values, r.indices = r.samples[:0], r.values[:0], orEmpty(r.indices)[:0]
	for rows.Next() {
		if err := r.add(d, classes, rows.RawValues()); err != nil {
			return damaged("dataset %s is damaged at sample %d: %v", d.Ref(), r.first+len(r.samples), err)
		}
	}
	return rows.Err()
}

func (r *sampleRun) add(d *Dataset, classes map[string]int, row [][]byte) (err error) {
	number, label, key, features, indices := int32(be.Uint32(row[0])), row[1], row[2], row[3], row[4]
	if int(number) != r.first+len(r.samples) {
		return fmt.Errorf("the next row is numbered %d", number)
	}
	class, known := classes[string(label)]
	if !known {
		return fmt.Errorf("its label %q is not among the classes", label)
	}
	start := len(r.values)
	if r.values, err = appendFloats(r.values, features); err != nil {
		return err
	}
	s := dataset.Sample{Class: class, Label: d.Classes[class], Key: string(key), HasKey: key != nil, Values: r.values[start:]}
	fits := indices == nil && len(s.Values) == d.Features
	if d.Sparse {
		r.indices, err = appendInts(r.indices, indices, -1)
		s.Indices = r.indices[start:]
		fits = err == nil && len(s.Indices) == len(s.Values) && ascendBelow(s.Indices, d.Features)
	}
	if !fits {
		return fmt.Errorf("its values do not fit the dataset's %d features", d.Features)
	}
	r.samples = append(r.samples, s)
	return nil
}

func ascendBelow(indices []int32, limit int) bool {
	last := int32(-1)
	for _, j := range indices {
		if j <= last {
			return false
		}
		last = j
	}
	return int(last) < limit
}
