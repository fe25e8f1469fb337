package main

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"perceptrail/migrations"
)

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
