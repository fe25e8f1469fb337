package db

import (
	"context"
	"math"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/errgroup"
)

// A server process converts arrays an element at a time, more slowly than we take
// them. So a dataset is read in runs of samples, several at once, each in a
// transaction of its own. Against one query on one connection, that saves a fifth
// to a third of `ctl model evaluate` and `ctl predict` on a stored dataset of
// 200,000 × 100, on two cores. BenchmarkLoadSamples times the load alone.
const maxRuns = 4

// sampleRun is a range of samples on its way from the server. It is mostly one
// block, but is cut by the mean length of a sample, and its own may be far longer.
type sampleRun struct {
	first, last int
	blocks      chan *sampleBlock // closed after the last
}

// runReader keeps one connection throughout, so that a load is not starved by
// checkpoints. It borrows others for one run at a time, so that it starves none.
type runReader struct {
	db      *DB
	decoder *sampleDecoder
	group   *errgroup.Group
	own     chan *pgxpool.Conn // holds the connection while no run does
	freed   chan struct{}      // a borrowed connection has gone back
	refused bool               // the server has no connection to spare
}

// eachBlock calls each with a dataset's blocks in order.
func (db *DB) eachBlock(ctx context.Context, d *Dataset, each func(*sampleBlock) error) error {
	conn, err := db.pool.conns.Acquire(ctx)
	if err != nil {
		return err
	}
	defer conn.Release()
	ctx, stop := context.WithCancel(ctx)
	group, ctx := errgroup.WithContext(ctx)
	defer func() {
		stop()
		_ = group.Wait() // A failure has ended ctx, with itself as the cause.
	}()
	r := &runReader{db: db, decoder: &sampleDecoder{d, d.classNumbers()}, group: group, own: make(chan *pgxpool.Conn, 1), freed: make(chan struct{}, 1)}
	r.own <- conn
	runs := make(chan *sampleRun, maxRuns-1)
	group.Go(func() error { return r.start(ctx, runs) })
	return drain(ctx, runs, func(run *sampleRun) error {
		return drain(ctx, run.blocks, func(block *sampleBlock) error {
			defer block.free()
			return each(block)
		})
	})
}

// drain calls each with what comes from a channel, until that is closed.
func drain[T any](ctx context.Context, from <-chan T, each func(T) error) error {
	for {
		select {
		case item, more := <-from:
			if !more {
				return nil
			}
			if err := each(item); err != nil {
				return err
			}
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

func put[T any](ctx context.Context, to chan<- T, item T) error {
	select {
	case to <- item:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// start gives the runs their connections in order, so the one that is waited for always has one.
func (r *runReader) start(ctx context.Context, runs chan<- *sampleRun) error {
	d := r.decoder.dataset
	length := samplesInBlock(d)
	for first := 1; first <= d.Samples; first += length {
		run := &sampleRun{first: first, last: min(first+length-1, d.Samples), blocks: make(chan *sampleBlock, 1)}
		if err := put(ctx, runs, run); err != nil {
			return err
		}
		conn, release, err := r.connection(ctx)
		if err != nil {
			return err
		}
		r.group.Go(func() error {
			defer release()
			options := r.db.txOptions(ctx)
			// Right after an import there are no statistics, and the planner might read the whole dataset for each run.
			options.BeginQuery += `; SET LOCAL enable_sort = off; SET LOCAL jit = off`
			err := pgx.BeginTxFunc(ctx, conn, options, func(tx pgx.Tx) error { return r.read(ctx, tx, run) })
			if err == nil {
				close(run.blocks)
			}
			return err
		})
	}
	close(runs)
	return nil
}

func (r *runReader) connection(ctx context.Context) (_ *pgxpool.Conn, release func(), _ error) {
	for {
		if stat := r.db.pool.conns.Stat(); len(r.own) == 0 && !r.refused && stat.AcquiredConns() < stat.MaxConns() {
			if conn := r.borrow(ctx); conn != nil {
				return conn, func() { r.giveBack(conn) }, nil
			}
		}
		select {
		case conn := <-r.own:
			return conn, func() { r.own <- conn }, nil
		case <-r.freed:
		case <-ctx.Done():
			return nil, nil, context.Cause(ctx)
		}
	}
}

// borrow returns nil if another took the free connection first, or none can be made.
func (r *runReader) borrow(ctx context.Context) *pgxpool.Conn {
	soon, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	conn, err := r.db.pool.conns.Acquire(soon)
	r.refused = err != nil && soon.Err() == nil
	return conn
}

func (r *runReader) giveBack(conn *pgxpool.Conn) {
	conn.Release()
	select {
	case r.freed <- struct{}{}:
	default:
	}
}

func (r *runReader) read(ctx context.Context, tx pgx.Tx, run *sampleRun) error {
	// The first and last runs are open-ended, so that no stray row goes unseen.
	d, from, to := r.decoder.dataset, run.first, run.last
	if from == 1 {
		from = math.MinInt32
	}
	if to == d.Samples {
		to = math.MaxInt32
	}
	rows, _ := tx.Query(ctx, `
		SELECT sample, label, key, features, indices, group_key, line FROM perceptron.samples WHERE dataset_id = $1 AND sample BETWEEN $2 AND $3 ORDER BY sample`,
		pgx.QueryResultFormats{pgx.BinaryFormatCode}, d.ID, from, to)
	defer rows.Close()
	block := newSampleBlock(run.first)
	for rows.Next() {
		if block.full() {
			next := block.next()
			if err := put(ctx, run.blocks, block); err != nil {
				return err
			}
			block = newSampleBlock(next)
		}
		if err := r.decoder.add(block, rows.RawValues()); err != nil {
			return Damaged("dataset %s is damaged at sample %d: %v", d.Ref(), block.next(), err)
		}
	}
	if err := rows.Err(); err != nil {
		return err
	}
	return put(ctx, run.blocks, block)
}
