package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"perceptrail/migrations"
)

// timeCopy sends rows that were encoded beforehand, so only the server is timed.
func timeCopy(ctx context.Context, pool *pgxpool.Pool, rows int) error {
	data := []byte("PGCOPY\n\xff\r\n\x00\x00\x00\x00\x00\x00\x00\x00\x00")
	for step := range uint64(rows) {
		data = append(data, 0, 7)
		for i, size := range []int{8, 8, 8, 4, 4, 4, 2} {
			data = binary.BigEndian.AppendUint32(data, uint32(size))
			data = append(data, binary.BigEndian.AppendUint64(nil, uint64(i)*step)[8-size:]...)
		}
	}
	conn, err := pool.Acquire(ctx)
	if err != nil {
		return err
	}
	defer conn.Release()
	if _, err := conn.Exec(ctx, `DROP TABLE IF EXISTS bare; CREATE TABLE bare (LIKE perceptron.updates INCLUDING INDEXES)`); err != nil {
		return err
	}
	began := time.Now()
	_, err = conn.Conn().PgConn().CopyFrom(ctx, bytes.NewReader(append(data, 0xff, 0xff)), `COPY bare FROM STDIN (FORMAT binary)`)
	fmt.Println(time.Since(began).Seconds())
	return err
}

type commitArgs struct{}

func (commitArgs) Kind() string { return "commit" }

func timeRiver(ctx context.Context, pool *pgxpool.Pool, jobs, concurrency int) error {
	if _, err := pool.Exec(ctx, `CREATE TABLE IF NOT EXISTS commits (id bigint PRIMARY KEY)`); err != nil {
		return err
	}
	var left sync.WaitGroup
	left.Add(jobs)
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[commitArgs]) error {
		_, err := pool.Exec(ctx, `INSERT INTO commits VALUES ($1)`, job.ID)
		if err == nil {
			left.Done()
		}
		return err
	}))
	client, err := river.NewClient(riverpgxv5.New(pool), &river.Config{
		Schema: migrations.QueueSchema, Workers: workers, Queues: map[string]river.QueueConfig{"peer": {MaxWorkers: concurrency}},
		FetchCooldown: time.Millisecond, Logger: slog.New(slog.DiscardHandler),
	})
	if err != nil {
		return err
	}
	if err := client.Start(ctx); err != nil {
		return err
	}
	batch := make([]river.InsertManyParams, jobs)
	for i := range batch {
		batch[i] = river.InsertManyParams{Args: commitArgs{}, InsertOpts: &river.InsertOpts{Queue: "peer"}}
	}
	began := time.Now()
	if _, err := client.InsertMany(ctx, batch); err != nil {
		return err
	}
	left.Wait()
	fmt.Println(time.Since(began).Seconds())
	return client.Stop(ctx)
}
